/** One life of the worker that runs Python: start it, ask it things, and notice when it dies. */

/** How long the worker may say nothing. A download reports each piece, and is never given up. */
const PATIENCE_SECONDS = { downloading: 10, starting: 45, answering: 20 };

/**
 * @typedef {{ fault: string, details?: string }} Fault  The cause in a line, and any traceback.
 * @typedef {{ progress: number } | { answer: string } | Fault} Report
 * @typedef {object} Listeners
 * @property {(fraction: number) => void} onProgress  How much has been downloaded.
 * @property {() => void} onStall
 * @property {(answer: string) => void} onAnswer
 * @property {(fault: Fault) => void} onFault  Called once; the worker is then gone.
 */

export class Engine {
  /** guard.js set one going before the page was even parsed. */
  #worker = window.headStart ?? window.newWorker();
  #listeners;
  #watchdog = 0;
  /** @type {keyof typeof PATIENCE_SECONDS} */
  #stage = "downloading";

  /** Start Python. The first answer, an empty one, says that it is up. @param {Listeners} listeners */
  constructor(listeners) {
    window.headStart = undefined;
    this.#listeners = listeners;
    this.#worker.onmessage = ({ data }) => this.#hear(data);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#fail({ fault: "One of its scripts did not arrive as it should.", details: event.message });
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
      this.#fail(report);
    } else if ("progress" in report) {
      this.#stage = report.progress < 1 ? "downloading" : "starting";
      this.#watch();
      this.#listeners.onProgress(report.progress);
    } else {
      clearInterval(this.#watchdog);
      this.#stage = "answering";
      this.#listeners.onAnswer(report.answer);
    }
  }

  /** Count ticks, not the clock, so that a phone that slept is not taken for a worker that hung. */
  #watch() {
    const patience = PATIENCE_SECONDS[this.#stage];
    let waited = 0;
    clearInterval(this.#watchdog);
    this.#watchdog = setInterval(() => {
      if (++waited < patience) return;
      if (this.#stage === "downloading") this.#listeners.onStall();
      else this.#fail({ fault: `No answer came for ${patience} seconds.` });
    }, 1000);
  }

  /** @param {Fault} fault */
  #fail(fault) {
    this.stop();
    this.#listeners.onFault(fault);
  }
}
