/** Pieces that several dialogs are made of. */

import { el } from "../dom.js";
import { icon } from "./icons.js";

/** @import { Children } from "../dom.js" */
/** @import { Grid } from "../scene.js" */
/** @import { IconName } from "./icons.js" */

/**
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {{ picture?: IconName, kind?: "primary" | "danger" }} [look]
 */
export function button(label, onclick, { picture, kind } = {}) {
  const attributes = { type: "button", class: kind ? `button ${kind}` : "button", onclick };
  return el("button", attributes, picture && icon(picture), label);
}

/** @param {Children} buttons */
export function buttonRow(...buttons) {
  return el("div", { class: "button-row" }, buttons);
}

/**
 * @param {string} title
 * @param {Children} children
 */
export function section(title, ...children) {
  return el("section", { class: "dialog-section" }, el("h3", {}, title), children);
}

/** A quieter paragraph. @param {string | null} text */
export function note(text) {
  return text && el("p", { class: "soft" }, text);
}

/**
 * A table that slides sideways when the text is too large for it to fit.
 * @param {string} name
 * @param {HTMLTableElement} table
 */
export function sliding(name, table) {
  return el("div", { class: "sliding", role: "group", "aria-label": name, tabindex: 0 }, table);
}

/** @param {Grid} grid */
export function gridElement({ caption, columns, rows }) {
  const headings = columns.map((text) => (text ? el("th", { scope: "col" }, text) : el("td")));
  const lines = rows.map(([heading, ...cells]) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, heading),
      cells.map((text) => el("td", {}, text)),
    ),
  );
  const head = el("thead", {}, el("tr", {}, headings));
  const table = el(
    "table",
    { class: "figures" },
    el("caption", {}, caption),
    head,
    el("tbody", {}, lines),
  );
  return sliding(caption, table);
}
