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
export async function claimPlay({ steal, onLost }) {
  if (await tryLock(steal, onLost)) return true;
  await new Promise((resolve) => setTimeout(resolve, GRACE_MS));
  return tryLock(steal, onLost);
}

/**
 * @param {boolean} steal
 * @param {() => void} onLost
 * @returns {Promise<boolean>}
 */
function tryLock(steal, onLost) {
  if (!navigator.locks) return Promise.resolve(true);
  return new Promise((resolve) => {
    let isHeld = false;
    const hold = (/** @type {Lock | null} */ lock) => {
      resolve((isHeld = lock !== null));
      return lock && new Promise((done) => (release = () => done(undefined)));
    };
    navigator.locks.request(LOCK, steal ? { steal } : { ifAvailable: true }, hold).catch(() => {
      if (isHeld) onLost();
      else resolve(true);
    });
  });
}

export function releasePlay() {
  release();
}
