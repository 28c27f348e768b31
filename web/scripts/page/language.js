// The site's first language is Swedish. A browser that would rather have another is offered it, once.

import { body, onClick, page, part, remember, remembered } from "./shell.js";

const linkTo = (lang) => part("menu").querySelector(`a[hreflang="${CSS.escape(lang)}"]`);

// The same page in the language that was chosen before, unless the address says another or was reloaded.
export function translation() {
  const isArrival = performance.getEntriesByType("navigation")[0]?.type === "navigate";
  const link = isArrival && !page.folders[page.lang] && linkTo(remembered("language"));
  return link && link.href + location.hash;
}

export function offerLanguage() {
  const best = navigator.languages.map((tag) => tag.slice(0, 2)).find((lang) => lang in page.folders);
  body.toggleAttribute("data-offer", !page.folders[page.lang] && best !== page.lang && !remembered("language"));
  onClick("a[hreflang], #offer button", (choice) => {
    remember("language", choice.lang);
    body.removeAttribute("data-offer");
  });
}
