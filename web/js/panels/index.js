/** Every dialog on the page, behind the few calls that the table needs. */

import { Desk } from "./desk.js";
import { Dialogs } from "./dialogs.js";
import { watchDrops } from "./files.js";
import { openKeys } from "./keys.js";
import { openMenu, setOfflineReady } from "./menu.js";
import { tell } from "./messages.js";
import { openReview } from "./review.js";
import { openScores } from "./scores.js";
import { openSummary } from "./summary.js";
import { openRecord } from "./uploads.js";

/** @import { Command, Reply, Scene } from "../scene.js" */

/**
 * @typedef {object} Host
 * @property {(command: Command) => Promise<Reply>} send
 *   Sends a command to Python. The table draws the reply's Scene.
 * @property {(open: boolean) => void} onToggle
 *   Told when the first dialog opens and when the last one closes, so that play can wait.
 */

/** @param {Host} host */
export function createPanels({ send, onToggle }) {
  const dialogs = new Dialogs(onToggle);
  const desk = new Desk(dialogs, send);

  /** Acts on a game's link or the guided hand's, if the page's address has one. */
  function followLink() {
    const link = location.hash;
    if (!link) return;
    history.replaceState(null, "", location.pathname + location.search);
    desk.act({ command: "open_link", link });
  }

  addEventListener("hashchange", followLink);
  watchDrops((file) => (dialogs.top?.onFile ? dialogs.top.onFile(file) : openRecord(desk, file)));

  return {
    newGame: () => desk.newGame(),
    followLink,
    setOfflineReady,
    isOpen: () => dialogs.top !== undefined,
    /** Call with every Scene that is drawn, the stored one too. @param {Scene} scene */
    update(scene) {
      desk.scene = scene;
      dialogs.update(scene);
    },
    /** @param {"menu" | "scores" | "review" | "summary" | "keys"} name */
    open(name) {
      const result = desk.scene?.result;
      if (name === "menu") openMenu(desk);
      else if (name === "scores") openScores(desk);
      else if (name === "keys") openKeys(desk);
      else if (name === "review" && result) openReview(desk, result.review);
      else if (name === "summary" && result?.ending) openSummary(desk, result.ending);
    },
    /** What Python has to say about the save that it opened. @param {string} text */
    tell: (text) => tell(dialogs, "About your saved game", text),
  };
}
