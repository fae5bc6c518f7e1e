/* Plays through the page's runtime without the pauses, to get through years of games. */

window.startBench = async () => {
  const { send } = (await import(document.querySelector("script[type=module]").src)).runtime;

  const moveFor = ({ pause, result, bidding, hand }) => {
    if (pause !== null) return { command: "advance" };
    if (result) return result.next.command;
    if (bidding?.canPass) return { command: "pass" };
    if (bidding) return { command: "call", suit: bidding.calls[0].suit, alone: false };
    return { command: "play", card: hand.find((card) => card.playable).id };
  };

  const playUntil = async (isDone) => {
    let { scene } = await send({ command: "stats" });
    do ({ scene } = await send(moveFor(scene)));
    while (!isDone(scene));
  };

  const timed = async (command) => {
    const began = performance.now();
    await send(command);
    return performance.now() - began;
  };

  window.playGame = () => playUntil(({ result }) => result?.ending);

  /** Part-way through one fixed game, so that saves differ only in the games behind them. */
  window.reachFixedPosition = async () => {
    await send({ command: "open_link", link: "#game=31415-92653-58979", confirmed: true });
    await playUntil(({ result, teams }) => result && teams[0].score + teams[1].score >= 7);
  };

  /** Milliseconds to resume from a save, and then to make a change and store it. */
  window.timeSave = async (save) => [
    await timed({ command: "open", save }),
    await timed({ command: "set", key: "sound", value: false }),
  ];
};
