/** Cards and suits as elements. They are pictures only: whoever places one gives it a name. */
import { back, front } from "./art/deck.js";
import { PIPS, RANKS, STAR, pip } from "./art/glyphs.js";

/** @typedef {"trump" | "right" | "left"} Mark */

const BOWER_WORDS = { right: "Right", left: "Left" };

/** Each drawing is parsed once and then cloned. @type {Map<string, Element>} */
const drawings = new Map();

/** @param {string} key @param {() => string} draw Gives our own markup, never a user's text. */
function drawing(key, draw) {
  let drawn = drawings.get(key);
  if (!drawn) {
    const template = document.createElement("template");
    template.innerHTML = draw();
    drawn = /** @type {Element} */ (template.content.firstElementChild);
    drawings.set(key, drawn);
  }
  return /** @type {SVGElement} */ (document.importNode(drawn, true));
}

/** @param {string} outline */
function symbol(outline) {
  const box = 'viewBox="-52 -52 104 104"';
  return drawing(
    outline,
    () => `<svg class="pip" ${box} aria-hidden="true"><path d="${outline}"/></svg>`,
  );
}

/** A suit's pip, as high as the text around it. @param {string} suit "C", "D", "H" or "S". */
export function suitElement(suit) {
  const element = symbol(PIPS[suit]);
  element.dataset.suit = suit;
  return element;
}

/** A card's rank and suit alone, where there is no room for the card. @param {string} id */
export function indexElement(id) {
  const [rank, suit] = id;
  const art = `<path class="rank" transform="translate(40 18)" d="${RANKS[rank]}"/>${pip(suit, 114, 54, 68)}`;
  const box = 'viewBox="-6 0 168 108"';
  return drawing(`index ${id}`, () => `<svg class="index" data-suit="${suit}" ${box}>${art}</svg>`);
}

/** The star that marks a trump. */
function starElement() {
  const element = symbol(STAR);
  element.classList.add("star");
  return element;
}

/**
 * A card as wide as the CSS property --card-width.
 * @param {string | null} id Such as "JD" or "TC"; null for a card face down.
 * @param {{mark?: Mark | null, trump?: string | null}} [trumps]
 */
export function cardElement(id, { mark = null, trump = null } = {}) {
  const card = document.createElement("span");
  card.className = "card";
  card.setAttribute("aria-hidden", "true");
  const art = () => `<svg viewBox="0 0 250 350">${id ? front(id) : back()}</svg>`;
  card.append(drawing(id ?? "back", art));
  if (id) Object.assign(card.dataset, { card: id, suit: id[1] });
  markCard(card, mark, trump);
  return card;
}

/**
 * Show on a card that it is a trump or a bower. A bower wears the pip of the trump suit.
 * @param {HTMLElement} card
 * @param {Mark | null} mark
 * @param {string | null} trump
 */
export function markCard(card, mark, trump) {
  if ((card.dataset.mark ?? null) === mark) return;
  card.querySelector(".card-mark")?.remove();
  delete card.dataset.mark;
  if (!mark) return;
  card.dataset.mark = mark;
  const tab = document.createElement("span");
  tab.className = "card-mark";
  if (mark === "trump") tab.append(starElement());
  else tab.append(trump ? suitElement(trump) : starElement(), BOWER_WORDS[mark]);
  card.append(tab);
}
