/** The one kind of dialog. It shows a Screen, and keeps the focus and the scroll through a redraw. */

import { el } from "../dom.js";
import { REACH } from "../tap-rule.js";
import { lastTap } from "../taps.js";
import { drawParts } from "./draw.js";
import { icon } from "./icons.js";
import { morph } from "./morph.js";

/** @import { Screen } from "./parts.js" */

/** Where a question may stand. In the last, its answers come before its words. */
const STANCES = ["middle", "high", "low", "turned"];

let dialogs = 0;

export class Dialog {
  /** Counts the commands sent from here, as only the latest one's answer is wanted. */
  asked = 0;
  opener = document.activeElement;
  #heading = el("h2");
  #body = el("div", { class: "dialog-body parts", id: `dialog-${(dialogs += 1)}` });
  #foot = el("div", { class: "dialog-foot" });
  #news = el("p", { class: "dialog-news", "aria-live": "polite" });
  #voice = el("p", { class: "visually-hidden", "aria-live": "polite" });
  #current = "";
  #sizes = new ResizeObserver(() => this.#showMore());

  /**
   * @param {Screen} screen
   * @param {{ back: () => void, close: () => void }} ways  Out of this dialog, and of them all.
   */
  constructor(screen, { back, close }) {
    this.screen = screen;
    /** @type {(name: string, onclick: () => void) => HTMLElement} */
    const way = (name, onclick) =>
      el(
        "button",
        { class: `button dialog-${name.toLowerCase()}`, "aria-label": name, onclick },
        icon(name.toLowerCase()),
        el("span", {}, name),
      );
    const head = el(
      "div",
      { class: "dialog-head" },
      way("Back", back),
      this.#heading,
      way("Close", close),
    );
    const frame = el("div", { class: "dialog-frame" }, this.#body, this.#news, this.#foot);
    // Only a press that begins outside closes it: selecting text may end out there.
    let pressed = /** @type {EventTarget | null} */ (null);
    const listeners = {
      onclose: back,
      onpointerdown: (/** @type {Event} */ { target }) => ((pressed = target), this.say("")),
      onclick: (/** @type {Event} */ { target }) =>
        target === this.element && pressed === target && back(),
      onkeydown: () => this.say(""),
      onwheel: () => this.say(""),
    };
    this.element = el("dialog", listeners, head, frame, this.#voice);
    this.#body.addEventListener("scroll", () => this.#showMore());
    document.body.append(this.element);
  }

  /** @param {Screen} screen */
  draw(screen) {
    const { element } = this;
    const isNew = !element.open || screen.name !== this.screen.name || screen.afresh;
    const wasOnCurrent = document.activeElement?.matches(".item[aria-current]");
    this.screen = screen;
    element.className = `dialog ${screen.size}${screen.stage ? " staged" : ""}${screen.name ? "" : " waiting"}`;
    element.setAttribute("aria-label", (this.#heading.textContent = screen.title));
    if (screen.size === "small") element.setAttribute("aria-describedby", this.#body.id);
    const stage = screen.stage && el("div", { class: "dialog-stage" }, drawParts([screen.stage]));
    morph(this.#body, el("div", {}, stage, drawParts(screen.parts)));
    morph(this.#foot, el("div", {}, screen.foot && drawParts([screen.foot])));
    // With nothing inside to take the focus, a keyboard could not scroll it.
    if (this.#body.querySelector("a, button, input, [tabindex]"))
      this.#body.removeAttribute("tabindex");
    else this.#body.tabIndex = 0;
    if (!element.open) element.showModal();
    if (isNew) this.#body.scrollTop = 0;
    if (isNew && screen.size === "small") this.#standClear();
    if (isNew) this.#focus("[data-focus]", ".dialog-close");
    else if (wasOnCurrent || !element.contains(document.activeElement)) {
      this.#focus(".item[aria-current]", "[data-focus]", ".dialog-close");
    }
    this.#revealCurrent();
    this.#showMore();
    for (const part of [this.#body, ...this.#body.children]) this.#sizes.observe(part);
    if (screen.news) this.say(screen.news);
    if (screen.spoken) this.speak(screen.spoken);
  }

  /** Put each switch and choice as Python last drew it. */
  showChoices() {
    for (const input of this.#body.querySelectorAll("input")) input.checked = input.defaultChecked;
  }

  /** Scroll so that a control is where it was. @param {Element} control @param {number} top */
  keepAt(control, top) {
    const body = this.#body;
    if (!body.contains(control) || this.screen.afresh || this.#current) return;
    const wanted = body.scrollTop + control.getBoundingClientRect().top - top;
    // If what lay below it has shrunk, blank paper makes up the difference.
    body.style.setProperty("--spare", "0px");
    const short =
      body.scrollHeight > body.clientHeight && wanted + body.clientHeight - body.scrollHeight;
    body.style.setProperty("--spare", `${Math.max(Number(short), 0)}px`);
    body.scrollTop = wanted;
  }

  /** Show what has just been done, at the end that is away from the control. @param {string} text */
  say(text) {
    const { top, height } = this.#body.getBoundingClientRect();
    const control = document.activeElement?.getBoundingClientRect();
    this.#news.classList.toggle(
      "above",
      control && control.top + control.height / 2 > top + height / 2,
    );
    this.#news.textContent = text;
  }

  /** @param {string} text */
  speak(text) {
    if (this.#voice.textContent !== text) this.#voice.textContent = text;
  }

  /** Keep a question's answers from under the finger that raised it, but for the safe one. */
  #standClear() {
    const tap = lastTap;
    if (!tap) return;
    const answers = [...this.element.querySelectorAll(".dialog-frame .button:not([data-focus])")];
    const clearance = (/** @type {string} */ stance) => {
      this.element.dataset.stance = stance;
      const gaps = answers.map((answer) => {
        const { left, right, top, bottom } = answer.getBoundingClientRect();
        return Math.max(left - tap.x, tap.x - right, top - tap.y, tap.y - bottom);
      });
      return Math.min(...gaps);
    };
    if (STANCES.some((stance) => clearance(stance) > REACH.finger)) return;
    this.element.dataset.stance = STANCES.reduce((best, next) => (clearance(next) > clearance(best) ? next : best));
  }

  /** The first of these that there is. @param {string[]} selectors */
  #focus(...selectors) {
    const control = selectors.map((selector) => this.element.querySelector(selector)).find(Boolean);
    if (control instanceof HTMLElement) control.focus({ preventScroll: true });
    if (control instanceof HTMLTextAreaElement) control.select();
  }

  /** Scroll to the current item when it changes. The first comes with all that is above it. */
  #revealCurrent() {
    const item = this.#body.querySelector("[data-current]");
    const current = item?.innerHTML ?? "";
    if (current === this.#current) return;
    this.#current = current;
    for (const part of [item, item?.firstElementChild]) part?.scrollIntoView({ block: "nearest" });
    if (item && item === this.#body.querySelector("li")) this.#body.scrollTop = 0;
  }

  /** Phones hide their scroll bars, so the dialog itself shows that there is more. */
  #showMore() {
    const { scrollTop, scrollHeight, clientHeight } = this.#body;
    this.element.toggleAttribute("data-more", scrollTop + clientHeight < scrollHeight - 12);
  }
}
