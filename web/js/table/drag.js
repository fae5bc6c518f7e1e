/** Dragging a card from the hand onto the table, by mouse, pen or finger. */

import { byId } from "../dom.js";
import { SLACK } from "../tap-rule.js";
import { all } from "./redraw.js";

/** @param {(id?: string) => Promise<void>} onDrop  The card goes back once this has settled. */
export function listenForDrags(onDrop) {
  const [hand, table] = [byId("hand"), byId("table")];
  /** @type {{ press: PointerEvent, button: HTMLElement, isDrag?: boolean } | null} */
  let held = null;

  hand.addEventListener("pointerdown", (press) => {
    const button = press.target instanceof Element && press.target.closest("button");
    if (button && press.button === 0) held ??= { press, button };
  });
  addEventListener("pointermove", (event) => {
    if (event.pointerId !== held?.press.pointerId) return;
    const { press, button } = held;
    const [x, y] = [event.clientX - press.clientX, event.clientY - press.clientY];
    held.isDrag ||= Math.hypot(x, y) > SLACK;
    if (!held.isDrag) return;
    button.classList.add("dragged");
    button.style.setProperty("--drag", `${x}px ${y}px`);
    if (button.matches(".playable")) table.dataset.drag = isOverTable(event) ? "over" : "away";
  });
  /** @param {PointerEvent} event */
  const end = async (event) => {
    if (event.pointerId !== held?.press.pointerId) return;
    const { button, isDrag } = held;
    held = null;
    delete table.dataset.drag;
    if (isDrag) swallowClick();
    if (isDrag && event.type === "pointerup" && isOverTable(event)) await onDrop(button.dataset.id);
    button.classList.remove("dragged");
  };
  addEventListener("pointerup", end);
  addEventListener("pointercancel", end);
}

/** @param {PointerEvent} event */
function isOverTable({ clientX: x, clientY: y }) {
  const [felt, hand] = all(".felt, #hand").map((each) => each.getBoundingClientRect());
  return x > felt.left && x < felt.right && y > felt.top && y < hand.top;
}

/** A drag may end with a click, which must not play a card that was put back. */
function swallowClick() {
  const swallow = (/** @type {Event} */ event) => event.stopPropagation();
  addEventListener("click", swallow, true);
  setTimeout(() => removeEventListener("click", swallow, true));
}
