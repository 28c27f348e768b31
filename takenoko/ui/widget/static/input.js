// The player's clicks, taps, drags and keys, as messages. ipywidgets sends its own buttons' clicks.

import { copyLink } from "./clipboard.js";
import { ClickGuard } from "./controls.js";
import { strayed, watchDrags } from "./drag.js";
import { keyed, leaveCell, rest } from "./keyboard.js";

const SENDS = ".tk-do, .tk-layer, [data-send]";
const OF_A_TURN = ".tk-board, .tk-hand, .tk-actions, .tk-free, .tk-finish, .tk-do-roll";
// The game night hides most targets, and any move can be taken back, so there one tap is always enough.
// So it is in a dispute, where the ruling is what is asked for.
const PREVIEWS = ".tk-quiet[data-tip], :is(.tk-glows[data-tip], [data-commits]):not(.tk-is-night *, .tk-is-dispute *)";

export class Input {
  guard = new ClickGuard();

  constructor(view, root, signal) {
    Object.assign(this, { view, root });
    const on = (type, handler, capture) => root.addEventListener(type, handler, { signal, capture });
    on("click", (event) => this.clicked(event), true);
    on("keydown", (event) => this.pressed(event), true);
    on("keydown", (event) => event.stopPropagation()); // JupyterLab would move between cells
    on("pointerdown", (event) => this.began(event.pointerType, event), true);
    on("pointerover", (event) => event.pointerType === "touch" || view.point(event.target));
    on("pointerleave", (event) => event.pointerType === "touch" || view.point(null));
    on("focusin", (event) => this.by === "keyboard" && view.point(event.target));
    const lift = (piece) => view.send({ ...JSON.parse(piece.dataset.send), dragged: true });
    watchDrags(root, { lift, hover: (_, node) => view.point(node), drop: (...what) => this.dropped(...what) }, signal);
  }

  // Motion never makes a player wait.
  began(by, down) {
    Object.assign(this, { by, down });
    this.root.classList.toggle("tk-by-keyboard", by === "keyboard");
    this.view.board.motion.finish();
  }

  clicked(event) {
    const { view, root } = this;
    const { target } = event;
    if (this.isStray(event) || !this.guard.allows(event) || this.previews(event)) return event.stopPropagation();
    this.guard.note(event);
    if (root.matches(".tk-is-watching") && target.closest(OF_A_TURN) && !target.closest(".tk-zoom")) {
      event.stopPropagation();
      return view.send({ do: "Hurry" });
    }
    // What was clicked may soon be gone, and JupyterLab restyles the page if the focus goes with it.
    // Moving it takes a while, so that is done while the kernel works.
    if (event.detail && target.closest(SENDS)) setTimeout(() => rest(root));
    if (target.matches("[data-copy]")) copyLink(target, root);
    const control = target.closest(".tk-do, [data-send]");
    if (control) view.awaits(control);
    if (control?.dataset.send) view.send(JSON.parse(control.dataset.send));
    else if (target.closest(".tk-layer")) this.choose(event, target);
  }

  // A second finger during a drag, or a mouse that is drawn across the board with nothing in hand.
  isStray(event) {
    const crossed = event.detail && this.down && event.target.closest(".tk-layer") && strayed(this.down, event);
    return crossed || this.root.matches(".tk-dragging");
  }

  // On a touch screen the first tap shows what hovering would, and the second makes the move.
  previews({ target, detail }) {
    if (this.by !== "touch" || !detail) return false;
    const offer = target.closest(PREVIEWS);
    const first = Boolean(offer) && offer !== this.view.pointed;
    this.view.point(target, first);
    return first;
  }

  choose(event, target, more) {
    this.view.send({ ...this.view.board.layer.choose(event, target), ...more });
    this.view.awaits(target);
  }

  dropped(event, target) {
    const { clientX, clientY, timeStamp } = event;
    this.guard.note({ detail: 1, target: this.root, clientX, clientY, timeStamp }); // a click may follow
    if (target?.closest(".tk-layer") && this.root.contains(target)) this.choose(event, target, { dropped: true });
    else this.view.point(null);
  }

  pressed(event) {
    this.began("keyboard");
    const { key, repeat, shiftKey, target } = event;
    const control = keyed(this.root, event) || ((key === "Enter" || key === " ") && target.closest(".tk-spot"));
    if (key === "Escape") this.view.send({ do: "Escape" });
    if (!control && !(key === "Enter" && (shiftKey || repeat))) return;
    event.preventDefault();
    event.stopPropagation();
    if (key === "Enter" && shiftKey) leaveCell(this.root);
    else if (!repeat) {
      control.focus({ preventScroll: true });
      control.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    }
  }
}
