// Dragging a figure or a plot is the same as clicking it, and then where it is let go.

import { make } from "./dom.js";

const SLACK = 8; // pixels that a click may slide

// `lift` gets the piece, and `hover` and `drop` the pointer's event with what is under it.
export function watchDrags(root, { lift, hover, drop }, signal) {
  root.addEventListener(
    "pointerdown",
    (down) => {
      const piece = down.isPrimary && !down.button && down.target.closest("[data-drag]");
      if (!piece) return;
      const ghost = make("i", { className: `tk-piece-art tk-dragged tk-art-${piece.dataset.drag}` });
      const dragging = new AbortController();
      const on = (type, handler) => addEventListener(type, handler, { signal: dragging.signal, capture: true });
      const under = (event) => document.elementFromPoint(event.clientX, event.clientY);
      function end() {
        dragging.abort();
        ghost.remove();
        root.classList.remove("tk-dragging");
      }
      on("pointermove", (event) => {
        if (!ghost.isConnected) {
          if (Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) < SLACK) return;
          root.classList.add("tk-dragging");
          root.firstChild.append(ghost);
          lift(piece);
        }
        const { left, top } = root.firstChild.getBoundingClientRect();
        ghost.style.translate = `${event.clientX - left}px ${event.clientY - top}px`;
        hover(event, under(event));
      });
      on("pointerup", (event) => {
        if (ghost.isConnected) drop(event, under(event));
        end();
      });
      on("pointercancel", end);
    },
    { signal },
  );
}
