/** The page's one door to Python: commands go in, and replies come out already saved. */

import { Engine } from "./engine.js";
import { Faults } from "./faults.js";
import { Notices } from "./notices.js";
import { holdBuild, isServedOffline, keepOffline } from "./offline.js";
import { Saver } from "./saving.js";
import { SAVE_KEY, storedScene } from "./storage.js";
import { claimPlay, releasePlay } from "./tabs.js";

/** @import { Command, Reply } from "../scene.js" */
/** @typedef {Command & { rev?: number, later?: boolean }} Asked  `later` lets play go first. */
/** @typedef {{ command: Asked, resolve?: (reply: Reply) => void }} Errand  Our own have no sender. */

/** Background work leaves the start and the first tap alone for this long. */
const SETTLE_MS = 1000;

/**
 * @typedef {object} Options
 * @property {HTMLElement} notices  Where the runtime draws its own messages.
 * @property {(reply: Reply, command: Command) => void} onReply  Every reply, in order. One to
 *   "open" comes unasked whenever Python starts: at first, after a fault, after "Play here".
 * @property {(ready: boolean) => void} onOfflineReady
 */

/** @param {Options} options */
export function startRuntime(options) {
  return new Runtime(options);
}

class Runtime {
  /** The table as it was left, to be drawn before Python is up. */
  storedScene = storedScene();

  #options;
  #notices;
  #saver;
  #faults;
  /** @type {Errand[]} */
  #queue = [];
  #rev = this.storedScene?.rev;
  /** @type {Engine | null} */
  #engine = null;
  /** Whether the engine has been given the save. */
  #isOpen = false;
  /** The errand that Python is on. @type {Errand | null} */
  #current = null;
  /** Errands that went down with an engine. @type {Errand[]} */
  #lost = [];
  #keepsOffline = false;
  #hasBackgroundWork = false;
  #isSettled = false;

