/** The keyboard. app/screens/keys.py tells the player about it. */

import { byId } from "../dom.js";
import { focusNextControl } from "./focus.js";
import { childrenOf } from "./redraw.js";
import { shownScene } from "./view.js";

/** @import { Player } from "./player.js" */
/** @typedef {import("../screens/index.js").Screens} Panels */

/**
 * @param {Player} player
 * @param {Panels} panels
 */
export function listenForKeys(player, panels) {
  /** @type {Record<string, () => void>} */
  const anywhere = { n: () => panels.run({ command: "new_game" }), m: () => player.toggleSound() };
  /** @type {Record<string, () => void>} */
  const atTable = {
    o: () => press(".bids:not(.suits) .call"),
    p: () => press(".pass"),
    a: () => press("input"),
    h: () => player.askForHint(),
    l: () => player.toggleLastTrick(),
    t: () => player.describeTable(),
    s: () => panels.run({ command: "scores" }, "Scores"),
    "?": () => panels.run({ command: "keys" }, "Keys"),
  };
  for (const place of [0, 1, 2, 3, 4, 5]) {
    atTable[place + 1] = () => childrenOf(byId("hand"))[place]?.click();
  }

  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || isTyping(event)) return;
    // A held Enter would go on to press whichever button the focus moved to.
    if (event.repeat && event.key === "Enter") event.preventDefault();
    const isAtTable = !panels.isOpen();
    if (isAtTable && event.key === "Escape") player.putAway();
    if (isAtTable && moveAlong(event.key)) event.preventDefault();
    if (event.repeat || shownScene()?.preferences.letter_keys === false) return;
    const key = event.key.toLowerCase();
    const act = anywhere[key] ?? (isAtTable ? atTable[key] : undefined);
    if (!act) return;
    event.preventDefault();
    act();
  });
}

/** @param {KeyboardEvent} event */
function isTyping({ target }) {
  const fields = 'textarea, select, input:not([type="checkbox"], [type="radio"])';
  return target instanceof Element && target.matches(fields);
}

/** @param {string} selector */
function press(selector) {
  const control = byId("bidding").querySelector(selector);
  if (control instanceof HTMLElement) control.click();
}

/**
 * Move the focus along the row of cards or of bids that it is in. From elsewhere, an arrow goes there.
 * @param {string} key
 */
function moveAlong(key) {
  const focused = document.activeElement;
  const row = focused?.closest("#hand, #bidding");
  if (!row) {
    const isArrow = key === "ArrowLeft" || key === "ArrowRight";
    if (!isArrow || focused?.closest(".slip, #notices")) return false;
    focusNextControl();
    return true;
  }
  const controls = /** @type {HTMLElement[]} */ ([
    ...row.querySelectorAll("button, input:enabled"),
  ]);
  const place = controls.findIndex((control) => control === focused);
  /** @type {Record<string, number>} */
  const places = { ArrowLeft: Math.max(place, 0) - 1, ArrowRight: place + 1, Home: 0, End: -1 };
  if (!(key in places)) return false;
  controls.at(places[key] % controls.length)?.focus();
  return true;
}
