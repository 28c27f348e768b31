// A page's side of service-worker.js. A private window or plain http may have none, and needs none.

// The site's service worker, once it serves this page or has declined to; else undefined.
export async function serviceWorker() {
  const script = new URL("service-worker.js", import.meta.url);
  const registration = await navigator.serviceWorker?.register(script).catch(() => undefined);
  const worker = registration?.active ?? registration?.waiting ?? registration?.installing;
  while (worker && !["activated", "redundant"].includes(worker.state)) {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  return registration?.active ?? undefined;
}

// Fetches the rest of the site, so call it when the page has all that it needs itself.
export async function keepOffline() {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data: whole }) => document.documentElement.toggleAttribute("data-offline", whole);
  (await serviceWorker())?.postMessage("fill", [port2]);
}