  /** @param {Options} options */
  constructor(options) {
    this.#options = options;
    this.#notices = new Notices(options.notices);
    const restart = () => this.#start();
    const standAside = () => this.#standAside();
    this.#saver = new Saver(this.#notices, {
      onOvertaken: standAside,
      onReopen: restart,
      onStored: (failed) => this.#queue.unshift({ command: { command: "stored", failed } }),
    });
    this.#faults = new Faults(this.#notices, restart);
    if (document.documentElement.dataset.unfit) return; // guard.js has said why.
    addEventListener("storage", ({ key, newValue }) => {
      if (key === SAVE_KEY && newValue !== null && this.#isOpen) standAside();
    });
    // A page kept for the Back button has lost its locks, and may be behind the save.
    addEventListener("pageshow", ({ persisted }) => {
      if (persisted && !this.#saver.isBehind) location.reload();
    });
    holdBuild();
    this.#claim(false);
  }

  /**
   * Send a command, or keep it until Python is up. The promise never rejects.
   * @param {Asked} command  Its `rev` defaults to that of the latest Scene.
   * @returns {Promise<Reply>}
   */
  send = (command) =>
    new Promise((resolve) => {
      this.#queue.push({ command: { rev: this.#rev, ...command }, resolve });
      this.#askNext();
    });

  /** @param {boolean} steal */
  async #claim(steal) {
    if (await claimPlay({ steal, onLost: () => this.#standAside() })) this.#start();
    else this.#standAside();
  }

  #standAside() {
    this.#stop();
    this.#saver.pause();
    releasePlay();
    window.headStart?.terminate();
    window.headStart = undefined;
    const playHere = () => {
      this.#lost.push(...this.#queue.splice(0));
      this.#claim(true);
    };
    this.#notices.block(
      "Euchre is open in another tab",
      "You can play in one tab at a time. The game will carry on from where you left it.",
      ["Play here", playHere],
    );
  }

  #start() {
    this.#stop();
    const hasTable = this.#rev !== undefined;
    this.#notices.showProgress(0, hasTable);
    this.#engine = new Engine({
      onProgress: (fraction) => this.#notices.showProgress(fraction, hasTable),
      onAnswer: (answer) => (this.#isOpen ? this.#deliver(JSON.parse(answer)) : this.#open()),
      onFault: (fault) => this.#recover(fault),
    });
  }

  #stop() {
    this.#engine?.stop();
    this.#engine = null;
    this.#notices.clear("loading");
    if (this.#current) this.#lost.push(this.#current, ...this.#queue.splice(0));
    this.#current = null;
    this.#isOpen = false;
  }

  /** @param {import("./engine.js").EngineFault} fault */
  #recover(fault) {
    const wasOpen = this.#isOpen;
    const doing = this.#current?.command.command ?? "nothing";
    this.#stop();
    if (wasOpen) this.#faults.stopped(fault, doing);
    else this.#faults.failedToLoad(fault, !this.#saver.isBehind);
    if (wasOpen || isServedOffline()) this.#keepOffline(); // An update may be the cure.
  }

  #open() {
    this.#isOpen = true;
    this.#ask({ command: { command: "open", save: this.#saver.read() }, resolve: () => {} });
  }

  #askNext() {
    if (!this.#isOpen || this.#current) return;
    const urgent = this.#queue.findIndex(({ command }) => !command.later);
    const [errand] = this.#queue.splice(Math.max(urgent, 0), 1);
    if (errand) this.#ask(errand);
    else if (this.#hasBackgroundWork && this.#isSettled) this.#ask({ command: { command: "background" } });
  }

  /** @param {Errand} errand @param {object} [extra] */
  #ask(errand, extra) {
    this.#current = errand;
    this.#engine?.ask(JSON.stringify({ ...errand.command, ...extra, entropy: entropy(), today: today() }));
  }

  /** @param {Reply} reply */
  #deliver(reply) {
    if (!this.#current) return;
    if (reply.needs) return this.#ask(this.#current, { stored: this.#saver.readShelf(reply.needs) });
    const { command, resolve } = this.#current;
    const isOpening = command.command === "open";
    if (!this.#saver.keep(reply, isOpening)) return;
    if (isOpening) this.#opened(reply);
    else if (resolve && reply.scene.rev !== this.#rev) this.#faults.forgive();
    if (resolve) this.#rev = reply.scene.rev;
    this.#current = null;
    this.#hasBackgroundWork = Boolean(reply.background);
    resolve?.(reply); // Its sender hears after `onReply`, even if that throws.
    if (this.#queue.length > 0) this.#askNext();
    else setTimeout(() => this.#askNext()); // What this reply leads to goes before background work.
    if (resolve) this.#options.onReply(reply, command);
    else if (reply.notice) this.#notices.show("storage", reply.notice, [["OK", () => {}]]);
  }

  /** @param {Reply} reply */
  #opened(reply) {
    performance.mark("engine-ready");
    this.#notices.clear("loading");
    this.#keepOffline();
    setTimeout(() => ((this.#isSettled = true), this.#askNext()), SETTLE_MS);
    const nothingDone = { ...reply, events: [], save: null, notice: null, ignored: true };
    for (const { resolve } of this.#lost.splice(0)) resolve?.(nothingDone);
  }

  /** Only once Python's files are in the cache, or the service worker would fetch them too. */
  #keepOffline() {
    if (this.#keepsOffline) return;
    this.#keepsOffline = true;
    let offered = false;
    keepOffline({
      onReady: this.#options.onOfflineReady,
      onUpdate: (update) => {
        if (offered || this.#saver.isBehind) return;
        this.#notices.show("update", "A new version of Euchre is ready. Your game will carry over.", [
          ["Update now", update],
          ["Later", () => (offered = true)],
        ]);
      },
    });
  }
}

/** The date on this device's own calendar. */
function today() {
  return new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

function entropy() {
  const words = crypto.getRandomValues(new Uint32Array(4));
  return Array.from(words, (word) => word.toString(16).padStart(8, "0")).join("");
}
