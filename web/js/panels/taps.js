/** Telling the second half of a double tap from a tap that was meant. */

const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PIXELS = 30;

/** The last two times that a pointer was lifted. @type {PointerEvent[]} */
let lifts = [];
addEventListener("pointerup", (lift) => (lifts = [lift, ...lifts.slice(0, 1)]), { capture: true });

/** @param {MouseEvent} click */
export function isSecondTap({ detail }) {
  if (detail !== 1) return detail > 1; // It is 0 for a key.
  // Not every browser counts a finger's taps as it does clicks.
  const [second, first] = lifts;
  if (!first || second.pointerType !== "touch") return false;
  const pixels = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.timeStamp - first.timeStamp < DOUBLE_TAP_MS && pixels < DOUBLE_TAP_PIXELS;
}
