// Between the router's address of a place, such as "rules/irrigation", and the browser's: rules.html#irrigation.
// Some hosts drop ".html".

import { page } from "./shell.js";

// Undefined for what is not a page of the app. A page for reading has no `address`.
export function read({ origin, pathname, hash }) {
  const url = origin + pathname;
  const found = url.startsWith(page.root) && url.slice(page.root.length).match(/^(\w\w\/)?(read\/)?(\w*)(\.html)?$/);
  if (!found) return;
  const [, folder = "", isReading, name] = found;
  const lang = Object.keys(page.folders).find((each) => page.folders[each] === folder);
  const rest = hash.slice(1);
  if (isReading) return { lang };
  if (["", "index"].includes(name)) return { lang, address: rest };
  if (name === "boxed") return { lang, address: `example/${rest}?rules=original` };
  return { lang, address: name + rest.replace(/^[^?]/, "/$&") };
}

export const nameOf = (address) => address.split(/[/?]/)[0];

// A place with no page of its own is on the first.
export function urlOf(address, lang = page.lang) {
  const name = nameOf(address);
  const [file, rest] = Object.hasOwn(page.titles, name) ? [name, address.slice(name.length)] : ["index", address];
  return `${page.root}${page.folders[lang]}${file}.html${rest && `#${rest.replace(/^\//, "")}`}`;
}

// Its chapter's, if it has one.
export function notebookOf(address) {
  const name = [address.split(/[/?]/, 2).join("/"), nameOf(address), "index"].find((key) =>
    Object.hasOwn(page.notebooks, key),
  );
  return page.root + page.notebooks[name];
}
