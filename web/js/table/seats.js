/** The four seats, clockwise from the bottom one, which has no face. */

import { assetUrl } from "../assets.js";
import { cardElement, indexElement, suitElement } from "../cards.js";
import { byId, el } from "../dom.js";
import { fitted, hasChanged, redraw } from "./redraw.js";

/** @import { Scene, Seat } from "../scene.js" */

/** @param {Scene} scene */
export function drawSeats({ seats, upCard }) {
  seats.forEach((seat, place) => {
    const card = upCard.place === "reminder" && seat.tag ? upCard : null;
    if (hasChanged(`seat-${place}`, seat, card)) drawSeat(seat, place, card && drawReminder(card));
  });
}

/** @param {Scene["upCard"]} card */
const drawReminder = ({ id, label, caption }) =>
  el("div", { class: "reminder", role: "img", "aria-label": label }, indexElement(id), el("span", {}, caption));

/** @param {Seat} seat */
export const faceOf = ({ portrait }) => el("img", { src: assetUrl(`art/${portrait}.svg`).href, alt: "", draggable: "false" });

/**
 * @param {Seat} seat
 * @param {number} place
 * @param {HTMLElement | null} reminder  Of the turned-up card, which is the dealer's.
 */
function drawSeat(seat, place, reminder) {
  const { name, label, look, tag, bubble, pile } = seat;
  const element = byId(`seat-${place}`);
  element.setAttribute("aria-label", label);
  element.dataset.look = look;
  const said = bubble && el("p", { class: "bubble" }, bubble);
  const heap =
    pile &&
    el(pile.label ? "button" : "p", { class: pile.label ? "pile" : "laid-down", "aria-label": pile.label },
      cardElement(null),
      el("b", {}, pile.text),
    );
  const hasFace = place > 0;
  if (!hasFace) redraw("own-bubble", said);
  redraw(
    element.id,
    hasFace && drawPortrait(seat),
    el("div", { class: "plate" }, fitted("b", "name", name), tag && el("span", { class: "tag" }, tag), reminder),
    el("div", { class: "belongings" }, (hasFace && said) || heap),
  );
}

/** @param {Seat} seat */
function drawPortrait(seat) {
  const { cards, suit, portrait } = seat;
  const backs = Array.from({ length: cards }, (_, at) =>
    el("span", { class: "card", "--offset": at - (cards - 1) / 2 }),
  );
  return el(
    "div",
    { class: "portrait", "data-portrait": portrait },
    faceOf(seat),
    el("div", { class: "backs" }, backs),
    suit && el("div", { class: "maker" }, suitElement(suit)),
  );
}
