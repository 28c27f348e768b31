// Downloads, uploads, and the browser's own copy of the latest game and the progress.

const COPY = "takenoko-copy ";
const COPIES_KEPT = 8;
const UPLOAD_LIMIT = 5_000_001; // one byte more than Python takes, which then says why

function copies() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(COPY))
      .map((key) => ({ key, ...JSON.parse(localStorage[key]) })).sort((a, b) => b.time - a.time);
  } catch {
    return []; // the browser allows no storage
  }
}

const bytesOf = (copy) => Uint8Array.from(atob(copy.data), (letter) => letter.charCodeAt(0));

class Keeper {
  constructor(model, banner, signal) {
    Object.assign(this, { model, banner, own: {}, offered: [] });
    banner.setAttribute("role", "alert");
    const receive = (message, buffers) => this[message.do](message, buffers?.[0]);
    model.on("msg:custom", receive);
    const { kernel } = model.widget_manager, check = () => this.check(kernel);
    const signals = kernel ? [kernel.statusChanged, kernel.connectionStatusChanged, kernel.disposed] : [];
    for (const each of signals) each.connect(check);
    signal.addEventListener("abort", () => {
      model.off("msg:custom", receive);
      for (const each of signals) each.disconnect(check);
    });
    const homes = [...new Set(copies().map((copy) => copy.home))];
    if (homes.length) model.send({ do: "found", homes });
  }

  show(text, buttons) {
    const words = this.model.get("names");
    const make = (tag, textContent, onclick) => Object.assign(document.createElement(tag), { textContent, onclick });
    this.banner.replaceChildren(make("p", text), ...Object.entries(buttons).map(([name, act]) => make("button", words[name], act)));
    this.banner.hidden = false;
  }

  check(kernel) {
    // A lost connection may come back, but a restarted kernel has forgotten this widget.
    this.dead ||= kernel.isDisposed || /dead|restarting|terminating/.test(kernel.status);
    const gone = this.dead || kernel.connectionStatus !== "connected";
    if (gone === Boolean(this.gone)) return;
    this.gone = gone;
    if (!gone) return void (this.banner.hidden = true);
    const latest = (kind) => this.own[kind] ?? copies().find((copy) => copy.kind === kind);
    const downloads = ["game", "progress"].filter(latest).map((kind) => [`save-${kind}`, async () => {
      const stream = new Blob([bytesOf(latest(kind))]).stream().pipeThrough(new DecompressionStream("gzip"));
      this.download({ kind }, await new Response(stream).blob());
    }]);
    this.show(this.model.get("names").gone, Object.fromEntries(downloads));
  }

  upload() {
    const input = Object.assign(document.createElement("input"), { type: "file", accept: ".json" });
    input.onchange = async () => this.model.send({ do: "file" }, undefined, [await input.files[0].slice(0, UPLOAD_LIMIT).arrayBuffer()]);
    input.click();
  }

  // Messages from Python

  download({ kind }, data) {
    const href = URL.createObjectURL(new Blob([data], { type: "application/json" }));
    const download = `takenoko-${this.model.get("names")[kind]}-${new Date().toLocaleDateString("sv")}.json`;
    Object.assign(document.createElement("a"), { href, download }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  mirror({ kind, home }, view) {
    const bytes = new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
    const data = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    const first = !this.own[kind];
    this.own[kind] = { kind, home, data, time: Date.now() };
    try {
      localStorage[`${COPY}${kind} ${home}`] = JSON.stringify(this.own[kind]);
      if (first) for (const { key } of copies().slice(COPIES_KEPT)) localStorage.removeItem(key);
    } catch {
      // The copy in memory can still be downloaded.
    }
  }

  offer({ homes }) {
    const page = this.banner.closest(".jp-Notebook") ?? document;
    this.offered = copies().filter((copy) => homes.includes(copy.home));
    if (!this.offered.length || page.querySelector(".tk-banner:not([hidden])")) return;
    const { lang, found } = this.model.get("names");
    const when = new Date(this.offered[0].time).toLocaleString(lang, { dateStyle: "long", timeStyle: "short" });
    this.show(`${found} ${when}.`, {
      restore: () => this.model.send({ do: "restore" }, undefined, this.offered.map((copy) => bytesOf(copy).buffer)),
      later: () => (this.banner.hidden = true),
      forget: () => this.restored(),
    });
  }

  restored() {
    for (const { key } of this.offered.splice(0)) localStorage.removeItem(key);
    this.banner.hidden = true;
  }
}
