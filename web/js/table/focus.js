/** Keeps the keyboard's focus on what the player must do next, as buttons come and go. */

import { all } from "./redraw.js";
import { shown } from "./view.js";

/** In order of need. Between turns it rests on the whole hand, where Enter plays nothing. */
const NEXT_CONTROLS = [
  "#note :is(.primary, .cards-hand > button)",
  "#cover button",
  "#result .primary",
  "#hand .playable",
  '#bidding [aria-disabled="false"]',
  "#hand",
];

let usesKeyboard = false;
addEventListener("keydown", () => (usesKeyboard = true), true);
addEventListener("pointerdown", () => (usesKeyboard = false), true);

/**
 * Run `draw`, and then move the focus if its button has gone or the player's turn has come.
 * @template Drawn
 * @param {import("../scene.js").Scene} scene
 * @param {() => Drawn} draw
 */
export function keepingFocus(scene, draw) {
  const before = document.activeElement;
  const isNewTurn = scene.pause === null && scene.rev !== shown?.rev;
  const asked = all(NEXT_CONTROLS[0]).length;
  const drawn = draw();
  const isAsked = all(NEXT_CONTROLS[0]).length > asked;
  const isLost = document.activeElement !== before || Boolean(before?.closest("[hidden]"));
  const isIdle = before === document.body ? usesKeyboard : before?.closest("#hand, #tray");
  if (isLost || isAsked || (isIdle && isNewTurn && !before?.matches(".playable"))) focusNextControl();
  return drawn;
}

export function focusNextControl() {
  NEXT_CONTROLS.flatMap(all)[0].focus({ preventScroll: true });
}
