// What stands above the garden: figures and signs. They are HTML, which is cheap to move.

import { make, reconcile } from "./dom.js";

// An element over the garden in which 1em is a hex's radius, and the pond is at the origin.
export const plane = (className) => make("div", { className: `tk-plane ${className}`, ariaHidden: "true" });

export function sprite(name, [x, y], size, className = "") {
  const node = make("i", { className: `tk-piece-art tk-art-${name} ${className}` });
  node.style.cssText = `left:${x - size / 2}em;top:${-y - size / 2}em;width:${size}em;height:${size}em`;
  return node;
}

export class Pieces {
  element = plane("tk-pieces");

  // The images are Plotly's, placed by their upper left corners. A figure has a name.
  show(images) {
    reconcile(this.element, images, JSON.stringify, ({ source, x, y, sizex, sizey, opacity, name }) => {
      const node = sprite(source, [x + sizex / 2, y - sizex / 2], sizex, name ? "" : "tk-sign");
      Object.assign(node.style, { height: `${sizey}em`, opacity: opacity ?? "" });
      if (name) {
        const send = JSON.stringify({ do: "Grip", figure: name });
        Object.assign(node.dataset, { figure: name, drag: name, send });
      }
      return node;
    });
    this.offer(this.grips ?? []);
  }

  offer(grips) {
    this.grips = grips;
    for (const node of this.element.querySelectorAll("[data-figure]")) {
      node.classList.toggle("tk-grip", grips.includes(node.dataset.figure));
    }
  }

  figure(name) {
    return this.element.querySelector(`[data-figure="${name}"]`);
  }
}
