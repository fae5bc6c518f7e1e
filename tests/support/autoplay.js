/* Plays from inside the page, so that the driver's own work is no part of what is measured. */

/** Play until the game is over, or else for `seconds`. With `study`, take every hint and look back at every hand. */
window.autoplay = async ({ study, seconds }) => {
  const find = (selector) => document.querySelector(selector);
  const until = async (selector) => {
    while (!find(selector)) await new Promise(requestAnimationFrame);
    return find(selector);
  };
  const click = async (selector) => (await until(selector)).click();
  const yours = "#table[data-state=yours]";

  const end = performance.now() + 1000 * (seconds ?? Infinity);
  while (performance.now() < end) {
    const { phase, rev } = (await until(yours)).dataset;
    if (study && phase === "result") {
      await click("#result .primary + .button");
      await until("dialog[open]:not(.waiting, :has(progress))");
      await click("dialog[open] [aria-label=Close]");
    } else if (study) {
      await click("#ask-hint");
      await until("#note .corner");
    }
    await until(yours);
    if (!seconds && phase === "result" && find("#result .primary").textContent === "Play again") return;
    if (phase === "result") await click("#result .primary");
    else if (!find("#bidding").hidden) [...document.querySelectorAll("#bidding [aria-disabled=false]")].at(-1).click();
    else await click("#hand [aria-disabled=false]");
    await until(`#table:not([data-rev="${rev}"])`);
  }
};
