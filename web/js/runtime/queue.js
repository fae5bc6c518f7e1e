/** Commands that wait for Python, which takes one at a time. Play goes before a review. */

/** @import { Command, Reply } from "../scene.js" */

/**
 * @typedef {object} Errand
 * @property {Command & { rev?: number }} command
 * @property {(reply: Reply) => void} resolve
 */

const CAN_WAIT = new Set(["judge", "why"]);

export class Queue {
  /** @type {Errand[]} */
  #waiting = [];

  /** @param {Errand} errand */
  add(errand) {
    this.#waiting.push(errand);
  }

  /** @returns {Errand | undefined} */
  next() {
    const urgent = this.#waiting.findIndex(({ command }) => !CAN_WAIT.has(command.command));
    return this.#waiting.splice(Math.max(urgent, 0), 1)[0];
  }

  takeAll() {
    return this.#waiting.splice(0);
  }
}
