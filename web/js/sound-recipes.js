/**
 * Every sound, synthesised so that there is nothing to download. Card stock is filtered noise,
 * the table is a low knock, and results are a few notes on something like a marimba.
 */

/** @typedef {(out: AudioNode, at: number) => void} Recipe */

const SILENCE = 0.0001;
const NOISE_SECONDS = 1;

// Results stay between 260 and 1,050 Hz, which small loudspeakers and older ears both manage.
const [C4, E4, G4, A4, C5, D5, E5, G5, C6] = [262, 330, 392, 440, 523, 587, 659, 784, 1047];

/** A struck bar: each overtone's multiple of the pitch, its loudness and its share of the ring. */
const OVERTONES = [
  { multiple: 1, level: 1, ring: 1 },
  { multiple: 2, level: 0.12, ring: 0.5 },
  { multiple: 4, level: 0.16, ring: 0.18 },
];

/** @type {Record<import("./scene.js").Sound | "refuse", Recipe>} */
export const RECIPES = {
  deal,
  bid: (out, at) => [0, 0.13].forEach((gap) => thud(out, at + gap, 0.22)),
  card: snap,
  trick: gather,
  refuse: (out, at) => note(out, at, C4, 0.14, 0.18),
  good: tune([G4, C5, E5], 0.11, 0.8),
  bad: tune([G4, E4], 0.17, 0.6),
  win: tune([G4, C5, E5, G5, 0, E5, G5, C6], 0.13, 1.5),
  lose: tune([D5, C5, A4, 0, G4], 0.2, 1.2),
};

/**
 * A shuffle, then twice round the table.
 * @type {Recipe}
 */
function deal(out, at) {
  riffle(out, at);
  for (let packet = 0; packet < 8; packet += 1) flick(out, at + 0.45 + packet * 0.08);
}

/**
 * One card leaves the pack and skates over the felt.
 * @type {Recipe}
 */
function flick(out, at) {
  rustle(out, at, { from: 4200, to: 3000, level: 0.3, rise: 0.001, fall: 0.018 });
  rustle(out, at + 0.008, { from: 3000, to: 1300, level: 0.17, rise: 0.025, fall: 0.11 });
}

/**
 * A card swings down, its corner snaps off the thumb, and the table answers.
 * @type {Recipe}
 */
function snap(out, at) {
  rustle(out, at, { from: 1100, to: 2600, level: 0.09, rise: 0.04, fall: 0.03 });
  rustle(out, at + 0.045, { from: 2600, to: 1500, level: 0.8, rise: 0.001, fall: 0.045 });
  rustle(out, at + 0.052, { from: 900, to: 600, level: 0.5, rise: 0.002, fall: 0.07 });
  thud(out, at + 0.047, 0.16);
}

/**
 * Four cards are swept together, then squared with a tap.
 * @type {Recipe}
 */
function gather(out, at) {
  rustle(out, at, { from: 900, to: 2400, level: 0.2, rise: 0.13, fall: 0.22 });
  for (const gap of [0.1, 0.15, 0.19]) {
    rustle(out, at + gap, { from: 3400, to: 2400, level: 0.16, rise: 0.002, fall: 0.03 });
  }
  rustle(out, at + 0.29, { from: 1700, to: 1100, level: 0.4, rise: 0.001, fall: 0.04 });
  thud(out, at + 0.29, 0.12);
}

/**
 * The two halves of the pack fall into each other, faster as they run out.
 * @type {Recipe}
 */
function riffle(out, at) {
  let time = at;
  for (let card = 0; card < 12; card += 1) {
    const level = 0.16 + 0.2 * Math.sin((Math.PI * card) / 12);
    rustle(out, time, { from: 2200 + card * 110, to: 1800, level, rise: 0.001, fall: 0.028 });
    time += vary(0.03 - card * 0.001, 0.25);
  }
  rustle(out, time, { from: 2400, to: 1200, level: 0.14, rise: 0.05, fall: 0.14 });
}

/**
 * Notes `step` seconds apart, where 0 is a rest. The last is left to ring.
 * @param {number[]} pitches
 * @param {number} step
 * @param {number} ring
 * @returns {Recipe}
 */
function tune(pitches, step, ring) {
  return (out, at) => {
    pitches.forEach((pitch, place) => {
      const last = place === pitches.length - 1;
      if (pitch) note(out, at + place * step, pitch, 0.16, last ? ring : 0.5);
    });
  };
}

/**
 * @param {AudioNode} out
 * @param {number} at
 * @param {number} pitch
 * @param {number} level
 * @param {number} seconds
 */
function note(out, at, pitch, level, seconds) {
  for (const overtone of OVERTONES) {
    const bar = new OscillatorNode(out.context, { frequency: pitch * overtone.multiple });
    const fall = seconds * overtone.ring;
    bar.connect(envelope(out, at, { level: level * overtone.level, rise: 0.004, fall }));
    bar.start(at);
    bar.stop(at + fall + 0.01);
  }
}

/**
 * The table top.
 * @param {AudioNode} out
 * @param {number} at
 * @param {number} level
 */
function thud(out, at, level) {
  const wood = new OscillatorNode(out.context, { type: "triangle" });
  wood.frequency.setValueAtTime(vary(190, 0.08), at);
  wood.frequency.exponentialRampToValueAtTime(95, at + 0.07);
  wood.connect(envelope(out, at, { level, rise: 0.002, fall: 0.09 }));
  wood.start(at);
  wood.stop(at + 0.1);
}

/**
 * Paper against paper or felt: a band of noise that glides `from` one pitch `to` another.
 * @param {AudioNode} out
 * @param {number} at
 * @param {{from: number, to: number, level: number, rise: number, fall: number}} shape
 */
function rustle(out, at, { from, to, level, rise, fall }) {
  const source = new AudioBufferSourceNode(out.context, { buffer: noise(out.context) });
  const band = new BiquadFilterNode(out.context, { type: "bandpass", Q: 0.9 });
  band.frequency.setValueAtTime(vary(from, 0.12), at);
  band.frequency.exponentialRampToValueAtTime(vary(to, 0.12), at + rise + fall);
  source.connect(band).connect(envelope(out, at, { level: vary(level, 0.15), rise, fall }));
  source.start(at, (Math.random() * NOISE_SECONDS) / 2, rise + fall);
}

/**
 * @param {AudioNode} out
 * @param {number} at
 * @param {{level: number, rise: number, fall: number}} shape
 */
function envelope(out, at, { level, rise, fall }) {
  const node = new GainNode(out.context, { gain: 0 });
  node.gain.setValueAtTime(0, at);
  node.gain.linearRampToValueAtTime(level, at + rise);
  node.gain.exponentialRampToValueAtTime(Math.max(level / 200, SILENCE), at + rise + fall);
  node.connect(out);
  return node;
}

/** @type {AudioBuffer | undefined} */
let whiteNoise;

/** @param {BaseAudioContext} context */
function noise({ sampleRate }) {
  if (!whiteNoise) {
    whiteNoise = new AudioBuffer({ length: sampleRate * NOISE_SECONDS, sampleRate });
    const samples = whiteNoise.getChannelData(0);
    for (let place = 0; place < samples.length; place += 1) samples[place] = Math.random() * 2 - 1;
  }
  return whiteNoise;
}

/**
 * No two real cards sound quite alike.
 * @param {number} value
 * @param {number} spread
 */
function vary(value, spread) {
  return value * (1 + spread * (Math.random() * 2 - 1));
}
