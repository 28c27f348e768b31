// ipywidgets' and anywidget's own front ends, talking to worker.js in the place of a Jupyter kernel.
// The build bundles this file with them.

import * as base from "@jupyter-widgets/base";
import { ManagerBase } from "@jupyter-widgets/base-manager";
import * as controls from "@jupyter-widgets/controls";
import "@jupyter-widgets/base/css/index.css";
import "@jupyter-widgets/controls/css/widgets.css";
import { Widget } from "@lumino/widgets";
import anywidget from "anywidget";
import loader from "../../../takenoko/ui/widget/static/loader.js";

const MODULES = { "@jupyter-widgets/base": base, "@jupyter-widgets/controls": controls, anywidget: anywidget(base) };

// plotly.js and the widgets' own scripts start while Python does. web/kernel.py knows them by this name.
export function preload(bundle) {
  loader.initialize({ model: new Map(Object.entries({ bundle, digest: "site" })) });
}

export class Manager extends ManagerBase {
  #comms = new Map();
  #unanswered = new Map();

  constructor(send) {
    super();
    this.send = send;
  }

  async loadClass(name, module) {
    return MODULES[module][name];
  }

  // The frame's children are screens. Unlike a Box, this keeps the view of one that is left, for a quick return.
  async show(id, parent) {
    const frame = await this.get_model(id);
    const views = new WeakMap();
    const viewOf = (screen) => views.get(screen) ?? views.set(screen, this.create_view(screen)).get(screen);
    let shown = [];
    async function update() {
      const screens = frame.get("children");
      const wanted = (await Promise.all(screens.map(viewOf))).map((view) => view.luminoWidget);
      if (screens !== frame.get("children")) return;
      for (const widget of shown) if (widget.isAttached && !wanted.includes(widget)) Widget.detach(widget);
      for (const widget of wanted) if (!widget.isAttached) Widget.attach(widget, parent);
      shown = wanted;
    }
    frame.on("change:children", update);
    await update();
  }

  async receive(text, parts) {
    const buffers = parts.map(({ buffer, byteOffset, byteLength }) => new DataView(buffer, byteOffset, byteLength));
    const message = { ...JSON.parse(text), buffers };
    const id = message.content.comm_id;
    if (message.type === "comm_open") return this.handle_comm_open(this.#comm(id), message);
    await this.#comms.get(id)?.[message.type]?.(message);
    if (message.type === "comm_close") this.#comms.delete(id);
  }

  // A widget holds back its next change until Python has handled the last.
  handled(id) {
    this.#unanswered.get(id)?.iopub?.status?.({ content: { execution_state: "idle" } });
    this.#unanswered.delete(id);
  }

  #comm(comm_id) {
    const listeners = {};
    this.#comms.set(comm_id, listeners);
    return {
      comm_id,
      on_msg: (comm_msg) => Object.assign(listeners, { comm_msg }),
      on_close: (comm_close) => Object.assign(listeners, { comm_close }),
      send: (data, callbacks, _metadata, buffers = []) => {
        const id = base.uuid();
        this.#unanswered.set(id, callbacks);
        this.send({ id, comm: comm_id, text: JSON.stringify(data), buffers });
        return id;
      },
    };
  }
}
