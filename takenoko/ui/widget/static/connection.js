// Whether Python is there to answer: it may be busy with a cell, or gone.

const PATIENCE_MS = 700;
const POLL_MS = 10_000;

// Voilà is not told when the server ends its kernel. Asking must not count as activity.
async function isRunning({ id, serverSettings: { baseUrl } }) {
  const address = `${baseUrl}api/kernels?no_track_activity=1`;
  const response = await fetch(address, { cache: "no-store" }).catch(() => null);
  return Boolean(response?.ok) && (await response.json()).some((kernel) => kernel.id === id);
}

export class Connection {
  // `report` gets "fine", "busy" or "gone".
  constructor(kernel, report, signal) {
    Object.assign(this, { kernel, report, state: "fine" });
    if (!kernel) return;
    // Voilà drops its connection as the page is left.
    addEventListener("beforeunload", () => Object.assign(this, { leftAt: Date.now() }), { signal, capture: true });
    const signals = [kernel.statusChanged, kernel.connectionStatusChanged, kernel.disposed];
    for (const each of signals) each.connect(this.check, this);
    signal.addEventListener("abort", () => {
      for (const each of signals) each.disconnect(this.check, this);
      clearInterval(this.polling);
      clearTimeout(this.waiting);
    });
  }

  poll() {
    this.polling = setInterval(() => document.hidden || this.dead || this.ask(), POLL_MS);
  }

  sent() {
    this.waiting ??= setTimeout(() => {
      this.late = true;
      this.check();
      if (this.polling) this.ask();
    }, PATIENCE_MS);
  }

  answered() {
    clearTimeout(this.waiting);
    Object.assign(this, { waiting: null, late: false });
    this.check();
  }

  async ask() {
    this.missing = !(await isRunning(this.kernel));
    this.check();
  }

  check() {
    const { kernel } = this;
    if (Date.now() - this.leftAt < POLL_MS) return;
    // A lost connection may come back, but a restarted kernel has forgotten this widget.
    this.dead ||= kernel?.isDisposed || /dead|restarting|terminating/.test(kernel?.status);
    const gone = this.dead || this.missing || (kernel && kernel.connectionStatus !== "connected");
    const state = gone ? "gone" : this.late ? "busy" : "fine";
    if (state !== this.state) this.report(state);
    this.state = state;
  }
}
