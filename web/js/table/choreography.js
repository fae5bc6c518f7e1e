/** Acts out events, by comparing where the cards are before and after the table is drawn. */

import { arrive, celebrate, depart, turnOver, withhold } from "./motion.js";
import { all } from "./redraw.js";

/** @import { Flight, GameEvent, Scene } from "../scene.js" */
/** @import { Cue } from "./motion.js" */

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * Draw the Scene, and act out the events that led to it.
 * @param {GameEvent[]} events
 * @param {Scene} scene
 * @param {(beforeMeasuring: () => void) => void} draw
 * @returns {number} The milliseconds that must pass before the pause for the next move begins.
 */
export function perform(events, { beat, upCard }, draw) {
  const has = (/** @type {string[]} */ ...types) => events.some(({ type }) => types.includes(type));
  const isStill = has("jump") || events.every(({ type }) => type === "prompt");
  const before = isStill || reducedMotion.matches || document.hidden ? null : survey();
  const dealing = before && events.find(({ type }) => type === "deal");
  draw(() => dealing && deal(dealing.seat ?? 0, beat));
  if (!before) return 0;
  /** @type {Cue[]} */
  const cues = dealing ? [] : closeRanks(before, beat);
  for (const { type, flights = [], cheer } of events) {
    if (type === "turn_down") cues.push(turnOver(topCard(), upCard.id, { duration: 1.5 * beat }));
    // The result waits for the last trick to leave.
    if (type === "hand_over") cues.push(() => all("#tray")[0].animate({ opacity: [0, 0, 1] }, 2.5 * beat));
    if (cheer) cues.push(celebrate(boxOf(".felt"), cheer * beat));
    cues.push(...flights.map((flight) => fly(flight, before, beat)));
  }
  for (const cue of cues) cue();
  return beat * Math.max(...events.map(({ beats = 0 }) => beats));
}

/** Where each card that is face up is now. */
function survey() {
  const cards = all(":is(#hand, #middle) [data-card]");
  return new Map(cards.map((card) => [card.dataset.card, card.getBoundingClientRect()]));
}

/**
 * @param {Flight} flight
 * @param {ReturnType<typeof survey>} before
 * @param {number} beat
 */
function fly({ id, path, beats, delay }, before, beat) {
  const timing = { duration: beats * beat, delay: delay ? delay * beat : undefined };
  const stops = path.map((place) => before.get(place) ?? placeOf(place));
  stops[0] = before.get(id ?? "") ?? stops[0];
  const [drawn] = all(`:is(#hand, #trick) [data-card="${id}"]`);
  return drawn ? arrive(drawn, stops[0], timing) : depart(id, stops, timing);
}

/**
 * Slide the player's cards to their new places, after one has gone or trumps have re-sorted them.
 * @param {ReturnType<typeof survey>} before
 * @param {number} duration
 */
function closeRanks(before, duration) {
  return [...survey()].map(([id, now]) => {
    const slide = (before.get(id) ?? now).left - now.left;
    const [button] = all(`.held[data-id="${id}"]:not(.dragged)`);
    const frames = { transform: [`translateX(${slide}px)`, "none"] };
    return () => Math.abs(slide) > 1 && button?.animate(frames, { duration, easing: "ease-out" });
  });
}

/**
 * Round the table from the dealer's left, in twos and threes, and then the top card is turned up.
 * A packet stays out of the layout until its turn, so that no one task has all the cards to do.
 * @param {number} dealer
 * @param {number} beat
 */
function deal(dealer, beat) {
  const fromPack = (/** @type {HTMLElement} */ card, at = 0) =>
    arrive(card, placeOf(`seat-${dealer}`), { duration: beat, delay: 0.06 * at * beat });
  for (const turn of [0, 1, 2, 3]) {
    const seat = (dealer + 1 + turn) % 4;
    const cards = all(seat ? `#seat-${seat} .backs .card` : "#hand .card");
    [cards.splice(0, 3 - (turn % 2)), cards].forEach((packet, round) => {
      withhold(packet, (0.1 + 0.35 * (turn + 4 * round)) * beat, () => packet.map(fromPack));
    });
  }
  const kitty = all(".kitty");
  const turnUp = () => turnOver(topCard(), null, { duration: beat, delay: 0.8 * beat });
  withhold(kitty, 2.8 * beat, () => [fromPack(kitty[0]), turnUp()]);
}

const topCard = () => all(".kitty .card")[2];

/** A card's worth of room at a seat, at a seat's pile, or in the middle. @param {string} place */
function placeOf(place) {
  const [kind, seat] = place.split("-");
  const face = boxOf("#seat-2 .portrait");
  const at = { seat: seat === "0" ? "#hand" : `#${place} .portrait`, pile: `#seat-${seat} .belongings` }[kind];
  const { x, y, width, height } = boxOf(at ?? "#middle");
  const size = face.width * ({ seat: 0.7, pile: 0.45 }[kind] ?? 1.2);
  return new DOMRect(x + (width - size) / 2, y + height / 2 - 0.7 * size, size, 1.4 * size);
}

/** @param {string} selector */
const boxOf = (selector) => all(selector)[0].getBoundingClientRect();
