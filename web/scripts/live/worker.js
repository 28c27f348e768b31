// A live page's Python. It is in a worker, so the page goes on moving while a computer thinks.

const ROOT = new URL("..", import.meta.url);

// Pyodide fetches its own files and reports nothing, so every download is counted here.
function countDownloads(sizes) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  const plainFetch = fetch;
  let fetched = 0;
  function write(chunk) {
    fetched += chunk.length;
    postMessage({ fetched: fetched / total });
  }
  globalThis.fetch = async (address, options) => {
    try {
      const response = await plainFetch(address, options);
      if (!response.ok) throw new Error(`${response.status} ${address}`);
      if (String(address).slice(ROOT.href.length) in sizes)
        response.clone().body.pipeTo(new WritableStream({ write })).catch(failFetching);
      return response;
    } catch (error) {
      failFetching(error);
      throw error;
    }
  };
}

async function start({ call, lang, argument, options, sizes }) {
  countDownloads(sizes);
  const [pyodide, packages] = await Promise.all([
    import(`${ROOT}pyodide/takenoko.js`).catch(failFetching).then(({ loadPyodide }) =>
      loadPyodide({
        env: { JUPYTER_WIDGETS_ECHO: "0" }, // there is no other page to keep in step
        onTrouble: (trouble) => postMessage({ trouble }),
      }),
    ),
    fetch(`${ROOT}live/packages.zip`).then((response) => response.arrayBuffer()),
  ]);
  pyodide.unpackArchive(packages, "zip", { extractDir: pyodide.runPython("import site; site.getsitepackages()[0]") });
  const kernel = pyodide.pyimport("web.kernel");
  kernel.connect((text, buffers) => postMessage({ comm: text, buffers: buffers.toJs({ create_pyproxies: false }) }));
  self.onmessage = ({ data: { id, comm, text, buffers } }) => {
    try {
      kernel.receive(comm, text, buffers);
    } finally {
      postMessage({ handled: id });
    }
  };
  postMessage(JSON.parse(kernel.show(call, JSON.stringify({ lang, ...options }), argument)));
}

function fail(error) {
  postMessage({ failed: "starting", details: String(error) });
}

function failFetching(error) {
  postMessage({ failed: "fetching", details: String(error) });
}

// If the browser cannot run Python's WebAssembly, or has no memory for it, Pyodide only warns and waits.
const { instantiateStreaming } = WebAssembly;
WebAssembly.instantiateStreaming = (...parts) => instantiateStreaming(...parts).catch(fail);

self.onmessage = ({ data }) => start(data).catch(fail);
// After an ordinary exception, Python goes on.
addEventListener("error", ({ error }) => error?.pyodide_fatal_error && fail(error));
addEventListener("unhandledrejection", ({ reason }) => reason?.pyodide_fatal_error && fail(reason));
