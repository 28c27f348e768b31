// Starts Python as every page needs it. The live pages and JupyterLite's kernel both come this way.

import { Device } from "./device.js";
import createPyodideModule from "./pyodide.asm.js";
import { loadPyodide as load } from "./pyodide.js";

const TAKENOKO_HOME = "/home/pyodide/takenoko-data";
const TAKENOKO_SITE = new URL("..", import.meta.url).href;

// `onTrouble` is told at once if the browser will not keep the data. Python finds out when it next writes.
export async function loadPyodide({ onTrouble, ...options }) {
  const env = { ...options.env, TAKENOKO_HOME, TAKENOKO_SITE };
  const pyodide = await load({ ...options, indexURL: new URL(".", import.meta.url).href, createPyodideModule, env });
  const device = new Device(pyodide.FS, TAKENOKO_HOME, onTrouble);
  await device.load();
  pyodide.registerJsModule("takenoko_device", { device });
  pyodide.runPython("__import__('takenoko_device')"); // Python looks for it in sys.modules
  return pyodide;
}
