/** How a finished game went: the chance of winning, and the decisions that mattered most. */

import { el } from "../dom.js";
import { chartElement } from "./chart.js";
import { icon } from "./icons.js";
import { note, section } from "./parts.js";
import { openReview } from "./review.js";

/** @import { Ending } from "../scene.js" */
/** @import { Desk } from "./desk.js" */

/**
 * @param {Desk} desk
 * @param {Ending} ending
 */
export function openSummary(desk, { chances, moments }) {
  const items = moments.map(({ title, text, review, step }) => {
    const words = el("span", {}, el("strong", {}, title), " ", el("span", {}, text));
    const onclick = () => openReview(desk, review, step);
    return el("li", {}, el("button", { class: "button moment", onclick }, words, icon("next")));
  });
  const list = el("ol", { class: "moments" }, items);
  desk.dialogs
    .open("How the game went")
    .setBody(
      section(chances.title, note(chances.text), chartElement(chances, { unit: "%" })),
      items.length > 0 && section("The decisions that mattered most", list),
    );
}
