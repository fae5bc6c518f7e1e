/** The suits and ranks as paths, so that a card looks the same whatever fonts a device has. */

/** Each pip fills a box 100 wide and high, centred on the origin. @type {Record<string, string>} */
export const PIPS = {
  C:
    "M0-50A23 23 0 0 1 17-12A23.5 23.5 0 1 1 4 19C5 34 10 43 19 50H-19C-10 43-5 34-4 19" +
    "A23.5 23.5 0 1 1-17-12A23 23 0 0 1 0-50Z",
  D: "M0-52Q18-23 42 0Q18 23 0 52Q-18 23-42 0Q-18-23 0-52Z",
  H:
    "M0 49C-12 27-48 6-48-21C-48-37-37-47-24-47C-12-47-3-39 0-28C3-39 12-47 24-47" +
    "C37-47 48-37 48-21C48 6 12 27 0 49Z",
  S:
    "M0-52C12-29 45-13 45 11C45 25 35 33 24 33C15 33 8 29 4 22C5 35 10 44 18 50H-18" +
    "C-10 44-5 35-4 22C-8 29-15 33-24 33C-35 33-45 25-45 11C-45-13-12-29 0-52Z",
  // A star, for the Benny and for any trump.
  B: "M0-50L14-17L50-14L23 10L31 46L0 27L-31 46L-23 10L-50-14L-14-17Z",
};

/** Each rank is a stroke 72 high, centred on x = 0. @type {Record<string, string>} */
export const RANKS = {
  9: "M19 23C19 37 10 44 0 44S-19 36-19 22S-11 0 0 0S19 8 19 23V44C19 63 12 72-1 72Q-12 72-16 63",
  T: "M-29 7L-21 0V72M12 0C2 0-2 8-2 20V52C-2 64 2 72 12 72S26 64 26 52V20C26 8 22 0 12 0Z",
  J: "M-1 0H23M12 0V52C12 66 6 72-4 72S-20 66-20 54",
  Q: "M0 0C-14 0-21 9-21 24V46C-21 61-14 70 0 70S21 61 21 46V24C21 9 14 0 0 0ZM2 50L23 76",
  K: "M-18 0V72M20 0L-17 43M-2 28L22 72",
  A: "M-23 72L-2 0H2L23 72M-15 51H15",
  B: "M-18 34H1C24 34 26 72 1 72H-18V0H-1C22 0 22 34-1 34",
};

/**
 * @param {string} suit
 * @param {number} x
 * @param {number} y
 * @param {number} size
 */
export function pip(suit, x, y, size) {
  return `<path transform="translate(${x} ${y}) scale(${size / 100})" d="${PIPS[suit]}"/>`;
}

/** A drawing, and the same again upside down, on a card 250 by 350. @param {string} half */
export function bothEnds(half) {
  return `${half}<g transform="rotate(180 125 175)">${half}</g>`;
}
