// A reason beside its tile, where it covers no mark. With no such room it is left to the news, which says it too.

import { make } from "./dom.js";

const MARGIN = 4;
const STEPS = Array.from({ length: 17 }, (_, step) => step / 16);
const ZOOM_BUTTON = 48; // pixels

const clamp = (value, most) => Math.max(MARGIN, Math.min(value, most - MARGIN));

// What lies in a figure, as squares: a middle, a reach, and how bad it is to hide.
export function sightsOf(images, shapes) {
  const pictures = images.map(({ x, y, sizex = 2, layer, source }) => {
    const at = [x + sizex / 2, y - sizex / 2];
    if (layer === "above") return [at, sizex / 2, Infinity];
    return [at, 0.7, source === "ring-fault" ? Infinity : Number(source !== "shore")];
  });
  const arrows = shapes.filter((shape) => shape.fillcolor).flatMap(({ path }) => along(path));
  return [...pictures, ...arrows.map((at) => [at, 0.05, Infinity])];
}

function along(path) {
  const points = path.match(/[^ML]+/g).map((point) => point.split(",").map(Number));
  return points.slice(1).flatMap(([x, y], index) => {
    const [fromX, fromY] = points[index];
    return STEPS.map((share) => [fromX + share * (x - fromX), fromY + share * (y - fromY)]);
  });
}

export class Pin {
  bubble = make("p");
  leader = make("i");
  element = make("div", { className: "tk-pin", hidden: true, ariaHidden: "true" }, this.leader, this.bubble);

  // `frame` gives pixels for a point.
  show(pin, frame, sights) {
    this.element.hidden = !(pin && frame);
    if (this.element.hidden) return;
    this.bubble.textContent = pin.text;
    this.element.classList.toggle("tk-refused", pin.refused);
    const { offsetWidth: width, offsetHeight: height } = this.bubble;
    const [x, y] = frame.pixels(pin.at);
    const seen = [[pin.at, 0.9, Infinity], ...sights].map(([at, reach, weight]) => [
      ...frame.pixels(at),
      reach * frame.scale,
      weight,
    ]);
    if (frame.zooms) seen.push([frame.width, 0, ZOOM_BUTTON, Infinity]);
    const cost = (left, top) => {
      const hidden = seen.filter(
        ([a, b, reach]) => a > left - reach && a < left + width + reach && b > top - reach && b < top + height + reach,
      );
      const far = Math.hypot(left + width / 2 - x, top + height / 2 - y) / frame.scale;
      return hidden.reduce((sum, sight) => sum + sight[3], far / 2);
    };
    const spread = (room) => STEPS.map((share) => clamp(share * room, room));
    const [least, left, top] = spread(frame.width - width)
      .flatMap((a) => spread(frame.height - height).map((b) => [cost(a, b), a, b]))
      .reduce((best, place) => (place[0] < best[0] ? place : best));
    this.element.hidden = least === Infinity;
    this.bubble.style.translate = `${left}px ${top}px`;
    const [dx, dy] = [clamp(x - left, width) + left - x, clamp(y - top, height) + top - y];
    const rim = Math.min(0.7 * frame.scale, Math.hypot(dx, dy));
    this.leader.style.width = `${Math.hypot(dx, dy) - rim}px`;
    this.leader.style.transform = `translate(${x}px, ${y}px) rotate(${Math.atan2(dy, dx)}rad) translate(${rim}px)`;
  }
}
