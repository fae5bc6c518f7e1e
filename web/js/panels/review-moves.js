/** A review's list of moves. The chosen one opens to show its judgement, or the reason for it. */

import { el, fill } from "../dom.js";
import { icon } from "./icons.js";
import { button } from "./parts.js";

/** @import { Judgement, ReviewStep } from "../scene.js" */

const GRADES = /** @type {const} */ ({
  good: { word: "Good", picture: "tick" },
  close: { word: "Close", picture: "level" },
  costly: { word: "Costly", picture: "warning" },
  waiting: { word: "Judging", picture: "waiting" },
});

export class MoveList {
  element = el("div", { class: "moves" });
  #rows;
  #detail = el("div", { class: "move-detail" });
  /** What the detail shows, so that it is not drawn again under the focus. */
  #shown = "";
  #onWhy;

  /**
   * @param {ReviewStep[]} steps
   * @param {{ onChoose: (place: number) => void, onWhy: (place: number) => void }} listeners
   */
  constructor(steps, { onChoose, onWhy }) {
    this.#onWhy = onWhy;
    let list = el("ol");
    this.#rows = steps.map(({ section, text }, place) => {
      if (section !== steps[place - 1]?.section) {
        list = el("ol");
        this.element.append(el("h3", {}, section), list);
      }
      const badge = el("span", { class: "grade" });
      const onclick = () => onChoose(place);
      const chooser = el("button", { class: "move", onclick }, el("span", {}, text), " ", badge);
      const item = el("li", {}, chooser);
      list.append(item);
      return { item, chooser, badge };
    });
  }

  /**
   * @param {ReviewStep[]} steps
   * @param {number} chosen
   */
  show(steps, chosen) {
    const hadFocus = this.element.contains(document.activeElement);
    this.#rows.forEach(({ item, chooser, badge }, place) => {
      item.classList.toggle("chosen", place === chosen);
      chooser.setAttribute("aria-current", place === chosen ? "step" : "false");
      chooser.tabIndex = place === chosen ? 0 : -1; // The arrow keys reach the others.
      showGrade(badge, steps[place]);
    });
    const { judgement, why, canAskWhy } = steps[chosen];
    const shown = JSON.stringify([chosen, judgement, why]);
    if (shown === this.#shown) return;
    this.#shown = shown;
    fill(
      this.#detail,
      judgement && judgementOf(judgement),
      why ? el("p", {}, why) : canAskWhy && button("Why?", () => this.#onWhy(chosen)),
    );
    const { item, chooser } = this.#rows[chosen];
    item.append(this.#detail);
    if (hadFocus) chooser.focus({ preventScroll: true });
  }

  /** Scroll to a move, with as much of what is said about it as fits. @param {number} place */
  reveal(place) {
    const { item, chooser } = this.#rows[place];
    item.scrollIntoView({ block: "nearest" });
    chooser.scrollIntoView({ block: "nearest" });
  }
}

/** The label is left out when the badge has said it all. @param {Judgement} judgement */
function judgementOf({ grade, label, text }) {
  return el("p", {}, label !== GRADES[grade].word && [el("strong", {}, `${label}.`), " "], text);
}

/**
 * @param {HTMLElement} badge
 * @param {ReviewStep} step
 */
function showGrade(badge, { judged, judgement }) {
  const grade = judgement?.grade ?? (judged ? "waiting" : "");
  if (grade === badge.dataset.grade) return;
  badge.dataset.grade = grade;
  fill(badge, grade && [icon(GRADES[grade].picture), GRADES[grade].word]);
}
