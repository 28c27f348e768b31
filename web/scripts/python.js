// Starts Python as every page needs it. The live pages and JupyterLite's kernel both come this way.
// The build bundles this file with Pyodide's scripts.

import "./ipad.js";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { loadPyodide as load } from "pyodide/pyodide.mjs";
import { Device } from "./device.js";

const TAKENOKO_HOME = "/home/pyodide/takenoko-data";

// Some hosts do not know WebAssembly's type. And if it cannot be run, Pyodide only warns and waits.
const failure = new Promise((_, reject) => {
  const { instantiateStreaming } = WebAssembly;
  const typed = ({ body }) => new Response(body, { headers: { "Content-Type": "application/wasm" } });
  WebAssembly.instantiateStreaming = (response, imports) =>
    instantiateStreaming(Promise.resolve(response).then(typed), imports).catch(reject);
});

// `onTrouble` is told at once if the browser will not keep the data. Python finds out when it next writes.
export async function loadPyodide({ onTrouble, root = new URL("..", import.meta.url).href, ...options }) {
  const env = { ...options.env, TAKENOKO_HOME, TAKENOKO_SITE: root };
  const loading = load({ ...options, indexURL: `${root}pyodide/`, createPyodideModule, env });
  const pyodide = await Promise.race([loading, failure]);
  const device = new Device(pyodide.FS, TAKENOKO_HOME, onTrouble);
  await device.load();
  pyodide.registerJsModule("takenoko_device", { device });
  pyodide.runPython("__import__('takenoko_device')"); // Python looks for it in sys.modules
  return pyodide;
}
