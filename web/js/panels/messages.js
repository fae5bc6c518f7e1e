/** Small dialogs that tell the player one thing, or ask one question. */

import { el, fill } from "../dom.js";
import { button, gridElement } from "./parts.js";

/** @import { Question } from "../scene.js" */
/** @import { Dialogs } from "./dialogs.js" */

/**
 * @param {Dialogs} dialogs
 * @param {string} title
 * @param {string} text
 */
export function tell(dialogs, title, text) {
  const dialog = openMessage(dialogs, title, text, null);
  const okay = button("OK", () => dialog.close(), { kind: "primary" });
  fill(dialog.foot, okay);
  okay.focus();
}

/**
 * The focus starts on "no", and any other way of closing means no.
 * @param {Dialogs} dialogs
 * @param {Question} question
 * @returns {{ answer: Promise<boolean>, agree: () => void }}
 */
export function ask(dialogs, { title, text, comparison, yes, no }) {
  const dialog = openMessage(dialogs, title, text, comparison);
  let agreed = false;
  const agree = () => {
    agreed = true;
    dialog.close();
  };
  const refuse = button(no, () => dialog.close());
  fill(dialog.foot, refuse, button(yes, agree, { kind: "primary" }));
  refuse.focus();
  return { agree, answer: new Promise((resolve) => (dialog.onClose = () => resolve(agreed))) };
}

let messages = 0;

/**
 * @param {Dialogs} dialogs
 * @param {string} title
 * @param {string} text
 * @param {Question["comparison"]} comparison
 */
function openMessage(dialogs, title, text, comparison) {
  const dialog = dialogs.open(title, "small");
  const id = `message-${(messages += 1)}`;
  dialog.setBody(el("p", { id }, text), comparison && gridElement(comparison));
  dialog.element.setAttribute("aria-describedby", id);
  return dialog;
}
