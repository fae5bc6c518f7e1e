/** Does what the Scene says that each tap, drag and key does. */

import { byId } from "../dom.js";
import { playSound } from "../sound.js";
import { listenForDrags } from "./drag.js";
import { keepingFocus } from "./focus.js";
import { all } from "./redraw.js";
import { drawNote, toggleTick } from "./tray.js";
import { announce, drawStatus, fit, shown } from "./view.js";

/** @import { HeldCard, Scene, Tap } from "../scene.js" */
/** @import { Director, Send } from "./director.js" */

/** An answer that takes longer than this is said to be on its way. */
const SLOW_MS = 300;

export class Player {
  #send;
  #director;
  /** The card that stands above the rest. @type {HeldCard["id"]} */
  #lifted = null;
  #showsLastTrick = false;
  #rev = shown?.rev;

  /**
   * @param {Send} send
   * @param {Director} director
   */
  constructor(send, director) {
    this.#send = send;
    this.#director = director;
    byId("table").addEventListener("click", ({ target }) => {
      const button = target instanceof Element ? target.closest("button") : null;
      if (!button || !shown) return;
      if (button.matches(".held")) this.#tapCard(shown.hand[all(".held").indexOf(button)]);
      else if (button.matches(".pile") || (this.#showsLastTrick && button.matches(".corner"))) this.toggleLastTrick();
      else if (button.dataset.tap) this.do(JSON.parse(button.dataset.tap));
    });
    byId("bidding").addEventListener("change", () => toggleTick(shown?.choices ?? null));
    byId("ask-hint").addEventListener("click", () => {
      this.#showLastTrick(false);
      this.do(shown?.taps.hint);
    });
    byId("describe").addEventListener("click", () => announce(shown?.summary));
    listenForDrags(async (id) => {
      const card = shown?.hand.find((each) => each.id === id);
      if (card?.tap.command) await this.do(card.tap);
      else if (card) this.#tapCard(card);
    });
  }

  /**
   * Called with each Scene once it is drawn.
   * @param {Scene} scene
   * @param {boolean} isPaced  Play went on by itself. Any other change puts a lifted card back.
   */
  follow(scene, isPaced) {
    const isNew = scene.rev !== this.#rev;
    this.#rev = scene.rev;
    this.#showLastTrick(this.#showsLastTrick && !isNew);
    const card = scene.hand.find(({ id }) => id && id === this.#lifted && (isPaced || !isNew));
    const isDue = card && isNew && scene.pause === null && !card.lift;
    this.#lift(card && !isDue ? card.id : null);
    if (isDue) this.do(card.tap);
  }

  /** @param {Tap} [tap] */
  async do({ command, say, meanwhile } = {}) {
    const slow = meanwhile ? setTimeout(() => answer(meanwhile), SLOW_MS) : undefined;
    const reply = command && (await this.#send({ ...command, rev: shown?.rev }));
    clearTimeout(slow);
    const words = reply?.error ?? say;
    if (words && (reply?.error || !command)) playSound("refuse");
    if (words) answer(words);
  }

  toggleLastTrick() {
    if (!shown?.lastTrick) return this.do(shown?.taps.lastTrick);
    this.#showLastTrick(!this.#showsLastTrick);
    if (this.#showsLastTrick) announce(shown.taps.lastTrick.say);
  }

  /** Close whatever is open on the table, and put back a lifted card. */
  putAway() {
    this.#lift(null);
    all(".closer")[0]?.click();
  }

  /** @param {HeldCard} card */
  #tapCard({ id, lift, tap }) {
    const wasLifted = this.#lifted === id;
    this.#lift(lift && !wasLifted ? id : null);
    if (!lift || (wasLifted && tap.command)) this.do(tap);
    else answer(lift[Number(wasLifted)]);
  }

  /** @param {HeldCard["id"]} id */
  #lift(id) {
    this.#lifted = id;
    all(".held").forEach((card, at) => {
      const isLifted = card.dataset.id === id;
      card.classList.toggle("lifted", isLifted);
      card.toggleAttribute("data-repeats", isLifted && Boolean(shown?.hand[at].tap.command));
    });
  }

  /** @param {boolean} isShown */
  #showLastTrick(isShown) {
    const scene = shown;
    if (!scene || !(isShown || this.#showsLastTrick)) return;
    this.#showsLastTrick = isShown;
    keepingFocus(scene, () => drawNote(isShown ? scene.lastTrick : scene.note));
    fit();
    this.#director.hold("last trick", isShown);
  }
}

/** @param {string} text */
function answer(text) {
  drawStatus(text, true);
  announce(text);
}
