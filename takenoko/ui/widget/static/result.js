// A cell's result: the stored form, with Plotly's board in place of the still picture.

import { Board } from "./board.js";
import { keepInView, make } from "./dom.js";

export function mount(model, el) {
  const stop = new AbortController();
  el.innerHTML = model.get("html");
  const still = el.querySelector("img");
  const [width, height] = ["width", "height"].map((side) => still.getAttribute(side));
  const frame = make("div", { className: "tk-live", role: "img", ariaLabel: still.alt });
  Object.assign(frame.style, { width: `${width}px`, aspectRatio: `${width} / ${height}` });
  const board = new Board(stop.signal);
  frame.append(board.element);
  still.replaceWith(frame);
  board.show(model.get("figure"));
  requestAnimationFrame(() => keepInView(el));

  // It plays when it is first seen, and again at a click.
  const play = () => board.motion.play(JSON.parse(model.get("motion")));
  const seen = new IntersectionObserver(
    ([{ isIntersecting }]) => {
      if (!isIntersecting) return;
      seen.disconnect();
      play();
    },
    { threshold: 0.6 },
  );
  seen.observe(frame);
  frame.addEventListener("click", () => (board.motion.running.size ? board.motion.finish() : play()));
  return () => {
    stop.abort();
    seen.disconnect();
  };
}
