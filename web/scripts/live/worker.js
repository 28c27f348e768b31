// The visit's Python. It is in a worker, so the page goes on moving while a computer thinks.

import { startPython } from "./interpreter.js";

const STORAGE_PATIENCE_MS = 500;

const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
const fail = (error) => postMessage({ failed: error?.blame ?? "starting", details: String(error?.message ?? error) });

// Nothing is shown before it is stored, so that closing the tab loses no move that has been seen.
function outbox(device) {
  let waiting = [];
  async function flush() {
    await Promise.race([device.settled(), pause(STORAGE_PATIENCE_MS)]);
    postMessage({ batch: waiting });
    waiting = [];
  }
  return (message) => waiting.push(message) === 1 && queueMicrotask(flush);
}

// While the user reads the first screen, Python gets the others ready. A tap waits for one small step at most.
async function prepare(page) {
  do await pause(5);
  while (page.prepare());
}

async function start(downloads) {
  const pyodide = await startPython(downloads, {
    env: { JUPYTER_WIDGETS_ECHO: "0" }, // there is no other page to keep in step
    onProgress: (fetched) => postMessage({ fetched }),
    onTrouble: (trouble) => postMessage({ trouble }),
  });
  const send = outbox(pyodide.pyimport("takenoko_device").device);
  let turn; // the page's count of its own moves, by which it knows an address that comes too late
  const page = pyodide.pyimport("web.kernel").Page(
    (comm, buffers) => send({ comm, buffers: buffers.toJs({ create_pyproxies: false }) }),
    (news) => send({ ...JSON.parse(news), turn }),
  );
  return ({ visit, shown, id, comm, text, buffers }) => {
    if (visit) {
      turn = visit.turn;
      try {
        page.visit(visit.lang, visit.address, visit.step);
      } catch (error) {
        fail(error);
      }
    } else if (shown) prepare(page);
    else {
      try {
        page.receive(comm, text, buffers);
      } finally {
        send({ handled: id });
      }
    }
  };
}

self.onmessage = async ({ data: downloads }) => {
  let latest; // where the user has gone meanwhile
  self.onmessage = ({ data }) => {
    latest = data;
  };
  try {
    const act = await start(downloads);
    self.onmessage = ({ data }) => act(data);
    act(latest);
  } catch (error) {
    fail(error);
  }
};
// After an ordinary exception, Python goes on.
addEventListener("error", ({ error }) => error?.pyodide_fatal_error && fail(error));
addEventListener("unhandledrejection", ({ reason }) => reason?.pyodide_fatal_error && fail(reason));
