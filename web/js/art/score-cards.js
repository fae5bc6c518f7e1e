/** A score kept on a six and a four: one lies on the other, so that just so many pips show. */
import { pip } from "./glyphs.js";

/** The cards lie on their sides, 70 long and 48 wide, with their pips in columns of two. */
const COLUMNS = { six: [13, 35, 57], four: [15, 55] };
const ROWS = [13, 35];

/** Where the top card's near edge crosses the middle of the other, and its slant, for each score. */
const COVERS = [[3, -4], [14, 42], [24, 0], [35, 42], [46, 0], [57, 42], [3, -4], [16, 42], [35, 0], [55, 42], [66, 0]];

const BLANK = '<rect class="blank" width="70" height="48" rx="5"/>';
const BACK = `${BLANK}<rect class="card-back" x="3" y="3" width="64" height="42" rx="3"/><path class="trim" d="M7 7H63V41H7ZM35 14l12 10l-12 10l-12-10Z"/>`;

/** @param {number[]} columns @param {string} suit */
const face = (columns, suit, count = 2 * columns.length) =>
  BLANK + columns.flatMap((x) => ROWS.map((y) => pip(suit, x, y, 15))).slice(0, count).join("");

/** SVG markup. Up to five, the four lies face down on the six; then the six lies face up on the four. */
export function scoreCards(/** @type {number} */ points, /** @type {string} */ suit) {
  const { six, four } = COLUMNS;
  const [under, over] = points < 6 ? [face(six, suit, points), BACK] : [face(four, suit, points - 6), face(six, suit)];
  const [edge, slant] = COVERS[points];
  // A slanted card slides along its edge, so as to stay over the other.
  const placing = `translate(${edge} 24) rotate(${slant}) translate(0 ${slant > 0 ? -34 : -24})`;
  return `${under}<g transform="${placing}">${over}</g>`;
}
