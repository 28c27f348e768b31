// The one document of a visit. Every page has the same parts, so another page's can be put in their place.

export const { body } = document;
export const part = (name) => document.getElementById(name);

// What web/layout.py says of the page whose parts are here.
export const page = {};

function takeIn(source, url) {
  Object.assign(page, JSON.parse(source.getElementById("page").textContent));
  page.root = new URL(page.root, url).href;
  // A relative link would follow the address, which moves between folders.
  for (const link of source.querySelectorAll("a[href], link[href]"))
    link.href = new URL(link.getAttribute("href"), url);
}
takeIn(document, location.href);

export async function fetchPage(url) {
  const response = await fetch(url);
  const source = new DOMParser().parseFromString(await response.text(), "text/html");
  if (!source.getElementById("page")) throw new Error(`${url} is not a page of the site`);
  return source;
}

export function showPage(source, url) {
  takeIn(source, url);
  for (const fresh of source.querySelectorAll("[data-swap]")) part(fresh.id).replaceWith(fresh);
  document.title = source.title;
  document.documentElement.lang = page.lang;
  body.dataset.shows = source.body.dataset.shows;
}

// What the browser keeps for the page itself, if it keeps anything.
export function remembered(name) {
  try {
    return localStorage.getItem(`takenoko ${name}`);
  } catch {
    return null;
  }
}

export function remember(name, value) {
  try {
    localStorage.setItem(`takenoko ${name}`, value);
  } catch {
    // Then the question comes again at the next visit.
  }
}

export function onClick(selector, act) {
  addEventListener("click", (event) => {
    const target = event.target.closest?.(selector);
    if (target) act(target, event);
  });
}
