/** The keyboard. app/features/keys.py tells the player about it. */

import { isMeant } from "../taps.js";
import { focusNextControl } from "./focus.js";
import { all } from "./redraw.js";
import { shown } from "./view.js";

/**
 * A control with `data-key` is pressed by that key.
 * @param {import("./player.js").Player} player
 * @param {import("../screens/index.js").Screens} screens
 */
export function listenForKeys(player, screens) {
  /** @type {Record<string, () => void>} */
  const anywhere = { n: () => screens.run({ command: "new_game" }), m: () => player.do(shown?.taps.sound) };
  /** @type {Record<string, () => void>} */
  const atTable = { l: () => player.toggleLastTrick(), "?": () => screens.run({ command: "keys" }, "Keys") };

  addEventListener("keydown", (event) => {
    const isTyping = event.target instanceof Element && event.target.matches("textarea, .field");
    if (event.ctrlKey || event.metaKey || event.altKey || isTyping) return;
    const key = event.key.toLowerCase();
    // A held Enter would go on to press whichever button the focus moved to.
    if (event.repeat && key === "enter") event.preventDefault();
    const isAtTable = !screens.isOpen() && !all("#table[inert]").length;
    if (isAtTable && key === "escape") player.putAway();
    if (isAtTable && moveAlong(key)) event.preventDefault();
    if (event.repeat || !shown?.preferences.letter_keys) return;
    const control = all("[data-key]").find(({ dataset }) => dataset.key === key) ?? all(".held")[Number(key) - 1];
    const act = anywhere[key] ?? (isAtTable && (atTable[key] ?? (control && (() => control.click()))));
    if (!act) return;
    event.preventDefault();
    if (isMeant()) act();
  });
}

/**
 * Move the focus along the row of cards or of bids that it is in. From elsewhere, an arrow goes there.
 * @param {string} key
 */
function moveAlong(key) {
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  const row = focused.closest("#hand, #bidding");
  const controls = row ? all(`#${row.id} :is(button, input:enabled)`) : [];
  const place = controls.indexOf(focused);
  const next = { arrowleft: Math.max(place, 0) - 1, arrowright: place + 1, home: 0, end: -1 }[key];
  if (next === undefined || focused.closest(".scrolling, #notices")) return false;
  if (row) controls.at(next % controls.length)?.focus();
  else focusNextControl();
  return true;
}
