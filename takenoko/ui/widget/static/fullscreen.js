// The button that gives a widget the whole screen, with whatever opens in its place.

import { make, svg } from "./dom.js";

const OUTWARD = "M1 6V1h5M12 1h5v5M17 12v5h-5M6 17H1v-5";
const INWARD = "M1 6h5V1M12 1v5h5M17 12h-5v5M6 17v-5H1";
const FULL = ":fullscreen, :popover-open";

// Both ways lead to the top layer, beyond JupyterLab's `contain`. An iPhone has only the popover.
function toggle(host) {
  if (host.matches(":fullscreen")) document.exitFullscreen();
  else if (host.popover) host.popover = null;
  else if (document.fullscreenEnabled) host.requestFullscreen();
  else Object.assign(host, { popover: "manual" }).showPopover();
}

export function fullScreenButton(root, signal) {
  const host = root.closest(".tk-host:not(.tk-stay *)");
  const corners = svg("path", {});
  const button = make("button", { className: "tk-full" }, svg("svg", { viewBox: "0 0 18 18" }, corners));
  const mark = () => {
    button.ariaPressed = String(host.matches(FULL));
    corners.setAttribute("d", host.matches(FULL) ? INWARD : OUTWARD);
  };
  button.addEventListener("click", () => toggle(host));
  for (const type of ["fullscreenchange", "toggle"]) host.addEventListener(type, mark, { signal });
  mark();
  return button;
}
