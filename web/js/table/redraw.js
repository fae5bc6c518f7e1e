/** Leaves alone whatever has not changed, so that it keeps its focus, its scroll and its motion. */

import { fill } from "../dom.js";

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Fill `parent` with what `draw` makes, unless it was last drawn from the same `data`.
 * @param {Element} parent
 * @param {unknown} data
 * @param {() => import("../dom.js").Child} draw
 */
export function redraw(parent, data, draw) {
  const key = JSON.stringify(data);
  if (drawnFrom.get(parent) === key) return;
  drawnFrom.set(parent, key);
  fill(parent, draw());
}

/**
 * Give `parent` one child for each card, in order, reusing those that it has.
 * @template {{ id: string }} Item
 * @param {HTMLElement} parent
 * @param {Item[]} cards
 * @param {(card: Item) => HTMLElement} make
 * @param {(child: HTMLElement, card: Item, place: number) => void} update
 */
export function arrange(parent, cards, make, update) {
  for (const child of childrenOf(parent)) {
    if (!cards.some(({ id }) => id === child.dataset.id)) child.remove();
  }
  cards.forEach((card, place) => {
    const child = childFor(parent, card.id) ?? make(card);
    child.dataset.id = card.id;
    update(child, card, place);
    // Moving a button drops its focus, so leave it if it is in place.
    if (parent.children[place] !== child)
      parent.insertBefore(child, parent.children[place] ?? null);
  });
}

/** @param {Element} parent */
export function childrenOf(parent) {
  return /** @type {HTMLElement[]} */ ([...parent.children]);
}

/**
 * @param {Element} parent
 * @param {string} id
 */
export function childFor(parent, id) {
  return childrenOf(parent).find((child) => child.dataset.id === id);
}

/**
 * A descendant that is known to be there.
 * @param {Element} parent
 * @param {string} selector
 */
export function part(parent, selector) {
  return /** @type {HTMLElement} */ (parent.querySelector(selector));
}
