/** The middle of the table: the kitty during the bidding, and then the trick. */

import { cardElement, indexElement } from "../cards.js";
import { byId, el } from "../dom.js";
import { arrange, redraw } from "./redraw.js";

/** @import { Scene, UpCard } from "../scene.js" */

/** @param {Scene} scene */
export function drawMiddle({ upCard, trick, trump, result, seats }) {
  const inMiddle = upCard.state === "up" || upCard.state === "down";
  drawUpCard(byId("kitty"), upCard, inMiddle, () => [
    cardElement(null),
    cardElement(null),
    cardElement(upCard.state === "up" ? upCard.card.id : null),
    upCard.state === "down" && caption(upCard),
  ]);
  drawUpCard(byId("reminder"), upCard, !inMiddle && !result, () => caption(upCard));

  arrange(
    byId("trick"),
    trick.cards,
    ({ id, mark }) => el("div", { role: "img" }, cardElement(id, { mark, trump: trump?.suit })),
    (element, { seat, label }) => {
      const wins = trick.winner === seat;
      element.className = wins ? "played winner" : "played";
      element.dataset.seat = String(seat);
      element.setAttribute(
        "aria-label",
        `${seats[seat].name}: ${label}${wins ? ", takes the trick" : ""}`,
      );
    },
  );
  byId("trick").classList.toggle("complete", trick.winner !== null);
  byId("middle").classList.toggle(
    "awaits-player",
    trick.cards.every(({ seat }) => seat !== 0),
  );
}

/**
 * @param {HTMLElement} element
 * @param {UpCard} upCard
 * @param {boolean} isShown
 * @param {() => import("../dom.js").Child} draw
 */
function drawUpCard(element, upCard, isShown, draw) {
  element.hidden = !isShown;
  element.setAttribute("aria-label", upCard.label);
  redraw(element, isShown && upCard, () => isShown && draw());
}

/** @param {UpCard} upCard */
function caption(upCard) {
  const words = el("span", {}, upCard.caption);
  return el("span", { class: "caption" }, indexElement(upCard.card.id), words);
}
