/** The player's choices of look, set where the style sheets read them. */

/** @param {import("../scene.js").Theme} preferences */
export function applyTheme({ felt, four_colour, text_size }) {
  const { dataset } = document.documentElement;
  const wanted = { felt, deck: four_colour ? "four" : "two", text: text_size };
  for (const [name, value] of Object.entries(wanted)) {
    if (dataset[name] !== value) dataset[name] = value;
  }
}
