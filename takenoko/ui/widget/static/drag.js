// Dragging a figure or a plot is the same as clicking it, and then where it is let go.

import { make } from "./dom.js";

const LIFT = 8; // pixels that a pointer moves before the piece follows it
const SLIDE = 20; // pixels that a tap may slide

const travel = (from, to) => Math.hypot(to.clientX - from.clientX, to.clientY - from.clientY);
export const strayed = (down, up) => travel(down, up) > SLIDE;

const tileAt = ({ clientX, clientY }) =>
  document.elementsFromPoint(clientX, clientY).find((node) => node.matches("path.tk-shape"))?.parentNode.dataset.key;

// `lift` gets the piece, and `hover` and `drop` the pointer's event with what is under it.
// A piece that is let go where it stood has only been tapped, so it is dropped on nothing.
export function watchDrags(root, { lift, hover, drop }, signal) {
  root.addEventListener(
    "pointerdown",
    (down) => {
      const piece = down.isPrimary && !down.button && down.target.closest("[data-drag]");
      if (!piece) return;
      const ghost = make("i", { className: `tk-piece-art tk-dragged tk-art-${piece.dataset.drag}` });
      const dragging = new AbortController();
      const on = (type, handler) => addEventListener(type, handler, { signal: dragging.signal, capture: true });
      const onOwn = (type, handler) => on(type, (event) => event.pointerId === down.pointerId && handler(event));
      const under = (event) => document.elementFromPoint(event.clientX, event.clientY);
      function end() {
        dragging.abort();
        ghost.remove();
        root.classList.remove("tk-dragging");
      }
      onOwn("pointermove", (event) => {
        if (!event.buttons) return end(); // it was let go over a menu or another window
        if (!ghost.isConnected) {
          if (travel(down, event) < LIFT) return;
          root.classList.add("tk-dragging");
          root.firstChild.append(ghost);
          lift(piece);
        }
        const { left, top } = root.firstChild.getBoundingClientRect();
        ghost.style.translate = `${event.clientX - left}px ${event.clientY - top}px`;
        hover(event, under(event));
      });
      onOwn("pointerup", (event) => {
        const stayed = !strayed(down, event) || (piece.dataset.figure && tileAt(down) === tileAt(event));
        if (ghost.isConnected) drop(event, stayed ? null : under(event));
        end();
      });
      onOwn("pointercancel", end);
      on("keydown", ({ key }) => key === "Escape" && end());
      // The browser would drag a selection in place of the piece.
      for (const type of ["selectstart", "dragstart"]) on(type, (event) => event.preventDefault());
    },
    { signal },
  );
}
