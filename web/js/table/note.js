/** The slip of paper above the hand. It holds one thing at a time, so the table keeps its room. */

import { cardElement } from "../cards.js";
import { byId, el, svg } from "../dom.js";
import { drawParts } from "../screens/draw.js";
import { redraw } from "./redraw.js";

/** @import { Child } from "../dom.js" */
/** @import { Hint, Scene } from "../scene.js" */

/**
 * @param {Scene} scene
 * @param {boolean} withLastTrick
 */
export function drawNote(scene, withLastTrick = false) {
  const { hint, lesson, practice, welcome, lastTrick, result } = scene;
  const slot = byId("note");
  const leave = practice?.leave && button("leave", practice.leave.label);
  if (withLastTrick && lastTrick) redraw(slot, lastTrick, () => lastTrickNote(scene, lastTrick));
  else if (hint) redraw(slot, hint, () => hintNote(hint));
  else if (result) redraw(slot, null, () => null);
  else if (lesson) redraw(slot, lesson, () => lessonNote(lesson, practice));
  else if (practice) redraw(slot, practice, () => line("Practice", practice.label, leave));
  else if (welcome) redraw(slot, welcome, () => welcomeLine(welcome));
  else redraw(slot, null, () => null);
  byId("table").classList.toggle("has-note", slot.querySelector(".long") !== null);
}

/** In a note too short for the odds, scroll to their headings. @param {Event} event */
function reveal({ target }) {
  if (target instanceof HTMLDetailsElement && target.open) {
    target.querySelector("thead")?.scrollIntoView({ block: "start" });
  }
}

/** @param {Hint} hint */
function hintNote({ title, text, odds }) {
  const more =
    odds &&
    el("details", { ontoggle: reveal }, el("summary", {}, "Show the odds"), drawParts([{ kind: "Table", ...odds, rows: odds.rows.map((cells) => ({ cells, marked: false })) }]));
  const words = el("p", {}, el("strong", {}, title), " ", text);
  return note("Hint", [words, more], closer("close-hint", "Close the hint"));
}

/**
 * @param {NonNullable<Scene["lesson"]>} lesson
 * @param {Scene["practice"]} practice
 */
function lessonNote({ title, text }, practice) {
  const words = el("p", {}, el("strong", {}, `${title}.`), " ", text);
  return note("Lesson", words, practice?.leave && closer("leave", practice.leave.label));
}

/**
 * @param {Scene} scene
 * @param {NonNullable<Scene["lastTrick"]>} trick
 */
function lastTrickNote({ seats, trump }, { cards, winner, text }) {
  const played = cards.map(({ id, mark, seat }) =>
    el(
      "span",
      { class: seat === winner ? "winner" : null },
      cardElement(id, { mark, trump: trump?.suit }),
      el("b", {}, seats[seat].name),
    ),
  );
  const row = el("div", { class: "last-trick", role: "img", "aria-label": text }, played);
  return note("Last trick", row, closer("last-trick", "Close the last trick"));
}

/** @param {string} text */
function welcomeLine(text) {
  const link = el("a", { href: "#lesson" }, text);
  return line("Welcome", link, closer("dismiss", "Dismiss"));
}

/**
 * @param {string} name
 * @param {Child} content
 * @param {Child} action
 */
function note(name, content, action) {
  // It may scroll, so a keyboard must be able to reach it.
  return el("section", { class: "slip long", "aria-label": name, tabindex: 0 }, action, content);
}

/**
 * @param {string} name
 * @param {Child} content
 * @param {Child} action
 */
function line(name, content, action) {
  return el("section", { class: "slip slim", "aria-label": name }, el("p", {}, content), action);
}

/**
 * @param {string} act
 * @param {string} label
 */
function button(act, label) {
  return el("button", { type: "button", class: "button", "data-act": act }, label);
}

/**
 * @param {string} act
 * @param {string} label
 */
function closer(act, label) {
  const cross = svg("path", { d: "M2 2l12 12M14 2L2 14" });
  return el(
    "button",
    {
      type: "button",
      class: "button quiet closer",
      "data-act": act,
      "aria-label": label,
      title: label,
    },
    svg("svg", { viewBox: "0 0 16 16", "aria-hidden": true }, cross),
  );
}
