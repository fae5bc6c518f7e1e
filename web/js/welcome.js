/** What a newcomer sees while Python loads. Its words are in index.html. */

import { byId } from "./dom.js";
import { chooseTextSize, recallTextSize } from "./first-choice.js";
import { hasSave } from "./runtime/storage.js";

/** Show it on a first visit, and give the player's choices. @returns {Promise<object> | null} */
export function welcome() {
  if (hasSave() || !window.newWorker) return null;
  const size = recallTextSize();
  if (location.hash) return size ? Promise.resolve({ text_size: size }) : null;
  const [page, table, notices] = ["welcome", "table", "notices"].map(byId);
  const { dataset } = document.documentElement;
  const shown = new AbortController();
  const noticesPlace = new Comment();
  notices.replaceWith(noticesPlace);
  byId("welcome-sizes").before(notices);
  [page.hidden, table.hidden] = [false, true];
  page.onchange = ({ target }) => chooseTextSize(/** @type {HTMLInputElement} */ (target).value);
  if (size) for (const option of page.querySelectorAll("input")) option.checked = option.value === size;
  // The table's keys have no game to act on yet.
  addEventListener("keydown", (event) => event.stopPropagation(), { capture: true, signal: shown.signal });

  return new Promise((resolve) => {
    const leave = () => {
      shown.abort();
      noticesPlace.replaceWith(notices);
      page.remove();
      table.hidden = false;
      resolve({ text_size: dataset.text });
    };
    addEventListener("hashchange", leave, shown);
    byId("deal").onclick = leave;
    byId("teach").onclick = () => (history.replaceState(null, "", "#lesson"), leave());
  });
}
