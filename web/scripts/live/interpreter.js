// Starts the live pages' Python, from the files that web/runtime.py has packed.

import { counted, importing } from "./downloads.js";

const EMPTY_ZIP = "data:;base64,UEsFBgAAAAAAAAAAAAAAAAAAAAAAAA=="; // the standard library is among the packed files

// The other end is `packed` in web/archives.py.
function unpack(FS, bytes) {
  let start = bytes.indexOf(10) + 1;
  for (const [folder, sizes] of Object.entries(JSON.parse(new TextDecoder().decode(bytes.subarray(0, start))))) {
    FS.mkdirTree(folder);
    for (const [name, size] of sizes) {
      FS.writeFile(`${folder}/${name}`, bytes.subarray(start, start + size), { canOwn: true });
      start += size;
    }
  }
}

// `onProgress` gets the share that has been fetched.
export async function startPython({ root, files, sizes, lock, stdlib }, { onProgress, ...options }) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let fetched = 0;
  function count(size) {
    fetched += size;
    onProgress(fetched / total);
  }
  const body = (name) => counted(new URL(files[name], root), sizes[name], count);
  const packs = Promise.all(
    ["libraries", "takenoko"].map(async (name) => {
      const { body: packed } = new Response(await body(name));
      return new Uint8Array(await new Response(packed.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
    }),
  );
  const wasm = body("wasm");

  // Pyodide would ask for its WebAssembly later, and by an address that an earlier release may be cached under.
  const plainFetch = fetch;
  globalThis.fetch = async (address, ...more) =>
    String(address).endsWith(".wasm") ? new Response(await wasm) : plainFetch(address, ...more);
  const python = importing(new URL(files.python, root).href).then(({ loadPyodide }) =>
    loadPyodide({
      ...options,
      root,
      env: { ...options.env, PYTHONPATH: stdlib },
      lockFileContents: { info: lock, packages: {} },
      stdLibURL: EMPTY_ZIP,
      async fsInit(FS) {
        for (const bytes of await packs) unpack(FS, bytes);
      },
    }),
  );
  return (await Promise.all([python, packs, wasm]))[0];
}
