/** Asks the browser not to clear our storage when it is short of room. */

import { PREFIX } from "./site.js";

const ASKED_KEY = `${PREFIX}persist`;

/**
 * Firefox puts the question to the player, so it is asked once ever. The others answer silently,
 * from how much the site is used, so a refusal may turn into a grant.
 */
export function askToPersist() {
  try {
    if (navigator.userAgent.includes("Firefox/")) {
      if (ASKED_KEY in localStorage) return;
      localStorage.setItem(ASKED_KEY, "asked");
    }
    navigator.storage.persist().catch(() => {});
  } catch {
    // There is nothing to keep, or no way to ask.
  }
}
