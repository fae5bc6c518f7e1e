/** What the runtime itself has to tell the player: loading, saving, other tabs, faults, updates. */

import { byId, el } from "../dom.js";

/**
 * @typedef {"loading" | "slow" | "saving" | "storage" | "fault" | "update" | "tabs"} Topic
 * @typedef {[label: string, act?: () => void]} Choice
 */

/** One notice at a time on each topic. @type {Map<Topic, HTMLElement>} */
const shown = new Map();

/**
 * Show a notice, unless it is there already. Any choice puts it away.
 * @param {Topic} topic @param {string} text @param {Choice[]} choices
 * @param {string} [details]  Technical words, to be copied into a report.
 */
export function showNotice(topic, text, choices = [["OK"]], details = "") {
  if (shown.get(topic)?.firstChild?.textContent === text && !details) return;
  const buttons = choices.map(([label, act]) => button(label, () => (clearNotice(topic), act?.())));
  const words = el("p", { role: "alert" }, text);
  put(topic, el("div", { class: "runtime-notice" }, words, buttons, details && detailsToCopy(details)));
}

/**
 * @param {number} fraction  Of the download.
 * @param {boolean} isQuiet  Hold it back a while: the table is drawn, and the wait should be short.
 */
export function showProgress(fraction, isQuiet) {
  clearNotice("slow");
  if (!shown.has("loading")) {
    const look = { class: "runtime-notice runtime-loading", "data-quiet": isQuiet };
    put("loading", el("label", look, "Loading the game", el("progress")));
  }
  shown.get("loading")?.lastElementChild?.setAttribute("value", String(fraction));
}

/** @param {Topic[]} topics */
export function clearNotice(...topics) {
  for (const topic of topics) {
    shown.get(topic)?.remove();
    shown.delete(topic);
  }
}

/** Cover the page, dialogs and all. @param {() => void} playHere */
export function showOtherTab(playHere) {
  if (shown.has("tabs")) return;
  const title = "Euchre is open in another tab";
  const dialog = el(
    "dialog",
    { class: "runtime-block", "aria-label": title },
    el("h2", {}, title),
    el("p", {}, "You can play in one tab at a time. The game will carry on from where you left it."),
    button("Play here", playHere),
  );
  dialog.oncancel = () => false;
  // A browser lets a second Escape through, whatever the page says.
  dialog.onclose = () => dialog.isConnected && dialog.showModal();
  dialog.onkeydown = (event) => event.stopPropagation();
  put("tabs", dialog, document.body);
  dialog.showModal();
}

/** @param {Topic} topic @param {HTMLElement} notice */
function put(topic, notice, place = byId("notices")) {
  clearNotice(topic);
  shown.set(topic, place.appendChild(notice));
}

/** @param {string} label @param {() => void} onclick */
function button(label, onclick) {
  return el("button", { type: "button", class: "button", onclick }, label);
}

/** @param {string} details */
function detailsToCopy(details) {
  const box = el("textarea", { readonly: true, rows: 5, "aria-label": "Details" }, details);
  const copy = button("Copy details", async () => {
    box.select();
    try {
      await navigator.clipboard.writeText(details);
      copy.textContent = "Copied";
    } catch {
      copy.textContent = "Selected: now copy it";
    }
  });
  return el("details", {}, el("summary", {}, "Details"), box, copy);
}
