// The named panels of a scene. What has not changed keeps its nodes, and so its focus and its scroll.

import { make, reconcile } from "./dom.js";

const goesOn = (node) => node.scrollHeight - node.scrollTop > node.clientHeight + 6;

// A phone shows no scroll bar, so the news says when there is more.
const markCut = (node) => node.classList.toggle("tk-cut", goesOn(node));

// Long news may take more room. Call it last in drawing a scene, since it needs the layout.
export function fitNews(parent) {
  const news = parent.querySelector(".tk-news");
  if (!news) return;
  news.classList.remove("tk-long");
  news.classList.toggle("tk-long", goesOn(news));
  markCut(news);
}

function panel([name]) {
  const node = make("div", { className: `tk-${name}` });
  if (name === "prompt") node.tabIndex = -1;
  node.addEventListener("scroll", () => {
    node.scrolled = node.scrollTop > 0; // asking while drawing would force a layout
    if (name === "news") markCut(node);
  });
  if (name === "news") {
    new ResizeObserver(() => markCut(node)).observe(node);
    node.addEventListener("toggle", () => markCut(node), { capture: true });
    node.addEventListener("click", ({ target }) => {
      if (node.matches(".tk-cut") && !target.closest("button, summary, a")) node.scrollBy(0, node.clientHeight - 30);
    });
  }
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
