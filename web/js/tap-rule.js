/**
 * Which presses are meant. An unsteady hand presses again at once and in about the same place, so
 * such a press is the rest of the one before. Times are in milliseconds, and places in pixels.
 */

/** How far a press may slide, or the next may land, and still be on the same spot. */
export const SLACK = 24;
/** How far from a tap its echo may land. */
export const REACH = { mouse: 16, finger: 44 };

/** From a release to the next press. A longer pause begins a new tap. */
const PAUSE = 500;
/** Presses that keep coming for this long are meant. */
const INSISTING = 1000;
/** Nobody sees a control and presses it sooner. */
const REACTION = 250;
/** After this long the finger is no longer over its last tap. */
const LINGERING = 1500;
/** Sooner than this, a finger has only bounced. */
const BOUNCE = 80;

/**
 * @typedef {object} Press
 * @property {string} way  "mouse", "finger" or a key.
 * @property {number} x
 * @property {number} y
 * @property {number} down
 * @property {number} up  The same as `down` until it is released.
 *
 * @typedef {object} Target  What is known of the control that a press would work.
 * @property {boolean} stood  It was there, just as it is now, at the last tap.
 * @property {boolean} isSame  The last tap was on it too.
 * @property {boolean} repeats  It is made to be tapped again at once.
 * @property {number} drawn  When the page last changed.
 */

export class TapRule {
  /** The last tap, and then the presses that were the rest of it. @type {Press[]} */
  #run = [];

  /**
   * Whether this press is a tap of its own. Ask once for each.
   * @param {Press} press
   * @param {Target} target
   */
  counts(press, target) {
    const isEcho = this.#run.length > 0 && this.#isEcho(press, target);
    this.#run = isEcho ? [...this.#run, press] : [press];
    return !isEcho;
  }

  /** @param {Press} press @param {Target} target */
  #isEcho(press, { stood, isSame, repeats, drawn }) {
    const [tap, ...echoes] = this.#run;
    const distance = Math.hypot(press.x - tap.x, press.y - tap.y);
    const pause = press.down - (echoes.at(-1) ?? tap).up;
    if (press.way !== tap.way) return false;
    if (isSame && repeats) return pause < BOUNCE;
    const reach = press.way === "mouse" ? REACH.mouse : stood && !isSame ? SLACK : REACH.finger;
    if (distance >= reach && !isSame) return false;
    if (!stood && press.down - drawn < REACTION && press.up - tap.up < LINGERING) return true;
    return pause < PAUSE && (echoes.length === 0 || press.up - tap.up < INSISTING);
  }
}
