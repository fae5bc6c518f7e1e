/**
 * Paces the table. Replies wait in line, and each is shown once the one before has had its time.
 * A computer's move is asked for as the pause before it begins, so the pause hides the thinking.
 */

import { byId } from "../dom.js";
import { playSound, setSound } from "../sound.js";
import { hush, setSpeech, speak } from "../speech.js";
import { perform } from "./choreography.js";
import { keepingFocus } from "./focus.js";
import { applyTheme } from "./theme.js";
import { announce, drawScene, drawStatus, shown } from "./view.js";

/** @import { Command, Reply, Scene } from "../scene.js" */
/** @typedef {(command: Command & { rev?: number }) => Promise<Reply>} Send */

export class Director {
  #send;
  #onShown;
  /** @type {{ reply: Reply, isPaced: boolean }[]} */
  #line = [];
  /** Why play must wait: a dialog is open, say. @type {Set<string>} */
  #holds = new Set();
  /** What the table on screen is waiting out. @type {"motion" | "pause" | null} */
  #waitingOut = null;
  #timer = 0;
  #isOpen = false;
  #isAdvancing = false;

  /**
   * @param {Send} send
   * @param {(scene: Scene, isPaced: boolean) => void} onShown  A paced Scene comes of `advance`.
   */
  constructor(send, onShown) {
    this.#send = send;
    this.#onShown = onShown;
  }

  /**
   * @param {Reply} reply
   * @param {Command} command
   */
  receive(reply, { command }) {
    applyTheme(reply.scene.preferences);
    setSound(reply.scene.preferences.sound);
    setSpeech(reply.scene.preferences.read_aloud);
    // Whatever is still being said is behind the player.
    if (command !== "advance") hush();
    const isPaced = command === "advance" && !reply.ignored;
    const changesTable = reply.scene.rev !== (this.#line.at(-1)?.reply.scene ?? shown)?.rev;
    if (command === "open" || (changesTable && !isPaced)) {
      // The player has moved on, so whatever was still to be shown is out of date.
      this.#line = [];
      this.#wait(null);
    }
    this.#isOpen = true;
    this.#line.push({ reply, isPaced });
    this.#proceed();
  }

  /**
   * @param {string} reason
   * @param {boolean} isHeld
   */
  hold(reason, isHeld) {
    if (isHeld) this.#holds.add(reason);
    // Whoever comes back to the table gets the whole pause in which to read it.
    else if (this.#holds.delete(reason) && !this.#waitingOut) this.#beginPause();
    if (shown?.paused) drawStatus(shown.status);
    this.#proceed();
  }

  #proceed() {
    while (this.#line.length > 0) {
      if (this.#line[0].isPaced && (this.#waitingOut || this.#holds.size > 0)) break;
      this.#show(this.#line.splice(0, 1)[0]);
    }
    const scene = shown;
    if (!scene || !this.#isOpen) return;
    if (scene.paused && this.#holds.size > 0) drawStatus(scene.paused, true);
    if (this.#shouldAdvance(scene)) this.#advance(scene);
    const isYours = scene.pause === null && this.#line.length === 0 && !this.#waitingOut;
    byId("table").dataset.state = isYours ? "yours" : "busy";
  }

  /** @param {Scene} scene */
  #shouldAdvance({ pause, phase }) {
    if (pause === null || this.#isAdvancing || this.#line.length > 0) return false;
    // Gathering takes no thought, and a reload must not sweep away a trick that is being read.
    return this.#holds.size === 0 && !(phase === "gather" && this.#waitingOut);
  }

  /** @param {Scene} scene */
  async #advance({ rev }) {
    this.#isAdvancing = true;
    await this.#send({ command: "advance", rev });
    this.#isAdvancing = false;
    this.#proceed();
  }

  /** @param {{ reply: Reply, isPaced: boolean }} next */
  #show({ reply: { scene, events }, isPaced }) {
    const isNew = scene.rev !== shown?.rev || byId("table").dataset.state === "loading";
    const motion = keepingFocus(scene, () => perform(events, scene, (beforeMeasuring) => drawScene(scene, beforeMeasuring)));
    for (const { say, aloud, sound } of events) {
      announce(say);
      if (aloud) speak(say);
      // In a task of its own, as drawing has used enough of this one.
      if (sound) setTimeout(() => playSound(sound));
    }
    if (isNew && motion > 0) this.#wait("motion", motion);
    else if (isNew) this.#beginPause();
    this.#onShown(scene, isPaced);
  }

  #beginPause() {
    const pause = shown?.pause ?? null;
    this.#wait(pause === null ? null : "pause", pause ?? 0);
  }

  /**
   * @param {"motion" | "pause" | null} what
   * @param {number} milliseconds
   */
  #wait(what, milliseconds = 0) {
    clearTimeout(this.#timer);
    this.#waitingOut = what;
    if (!what) return;
    this.#timer = setTimeout(() => {
      if (what === "motion") this.#beginPause();
      else this.#waitingOut = null;
      this.#proceed();
    }, milliseconds);
  }
}
