/**
 * The jacks, queens, kings and Benny. Each is a bust drawn about x = 0, then set beside the corner
 * index and repeated upside down. Class names are paints.
 */
import { bothEnds } from "./glyphs.js";

/** @type {(paint: string, outline: string) => string} */
const shape = (paint, outline) => `<path class="${paint}" d="${outline}"/>`;
/** @type {(paint: string, x: number, y: number, radius: number) => string} */
const disc = (paint, x, y, radius) => `<circle class="${paint}" cx="${x}" cy="${y}" r="${radius}"/>`;
/** @type {(...parts: string[]) => string} */
const mirrored = (...parts) => `${parts.join("")}<g transform="scale(-1 1)">${parts.join("")}</g>`;

const FRAME = "M90 14H228Q236 14 236 22V190L168 181V328Q168 336 160 336H22Q14 336 14 328V160L82 169V22Q82 14 90 14Z";

const NECK = shape("skin", "M-11 105V134H11V105Z");
const FACE = shape("skin", "M-25 58V88C-25 106-13 119-2 119C11 119 25 106 25 88V58Z");
const EYES = [
  shape("line", "M-20 73Q-14 69-7 73M3 73Q11 68 19 73M-4 78L-8 95Q-5 98 0 96"),
  shape("linen", "M-20 81Q-14 75-8 81Q-14 85-20 81ZM4 81Q11 75 18 81Q11 85 4 81Z"),
  disc("dark", -15, 80, 3),
  disc("dark", 9.5, 80, 3),
].join("");
const CHEEKS = disc("blush", -17, 94, 5) + disc("blush", 14, 94, 6);
const LIPS = shape("lips", "M-11 104Q-6 101-3 103Q0 101 6 104Q-3 113-11 104Z");

const SHOULDERS = [
  shape("robe", "M-16 122C-44 128-70 138-78 170L84 190V160C72 138 44 128 16 122Z"),
  shape("braid", "M-49 140Q-59 152-61 168M51 140Q64 156 66 184"),
  shape("beads", "M-58 146Q-66 155-68 166M62 148Q73 162 75 182"),
].join("");

const KING = [
  mirrored(
    shape("hair", "M22 54C40 62 34 88 41 102C47 118 28 126 20 114Z"),
    shape("fine", "M29 68C32 82 28 94 34 106Q35 113 29 112"),
  ),
  SHOULDERS,
  shape("trim", "M-22 124L-16 178L16 182L22 124Z"),
  shape("linen", "M-18 121L-41 128Q-42 156-31 176L-12 178Q-22 150-18 121Z"),
  shape("linen", "M18 121L41 128Q42 158 31 183L12 181Q22 150 18 121Z"),
  mirrored(shape("dark", "M30 132l3 8h-6zM31 148l3 8h-6zM25 162l3 8h-6z")),
  disc("gold", 0, 162, 8),
  FACE,
  shape("hair", "M-25 88Q-21 102-12 101H8Q21 102 25 88C31 116 16 136-2 148C-19 136-30 116-25 88Z"),
  shape("fine", "M-16 114Q-15 126-9 134M-2 118V139M13 114Q12 126 5 134"),
  shape("lips", "M-10 107H4Q-3 116-10 107Z"),
  shape("hair", "M-3 99C-10 96-14 105-23 103C-18 112-7 109-3 104C2 109 14 112 19 103C10 105 5 96-3 99Z"),
  EYES,
  shape("trim", "M-27 52C-30 22 30 22 27 52Z"),
  shape("gold", "M-28 56L-37 28L-22 42L-16 29L-8 42L0 24L8 42L16 29L22 42L37 28L28 56Z"),
  shape("gold", "M-29 52Q0 47 29 52L28 64Q0 59-28 64Z"),
  mirrored(disc("linen", 37, 27, 3.5), disc("trim", 17, 56, 2.5)),
  disc("linen", 0, 23, 4),
  disc("robe", 0, 55, 3.5),
].join("");

