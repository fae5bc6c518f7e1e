/** The review of one hand. It opens at once, and the judgements arrive one at a time. */

import { el, fill } from "../dom.js";
import { copyText } from "./copy.js";
import { icon } from "./icons.js";
import { button, buttonRow, note } from "./parts.js";
import { boardOf } from "./review-board.js";
import { MoveList } from "./review-moves.js";

/** @import { HandRef, Review } from "../scene.js" */
/** @import { Desk } from "./desk.js" */
/** @import { Dialog } from "./dialogs.js" */

/**
 * @param {Desk} desk
 * @param {HandRef} ref
 * @param {number} [place]  The step to open at.
 */
export async function openReview(desk, ref, place = 0) {
  const dialog = desk.dialogs.open("Review", "full");
  const review = await desk.load(dialog, { command: "review", ...ref });
  if (review) await new Reviewer(desk, dialog, review, place).judge();
}

class Reviewer {
  #desk;
  #dialog;
  #review;
  #moves;
  #place = 0;
  #board = el("div", { class: "board" });
  #verdict = el("div", { class: "review-verdict" });
  #voice = el("p", { class: "visually-hidden", "aria-live": "polite" });
  #back = [
    stepper("Previous trick", "skipBack", () => this.#go(this.#sectionEnd(-1))),
    button("Back", () => this.#go(this.#place - 1), { picture: "back" }),
  ];
  #forward = [
    button("Next", () => this.#go(this.#place + 1), { picture: "next", kind: "primary" }),
    stepper("Next trick", "skipOn", () => this.#go(this.#sectionEnd(1))),
  ];

  /**
   * @param {Desk} desk
   * @param {Dialog} dialog
   * @param {Review} review
   * @param {number} place
   */
  constructor(desk, dialog, review, place) {
    this.#desk = desk;
    this.#dialog = dialog;
    this.#review = review;
    this.#moves = new MoveList(review.steps, {
      onChoose: (chosen) => this.#go(chosen),
      onWhy: (step) => this.#askWhy(step),
    });
    const story = el("div", { class: "review-story" }, this.#overview(), this.#moves.element);
    const frame = el("div", { class: "board-frame" }, this.#board);
    const steppers = el("div", { class: "review-steppers" }, this.#back, this.#forward);
    dialog.setTitle(`Review: ${review.title}`);
    dialog.setBody(el("div", { class: "review" }, frame, story, steppers, this.#voice));
    dialog.element.addEventListener("keydown", (event) => this.#onKey(event));
    this.#take(review);
    this.#go(place);
    this.#forward[0].focus();
  }

  /** One short request for each decision, so that nothing else waits long for Python. */
  async judge() {
    while (this.#dialog.isOpen && this.#review.progress.done < this.#review.progress.total) {
      const review = await this.#desk.fetch({ command: "judge", later: true, ...this.#review.ref });
      if (!review) return;
      this.#take(review);
    }
    if (this.#place === 0) this.#voice.textContent = this.#review.verdict;
  }

  #overview() {
    const { text, transcript, canReplay, ref } = this.#review;
    const replay = () => this.#desk.act({ command: "replay", ...ref });
    const copy = () => copyText(this.#desk.dialogs, transcript, "The hand is copied.");
    return el(
      "div",
      { class: "review-overview" },
      el("p", {}, el("strong", {}, text)),
      this.#verdict,
      buttonRow(canReplay && button("Play this deal again", replay), button("Copy as text", copy)),
      ref.source === "file" && note("Only the cards that the file records can be shown."),
      note("Tap any move to see it, and to ask why."),
    );
  }

  /** @param {Review} review */
  #take(review) {
    this.#review = review;
    const { done, total } = review.progress;
    const bar = el("progress", { max: total, value: done });
    const working = el("label", {}, `Judging decision ${done + 1} of ${total}…`, bar);
    fill(this.#verdict, done < total ? working : el("p", {}, review.verdict));
    this.#moves.show(review.steps, this.#place);
    if (this.#place > 0 && done === total) this.#moves.reveal(this.#place);
  }

  /** @param {number} wanted */
  #go(wanted) {
    const { steps } = this.#review;
    const place = (this.#place = Math.max(0, Math.min(wanted, steps.length - 1)));
    const { text, judgement, why } = steps[place];
    fill(this.#board, boardOf(this.#review, steps[place]));
    this.#moves.show(steps, place);
    if (place > 0) this.#moves.reveal(place);
    else this.#verdict.parentElement?.scrollIntoView({ block: "nearest" });
    this.#voice.textContent = [text, judgement?.label, judgement?.text, why].join(" ");
    this.#dialog.say("");
    for (const control of this.#back) control.setAttribute("aria-disabled", String(place === 0));
    for (const control of this.#forward) {
      control.setAttribute("aria-disabled", String(place === steps.length - 1));
    }
  }

  /** The nearest step that ends the bidding or a trick. @param {1 | -1} way */
  #sectionEnd(way) {
    const { steps } = this.#review;
    let place = this.#place + way;
    while (steps[place] && steps[place].section === steps[place + 1]?.section) place += way;
    return place;
  }

  /** @param {number} step */
  async #askWhy(step) {
    const review = await this.#desk.fetch({ command: "why", later: true, step, ...this.#review.ref });
    if (!review) return;
    this.#take(review);
    this.#moves.reveal(this.#place);
    this.#voice.textContent = review.steps[step].why;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    /** @type {Record<string, number | undefined>} */
    const places = {
      ArrowLeft: this.#place - 1,
      ArrowRight: this.#place + 1,
      Home: 0,
      End: Infinity,
    };
    const place = places[event.key];
    if (place === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.#go(place);
  }
}

/**
 * @param {string} name
 * @param {"skipBack" | "skipOn"} picture
 * @param {() => void} onclick
 */
function stepper(name, picture, onclick) {
  return el(
    "button",
    { class: "button skip", "aria-label": name, title: name, onclick },
    icon(picture),
  );
}
