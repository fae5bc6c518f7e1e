/** A hand at a glance: a column for each seat, and a row for each round of bids or each trick. */

import { indexElement, suitElement } from "../cards.js";
import { el } from "../dom.js";
import { icon } from "./icons.js";

/** @import { Cell, Kinds } from "./parts.js" */

/** @param {Cell} cell @param {string} seat */
function drawCell({ label, act, text, card, suit, note, won, costly, trump }, seat) {
  const marks = { "data-won": won, "data-costly": costly, "data-trump": trump };
  const signs = [
    el("span", { class: "grid-seat" }, seat),
    el("span", { class: "grid-move" }, suit && suitElement(suit), text),
    card && indexElement(card),
    note && el("small", {}, note),
    won && icon("tick"),
    costly && el("span", { class: "grid-costly" }, "!"),
  ];
  for (const sign of signs) if (sign instanceof Element) sign.setAttribute("aria-hidden", "true");
  return el(
    "button",
    { class: "grid-cell", "data-do": JSON.stringify(act), ...marks },
    el("span", { class: "visually-hidden" }, label),
    signs,
  );
}

/** @param {Kinds["Grid"]} grid */
export const drawGrid = ({ name, columns, rows, look }) =>
  el(
    "table",
    { class: "grid", "data-look": look },
    el("caption", {}, name),
    el("thead", {}, el("tr", {}, el("td"), columns.map((seat) => el("th", {}, seat)))),
    el(
      "tbody",
      {},
      rows.map(({ label, numeral, cells }) =>
        el(
          "tr",
          {},
          el(
            "th",
            { scope: "row" },
            el("span", { class: "visually-hidden" }, label),
            el("span", { "aria-hidden": true }, numeral),
          ),
          cells.map((cell, place) => el("td", {}, cell && drawCell(cell, columns[place]))),
        ),
      ),
    ),
  );
