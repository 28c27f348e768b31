// Links, Back and Forward, all within one document, so that Python is started once.

import { nameOf, notebookOf, read, urlOf } from "./addresses.js";
import { isLive, visit } from "./session.js";
import { body, fetchPage, onClick, page, part, showPage } from "./shell.js";

let turn = 0; // counts the moves, so that a late answer to an earlier one is dropped
let reading; // the path of the page that is being read
const scrolls = new Map(); // how far each has been read

// The menu and the title follow the place.
function mark(address) {
  const name = nameOf(address) || "index";
  document.title = `${page.titles[name] ?? page.titles.index} · Takenoko`;
  for (const link of part("menu").querySelectorAll("a")) link.ariaCurrent = link.href === urlOf(name) ? "page" : null;
  for (const link of document.querySelectorAll("a[hreflang]")) link.href = urlOf(address, link.hreflang);
  part("notebook").href = notebookOf(address);
}

function leaveReading() {
  if (reading) scrolls.set(reading, scrollY);
  reading = undefined;
}

function enterReading(url, step) {
  reading = url.pathname;
  const heading = part("reading").querySelector("h1");
  Object.assign(heading, { tabIndex: -1 }).focus({ preventScroll: true });
  const target = part(url.hash.slice(1));
  if (target && (step || !scrolls.has(reading))) target.scrollIntoView();
  else scrollTo(0, step ? 0 : scrolls.get(reading));
}

// Python says where the user now is, after a `visit` or a click in the widget.
function arrived({ address, step, clicked, refusal, turn: then }) {
  if (then !== turn) return;
  leaveReading();
  const url = urlOf(address);
  if (clicked || url !== location.href) history[step ? "pushState" : "replaceState"](null, "", url);
  body.dataset.shows = "live";
  part("reading").replaceChildren();
  mark(address);
  if (refusal) part("refusal").textContent = refusal;
  if (refusal || step) part("bad-address").hidden = !refusal;
}

function showPlace({ lang, address }, step) {
  mark(address);
  visit({ lang, address, step, turn }, arrived);
}

// Without `step`, the browser's history has already moved.
async function go(url, step) {
  const to = read(url);
  const mine = ++turn;
  if ("address" in to && isLive() && to.lang === page.lang) return showPlace(to, step);
  const source = await fetchPage(url).catch(() => (step ? location.assign(url) : location.reload()));
  if (!source || mine !== turn) return;
  leaveReading();
  if (step && url.href !== location.href) history.pushState(null, "", url);
  showPage(source, url);
  if ("address" in to) showPlace(to, false);
  else enterReading(url, step);
}

export function navigate() {
  onClick("a[href]:not([target], [download])", (link, event) => {
    const url = new URL(link.href);
    const inAnotherTab = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (inAnotherTab || !read(url)?.lang || (url.hash && url.pathname === reading)) return;
    event.preventDefault();
    part("more").togglePopover(false);
    go(url, true);
  });
  addEventListener("popstate", () => {
    if (location.pathname === reading) turn++;
    else go(new URL(location), false);
  });
  const here = read(location);
  if ("address" in here) showPlace(here, false);
  else reading = location.pathname;
}
