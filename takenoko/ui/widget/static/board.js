// The board: Plotly draws a figure, and the targets, pieces and motion lie above it. assets.py makes plotly.js.

import { ART } from "./art.js";
import { make } from "./dom.js";
import { Layer } from "./layer.js";
import { Motion } from "./motion.js";
import { Pieces } from "./pieces.js";
import { Pin, sightsOf } from "./pin.js";
import Plotly from "./plotly.js";

// Pixels to a hex radius: a long garden can be enlarged and scrolled.
const SMALL = 25;
const ZOOMED = 38;

const span = ({ range }) => range[1] - range[0];

export class Board {
  layer = new Layer();
  pieces = new Pieces();
  pin = new Pin();
  motion = new Motion(this);
  drawn = {};

  constructor(signal) {
    this.plot = make("div", { ariaHidden: "true" });
    this.view = make(
      "div",
      { className: "tk-view" },
      this.plot,
      this.motion.ground,
      this.layer.element,
      this.pieces.element,
      this.pin.element,
    );
    this.zoom = make("button", { className: "tk-zoom", hidden: true, ariaPressed: "false" });
    this.element = make("div", { className: "tk-board", hidden: true }, this.view, this.zoom);
    this.zoom.addEventListener("click", () => {
      this.zoom.ariaPressed = String(this.zoom.ariaPressed === "false");
      this.refit();
      const { scrollWidth, scrollHeight } = this.view;
      this.view.scrollTo((scrollWidth - this.size.width) / 2, (scrollHeight - this.size.height) / 2);
    });
    const resizes = new ResizeObserver(([{ contentRect }]) => {
      this.size = contentRect;
      this.refit();
    });
    resizes.observe(this.element);
    signal.addEventListener("abort", () => {
      resizes.disconnect();
      this.motion.finish();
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
    const { meta, images = [], shapes = [], ...layout } = { ...figure.layout, width, height };
    this.frame = meta?.unit ? this.fit([...figure.data, ...shapes], layout, meta.unit) : null;
    if (!this.frame) {
      Object.assign(this.zoom, { hidden: true, ariaPressed: "false" });
      layout.font = { ...layout.font, color: getComputedStyle(this.element).color };
    }
    this.view.classList.toggle("tk-zoomed", this.zoom.ariaPressed === "true");
    const above = images.filter((image) => image.layer === "above");
    this.pieces.show(above);
    this.sights = this.frame && sightsOf(images, shapes);
    const below = images.filter((image) => !above.includes(image));
    const [frame, art] = [JSON.stringify([figure.data, layout]), JSON.stringify([below, shapes])];
    const parts = { shapes, images: below.map((image) => ({ ...image, source: ART[image.source] })) };
    // Most moves change only pictures and arrows, which relayout draws in a tenth of the time.
    if (frame !== this.drawn.frame) Plotly.react(this.plot, figure.data, { ...layout, ...parts }, { staticPlot: true });
    else if (art !== this.drawn.art) Plotly.relayout(this.plot, parts);
    // Plotly clears every layer of shapes but this one.
    for (const shape of this.plot.querySelectorAll(".layer-between [data-index]")) {
      if (Number(shape.dataset.index) >= shapes.length) shape.remove();
    }
    this.drawn = { frame, art };
  }

  pinReason(reason) {
    this.reason = reason;
    this.pin.show(reason, this.frame, this.sights);
  }

  refit() {
    this.draw();
    this.pinReason(this.reason);
  }

  inWindow(point) {
    const { left, top } = this.plot.getBoundingClientRect();
    const [x, y] = this.frame.pixels(point);
    return [left + x, top + y];
  }

  // Widens one axis so that hexes stay regular, and scales lines and labels with them.
  fit(marks, layout, unit) {
    const { xaxis, yaxis } = layout;
    let scale = Math.min(layout.width / span(xaxis), layout.height / span(yaxis));
    this.zoom.hidden = scale > SMALL || !this.zoom.ariaLabel;
    if (this.zoom.hidden) this.zoom.ariaPressed = "false";
    if (this.zoom.ariaPressed === "true") scale = ZOOMED;
    const width = Math.max(layout.width, scale * span(xaxis));
    const height = Math.max(layout.height, scale * span(yaxis));
    Object.assign(layout, { width, height });
    Object.assign(this.layer.element.style, { width: `${width}px`, height: `${height}px` });
    for (const [axis, length] of [
      [xaxis, width],
      [yaxis, height],
    ]) {
      const middle = (axis.range[0] + axis.range[1]) / 2;
      axis.range = [middle - length / scale / 2, middle + length / scale / 2];
    }
    for (const { line, textfont } of marks) {
      if (line) line.width *= scale / unit;
      if (textfont) textfont.size = Math.min(19, Math.max(9, (textfont.size * scale) / unit));
    }
    this.layer.element.setAttribute("viewBox", [xaxis.range[0], -yaxis.range[1], span(xaxis), span(yaxis)].join(" "));
    const pixels = ([x, y]) => [(x - xaxis.range[0]) * scale, (yaxis.range[1] - y) * scale];
    const [left, top] = pixels([0, 0]);
    for (const { style } of [this.motion.ground, this.pieces.element]) {
      Object.assign(style, { left: `${left}px`, top: `${top}px`, fontSize: `${scale}px` });
    }
    return { width, height, scale, pixels, zooms: !this.zoom.hidden };
  }
}
