// The buttons are ipywidgets' own. Marking them here saves a message for each button and move.

import { identity } from "./dom.js";
import { KEYS } from "./keyboard.js";

const DOUBLE_MS = 300;
const SAME_SPOT = 12; // pixels
const REPEATS = ".tk-do-back, .tk-do-forward, .tk-stepper, .tk-offer, .tk-zoom, summary, input, select";

export function markControls(root, states) {
  for (const control of root.querySelectorAll(".tk-do")) {
    if (!control.dataset.button) {
      control.dataset.button = control.className.match(/tk-do-(\S+)/)[1];
      const key = KEYS.indexOf(control.dataset.button);
      if (key >= 0) control.ariaKeyShortcuts = key;
    }
    const state = states[control.dataset.button] ?? "hidden";
    if (control.dataset.state !== state) control.dataset.state = state;
  }
}

// The second half of a double-click is no second move, even if a new button has come under it.
export class ClickGuard {
  allows({ detail, target, clientX, clientY, timeStamp }) {
    const { last } = this;
    if (!detail || !last || target.closest(REPEATS)) return true;
    return timeStamp - last.time > DOUBLE_MS || Math.hypot(clientX - last.x, clientY - last.y) > SAME_SPOT;
  }

  note({ detail, target, clientX: x, clientY: y, timeStamp: time }) {
    const button = target.closest("button");
    this.last = detail ? { x, y, time, name: button && identity(button) } : null;
  }

  // A slow answer may put another button in the place of the one clicked. That starts the wait anew.
  drawn() {
    const { last } = this;
    const button = last?.name && document.elementFromPoint(last.x, last.y)?.closest(".tk button");
    if (button && identity(button) !== last.name)
      Object.assign(last, { name: identity(button), time: performance.now() });
  }
}
