/** Joins the page's three parts: the runtime that holds Python, the table and the dialogs. */

import "./first-paint.js";
import { byId } from "./dom.js";
import { createPanels } from "./panels/index.js";
import { startRuntime } from "./runtime/index.js";
import { Director } from "./table/director.js";
import { focusNextControl } from "./table/focus.js";
import { listenForKeys } from "./table/keys.js";
import { Player } from "./table/player.js";

// The exports are for the tests and the benchmark.
export { drawScene } from "./table/view.js";

export const runtime = startRuntime({
  notices: byId("notices"),
  onReply(reply, command) {
    director.receive(reply, command);
    if (command.command !== "open") return;
    if (reply.notice) panels.tell(reply.notice);
    panels.followLink();
  },
  onOfflineReady: (ready) => panels.setOfflineReady(ready),
});

const director = new Director(runtime.send, (scene, isPaced) => {
  panels.update(scene);
  player.follow(scene, isPaced);
});
const panels = createPanels({
  send: runtime.send,
  onToggle(open) {
    director.hold("dialog", open);
    // The button that opened the dialog may have gone meanwhile.
    if (!open && !byId("table").contains(document.activeElement)) focusNextControl();
  },
});
const player = new Player(runtime.send, director, panels);

listenForKeys(player, panels);
byId("open-scores").addEventListener("click", () => panels.open("scores"));
byId("open-menu").addEventListener("click", () => panels.open("menu"));
document.addEventListener("visibilitychange", () => director.hold("away", document.hidden));
if (runtime.storedScene) panels.update(runtime.storedScene);
