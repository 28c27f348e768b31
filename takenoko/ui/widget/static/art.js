// Puts the styles on the page, with a class for each sprite. assets.py makes looks.js.

import { make } from "./dom.js";
import { SPRITES, STYLE } from "./looks.js";

// Plotly would turn any other kind of address into a small bitmap.
export const ART = Object.fromEntries(
  Object.entries(SPRITES).map(([name, svg]) => [name, `data:image/svg+xml,${encodeURIComponent(svg)}`]),
);

const classes = Object.entries(ART).map(([name, url]) => `.tk-art-${name}{--tk-art:url("${url}")}`);
document.head.append(make("style", { textContent: STYLE + classes.join("") }));
