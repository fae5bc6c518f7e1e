/** The keyboard. */

import { byId } from "../dom.js";
import { childrenOf } from "./redraw.js";
import { shownScene } from "./view.js";

/** @import { Player } from "./player.js" */
/** @typedef {ReturnType<typeof import("../panels/index.js").createPanels>} Panels */

/** For the list of keys. Those with `letter` stop working when letter keys are turned off. */
export const KEYS = [
  { keys: ["Tab"], does: "Move to the next card or button", letter: false },
  { keys: ["←", "→"], does: "Move along your cards, or the bids", letter: false },
  { keys: ["Enter", "Space"], does: "Play the card, or press the button", letter: false },
  { keys: ["Esc"], does: "Close a hint or a dialog, or put a card back", letter: false },
  { keys: ["1 to 6"], does: "Play that card, counting from the left", letter: true },
  { keys: ["O"], does: "Order it up, or pick it up", letter: true },
  { keys: ["P"], does: "Pass", letter: true },
  { keys: ["A"], does: "Tick or untick Go alone", letter: true },
  { keys: ["H"], does: "Hint", letter: true },
  { keys: ["L"], does: "See the last trick", letter: true },
  { keys: ["T"], does: "Have a screen reader describe the table", letter: true },
  { keys: ["S"], does: "Scores", letter: true },
  { keys: ["N"], does: "New game; in mid-game, press it again to confirm", letter: true },
  { keys: ["M"], does: "Sound on or off", letter: true },
  { keys: ["?"], does: "This list", letter: true },
];

/**
 * @param {Player} player
 * @param {Panels} panels
 */
export function listenForKeys(player, panels) {
  /** @type {Record<string, () => void>} */
  const anywhere = { n: () => panels.newGame(), m: () => player.toggleSound() };
  /** @type {Record<string, () => void>} */
  const atTable = {
    o: () => press(".call.primary"),
    p: () => press(".pass"),
    a: () => press("input"),
    h: () => player.askForHint(),
    l: () => player.toggleLastTrick(),
    t: () => player.describeTable(),
    s: () => panels.open("scores"),
    "?": () => panels.open("keys"),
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
 * Move the focus along the row of cards or of bids that it is in.
 * @param {string} key
 */
function moveAlong(key) {
  const focused = document.activeElement;
  const row = focused === document.body ? byId("hand") : focused?.closest("#hand, #bidding");
  if (!row) return false;
  const controls = /** @type {HTMLElement[]} */ ([...row.querySelectorAll("button, input:enabled")]);
  const place = controls.findIndex((control) => control === focused);
  /** @type {Record<string, number>} */
  const places = { ArrowLeft: Math.max(place, 0) - 1, ArrowRight: place + 1, Home: 0, End: -1 };
  if (!(key in places)) return false;
  controls.at(places[key] % controls.length)?.focus();
  return true;
}
