/** Turns the player's taps, drags and keys into commands. */

import { byId } from "../dom.js";
import { playSound } from "../sound.js";
import { announce } from "./announcer.js";
import { aloneTick } from "./bidding.js";
import { listenForDrags } from "./drag.js";
import { keepingFocus } from "./focus.js";
import { liftCard } from "./hand.js";
import { drawNote } from "./note.js";
import { drawStatus, shownScene } from "./view.js";

/** @import { Command, HeldCard, Scene } from "../scene.js" */
/** @import { Director, Send } from "./director.js" */
/** @import { Panels } from "./keys.js" */

/** A second tap within this many milliseconds is the same tap, by an unsteady hand. */
const DOUBLE_TAP = 600;
/** Where a second tap is asked for, only one as quick as this is taken for a slip. */
const TREMOR = 250;

export class Player {
  #send;
  #director;
  /** The card that stands above the rest. Once `chosen`, it is played as soon as it may be. */
  #lifted = /** @type {{ id: string, chosen: boolean } | null} */ (null);
  /** Taps are ignored until the last move has its reply, and the time for a double tap is up. */
  #settling = /** @type {Set<"reply" | "tap">} */ (new Set());
  #tapTimer = 0;
  #showsLastTrick = false;
  #rev = shownScene()?.rev;

