// The named panels of a scene. What has not changed keeps its nodes, and so its focus and its scroll.

import { make, reconcile } from "./dom.js";

function panel([name]) {
  const node = make("div", { className: `tk-${name}` });
  if (name === "prompt") node.tabIndex = -1;
  node.addEventListener("scroll", () => {
    node.scrolled = node.scrollTop > 0; // asking while drawing would force a layout
  });
  return node;
}

function fill(node, html) {
  const parts = [...make("template", { innerHTML: html }).content.children];
  const first = node.firstChild;
  reconcile(
    node,
    parts,
    (part) => part.outerHTML,
    (part) => part,
  );
  if (node.scrolled && node.matches(".tk-news, .tk-history, .tk-page") && node.firstChild !== first) node.scrollTop = 0;
}

export function showPanels(parent, panels, words) {
  reconcile(parent, panels, ([name]) => name, panel);
  panels.forEach(([name, html], index) => {
    const node = parent.children[index];
    if (node.html !== html) fill(node, html);
    node.html = html;
    // A panel with a name of its own can be scrolled by keyboard.
    if (words[name] && node.ariaLabel !== words[name]) {
      Object.assign(node, { tabIndex: 0, role: "group", ariaLabel: words[name] });
    }
  });
}
