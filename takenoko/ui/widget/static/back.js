// On a page of its own, the browser's Back takes the router's way back, and no more.

const depth = () => history.state?.asides ?? 0;

export function backCloses(aside, signal) {
  if (aside.closest(".jp-NotebookPanel, [data-addresses]")) return; // these have histories of their own
  const asides = depth() + 1;
  history.pushState({ asides }, "");
  addEventListener("popstate", () => depth() < asides && aside.querySelector(".tk-way-back").click(), { signal });
  signal.addEventListener("abort", () => depth() === asides && history.back());
}
