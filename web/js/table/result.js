/** How the hand or the game ended, and where to go from there. */

import { byId, el } from "../dom.js";
import { drawParts } from "../screens/draw.js";
import { redraw } from "./redraw.js";

/** @import { Result, Scene } from "../scene.js" */

/** @param {Scene} scene */
export function drawResult({ result, lesson }) {
  const card = byId("result");
  card.hidden = !result;
  card.dataset.team = String(result?.ending?.winner ?? result?.team);
  byId("table").classList.toggle("has-ending", Boolean(result?.ending));
  redraw(card, result, () => result && contents(result, lesson));
}

/**
 * @param {Result} result
 * @param {Scene["lesson"]} lesson
 */
function contents({ title, text, next, ending }, lesson) {
  /** @type {(act: string, label: string, kind?: string) => HTMLElement} */
  const button = (act, label, kind = "") =>
    el("button", { type: "button", class: `button ${kind}`, "data-act": act }, label);
  return [
    el(
      "div",
      { class: "result-words", tabindex: 0 },
      el("h2", { id: "result-title" }, title),
      el("p", {}, text),
      lesson && el("p", { class: "result-lesson" }, lesson.text),
      ending && [
        drawParts([{ kind: "Chart", name: ending.chances.text, ticks: [], points: ending.chances.points.map(({ label, value }) => ({ label, place: value / 100 })) }]),
        el("p", { class: "result-caption", "aria-hidden": true }, ending.chances.title),
      ],
    ),
    el(
      "div",
      { class: "result-buttons" },
      button("next", next.label, "primary"),
      button("review", "Review"),
      ending && button("summary", "How the game went"),
    ),
  ];
}
