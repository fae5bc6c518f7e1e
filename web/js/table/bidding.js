/** The buttons for the player's bid. */

import { suitElement } from "../cards.js";
import { byId, el } from "../dom.js";
import { part, redraw } from "./redraw.js";

/** @import { Bidding, Scene } from "../scene.js" */

/** @param {Scene} scene */
export function drawBidding({ bidding, hint }) {
  const group = byId("bidding");
  group.hidden = !bidding;
  byId("table").classList.toggle("has-reason", Boolean(bidding?.note));
  redraw(group, bidding, () => bidding && controls(bidding));
  if (!bidding) return;

  const choice = hint?.choice;
  const suit = choice?.kind === "call" ? choice.suit : null;
  for (const button of group.querySelectorAll("button")) {
    const isPass = button.dataset.act === "pass";
    button.classList.toggle("suggested", isPass ? choice?.kind === "pass" : button.value === suit);
  }
  part(group, ".alone").classList.toggle("suggested", choice?.kind === "call" && choice.alone);
}

/** The "Go alone" tick, while the player is bidding. */
export function aloneTick() {
  return byId("bidding").querySelector("input");
}

/** @param {Bidding} bidding */
function controls({ calls, canPass, mustGoAlone, note }) {
  const tick = el("input", { type: "checkbox", checked: mustGoAlone, disabled: mustGoAlone });
  return [
    note !== null && el("p", { class: "bidding-note" }, note),
    el(
      "div",
      { class: calls.length > 1 ? "bids suits" : "bids" },
      calls.map(callButton),
      canPass && el("button", { type: "button", class: "button pass", "data-act": "pass" }, "Pass"),
      el("label", { class: "alone" }, tick, "Go alone"),
    ),
  ];
}

/** @param {Bidding["calls"][0]} call */
function callButton({ suit, label, barred }) {
  const attributes = {
    type: "button",
    class: "button call",
    value: suit,
    "data-act": "call",
    "aria-disabled": barred !== null,
  };
  return el("button", attributes, suitElement(suit), label);
}
