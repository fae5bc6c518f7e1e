/**
 * Ways for a card to move. Each only decorates: the table is already drawn as it will end up.
 * Each gives a cue that starts it, since measuring after a start would restyle the table again.
 */

import { cardElement, suitElement } from "../cards.js";
import { byId, el } from "../dom.js";

/** @typedef {{ duration: number, delay?: number }} Timing */
/** @typedef {() => unknown} Cue */

const SETTLE = "cubic-bezier(0.2, 0.7, 0.25, 1)";
const CONFETTI = 28;

/**
 * The transform that would put something that is at `from` over `to`.
 * @param {DOMRect} from
 * @param {DOMRect} to
 */
function shift(from, to) {
  const x = to.left + to.width / 2 - from.left - from.width / 2;
  const y = to.top + to.height / 2 - from.top - from.height / 2;
  return `translate(${x}px, ${y}px) scale(${to.width / from.width})`;
}

/**
 * Bring a card to where it is drawn. With a delay, it is unseen until it sets off.
 * @param {Element} card
 * @param {DOMRect} origin
 * @param {Timing} timing
 */
export function arrive(card, origin, timing) {
  const transform = shift(card.getBoundingClientRect(), origin);
  const frames = [
    { transform, opacity: timing.delay === undefined ? 1 : 0 },
    { opacity: 1, offset: 0.1 },
    { transform: "none", opacity: 1 },
  ];
  return () => card.animate(frames, { ...timing, easing: SETTLE, fill: "backwards" });
}

/**
 * Hide some cards for a while, and then bring them in, unless the table has been redrawn over them.
 * @param {HTMLElement[]} cards
 * @param {number} delay
 * @param {() => Cue[]} entrance
 */
export function withhold(cards, delay, entrance) {
  for (const card of cards) card.hidden = true;
  byId("air").animate(null, delay).addEventListener("finish", () => {
    const areWaiting = cards.length > 0 && cards.every((card) => card.hidden && card.isConnected);
    for (const card of cards) card.hidden = false;
    if (areWaiting) for (const cue of entrance()) cue();
  });
}

/**
 * Carry off a card that is no longer drawn.
 * @param {string | null} id  Null for a card face down.
 * @param {DOMRect[]} path  Where it starts, any stops, and where it fades away.
 * @param {Timing} timing
 */
export function depart(id, [start, ...stops], timing) {
  const card = cardElement(id);
  card.style.cssText = `--card-width: ${start.width}px; left: ${start.x}px; top: ${start.y}px`;
  const frames = ["none", ...stops.map((stop) => shift(start, stop))];
  const moves = frames.map((transform) => ({ transform, easing: "ease-in-out" }));
  return () => {
    card.animate({ opacity: [1, 1, 0], offset: [0, 0.85, 1] }, { ...timing, fill: "forwards" });
    fly(card, moves, timing);
  };
}

/**
 * Turn a card over, to show the side that is drawn.
 * @param {Element} card
 * @param {string | null} other  The side that showed before.
 * @param {Timing} timing
 */
export function turnOver(card, other, { duration, delay = 0 }) {
  const half = duration / 2;
  const before = cardElement(other);
  return () => {
    card.parentElement?.append(before);
    before
      .animate({ transform: ["none", "scaleX(0)"] }, { duration: half, delay, fill: "both" })
      .addEventListener("finish", () => before.remove());
    card.animate({ transform: ["scaleX(0)", "none"] }, { duration: half, delay: delay + half, fill: "backwards" });
  };
}

/**
 * A burst of suit pips, a few at a time.
 * @param {DOMRect} over
 * @param {number} delay
 */
export function celebrate({ x: left, y: top, width, height }, delay) {
  const reach = Math.min(width / 2, height);
  const toss = (/** @type {number} */ piece) => {
    const pip = el("span", { class: "confetti" }, suitElement("HSDC"[piece % 4]));
    pip.style.cssText = `left: ${left + width / 2}px; top: ${top + height * 0.9}px`;
    const angle = Math.PI * (0.08 + (0.84 * piece) / CONFETTI);
    const far = reach * (0.5 + Math.random() * 0.7);
    const [x, y, spin] = [Math.cos(angle) * far, -Math.sin(angle) * far, Math.random() - 0.5];
    const frames = [
      { transform: "scale(0.2)", opacity: 0, easing: SETTLE },
      { transform: `translate(${x * 0.8}px, ${y}px) rotate(${spin}turn)`, opacity: 1, easing: "ease-in" },
      { transform: `translate(${x}px, ${y + reach / 2}px) rotate(${spin * 2}turn)`, opacity: 0 },
    ];
    fly(pip, frames, { duration: 1500 });
  };
  return () => {
    for (let piece = 0; piece < CONFETTI; piece++) setTimeout(() => toss(piece), delay + 40 * (piece % 5));
  };
}

/**
 * @param {HTMLElement} element
 * @param {Keyframe[]} frames
 * @param {Timing} timing
 */
function fly(element, frames, timing) {
  byId("air").append(element);
  element
    .animate(frames, { ...timing, fill: "both" })
    .addEventListener("finish", () => element.remove());
}
