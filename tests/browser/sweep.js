// What is wrong with the screen on the stage, in each size of frame. See test_sweep.py.

export function sweep({ sizes }) {
  const stage = document.querySelector(".stage");
  const CONTROLS = "button, select, input:not([type=radio]), textarea, summary, a, .widget-radio-box label";
  const OPEN_OVER = ".tk-is-menu .tk-menu, .tk-folded, .tk-history, .tk-timeline";
  const MAY_SCROLL = ".tk-page, .tk-news, .tk-history, .tk-hand, .tk-menu, .tk-palette, .tk-settings, .tk-gallery";
  const MAY_SHORTEN = ".tk-name, .tk-where > small, .tk-sheet small, .tk-chip, textarea, select, style, .tk-view";

  const shows = (node) => node.checkVisibility({ visibilityProperty: true });
  const boxOf = (node) => node.getBoundingClientRect();
  const within = (box, frame, slack = 1.5) =>
    box.left > frame.left - slack &&
    box.right < frame.right + slack &&
    box.top > frame.top - 2 * slack &&
    box.bottom < frame.bottom + 2 * slack;
  const nameOf = (node) => node.dataset.button ?? node.dataset.key ?? (node.className || node.localName);

  function* control(node, frame) {
    let box = boxOf(node);
    const scroller = node.closest(`${MAY_SCROLL}, .tk-is-charted > *, .tk-is-setup > *`);
    if (scroller && (!within(box, boxOf(scroller)) || scroller.scrollHeight > scroller.clientHeight)) {
      node.scrollIntoView({ block: "center", inline: "center" });
      box = boxOf(node);
    }
    if (!scroller && !within(box, frame)) yield "outside";
    for (const across of [0.5, 0.12, 0.88]) {
      const hit = document.elementFromPoint(box.x + across * box.width, box.y + box.height / 2);
      const over = hit?.closest(OPEN_OVER);
      if (hit === scroller && across > 0.5) continue; // the mark that says that there is more
      if (!node.contains(hit) && !(over && !over.contains(node))) return yield `under ${hit && nameOf(hit)}`;
    }
    const least = node.matches(".tk-do") ? 32 : 24; // the latter is WCAG's, which lets a link in a sentence off
    if (Math.min(box.width, box.height) < least - 0.5 && !node.matches(".tk-timeline, p > *")) yield "small";
    const isField = node.matches("select, textarea, input[type=text]");
    if (isField && Number.parseFloat(getComputedStyle(node).fontSize) < 16) yield "zooms an iPhone";
  }

  // Words lie inside their button and all that would clip them, and a button breaks none in two.
  function* words(text) {
    const [parent, range] = [text.parentElement, new Range()];
    range.selectNode(text);
    const box = boxOf(range);
    if (!box.width) return;
    for (let node = parent; node !== stage; node = node.parentElement) {
      const { clipPath, overflowX } = getComputedStyle(node);
      if (clipPath !== "none") return; // it is for a screen reader
      if (node.matches(`${MAY_SCROLL}, .tk-is-charted > *, .tk-is-setup > *`)) break;
      if ((overflowX !== "visible" || node.matches("button, .tk")) && !within(box, boxOf(node))) {
        if (!parent.closest("b") || getComputedStyle(parent.closest("b")).clipPath === "none") yield "cut";
        return;
      }
    }
    for (const word of parent.matches(".tk-do") ? text.data.matchAll(/\p{L}+/gu) : []) {
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      if (range.getClientRects().length > 1) yield "broken";
    }
  }

  function* screen(root, frame) {
    const [board, news] = [".tk-board", ".tk-news"].map((selector) => root.querySelector(selector));
    if (shows(board) && !root.matches(".tk-is-charted")) {
      const { width, height } = boxOf(board);
      if (frame.height > frame.width && width < frame.width - 20) yield "the garden is narrow";
      if (!root.matches(".tk-is-setup") && Math.min(width, height) < 130) yield "the garden is tiny";
    }
    const refusal = root.matches(".tk-is-refused") && news?.querySelector(".tk-notice :is(p, .tk-line)");
    if (refusal && frame.height >= 600 && !within(boxOf(refusal), boxOf(news))) yield "the refusal is cut";
    for (const count of root.querySelectorAll(".tk-table .tk-sheet small")) {
      const whole = count.checkVisibility() && count.clientWidth >= Math.min(count.scrollWidth, 20);
      if (shows(count.parentElement) && !whole) yield "a sheet hides its cards";
    }
    for (const node of root.querySelectorAll(MAY_SCROLL)) {
      if (node.matches(".tk-page, .tk-news") && node.scrollWidth > node.clientWidth + 1) yield `${nameOf(node)} is too wide`;
      if (shows(node) && node.textContent.trim() && node.clientHeight < 30) yield `${nameOf(node)} has no room`;
    }
  }

  const root = [...stage.querySelectorAll(".tk")].findLast(shows);
  // Points on a board or a curve lie where the game puts them, and a long list's rows are all alike.
  const UNCHECKED = ".tk-view, .tk-curve, .tk-rules > :nth-child(n + 3)";
  const controls = [...stage.querySelectorAll(CONTROLS)].filter((node) => !node.closest(UNCHECKED));
  const texts = [...root.querySelectorAll("*")]
    .filter((node) => !node.closest(MAY_SHORTEN) && !node.matches(":is(.tk-page, .tk-news, .tk-history) :not(button, button *)"))
    .flatMap((node) => [...node.childNodes].filter((child) => child.data?.trim()));
  const faults = {};
  const usual = stage.style.cssText;
  for (const [width, height] of sizes) {
    stage.style.setProperty("width", `${width}px`);
    stage.style.setProperty("--tk-height", `${height}px`);
    const frame = new DOMRect(0, 0, width, height);
    const found = [
      ...screen(root, frame),
      ...texts.flatMap((text) => (shows(text.parentElement) ? [...words(text)].map((why) => `“${text.data.trim().slice(0, 30)}” is ${why}`) : [])),
      ...controls.filter(shows).flatMap((node) => [...control(node, frame)].map((why) => `${nameOf(node)}: ${why}`)),
    ];
    for (const fault of new Set(found)) faults[fault] = [...(faults[fault] ?? []), `${width}x${height}`];
    for (const node of root.querySelectorAll(`${MAY_SCROLL}, .tk-grid`)) node.scrollTo(0, 0);
  }
  stage.style.cssText = usual;

  const [bubble] = [...root.querySelectorAll(".tk-pin p")].filter(shows).map(boxOf);
  for (const mark of bubble ? root.querySelectorAll(".tk-pieces > *") : []) {
    const { left, right, top, bottom } = boxOf(mark);
    const apart = left > bubble.right - 1 || right < bubble.left + 1 || top > bubble.bottom - 1 || bottom < bubble.top + 1;
    if (!apart) faults[`the bubble covers ${nameOf(mark)}`] = [];
  }
  return faults;
}
