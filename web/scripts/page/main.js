// Every page's script. The build puts it in the page itself, so the two are always of one release.

import { keepOffline } from "../offline.js";
import { offerLanguage, translation } from "./language.js";
import { navigate } from "./navigation.js";
import { body, onClick, page, part } from "./shell.js";

function open() {
  offerLanguage();
  if (body.dataset.stage === "failed-old") return;
  onClick("[data-reload]", () => location.reload());
  onClick("[data-close]", (button) => Object.assign(button.closest(".notice"), { hidden: true }));
  onClick("#keep-notebooks", () => keepOffline(page.root, "notebooks"));
  onClick("#keep-work", () => {
    part("more").hidePopover();
    part("unkept").hidden = false;
  });
  navigate();
  if (body.dataset.shows === "reading") addEventListener("load", () => keepOffline(page.root, "reading"));
}

const chosen = translation();
if (chosen) location.replace(chosen);
else open();
