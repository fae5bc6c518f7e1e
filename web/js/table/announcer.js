/** Speaks to a screen reader: each line once, in order. */

import { byId, el } from "../dom.js";

/** A hand's worth, for those who want to read back. */
const LINES_KEPT = 50;

/** @param {string} text */
export function announce(text) {
  if (!text) return;
  const log = byId("announcer");
  log.append(el("p", {}, text));
  if (log.children.length > LINES_KEPT) log.firstElementChild?.remove();
}
