// A browser may clear a site's storage, unless it has agreed not to. Safari does after a week without a visit.

import { body, part, remember, remembered } from "./shell.js";

function tellOnce(notice) {
  if (!remembered(notice)) part(notice).hidden = false;
  remember(notice, "told");
}

// Some browsers ask the user, so nothing is asked until there is something to lose.
export async function guardWork(hasWork) {
  if (!hasWork) return navigator.standalone && tellOnce("own-storage"); // an app on iOS's home screen
  if (navigator.standalone || (await navigator.storage?.persist?.().catch(() => false))) return;
  body.toggleAttribute("data-unkept", true);
  if (navigator.vendor.startsWith("Apple")) tellOnce("unkept");
}
