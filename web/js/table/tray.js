/** Between the felt and the hand: a note, the buttons for a decision, and the result. */

import { suitElement } from "../cards.js";
import { byId, el } from "../dom.js";
import { drawParts } from "../screens/draw.js";
import { all, redraw } from "./redraw.js";

/** @import { Choices, Slip, Scene } from "../scene.js" */

/** How far words shrink to fit their room, before they scroll. */
const FITS = ["1", "0.9", "0.8", "0.7"];

/** What the tick was last set for. From then on it is the player's. */
let tickSetFor = "";

/** @param {Scene} scene */
export function drawTray({ rev, choices, result, note }) {
  const setFor = `${rev} ${choices?.tick?.on}`;
  drawChoices(choices, (setFor === tickSetFor ? tick()?.checked : choices?.tick?.on) ?? false);
  tickSetFor = setFor;

  const words = result && scrolling("result-words", el("h2", {}, result.title), drawParts(result.parts));
  redraw("result", words, result && drawParts([result.buttons]));
  byId("table").dataset.result = result?.look ?? "";
  byId("result").hidden = !result;
  drawNote(note);
}

export const tick = () => byId("bidding").querySelector("input");

/**
 * @param {Choices | null} choices
 * @param {boolean} isTicked
 */
export function drawChoices(choices, isTicked) {
  const group = byId("bidding");
  group.hidden = !choices;
  group.setAttribute("aria-label", choices?.name ?? "");
  const buttons = (isTicked ? choices?.tick?.buttons : choices?.buttons)?.map(
    ({ label, detail, suit, key, look, tap }) =>
      el(
        "button",
        { class: `button ${look}`, "aria-disabled": !tap.command, "data-key": key, "data-tap": JSON.stringify(tap) },
        label,
        (suit || detail) && el("span", {}, suit && suitElement(suit), detail && ` ${detail}`),
      ),
  );
  const box = el("input", { type: "checkbox", disabled: choices?.tick?.fixed, "data-key": "a" });
  redraw(
    "bidding",
    el("p", { class: "bidding-note" }, choices?.reason),
    el("div", { class: (buttons?.length ?? 0) > 3 ? "bids five" : "bids" }, choices?.tick && el("label", { class: "alone" }, box, choices.tick.label), buttons),
  );
  Object.assign(tick() ?? {}, { checked: isTicked });
  byId("table").classList.toggle("has-reason", Boolean(choices?.reason));
}

/** @param {Slip | null} note */
export function drawNote(note) {
  const before = byId("note").textContent;
  const corner = note?.corner;
  const button = corner && el("button", { class: `button corner ${corner.look}`, "data-tap": JSON.stringify(corner.tap) }, el("span", {}, corner.label));
  const attributes = { class: `note ${note?.look}`, "aria-label": note?.name };
  redraw("note", note && el("section", attributes, scrolling("note-words", button, drawParts(note.parts))));
  byId("table").classList.toggle("has-note", note?.look === "long");
  if (byId("note").textContent !== before) all(".note-words")[0]?.scrollTo(0, 0);
  fit();
}

/**
 * A keyboard must be able to reach words that may scroll.
 * @param {string} name
 * @param {import("../dom.js").Children} children
 */
const scrolling = (name, ...children) => el("div", { class: `${name} scrolling`, tabindex: 0 }, children);

function fit() {
  const tray = byId("tray");
  for (const size of FITS) {
    tray.style.setProperty("--fit", size);
    if (!all(".scrolling").some((words) => words.scrollHeight > words.clientHeight + 1)) break;
  }
  showMore();
}

/** Mark the words that go on below. */
function showMore() {
  for (const words of all(".scrolling")) {
    words.classList.toggle("has-more", words.scrollHeight - words.scrollTop > words.clientHeight + 4);
  }
}

addEventListener("resize", fit);
document.fonts.addEventListener("loadingdone", fit);
new MutationObserver(fit).observe(byId("notices"), { childList: true });
byId("tray").addEventListener("scroll", showMore, true);
