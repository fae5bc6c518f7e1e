/** The cards: the kitty, the trick and the hand. */

import { cardElement, indexElement } from "../cards.js";
import { byId, el } from "../dom.js";
import { arrange, hasChanged, redraw } from "./redraw.js";

/** @import { Scene } from "../scene.js" */

/** @param {Scene} scene */
export function drawCards({ upCard, trick, hand, trump }) {
  if (hasChanged("kitty", upCard)) drawKitty(upCard);
  if (hasChanged("trick", trick, trump)) drawTrick(trick, trump);
  if (hasChanged("hand", hand, trump)) drawHand(hand, trump);
}

/** @param {Scene["upCard"]} card */
function drawKitty({ id, place, label, caption, faceUp }) {
  const kitty = () =>
    el(
      "div",
      { class: "kitty", role: "img", "aria-label": label },
      [null, null, faceUp ? id : null].map((each) => cardElement(each)),
      caption && el("span", { class: "caption" }, indexElement(id), caption),
    );
  redraw("kitty", place === "kitty" && kitty());
}

/** @param {Scene["trick"]} trick @param {Scene["trump"]} trump */
function drawTrick(trick, trump) {
  arrange(
    "trick",
    trick.map((card) => {
      const attributes = { class: `played ${card.look}`, role: "img", "data-seat": card.seat };
      return el("div", { ...attributes, ...named(card) }, cardElement(card.id, { ...card, trump }));
    }),
  );
  byId("middle").classList.toggle("awaits-player", !trick.some(({ seat }) => seat === 0));
}

/** @param {Scene["hand"]} hand @param {Scene["trump"]} trump */
function drawHand(hand, trump) {
  arrange(
    "hand",
    hand.map((card, at) => {
      const attributes = { class: `held ${card.look}`, "aria-disabled": !card.tap.command, "aria-pressed": card.chosen };
      const fan = { "--offset": at - (hand.length - 1) / 2 };
      return el("button", { ...attributes, ...named(card), ...fan }, cardElement(card.id, { ...card, trump }));
    }),
  );
}

/** @param {{ id: string | null, label: string }} card */
const named = ({ id, label }) => ({ "data-id": id ?? label, "aria-label": label });
