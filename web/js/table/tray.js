/** Between the felt and the hand: a note, the buttons for a decision, and the result. */

import { setOpen } from "../back-button.js";
import { suitElement } from "../cards.js";
import { byId, el } from "../dom.js";
import { drawParts } from "../screens/draw.js";
import { all, hasChanged, redraw } from "./redraw.js";

/** @import { Choices, Slip, Scene, Tap } from "../scene.js" */

/** "Go alone" is the player's alone, and lasts for one decision. */
let tick = { rev: -1, isOn: false };

/** @param {Scene} scene */
export function drawTray({ rev, choices, result, note, cover }) {
  if (rev !== tick.rev) tick = { rev, isOn: false };
  drawChoices(choices);
  redraw("cover", cover && el("button", { class: `button primary ${cover.look}`, ...does(cover.tap) }, cover.label));
  if (hasChanged("result", result)) drawResult(result);
  drawNote(note);
}

/** @param {Scene["result"]} result */
function drawResult(result) {
  const words = result && scrolling("result-words", el("h2", {}, result.title), drawParts(result.parts));
  redraw("result", words, result && drawParts([result.buttons]));
  byId("table").dataset.result = result?.look ?? "";
  byId("result").hidden = !result;
}

/** @param {Choices | null} choices */
export function toggleTick(choices) {
  tick.isOn = !tick.isOn;
  drawChoices(choices);
}

/** @param {Tap} tap */
const does = (tap) => ({ "data-tap": JSON.stringify(tap) });

/** @param {Choices | null} choices */
function drawChoices(choices) {
  if (!hasChanged("choices", choices, tick)) return;
  const group = byId("bidding");
  group.hidden = !choices;
  redraw("reason", choices?.reason);
  if (!choices) return redraw("bidding");
  group.setAttribute("aria-label", choices.name);
  const isTicked = Boolean(choices.tick && (choices.tick.fixed || tick.isOn));
  const sets = [choices.buttons, choices.tick?.buttons ?? []];
  const [offered, others] = isTicked ? sets.reverse() : sets;
  const buttons = offered.map(({ label, detail, suit, key, look, tap }) =>
    el(
      "button",
      { class: `button ${look}`, "aria-disabled": !tap.command, "data-key": key, ...does(tap) },
      label,
      (suit || detail) && el("span", {}, suit && suitElement(suit), detail && ` ${detail}`),
    ),
  );
  // Advice that lies the other side of the tick points at it.
  const isPointedAt = others.some(isSuggested) && !offered.some(isSuggested);
  const box = el("input", { type: "checkbox", disabled: choices.tick?.fixed, "data-key": "a" });
  const controls = [...(choices.tick ? [el("label", { class: isPointedAt ? "alone suggested" : "alone" }, box, choices.tick.label)] : []), ...buttons];
  redraw("bidding", el("div", { class: "bids", "data-count": Math.min(controls.length, 6) }, controls));
  Object.assign(group.querySelector("input") ?? {}, { checked: isTicked });
}

/** @param {{ look: string }} button */
const isSuggested = ({ look }) => look.includes("suggested");

/** @param {Slip | null} note */
export function drawNote(note) {
  if (!hasChanged("note", note)) return;
  const before = byId("note").textContent;
  const attributes = { class: `note ${note?.look}`, "aria-label": note?.name };
  redraw("note", note && el("section", attributes, scrolling("note-words", drawCorner(note), drawParts(note.parts))));
  byId("table").classList.toggle("has-note", note?.look === "long");
  if (before && byId("note").textContent !== before) all(".note-words")[0]?.scrollTo(0, 0);
  setOpen("note", all(".closer").length, () => all(".closer")[0]?.click());
}

/** A button with words has a line to itself, unless the note is only one. @param {Slip} note */
function drawCorner({ corner, look, name }) {
  if (!corner) return null;
  const button = el("button", { class: `button corner ${corner.look}`, ...does(corner.tap) }, el("span", {}, corner.label));
  if (corner.look === "closer" || look === "slim") return button;
  return el("div", { class: "note-head" }, el("span", { "aria-hidden": true }, name), button);
}

/**
 * A keyboard must be able to reach words that may scroll.
 * @param {string} name
 * @param {import("../dom.js").Children} children
 */
const scrolling = (name, ...children) => el("div", { class: `${name} scrolling`, tabindex: 0 }, children);

/** Mark the words that go on below. */
export function showMore() {
  const below = all("#tray .scrolling").map((words) => ({ words, hidden: words.scrollHeight - words.clientHeight }));
  const prompt = byId("prompt");
  if (prompt.scrollHeight > prompt.clientHeight + 4 && prompt.clientHeight > 1) prompt.tabIndex = 0;
  else prompt.removeAttribute("tabindex");
  for (const { words, hidden } of below) words.classList.toggle("has-more", hidden > 4 && hidden - words.scrollTop > 4);
}

byId("tray").addEventListener("scroll", showMore, true);
// As when the odds are unfolded.
byId("tray").addEventListener("toggle", showMore, true);
