// Draws each scene that view.py sends, and sends clicks back. No rule is decided in the browser.

import { backCloses } from "./back.js";
import { Banner } from "./banner.js";
import { Board } from "./board.js";
import { Connection } from "./connection.js";
import { markControls } from "./controls.js";
import { keepInView, make } from "./dom.js";
import { Files } from "./files.js";
import { fullScreenButton } from "./fullscreen.js";
import { Input } from "./input.js";
import { focusNext, keepFocus, rest } from "./keyboard.js";
import { fitNews, showPanels } from "./panels.js";
import { showTip } from "./tooltip.js";
import { uploads } from "./uploads.js";

const CHOOSING = ".tk-is-setup, .tk-is-page"; // screens that lead to a garden
const PAGE_NOTICE = ".tk-is-page .tk-news > .tk-notice"; // at the top, far from the button that it answers

export function mount(model, el) {
  const view = new View(model, el);
  return () => view.stop.abort();
}

class View {
  stop = new AbortController();
  drawn = {};
  panels = make("div", { className: "tk-panels" });
  timeline = make("input", { className: "tk-timeline", type: "range", min: 0 });
  tip = make("div", { className: "tk-tip", hidden: true });
  speech = make("div", { className: "tk-speech", role: "status" });
  busy = make("div", { className: "tk-busy", role: "alert", hidden: true });

  constructor(model, el) {
    Object.assign(this, { model, el, banner: new Banner(model) });
    const { signal } = this.stop;
    this.board = new Board(signal);
    this.timeline.addEventListener("input", () => this.send({ do: "Jump", number: this.timeline.valueAsNumber }));
    el.classList.add("tk-screen");
    el.append(this.panels, this.board.element, this.timeline, this.tip, this.speech, this.busy, this.banner.element);

    // A resize tells that the view has been put on the page, or is back after the rule book.
    const arrival = new ResizeObserver(([{ contentRect }]) => {
      if (!this.root && el.isConnected && el.closest(".tk")) this.attach();
      else if (contentRect.width && this.left) this.comeBack();
      this.left = this.root && !contentRect.width;
    });
    arrival.observe(this.speech);
    const paint = () => this.paint();
    model.on("change", paint);
    signal.addEventListener("abort", () => {
      arrival.disconnect();
      model.off("change", paint);
    });
  }

  send(click, buffers) {
    this.model.send({ ...click, moment: this.model.get("moment") }, undefined, buffers);
    this.connection.sent();
  }

  attach() {
    const { model, el } = this;
    const { signal } = this.stop;
    this.root = el.closest(".tk");
    this.root.setAttribute("data-lm-suppress-shortcuts", "true");
    this.connection = new Connection(model.widget_manager.kernel, (state) => this.report(state), signal);
    const send = (...message) => this.send(...message);
    this.files = new Files(model, send, this.banner, signal);
    this.full = fullScreenButton(this.root, signal);
    el.append(uploads(this.root, send, signal), this.full);
    if (document.body.dataset.voila) this.connection.poll();
    this.input = new Input(this, this.root, signal);

    // ipywidgets may render the buttons after the scene that names them.
    const late = new MutationObserver((changes) => {
      if (
        changes.every(
          ({ target }) =>
            el.contains(target) ||
            target === this.root ||
            target === this.root.firstChild ||
            target.matches("[data-state]"),
        )
      )
        return;
      markControls(this.root, model.get("controls"));
      if (
        this.input.by === "keyboard" &&
        document.activeElement.matches(".tk-prompt") &&
        el.contains(document.activeElement)
      )
        focusNext(this.root);
      this.input.guard.drawn();
    });
    late.observe(this.root, { childList: true, subtree: true, attributeFilter: ["class"] });
    signal.addEventListener("abort", () => late.disconnect());
    this.paint();
    const stay = this.root.closest(".tk-stay");
    if (stay) rest(this.root);
    if (stay?.matches(".tk-aside")) backCloses(stay, signal);
    requestAnimationFrame(() => {
      if (!stay) keepInView(this.root);
      else if (stay.matches(".tk-aside") && navigator.userActivation.isActive) this.comeIntoView();
    });
  }

  comeBack() {
    const menu = this.root.querySelector(".tk-fold[open]");
    if (menu) menu.open = false;
    const opener = [this.opener, menu?.firstElementChild].find((node) => node?.checkVisibility());
    if (opener) opener.focus({ preventScroll: true });
    else rest(this.root);
  }

