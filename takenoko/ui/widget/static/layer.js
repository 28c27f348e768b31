// The SVG layer above the garden, which takes the pointer and the keys.
// Plotly's own events drop fast clicks and fire twice per tap.

import { ART } from "./art.js";
import { reconcile, svg } from "./dom.js";

const HEX = "M0-.96l.831.48v.96L0 .96l-.831-.48v-.96z";
const INSET = "M0-.87l.753.435v.87L0 .87l-.753-.435v-.87z"; // leaves the channels in sight
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

const hex = ([x, y], attributes) => svg("path", { d: HEX, transform: `translate(${x} ${-y})`, ...attributes });

// The points nearest an edge form a rhombus between its ends and the two centres beside it.
function edge([x, y], [[x1, y1], [x2, y2]]) {
  const [dx, dy] = [(y2 - y1) * 0.866, (x1 - x2) * 0.866];
  const points = [
    [x1, y1],
    [x + dx, y + dy],
    [x2, y2],
    [x - dx, y - dy],
  ];
  return [
    svg("polygon", { class: "tk-reach", points: points.map(([a, b]) => `${a},${-b}`).join(" ") }),
    svg("line", { class: "tk-rim", x1, y1: -y1, x2, y2: -y2 }),
    svg("line", { class: "tk-shape", x1, y1: -y1, x2, y2: -y2 }),
  ];
}

export class Layer {
  constructor(click) {
    this.rings = svg("g", { class: "tk-rings" });
    this.spots = svg("g", {});
    this.trail = svg("polyline", { class: "tk-trail" });
    this.marks = svg("g", { class: "tk-marks", "aria-hidden": true });
    this.ghost = svg("image", { class: "tk-ghost" });
    this.element = svg(
      "svg",
      { class: "tk-layer", role: "group" },
      this.trail,
      this.rings,
      this.spots,
      this.marks,
      this.ghost,
    );
    this.element.addEventListener("click", (event) => {
      // A screen reader's click has no position, and a spot knows its own.
      const glowing = event.target.closest(".tk-glows, .tk-spot:focus-visible")?.spot;
      const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(
        this.element.getScreenCTM().inverse(),
      );
      click(glowing?.at ?? (event.detail ? [x, -y] : event.target.closest(".tk-spot").spot.at));
    });
    this.element.addEventListener("keydown", (event) => {
      const { spot } = event.target;
      if (event.key === "Enter" || event.key === " ") {
        if (!event.repeat) click(spot.at);
      } else if (ARROWS[event.key]) this.toward(spot.at, ARROWS[event.key])?.focus();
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

  show({ rings, trail, marks }) {
    this.ring(rings);
    this.walk(trail);
    this.mark(marks);
  }

  offer(spots) {
    reconcile(this.spots, spots, JSON.stringify, (spot) => {
      const outlines = spot.glows ? ["tk-rim", "tk-shape"] : ["tk-shape"];
      const node = svg(
        "g",
        {
          class: spot.glows ? "tk-spot tk-glows" : "tk-spot",
          role: "button",
          tabindex: spot.glows ? 0 : -1,
          "aria-label": [spot.label, spot.tip].join(" ").trim(),
          "data-key": spot.at,
        },
        ...(spot.ends
          ? edge(spot.at, spot.ends)
          : outlines.map((name) => hex(spot.at, { class: name, d: spot.glows ? INSET : HEX }))),
      );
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
      svg(
        "g",
        { transform: `translate(${x} ${-y}) scale(.03)` },
        svg("rect", { x: -5 * text.length - 3, y: -11, width: 10 * text.length + 6, height: 22, rx: 11 }),
        svg("text", { y: 5.5 }, text),
      ),
    );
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
