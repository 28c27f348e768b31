// On a page of its own, the browser's Back closes what was opened in a widget's place, and no more.

const depth = () => history.state?.annexes ?? 0;

export function backCloses(annex, signal) {
  if (annex.closest(".jp-NotebookPanel")) return; // JupyterLab's history is its own
  const annexes = depth() + 1;
  history.pushState({ annexes }, "");
  addEventListener("popstate", () => depth() < annexes && annex.querySelector(".tk-way-back").click(), { signal });
  signal.addEventListener("abort", () => depth() === annexes && history.back());
}
