/** The open dialogs. Only the top one shows, and Back closes it. */

import { matchHistory, setOpen } from "../back-button.js";
import { Dialog } from "./dialog.js";

/** @import { Screen } from "./parts.js" */

export class Pile {
  /** @type {Dialog[]} */
  dialogs = [];
  #onChange;

  /** @param {(uncovered?: Dialog) => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    matchHistory(); // The page may have been reloaded with something open.
  }

  get top() {
    return this.dialogs.at(-1);
  }

  /** Redraw the dialog that has this screen, or else open one. @param {Screen} screen */
  show(screen) {
    // One without a name only waits for its screen.
    const place = this.dialogs.findIndex(({ screen: { name } }) => !name || name === screen.name);
    if (place >= 0 && !screen.alone) this.#cut(place + 1);
    else if (screen.alone) this.#cut(0);
    else if (this.top?.screen.gives_way && screen.size !== "small")
      this.#cut(this.dialogs.length - 1);
    let dialog = this.dialogs[place];
    if (!dialog) {
      const depth = this.dialogs.length;
      const back = () => this.dialogs.includes(dialog) && this.backTo(depth);
      this.dialogs.push((dialog = new Dialog(screen, { back, close: () => this.backTo(0) })));
    }
    this.#settle();
    dialog.draw(screen);
    this.#onChange();
    return dialog;
  }

  /** Leave only this many open. @param {number} depth */
  backTo(depth) {
    const hasClosed = depth < this.dialogs.length;
    this.#cut(depth);
    this.#settle();
    if (hasClosed) this.#onChange(this.top);
  }

  /** @param {number} depth */
  #cut(depth) {
    for (const { element, opener } of this.dialogs.splice(depth).reverse()) {
      element.close();
      element.remove();
      this.top?.element.removeAttribute("data-covered");
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    }
  }

  #settle() {
    this.dialogs.forEach(({ element }, depth) => {
      element.toggleAttribute("data-covered", element !== this.top?.element);
      element.toggleAttribute("data-nested", depth > 0);
    });
    setOpen("dialogs", this.dialogs.length, (count) => this.backTo(count));
  }
}
