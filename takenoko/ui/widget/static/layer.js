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
  rings = svg("g", { class: "tk-rings" });
  spots = svg("g", {});
  chosen = svg("g", { class: "tk-chosen" });
  ghost = svg("image", { class: "tk-ghost" });
  element = svg("svg", { class: "tk-layer", role: "group" }, this.rings, this.spots, this.chosen, this.ghost);

  constructor() {
    this.element.addEventListener("keydown", (event) => {
      if (!ARROWS[event.key]) return;
      this.toward(event.target.spot, ARROWS[event.key])?.focus();
      event.preventDefault();
    });
  }

  // The message for a click or a drop. The place is marked at once, however slow the kernel is.
  choose({ clientX, clientY }, target) {
    const { spot } = target.closest(".tk-spot") ?? {};
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.element.getScreenCTM().inverse());
    // A key's click, or a screen reader's, has no position.
    const at = spot && (spot.glows || spot.click || !(clientX || clientY)) ? spot.at : [x, -y];
    const dot = svg("circle", { cx: at[0], cy: -at[1], r: 0.3 });
    this.chosen.replaceChildren(spot && !spot.ends ? hex(spot.at, { d: INSET }) : dot);
    this.haunt(spot);
    return spot?.click ?? { do: "OnBoard", at };
  }

  // From a target the arrows go to other targets, where there are any that way.
  toward({ at: [x, y], glows }, [dx, dy]) {
    const cost = ({ spot }) => {
      const { at } = spot;
      const along = (at[0] - x) * dx + (at[1] - y) * dy;
      const across = Math.abs((at[0] - x) * dy) + Math.abs((at[1] - y) * dx);
      return along > 0.1 ? along + 1.2 * across + (glows && !spot.glows ? 100 : 0) : Infinity;
    };
    const [best] = [...this.spots.querySelectorAll(".tk-spot:not(.tk-quiet)")].sort((a, b) => cost(a) - cost(b));
    return cost(best) < Infinity ? best : null;
  }

  offer(spots) {
    reconcile(this.spots, spots, JSON.stringify, (spot) => {
      const outlines = spot.glows ? ["tk-rim", "tk-shape"] : ["tk-shape"];
      const node = svg(
        "g",
        {
          class: `tk-spot ${spot.glows ? "tk-glows" : ""} ${spot.click ? "tk-quiet" : ""}`,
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
