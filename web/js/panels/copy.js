/** Copying text, with a way round for a browser that will not allow it. */

import { el } from "../dom.js";
import { note } from "./parts.js";

/** @import { Dialogs } from "./dialogs.js" */

/**
 * @param {Dialogs} dialogs
 * @param {string} text
 * @param {string} done  What to say when it is copied.
 */
export async function copyText(dialogs, text, done) {
  try {
    await navigator.clipboard.writeText(text);
    dialogs.top?.say(done);
  } catch {
    const attributes = { class: "field", readonly: true, rows: 10, "aria-label": "Text to copy" };
    const box = el("textarea", attributes, text);
    const advice = note(
      "This browser did not let the page copy it. It is selected, ready for you to copy.",
    );
    dialogs.open("Copy this text").setBody(advice, box);
    box.focus();
    box.select();
  }
}
