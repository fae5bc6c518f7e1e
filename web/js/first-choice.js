/** The text size chosen on the welcome. The tab keeps it, as there is no save yet to hold it. */

import { PREFIX } from "./runtime/site.js";

const KEY = `${PREFIX}text`;

/** @param {string} size */
export function chooseTextSize(size) {
  document.documentElement.dataset.text = size;
  try {
    sessionStorage.setItem(KEY, size);
  } catch {
    // It lasts as long as this page.
  }
}

/** Show the text at the size that was chosen, if one was, and give that. */
export function recallTextSize() {
  try {
    const size = sessionStorage.getItem(KEY);
    if (size) document.documentElement.dataset.text = size;
    return size;
  } catch {
    return null;
  }
}
