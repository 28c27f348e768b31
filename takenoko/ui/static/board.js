// The board: Plotly draws the garden, and an SVG layer above it takes the pointer and the keys.
// Plotly's own events drop fast clicks and fire twice per tap. No rule is decided here.

const HEX = "M0-.96l.831.48v.96L0 .96l-.831-.48v-.96z";
const INSET = "M0-.87l.753.435v.87L0 .87l-.753-.435v-.87z"; // leaves the channels in sight
const SMALL = 25, ZOOMED = 38; // pixels to a hex radius: a long garden can be enlarged and scrolled
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

function svg(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

const hex = ([x, y], attributes) => svg("path", { d: HEX, transform: `translate(${x} ${-y})`, ...attributes });

// The points nearest an edge form a rhombus between its ends and the two centres beside it.
function edge([x, y], [[x1, y1], [x2, y2]]) {
  const [dx, dy] = [(y2 - y1) * 0.866, (x1 - x2) * 0.866];
  const points = [[x1, y1], [x + dx, y + dy], [x2, y2], [x - dx, y - dy]];
  return [
    svg("polygon", { class: "tk-reach", points: points.map(([a, b]) => `${a},${-b}`).join(" ") }),
    svg("line", { class: "tk-rim", x1, y1: -y1, x2, y2: -y2 }),
    svg("line", { class: "tk-shape", x1, y1: -y1, x2, y2: -y2 }),
  ];
}

// Makes `parent` show `items`, and keeps the nodes of those that it showed already.
function reconcile(parent, items, keyOf, build) {
  const old = new Map([...parent.children].map((node) => [node.madeFrom, node]));
  const nodes = items.map((item) => {
    const madeFrom = keyOf(item), kept = old.get(madeFrom);
    old.delete(madeFrom);
    return kept ?? Object.assign(build(item), { madeFrom });
  });
  for (const node of [...parent.childNodes]) if (!nodes.includes(node)) node.remove();
  nodes.forEach((node, index) => parent.children[index] === node || parent.insertBefore(node, parent.children[index] ?? null));
}

class Board {
  constructor(element, click) {
    this.element = element;
    const add = (parent, tag, className) => Object.assign(parent.appendChild(document.createElement(tag)), { className });
    this.view = add(element, "div", "tk-view");
    this.plot = add(this.view, "div", "");
    this.zoom = Object.assign(add(element, "button", "tk-zoom"), { hidden: true, ariaPressed: "false" });
    this.zoom.addEventListener("click", () => {
      this.zoom.ariaPressed = String(this.zoom.ariaPressed === "false");
      this.draw(...this.drawn);
      this.view.scrollTo((this.view.scrollWidth - this.drawn[1]) / 2, (this.view.scrollHeight - this.drawn[2]) / 2);
    });
    this.plot.setAttribute("aria-hidden", "true");
    this.rings = svg("g", { class: "tk-rings" });
    this.spots = svg("g", {});
    this.trail = svg("polyline", { class: "tk-trail" });
    this.marks = svg("g", { class: "tk-marks", "aria-hidden": true });
    this.ghost = svg("image", { class: "tk-ghost" });
    this.layer = svg("svg", { class: "tk-layer", role: "group" }, this.trail, this.rings, this.spots, this.marks, this.ghost);
    this.view.append(this.layer);
    this.layer.addEventListener("click", (event) => {
      // A screen reader's click has no position, and a spot knows its own.
      const glowing = event.target.closest(".tk-glows, .tk-spot:focus-visible")?.spot;
      const { x, y } = new DOMPoint(event.clientX, event.clientY)
        .matrixTransform(this.layer.getScreenCTM().inverse());
      click(glowing?.at ?? (event.detail ? [x, -y] : event.target.closest(".tk-spot").spot.at));
    });
    this.layer.addEventListener("keydown", (event) => {
      const { spot } = event.target;
      if (event.key === "Enter" || event.key === " ") event.repeat || click(spot.at);
      else if (ARROWS[event.key]) this.toward(spot.at, ARROWS[event.key])?.focus();
      else return;
      event.preventDefault();
    });
  }

  toward([x, y], [dx, dy]) {
    const cost = ({ spot: { at } }) => {
      const along = (at[0] - x) * dx + (at[1] - y) * dy;
      const across = Math.abs((at[0] - x) * dy) + Math.abs((at[1] - y) * dx);
      return along > 0.1 ? along + 1.2 * across : Infinity; // never skips a row
    };
    const [best] = [...this.spots.children].sort((a, b) => cost(a) - cost(b));
    return cost(best) < Infinity ? best : null;
  }

  draw(figure, width, height) {
    const { data, layout: { meta, ...layout } } = JSON.parse(figure);
    this.drawn = [figure, width, height];
    Object.assign(layout, { width, height });
    if (!meta?.unit) Object.assign(this.zoom, { hidden: true, ariaPressed: "false" });
    if (meta?.unit) this.fit(data, layout, meta.unit);
    else layout.font = { ...layout.font, color: getComputedStyle(this.element).color };
    const { images = [], ...frame } = layout, key = JSON.stringify([data, frame, images.length]);
    const drawable = (image) => ({ ...image, source: ART[image.source] });
    if (key === this.key) {
      // Most moves change a picture or two, and that takes a fraction of a whole redraw.
      const edits = images.flatMap((image, index) => Object.keys({ ...this.images[index], ...image })
        .filter((name) => image[name] !== this.images[index][name])
        .map((name) => [`images[${index}].${name}`, drawable(image)[name] ?? null]));
      Plotly.relayout(this.plot, Object.fromEntries(edits));
    } else Plotly.react(this.plot, data, { ...frame, images: images.map(drawable) }, { staticPlot: true });
    Object.assign(this, { key, images });
  }

  // Widens one axis so that hexes stay regular, and scales lines and labels with them.
  fit(data, layout, unit) {
    const { xaxis, yaxis } = layout;
    const span = ({ range }) => range[1] - range[0];
    let scale = Math.min(layout.width / span(xaxis), layout.height / span(yaxis));
    this.zoom.hidden = scale > SMALL;
    if (this.zoom.hidden) this.zoom.ariaPressed = "false";
    if (this.zoom.ariaPressed === "true") scale = ZOOMED;
    const width = (layout.width = Math.max(layout.width, scale * span(xaxis)));
    const height = (layout.height = Math.max(layout.height, scale * span(yaxis)));
    Object.assign(this.layer.style, { width: `${width}px`, height: `${height}px` });
    for (const [axis, pixels] of [[xaxis, width], [yaxis, height]]) {
      const middle = (axis.range[0] + axis.range[1]) / 2;
      axis.range = [middle - pixels / scale / 2, middle + pixels / scale / 2];
    }
    for (const { line, textfont } of data) {
      if (line) line.width *= scale / unit;
      if (textfont) textfont.size = Math.min(19, Math.max(9, (textfont.size * scale) / unit));
    }
    this.layer.setAttribute("viewBox", [xaxis.range[0], -yaxis.range[1], span(xaxis), span(yaxis)].join(" "));
  }

  offer(spots) {
    reconcile(this.spots, spots, JSON.stringify, (spot) => {
      const outlines = spot.glows ? ["tk-rim", "tk-shape"] : ["tk-shape"];
      const node = svg("g", {
        class: spot.glows ? "tk-spot tk-glows" : "tk-spot",
        role: "button",
        tabindex: spot.glows ? 0 : -1,
        "aria-label": [spot.label, spot.tip].join(" ").trim(),
        "data-key": spot.at,
      }, ...(spot.ends ? edge(spot.at, spot.ends) : outlines.map((name) => hex(spot.at, { class: name, d: spot.glows ? INSET : HEX }))));
      if (spot.tip) node.dataset.tip = spot.tip;
      return Object.assign(node, { spot });
    });
    // Tab always finds the board, and the arrow keys reach the rest of it.
    this.spots.firstChild?.setAttribute("tabindex", spots[0].glows || !spots.some((spot) => spot.glows) ? 0 : -1);
  }

  ring(points) {
    reconcile(this.rings, points, String, (point) => svg("g", {}, hex(point, { d: INSET }), hex(point, { d: INSET })));
  }

  mark(marks) {
    reconcile(this.marks, marks, String, ([[x, y], text]) =>
      svg("g", { transform: `translate(${x} ${-y}) scale(.03)` },
        svg("rect", { x: -5 * text.length - 3, y: -11, width: 10 * text.length + 6, height: 22, rx: 11 }),
        svg("text", { y: 5.5 }, text)));
  }

  walk(points) {
    this.trail.setAttribute("points", points.map(([x, y]) => `${x},${-y}`).join(" "));
  }

  haunt(spot) {
    this.ghost.style.display = spot?.ghost ? "" : "none";
    if (!spot?.ghost) return;
    const size = ["panda", "gardener"].includes(spot.ghost) ? 1.1 : 1.9;
    const place = { x: spot.at[0] - size / 2, y: -spot.at[1] - size / 2, width: size, height: size };
    for (const [name, value] of Object.entries({ ...place, href: ART[spot.ghost] })) {
      this.ghost.setAttribute(name, value);
    }
  }
}
