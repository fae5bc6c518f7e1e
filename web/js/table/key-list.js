/** The list of keys. Those with `letter` stop working when letter keys are turned off. */
export const KEYS = [
  { keys: ["Tab"], does: "Move to the next card or button", letter: false },
  { keys: ["←", "→"], does: "Move along your cards, or the bids", letter: false },
  { keys: ["Enter", "Space"], does: "Play the card, or press the button", letter: false },
  { keys: ["Esc"], does: "Close a hint or a dialog, or put a card back", letter: false },
  { keys: ["1 to 6"], does: "Play that card, counting from the left", letter: true },
  { keys: ["O"], does: "Order it up, or pick it up", letter: true },
  { keys: ["P"], does: "Pass", letter: true },
  { keys: ["A"], does: "Tick or untick Go alone", letter: true },
  { keys: ["H"], does: "Hint", letter: true },
  { keys: ["L"], does: "See the last trick", letter: true },
  { keys: ["T"], does: "Have a screen reader describe the table", letter: true },
  { keys: ["S"], does: "Scores", letter: true },
  { keys: ["N"], does: "New game; in mid-game, press it again to confirm", letter: true },
  { keys: ["M"], does: "Sound on or off", letter: true },
  { keys: ["?"], does: "This list", letter: true },
];
