// A page's side of service-worker.js. A private window or plain http may have none, and needs none.
// <html> gets the parts that work offline in `data-offline`, and those on their way in `data-keeping`.

const PARTS = ["live", "reading", "notebooks"];
const { dataset } = document.documentElement;
const keeping = [];

function register(root) {
  return navigator.serviceWorker?.register(new URL("service-worker.js", root)).catch(() => undefined);
}

async function settled(worker) {
  while (worker && !["activated", "redundant"].includes(worker.state)) {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
}

// Waits until the service worker serves this page, or has declined to.
export async function serviceWorker(root) {
  const registration = await register(root);
  await settled(registration?.active ?? registration?.waiting ?? registration?.installing);
  return registration;
}

async function report(root) {
  const has = (part) => globalThis.caches?.match(new URL(`release.json?${part}`, root)).catch(() => undefined);
  const found = await Promise.all(PARTS.map(has));
  Object.assign(dataset, { offline: PARTS.filter((_, index) => found[index]).join(" "), keeping: keeping.join(" ") });
}

// Fetches this part and those before it, so call it when the page has all that it needs itself.
export async function keepOffline(root, part) {
  keeping.push(part);
  report(root);
  const registration = await serviceWorker(root);
  await registration?.update().catch(() => {}); // an earlier release's worker may have other parts
  await settled(registration?.installing ?? registration?.waiting);
  if (registration?.active) {
    const { port1, port2 } = new MessageChannel();
    registration.active.postMessage(part, [port2]);
    await new Promise((onmessage) => Object.assign(port1, { onmessage }));
  }
  keeping.splice(keeping.indexOf(part), 1);
  await report(root);
}
