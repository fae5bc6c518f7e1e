/** Draws a Scene, with no motion. */

import { byId, el } from "../dom.js";
import { drawFelt } from "./felt.js";
import { applyTheme } from "./theme.js";
import { drawTray } from "./tray.js";

/** @import { Scene } from "../scene.js" */

/** A hand's worth, for those who want to read back. */
const LINES_KEPT = 50;

/** The Scene that the player is looking at. Python may be a move ahead. @type {Scene | null} */
export let shown = null;

/** @param {Scene} scene */
export function drawScene(scene) {
  applyTheme(scene.preferences);
  Object.assign(byId("table").dataset, { phase: scene.phase, rev: scene.rev });
  if (scene.is_covered && !shown?.is_covered) byId("announcer").replaceChildren();
  drawFelt(scene);
  drawStatus(scene.status);
  drawTray(scene);
  if (!shown) performance.mark("table-drawn");
  shown = scene;
}

/**
 * @param {string} text
 * @param {boolean} standsOut  As an answer to something that the player did must.
 */
export function drawStatus(text, standsOut = false) {
  const status = byId("status");
  if (status.textContent !== text) status.textContent = text;
  status.parentElement?.classList.toggle("answering", standsOut);
}

/** Speak a line to a screen reader. @param {string} [text] */
export function announce(text) {
  const log = byId("announcer");
  if (text) log.append(el("p", {}, text));
  if (log.children.length > LINES_KEPT) log.firstElementChild?.remove();
}
