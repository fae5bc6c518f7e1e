/** The top of the table: each team's points and tricks, with trumps between them. */

import { suitElement } from "../cards.js";
import { byId, el } from "../dom.js";
import { redraw } from "./redraw.js";

/** @import { Scene } from "../scene.js" */

/** @param {Scene} scene */
export function drawScoreboard(scene) {
  const { teams, trump, target } = scene;
  redraw(byId("scoreboard"), [teams, trump, target], () => [
    team(teams[0], trump !== null),
    plaque(scene),
    team(teams[1], trump !== null),
  ]);
}

/**
 * @param {Scene["teams"][0]} team
 * @param {boolean} inPlay
 */
function team({ name, score, tricks }, inPlay) {
  return el(
    "p",
    { class: "team" },
    el("span", { class: "team-name" }, name),
    el("b", { class: "points" }, score),
    el(
      "span",
      { class: inPlay ? "visually-hidden" : "unit" },
      score === 1 ? " point " : " points ",
    ),
    inPlay && el("span", { class: "tricks" }, tricksInWords(tricks)),
  );
}

/** @param {number} tricks */
export function tricksInWords(tricks) {
  return `${tricks} ${tricks === 1 ? "trick" : "tricks"}`;
}

/** @param {Scene} scene */
function plaque({ trump, seats, target }) {
  if (!trump) {
    return el("p", { class: "plaque" }, el("strong", {}, "Euchre"), ` Game to ${target}`);
  }
  const maker = seats[trump.maker].name;
  const whose = trump.maker === 0 ? "Your" : `${maker}’s`;
  return el(
    "p",
    { class: "plaque trumps", role: "img", "aria-label": trump.text },
    el("strong", {}, suitElement(trump.suit), trump.name),
    trump.alone ? `${maker}, alone` : `${whose} trumps`,
  );
}
