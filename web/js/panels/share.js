/** The game's number and link, and a place to enter a friend's. */

import { el } from "../dom.js";
import { copyText } from "./copy.js";
import { button, buttonRow, note, section } from "./parts.js";

/** @import { Desk } from "./desk.js" */

/** @param {Desk} desk */
export async function openShare(desk) {
  const dialog = desk.dialogs.open("Share this deal");
  const share = await desk.load(dialog, { command: "share" });
  if (!share) return;
  const url = new URL(share.fragment, location.href).href;
  const copy = () => copyText(desk.dialogs, url, "The link is copied.");
  // It is refused when the player thinks better of it, which needs no word from us.
  const send = () => navigator.share({ title: "Euchre", url }).catch(() => undefined);
  dialog.setBody(
    el(
      "div",
      { class: "share-ticket" },
      el("p", { class: "soft" }, "Game number"),
      el("p", { class: "share-number" }, share.number),
      el("p", { class: "share-link" }, url),
    ),
    el("p", {}, share.text),
    buttonRow(
      button("Copy link", copy, { picture: "copy", kind: "primary" }),
      "share" in navigator && button("Send link", send, { picture: "link" }),
    ),
    section(
      "Play a friend’s deal",
      note("It is practice, and is not counted in your stats."),
      linkForm(desk),
    ),
  );
}

/** @param {Desk} desk */
function linkForm(desk) {
  const field = el("input", {
    class: "field",
    required: true,
    autocomplete: "off",
    spellcheck: "false",
  });
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    desk.act({ command: "open_link", link: field.value });
  };
  const label = el("label", {}, "Their game number or link", field);
  return el(
    "form",
    { class: "share-form", onsubmit },
    label,
    el("button", { class: "button" }, "Deal it"),
  );
}
