// Puts the styles on the page, with a class for each sprite.

// Plotly would turn any other kind of address into a small bitmap.
const ART = Object.fromEntries(Object.entries(SPRITES).map(([name, svg]) => [name, `data:image/svg+xml;base64,${btoa(svg)}`]));

document.head.appendChild(document.createElement("style")).textContent =
  STYLE + Object.entries(ART).map(([name, url]) => `.tk-art-${name}{--tk-art:url(${url})}`).join("");