  /**
   * @param {Send} send
   * @param {Director} director
   * @param {Panels} panels
   */
  constructor(send, director, panels) {
    this.#send = send;
    this.#director = director;
    /** @type {Record<string, (button: HTMLButtonElement, scene: Scene) => unknown>} */
    const acts = {
      card: ({ dataset }) => this.#tapCard(dataset.id),
      call: ({ value }, scene) => this.#call(value, scene),
      pass: () => this.#tapMove({ command: "pass" }),
      next: (_, { result }) => result && this.#tapMove(result.next.command),
      leave: (_, { practice }) => practice?.leave && this.#tapMove(practice.leave.command),
      review: (_, { result }) => panels.run({ command: "review", ...result?.review }, "Review"),
      summary: () => panels.run({ command: "summary" }, "How the game went"),
      dismiss: () => this.#ask({ command: "set", key: "welcome", value: false }),
      "close-hint": () => this.#ask({ command: "close_hint" }),
      "last-trick": () => this.toggleLastTrick(),
    };
    byId("table").addEventListener("click", ({ target }) => {
      const button = target instanceof Element ? target.closest("button") : null;
      const scene = shownScene();
      if (!button?.dataset.act || !scene) return;
      acts[button.dataset.act](button, scene);
      // Closing a note uncovers something else, where the rest of a double tap would land.
      if (button.matches(".closer")) this.#noteTap();
    });
    byId("ask-hint").addEventListener("click", () => this.askForHint());
    byId("describe").addEventListener("click", () => this.describeTable());
    listenForDrags((id) => this.#dropCard(id));
  }

  /**
   * Called with each Scene once it is drawn.
   * @param {Scene} scene
   * @param {boolean} isPaced  Play went on by itself. Any other change puts a lifted card back.
   */
  follow(scene, isPaced) {
    const isNew = scene.rev !== this.#rev;
    this.#rev = scene.rev;
    if (this.#showsLastTrick) this.#showLastTrick(scene, !isNew && !scene.hint);
    if (!isNew) return;
    const card = heldCard(this.#lifted?.id);
    if (!card || !isPaced || scene.result) this.#lift(null);
    else if (this.#lifted?.chosen && scene.pause === null) this.#playOrRefuse(card);
  }

  askForHint() {
    const scene = shownScene();
    if (scene && this.#showsLastTrick) this.#showLastTrick(scene, false);
    // Python is a move ahead while the others play, so a hint now would be about an unseen table.
    const isEarly = scene && scene.pause !== null && !scene.seats[0].sittingOut;
    if (isEarly) this.#answer("A hint comes when it is your turn.");
    else this.#ask({ command: "hint" });
  }

  toggleLastTrick() {
    const scene = shownScene();
    if (!scene?.lastTrick) return this.#answer("No trick has been taken yet.");
    this.#showLastTrick(scene, !this.#showsLastTrick);
    if (this.#showsLastTrick) announce(scene.lastTrick.text);
  }

  async toggleSound() {
    const value = this.#director.latest?.preferences.sound === false;
    await this.#ask({ command: "set", key: "sound", value });
    this.#answer(value ? "Sound is on." : "Sound is off.");
  }

  describeTable() {
    announce(shownScene()?.summary ?? "");
  }

  /** Close whatever is open on the table, and put back a lifted card. */
  putAway() {
    if (!this.#settling.has("reply")) this.#lift(null);
    if (this.#showsLastTrick) this.toggleLastTrick();
    else if (shownScene()?.hint) this.#ask({ command: "close_hint" });
  }

  /** @param {string | undefined} id */
  #tapCard(id) {
    const card = heldCard(id);
    if (!card || this.#settling.size > 0) return;
    const isLifted = this.#lifted?.id === card.id;
    if (isLifted && this.#lifted?.chosen) {
      this.#lift(null);
      this.#answer(`${card.label}: put back.`);
    } else if (
      shownScene()?.preferences.tap_to_lift &&
      !isLifted &&
      (card.playable || comesUpSoon())
    ) {
      this.#noteTap(TREMOR);
      this.#lift({ id: card.id, chosen: false });
      this.#answer(`${card.label}: tap again to play it.`);
    } else this.#choose(card);
  }

  /** @param {string} id */
  async #dropCard(id) {
    const card = heldCard(id);
    if (card && !this.#settling.has("reply")) await this.#choose(card);
  }

  /** @param {HeldCard} card */
  async #choose(card) {
    if (!comesUpSoon()) return this.#playOrRefuse(card);
    this.#noteTap();
    this.#lift({ id: card.id, chosen: true });
    this.#answer(`${card.label}: ready for your turn.`);
  }

  /** @param {HeldCard} card */
  async #playOrRefuse({ id, playable, why }) {
    this.#lift(playable ? { id, chosen: false } : null);
    if (!playable) return this.#refuse(why);
    await this.#move({ command: "play", card: id });
    this.#lift(null);
  }

  /**
   * @param {string} suit
   * @param {Scene} scene
   */
  #call(suit, { bidding }) {
    const call = bidding?.calls.find((each) => each.suit === suit);
    if (!call) return;
    if (call.barred) this.#refuse(call.barred);
    else this.#tapMove({ command: "call", suit: call.suit, alone: Boolean(aloneTick()?.checked) });
  }

  /** @param {Command} command */
  #tapMove(command) {
    if (this.#settling.size === 0) this.#move(command);
  }

  /** @param {Command} command */
  async #move(command) {
    this.#noteTap();
    this.#settle("reply", true);
    await this.#ask(command);
    this.#settle("reply", false);
  }

  /** @param {Command} command */
  async #ask(command) {
    const { error } = await this.#send({ ...command, rev: shownScene()?.rev });
    if (error) this.#refuse(error);
  }

  #noteTap(milliseconds = DOUBLE_TAP) {
    this.#settle("tap", true);
    clearTimeout(this.#tapTimer);
    this.#tapTimer = setTimeout(() => this.#settle("tap", false), milliseconds);
  }

  /**
   * @param {"reply" | "tap"} what
   * @param {boolean} isSettling
   */
  #settle(what, isSettling) {
    if (isSettling) this.#settling.add(what);
    else this.#settling.delete(what);
    byId("table").toggleAttribute("data-settling", this.#settling.size > 0);
  }

  /** @param {{ id: string, chosen: boolean } | null} lifted */
  #lift(lifted) {
    this.#lifted = lifted;
    liftCard(lifted?.id ?? null);
  }

  /**
   * @param {Scene} scene
   * @param {boolean} isShown
   */
  #showLastTrick(scene, isShown) {
    this.#showsLastTrick = isShown;
    keepingFocus(scene, () => drawNote(scene, isShown));
    this.#director.hold("last trick", isShown);
  }

  /** @param {string | null} why */
  #refuse(why) {
    playSound("refuse");
    if (why) this.#answer(why);
  }

  /** @param {string} text */
  #answer(text) {
    drawStatus(text, true);
    announce(text);
  }
}

/** @param {string | undefined} id */
function heldCard(id) {
  return shownScene()?.hand.find((card) => card.id === id);
}

/** Whether the others are moving, with the player's own card still to come. */
function comesUpSoon() {
  const scene = shownScene();
  if (!scene || scene.pause === null) return false;
  if (scene.phase === "gather" || scene.phase === "discard") return true;
  return scene.phase === "play" && scene.trick.cards.every(({ seat }) => seat !== 0);
}
