/** Carries the dialogs' commands to Python, and deals with whatever comes back besides a panel. */

import { el } from "../dom.js";
import { download } from "./files.js";
import { ask, tell } from "./messages.js";

/** @import { Command, PanelCommand, Panels, Reply, Scene, SittingCommand } from "../scene.js" */
/** @import { Dialog, Dialogs } from "./dialogs.js" */

/** The title over Python's reason for refusing a command. @type {Record<string, string>} */
const REFUSALS = {
  take_back: "Nothing to take back",
  export: "Nothing to export",
  open_link: "That deal cannot be opened",
  open_record: "That file cannot be opened",
  restore: "That file cannot be restored",
};

export class Desk {
  /** The latest Scene. @type {Scene | null} */
  scene = null;
  /**
   * The acts under way, by command, each with a way to say yes once its question shows.
   * @type {Map<string, (() => void) | null>}
   */
  #acts = new Map();
  #send;

  /**
   * @param {Dialogs} dialogs
   * @param {(command: Command) => Promise<Reply>} send
   */
  constructor(dialogs, send) {
    this.dialogs = dialogs;
    this.#send = send;
  }

  /**
   * What a dialog is to show; null if that was refused, which the player has been told.
   * @template {PanelCommand} Asked
   * @param {Asked} command
   * @returns {Promise<Panels[Asked["command"]] | null>}
   */
  async fetch(command) {
    const reply = await this.#exchange(command);
    if (reply?.notice) this.dialogs.top?.say(reply.notice);
    return /** @type {Panels[Asked["command"]] | null} */ (reply?.panel ?? null);
  }

  /**
   * Fetch the first contents of a dialog that is already open, as Python may still be starting.
   * @template {PanelCommand} Asked
   * @param {Dialog} dialog
   * @param {Asked} command
   * @returns {Promise<Panels[Asked["command"]] | null>}  Null once the dialog has closed.
   */
  async load(dialog, command) {
    dialog.setBody(el("p", { class: "dialog-waiting" }, "One moment…"));
    const panel = await this.fetch(command);
    if (!panel) dialog.close();
    return dialog.isOpen ? panel : null;
  }

  /**
   * Do something to the game, asking first if Python says so, and go back to the table.
   * An impatient second tap, while Python is busy, does not do it twice.
   * @param {SittingCommand} command
   */
  async act(command) {
    const name = command.command;
    if (this.#acts.has(name)) return;
    this.#acts.set(name, null);
    let reply = await this.#exchange(command);
    if (reply?.question) {
      const { answer, agree } = ask(this.dialogs, reply.question);
      this.#acts.set(name, agree);
      const confirmed = /** @type {SittingCommand} */ ({ ...command, confirmed: true });
      reply = (await answer) ? await this.#exchange(confirmed) : null;
    }
    this.#acts.delete(name);
    if (!reply) return;
    this.dialogs.closeAll();
    if (reply.notice) tell(this.dialogs, "Done", reply.notice);
  }

  /** Start a game, or ask first. Called again while the question shows, it says yes. */
  newGame() {
    const agree = this.#acts.get("new_game");
    if (agree) agree();
    else this.act({ command: "new_game" });
  }

  /** Download the file that a command answers with. @param {"export" | "back_up"} command */
  async saveFile(command) {
    const file = (await this.#exchange({ command }))?.file;
    if (!file) return;
    download(file);
    this.dialogs.top?.say(`Look for ${file.name} in your downloads.`);
  }

  /** @param {Command} command */
  async #exchange(command) {
    const reply = await this.#send(command);
    // Python was restarted meanwhile, and a dialog would hide the message that says so.
    if (reply.ignored) this.dialogs.closeAll();
    if (reply.error)
      tell(this.dialogs, REFUSALS[command.command] ?? "That did not work", reply.error);
    return reply.ignored || reply.error ? null : reply;
  }
}
