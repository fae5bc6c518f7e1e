/** The one kind of dialog, and the pile of them. Only the top one shows; closing it goes back. */

import { el, fill } from "../dom.js";
import { icon } from "./icons.js";
import { isSecondTap } from "./taps.js";

/** @import { Children } from "../dom.js" */
/** @import { Scene } from "../scene.js" */

/** @typedef {"sheet" | "small" | "full"} Size */

export class Dialogs {
  /** @type {Dialog[]} */
  #pile = [];
  #onToggle;

  /** @param {(open: boolean) => void} onToggle */
  constructor(onToggle) {
    this.#onToggle = onToggle;
    this.#ignoreStrayTaps();
  }

  get top() {
    return this.#pile.at(-1);
  }

  /**
   * Open a dialog over the others, or in place of the top one if that is only a way through.
   * @param {string} title
   * @param {Size} [size]  A "small" one asks or tells one thing, and has its own buttons.
   */
  open(title, size = "sheet") {
    const below = this.top;
    const dialog = new Dialog(title, size, () => this.#remove(dialog));
    this.#pile.push(dialog);
    if (!below) this.#onToggle(true);
    if (below?.givesWay && size !== "small") below.close();
    else below?.element.classList.add("covered");
    dialog.show();
    return dialog;
  }

  closeAll() {
    while (this.top) this.top.close();
  }

  /** @param {Scene} scene */
  update(scene) {
    for (const dialog of this.#pile) dialog.onScene?.(scene);
  }

  /** When a tap opens or closes a dialog, the rest of a double tap lands on something unseen. */
  #ignoreStrayTaps() {
    let lastTapped = this.top;
    /** @param {MouseEvent} event */
    const onClick = (event) => {
      if (isSecondTap(event) && this.top !== lastTapped) {
        event.preventDefault();
        event.stopImmediatePropagation();
      }
      lastTapped = this.top;
    };
    addEventListener("click", onClick, { capture: true });
  }

  /** @param {Dialog} dialog */
  #remove(dialog) {
    this.#pile = this.#pile.filter((other) => other !== dialog);
    this.top?.element.classList.remove("covered");
    if (dialog.opener instanceof HTMLElement) dialog.opener.focus({ preventScroll: true });
    if (!this.top) this.#onToggle(false);
  }
}

export class Dialog {
  /** Whether the next dialog replaces it, as with the menu. */
  givesWay = false;
  /** @type {((scene: Scene) => void) | undefined} */
  onScene;
  /** Takes a file that is dropped while it is on top. @type {((file: File) => void) | undefined} */
  onFile;
  /** @type {(() => void) | undefined} */
  onClose;
  /** What had the focus before. @type {Element | null} */
  opener = null;

  body = el("div", { class: "dialog-body" });
  foot = el("div", { class: "dialog-foot" });
  #heading = el("h2");
  #news = el("p", { class: "dialog-news", "aria-live": "polite" });
  #onGone;

  /**
   * @param {string} title
   * @param {Size} size
   * @param {() => void} onGone
   */
  constructor(title, size, onGone) {
    this.#onGone = onGone;
    const onclick = () => this.close();
    const naming = { class: "button dialog-close", "aria-label": "Close" };
    const close = el("button", { ...naming, onclick }, icon("close"), el("span", {}, "Close"));
    const head = el("div", { class: "dialog-head" }, this.#heading, size !== "small" && close);
    const attributes = { class: `dialog ${size}`, oncancel: onclick, onclose: onclick };
    this.element = el("dialog", attributes, head, this.body, this.#news, this.foot);
    this.setTitle(title);
    this.#closeOnBackdrop();
  }

  get isOpen() {
    return this.element.isConnected;
  }

  show() {
    this.opener = document.activeElement;
    document.body.append(this.element);
    this.element.showModal();
  }

  close() {
    if (!this.isOpen) return;
    this.element.close();
    this.element.remove();
    this.#onGone();
    this.onClose?.();
  }

  /** @param {string} title */
  setTitle(title) {
    this.#heading.textContent = title;
    this.element.setAttribute("aria-label", title);
  }

  /** @param {Children} children */
  setBody(...children) {
    fill(this.body, children);
    // With nothing inside to take the focus, a keyboard could not scroll it.
    if (this.body.querySelector("a, button, input")) this.body.removeAttribute("tabindex");
    else this.body.tabIndex = 0;
  }

  /** Show, and read out, what has just been done. @param {string} text */
  say(text) {
    this.#news.textContent = text;
  }

  /** Only a press that begins outside closes it: selecting text may end out there. */
  #closeOnBackdrop() {
    let pressedOutside = false;
    this.element.addEventListener("pointerdown", ({ target }) => {
      pressedOutside = target === this.element;
    });
    this.element.addEventListener("click", ({ target }) => {
      if (pressedOutside && target === this.element) this.close();
    });
  }
}
