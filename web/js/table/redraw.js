/** Redrawing in place, so that what has not changed keeps its focus and its motion. */

import { byId, el } from "../dom.js";
import { morph } from "../screens/morph.js";

/** What each part was last drawn from. @type {Record<string, string>} */
const sources = {};

/**
 * Whether a part must be drawn again. Most moves change few of them.
 * @param {string} part
 * @param {unknown[]} source  All that it is drawn from.
 */
export function hasChanged(part, ...source) {
  const before = sources[part];
  sources[part] = JSON.stringify([document.documentElement.dataset.deck, source]);
  return sources[part] !== before;
}

/**
 * @param {string} id
 * @param {import("../dom.js").Children} children
 */
export function redraw(id, ...children) {
  morph(byId(id), el("div", {}, children));
}

/**
 * The same for a row of cards, in which each keeps its element wherever it moves.
 * @param {string} id
 * @param {HTMLElement[]} cards  Each with a `data-id`.
 */
export function arrange(id, cards) {
  const row = byId(id);
  const wanted = cards.map((card) => all(`#${id} > [data-id="${card.dataset.id}"]`)[0] ?? card);
  for (const old of all(`#${id} > *`)) if (!wanted.includes(old)) old.remove();
  // Moving a button drops its focus, so leave it if it is in place.
  wanted.forEach((card, at) => row.children[at] === card || row.insertBefore(card, row.children[at] ?? null));
  redraw(id, cards.map((card) => (card.isConnected ? card.cloneNode(true) : card)));
}

/**
 * Words that hold a name, and so must shrink, and at last be cut short, to keep to their place.
 * @param {"b" | "span"} tag
 * @param {string} name
 * @param {string} text
 */
export const fitted = (tag, name, text) => el(tag, { class: `fitted ${name}`, "--letters": [...text].length }, text);

/** @param {string} selector */
export function all(selector) {
  return /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
}
