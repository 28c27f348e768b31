// Serves the site from the device. release.json lists every file with its hash, and a file is kept under
// both, so a new release costs only what it changed, and a page never mixes two releases.

const ROOT = new URL(".", location).href;
const STORE = `takenoko ${ROOT}`; // several sites may share a host
const PATIENCE_MS = 2000;
const AT_ONCE = 4;
// Two releases are remembered: the one that pages are served from, and the latest that is all here.
const IN_USE = `${ROOT}release.json?in-use`;
const WHOLE = `${ROOT}release.json?whole`;

let inUse; // a promise. The browser may stop this worker at any time, so the cache has it too.
let filling;

const keyOf = (name, hash) => new URL(`${name}?${hash}`, ROOT).href;
const keysOf = (release) => Object.entries(release ?? {}).map((entry) => keyOf(...entry));

async function recall(key) {
  return (await caches.match(key, { cacheName: STORE }))?.json();
}

async function store(key, response) {
  await (await caches.open(STORE)).put(key, response);
}

async function published(signal) {
  return (await fetch(`${ROOT}release.json`, { cache: "no-cache", signal })).json();
}

async function choose() {
  const release = await published(AbortSignal.timeout(PATIENCE_MS)).catch(() => recall(WHOLE));
  if (release) await store(IN_USE, Response.json(release)).catch(() => {}); // a full device still serves
  return release ?? recall(IN_USE);
}

function download(name, hash) {
  return fetch(new URL(name, ROOT), { cache: "no-cache", integrity: hash });
}

async function serve(event) {
  const { request } = event;
  inUse = request.mode === "navigate" ? choose() : (inUse ?? recall(IN_USE).then((known) => known ?? choose()));
  const release = (await inUse) ?? {};
  const url = new URL(request.url);
  const name = `${url.origin}${url.pathname}`.replace(/\/$/, "/index.html").slice(ROOT.length);
  if (`${name}/index.html` in release) return Response.redirect(`${url.pathname}/${url.search}`);
  if (!Object.hasOwn(release, name)) return fetch(request);
  const key = keyOf(name, release[name]);
  const kept = await caches.match(key, { cacheName: STORE });
  if (kept) return kept;
  const response = await download(name, release[name]);
  event.waitUntil(store(key, response.clone()));
  return response;
}

async function fill() {
  const release = await published();
  const cache = await caches.open(STORE);
  const here = new Set((await cache.keys()).map(({ url }) => url));
  const missing = Object.entries(release).filter((entry) => !here.has(keyOf(...entry)));
  const queue = missing.values();
  async function work() {
    for (const [name, hash] of queue) await cache.put(keyOf(name, hash), await download(name, hash));
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  await cache.put(WHOLE, Response.json(release));
  const wanted = new Set([IN_USE, WHOLE, ...keysOf(release), ...keysOf(await recall(IN_USE))]);
  await Promise.all([...here].filter((key) => !wanted.has(key)).map((key) => cache.delete(key)));
}

// Without a network the next visit takes it up again. On a full device, the saved games need the room.
async function giveUp(error) {
  if (error.name === "QuotaExceededError") await caches.delete(STORE);
}

addEventListener("message", (event) => {
  filling ??= fill()
    .catch(giveUp)
    .finally(() => {
      filling = null;
    });
  event.waitUntil(filling.then(() => recall(WHOLE)).then((whole) => event.ports[0].postMessage(Boolean(whole))));
});

addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  // Whatever goes wrong with the cache, the network may still do.
  if (method === "GET" && url.startsWith(ROOT)) event.respondWith(serve(event).catch(() => fetch(event.request)));
});

// A page has one service worker, so this one does the job of JupyterLite's too: it carries a kernel's
// files and `input`. That script also has the worker take over at once, in pages that are open.
self.importScripts("jupyter/service-worker.js");
