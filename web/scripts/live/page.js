// A live page: it shows a stored picture while Python starts, and then the widget in its place.

import { keepOffline } from "../offline.js";

const { body } = document;
const part = (name) => document.getElementById(name);
const page = JSON.parse(part("page").textContent);
const takesFragment = page.argument !== null;

function enter(stage, details = "") {
  if (body.dataset.stage.startsWith("failed")) return; // the first cause is the true one
  body.dataset.stage = stage;
  part("details").textContent = details;
}

function showProgress(fraction) {
  part("progress").value = fraction;
  part("percent").textContent = fraction.toLocaleString(page.lang, { style: "percent" });
  if (fraction < 1) return;
  part("progress").removeAttribute("value");
  enter("starting");
}

function fail(doing, details) {
  if (body.dataset.stage === "live") part("stopped").hidden = false;
  else enter(`failed-${doing}`, details);
}

const told = new Set();
function tell(trouble) {
  if (!told.has(trouble)) part(trouble).hidden = false;
  told.add(trouble);
}

// The stored picture stays on top until the widget has drawn something.
function drawn(parent) {
  return new Promise((resolve) => {
    const look = () => (parent.querySelector("[data-scene]") ? resolve() : requestAnimationFrame(look));
    look();
  });
}

// Linked from the page itself, ipywidgets' styles would hold up the picture.
function styled() {
  const href = new URL("widgets.css", import.meta.url);
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }));
  });
}

async function act(manager, { comm, buffers, handled, model }) {
  if (comm) await manager.receive(comm, buffers);
  if (handled) manager.handled(handled);
  if (model) {
    await manager.show(model, part("widget"));
    drawn(part("widget")).then(() => {
      enter("live");
      keepOffline();
    });
  }
}

function start() {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  // The fragment is only ever a string that Python checks.
  const fragment = location.hash.slice(1);
  worker.postMessage({ ...page, argument: takesFragment ? fragment || page.argument : undefined });
  worker.onerror = (event) => event.message || fail("fetching", "worker.js");
  // For the back button, a browser would keep the Python of every page that was left: too much for a phone.
  addEventListener("pagehide", () => worker.terminate());
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

  const manager = Promise.all([import("./widgets.js"), styled()]).then(([{ Manager }]) => new Manager(worker));
  manager.catch((error) => fail("fetching", String(error)));
  let queue = manager; // as from a kernel, each message waits for the one before
  worker.onmessage = ({ data }) => {
    if (data.fetched) showProgress(data.fetched);
    else if (data.failed) fail(data.failed, data.details);
    else if (data.trouble) tell(data.trouble);
    else if (data.refusal) {
      part("refusal").textContent = data.refusal;
      enter("failed-address");
    } else {
      queue = queue.then(async () => act(await manager, data)).catch((error) => fail("starting", String(error)));
    }
  };
}

for (const button of document.querySelectorAll("[data-reload]")) button.onclick = () => location.reload();
for (const button of document.querySelectorAll("[data-close]")) button.onclick = () => button.parentElement.remove();
if (takesFragment) {
  addEventListener("hashchange", () => location.reload());
  for (const link of document.querySelectorAll("a[hreflang]")) link.hash = location.hash;
}
try {
  start();
} catch (error) {
  fail("starting", String(error));
}
