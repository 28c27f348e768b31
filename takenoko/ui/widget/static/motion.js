// Plays the effects of draw/motion.py. The board shows the end already, so stopping loses nothing.

import { make, svg } from "./dom.js";
import { plane, sprite } from "./pieces.js";

const STILL = matchMedia("(prefers-reduced-motion: reduce)");
const ON_BOARD = ["walk", "bump", "cover", "sprout", "shake", "flow"];
const TILE = 2;

const offset = ([x, y], [fromX, fromY]) => `${x - fromX}em ${fromY - y}em`;
const stalk = (top) => `inset(0 55% ${top}% 12%)`; // the part of a tile that bamboo stands in

function middleOf(node) {
  const { left, top, width, height } = node.getBoundingClientRect();
  return [left + width / 2, top + height / 2];
}

export class Motion {
  running = new Set();
  ground = plane("tk-ground"); // under the figures

  constructor(board) {
    this.board = board;
  }

  play(effects) {
    this.finish();
    if (STILL.matches || !this.board.frame || !effects.length) return;
    for (const effect of effects) this[effect.kind](effect);
    const ends = effects.filter(({ kind }) => ON_BOARD.includes(kind)).map(({ start, ms }) => start + ms);
    for (const sign of ends.length ? this.board.element.querySelectorAll(".tk-sign") : []) {
      this.animate(sign, [{ opacity: 0, offset: 0 }], { start: Math.max(...ends) - 150, ms: 150 });
    }
  }

  finish() {
    for (const stop of this.running) stop();
  }

  animate(node, frames, { start, ms }, { after, ...options } = {}) {
    const animation = node.animate(frames, {
      delay: start,
      duration: ms,
      fill: "backwards",
      easing: "ease-in-out",
      ...options,
    });
    const stop = () => {
      this.running.delete(stop);
      animation.cancel();
      after?.();
    };
    animation.onfinish = stop;
    this.running.add(stop);
  }

  // An element that lasts as long as its effect. Of two on one tile, the earlier lies on top.
  passing(parent, node, frames, effect, options) {
    parent.prepend(node);
    this.animate(node, frames, effect, { ...options, after: () => node.remove() });
  }

  tile({ sprite: name, path: [at], label }) {
    const node = sprite(name, at, TILE, "tk-tile-copy");
    if (label) node.append(make("b", {}, label));
    return node;
  }

  // Over the whole widget, at a point of the window.
  flying(node, [x, y], frames, effect) {
    const sky = this.board.element.closest(".tk-grid") ?? this.board.element;
    const { left, top } = sky.getBoundingClientRect();
    const holder = make("div", { className: "tk-plane tk-flying", ariaHidden: "true" }, node);
    holder.style.cssText = `left:${x - left}px;top:${y - top}px;font-size:${Math.min(this.board.frame.scale, 50)}px`;
    this.passing(sky, holder, frames, effect, { fill: "none" });
  }

  beside(selector) {
    const node = this.board.element.closest(".tk")?.querySelector(selector);
    return node?.checkVisibility() ? node : null;
  }

  // The effects

  walk(effect) {
    const [from, to] = effect.path;
    const frames = { translate: [offset(from, to), "0 0"] };
    // Added, since a figure may walk twice.
    this.animate(this.board.pieces.figure(effect.sprite), frames, effect, { composite: "add" });
  }

  bump(effect) {
    const [from, to] = effect.path;
    const there = offset(to, from);
    const frames = {
      translate: ["0 0", there, there, there, there, "0 0"],
      rotate: ["0deg", "0deg", "-14deg", "14deg", "0deg", "0deg"],
      offset: [0, 0.35, 0.45, 0.6, 0.7, 1],
    };
    this.animate(this.board.pieces.figure(effect.sprite), frames, effect, { composite: "add" });
  }

  cover(effect) {
    this.passing(this.ground, this.tile(effect), { opacity: [1, 0] }, effect);
  }

  sprout(effect) {
    this.passing(this.ground, this.tile(effect), { clipPath: [stalk(18), stalk(100)] }, effect);
  }

  shake(effect) {
    const rotate = [0, -9, 9, -7, 6, 0].map((degrees) => `${degrees}deg`);
    this.passing(this.ground, this.tile(effect), { rotate }, effect);
  }

