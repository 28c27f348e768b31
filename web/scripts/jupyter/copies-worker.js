// Runs saved_copies.py on one question.

import { loadPyodide } from "../../../../pyodide/takenoko.js";

async function answer(question) {
  const pyodide = await loadPyodide({ packages: ["takenoko-notebook"] });
  pyodide.runPython(await (await fetch("saved_copies.py")).text());
  return pyodide.globals.get("answer")(question);
}

addEventListener("message", ({ data }) => answer(data).then(postMessage, reportError));
