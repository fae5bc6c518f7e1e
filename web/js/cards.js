/** Cards and suits as elements. They are pictures only: whoever places one gives it a name. */
import { back, front } from "./art/deck.js";
import { PIPS, RANKS, pip } from "./art/glyphs.js";
import { el } from "./dom.js";

/** Each drawing is parsed once and then cloned. @type {Record<string, Node>} */
const drawings = {};

/** @param {string} key @param {() => string} draw Gives our own markup, never a user's text. */
function drawing(key, draw) {
  drawings[key] ??= Object.assign(el("div"), { innerHTML: draw() }).children[0];
  return drawings[key].cloneNode(true);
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
    drawing(id ?? "back", () => `<svg viewBox="0 0 250 350">${id ? front(id) : back()}</svg>`),
    mark && el("span", { class: "card-mark" }, suitElement((isNamed && trump) || "B"), isNamed && mark),
  );
}
