// A cell's result: the stored form, with Plotly's board in place of the still picture.

import { Board } from "./board.js";
import { make } from "./dom.js";

export function mount(model, el) {
  const stop = new AbortController();
  el.innerHTML = model.get("html");
  const still = el.querySelector("img");
  const [width, height] = ["width", "height"].map((side) => still.getAttribute(side));
  const frame = make("div", { className: "tk-live", role: "img", ariaLabel: still.alt });
  Object.assign(frame.style, { width: `${width}px`, aspectRatio: `${width} / ${height}` });
  const board = new Board(null, stop.signal);
  frame.append(board.element);
  still.replaceWith(frame);
  board.show(model.get("figure"));
  el.dataset.scene = 1;
  return () => stop.abort();
}
