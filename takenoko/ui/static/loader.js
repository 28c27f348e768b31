// Unpacks the shared bundle once per page: plotly.js, our own script, the styles and the art.

const run = (script) => import(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));

async function unpack(bundle) {
  const stream = new Blob([bundle]).stream().pipeThrough(new DecompressionStream("gzip"));
  const { plotly, script, style, sprites } = await new Response(stream).json();
  const art = Object.fromEntries(
    // Plotly would turn any other kind of address into a small bitmap.
    Object.entries(sprites).map(([name, svg]) => [name, `data:image/svg+xml;base64,${btoa(svg)}`]),
  );
  const sheet = document.head.appendChild(document.createElement("style"));
  sheet.textContent = style + Object.entries(art)
    .map(([name, url]) => `.tk-art-${name}{--tk-art:url(${url})}`).join("");
  // Given `module`, plotly.js hands itself over and leaves the page's own Plotly and AMD alone.
  const [library, screen] = await Promise.all([
    run(`const module = { exports: {} }, exports = module.exports;${plotly}\n;export default module.exports`),
    run(script),
  ]);
  return { Plotly: library.default, art, mount: screen.mount };
}

export default {
  async render({ model, el }) {
    const assets = await model.widget_manager.get_model(model.get("assets").replace("IPY_MODEL_", ""));
    const kits = (globalThis.takenokoKits ??= {});
    const kit = await (kits[assets.get("digest")] ??= unpack(assets.get("bundle")));
    return kit.mount(model, el, kit);
  },
};
