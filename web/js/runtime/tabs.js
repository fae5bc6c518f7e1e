/** Of several tabs, one plays: the one that holds a Web Lock. */

import { PREFIX } from "./site.js";

const LOCK = `${PREFIX}playing`;

/** On a reload, the page that is leaving may hold the lock a moment longer. */
const GRACE_MS = 700;

let release = () => {};

/**
 * Become the tab that plays. Without locks (plain HTTP, storage blocked) every tab may try, and
 * the Store's check before each write keeps one from overwriting another.
 * @param {{ steal: boolean, onLost: () => void }} options
 * @returns {Promise<boolean>} False if another tab is playing.
 */
export function claimPlay({ steal, onLost }) {
  if (!navigator.locks) return Promise.resolve(true);
  return new Promise((resolve) => {
    let held = false;
    const hold = () => {
      held = true;
      resolve(true);
      return new Promise((done) => (release = () => done(undefined)));
    };
    const options = steal ? { steal } : { signal: AbortSignal.timeout(GRACE_MS) };
    navigator.locks.request(LOCK, options, hold).catch((error) => {
      if (held) onLost();
      else resolve(error.name === "SecurityError");
    });
  });
}

export function releasePlay() {
  release();
}
