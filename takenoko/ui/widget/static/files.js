// Downloads, and offering the browser's own copies. files.py is the other end.

import { bytesOf, copyOf, forget, KINDS, store, stored } from "./copies.js";
import { make } from "./dom.js";

export class Files {
  constructor(model, send, banner, signal) {
    Object.assign(this, { model, send, banner, offered: [] });
    const listeners = {
      "msg:custom": (message, buffers) => this.receive(message, buffers),
      "change:game_copy": () => this.keep("game"),
      "change:progress_copy": () => this.keep("progress"),
    };
    for (const [event, listener] of Object.entries(listeners)) {
      model.on(event, listener);
      signal.addEventListener("abort", () => model.off(event, listener));
    }
    this.find();
  }

  find() {
    const homes = [...new Set(stored().map((copy) => copy.home))];
    if (homes.length) this.model.send({ do: "Found", homes });
  }

  receive(message, buffers) {
    if (message.do === "download") this.download(message.name, buffers[0]);
    if (message.do === "find") this.find();
    if (message.do === "offer") this.offer(message.homes);
    if (message.do === "restored") this.drop(this.offered.filter((_, index) => message.kept.includes(index)));
  }

  own(kind) {
    return copyOf(kind, this.model.get(`${kind}_copy`));
  }

  keep(kind) {
    const copy = this.own(kind);
    if (copy?.home) store(copy);
  }

  // A game or the progress is named here, since it can be downloaded with no kernel to ask.
  download(name, data) {
    const dated = `takenoko-${this.model.get("words")[name]}-${new Date().toLocaleDateString("sv")}.json`;
    const href = URL.createObjectURL(
      new Blob([data], { type: name.endsWith(".csv") ? "text/csv" : "application/json" }),
    );
    make("a", { href, download: KINDS.includes(name) ? dated : name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  // The downloads that need no kernel, by the name of their button.
  rescues() {
    const copies = KINDS.map((kind) => this.own(kind) ?? stored().find((copy) => copy.kind === kind));
    const rescue = (copy) => async () => {
      const stream = new Blob([bytesOf(copy)]).stream().pipeThrough(new DecompressionStream("gzip"));
      this.download(copy.kind, await new Response(stream).blob());
    };
    return Object.fromEntries(copies.filter(Boolean).map((copy) => [`save-${copy.kind}`, rescue(copy)]));
  }

  offer(homes) {
    const page = this.banner.element.closest(".jp-Notebook") ?? document;
    this.offered = stored().filter((copy) => homes.includes(copy.home));
    if (!this.offered.length || page.querySelector(".tk-banner:not([hidden])")) return;
    const { lang, found } = this.model.get("words");
    const when = new Date(this.offered[0].time).toLocaleString(lang, { dateStyle: "long", timeStyle: "short" });
    this.banner.show(`${found} ${when}.`, {
      restore: () =>
        this.send(
          { do: "Restore" },
          this.offered.map((copy) => bytesOf(copy).buffer),
        ),
      later: () => this.banner.hide(),
      forget: () => this.drop(this.offered),
    });
  }

  // The rest are offered again on the next visit.
  drop(copies) {
    forget(copies);
    this.offered = [];
    this.banner.hide();
  }
}
