/* Plays through the page's runtime without the pauses, to get through years of games. */

window.startBench = async () => {
  const { send } = (await import(document.querySelector("script[type=module]").src)).runtime;

  const moveFor = ({ pause, result, choices, hand }) => {
    if (pause !== null) return { command: "advance" };
    if (result) return result.buttons.buttons[0].act;
    return (choices?.buttons ?? hand).findLast(({ tap }) => tap.command).tap.command;
  };

  const playUntil = async (isDone) => {
    let reply = await send({ command: "close_note" });
    do reply = await send(moveFor(reply.scene));
    while (!isDone(reply.scene));
    // As for a player, the background finishes its work before the next game.
    while (reply.background) {
      await new Promise((resolve) => setTimeout(resolve, 50));
      reply = await send({ command: "close_note" });
    }
  };

  const timed = async (command) => {
    const began = performance.now();
    await send(command);
    return performance.now() - began;
  };

  window.playGame = () => playUntil(({ result }) => result?.buttons.buttons[0].label === "Play again");

  /** Part-way through one fixed game, so that saves differ only in the games behind them. */
  window.reachFixedPosition = async () => {
    await send({ command: "open_link", link: "#game=31415-92653-58979", confirmed: true });
    await playUntil(({ result, teams }) => result && teams[0].score + teams[1].score >= 7);
  };

  /** Milliseconds to resume from a save, and then to make a change and store it. */
  window.timeSave = async (save) => [
    await timed({ command: "open", save }),
    await timed({ command: "sound", on: false }),
  ];
};
