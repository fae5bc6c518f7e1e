/** The table's loudspeaker: silent until the first gesture, and whenever sound is turned off. */

import { RECIPES } from "./sound-recipes.js";

/** @typedef {keyof typeof RECIPES} SoundName */

const VOLUME = 0.9;
const AFTER_FIRST_PAINT_MS = 200;

/** @type {GainNode | undefined} */
let speaker;
let wanted = true;
let touched = false;

/**
 * Follow the player's setting. Turning sound off also cuts short whatever is playing.
 * @param {boolean} on
 */
export function setSound(on) {
  if (on === wanted) return;
  wanted = on;
  if (speaker) speaker.gain.value = on ? VOLUME : 0;
  wake();
}

/**
 * Make a sound now, or `delay` seconds from now.
 * @param {SoundName} name
 */
export function playSound(name, delay = 0) {
  // Sounds given to a suspended context would all play at once when it woke.
  if (!wanted || !touched || speaker?.context.state !== "running" || document.hidden) return;
  RECIPES[name](speaker, speaker.context.currentTime + delay);
}

function plugIn() {
  if (speaker || !wanted || !("AudioContext" in window)) return;
  speaker = new GainNode(new AudioContext(), { gain: VOLUME });
  speaker.connect(speaker.context.destination);
}

/** Phones suspend audio after a call or a locked screen, so every gesture wakes it again. */
function wake() {
  if (!wanted || !touched) return;
  plugIn();
  if (!speaker) return;
  const context = /** @type {AudioContext} */ (speaker.context);
  // A machine with no loudspeaker refuses; the game is the same without sound.
  if (context.state !== "running") context.resume().catch(() => undefined);
}

function noteGesture() {
  touched = navigator.userActivation?.hasBeenActive ?? true;
  wake();
}

// Finding the loudspeaker stalls the page, so do it while Python loads and not at the first tap.
setTimeout(plugIn, AFTER_FIRST_PAINT_MS);

for (const gesture of ["pointerup", "click", "keydown"]) {
  addEventListener(gesture, noteGesture, { capture: true, passive: true });
}
