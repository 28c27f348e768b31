// The buttons are ipywidgets' own. Marking them here saves a message for each button and move.

import { identity } from "./dom.js";

const FRESH_MS = 400;

export function markControls(root, states) {
  for (const control of root.querySelectorAll(".tk-do")) {
    control.dataset.button ??= control.className.match(/tk-do-(\S+)/)[1];
    const state = states[control.dataset.button] ?? "hidden";
    if (control.dataset.state !== state) control.dataset.state = state;
  }
}

// Keeps one click too many from landing on a button that has taken another's place.
export class ClickGuard {
  allows(event) {
    const button = event.target.closest("button");
    // The second half of a double-click must not become a second move.
    const doubled = event.detail > 1 && !event.target.closest(".tk-steps, .tk-form, .tk-zoom, summary");
    if (event.detail && (doubled || button?.ariaDisabled)) return false;
    this.last = button && event.detail ? { x: event.clientX, y: event.clientY, name: identity(button) } : null;
    return true;
  }

  drawn() {
    const button = this.last && document.elementFromPoint(this.last.x, this.last.y)?.closest(".tk button");
    if (!button || identity(button) === this.last.name) return;
    this.last.name = identity(button);
    button.ariaDisabled = "true";
    setTimeout(() => button.removeAttribute("aria-disabled"), FRESH_MS);
  }
}
