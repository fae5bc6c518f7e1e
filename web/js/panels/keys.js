/** The list of keys. */

import { el } from "../dom.js";
import { KEYS } from "../table/key-list.js";
import { note } from "./parts.js";

/** @import { Desk } from "./desk.js" */

/** @param {Desk} desk */
export function openKeys(desk) {
  const lettersOn = desk.scene?.preferences.letter_keys ?? true;
  const advice = lettersOn
    ? "The letter keys can be turned off in Settings."
    : "The letter keys are off. They can be turned on in Settings.";
  desk.dialogs.open("Keys").setBody(keyList(lettersOn), note(advice));
}

/** @param {boolean} withLetters */
export function keyList(withLetters) {
  const entries = KEYS.filter(({ letter }) => withLetters || !letter).map(({ keys, does }) =>
    el(
      "div",
      {},
      el(
        "dt",
        {},
        keys.map((key) => el("kbd", {}, key)),
      ),
      el("dd", {}, does),
    ),
  );
  return el("dl", { class: "key-list" }, entries);
}
