/* Timings for the benchmark's part on history. */

window.historySize = () =>
  Object.entries(localStorage)
    .filter(([key]) => key.includes("past:"))
    .reduce((size, [key, text]) => size + key.length + text.length, 0);

/** Milliseconds from a tap on the button until the dialog of this name has been painted, full. */
window.timeOpening = async (button, name) => {
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const isShown = () =>
    [...document.querySelectorAll("dialog[open]:not(.waiting) h2")].some((it) => it.textContent === name);
  const began = performance.now();
  button.click();
  do await frame();
  while (!isShown());
  return performance.now() - began;
};

/** Milliseconds to lead a card from this save and store the result. */
window.timeCard = async (save) => {
  const { send } = (await import(document.querySelector('script[src$="main.js"]').src)).runtime;
  await send({ command: "open", save });
  const began = performance.now();
  const reply = await send({ command: "play", card: "JH" });
  if (!reply.save) throw new Error("The card was not played.");
  return performance.now() - began;
};
