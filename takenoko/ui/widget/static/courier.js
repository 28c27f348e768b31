// Copying a text, and files that are picked or dropped on the widget. courier.py is the other end.

import { make } from "./dom.js";

const BATCH = 4_000_000; // bytes; a Jupyter server drops a connection that sends 10 MB at once

async function deliver(model, files) {
  let batch = [];
  const send = () => {
    const buffers = batch.map(({ data }) => data);
    model.send({ do: "Delivery", names: batch.map(({ name }) => name), moment: 0 }, undefined, buffers);
    batch = [];
  };
  for (const file of files) {
    // One byte more than Python takes, which then says why. A folder cannot be read.
    const start = file.slice(0, model.get("max_bytes") + 1);
    batch.push({ name: file.name, data: await start.arrayBuffer().catch(() => new ArrayBuffer(0)) });
    if (batch.reduce((size, { data }) => size + data.byteLength, 0) > BATCH) send();
  }
  if (batch.length) send();
}

// The text is selected too, for a browser that keeps the clipboard to itself.
async function copy(button, field) {
  field.select();
  await navigator.clipboard?.writeText(field.value).then(
    () => Object.assign(button, { textContent: button.dataset.copy }),
    () => {},
  );
}

export function mount(model, el) {
  const stop = new AbortController();
  const input = make("input", { type: "file", multiple: true, hidden: true, className: "tk-picker" });
  el.append(input); // iOS ignores an input that is not in the document
  input.addEventListener("change", async () => {
    await deliver(model, [...input.files]);
    input.value = ""; // so that the same files can be chosen again
  });

  // The widget is not on the page yet, so its events are caught on their way down.
  const on = (type, handler) => {
    const listener = (event) => {
      const root = el.closest(".tk");
      if (root?.contains(event.target)) handler(event, root);
    };
    document.addEventListener(type, listener, { signal: stop.signal, capture: true });
  };
  on("click", ({ target }, root) => {
    if (target.closest("[data-pick]")) input.click();
    if (target.matches("[data-copy]")) copy(target, root.querySelector(".tk-address"));
  });
  for (const type of model.get("max_bytes") ? ["dragover", "dragleave", "drop"] : []) {
    on(type, (event, root) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      root.classList.toggle("tk-dropping", type === "dragover");
      if (type === "drop") deliver(model, [...event.dataTransfer.files]);
    });
  }
  return () => stop.abort();
}
