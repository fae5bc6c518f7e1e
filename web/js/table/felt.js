/** The score, the seats and the cards. */

import { cardElement, indexElement, suitElement } from "../cards.js";
import { byId, el } from "../dom.js";
import { all, arrange, redraw } from "./redraw.js";

/** @import { Scene, Seat, Team } from "../scene.js" */

/** @param {Scene} scene */
export function drawFelt({ teams, plaque, seats, upCard, trick, hand, trump }) {
  redraw(
    "scoreboard",
    drawTeam(teams[0]),
    el(
      "p",
      { class: "plaque", role: "img", "aria-label": plaque.label, "data-trump": trump },
      el("span", {}, plaque.heading),
      el("strong", {}, trump && suitElement(trump), plaque.title),
      el("span", {}, plaque.text),
    ),
    drawTeam(teams[1]),
  );
  seats.forEach(drawSeat);

  const { id, place, label, caption, faceUp } = upCard;
  const picture = { class: place, role: "img", "aria-label": label };
  const words = caption && el("span", { class: "caption" }, indexElement(id), caption);
  const pile = [null, null, faceUp ? id : null].map((each) => cardElement(each));
  redraw("kitty", place === "kitty" && el("div", picture, pile, words));
  redraw("reminder", place === "reminder" && el("div", picture, words));

  arrange(
    "trick",
    trick.map((card) => {
      const attributes = { class: `played ${card.look}`, role: "img", "data-seat": card.seat };
      return el("div", { ...attributes, ...named(card) }, cardElement(card.id, { ...card, trump }));
    }),
  );
  byId("middle").classList.toggle("awaits-player", !trick.some(({ seat }) => seat === 0));

  arrange(
    "hand",
    hand.map((card, at) => {
      const attributes = { class: `held ${card.look}`, "aria-disabled": !card.tap.command };
      const fan = { "--offset": at - (hand.length - 1) / 2 };
      return el("button", { ...attributes, ...named(card), ...fan }, cardElement(card.id, { ...card, trump }));
    }),
  );
}

/** @param {{ id: string | null, label: string }} card */
const named = ({ id, label }) => ({ "data-id": id ?? label, "aria-label": label });

/** @param {Team} team */
function drawTeam({ name, score, unit, tricks }) {
  return el(
    "p",
    { class: "team" },
    el("span", { class: "team-name" }, name),
    el("span", {}, el("b", { class: "points" }, score), ` ${unit} `),
    tricks && el("span", { class: "tricks" }, tricks),
  );
}

/**
 * @param {Seat} seat
 * @param {number} index
 */
function drawSeat({ name, label, cards, look, tag, suit, bubble, pile }, index) {
  const id = `seat-${index}`;
  const element = byId(id);
  element.setAttribute("aria-label", label);
  element.dataset.look = look;
  const said = bubble && el("p", { class: "bubble" }, bubble);
  const heap =
    pile &&
    el(pile.label ? "button" : "p", { class: pile.label ? "pile" : "laid-down", "aria-label": pile.label },
      cardElement(null),
      el("b", {}, pile.text),
    );
  const backs = Array.from({ length: cards }, (_, at) =>
    el("span", { "--offset": at - (cards - 1) / 2 }, cardElement(null)),
  );
  const face = all(`#${id} img`)[0]?.cloneNode();
  if (!face) redraw("own-bubble", said);
  redraw(
    id,
    face && el("div", { class: "portrait" }, face, el("div", { class: "backs" }, backs), suit && el("div", { class: "maker" }, suitElement(suit))),
    el("div", { class: "plate" }, el("b", { class: "name" }, name), tag && el("span", { class: "tag" }, tag)),
    el("div", { class: "belongings" }, (face && said) || heap),
  );
}
