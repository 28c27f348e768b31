// Draws each scene that Python sends, and sends clicks back. The scripts beside it come first in one module.

const PANELS = ["sheets", "prompt", "hand", "board", "supply", "log"];
const NEXT = [".tk-glows", ".tk-tray button", '.tk-do[data-state="next"]', '.tk-do[data-state="open"]', ".tk-prompt", ".tk-log button", "button"];

function parse(html) {
  const { content } = Object.assign(document.createElement("template"), { innerHTML: html });
  return [...content.children].map((node) => Object.assign(node, { madeFrom: node.outerHTML }));
}

export function mount(model, el) {
  const add = (name, tag = "div") => Object.assign(el.appendChild(document.createElement(tag)), { className: `tk-${name}` });
  const send = (message) => model.send({ ...message, moment: model.get("moment") });
  const parts = Object.fromEntries(PANELS.map((name) => [name, add(name)]));
  const timeline = Object.assign(add("timeline", "input"), { type: "range", min: 0 });
  const tip = add("tip"), speech = add("speech"), banner = add("banner");
  const board = new Board(parts.board, (at) => send({ do: "board", at }));
  const drawn = {}, stop = new AbortController(), { signal } = stop;
  let root, keeper, size, shelved = new Map(), byKeyboard = false, scrolled = false, clicked = false, beginning = false;

  el.classList.add("tk-screen");
  speech.setAttribute("role", "status");
  parts.prompt.tabIndex = -1;
  parts.log.tabIndex = parts.hand.tabIndex = 0;
  parts.log.addEventListener("scroll", () => (scrolled = parts.log.scrollTop > 0));
  timeline.addEventListener("input", () => send({ do: "jump", number: timeline.valueAsNumber }));

  // The controls are ipywidgets' own. Marking them here saves a message per button and move.
  function markControls() {
    const states = model.get("controls");
    for (const control of root.querySelectorAll(".tk-do")) {
      const state = states[control.className.match(/tk-do-(\S+)/)[1]] ?? "hidden";
      if (control.dataset.state !== state) control.dataset.state = state;
    }
  }

  const painters = {
    figure: (figure) => board.draw(figure, ...size),
    spots: (spots) => board.offer(JSON.parse(spots)),
    rings: (rings) => board.ring(rings),
    trail: (trail) => board.walk(trail),
    marks: (marks) => board.mark(marks),
    controls: markControls,
    serial: (serial) => (el.dataset.scene = serial),
    flags: (flags) => {
      // A class each, since any change to one shared attribute would restyle the whole table.
      const wanted = flags.map((flag) => `tk-is-${flag}`);
      root.classList.remove(...[...root.classList].filter((name) => name.startsWith("tk-is-") && !wanted.includes(name)));
      root.classList.add(...wanted);
    },
    speech: (text) => (speech.textContent = text),
    timeline([value, max]) {
      timeline.max = max;
      if (!timeline.matches(":active")) timeline.value = value;
    },
    names(names) {
      root.lang = names.lang;
      for (const name of ["log", "hand"]) parts[name].setAttribute("role", "group");
      for (const [node, name] of [[board.layer, "board"], [board.zoom, "zoom"], [timeline, "timeline"], [parts.log, "log"], [parts.hand, "hand"]]) {
        node.setAttribute("aria-label", names[name]);
      }
    },
  };
  const fill = (name, nodes) => reconcile(parts[name], nodes, (node) => node.madeFrom, (node) => node);
  for (const name of ["sheets", "prompt", "hand", "supply"]) painters[name] = (html) => fill(name, parse(html));
  const shelves = () => model.get("log").map((shelf) => model.get(shelf));
  painters.log = () => {
    shelved = new Map(shelves().map((html) => [html, shelved.get(html) ?? parse(html)]));
    fill("log", [...shelved.values()].flat());
    if (scrolled) parts.log.scrollTop = 0; // asking for it would force a layout
  };
  const get = (name) => (name === "log" ? shelves().join("") : model.get(name));

  function paint() {
    if (!root || !model.get("figure")) return;
    const focused = root.contains(document.activeElement) && document.activeElement;
    const changed = Object.keys(painters).filter((name) => drawn[name] !== get(name));
    for (const name of changed) if (name !== "figure" || size) painters[name]((drawn[name] = get(name)));
    if (changed.includes("spots") || changed.includes("prompt")) point(null);
    if (byKeyboard && focused) refocus(focused, changed.includes("spots"));
    // Once play begins, all of the table should be in view, if it fits.
    if (beginning && root.offsetHeight < innerHeight) root.scrollIntoView({ block: "nearest" });
    beginning = false;
  }

  // A keyboard player is never dropped: focus stays put if it can, or moves to what comes next.
  function refocus(was, retargeted) {
    const shown = (selector) => [...root.querySelectorAll(selector)].find((node) => node.checkVisibility());
    const aiming = retargeted && was.dataset.state === "active" && shown(".tk-glows");
    const same = was.isConnected ? was.checkVisibility() && was : was.dataset.key && shown(`[data-key="${was.dataset.key}"]`);
    (aiming || same || NEXT.map(shown).find(Boolean)).focus({ preventScroll: true });
  }

  // Hover and focus preview a move, and ring the tiles that a card or a sentence is about.
  function point(target) {
    const about = target?.closest?.("[data-rings]"), hint = target?.closest?.("[data-tip]");
    if (about || board.lent) board.ring(about ? JSON.parse(about.dataset.rings) : model.get("rings"));
    board.lent = Boolean(about);
    board.haunt(hint?.spot);
    tip.hidden = !hint;
    if (!hint) return;
    tip.textContent = hint.dataset.tip;
    const frame = tip.offsetParent.getBoundingClientRect(), box = hint.getBoundingClientRect();
    const left = box.left + box.width / 2 - frame.left - tip.offsetWidth / 2;
    const below = box.bottom - frame.top + 6, fits = below + tip.offsetHeight < frame.height;
    tip.style.left = `${Math.max(4, Math.min(left, frame.width - tip.offsetWidth - 4))}px`;
    tip.style.top = `${fits ? below : box.top - frame.top - tip.offsetHeight - 6}px`;
  }

  function attach() {
    root = el.closest(".tk");
    banner.hidden = true;
    if (!root.matches(".tk-snapshot")) keeper = new Keeper(model, banner, signal);
    if (root.closest(".tk-annex")) parts.prompt.focus({ preventScroll: true });
    root.setAttribute("data-lm-suppress-shortcuts", "true");
    const on = (type, handler, capture) => root.addEventListener(type, handler, { signal, capture });
    on("click", (event) => {
      // The second half of a double-click must not become a second move.
      if (event.detail > 1 && !event.target.closest(".tk-steps, .tk-form, .tk-zoom, summary")) return event.stopPropagation();
      if (event.target.closest("button")) {
        beginning = !clicked || Boolean(event.target.closest(".tk-form, .tk-saved"));
        clicked = true;
      }
      // What was clicked may soon be gone, and JupyterLab restyles the page if the focus goes with it.
      // Moving it takes a while, so that is done while the kernel works.
      if (event.detail && event.target.closest(".tk-do, .tk-layer, [data-send]")) setTimeout(() => parts.prompt.focus({ preventScroll: true }));
      if (event.target.closest(".tk-do-upload")) keeper.upload(); // only a click may open a file dialog
      const piece = event.target.closest("[data-send]");
      if (piece?.closest(".tk") === root) send(JSON.parse(piece.dataset.send));
    }, true);
    on("pointerover", (event) => event.pointerType === "touch" || point(event.target));
    on("pointerleave", () => point(null));
    on("focusin", (event) => byKeyboard && point(event.target));
    on("pointerdown", () => (byKeyboard = false), true);
    on("keydown", (event) => {
      byKeyboard = true;
      if (event.key === "Escape") send({ do: "cancel" });
      event.stopPropagation(); // JupyterLab would move between cells
    });
    // ipywidgets may render the controls after this screen.
    const late = new MutationObserver((changes) => changes.some(({ target }) => !el.contains(target)) && markControls());
    late.observe(root, { childList: true, subtree: true });
    signal.addEventListener("abort", () => late.disconnect());
  }

  // The first resize tells that the screen has been put on the page.
  const resizes = new ResizeObserver(([{ contentRect: { width, height } }]) => {
    if (!root && el.closest(".tk")) attach();
    size = width && height ? [width, height] : null;
    drawn.figure = null;
    paint();
  });
  resizes.observe(parts.board);
  model.on("change", paint);
  tip.hidden = true;

  return () => {
    stop.abort();
    resizes.disconnect();
    model.off("change", paint);
    Plotly.purge(board.plot);
  };
}
