/** A line of table talk: by the speaker's face if it fits there, else under the felt, else left out. */

import { byId, el } from "../dom.js";
import { all, redraw } from "./redraw.js";
import { faceOf } from "./seats.js";

/** @import { Scene } from "../scene.js" */

const UNCOVERED = ".felt :is(.card, .portrait, .plate > *, .belongings > *)";

/** Call once all else is drawn. @param {Scene} scene */
export function drawChat({ talk, seats, result }) {
  redraw("chat-below");
  if (!talk) return redraw("chat-beside");
  const line = (/** @type {HTMLElement | null} */ face) => {
    const name = el("span", { class: "visually-hidden" }, el("bdi", {}, seats[talk.seat].name), ": ");
    return el("p", { class: "chat", "data-from": talk.seat }, face, el("span", {}, name, talk.text));
  };
  redraw("chat-beside", line(null));
  const isOpen = () => byId("chat-beside").offsetParent !== null;
  const wasOpen = isOpen();
  const [room, box] = all("#chat-beside, .chat").map((each) => each.getBoundingClientRect());
  const fits = wasOpen && box.height <= room.height;
  if (fits && !all(UNCOVERED).some((each) => overlap(box, each.getBoundingClientRect()))) return;
  redraw("chat-beside");
  redraw("chat-below", line(faceOf(seats[talk.seat])));
  const isCramped = all("#tray .scrolling").some((words) => words.scrollHeight > words.clientHeight + 1);
  if (isCramped || (wasOpen && !isOpen() && !result)) redraw("chat-below");
}

/** @param {DOMRect} one @param {DOMRect} other */
const overlap = (one, other) =>
  one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;