  glow(effect) {
    const frames = { opacity: [0, 1, 1, 1, 0], scale: [1.25, 1, 1.08, 1, 1] };
    this.passing(this.ground, sprite(effect.sprite, effect.path[0], TILE), frames, effect);
  }

  flow(effect) {
    const points = effect.path.map(([x, y]) => `${x},${-y}`).join(" ");
    const stream = svg("svg", { class: "tk-stream", viewBox: "0 0 1 1" }, svg("polyline", { points, pathLength: 1 }));
    const frames = { strokeDashoffset: [1.01, 0, 0], opacity: [1, 1, 0], offset: [0, 0.7, 1] };
    this.passing(this.ground, stream, frames, { ...effect, ms: effect.ms / 0.7 }, { easing: "linear" });
  }

  fly(effect) {
    const from = effect.path ? this.board.inWindow(effect.path[0]) : middleOf(this.board.element);
    const sheet = this.beside(`[data-key="sheet${effect.seat}"]`);
    const [x, y] = sheet ? middleOf(sheet) : [from[0], this.board.element.getBoundingClientRect().bottom - 30];
    const size = effect.path ? 0.8 : effect.sprite.startsWith("card-") ? 3.2 : 1.7;
    const frames = {
      translate: ["0 0", "0 0", "0 0", `${x - from[0]}px ${y - from[1]}px`],
      scale: [0.5, 1, 1, 0.5],
      opacity: [1, 1, 1, 0.7],
      offset: [0, 0.2, 0.4, 1],
    };
    this.flying(sprite(effect.sprite, [0, 0], size), from, frames, effect);
  }

  roll(effect) {
    const from = middleOf(this.board.element);
    const [x, y] = middleOf(this.beside(".tk-die") ?? this.board.element);
    const tumble = { ...effect, ms: effect.ms / 2 };
    const rolling = { translate: ["-3em -1em", "0 0"], rotate: ["-540deg", "0deg"], opacity: [1, 1] };
    this.flying(sprite("die", [0, 0], 1.9), from, rolling, tumble);
    const home = `${x - from[0]}px ${y - from[1]}px`;
    const landed = { translate: ["0 0", "0 0", home], scale: [1, 1.1, 0.3], opacity: [1, 1, 1], offset: [0, 0.6, 1] };
    const face = sprite(effect.sprite, [0, 0], 1.9, "tk-face");
    this.flying(face, from, landed, { start: effect.start + tumble.ms, ms: effect.ms });
  }

  count(effect) {
    const score = this.beside(`[data-key="sheet${effect.seat}"] .tk-score`);
    const gain = make("b", { className: "tk-gain" }, `+${effect.number}`);
    const frames = { opacity: [1, 1, 0], translate: ["0 1em", "0 0.6em", "0 0.3em"] };
    this.flying(gain, middleOf(score ?? this.board.element), frames, { ...effect, ms: 2 * effect.ms });
    if (!score) return;
    const text = score.textContent;
    const lacking = (points) => Object.assign(score, { textContent: text.replace(/\d+/, (total) => total - points) });
    lacking(effect.number);
    const ms = effect.ms / effect.number;
    for (let point = 0; point < effect.number; point++) {
      const after = () => lacking(effect.number - point - 1);
      this.animate(score, { scale: [1, 1.3] }, { start: effect.start + point * ms, ms }, { after });
    }
  }

  // A few stand in a row, and many fly apart.
  cheer(effect) {
    const { number } = effect;
    for (let index = 0; index < number; index++) {
      const [angle, far] = [(2 * Math.PI * index) / number, 3 + (index % 3)];
      const to = number > 3 ? [far * Math.cos(angle), far * Math.sin(angle)] : [2.1 * (index - (number - 1) / 2), 0];
      const out = offset(to, [0, 0]);
      const frames = {
        translate: ["0 0", out, out, out],
        scale: [0, 1, 1, 1.3],
        opacity: [1, 1, 1, 0],
        offset: [0, 0.3, 0.8, 1],
      };
      const timing = { start: effect.start + (300 * index) / number, ms: effect.ms };
      this.flying(sprite(effect.sprite, [0, 0], number > 3 ? 1.2 : 2), middleOf(this.board.element), frames, timing);
    }
  }
}
