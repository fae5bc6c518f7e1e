/** Cards and suits as elements. They are pictures only: whoever places one gives it a name. */
import { COURTS, court } from "./art/courts.js";
import { front } from "./art/deck.js";
import { PIPS, RANKS, pip } from "./art/glyphs.js";
import { scoreCards } from "./art/score-cards.js";
import { el } from "./dom.js";

/** Each drawing is parsed once and then cloned. @type {Record<string, Node>} */
const drawings = {};

/** @param {string} key @param {() => string} draw Gives our own markup, never a user's text. */
function drawing(key, draw) {
  drawings[key] ??= Object.assign(el("div"), { innerHTML: draw() }).children[0];
  return drawings[key].cloneNode(true);
}

/**
 * A figure has over a hundred shapes. As an image, it costs nothing when the table is restyled.
 * @param {string} id
 */
function figure(id) {
  const { deck } = document.documentElement.dataset;
  const src = () => `data:image/svg+xml,${encodeURIComponent(court(id, deck))}`;
  return (drawings[`${id} ${deck}`] ??= el("img", { src: src(), alt: "", draggable: "false" }));
}

/** Load the figures one at a time, so that no deal waits for several. */
export function prepareFigures([id, ...rest] = COURTS) {
  figure(id);
  if (rest.length > 0) setTimeout(() => prepareFigures(rest), 20);
}

/** A suit's pip, as high as the text around it. @param {string} suit */
export function suitElement(suit) {
  const attributes = `class="pip" data-suit="${suit}" viewBox="-52 -52 104 104" aria-hidden="true"`;
  return drawing(`pip ${suit}`, () => `<svg ${attributes}><path d="${PIPS[suit]}"/></svg>`);
}

/** A card's rank and suit alone, where there is no room for the card. @param {string} id */
export function indexElement(id) {
  const [rank, suit = rank] = id;
  const art = `<path class="rank" transform="translate(40 18)" d="${RANKS[rank]}"/>${pip(suit, 114, 54, 68)}`;
  return drawing(`index ${id}`, () => `<svg class="index" data-suit="${suit}" viewBox="-6 0 168 108">${art}</svg>`);
}

/** A score of up to 10, on a six and a four. @param {number} points @param {string} suit */
export function scoreCardsElement(points, suit) {
  const attributes = `class="score-cards" data-suit="${suit}" viewBox="-2 -8 140 92" aria-hidden="true"`;
  return drawing(`score ${points} ${suit}`, () => `<svg ${attributes}>${scoreCards(points, suit)}</svg>`);
}

/**
 * A card as wide as the CSS property --card-width. A trump wears a star, and a bower or the Benny
 * its name and the pip of the trump suit.
 * @param {string | null} id Such as "JD" or "TC"; null for a card face down.
 * @param {{ mark?: string | null, trump?: string | null }} [trumps]
 */
export function cardElement(id, { mark, trump } = {}) {
  const isNamed = mark !== "trump";
  return el(
    "span",
    { class: "card", "aria-hidden": true, "data-card": id, "data-suit": id?.at(-1), "data-mark": mark },
    id && drawing(id, () => `<svg viewBox="0 0 250 350">${front(id)}</svg>`),
    id && COURTS.includes(id) && figure(id).cloneNode(),
    mark && el("span", { class: "card-mark" }, suitElement((isNamed && trump) || "B"), isNamed && mark),
  );
}
