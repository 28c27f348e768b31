// What anywidget runs: for the assets, which start loading as they arrive, and for each view.

const IMPORT = /(?<=^import [^;]*from ")\.\/([\w-]+\.js)(?=";)/gm;

async function unpack(bundle) {
  const stream = new Blob([bundle]).stream().pipeThrough(new DecompressionStream("gzip"));
  const sources = await new Response(stream).json();
  const addresses = {};
  // No server has these modules, so each import is pointed at a copy in memory.
  function address(name) {
    addresses[name] ??= URL.createObjectURL(
      new Blob([sources[name].replace(IMPORT, (_, other) => address(other))], { type: "text/javascript" }),
    );
    return addresses[name];
  }
  await import(address("board.js")); // plotly.js is slow to start, and every script needs it
  return (name) => import(address(name));
}

function load(assets) {
  globalThis.takenokoModules ??= {};
  globalThis.takenokoModules[assets.get("digest")] ??= unpack(assets.get("bundle"));
  return globalThis.takenokoModules[assets.get("digest")];
}

export default {
  initialize({ model }) {
    if (model.get("bundle")) load(model);
  },
  async render({ model, el }) {
    const assets = await model.widget_manager.get_model(model.get("assets").replace("IPY_MODEL_", ""));
    const script = await (await load(assets))(model.get("script"));
    return script.mount(model, el);
  },
};
