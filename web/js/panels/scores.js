/** The score sheet, of the game in play or of a recorded one. */

import { suitElement } from "../cards.js";
import { el } from "../dom.js";
import { icon } from "./icons.js";
import { note, section, sliding } from "./parts.js";
import { openReview } from "./review.js";

/** @import { ScoreRow, ScoreSheet } from "../scene.js" */
/** @import { Desk } from "./desk.js" */
/** @import { Dialog } from "./dialogs.js" */

/** @param {Desk} desk */
export async function openScores(desk) {
  const dialog = desk.dialogs.open("Scores");
  const sheet = await desk.load(dialog, { command: "scores" });
  if (sheet) showSheet(desk, dialog, sheet);
}

/**
 * @param {Desk} desk
 * @param {Dialog} dialog
 * @param {ScoreSheet} sheet
 * @param {string} [heading]
 */
export function showSheet(desk, dialog, sheet, heading) {
  const problems = el(
    "ul",
    { class: "problems" },
    sheet.problems.map((text) => el("li", {}, text)),
  );
  dialog.setBody(
    heading && el("h3", {}, heading),
    el("p", {}, sheet.text),
    sheet.problems.length > 0 && section("Problems in this file", problems),
    sheet.rows.length > 0
      ? [sliding("Score sheet", sheetTable(desk, sheet)), note("Tap a hand to review it.")]
      : el("p", { class: "empty" }, "Each hand is written here when it is over."),
  );
}

/**
 * @param {Desk} desk
 * @param {ScoreSheet} sheet
 */
function sheetTable(desk, { teams, rows }) {
  const headings = ["Hand", ...teams].map((text) => el("th", { scope: "col" }, text));
  const last = el("th", { scope: "col" }, el("span", { class: "visually-hidden" }, "Review"));
  const body = el(
    "tbody",
    {},
    rows.map((row) => rowElement(desk, row)),
  );
  return el(
    "table",
    { class: "figures score-sheet" },
    el("thead", {}, el("tr", {}, headings, last)),
    body,
  );
}

/**
 * @param {Desk} desk
 * @param {ScoreRow} row
 */
function rowElement(desk, row) {
  const { review } = row;
  const name = { "aria-label": `Review hand ${row.number}`, "aria-description": row.label };
  const opener = review && el("button", { class: "button quiet", ...name }, icon("next"));
  const open = () => {
    opener?.focus(); // So that the focus comes back to this row.
    if (review) openReview(desk, review);
  };
  const cells = [handCell(row), teamCell(row, 0), teamCell(row, 1), el("td", {}, opener)];
  return el("tr", review ? { class: "opens", onclick: open } : {}, cells);
}

/** @param {ScoreRow} row */
function handCell({ number, contract, note: remark }) {
  const words = el(
    "div",
    {},
    contract && el("strong", {}, suitElement(contract.suit), " ", contract.suitName),
    contract && el("small", {}, contract.maker, contract.alone && ", alone"),
    remark && el("small", { class: "remark" }, remark),
  );
  const numeral = el("span", { class: "numeral" }, number);
  return el("th", { scope: "row" }, el("div", { class: "score-hand" }, numeral, words));
}

/**
 * @param {ScoreRow} row
 * @param {0 | 1} team
 */
function teamCell({ contract, tricks, points, score }, team) {
  return el(
    "td",
    {},
    el("span", { class: "running" }, score ? score[team] : "?"),
    points[team] > 0 && [" ", el("span", { class: "gained" }, `+${points[team]}`)],
    contract && el("small", {}, tricks[team] === 1 ? "1 trick" : `${tricks[team]} tricks`),
  );
}
