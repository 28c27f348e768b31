// The browser's own copies of the latest game and the progress, one for each data folder.
// None is removed until Python has saved it, or the player says so.

const PREFIX = "takenoko-copy ";

export const KINDS = ["game", "progress"];

export const bytesOf = (copy) => Uint8Array.from(atob(copy.data), (letter) => letter.charCodeAt(0));

export function copyOf(kind, { home, data }) {
  if (!data) return null;
  const bytes = new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
  return { kind, home, data: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")), time: Date.now() };
}

export function store(copy) {
  try {
    localStorage[`${PREFIX}${copy.kind} ${copy.home}`] = JSON.stringify(copy);
  } catch {
    // The data folder has the original, and the page can still download its own copy.
  }
}

function read(key) {
  try {
    return [{ key, ...JSON.parse(localStorage[key]) }];
  } catch {
    return []; // one damaged copy must not hide the others
  }
}

// Newest first.
export function stored() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.flatMap(read).sort((a, b) => b.time - a.time);
  } catch {
    return []; // the browser allows no storage
  }
}

export function forget(copies) {
  for (const { key } of copies) localStorage.removeItem(key);
}
