// Fetching the site's files from any host. An error's `blame` is "host" or "fetching", which is the network.

const blamed = (blame, message) => Object.assign(new Error(message), { blame });
const cutOff = (address) => (error) => Promise.reject(blamed("fetching", `${error} ${address}`));

export async function download(address) {
  const response = await fetch(address).catch(cutOff(address));
  // Some hosts answer with a page of their own in place of a file.
  const type = response.headers.get("Content-Type");
  if (!response.ok || type?.startsWith("text/html")) throw blamed("host", `${response.status} ${type} ${address}`);
  return response;
}

// A file whose size is known. `count` gets the size of each piece.
export async function counted(address, size, count) {
  const reader = (await download(address)).body.getReader();
  const bytes = new Uint8Array(size);
  let filled = 0;
  while (filled <= size) {
    const { done, value } = await reader.read().catch(cutOff(address));
    if (done) break;
    if (filled + value.length <= size) bytes.set(value, filled);
    filled += value.length;
    count(value.length);
  }
  if (filled !== size) throw blamed("host", `The file is not ${size} bytes long: ${address}`);
  return bytes;
}

// A browser runs no script that its host has labelled as plain text, but it does run a copy.
export async function copyOfScript(address) {
  const text = await (await download(address)).text();
  return URL.createObjectURL(new Blob([text], { type: "text/javascript" }));
}

export const importing = (address) => import(address).catch(async () => import(await copyOfScript(address)));
