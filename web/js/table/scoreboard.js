/** Each team's score, and between them what is trumps. */

import { scoreCardsElement, suitElement } from "../cards.js";
import { el } from "../dom.js";
import { fitted, hasChanged, redraw } from "./redraw.js";

/** @import { Scene, Team } from "../scene.js" */

/** @param {Scene} scene */
export function drawScoreboard({ teams, plaque, trump }) {
  if (!hasChanged("scoreboard", teams, plaque, trump)) return;
  redraw(
    "scoreboard",
    drawTeam(teams[0], "H"),
    el(
      "p",
      { class: plaque.heading ? "plaque made" : "plaque", role: "img", "aria-label": plaque.label },
      el("span", {}, plaque.heading),
      el("strong", {}, trump && suitElement(trump), plaque.title),
      fitted("span", "plaque-text", plaque.text),
    ),
    drawTeam(teams[1], "S"),
  );
}

/** @param {Team} team @param {string} suit  Of its six and four. */
function drawTeam({ name, score, unit, tricks, pips }, suit) {
  return el(
    "p",
    { class: "team" },
    fitted("span", "team-name", name),
    typeof pips === "number" && scoreCardsElement(pips, suit),
    el(
      "span",
      { class: "tally" },
      el("span", {}, el("b", { class: "points" }, score), ` ${unit} `),
      tricks && el("span", { class: "tricks" }, tricks),
    ),
  );
}
