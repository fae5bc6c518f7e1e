/** The help page: the player's own table colour and text size, and real cards for the examples. */

import { cardElement, suitElement } from "./cards.js";
import { fill } from "./dom.js";
import { storedScene } from "./runtime/storage.js";
import { applyTheme } from "./table/theme.js";

/** @import { Card } from "./scene.js" */

const scene = storedScene();
if (scene) applyTheme(scene.preferences);

/** @param {string} selector */
const all = (selector) =>
  /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(selector));

for (const place of all("[data-cards]")) {
  const { cards = "", trump } = place.dataset;
  const faces = cards.split(" ").map((entry) => {
    const [id, mark] = entry.split(":");
    return cardElement(id, { mark: /** @type {Card["mark"]} */ (mark), trump });
  });
  fill(place, faces);
}

for (const place of all("[data-pip]")) fill(place, suitElement(place.dataset.pip ?? ""));
