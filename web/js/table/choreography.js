/** Which cards move for each event, found by comparing the table before and after it is drawn. */

import { byId } from "../dom.js";
import { arrive, celebrate, depart, fadeIn, turnOver } from "./motion.js";
import { childFor, childrenOf, part } from "./redraw.js";
import { seatElement } from "./seats.js";

/** @import { GameEvent, Scene } from "../scene.js" */
/** @typedef {ReturnType<typeof survey>} Survey */

/** Milliseconds for one card to cross the table. Every other time is a multiple of it. */
const BEATS = { slow: 440, normal: 320, fast: 190 };
const CELEBRATED = ["march", "lone_march", "euchre"];
const CELEBRATION = 1500;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * Draw the Scene, and act out the events that led to it.
 * @param {GameEvent[]} events
 * @param {Scene} scene
 * @param {() => void} draw
 * @returns {number} The milliseconds that must pass before the pause for the next move begins.
 */
export function perform(events, scene, draw) {
  const isStill =
    events.every(({ type }) => type === "prompt") || events.some(({ type }) => type === "jump");
  if (isStill || reducedMotion.matches || document.hidden) {
    draw();
    return 0;
  }
  const before = survey();
  draw();
  const beat = BEATS[scene.preferences.speed];
  if (!events.some(({ type }) => type === "deal")) closeRanks(before, beat);
  return Math.max(...events.map((event) => act(event, scene, before, beat)));
}

/**
 * @param {GameEvent} event
 * @param {Scene} scene
 * @param {Survey} before
 * @param {number} beat
 */
function act(event, scene, before, beat) {
  switch (event.type) {
    case "deal":
      return deal(event.dealer, beat);
    case "turn_down":
      turnOver(topOfKitty(), scene.upCard.card.id, { duration: 1.5 * beat });
      return beat;
    case "pick_up":
      return pickUp(event.seat, event.card.id, before, beat);
    case "discard": {
      const origin = before.held.get(event.card?.id ?? "") ?? placeOf(event.seat);
      depart(event.card?.id ?? null, [origin, centredIn(boxOf(byId("middle")), origin)], {
        duration: 1.5 * beat,
      });
      return beat;
    }
    case "sit_out":
      return layDown(event.seat, before, beat);
    case "play": {
      const played = childFor(byId("trick"), event.card.id);
      if (played)
        arrive(played, before.held.get(event.card.id) ?? placeOf(event.seat), { duration: beat });
      return 0;
    }
    case "trick":
      return beat;
    case "gather":
      return gather(event.seat, before, beat);
    case "hand_over":
      // The result waits for the last trick to leave.
      fadeIn(byId("tray"), { duration: beat, delay: before.played.size > 0 ? 1.5 * beat : 0 });
      if (event.team === 0 && CELEBRATED.includes(event.outcome)) cheer(1.5 * beat);
      return 0;
    case "game_over":
      if (event.team === 0) cheer(3 * beat);
      return 0;
    default:
      return 0;
  }
}

/** Where the cards are now. */
function survey() {
  /** @param {string} id */
  const boxes = (id) =>
    new Map(
      childrenOf(byId(id)).map((child) => [child.dataset.id ?? "", boxOf(part(child, ".card"))]),
    );
  const winner = byId("trick").querySelector(".winner");
  return {
    held: boxes("hand"),
    played: boxes("trick"),
    kitty: boxOf(byId("kitty")),
    winner: winner && boxOf(winner),
  };
}

/**
 * Slide the player's cards to their new places, after one has gone or trumps have re-sorted them.
 * @param {Survey} before
 * @param {number} beat
 */
function closeRanks(before, beat) {
  for (const button of childrenOf(byId("hand"))) {
    const was = before.held.get(button.dataset.id ?? "");
    const slide = was ? was.left - boxOf(part(button, ".card")).left : 0;
    if (Math.abs(slide) < 1 || button.matches(".dragged")) continue;
    button.animate(
      { transform: [`translateX(${slide}px)`, "none"] },
      { duration: beat, easing: "ease-out" },
    );
  }
}

/**
 * Round the table from the dealer's left, in twos and threes, and then the top card is turned up.
 * @param {number} dealer
 * @param {number} beat
 */
function deal(dealer, beat) {
  const pack = centredIn(placeOf(dealer), placeOf(2));
  for (const turn of [0, 1, 2, 3]) {
    const seat = (dealer + 1 + turn) % 4;
    const cards = (seat === 0 ? byId("hand") : seatElement(seat)).querySelectorAll(
      ".held > .card, .backs > .card",
    );
    cards.forEach((card, place) => {
      const packet = place < 3 - (turn % 2) ? turn : turn + 4;
      arrive(card, pack, { duration: beat, delay: (0.35 * packet + 0.06 * place) * beat });
    });
  }
  arrive(byId("kitty"), pack, { duration: beat, delay: 2.8 * beat });
  if (!byId("kitty").hidden) turnOver(topOfKitty(), null, { duration: beat, delay: 3.6 * beat });
  return 4 * beat;
}

/**
 * @param {number} seat
 * @param {string} id
 * @param {Survey} before
 * @param {number} beat
 */
function pickUp(seat, id, before, beat) {
  const held = childFor(byId("hand"), id);
  if (held) arrive(part(held, ".card"), before.kitty, { duration: 2 * beat });
  else depart(id, [before.kitty, before.kitty, placeOf(seat)], { duration: 3 * beat });
  return beat;
}

/**
 * @param {number} seat
 * @param {Survey} before
 * @param {number} beat
 */
function layDown(seat, before, beat) {
  const origins =
    seat === 0 ? [...before.held.values()] : Array.from({ length: 5 }, () => placeOf(seat));
  const place = boxOf(part(seatElement(seat), ".belongings"));
  origins.forEach((origin, order) => {
    depart(null, [origin, centredIn(place, placeOf(2))], {
      duration: 1.5 * beat,
      delay: 0.25 * order * beat,
    });
  });
  return 2 * beat;
}

/**
 * The cards slide under the winning one, and go to its player together.
 * @param {number} seat
 * @param {Survey} before
 * @param {number} beat
 */
function gather(seat, { played, winner }, beat) {
  const pile = seatElement(seat).querySelector(".pile .card");
  const home = pile ? boxOf(pile) : placeOf(seat);
  /** @param {DOMRect} box */
  const distance = (box) => (winner ? Math.hypot(box.x - winner.x, box.y - winner.y) : 0);
  for (const [id, box] of [...played].sort(
    ([, one], [, other]) => distance(other) - distance(one),
  )) {
    depart(id, [box, winner ?? box, home], { duration: 1.8 * beat });
  }
  return beat;
}

/** @param {number} delay */
function cheer(delay) {
  celebrate(boxOf(part(byId("table"), ".felt")), { duration: CELEBRATION, delay });
}

function topOfKitty() {
  return part(byId("kitty"), ".card:nth-child(3)");
}

/** Where a seat's cards come from. @param {number} seat */
function placeOf(seat) {
  return boxOf(seat === 0 ? byId("hand") : part(seatElement(seat), ".portrait"));
}

/**
 * A box as big as `size`, in the middle of `box`.
 * @param {DOMRect} box
 * @param {DOMRect} size
 */
function centredIn(box, { width, height }) {
  return new DOMRect(
    box.x + (box.width - width) / 2,
    box.y + (box.height - height) / 2,
    width,
    height,
  );
}

/** @param {Element} element */
function boxOf(element) {
  return element.getBoundingClientRect();
}
