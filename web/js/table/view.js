/** Draws a Scene, with no motion. */

import { byId, el } from "../dom.js";
import { drawChat } from "./chat.js";
import { drawCards } from "./felt.js";
import { drawScoreboard } from "./scoreboard.js";
import { drawSeats } from "./seats.js";
import { applyTheme } from "./theme.js";
import { drawTray, showMore } from "./tray.js";

/** @import { Scene } from "../scene.js" */

/** A hand's worth, for those who want to read back. */
const LINES_KEPT = 50;

/** The Scene that the player is looking at. Python may be a move ahead. @type {Scene | null} */
export let shown = null;

/**
 * @param {Scene} scene
 * @param {() => void} [beforeMeasuring]
 */
export function drawScene(scene, beforeMeasuring) {
  applyTheme(scene.preferences);
  Object.assign(byId("table").dataset, { phase: scene.phase, rev: scene.rev });
  if (scene.is_covered && !shown?.is_covered) byId("announcer").replaceChildren();
  drawScoreboard(scene);
  drawSeats(scene);
  drawCards(scene);
  putStatus(scene.status, false);
  drawTray(scene);
  if (!shown) performance.mark("table-drawn");
  shown = scene;
  beforeMeasuring?.();
  fit();
}

/**
 * @param {string} text
 * @param {boolean} standsOut  As an answer to something that the player did must.
 */
export function drawStatus(text, standsOut = false) {
  if (!putStatus(text, standsOut)) return;
  byId("prompt").scrollTop = 0;
  fit();
}

/** Whether that changed it. @param {string} text @param {boolean} standsOut */
function putStatus(text, standsOut) {
  const [status, { classList }] = [byId("status"), byId("prompt")];
  if (status.textContent === text && classList.contains("answering") === standsOut) return false;
  status.textContent = text;
  classList.toggle("answering", standsOut);
  return true;
}

/** Do what depends on the room that there is. */
export function fit() {
  if (shown) drawChat(shown);
  showMore();
}

/** Speak a line to a screen reader. @param {string} [text] */
export function announce(text) {
  const log = byId("announcer");
  if (text) log.append(el("p", {}, text));
  if (log.children.length > LINES_KEPT) log.firstElementChild?.remove();
}

addEventListener("resize", fit);
document.fonts.addEventListener("loadingdone", fit);
new MutationObserver(fit).observe(byId("notices"), { childList: true });
