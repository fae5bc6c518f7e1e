/** Keeps the keyboard's focus on what the player must do next, as buttons come and go. */

import { byId } from "../dom.js";
import { shownScene } from "./view.js";

/** @import { Scene } from "../scene.js" */

/** In order of need. */
const NEXT_CONTROLS = [
  '#result [data-act="next"]',
  '#bidding button:not([aria-disabled="true"])',
  "#hand .playable",
];

let usesKeyboard = false;
addEventListener("keydown", () => (usesKeyboard = true), true);
addEventListener("pointerdown", () => (usesKeyboard = false), true);

/**
 * Run `draw`, and then move the focus if its button has gone or the player's turn has come.
 * @template Drawn
 * @param {Scene} scene
 * @param {() => Drawn} draw
 */
export function keepingFocus(scene, draw) {
  const before = document.activeElement;
  const isNewTurn = scene.pause === null && scene.rev !== shownScene()?.rev;
  const drawn = draw();
  const isLost = document.activeElement !== before || Boolean(before?.closest("[hidden]"));
  const isIdle =
    before === document.body ? usesKeyboard : before?.matches("#hand, .held:not(.playable)");
  if (isLost || (isIdle && isNewTurn)) focusNextControl();
  return drawn;
}

/** Between turns it rests on the hand as a whole, where a stray Enter plays nothing. */
export function focusNextControl() {
  const controls = NEXT_CONTROLS.map((selector) => document.querySelector(selector));
  const next = controls.find((control) => control instanceof HTMLElement) ?? byId("hand");
  next.focus({ preventScroll: true });
}
