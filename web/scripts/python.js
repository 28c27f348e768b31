// Starts Python as every page needs it. The live pages and JupyterLite's kernel both come this way.

import createPyodideModule from "./pyodide.asm.js";
import { loadPyodide as load } from "./pyodide.js";

export function loadPyodide(options) {
  const env = { ...options.env, TAKENOKO_SITE: new URL("..", import.meta.url).href };
  return load({ ...options, indexURL: new URL(".", import.meta.url).href, createPyodideModule, env });
}
