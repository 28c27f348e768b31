// The words that show beside what is pointed at.

import { make } from "./dom.js";

export function showTip(tip, target, more) {
  tip.hidden = !target;
  if (!target) return;
  tip.replaceChildren(target.dataset.tip, ...(more ? [" ", make("b", {}, more)] : []));
  const frame = tip.offsetParent.getBoundingClientRect();
  const box = target.getBoundingClientRect();
  const left = box.left + box.width / 2 - frame.left - tip.offsetWidth / 2;
  const below = box.bottom - frame.top + 6;
  const fits = below + tip.offsetHeight < frame.height;
  tip.style.left = `${Math.max(4, Math.min(left, frame.width - tip.offsetWidth - 4))}px`;
  tip.style.top = `${fits ? below : box.top - frame.top - tip.offsetHeight - 6}px`;
}
