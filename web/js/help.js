/** The help page: the player's own table colour and text size, and real cards for the examples. */

import { cardElement, suitElement } from "./cards.js";
import { fill } from "./dom.js";
import { recallTextSize } from "./first-choice.js";
import { keepOffline } from "./runtime/offline.js";
import { ROOT } from "./runtime/site.js";
import { storedScene } from "./runtime/storage.js";
import { applyTheme } from "./table/theme.js";

/** @import { Card } from "./scene.js" */

const scene = storedScene();
if (scene) applyTheme(scene.preferences);
else recallTextSize();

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

// This page takes one place in the history, and gives it up on leaving, so Back never walks through it.
const isFromGame = history.length > 1 && [ROOT.href, `${ROOT}index.html`].includes(document.referrer.split("?")[0]);
for (const link of all("a[href^='#'], a[href^='index']")) {
  link.onclick = ({ ctrlKey, metaKey }) => {
    if (ctrlKey || metaKey) return true;
    if (link.id === "back" && isFromGame) history.back();
    else location.replace(link.getAttribute("href") ?? "");
    return false;
  };
}

keepOffline();
document.documentElement.toggleAttribute("data-fit");
