/** The page's one door to Python: commands go in, and replies come out already saved. */

import { byId } from "../dom.js";
import { Engine } from "./engine.js";
import { forgiveFaults, onFailedToLoad, onStopped, reloadAfresh } from "./faults.js";
import { clearNotice, showNotice, showOtherTab, showProgress } from "./notices.js";
import { holdBuild, keepOffline, serviceWorkers } from "./offline.js";
import { Saver } from "./saving.js";
import { SAVE_KEY, storedScene } from "./storage.js";
import { claimPlay, releasePlay } from "./tabs.js";

/**
 * @import { Command, Needs, Reply, Tries } from "../scene.js"
 * @typedef {Command & { rev?: number, later?: boolean }} Asked  `later` lets play go first.
 * @typedef {{ command: Asked, resolve?: (reply: Reply) => void }} Errand  Our own have no sender.
 * @typedef {object} Options
 * @property {Promise<object> | null} welcome  A newcomer's choices. No game opens before them.
 * @property {(reply: Reply, command: Command) => void} onReply  Every reply, in order. One to
 *   "open" comes unasked whenever Python starts: at first, after a fault, after "Play here".
 * @property {(ready: boolean) => void} onOfflineReady
 */

/** Background work leaves the start and the first tap alone for this long. */
const SETTLE_MS = 1000;
const SLOW = "The connection is slow. Loading will carry on by itself.";
const UPDATE = "A new version of Euchre is ready. Your game will carry over.";

export class Runtime {
  /** Find out afresh whether the site is kept for offline play. @type {(() => void) | undefined} */
  checkOffline;

  #options;
  #saver = new Saver({
    onOvertaken: () => this.#standAside(),
    onReopen: () => this.#start(),
    onStored: (failed) => this.#queue.unshift({ command: { command: "stored", failed } }),
  });
  #rev = storedScene()?.rev;
  /** @type {Engine | undefined} */
  #engine;
  /** Whether the engine has been given the save. */
  #isOpen = false;
  /** What waits for Python, which takes one errand at a time. @type {Errand[]} */
  #queue = [];
  /** @type {Errand | undefined} */
  #current;
  /** Errands that went down with an engine. @type {Errand[]} */
  #lost = [];
  #hasBackgroundWork = false;
  #isSettled = false;

  /** @param {Options} options */
  constructor(options) {
    this.#options = options;
    if (!window.newWorker) {
      // guard.js has refused this browser, or has not arrived.
      /** @type {HTMLElement} */ (byId("unfit").lastElementChild).onclick = () => !reloadAfresh();
      return;
    }
    addEventListener("storage", ({ key, newValue }) => {
      if (key === SAVE_KEY && newValue !== null && this.#isOpen) this.#standAside();
    });
    // Safari would keep the lock for a page that waits behind the Back button.
    addEventListener("pagehide", () => (this.#stop(), releasePlay()));
    addEventListener("pageshow", ({ persisted }) => {
      if (persisted && this.#saver.isBehind) this.#claim(false);
      else if (persisted) location.reload();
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
    clearNotice("tabs");
    if (await claimPlay(steal, () => this.#standAside())) this.#start();
    else this.#standAside();
  }

  #standAside() {
    this.#stop();
    this.#saver.pause();
    window.headStart?.terminate();
    window.headStart = undefined;
    const resume = (/** @type {boolean} */ steal) => {
      this.#lost.push(...this.#queue.splice(0));
      this.#claim(steal);
    };
    releasePlay(() => resume(false));
    showOtherTab(() => resume(true));
  }

  #start() {
    this.#stop();
    const hasTable = this.#rev !== undefined;
    showProgress(0, hasTable);
    this.#engine = new Engine({
      onProgress: (fraction) => showProgress(fraction, hasTable),
      onStall: () => showNotice("slow", SLOW, []),
      onAnswer: (answer) => (this.#isOpen ? this.#deliver(JSON.parse(answer)) : this.#open()),
      onFault: (fault) => this.#recover(fault),
    });
  }

  #stop() {
    this.#engine?.stop();
    clearNotice("loading", "slow");
    if (this.#current) this.#lost.push(this.#current, ...this.#queue.splice(0));
    this.#engine = this.#current = undefined;
    this.#isOpen = false;
  }

  /** @param {import("./engine.js").Fault} fault */
  #recover(fault) {
    const wasOpen = this.#isOpen;
    const doing = this.#current?.command.command ?? "nothing";
    this.#stop();
    const retry = async () => (!this.#saver.isBehind && (await reloadAfresh())) || this.#start();
    if (wasOpen) onStopped(fault, doing, () => this.#start());
    else onFailedToLoad(fault, retry);
    if (wasOpen || serviceWorkers()?.controller) this.#keepOffline(); // An update may be the cure.
  }

  async #open() {
    const engine = this.#engine;
    const { welcome } = this.#options;
    if (welcome) this.#announce();
    const choices = await welcome;
    if (engine !== this.#engine) return;
    this.#isOpen = true;
    this.#ask({ command: { command: "open", save: this.#saver.read(), ...choices }, resolve() {} });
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
    this.#current = { ...errand, command: { ...errand.command, ...extra } };
    this.#engine?.ask(JSON.stringify({ ...this.#current.command, entropy: entropy(), today: today() }));
  }

  /** @param {Reply | Needs | Tries} reply */
  #deliver(reply) {
    if (!this.#current) return;
    if ("needs" in reply) return this.#ask(this.#current, { stored: this.#saver.readShelf(reply.needs) });
    if ("tries" in reply) return this.#ask(this.#current, { written: this.#saver.writeAll(reply) });
    const { command, resolve } = this.#current;
    const isOpening = command.command === "open";
    if (!this.#saver.keep(reply, isOpening)) return;
    if (isOpening) this.#opened(reply);
    else if (resolve && reply.scene.rev !== this.#rev) forgiveFaults();
    if (resolve) this.#rev = reply.scene.rev;
    this.#current = undefined;
    this.#hasBackgroundWork = Boolean(reply.background);
    resolve?.(reply); // Its sender hears after `onReply`, even if that throws.
    if (this.#queue.length > 0) this.#askNext();
    else setTimeout(() => this.#askNext()); // What this reply leads to goes before background work.
    if (!resolve && reply.notice) showNotice("storage", reply.notice);
    else if (!reply.quiet) this.#options.onReply(reply, command);
  }

  /** @param {Reply} reply */
  #opened(reply) {
    if (!this.#options.welcome) this.#announce();
    this.#options.welcome = null;
    setTimeout(() => ((this.#isSettled = true), this.#askNext()), SETTLE_MS);
    const nothingDone = { ...reply, events: [], save: null, notice: null, ignored: true };
    for (const { resolve } of this.#lost.splice(0)) resolve?.(nothingDone);
  }

  #announce() {
    performance.mark("engine-ready");
    clearNotice("loading", "slow");
    this.#keepOffline();
  }

  /** Only once Python's files are in the cache, or the service worker would fetch them too. */
  #keepOffline() {
    let isPutOff = false;
    this.checkOffline ??= keepOffline(this.#options.onOfflineReady, (update) => {
      if (isPutOff || this.#saver.isBehind) return;
      showNotice("update", UPDATE, [["Update now", update], ["Later", () => (isPutOff = true)]]);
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
