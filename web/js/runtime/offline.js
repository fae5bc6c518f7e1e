/** The page's side of the service worker: being ready to play offline, and taking an update. */

import { BUILD } from "./build.js";
import { CACHE, ROOT } from "./site.js";

const CHECK_EVERY_MS = 60 * 60 * 1000;

/** Say that this build's files are in use, so that no newer build clears them away. */
export function holdBuild() {
  navigator.locks?.request(CACHE, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});
}

/** Undefined over plain HTTP, and where the browser forbids them. */
export function serviceWorkers() {
  try {
    return /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);
  } catch {
    return undefined;
  }
}

/**
 * Keep the site for offline play, and watch for new builds. Gives a way to check afresh.
 * @param {(ready: boolean) => void} onReady  Whether every file is kept.
 * @param {(update: () => void) => void} [onUpdate]  A new build is waiting; `update` takes it.
 */
export function keepOffline(onReady = () => {}, onUpdate) {
  const container = serviceWorkers();
  if (!container) return () => {};

  /** @param {ServiceWorkerRegistration} registration */
  const review = (registration) => {
    const { installing, waiting, active } = registration;
    registration.onupdatefound = () => review(registration);
    if (installing) installing.onstatechange = () => review(registration);
    if (!active) return onReady(false);
    ask(active, "stock up", (answer) => onReady(answer === true));
    ask(waiting ?? active, "build", (build) => {
      // After a forced reload the page is already the new build, and there is nothing to offer.
      if (build === BUILD) waiting?.postMessage("take over");
      else if (waiting || container.controller) onUpdate?.(() => takeUpdate(waiting));
    });
  };

  const check = async (looksForUpdate = false) => {
    try {
      const found = await container.getRegistration(ROOT);
      const isOurs = found?.scope === ROOT.href && found.active;
      if (!isOurs) onReady(false);
      review(isOurs ? found : await container.register(new URL("service-worker.js", ROOT)));
      if (isOurs && looksForUpdate) await found.update();
    } catch {
      // Offline: try again later.
    }
  };
  container.addEventListener("controllerchange", () => check());
  addEventListener("online", () => check(true));
  document.addEventListener("visibilitychange", () => document.hidden || check(true));
  setInterval(() => check(true), CHECK_EVERY_MS);
  check();
  return () => void check();
}

/** @param {ServiceWorker | null} waiting  Null if another tab took the update. */
function takeUpdate(waiting) {
  if (waiting?.state !== "installed") return location.reload();
  waiting.onstatechange = () => waiting.state === "activating" || location.reload();
  waiting.postMessage("take over");
}

/** @param {ServiceWorker} worker @param {"build" | "stock up"} question @param {(answer: unknown) => void} hear */
function ask(worker, question, hear) {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) => hear(data);
  worker.postMessage(question, [port2]);
}
