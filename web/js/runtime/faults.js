/** What to say and do when Python cannot start, or stops. */

import { assetUrl } from "../assets.js";
import { BUILD, MODULES } from "./build.js";
import { ROOT } from "./site.js";

/** @import { EngineFault } from "./engine.js" */
/** @import { Notices } from "./notices.js" */

/** Restarts in a row, with no move made between them, before the player is asked. */
const MOST_RESTARTS = 2;

const RESTARTED = "Something went wrong, so the game was restarted where you left it.";
const STOPPED = "The game keeps stopping, though nothing has been lost. Sorry about that.";

export class Faults {
  #notices;
  #restart;
  #restarts = 0;

  /**
   * @param {Notices} notices
   * @param {() => void} restart
   */
  constructor(notices, restart) {
    this.#notices = notices;
    this.#restart = restart;
  }

  /** A move was made, so the next fault is a new one. */
  forgive() {
    this.#restarts = 0;
  }

  /**
   * Python was running, and stopped.
   * @param {EngineFault} fault
   * @param {string} doing  The command that it was answering.
   */
  stopped(fault, doing) {
    const details = describe(fault, doing);
    if (this.#restarts++ >= MOST_RESTARTS) {
      return this.#notices.show("fault", STOPPED, [["Try again", this.#restart]], details);
    }
    this.#notices.show("fault", RESTARTED, [["OK", () => {}]], details);
    this.#restart();
  }

  /**
   * Python never started.
   * @param {EngineFault} fault
   * @param {boolean} mayReload  False while there is progress that a reload would lose.
   */
  failedToLoad(fault, mayReload) {
    const retry = async () => {
      const isReachable = await refreshScripts();
      if (isReachable && mayReload) location.reload();
      else this.#restart();
    };
    const text = `The game could not be loaded. ${fault.message}`;
    const details = fault.details && describe(fault, "starting");
    this.#notices.show("fault", text, [["Try again", retry]], details);
  }
}

/**
 * @param {EngineFault} fault
 * @param {string} doing
 */
function describe({ message, details }, doing) {
  return [`Euchre ${BUILD}`, navigator.userAgent, `During: ${doing}`, message, details].join("\n");
}

/** A reload would reuse any bad copy of the worker's scripts that the HTTP cache holds. */
async function refreshScripts() {
  const modules = Object.values(MODULES).map(({ path }) => new URL(path, ROOT));
  const scripts = [ROOT, assetUrl("js/worker.js"), ...modules];
  const refresh = async (/** @type {URL} */ url) => (await fetch(url, { cache: "reload" })).blob();
  const [page] = await Promise.allSettled(scripts.map(refresh));
  return page.status === "fulfilled";
}
