// The board: Plotly draws a figure, and a layer lies above it. assets.py makes plotly.js.

import { ART } from "./art.js";
import { make } from "./dom.js";
import { Layer } from "./layer.js";
import Plotly from "./plotly.js";

// Pixels to a hex radius: a long garden can be enlarged and scrolled.
const SMALL = 25;
const ZOOMED = 38;

const span = ({ range }) => range[1] - range[0];

export class Board {
  // Without `click`, it is only to look at.
  constructor(click, signal) {
    this.layer = new Layer(click);
    this.layer.element.style.display = click ? "" : "none";
    this.plot = make("div", { ariaHidden: "true" });
    this.view = make("div", { className: "tk-view" }, this.plot, this.layer.element);
    this.zoom = make("button", { className: "tk-zoom", hidden: true, ariaPressed: "false" });
    this.element = make("div", { className: "tk-board", hidden: true }, this.view, this.zoom);
    this.zoom.addEventListener("click", () => {
      this.zoom.ariaPressed = String(this.zoom.ariaPressed === "false");
      this.draw();
      const { scrollWidth, scrollHeight } = this.view;
      this.view.scrollTo((scrollWidth - this.size.width) / 2, (scrollHeight - this.size.height) / 2);
    });
    const resizes = new ResizeObserver(([{ contentRect }]) => {
      this.size = contentRect;
      this.draw();
    });
    resizes.observe(this.element);
    signal.addEventListener("abort", () => {
      resizes.disconnect();
      Plotly.purge(this.plot);
    });
  }

  name(words) {
    this.layer.element.ariaLabel = words.board;
    this.zoom.ariaLabel = words.zoom;
  }

  show(figure) {
    this.figure = figure;
    this.element.hidden = !figure;
    this.draw();
  }

  draw() {
    const { width, height } = this.size ?? {};
    if (!(this.figure && width && height)) return;
    const figure = JSON.parse(this.figure);
    const { meta, images = [], ...layout } = { ...figure.layout, width, height };
    if (meta?.unit) this.fit(figure.data, layout, meta.unit);
    else {
      Object.assign(this.zoom, { hidden: true, ariaPressed: "false" });
      layout.font = { ...layout.font, color: getComputedStyle(this.element).color };
    }
    layout.images = images.map((image) => ({ ...image, source: ART[image.source] }));
    Plotly.react(this.plot, figure.data, layout, { staticPlot: true });
  }

  // Widens one axis so that hexes stay regular, and scales lines and labels with them.
  fit(data, layout, unit) {
    const { xaxis, yaxis } = layout;
    let scale = Math.min(layout.width / span(xaxis), layout.height / span(yaxis));
    this.zoom.hidden = scale > SMALL || !this.zoom.ariaLabel;
    if (this.zoom.hidden) this.zoom.ariaPressed = "false";
    if (this.zoom.ariaPressed === "true") scale = ZOOMED;
    const width = Math.max(layout.width, scale * span(xaxis));
    const height = Math.max(layout.height, scale * span(yaxis));
    Object.assign(layout, { width, height });
    Object.assign(this.layer.element.style, { width: `${width}px`, height: `${height}px` });
    for (const [axis, pixels] of [
      [xaxis, width],
      [yaxis, height],
    ]) {
      const middle = (axis.range[0] + axis.range[1]) / 2;
      axis.range = [middle - pixels / scale / 2, middle + pixels / scale / 2];
    }
    for (const { line, textfont } of data) {
      if (line) line.width *= scale / unit;
      if (textfont) textfont.size = Math.min(19, Math.max(9, (textfont.size * scale) / unit));
    }
    this.layer.element.setAttribute("viewBox", [xaxis.range[0], -yaxis.range[1], span(xaxis), span(yaxis)].join(" "));
  }
}