const QUEEN = [
  mirrored(
    shape("trim", "M0 42C26 40 40 54 42 82C43 104 50 118 58 138H0Z"),
    shape("beads", "M37 72C38 98 42 112 49 128"),
    shape("hair", "M0 48C24 46 34 62 33 84C32 100 40 112 35 130H0Z"),
    shape("fine", "M28 92C27 104 33 112 29 124M20 110Q25 117 22 124"),
  ),
  SHOULDERS,
  shape("gold", "M-36 128Q-34 166 0 172Q34 166 36 128L16 122H-16Z"),
  shape("skin", "M-10 108V120Q-14 125-26 127Q-24 156 0 161Q24 156 26 127Q14 125 10 120V108Z"),
  shape("fine", "M-13 125Q0 148 13 125"),
  shape("robe", "M0 137L6 145L0 154L-6 145Z"),
  shape("skin", "M-24 58V86C-24 104-11 118-2 118C9 118 24 104 24 86V58Z"),
  CHEEKS,
  EYES,
  LIPS,
  mirrored(shape("hair", "M0 56Q8 68 23 70L26 84Q34 58 20 50H0Z"), disc("gold", 26, 99, 3.5)),
  shape("gold", "M-24 55L-32 33Q-22 44-16 30Q-7 42 0 25Q7 42 16 30Q22 44 32 33L24 55Q0 48-24 55Z"),
  mirrored(disc("linen", 32, 31, 3.5), disc("linen", 16, 28, 3.5)),
  disc("linen", 0, 23, 4),
  shape("robe", "M0 37L4 43L0 49L-4 43Z"),
].join("");

const JACK = [
  mirrored(
    shape("hair", "M20 54C38 60 34 84 38 96C44 112 26 118 18 108Z"),
    shape("fine", "M29 72C30 84 28 92 32 100Q33 107 27 106"),
  ),
  SHOULDERS,
  shape("gold", "M-36 128L-26 176L26 183L36 128L16 122H-16Z"),
  shape("trim", "M-24 126L-15 178L15 181L24 126Z"),
  shape("braid", "M-15 149L0 157L15 149M-13 161L0 169L13 161"),
  NECK,
  mirrored(shape("linen", "M12 117L30 126L19 144L0 130Z")),
  FACE,
  CHEEKS,
  EYES,
  shape("lips", "M-11 104Q-3 106 7 103Q-2 113-11 104Z"),
  shape("linen", "M14 46C12 24 36 16 56 22Q50 26 51 31Q44 31 43 38Q36 37 33 44Q24 42 14 52Z"),
  shape("fine", "M20 42Q30 26 48 24"),
  shape("robe", "M-29 60C-52 52-42 30-10 27C4 26 14 29 20 35C42 42 42 54 29 60Z"),
  shape("braid", "M-26 50Q-28 40-20 33M-9 48Q-10 38-5 31M8 48Q9 40 7 33"),
  shape("gold", "M-30 55Q0 47 30 55L28 67Q0 59-28 67Z"),
  disc("trim", 19, 57, 6),
].join("");

const JESTER = [
  SHOULDERS,
  shape("trim", "M0 122H16C44 128 72 138 84 160V190L0 180Z"),
  shape("gold", "M-58 146l8 10l-8 11l-8-11zM52 150l9 13l-9 13l-9-13z"),
  NECK,
  mirrored(
    shape("hair", "M20 60C36 62 30 78 36 84C30 88 36 98 24 100Z"),
    shape("linen", "M0 126L13 118L26 122L44 140L27 138L27 158L11 143L0 163Z"),
    shape("fine", "M14 126L25 138M5 132L10 143"),
    disc("gold", 46, 142, 4.5),
    disc("gold", 27, 161, 4.5),
  ),
  disc("gold", 0, 166, 5),
  FACE,
  CHEEKS,
  EYES,
  shape("lips", "M-16 100Q-3 106 12 99Q8 115-3 114Q-13 114-16 100Z"),
  shape("linen", "M-11 103Q-3 106 8 102Q5 108-3 108Q-9 108-11 103Z"),
  shape("gold", "M-14 56C-16 40-8 26 8 21C5 32 16 42 14 56Z"),
  shape("trim", "M2 58C-4 28-46 16-58 56C-44 42-32 48-28 64Z"),
  shape("robe", "M-2 58C4 28 40 18 49 52C38 42 31 50 28 64Z"),
  shape("gold", "M-29 57Q0 48 29 57L28 68Q0 59-28 68Z"),
  mirrored(disc("trim", 16, 59, 2.5)),
  disc("robe", 0, 57, 3),
  disc("gold", -58, 61, 5.5),
  disc("gold", 49, 57, 5.5),
  disc("linen", 11, 22, 4.5),
].join("");

/** What a figure holds, drawn about x = 0 and gripped at y = 150. */
const SWORD =
  shape("steel", "M-6 130V48L0 34L6 48V130Z") +
  shape("fine", "M0 50V128") +
  shape("gold", "M-4 134H4V172H-4ZM-14 128H14V136H-14Z") +
  disc("gold", 0, 173, 5);
const STAFF = shape("gold", "M-3 78H3V180H-3Z");
const SCEPTRE =
  STAFF +
  shape("gold", "M0 42Q10 54 3 64H-3Q-10 54 0 42ZM-8 84H8V90H-8Z") +
  disc("trim", 0, 72, 10) +
  shape("braid", "M-8 72H8");
