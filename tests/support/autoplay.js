/* Plays from inside the page, so that the driver's own work is no part of what is measured. */

/** Play until the game is over. With `study`, take every hint and read every review. */
window.autoplay = async ({ study }) => {
  const find = (selector) => document.querySelector(selector);
  const until = async (selector) => {
    while (!find(selector)) await new Promise(requestAnimationFrame);
    return find(selector);
  };
  const click = async (selector) => (await until(selector)).click();
  const yours = "#table[data-state=yours]";

  for (;;) {
    const { phase, rev } = (await until(yours)).dataset;
    if (study && phase === "result") {
      await click("#result .primary + .button");
      await until("dialog[open][aria-label^=Review]:not(:has(progress))");
      await click("dialog[open] [aria-label=Close]");
    } else if (study) {
      await click("#ask-hint");
      await until("#note .corner");
    }
    await until(yours);
    if (phase === "result" && find("#result .primary").textContent === "Play again") return;
    if (phase === "result") await click("#result .primary");
    else if (!find("#bidding").hidden) [...document.querySelectorAll("#bidding [aria-disabled=false]")].at(-1).click();
    else await click("#hand [aria-disabled=false]");
    await until(`#table:not([data-rev="${rev}"])`);
  }
};
