/**
 * The page's one rule for unsteady hands. A tap may slide a little, and one that comes again at
 * once in the same place is the same tap. So is a second Enter. Other modules only listen for
 * clicks. A control that is meant to be tapped in quick succession has `data-repeats`.
 */

/** How far a press may slide, in pixels, and still be a tap. */
export const SLACK = 24;
/** Beyond this, a browser may not count it as one. */
const BROWSERS_SLACK = 6;
const SAME_TAP_MS = 600;
/** How near is the same place. */
const REACH = { mouse: 16, finger: 44 };

const CONTROLS = "button, a, label, input, summary, tr[data-do]";
const NO_PRESS = { x: -1000, y: 0, reach: 1, slid: 0, isClicked: false };
/** @type {typeof NO_PRESS & { control?: HTMLElement | null }} */
let press = NO_PRESS;
/** The last tap that counted, for as long as another could be the rest of it. */
let last = /** @type {typeof press | null} */ (null);
let timer = 0;

/** @param {typeof last} tap */
function remember(tap) {
  last = tap;
  document.documentElement.toggleAttribute("data-tapped", tap !== null);
  clearTimeout(timer);
  if (tap) timer = setTimeout(() => remember(null), SAME_TAP_MS);
}

function counts() {
  const isAgain = last && Math.hypot(press.x - last.x, press.y - last.y) < press.reach;
  const repeats = press.control === last?.control && press.control?.closest("[data-repeats]");
  if (isAgain && !repeats) return false;
  remember(press);
  return true;
}

/** @param {Event} event */
function controlOf({ target }) {
  const control = target instanceof Element && target.closest(CONTROLS);
  return control instanceof HTMLElement ? control : null;
}

/** @param {{ clientX: number, clientY: number }} point */
function slide({ clientX, clientY }) {
  press.slid = Math.max(press.slid, Math.hypot(clientX - press.x, clientY - press.y));
}

/** @param {Event} event */
function lift(event) {
  if (!press.control || press.slid <= BROWSERS_SLACK || press.slid > SLACK) return;
  if (event.cancelable) event.preventDefault();
  press.isClicked = true;
  if (!counts()) return;
  press.control.focus({ preventScroll: true });
  press.control.click();
}

addEventListener("pointerdown", (event) => {
  const reach = event.pointerType === "mouse" ? REACH.mouse : REACH.finger;
  press = { ...NO_PRESS, x: event.clientX, y: event.clientY, reach, control: controlOf(event) };
});
addEventListener("keydown", (event) => {
  press = { ...NO_PRESS, control: controlOf(event) };
  if (event.key !== "Enter" && event.key !== " ") remember(null);
});
addEventListener("pointermove", (event) => event.buttons && slide(event));
addEventListener("pointerup", (event) => event.pointerType === "mouse" && lift(event));
// A finger that slides ends its pointer events, but not these.
addEventListener("touchmove", ({ touches }) => slide(touches[0]));
addEventListener("touchend", lift);
addEventListener(
  "click",
  (event) => {
    // A label passes its click on to its input, so one press may click twice.
    if (!event.isTrusted || (last === press ? !press.isClicked : counts())) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  },
  true,
);
