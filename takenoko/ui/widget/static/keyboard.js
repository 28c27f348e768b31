// Where the focus goes. A keyboard player is never dropped.

import { identity } from "./dom.js";

// Never the button that shows a hand: one Enter too many would show it to the whole table.
const NEXT = [
  ".tk-is-hand-over .tk-prompt",
  ".tk-glows",
  ".tk-tray button",
  '.tk-do[data-state="next"]',
  '.tk-do[data-state="open"]',
  ".tk-prompt",
  ".tk-page button",
  "button",
];

const shown = (root, selector) => [...root.querySelectorAll(selector)].filter((node) => node.checkVisibility());

// The focus stays put if it can, or moves to what comes next.
export function refocus(root, was, retargeted) {
  const aiming = retargeted && was.dataset.state === "active" && shown(root, ".tk-glows")[0];
  const twins = was.isConnected ? [was] : root.querySelectorAll("[data-key], [data-send]");
  const same = [...twins].find((node) => identity(node) === identity(was) && node.checkVisibility());
  (aiming || same || NEXT.flatMap((selector) => shown(root, selector))[0]).focus({ preventScroll: true });
}

export function rest(root) {
  root.querySelector(".tk-prompt, .tk-page")?.focus({ preventScroll: true });
}

// Shift+Enter goes on to the next cell, as it does elsewhere, but does not run this one again.
export function leaveCell(root) {
  const cell = root.closest(".jp-Cell");
  cell?.focus({ preventScroll: true });
  const down = { key: "ArrowDown", code: "ArrowDown", keyCode: 40, bubbles: true, cancelable: true };
  cell?.dispatchEvent(new KeyboardEvent("keydown", down));
}
