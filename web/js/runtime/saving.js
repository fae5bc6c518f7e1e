/** Keeps the game saved, and tells the player whenever it is not. */

import { clearNotice, showNotice } from "./notices.js";
import { askToPersist } from "./persist.js";
import { Store } from "./storage.js";

/** @import { Reply, Tries } from "../scene.js" */

const RETRY_MS = 3000;

const NOT_SAVING =
  "Your game is not being saved, because this browser’s storage is full or blocked. " +
  "You can play on, and saving will start again as soon as it can.";
const FOUND =
  "This browser’s storage is open again, and it holds an earlier game and statistics. " +
  "Nothing is being saved until you choose.";

export class Saver {
  #store = new Store();
  #listeners;
  #retry = 0;
  /** @type {import("./storage.js").Outcome} */
  #outcome = "saved";

  /** @param {{ onOvertaken(): void, onReopen(): void, onStored(failed: string[]): void }} listeners */
  constructor(listeners) {
    this.#listeners = listeners;
    addEventListener("pagehide", () => this.#retry && this.#store.flush());
    addEventListener("beforeunload", (event) => {
      if (this.#retry) this.#note(this.#store.flush());
      if (this.#outcome === "failed" || this.#outcome === "found") event.preventDefault();
    });
  }

  /** Whether a reload would lose progress. */
  get isBehind() {
    return this.#outcome !== "saved";
  }

  read() {
    return this.#store.read();
  }

  /** @param {string[]} beginnings */
  readShelf(beginnings) {
    return this.#store.readShelf(beginnings);
  }

  /** @param {Tries} tries */
  writeAll(tries) {
    return this.#store.writeAll(tries);
  }

  /**
   * @param {Reply} reply
   * @param {boolean} isOpening
   * @returns {boolean} False if another tab has gone further, and the reply must not be shown.
   */
  keep(reply, isOpening) {
    const wasFailing = this.#outcome === "failed";
    const { outcome, failed } = this.#store.keep(reply);
    this.#note(outcome);
    if (outcome === "overtaken") return false;
    if (outcome === "failed") failed.push("save");
    if (reply.store || (outcome === "failed" && !wasFailing)) this.#listeners.onStored(failed);
    if (isOpening && !reply.notice) this.#store.rememberScene();
    if (reply.scene?.phase === "result") askToPersist();
    return true;
  }

  pause() {
    clearTimeout(this.#retry);
    this.#retry = 0;
  }

  /** @param {import("./storage.js").Outcome} outcome */
  #note(outcome) {
    this.pause();
    const isNews = outcome !== this.#outcome;
    this.#outcome = outcome;
    if (outcome === "failed") this.#retry = setTimeout(() => this.#note(this.#store.flush()), RETRY_MS);
    if (outcome === "overtaken") this.#listeners.onOvertaken();
    if (!isNews) return;
    clearNotice("saving");
    if (outcome === "failed") showNotice("saving", NOT_SAVING);
    if (outcome === "found") this.#offerBothGames();
  }

  #offerBothGames() {
    const goBack = () => {
      this.#store.preferStored();
      this.#listeners.onReopen();
    };
    const playOn = () => {
      this.#store.preferOurs();
      this.#note(this.#store.flush());
    };
    showNotice("saving", FOUND, [
      ["Go back to the earlier one", goBack],
      ["Keep this one", playOn],
    ]);
  }
}
