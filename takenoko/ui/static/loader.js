// Serves the assets, which start loading as they arrive, and the screens, which wait for them.

async function unpack(bundle) {
  const stream = new Blob([bundle]).stream().pipeThrough(new DecompressionStream("gzip"));
  const script = await new Response(stream, { headers: { "content-type": "text/javascript" } }).blob();
  return import(URL.createObjectURL(script));
}

const load = (assets) => ((globalThis.takenokoModules ??= {})[assets.get("digest")] ??= unpack(assets.get("bundle")));

export default {
  initialize({ model }) {
    if (model.get("bundle")) load(model);
  },
  async render({ model, el }) {
    const { mount } = await load(await model.widget_manager.get_model(model.get("assets").replace("IPY_MODEL_", "")));
    return mount(model, el);
  },
};
