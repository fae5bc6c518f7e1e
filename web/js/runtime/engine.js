/** One life of the worker that runs Python: start it, ask it things, and notice when it dies. */

/** How long the worker may say nothing. A download reports each piece, and a request is short. */
const PATIENCE_SECONDS = { starting: 45, answering: 20 };

/** The worker could not start, died, hung, or Python raised. */
export class EngineFault extends Error {
  /**
   * @param {string} message  The cause, in a line.
   * @param {string} [details]  A traceback, if there is one.
   */
  constructor(message, details = "") {
    super(message);
    this.details = details;
  }
}

/**
 * @typedef {{ progress: number } | { answer: string } | { fault: string, details: string }} Report
 * @typedef {object} Listeners
 * @property {(fraction: number) => void} onProgress  How much has been downloaded.
 * @property {(answer: string) => void} onAnswer
 * @property {(fault: EngineFault) => void} onFault  Called once; the worker is then gone.
 */

/** The worker that guard.js set going before the page was even parsed, or else a new one. */
function obtainWorker() {
  const early = window.headStart;
  window.headStart = undefined;
  return early ?? window.newWorker();
}

export class Engine {
  #worker = obtainWorker();
  #listeners;
  #watchdog = 0;
  #isUp = false;

  /** Start Python. The first answer, an empty one, says that it is up. @param {Listeners} listeners */
  constructor(listeners) {
    this.#listeners = listeners;
    this.#worker.onmessage = ({ data }) => this.#hear(data);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#fail(new EngineFault(event.message || "One of the game’s scripts did not arrive."));
    };
    this.#worker.postMessage(null); // We are listening.
    this.#watch();
  }

  /** @param {string} request */
  ask(request) {
    this.#worker.postMessage(request);
    this.#watch();
  }

  stop() {
    clearInterval(this.#watchdog);
    this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker.terminate();
  }

  /** @param {Report} report */
  #hear(report) {
    if ("fault" in report) {
      this.#fail(new EngineFault(report.fault, report.details));
    } else if ("progress" in report) {
      this.#watch();
      this.#listeners.onProgress(report.progress);
    } else {
      clearInterval(this.#watchdog);
      this.#isUp = true;
      this.#listeners.onAnswer(report.answer);
    }
  }

  /** Count ticks, not the clock, so that a phone that slept is not taken for a worker that hung. */
  #watch() {
    const patience = PATIENCE_SECONDS[this.#isUp ? "answering" : "starting"];
    let waited = 0;
    clearInterval(this.#watchdog);
    this.#watchdog = setInterval(() => {
      if (++waited >= patience) this.#fail(new EngineFault(`No answer came for ${patience} seconds.`));
    }, 1000);
  }

  /** @param {EngineFault} fault */
  #fail(fault) {
    this.stop();
    this.#listeners.onFault(fault);
  }
}
