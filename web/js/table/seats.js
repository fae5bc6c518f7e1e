/** The four seats: cards held, who deals, who made trumps, what was bid and the tricks taken. */

import { cardElement, suitElement } from "../cards.js";
import { byId, el } from "../dom.js";
import { part, redraw } from "./redraw.js";
import { tricksInWords } from "./scoreboard.js";

/** @import { Scene, SeatScene } from "../scene.js" */

/** @param {number} seat */
export function seatElement(seat) {
  return byId(`seat-${seat}`);
}

/** @param {Scene} scene */
export function drawSeats(scene) {
  scene.seats.forEach((seat, index) => {
    const element = seatElement(index);
    element.setAttribute("aria-label", seat.label);
    element.classList.toggle("on-turn", seat.onTurn);
    element.classList.toggle("sitting-out", seat.sittingOut);

    const plate = part(element, ".plate");
    redraw(
      slot(plate, "tags"),
      seat.dealer,
      () => seat.dealer && el("span", { class: "tag" }, "Dealer"),
    );
    const bubble = seat.bubble !== null && el("p", { class: "bubble" }, seat.bubble);
    const place = slot(element, "belongings");
    if (index === 0) {
      // The player's own words give way when there is something new to decide.
      const isWaiting = scene.pause !== null;
      redraw(byId("own-bubble"), [seat.bubble, isWaiting], () => isWaiting && bubble);
      redraw(place, [seat.tricks, seat.sittingOut], () => belongings(seat));
      return;
    }
    redraw(place, [seat.tricks, seat.sittingOut, seat.bubble], () => bubble || belongings(seat));

    const portrait = part(element, ".portrait");
    const suit = seat.maker ? scene.trump?.suit : undefined;
    redraw(slot(portrait, "maker"), [suit], () => suit && suitElement(suit));
    drawFan(slot(portrait, "backs"), seat.cards);
  });
}

/**
 * The page comes with faces and names alone, and gains each other part when it is first drawn.
 * @param {HTMLElement} parent
 * @param {string} name
 */
function slot(parent, name) {
  return part(parent, `.${name}`) ?? parent.appendChild(el("div", { class: name }));
}

/**
 * @param {HTMLElement} fan
 * @param {number} count
 */
function drawFan(fan, count) {
  while (fan.children.length > count) fan.lastElementChild?.remove();
  while (fan.children.length < count) {
    const card = cardElement(null);
    card.style.setProperty("--place", String(fan.children.length));
    fan.append(card);
  }
  fan.style.setProperty("--count", String(count));
}

/** @param {SeatScene} seat */
function belongings({ name, tricks, sittingOut }) {
  if (sittingOut) return el("p", { class: "laid-down" }, cardElement(null), el("b", {}, "Out"));
  if (tricks === 0) return null;
  const label = `${name}: ${tricksInWords(tricks)}. Show the last trick`;
  return el(
    "button",
    { type: "button", class: "pile", "data-act": "last-trick", "aria-label": label },
    cardElement(null),
    el("b", {}, tricks),
  );
}
