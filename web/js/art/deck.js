/** The front of a card, but for a court's figure, as SVG markup 250 wide and 350 high. */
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
  return "";
}

/** @param {string} id */
export function front(id) {
  const [rank, suit = rank] = id;
  return middle(rank, suit) + bothEnds(index(rank, suit));
}