const HALBERD =
  STAFF +
  shape("steel", "M0 44L6 62L3 80H-3L-6 62ZM-3 84Q-10 84-15 75Q-23 92-15 109Q-10 100-3 100Z") +
  shape("steel", "M3 86L13 92L3 98Z");
const ROSE = [
  shape("leaf", "M-2 100H2V172H-2ZM2 132Q2 116 14 114Q15 128 2 132Z"),
  ...[[0, 86], [8, 92], [5, 102], [-5, 102], [-8, 92]].map(([x, y]) => disc("robe", x, y, 6.5)),
  disc("gold", 0, 95, 5),
].join("");
const WAND =
  shape("gold", "M-3 100H3V180H-3Z") +
  shape("trim", "M-2 108Q-14 116-11 134Q-6 122 0 116Z") +
  shape("gold", "M0 76l4.5 11l11.5 1l-9 8l3 12l-10-6.5l-10 6.5l3-12l-9-8l11.5-1Z");
const HAND =
  shape("skin", "M-9 146Q-9 142-3 142H6Q11 142 11 148V158Q11 164 5 164H-4Q-9 164-9 159Z") +
  shape("fine", "M-8 148H3M-8 153H3M-8 158H3");

/** @type {Record<string, string>} */
const FIGURES = { J: JACK, Q: QUEEN, K: KING, B: JESTER };

/** Each figure's hair, and what it holds. @type {Record<string, [string, string]>} */
const LOOKS = {
  B: ["auburn", WAND],
  JC: ["auburn", HALBERD],
  JD: ["brown", SWORD],
  JH: ["fair", HALBERD],
  JS: ["brown", SWORD],
  QC: ["fair", ROSE],
  QD: ["auburn", ROSE],
  QH: ["fair", ROSE],
  QS: ["brown", SCEPTRE],
  KC: ["silver", SCEPTRE],
  KD: ["fair", SCEPTRE],
  KH: ["silver", SWORD],
  KS: ["silver", SWORD],
};

/** @type {Record<string, string>} */
const HAIR = { silver: "#e6e4e0", fair: "#e2a63c", auburn: "#a8532a", brown: "#6b452f" };
/** Each suit's robe and trim, and those that differ in the four-colour deck. @type {Record<string, string[]>} */
const CLOTHES = {
  C: ["#25594c", "#c0302f"],
  D: ["#cf3a2a", "#22608a"],
  H: ["#b81f2e", "#24456f"],
  S: ["#233556", "#c0302f"],
  B: ["#6a3597", "#1f8a70"],
  "C four": ["#14753f", "#c0302f"],
  "D four": ["#1f5cbd", "#c0302f"],
};
const PAINTS = `
  svg { stroke: #2a2024; stroke-width: 2; stroke-linecap: round; stroke-linejoin: round }
  .ground { fill: #faf1d9; stroke: #d2b369 }
  .gold { fill: #eeb93f }
  .skin { fill: #fde4c8 }
  .linen { fill: #fffdf6 }
  .steel { fill: #d3dce3 }
  .leaf { fill: #4f8f55 }
  .line { fill: none }
  .fine { fill: none; stroke-width: 1.2 }
  .dark { fill: #2a2024; stroke: none }
  .lips { fill: #c0302f; stroke: none }
  .blush { fill: #f6b9a0; stroke: none }
  .braid { fill: none; stroke: #eeb93f; stroke-width: 2.5 }
  .beads { fill: none; stroke: #fffdf6; stroke-width: 4.5; stroke-dasharray: 0 8 }`;

export const COURTS = Object.keys(LOOKS);

/**
 * The figure on a court card, as an SVG file.
 * @param {string} id  Such as "QH".
 * @param {string} [deck]
 */
export function court(id, deck) {
  const [hair, held] = LOOKS[id];
  const [robe, trim] = CLOTHES[`${id.slice(-1)} ${deck}`] ?? CLOTHES[id.slice(-1)];
  const style = `${PAINTS} .robe { fill: ${robe} } .trim { fill: ${trim} } .hair { fill: ${HAIR[hair]} }`;
  const half =
    `<g transform="translate(152 0)">${FIGURES[id[0]]}</g>` +
    `<g transform="translate(217 0)">${held}${HAND}</g>`;
  const sash = shape("gold", "M74 162L176 175V188L74 175Z") + shape("beads", "M81 169.4L172 181");
  const art = `<style>${style}</style>${shape("ground", FRAME)}${bothEnds(half)}${sash}`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350">${art}</svg>`;
}
