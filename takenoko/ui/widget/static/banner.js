// What the browser itself has to say, with buttons that need no kernel.

import { make } from "./dom.js";

export class Banner {
  constructor(model) {
    this.model = model;
    this.element = make("div", { className: "tk-banner", role: "alert", hidden: true });
  }

  show(text, actions) {
    const words = this.model.get("words");
    const buttons = Object.entries(actions).map(([name, onclick]) => make("button", { onclick }, words[name]));
    this.element.replaceChildren(make("p", {}, text), ...buttons);
    this.element.hidden = false;
  }

  hide() {
    this.element.hidden = true;
  }
}
