// Downloads, uploads, and offering the browser's own copies. files.py is the other end.

import { bytesOf, copyOf, forget, KINDS, store, stored } from "./copies.js";
import { make } from "./dom.js";

const UPLOAD_LIMIT = 5_000_001; // one byte more than Python takes, which then says why

function save(download, data) {
  const href = URL.createObjectURL(
    new Blob([data], { type: download.endsWith(".csv") ? "text/csv" : "application/json" }),
  );
  make("a", { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export class Files {
  constructor(model, send, banner, signal) {
    Object.assign(this, { model, send, banner, offered: [] });
    // iOS ignores an input that is not in the document.
    this.input = make("input", { type: "file", accept: ".json,application/json", hidden: true });
    this.input.addEventListener("change", () => this.upload());
    const listeners = {
      "msg:custom": (message, buffers) => this.receive(message, buffers),
      "change:game_copy": () => this.keep("game"),
      "change:progress_copy": () => this.keep("progress"),
    };
    for (const [event, listener] of Object.entries(listeners)) {
      model.on(event, listener);
      signal.addEventListener("abort", () => model.off(event, listener));
    }
    const homes = [...new Set(stored().map((copy) => copy.home))];
    if (homes.length) model.send({ do: "Found", homes });
  }

  receive(message, buffers) {
    if (message.do === "download") this.download(message.kind, buffers[0]);
    if (message.do === "save") save(message.name, buffers[0]);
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

  async upload() {
    const [file] = this.input.files;
    if (file) this.send({ do: "Upload" }, [await file.slice(0, UPLOAD_LIMIT).arrayBuffer()]);
    this.input.value = ""; // so that the same file can be chosen again
  }

  download(kind, data) {
    save(`takenoko-${this.model.get("words")[kind]}-${new Date().toLocaleDateString("sv")}.json`, data);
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