  // Only when a whole new screen comes. Within one, a second tap must land where the first did.
  comeIntoView() {
    const whole = this.root.closest(".tk-stay") ?? this.root;
    if (whole.offsetHeight <= innerHeight) whole.scrollIntoView({ block: "nearest" });
  }

  // What was clicked looks pressed until Python answers.
  awaits(node) {
    this.opener = node;
    node.classList.add("tk-awaited");
    this.connection.sent();
  }

  report(state) {
    const words = this.model.get("words");
    const inApp = document.body.dataset.voila;
    Object.assign(this.busy, { hidden: state !== "busy", textContent: words.busy });
    if (state === "gone") {
      const reload = inApp ? { reload: () => location.reload() } : {};
      this.banner.show(words[inApp ? "gone-app" : "gone"], { ...reload, ...this.files.rescues() });
    } else if (this.connection.state === "gone") this.banner.hide();
  }

  // Plotly measures, which is cheap while nothing else has changed. All that follows only writes.
  painters = {
    words: (words) => {
      this.root.lang = words.lang;
      this.timeline.ariaLabel = words.timeline;
      this.full.ariaLabel = this.full.dataset.tip = words.full;
      this.board.name(words);
    },
    figure: (figure) => this.board.show(figure),
    flags: (flags) => {
      // A class each, since any change to one shared attribute would restyle the whole table.
      const wanted = flags.map((flag) => `tk-is-${flag}`);
      const stale = [...this.root.classList].filter((name) => name.startsWith("tk-is-") && !wanted.includes(name));
      this.root.classList.remove(...stale);
      this.root.classList.add(...wanted);
    },
    panels: (panels) => showPanels(this.panels, panels, this.model.get("words")),
    controls: (states) => markControls(this.root, states),
    spots: (spots) => this.board.layer.offer(JSON.parse(spots)),
    overlay: ({ rings, grips }) => {
      this.board.layer.ring(rings);
      this.board.pieces.offer(grips);
    },
    motion: () => {},
    moment: () => {},
    timeline: ([value, max]) => {
      Object.assign(this.timeline, { hidden: max === undefined, max });
      if (!this.timeline.matches(":active")) this.timeline.value = value;
    },
    speech: (textContent) => Object.assign(this.speech, { textContent }),
    serial: (serial) => {
      this.el.dataset.scene = serial;
      this.connection.answered();
      this.board.layer.chosen.replaceChildren();
      for (const node of this.root.querySelectorAll(".tk-awaited")) node.classList.remove("tk-awaited");
    },
  };

  paint() {
    const { root, model } = this;
    if (!root || !model.get("serial")) return;
    const wasChoosing = root.matches(CHOOSING);
    const oldNotice = root.querySelector(PAGE_NOTICE);
    const focused = this.input.by === "keyboard" && root.contains(document.activeElement);
    const refocus = focused && keepFocus(root, document.activeElement);
    const changed = Object.keys(this.painters).filter((name) => this.drawn[name] !== model.get(name));
    if (!changed.length) return;
    const moves = this.drawn.serial && changed.includes("motion");
    if (moves) this.board.motion.finish();
    for (const name of changed) {
      this.drawn[name] = model.get(name);
      this.painters[name](this.drawn[name]);
    }
    if (changed.includes("spots") || !this.pointed?.isConnected) this.point(null);
    this.board.pinReason(this.drawn.overlay.pin);
    fitNews(this.panels);
    this.input.guard.drawn();
    if (moves) this.board.motion.play(JSON.parse(this.drawn.motion).effects);
    if (refocus) refocus({ moved: changed.includes("moment"), retargeted: changed.includes("spots") });
    if (this.input.by && wasChoosing && !root.matches(CHOOSING)) this.comeIntoView();
    const notice = root.querySelector(PAGE_NOTICE);
    if (this.input.by && notice !== oldNotice) notice?.scrollIntoView({ block: "nearest" });
  }

  // Hover and focus preview a move, and ring the tiles that a card or a sentence is about.
  point(target, tapped) {
    const about = target?.closest?.("[data-rings]");
    const hint = target?.closest?.("[data-tip]");
    this.pointed = hint ?? about;
    this.board.layer.ring(about ? JSON.parse(about.dataset.rings) : this.model.get("overlay").rings);
    this.board.layer.haunt(hint?.spot);
    showTip(this.tip, hint, tapped && this.model.get("words").again);
  }
}
