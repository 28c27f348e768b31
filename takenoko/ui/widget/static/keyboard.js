// Keys for a turn, and where the focus goes. A keyboard player is never dropped.

import { identity } from "./dom.js";

// The buttons of the digits.
export const KEYS = ["reveal", "draw", "channel", "panda", "gardener", "card", "lay", "chip", "tip", "end"];

// What a turn needs next, most pressing first.
const NEXT = [
  // Never the button that shows a hand: one Enter too many would show it to the whole table.
  ":is(.tk-is-hand-over, .tk-is-watching) .tk-prompt",
  ".tk-glows",
  ".tk-tray button:not(.tk-closed)",
  ".tk-met:has(em)",
  '.tk-do[data-state="next"]',
  ':is(.tk-actions, .tk-answers) .tk-do[data-state="open"]',
  ".tk-prompt",
  ".tk-page button",
  "button",
];

// What is used again and again, whatever becomes of the position.
const ASIDE = `.tk-steps > :not(.tk-do-course-next), .tk-do-back, .tk-do-forward, .tk-timeline, .tk-menu *, .tk-history *,
  .tk-tabs *, .tk-settings *, .tk-is-sandbox-cards *, .tk-is-sandbox-build .tk-spot`;

const shown = (root, selector) => [...root.querySelectorAll(selector)].filter((node) => node.checkVisibility());

export function focusNext(root) {
  for (const selector of NEXT) {
    const [node] = shown(root, selector);
    if (node) return node.focus({ preventScroll: true });
  }
}

// Call it before a scene is drawn, and its result after. In a turn the focus goes on to the next step.
export function keepFocus(root, was) {
  const aside = was.matches(ASIDE);
  const picks = was.matches(".tk-tray button, .tk-palette button");
  return ({ moved, retargeted }) => {
    const aims = (picks || was.dataset.state === "active") && (retargeted || picks || was.matches(".tk-do-card"));
    if (!aside && (moved || (aims && shown(root, ".tk-glows, .tk-tray button").length))) return focusNext(root);
    const twins = was.isConnected ? [was] : root.querySelectorAll("[data-key], [data-send]");
    const same = [...twins].find((node) => identity(node) === identity(was) && node.checkVisibility());
    if (same) same.focus({ preventScroll: true });
    else focusNext(root);
  };
}

export function rest(root) {
  const [question] = shown(root, ".tk-aside .tk-search input");
  (question ?? root.querySelector(".tk-prompt, .tk-page"))?.focus({ preventScroll: true });
}

// What a key stands for: a digit for a piece, an answer or an action, and a letter for a tile.
export function keyed(root, { key, target, ctrlKey, metaKey, altKey }) {
  if (ctrlKey || metaKey || altKey || target.matches("input[type=text], select, textarea")) return null;
  if (key === "Enter")
    return target.matches(".tk-prompt") && shown(root, '.tk-do[data-state="next"]:not(.tk-do-reveal)')[0];
  if (/^\d$/.test(key)) {
    const choices = shown(root, ".tk-tray button, .tk-answers .tk-do");
    return choices[key - 1] ?? shown(root, `.tk-do-${KEYS[key]}`)[0];
  }
  return shown(root, ".tk-glows").find(({ spot }) => spot.key === key.toUpperCase());
}

// Shift+Enter goes on to the next cell, as it does elsewhere, but does not run this one again.
export function leaveCell(root) {
  const cell = root.closest(".jp-Cell");
  cell?.focus({ preventScroll: true });
  const down = { key: "ArrowDown", code: "ArrowDown", keyCode: 40, bubbles: true, cancelable: true };
  cell?.dispatchEvent(new KeyboardEvent("keydown", down));
}
