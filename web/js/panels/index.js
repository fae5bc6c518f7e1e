/** Every dialog on the page, behind the few calls that the table needs. */

/**
 * @typedef {object} Host
 * @property {(command: any) => Promise<any>} send
 *   Sends a command by the table's own path (save, animate, draw) and resolves with the reply.
 * @property {(open: boolean) => void} onToggle
 *   Told when the first dialog opens and when the last one closes, so that play can wait.
 */

/** @param {Host} host */
export function createPanels(host) {
  void host;
  return {
    /** Call with every Scene that is drawn, the stored one too. @param {any} scene */
    update(scene) {
      void scene;
    },
    /** @param {"menu" | "scores" | "review" | "summary" | "keys"} name */
    open(name) {
      void name;
    },
    /** The N key: starts a game, or asks first; pressed again at the question, confirms. */
    newGame() {},
    /** Call once, when the engine is ready: acts on a game's link or the guided hand's. */
    followLink() {},
    /** @param {boolean} ready */
    setOfflineReady(ready) {
      void ready;
    },
    isOpen: () => false,
  };
}
