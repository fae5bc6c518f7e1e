/** Of several tabs, one plays: the one that holds a Web Lock. */

import { PREFIX } from "./site.js";

const LOCK = `${PREFIX}playing`;

/** On a reload, the lock may be held, or be free, for a moment that means nothing. */
const GRACE_MS = 700;

let release = () => {};
let watch = 0;

/**
 * Become the tab that plays. Without locks (plain HTTP, storage blocked) every tab may try, and
 * the Store's check before each write keeps one from overwriting another.
 * @param {boolean} steal @param {() => void} onLost
 * @returns {Promise<boolean>} False if another tab is playing.
 */
export async function claimPlay(steal, onLost) {
  clearInterval(watch);
  if (!navigator.locks) return true;
  let isHeld = false;
  const tryLock = () =>
    new Promise((resolve) => {
      const hold = (/** @type {Lock | null} */ lock) => {
        resolve((isHeld = lock !== null));
        return lock && new Promise((done) => (release = () => done(undefined)));
      };
      const options = steal ? { steal } : { ifAvailable: true };
      navigator.locks.request(LOCK, options, hold).catch(() => (isHeld ? onLost() : resolve(true)));
    });
  return (await tryLock()) || new Promise((resolve) => setTimeout(resolve, GRACE_MS)).then(tryLock);
}

/** @param {() => void} [onVacant]  Called once this tab is in view and no other plays. */
export function releasePlay(onVacant) {
  release();
  clearInterval(watch);
  if (!onVacant || !navigator.locks) return;
  let looks = 0;
  watch = setInterval(async () => {
    const { held = [] } = await navigator.locks.query();
    looks = document.hidden || held.some(({ name }) => name === LOCK) ? 0 : looks + 1;
    if (looks === 2) onVacant();
  }, GRACE_MS);
}
