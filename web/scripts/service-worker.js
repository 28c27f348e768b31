// Serves the site from the device. release.json lists every file with its hash, and a file is kept under
// both, so a new release costs only what it changed, and a tab never mixes two releases.

const ROOT = new URL(".", location).href;
const STORE = `takenoko ${ROOT}`; // several sites may share a host
const PATIENCE_MS = 2000;
const AT_ONCE = 4;
// The site is kept a part at a time, in this order. Each needs those before it.
const PARTS = ["live", "reading", "notebooks"];
const TAB = "tab=";

// Releases are remembered by name: for each part the latest that is all here, and the one of each tab.
const recordOf = (name) => `${ROOT}release.json?${name}`;
const keyOf = (name, hash) => new URL(`${name}?${hash}`, ROOT).href;
const keysOf = (release) => Object.entries(release ?? {}).map((entry) => keyOf(...entry));

const tabs = new Map(); // of promises. The browser may stop this worker at any time, so the cache has them too.
let filling = Promise.resolve();

function partOf(name) {
  if (/^jupyter(\/|$)|^pyodide\/.*\.(whl|zip|json)$/.test(name)) return "notebooks";
  return /(^|\/)read(\/|$)/.test(name) ? "reading" : "live";
}

async function recall(name) {
  return (await caches.match(recordOf(name), { cacheName: STORE }))?.json();
}

// Version 0.2.0 kept the site as one part.
const latestWith = async (part) => (await recall(part)) ?? recall("whole");

async function store(key, response) {
  await (await caches.open(STORE)).put(key, response);
}

// A host in trouble may answer anything, in JSON too.
async function published(signal) {
  const release = await (await fetch(`${ROOT}release.json`, { cache: "no-cache", signal })).json();
  if (!release["index.html"]) throw new Error("The host did not send the list of files");
  return release;
}

async function choose(name) {
  const onDevice = async () => (await latestWith(partOf(name))) ?? recall("live");
  return published(AbortSignal.timeout(PATIENCE_MS)).catch(onDevice);
}

function pin(id, release) {
  tabs.set(id, release);
  // A full device still serves.
  return release.then((known) => known && store(recordOf(TAB + id), Response.json(known))).catch(() => {});
}

// A page gets the newest release, and then it and its workers keep to that one.
function releaseFor(event, name) {
  const { request, clientId, resultingClientId } = event;
  if (request.mode !== "navigate" && !tabs.has(clientId)) {
    const known = recall(TAB + clientId).then((release) => release ?? choose(name));
    event.waitUntil(pin(clientId, known));
  }
  const release = request.mode === "navigate" ? choose(name) : tabs.get(clientId);
  if (resultingClientId) event.waitUntil(pin(resultingClientId, release));
  return release;
}

// What a first visit fetched is still in the browser's own cache, under the same key.
function download(name, integrity) {
  return fetch(keyOf(name, integrity), { cache: "only-if-cached", mode: "same-origin", integrity }).catch(() =>
    fetch(new URL(name, ROOT), { cache: "no-cache", integrity }),
  );
}

// Without the host's redirect, which a navigation refuses, or its `max-age`, which would outlast a release.
function plain({ body, headers }) {
  return new Response(body, { headers: { "Content-Type": headers.get("Content-Type"), "Cache-Control": "no-cache" } });
}

async function serve(event) {
  const url = new URL(event.request.url);
  const path = `${url.origin}${url.pathname}`.replace(/\/$/, "/index.html").slice(ROOT.length);
  const release = (await releaseFor(event, path)) ?? {};
  if (`${path}/index.html` in release) return Response.redirect(`${url.origin}${url.pathname}/${url.search}`);
  const name = [path, `${path}.html`].find((each) => Object.hasOwn(release, each)); // some hosts drop ".html"
  if (!name) return fetch(event.request);
  const key = keyOf(name, release[name]);
  const kept = await caches.match(key, { cacheName: STORE });
  if (kept) return plain(kept);
  const response = await download(name, release[name]);
  event.waitUntil(store(key, response.clone()));
  return plain(response);
}

async function fill(last) {
  const release = await published();
  const cache = await caches.open(STORE);
  const here = new Set((await cache.keys()).map(({ url }) => url));
  // A device that has the notebooks keeps them up to date.
  const parts = last !== "live" && (await latestWith("notebooks")) ? PARTS : PARTS.slice(0, PARTS.indexOf(last) + 1);
  for (const part of parts) {
    const missing = Object.entries(release).filter(
      ([name, hash]) => partOf(name) === part && !here.has(keyOf(name, hash)),
    );
    const queue = missing.values();
    async function work() {
      for (const [name, hash] of queue) await cache.put(keyOf(name, hash), await download(name, hash));
    }
    await Promise.all(Array.from({ length: AT_ONCE }, work));
    await cache.put(recordOf(part), Response.json(release));
  }
  if (last !== "live") await dropUnused(cache, here);
}

async function dropUnused(cache, keys) {
  const open = (await self.clients.matchAll({ type: "all", includeUncontrolled: true })).map(({ id }) => id);
  const names = [...PARTS, ...open.map((id) => TAB + id)];
  const wanted = new Set([...names.map(recordOf), ...(await Promise.all(names.map(recall))).flatMap(keysOf)]);
  await Promise.all([...keys].filter((key) => !wanted.has(key)).map((key) => cache.delete(key)));
}

// Without a network the next visit takes it up again. On a full device, the saved games need the room.
async function giveUp(error) {
  if (error.name === "QuotaExceededError") await caches.delete(STORE);
}

addEventListener("message", (event) => {
  filling = filling.then(() => fill(event.data)).catch(giveUp);
  event.waitUntil(filling.then(() => event.ports[0].postMessage("done")));
});

addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  // Whatever goes wrong with the cache, the network may still do.
  if (method === "GET" && url.startsWith(ROOT)) event.respondWith(serve(event).catch(() => fetch(event.request)));
});

// A page has one service worker, so this one does the job of JupyterLite's too: it carries a kernel's
// files and `input`. That script also has the worker take over at once, in pages that are open.
self.importScripts("jupyter/service-worker.js");
