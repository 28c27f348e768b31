// Files that are picked, or dropped on a page that has a `data-pick` button. files.py is the other end.

import { make } from "./dom.js";

// One more than Python takes, which then says why. A Jupyter server drops a message of 10 MB.
const BYTES = 8_000_001;
const FILES = 301;

// Each file with its path, through every subfolder.
async function* walk(entry) {
  if (entry.isFile)
    return yield [entry.fullPath.slice(1), await new Promise((got) => entry.file(got, () => got(new Blob())))];
  const reader = entry.createReader();
  const more = () => new Promise((got, failed) => reader.readEntries(got, failed));
  for (let entries = await more(); entries.length; entries = await more()) {
    for (const inner of entries) if (!inner.name.startsWith(".")) yield* walk(inner);
  }
}

async function dropped(items) {
  // The items are gone after the first pause.
  const given = [...items]
    .filter(({ kind }) => kind === "file")
    .map((item) => [item.webkitGetAsEntry(), item.getAsFile()]);
  const found = [];
  for (const [entry, file] of given) {
    for await (const each of entry?.isDirectory ? walk(entry) : [[file.name, file]]) {
      if (found.push(each) === FILES) return found;
    }
  }
  return found;
}

async function upload(found, send) {
  const batches = [[]];
  let size = 0;
  for (const [name, file] of found) {
    const start = file.slice(0, found.length < FILES ? BYTES : 0);
    size += start.size;
    if (size > BYTES) {
      batches.push([]);
      size = start.size;
    }
    batches.at(-1).push([name, await start.arrayBuffer().catch(() => new ArrayBuffer(0))]);
  }
  for (const [index, batch] of batches.entries()) {
    const buffers = batch.map(([, data]) => data);
    send({ do: "Upload", names: batch.map(([name]) => name), continued: index > 0 }, buffers);
  }
}

// Returns the input, which iOS ignores unless it is in the document.
export function uploads(root, send, signal) {
  const input = make("input", { type: "file", hidden: true });
  input.addEventListener("change", async () => {
    const picked = [...input.files].map((file) => [file.name, file]);
    if (picked.length) await upload(picked, send);
    input.value = ""; // so that the same files can be chosen again
  });
  const on = (type, handler) => root.addEventListener(type, handler, { signal });
  on("click", ({ target }) => {
    const button = target.closest(".tk-do-upload, [data-pick]"); // only a click may open a file dialog
    const multiple = button?.dataset.pick === "many";
    if (button) Object.assign(input, { multiple, accept: multiple ? "" : ".json,application/json" }).click();
  });
  for (const type of ["dragover", "dragleave", "drop"]) {
    on(type, async (event) => {
      if (!event.dataTransfer.types.includes("Files") || !root.querySelector("[data-pick]")) return;
      event.preventDefault();
      event.stopPropagation();
      root.classList.toggle("tk-dropping", type === "dragover");
      if (type === "drop") await upload(await dropped(event.dataTransfer.items), send);
    });
  }
  return input;
}
