/** The table in a review: every known card face up, just after one move. */

import { PIPS, RANKS } from "../art/glyphs.js";
import { assetUrl } from "../assets.js";
import { cardElement, indexElement, suitElement } from "../cards.js";
import { el, svg } from "../dom.js";
import { icon } from "./icons.js";

/** @import { Card, Review, ReviewStep, Seat } from "../scene.js" */

/** By seat. A recorded game's players are strangers, and have no faces. */
const FACES = [null, "rosa", "walter", "june"];
const SUIT_NAMES = { C: "Clubs", D: "Diamonds", H: "Hearts", S: "Spades" };
/** @type {Seat[]} */
const SEATS = [0, 1, 2, 3];

/**
 * @param {Review} review
 * @param {ReviewStep} step
 */
export function boardOf(review, step) {
  return [
    SEATS.map((seat) => [holdingOf(review, step, seat), playedBy(review, step, seat)]),
    el(
      "div",
      { class: "board-holding board-kitty" },
      el("div", { class: "board-who" }, el("strong", {}, "Kitty")),
      cardsOf("The kitty", step.kitty, step),
    ),
    el("small", { class: "board-heading" }, "Played"),
    standingOf(review, step),
  ];
}

/**
 * @param {Review} review
 * @param {ReviewStep} step
 * @param {Seat} seat
 */
function holdingOf({ names, dealer, ref }, step, seat) {
  const face = ref.source !== "file" && FACES[seat];
  const isOut = seat === step.sittingOut;
  const tag = isOut ? "Sits out" : seat === dealer && "Dealer";
  const who = el(
    "div",
    { class: "board-who" },
    face && el("img", { src: assetUrl(`art/${face}.svg`).href, alt: "" }),
    el("strong", {}, names[seat]),
    tag && el("small", {}, tag),
  );
  const state = { "data-seat": seat, "data-moved": seat === step.seat, "data-out": isOut };
  return el(
    "div",
    { class: "board-holding", ...state },
    who,
    cardsOf(names[seat], step.hands[seat], step),
  );
}

/**
 * @param {string} owner
 * @param {Card[]} cards
 * @param {ReviewStep} step
 */
function cardsOf(owner, cards, { trump }) {
  const label = `${owner}: ${cards.map((card) => card.label).join("; ") || "no cards to show"}`;
  const faces = cards.map((card) => el("span", {}, faceOf(card, trump)));
  return el("div", { class: "board-cards", role: "img", "aria-label": label }, faces);
}

/**
 * @param {Review} review
 * @param {ReviewStep} step
 * @param {Seat} seat
 */
function playedBy({ names }, { trick, trump }, seat) {
  const card = trick.cards.find((played) => played.seat === seat);
  const slot = { class: "board-played", "data-seat": seat };
  if (!card) return el("div", slot);
  const wins = trick.winner === seat;
  const label = `${names[seat]} played ${card.label}${wins ? ", and took the trick" : ""}`;
  return el(
    "div",
    { ...slot, role: "img", "aria-label": label, "data-wins": wins },
    faceOf(card, trump),
    wins && icon("tick"),
  );
}

/**
 * A card with a second face, of rank and suit alone, which a small board shows instead.
 * @param {Card} card
 * @param {ReviewStep["trump"]} trump
 */
function faceOf({ id, mark }, trump) {
  const rank = svg("path", {
    class: "rank",
    transform: "translate(125 30) scale(1.45)",
    d: RANKS[id[0]],
  });
  const pip = svg("path", { transform: "translate(125 224) scale(1.22)", d: PIPS[id[1]] });
  const card = cardElement(id, { mark, trump });
  card.prepend(svg("svg", { class: "plain-face", viewBox: "0 0 250 350" }, rank, pip));
  return card;
}

/**
 * The card on offer while they bid, and then trumps and each team's tricks.
 * @param {Review} review
 * @param {ReviewStep} step
 */
function standingOf({ steps }, { trump, tricks }) {
  const [up] = steps[0].kitty;
  const [picture, name, line] = trump
    ? [suitElement(trump), SUIT_NAMES[trump], `Tricks ${tricks[0]}–${tricks[1]}`]
    : [indexElement(up.id), el("span", { class: "visually-hidden" }, up.label), "Turned up"];
  const heading = el("strong", {}, picture, " ", name);
  return el("div", { class: "board-standing" }, heading, el("span", {}, line));
}
