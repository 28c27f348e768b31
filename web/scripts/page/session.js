// The page's end of the visit's Python. A stored picture shows until the widget has been drawn.

import { copyOfScript, download, importing } from "../live/downloads.js";
import { keepOffline } from "../offline.js";
import { guardWork } from "./keeping.js";
import { body, page, part } from "./shell.js";

let worker;
let wanted; // the latest visit, for a worker that is made anew
let onArrival;

const addressOf = (name) => new URL(page.downloads.files[name], page.root).href;
export const isLive = () => body.dataset.stage === "live";

function enter(stage) {
  if (!body.dataset.stage.startsWith("failed")) body.dataset.stage = stage; // the first cause is the true one
}

function fail(blame, details) {
  if (isLive()) part("stopped").hidden = false;
  else {
    part("details").textContent ||= details;
    enter(`failed-${blame}`);
  }
}

const failWith = (error) => fail(error.blame ?? "starting", String(error));

function showProgress(fraction) {
  part("progress").value = fraction;
  part("percent").textContent = fraction.toLocaleString(page.lang, { style: "percent" });
  if (fraction < 1) return;
  part("progress").removeAttribute("value");
  enter("starting");
  keepOffline(page.root, "live");
}

const told = new Set();
function tell(trouble) {
  if (!told.has(trouble)) part(trouble).hidden = false;
  told.add(trouble);
}

function drawn(parent) {
  return new Promise((resolve) => {
    const look = () => (parent.querySelector("[data-scene]") ? resolve() : requestAnimationFrame(look));
    look();
  });
}

async function widgetManager() {
  const [{ Manager, preload }, styles, bundle] = await Promise.all([
    importing(addressOf("widgets")),
    download(addressOf("styles")).then((response) => response.text()),
    download(addressOf("assets")).then((response) => response.blob()),
  ]);
  document.head.append(Object.assign(document.createElement("style"), { textContent: styles }));
  preload(bundle);
  return new Manager((message) => worker.postMessage(message));
}

async function act(manager, message) {
  const { comm, buffers, handled, model, hasWork } = message;
  if (comm) await manager.receive(comm, buffers);
  if (handled) manager.handled(handled);
  if ("address" in message) onArrival(message);
  if (hasWork !== undefined) guardWork(hasWork);
  if (model) {
    await manager.show(model, part("widget"));
    drawn(part("widget")).then(() => {
      enter("live");
      worker.postMessage({ shown: true });
      keepOffline(page.root, "reading");
    });
  }
}

function start() {
  const { downloads, root } = page;
  const script = addressOf("worker");
  let queue; // as from a kernel, each message waits for the one before
  function receive({ data }) {
    if (data.fetched) showProgress(data.fetched);
    else if (data.failed) fail(data.failed, data.details);
    else if (data.trouble) tell(data.trouble);
    for (const message of data.batch ?? []) queue = queue.then(async () => act(await manager, message)).catch(failWith);
  }
  function run(address, onUnloadable) {
    worker = Object.assign(new Worker(address, { type: "module" }), { onmessage: receive });
    worker.onerror = (event) => event.message || onUnloadable();
    worker.postMessage({ ...downloads, root });
    worker.postMessage(wanted);
  }
  run(script, () => copyOfScript(script).then((copy) => run(copy, () => fail("starting", script)), failWith));
  const manager = widgetManager();
  queue = manager.catch(failWith);
  enter("fetching");
  // For the back button, a browser would keep the Python of a page that was left: too much for a phone.
  addEventListener("pagehide", () => worker.terminate());
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
}

export function visit(place, arrived) {
  [wanted, onArrival] = [{ visit: place }, arrived];
  try {
    if (worker) worker.postMessage(wanted);
    else start();
  } catch (error) {
    failWith(error);
  }
}
