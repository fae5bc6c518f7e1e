/** Draws a Scene, with no motion and no listeners. Each button says what it does in `data-act`. */

import { byId } from "../dom.js";
import { drawBidding } from "./bidding.js";
import { drawHand } from "./hand.js";
import { drawMiddle } from "./middle.js";
import { drawNote } from "./note.js";
import { drawResult } from "./result.js";
import { drawScoreboard } from "./scoreboard.js";
import { drawSeats } from "./seats.js";
import { applyTheme } from "./theme.js";

/** @import { Scene } from "../scene.js" */

/** @type {Scene | null} */
let drawn = null;

/** The Scene that the player is looking at. Python may be a move ahead of it. */
export function shownScene() {
  return drawn;
}

/** @param {Scene} scene */
export function drawScene(scene) {
  applyTheme(scene.preferences);
  Object.assign(byId("table").dataset, { phase: scene.phase, rev: scene.rev });
  drawScoreboard(scene);
  drawSeats(scene);
  drawMiddle(scene);
  drawHand(scene);
  drawNote(scene);
  drawStatus(scene.status);
  drawBidding(scene);
  drawResult(scene);
  if (!drawn) performance.mark("table-drawn");
  drawn = scene;
}

/**
 * @param {string} text
 * @param {boolean} isAnswer  It answers something that the player did, so it must catch the eye.
 */
export function drawStatus(text, isAnswer = false) {
  const status = byId("status");
  if (status.textContent !== text) status.textContent = text;
  status.parentElement?.classList.toggle("answering", isAnswer);
}
