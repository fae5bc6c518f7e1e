/** The front and back of a card as SVG markup, 250 wide and 350 high. */
import { court } from "./courts.js";
import { RANKS, bothEnds, pip } from "./glyphs.js";

const PIP_SIZE = 34;
/** A tinted panel keeps the pips apart from the corner index, which is what players read. */
const PANEL = '<rect class="ground" x="80" y="44" width="90" height="262" rx="8"/>';
const ACE_RING =
  '<ellipse class="ground" cx="125" cy="175" rx="56" ry="80"/>' +
  '<ellipse class="ground beaded" cx="125" cy="175" rx="50" ry="74"/>';

/** @param {string} rank @param {string} suit */
function index(rank, suit) {
  const glyph = `<path class="rank" transform="translate(41 20) scale(.88)" d="${RANKS[rank]}"/>`;
  return glyph + pip(suit, 41, 124, 54);
}

/** @param {string} suit */
function fourPips(suit) {
  return [72, 140].map((y) => pip(suit, 103, y, PIP_SIZE) + pip(suit, 147, y, PIP_SIZE)).join("");
}

/** @param {string} rank @param {string} suit */
function middle(rank, suit) {
  if (rank === "A") return ACE_RING + pip(suit, 125, 175, 88);
  if (rank === "9") return PANEL + bothEnds(fourPips(suit)) + pip(suit, 125, 175, PIP_SIZE);
  if (rank === "T") return PANEL + bothEnds(fourPips(suit) + pip(suit, 125, 106, PIP_SIZE));
  return court(rank === "B" ? rank : rank + suit);
}

/** @param {string} id */
export function front(id) {
  const [rank, suit = rank] = id;
  return middle(rank, suit) + bothEnds(index(rank, suit));
}

/** A trellis of diamonds with a dot in each, as one path. */
function trellis() {
  let outline = "";
  for (let y = 40; y < 320; y += 30) {
    for (let x = 37.5; x < 220; x += 25) {
      outline += `M${x} ${y - 15}l12.5 15l-12.5 15l-12.5-15zm0 12l2.5 3l-2.5 3l-2.5-3z`;
    }
  }
  return outline;
}

export function back() {
  const cream = "#f9ecd0";
  const petals = [0, 45, 90, 135]
    .map((turn) => `<path transform="rotate(${turn})" d="M0-36Q13-18 0 0T0 36Q13 18 0 0T0-36Z"/>`)
    .join("");
  return `<rect class="card-back" x="12" y="12" width="226" height="326" rx="10"/>
    <g fill="none" stroke="${cream}">
      <path stroke-width="1.6" opacity=".6" d="${trellis()}"/>
      <rect x="23" y="23" width="204" height="304" rx="4" stroke-width="3"/>
    </g>
    <g transform="translate(125 175)">
      <circle class="card-back" r="54" stroke="${cream}" stroke-width="3"/>
      <circle r="45" fill="none" stroke="#eeb93f" stroke-width="2"/>
      <g fill="${cream}">${petals}</g><circle r="7" fill="#eeb93f"/>
    </g>`;
}
