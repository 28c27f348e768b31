// The page's kernel ends when the reader leaves.
{
  const { shutdown } = document.currentScript.dataset;
  // Voilà sees to that on "beforeunload", but only once it has started, and never on iOS.
  let ended = false;
  addEventListener("beforeunload", () => {
    ended = Boolean(window.jupyterapp?.widgetManager);
  });
  addEventListener("pagehide", () => {
    if (ended) return;
    const form = new FormData();
    form.append("_xsrf", document.cookie.match(/\b_xsrf=([^;]*)/)?.[1]);
    navigator.sendBeacon(shutdown, form);
  });
  // A page that Back brings out of the browser's cache has lost its kernel.
  addEventListener("pageshow", (event) => {
    if (event.persisted) location.reload();
  });
}
