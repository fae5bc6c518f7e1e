/**
 * Holds every control to the rule for unsteady hands, so that other modules only listen for clicks.
 * A tap may be slow, and may slide a little. A control that is made to be tapped again at once has
 * `data-repeats`.
 */

import { SLACK, TapRule } from "./tap-rule.js";

/**
 * @typedef {import("./tap-rule.js").Press & Watched} Press
 * @typedef {object} Watched
 * @property {HTMLElement | null} control
 * @property {Map<Element, Sight>} seen  Every control, as the press began.
 * @property {number} slid
 * @property {boolean} [isTap]  Once that is decided.
 * @typedef {{ name: string | null, barred: string | null, x: number, y: number }} Sight
 */

const CONTROLS = "button, a, label, input, summary, tr[data-do]";
/** Beyond either of these, a browser may not count a press as a tap. */
const BROWSERS_SLACK = 6;
const BROWSERS_HOLD_MS = 350;
/** A click this long after a release comes of something else, such as a screen reader. */
const CLICK_MS = 500;

const rule = new TapRule();
/** @type {Press | undefined} */
let press;
/** The last press that counted. @type {Press | undefined} */
export let lastTap;
let drawn = 0;

/**
 * Whether the press under way is a tap of its own. A key's handler must ask.
 * @param {HTMLElement | null} [control]  What it would work.
 */
export function isMeant(control = null) {
  if (!press) return true;
  press.isTap ??= !(control && hasComeUnder(press, control)) && counts(press, control);
  return press.isTap;
}

/** @param {Press} begun @param {HTMLElement | null} control */
function counts(begun, control) {
  const [then, now] = control ? [lastTap?.seen.get(control), sightOf(control)] : [];
  const isSame = control !== null && control === lastTap?.control;
  // A card that was tapped a moment too early may be tapped again.
  const wasEarly = then?.barred === "true" && now?.barred === "false";
  const isTap = rule.counts(begun, {
    stood: JSON.stringify(then) === JSON.stringify(now),
    isSame,
    repeats: wasEarly || Boolean(control?.closest("[data-repeats]")),
    drawn,
  });
  if (isTap) lastTap = Object.assign(begun, { control });
  return isTap;
}

/** Whether it appeared, changed or moved there while the finger was down. @param {Press} begun @param {Element} control */
function hasComeUnder(begun, control) {
  const [then, now] = [begun.seen.get(control), sightOf(control)];
  if (then?.name !== now.name) return true;
  return control !== begun.control && Math.hypot(now.x - then.x, now.y - then.y) > SLACK;
}

/** @param {Element} control @returns {Sight} */
function sightOf(control) {
  const { x, y } = control.getBoundingClientRect();
  const name = control.getAttribute("data-id") ?? control.getAttribute("aria-label") ?? control.textContent;
  return { name, barred: control.getAttribute("aria-disabled"), x, y };
}

/** @param {Event} event */
function controlOf({ target }) {
  const control = target instanceof Element && target.closest(CONTROLS);
  return control instanceof HTMLElement ? (control.closest("label") ?? control) : null;
}

/** @param {Event} event @param {string} way */
function begin(event, way, x = 0, y = 0) {
  const seen = new Map([...document.querySelectorAll(CONTROLS)].map((each) => [each, sightOf(each)]));
  press = { way, x, y, down: event.timeStamp, up: event.timeStamp, slid: 0, control: controlOf(event), seen };
}

/** @param {{ clientX: number, clientY: number }} point */
function slide({ clientX, clientY }) {
  if (press) press.slid = Math.max(press.slid, Math.hypot(clientX - press.x, clientY - press.y));
}

/** Click for a press that the browser might take for a drag or a hold. @param {Event} event */
function release(event) {
  if (!press) return;
  press.up = event.timeStamp;
  const { control, way, slid, down, up } = press;
  const isHeld = way === "finger" && up - down > BROWSERS_HOLD_MS;
  if (!control || control.querySelector(".field") || slid > SLACK || !(isHeld || slid > BROWSERS_SLACK)) return;
  if (event.cancelable) event.preventDefault();
  if (isMeant(control)) {
    control.focus({ preventScroll: true });
    control.click();
  }
  press.isTap = false; // The browser may yet click too.
}

/** @type {<Type extends keyof WindowEventMap>(type: Type, listener: (event: WindowEventMap[Type]) => unknown) => void} */
const first = (type, listener) => addEventListener(type, listener, true);

first("pointerdown", (event) => {
  begin(event, event.pointerType === "mouse" ? "mouse" : "finger", event.clientX, event.clientY);
});
first("pointermove", (event) => event.buttons && slide(event));
first("pointerup", (event) => event.pointerType === "mouse" && release(event));
// A finger that slides ends its pointer events, but not these.
first("touchmove", ({ touches }) => slide(touches[0]));
first("touchend", release);
// A slow press would otherwise open the browser's menu, and be lost.
first("contextmenu", (event) => {
  if (press?.way === "finger" && press.control?.matches(":is(button, .button, label, summary, tr):not(form label)")) event.preventDefault();
});
first("keydown", (event) => {
  if (!event.repeat) begin(event, event.key);
  // Whoever moves the focus between two presses means both.
  if (press && event.key.length > 1 && event.key !== "Enter") isMeant();
});
first("keyup", ({ key, timeStamp }) => press?.way === key && (press.up = timeStamp));
first("click", (event) => {
  const isPressed = event.isTrusted && press && event.timeStamp - press.up < CLICK_MS;
  const control = controlOf(event);
  // A tap beside a dialog closes it. Any other miss does nothing, so the next try must count.
  if (!isPressed || !(control || event.target instanceof HTMLDialogElement) || isMeant(control)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
});
new MutationObserver(() => (drawn = performance.now())).observe(document.body, { childList: true, subtree: true });
