/** The player's cards, a button each. */

import { cardElement, markCard } from "../cards.js";
import { byId, el } from "../dom.js";
import { arrange, childrenOf, part } from "./redraw.js";

/** @import { Scene } from "../scene.js" */

/** @param {Scene} scene */
export function drawHand({ hand, hint, lesson, trump }) {
  const suggested = hint?.choice?.kind === "card" ? hint.choice.card : null;
  byId("hand").style.setProperty("--count", String(hand.length));
  arrange(
    byId("hand"),
    hand,
    ({ id }) =>
      el("button", { type: "button", class: "held", "data-act": "card" }, cardElement(id)),
    (button, { id, label, mark, playable, barred }, place) => {
      button.style.setProperty("--place", String(place));
      button.setAttribute("aria-label", id === suggested ? `${label}, suggested` : label);
      button.setAttribute("aria-disabled", String(!playable));
      button.classList.toggle("playable", playable);
      button.classList.toggle("barred", barred);
      button.classList.toggle("suggested", id === suggested || Boolean(lesson?.cards.includes(id)));
      markCard(part(button, ".card"), mark, trump?.suit ?? null);
    },
  );
}

/**
 * Raise one card above the rest, or none.
 * @param {string | null} id
 */
export function liftCard(id) {
  for (const button of childrenOf(byId("hand"))) {
    button.classList.toggle("lifted", button.dataset.id === id);
  }
}
