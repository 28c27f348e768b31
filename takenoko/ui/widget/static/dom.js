// Making and updating elements.

export function make(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

export function svg(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

// Makes `parent` show `items`, and keeps the nodes of those that it showed already.
export function reconcile(parent, items, keyOf, build) {
  const old = new Map([...parent.children].map((node) => [node.madeFrom, node]));
  const nodes = items.map((item) => {
    const madeFrom = keyOf(item);
    const kept = old.get(madeFrom);
    old.delete(madeFrom);
    return kept ?? Object.assign(build(item), { madeFrom });
  });
  for (const node of [...parent.childNodes]) if (!nodes.includes(node)) node.remove();
  nodes.forEach((node, index) => {
    if (parent.children[index] !== node) parent.insertBefore(node, parent.children[index] ?? null);
  });
}

// What a button or a spot is, whichever scene it was drawn for.
export const identity = (node) => node.dataset.key ?? node.dataset.send ?? node.dataset.button;

// Shift+Enter centres the next cell, which can hide the top of what this one shows.
export function keepInView(el) {
  const next = el.closest(".jp-Cell")?.nextElementSibling;
  if (!next?.matches(".jp-mod-active")) return;
  next.scrollIntoView({ block: "end" });
  el.scrollIntoView({ block: "nearest" });
}
