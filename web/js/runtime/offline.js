/** The page's side of the service worker: being ready to play offline, and taking an update. */

import { BUILD } from "./build.js";
import { CACHE, ROOT } from "./site.js";

const CHECK_EVERY_MS = 60 * 60 * 1000;

/**
 * @typedef {object} Listeners
 * @property {(ready: boolean) => void} onReady  Whether every file is kept for offline play.
 * @property {(update: () => void) => void} onUpdate  A new build is waiting; `update` takes it.
 */

/** Say that this build's files are in use, so that no newer build clears them away. */
export function holdBuild() {
  navigator.locks?.request(CACHE, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});
}

/** Whether a service worker served this page. */
export function isServedOffline() {
  return Boolean(serviceWorkers()?.controller);
}

/** Keep the site for offline play, and watch for new builds. @param {Listeners} listeners */
export function keepOffline(listeners) {
  const container = serviceWorkers();
  if (!container) return;
  const check = () => register(container, listeners).catch(() => {}); // Offline: try again later.
  const checkAgain = () => check().then((registration) => registration?.update().catch(() => {}));
  container.addEventListener("controllerchange", check);
  addEventListener("online", checkAgain);
  document.addEventListener("visibilitychange", () => document.hidden || checkAgain());
  setInterval(checkAgain, CHECK_EVERY_MS);
  check();
}

/** Undefined over plain HTTP, and where the browser forbids them. */
function serviceWorkers() {
  try {
    return /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);
  } catch {
    return undefined;
  }
}

/**
 * @param {ServiceWorkerContainer} container
 * @param {Listeners} listeners
 */
async function register(container, listeners) {
  const script = new URL("service-worker.js", ROOT);
  const found = await container.getRegistration(ROOT);
  const isOurs = found?.scope === ROOT.href && found.active;
  const registration = isOurs ? found : await container.register(script);
  const review = () => {
    if (registration.installing) registration.installing.onstatechange = review;
    reviewWorkers(registration, listeners);
  };
  registration.onupdatefound = review;
  review();
  return registration;
}

/**
 * @param {ServiceWorkerRegistration} registration
 * @param {Listeners} listeners
 */
async function reviewWorkers({ active, waiting }, { onReady, onUpdate }) {
  if (!active) return;
  if (waiting) {
    // After a forced reload the page is already the new build, and there is nothing to offer.
    if ((await ask(waiting, "build")) === BUILD) waiting.postMessage("take over");
    else onUpdate(() => takeUpdate(waiting));
  } else if ((await ask(active, "build")) !== BUILD && isServedOffline()) {
    onUpdate(() => location.reload()); // Another tab took the update.
  }
  onReady((await ask(active, "stock up")) === true);
}

/** @param {ServiceWorker} waiting */
function takeUpdate(waiting) {
  if (waiting.state !== "installed") return location.reload();
  waiting.onstatechange = () => waiting.state === "activating" || location.reload();
  waiting.postMessage("take over");
}

/**
 * @param {ServiceWorker} worker
 * @param {"build" | "stock up"} question
 * @returns {Promise<string | boolean>}
 */
function ask(worker, question) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => {
      port1.close();
      resolve(data);
    };
    worker.postMessage(question, [port2]);
  });
}
