/** Dragging a card from the hand onto the table, by mouse, pen or finger. */

import { byId } from "../dom.js";
import { SLACK } from "../taps.js";
import { part } from "./redraw.js";

/** @param {(id: string) => Promise<void>} onDrop  The card goes back once this has settled. */
export function listenForDrags(onDrop) {
  let isPressed = false;
  byId("hand").addEventListener("pointerdown", async (press) => {
    const button = press.target instanceof Element ? press.target.closest("button") : null;
    if (!button || press.button !== 0 || isPressed) return;
    isPressed = true;
    const isDropped = await follow(button, press);
    isPressed = false;
    if (isDropped && button.dataset.id) await onDrop(button.dataset.id);
    button.classList.remove("dragged");
    part(button, ".card").style.removeProperty("translate");
  });
  // A long press would otherwise open the browser's menu in place of starting a drag.
  byId("hand").addEventListener("contextmenu", (event) => isPressed && event.preventDefault());
}

/**
 * Move the card with the pointer until it is let go.
 * @param {HTMLElement} button
 * @param {PointerEvent} press
 * @returns {Promise<boolean>} Whether it was let go over the table.
 */
function follow(button, press) {
  const table = byId("table");
  const listening = new AbortController();
  const options = { signal: listening.signal };
  let isDrag = false;

  return new Promise((resolve) => {
    /** @param {PointerEvent} event */
    const move = (event) => {
      if (event.pointerId !== press.pointerId) return;
      const [x, y] = [event.clientX - press.clientX, event.clientY - press.clientY];
      isDrag ||= Math.hypot(x, y) > SLACK;
      if (!isDrag) return;
      button.classList.add("dragged");
      part(button, ".card").style.translate = `${x}px ${y}px`;
      if (button.matches(".playable")) table.dataset.drag = isOverTable(event) ? "over" : "away";
    };
    /** @param {PointerEvent} event */
    const end = (event) => {
      if (event.pointerId !== press.pointerId) return;
      listening.abort();
      delete table.dataset.drag;
      if (isDrag) swallowClick();
      resolve(isDrag && event.type === "pointerup" && isOverTable(event));
    };
    addEventListener("pointermove", move, options);
    addEventListener("pointerup", end, options);
    addEventListener("pointercancel", end, options);
  });
}

/** @param {PointerEvent} event */
function isOverTable({ clientX: x, clientY: y }) {
  const felt = part(byId("table"), ".felt").getBoundingClientRect();
  return (
    x > felt.left && x < felt.right && y > felt.top && y < byId("hand").getBoundingClientRect().top
  );
}

/** A drag may end with a click, which must not play a card that was put back. */
function swallowClick() {
  const swallow = (/** @type {Event} */ event) => event.stopPropagation();
  addEventListener("click", swallow, true);
  setTimeout(() => removeEventListener("click", swallow, true));
}
