/** Joins the page's three parts: the runtime that holds Python, the table and the dialogs. */

import "./first-paint.js";
import { prepareFigures } from "./cards.js";
import { byId } from "./dom.js";
import { Runtime } from "./runtime/index.js";
import { Screens } from "./screens/index.js";
import { Director } from "./table/director.js";
import { focusNextControl } from "./table/focus.js";
import { listenForKeys } from "./table/keys.js";
import { Player } from "./table/player.js";
import { welcome } from "./welcome.js";

// The exports are for the tests and the benchmark.
export { drawScene } from "./table/view.js";

export const runtime = new Runtime({
  welcome: welcome(),
  onReply(reply, command) {
    // A link may lead away from the saved game, which must not show or move meanwhile.
    if (command.command !== "open" || !location.hash) director.receive(reply, command);
    screens.receive(reply, command);
    if (command.command === "open") setTimeout(prepareFigures);
    if (command.command === "menu" && !("later" in command)) runtime.checkOffline?.();
  },
  onOfflineReady: (ready) => screens.setOfflineReady(ready),
});

const director = new Director(runtime.send, (scene, isPaced) => player.follow(scene, isPaced));
const screens = new Screens(runtime.send, (isOpen) => {
  director.hold("dialog", isOpen);
  // The button that opened the dialog may have gone meanwhile.
  if (!isOpen && !byId("table").contains(document.activeElement)) focusNextControl();
});
const player = new Player(runtime.send, director);

listenForKeys(player, screens);
byId("open-scores").addEventListener("click", () => screens.run({ command: "scores" }, "Scores"));
byId("open-menu").addEventListener("click", () => screens.run({ command: "menu" }, "Menu"));
document.addEventListener("visibilitychange", () => director.hold("away", document.hidden));
document.documentElement.toggleAttribute("data-running"); // For guard.js.
