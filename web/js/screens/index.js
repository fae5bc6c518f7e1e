/** Carries each control's act to Python or the browser, and shows the screen that comes back. */

import { hasVoice } from "../speech.js";
import { download, fileOf, pickFile, readFile, watchDrops } from "./files.js";
import { Pile } from "./pile.js";

/** @import { Command, Reply } from "../scene.js" */
/** @import { Dialog } from "./dialog.js" */
/** @import { Act, Send } from "./parts.js" */

export class Screens {
  /** What Python cannot know of the device. */
  #page = {
    address: location.href.split("#")[0],
    keyboard: !matchMedia("(pointer: coarse)").matches,
    can_share: "share" in navigator,
    shares_files: "share" in navigator && "standalone" in navigator && navigator.standalone === true,
    offline: false,
  };
  #pile;
  #send;
  /** Presses take turns, and each reads its control as the one before has left it. */
  #presses = Promise.resolve();
  #unanswered = 0;
  #hasOpened = false;

  /**
   * @param {(command: Command) => Promise<Reply>} send
   * @param {(isOpen: boolean) => void} onToggle  So that play can wait.
   */
  constructor(send, onToggle) {
    this.#send = send;
    this.#pile = new Pile((uncovered) => {
      onToggle(this.isOpen());
      if (uncovered) this.#refresh();
    });
    addEventListener("click", (event) => this.#onClick(event));
    addEventListener("submit", (event) => this.#onSubmit(event));
    addEventListener("keydown", (event) => this.#onKey(event));
    addEventListener("hashchange", () => this.#followLink());
    watchDrops((file) => this.#openFile(file));
  }

  isOpen() {
    return this.#pile.top !== undefined;
  }

  /**
   * Send a command, and show whatever screen it answers with.
   * @param {Send} command
   * @param {string} [title]  Opens a dialog at once, as Python may still be starting.
   */
  run(command, title) {
    const parts = [{ kind: /** @type {const} */ ("Text"), words: "One moment…" }];
    if (title) this.#pile.show({ name: "", title, parts, size: "sheet" });
    this.#press(() => command);
  }

  /** Call with every reply. @param {Reply} reply @param {Command} command */
  receive({ screen, save }, command) {
    if ("page" in command) return;
    const isOpening = command.command === "open";
    // Python has started again, perhaps on another tab's game.
    if (isOpening && this.#hasOpened) this.#pile.backTo(0);
    this.#hasOpened ||= isOpening;
    if (screen) this.#pile.show(screen);
    if (screen) this.#carryOn();
    else if (save) this.#refresh();
    if (isOpening) this.#followLink();
  }

  /** @param {boolean} isReady */
  setOfflineReady(isReady) {
    this.#page.offline = isReady;
    this.#refresh();
  }

  /** @param {MouseEvent} event */
  #onClick(event) {
    const control = event.target instanceof Element && event.target.closest("[data-do]:not(form)");
    if (!(control instanceof HTMLElement)) return;
    // Safari gives a tapped button no focus, and a row has its button.
    (control.querySelector("button") ?? control).focus({ preventScroll: true });
    const act = actOf(control);
    if (act.kind === "Visit") event.preventDefault();
    if (act.kind) this.#perform(act);
    else this.#press(() => control.isConnected && /** @type {Send} */ (actOf(control)), control);
  }

  /** @param {SubmitEvent} event */
  #onSubmit(event) {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    this.#press(
      () => /** @type {Send} */ ({ ...actOf(form), ...Object.fromEntries(new FormData(form)) }),
    );
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.target instanceof Element && event.target.matches(".field")) return;
    this.#page.keyboard = true;
    const read = () => this.#pile.top?.screen.keys?.[event.key];
    const isHeldLetter = event.repeat && event.key.length === 1;
    if (!read() || isHeldLetter || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.#press(read);
  }

  /** These must happen within the tap, so they cannot wait for Python. @param {Act} act */
  #perform(act) {
    const { dialogs, top } = this.#pile;
    if (act.kind === "GoBack") this.#pile.backTo(dialogs.length - 1);
    if (act.kind === "PickFile") pickFile((file) => this.#openFile(file));
    // In the dialog's own place in the history, so that Back returns to the table.
    if (act.kind === "Visit") location[top ? "replace" : "assign"](act.href);
    // It is refused when the player thinks better of it, which needs no word from us.
    if (act.kind === "Share") navigator.share(act).catch(() => {});
    if (act.kind === "ShareFile") {
      navigator.share({ files: [fileOf(act)] }).then(
        () => top?.say(act.done),
        () => top?.say(act.failed),
      );
    }
    if (act.kind === "Copy") {
      const copy = async () => navigator.clipboard.writeText(act.text);
      copy().then(
        () => top?.say(act.done),
        () => this.run({ command: "copy_by_hand", text: act.text }),
      );
    }
  }

  /**
   * @param {() => Send | false | undefined} read
   * @param {Element} [control]
   */
  #press(read, control) {
    const from = this.#pile.top;
    this.#unanswered += 1;
    const press = async () => {
      const command = from === this.#pile.top && read();
      const top = control?.getBoundingClientRect().top ?? 0;
      const reply = command && (await this.#ask(command, from));
      this.#unanswered -= 1;
      if (reply) this.#take(reply, from);
      if (control) from?.keepAt(control, top);
      this.#carryOn();
    };
    this.#presses = this.#presses.then(press).catch(reportError);
  }

  /**
   * Null if the player has moved on meanwhile.
   * @param {Send} command
   * @param {Dialog} [from]
   */
  async #ask(command, from) {
    const turn = from && (from.asked += 1);
    const page = { ...this.#page, voice: hasVoice() };
    const reply = await this.#send(/** @type {Command} */ ({ ...command, page }));
    return !from || (from.element.isConnected && turn === from.asked) ? reply : null;
  }

  /**
   * @param {Reply} reply
   * @param {Dialog} [from]
   */
  #take({ screen, file, notice }, from) {
    if (file) download(file);
    if (screen) this.#pile.show(screen);
    else if (file) from?.say(notice ?? "");
    else if (from) this.#pile.backTo(0);
  }

  /** Only once every tap has its answer, or an earlier answer would undo a later tap. */
  #carryOn() {
    if (this.#unanswered > 0) return;
    this.#pile.top?.showChoices();
    this.#redraw(this.#pile.top?.screen.more);
  }

  #refresh() {
    const screen = this.#pile.top?.screen;
    this.#redraw(screen?.refresh ?? screen?.more);
  }

  /** Ask for the top screen again, behind any play. @param {Send} [command] */
  async #redraw(command) {
    const dialog = this.#pile.top;
    if (!command || this.#unanswered > 0) return;
    const reply = await this.#ask({ ...command, later: true }, dialog);
    // Nobody asked for it, so a refusal is no news.
    if (!reply?.screen || reply.error || dialog !== this.#pile.top) return;
    this.#pile.show(reply.screen);
    this.#carryOn();
  }

  /** @param {File} file */
  async #openFile(file) {
    this.run({ command: "open_file", name: file.name, data: await readFile(file) });
  }

  /** Acts on a game's link or the guided hand's, if the page's address has one. */
  #followLink() {
    const link = location.hash;
    if (!link) return;
    history.replaceState(history.state, "", this.#page.address);
    this.run({ command: "open_link", link });
  }
}

/** @param {HTMLElement} control @returns {Act} */
const actOf = (control) => JSON.parse(control.dataset.do ?? "");
