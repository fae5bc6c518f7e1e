/** The menu: everything that is not needed for the next card. */

import { el, fill } from "../dom.js";
import { pickFile } from "./files.js";
import { icon } from "./icons.js";
import { openKeys } from "./keys.js";
import { button } from "./parts.js";
import { openSettings } from "./settings.js";
import { openShare } from "./share.js";
import { openStats } from "./stats.js";
import { openRecord } from "./uploads.js";

/** @import { Desk } from "./desk.js" */

const offline = el("p", { class: "menu-offline" });

/** @param {boolean} ready */
export function setOfflineReady(ready) {
  offline.classList.toggle("ready", ready);
  if (ready) fill(offline, icon("tick"), "Ready to play offline");
  else fill(offline, icon("waiting"), "Not yet stored for offline play");
}

setOfflineReady(false);

/** @param {Desk} desk */
export function openMenu(desk) {
  const dialog = desk.dialogs.open("Menu");
  const takeBack = button("Take back", () => desk.act({ command: "take_back" }), {
    picture: "undo",
  });
  const tiles = [
    button("New game", () => desk.newGame(), { picture: "cards" }),
    takeBack,
    button("Stats", () => openStats(desk), { picture: "bars" }),
    button("Settings", () => openSettings(desk), { picture: "sliders" }),
    el("a", { class: "button", href: "help.html" }, icon("book"), "How to play"),
    button("Share this deal", () => openShare(desk), { picture: "link" }),
  ];
  const pickRecord = () => pickFile((file) => openRecord(desk, file));
  const extras = [
    button("Export this game", () => desk.saveFile("export"), { picture: "save" }),
    button("Open a recorded game", pickRecord, { picture: "folder" }),
    button("Keys", () => openKeys(desk), { picture: "keyboard" }),
  ];
  dialog.setBody(
    el("div", { class: "menu-tiles" }, tiles),
    el("div", { class: "menu-extras" }, extras),
    offline,
  );
  dialog.givesWay = true;
  dialog.onScene = ({ canTakeBack }) =>
    takeBack.setAttribute("aria-disabled", String(!canTakeBack));
  if (desk.scene) dialog.onScene(desk.scene);
}
