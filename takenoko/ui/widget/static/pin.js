// A reason beside its tile, wherever it hides the least.

import { make } from "./dom.js";

const MARGIN = 4;

const clamp = (value, most) => Math.max(MARGIN, Math.min(value, most - MARGIN));

export class Pin {
  bubble = make("p");
  leader = make("i");
  element = make("div", { className: "tk-pin", hidden: true, ariaHidden: "true" }, this.leader, this.bubble);

  // `frame` gives pixels for a point. `sights` are points with how bad it is to hide each.
  show(pin, frame, sights) {
    this.element.hidden = !(pin && frame);
    if (this.element.hidden) return;
    this.bubble.textContent = pin.text;
    this.element.classList.toggle("tk-refused", pin.refused);
    const { offsetWidth: width, offsetHeight: height } = this.bubble;
    const [x, y] = frame.pixels(pin.at);
    const own = [x, y, 100, frame.scale];
    const seen = [own, ...sights.map(([at, weight]) => [...frame.pixels(at), weight, 0.55 * frame.scale])];
    const places = [1.15, 2.2, 3.4].flatMap((radii) => {
      const gap = radii * frame.scale;
      const lefts = [x - width / 2, x - gap - width, x + gap];
      return lefts.flatMap((left) => [y - gap - height, y + gap, y - height / 2].map((top) => [left, top]));
    });
    const cost = ([left, top]) => {
      const hides = ([a, b, , reach]) =>
        a > left - reach && a < left + width + reach && b > top - reach && b < top + height + reach;
      const far = Math.hypot(left + width / 2 - x, top + height / 2 - y) / frame.scale;
      return seen.reduce((sum, point) => sum + point[2] * hides(point), far);
    };
    const [[left, top]] = places
      .map(([a, b]) => [clamp(a, frame.width - width), clamp(b, frame.height - height)])
      .sort((a, b) => cost(a) - cost(b));
    this.bubble.style.translate = `${left}px ${top}px`;
    const [dx, dy] = [clamp(x - left, width) + left - x, clamp(y - top, height) + top - y];
    const rim = Math.min(0.7 * frame.scale, Math.hypot(dx, dy));
    this.leader.style.width = `${Math.hypot(dx, dy) - rim}px`;
    this.leader.style.transform = `translate(${x}px, ${y}px) rotate(${Math.atan2(dy, dx)}rad) translate(${rim}px)`;
  }
}
