/** Reads aloud, with one of the device's own voices. Any other would send the text to a server. */

const AFTER_FIRST_PAINT_MS = 1000;
// Apple's devices list their joke voices first, and may call every voice the default.
const PLAIN_VOICES = /^(Samantha|Daniel|Karen|Moira|Tessa|Rishi)\b/;

let wanted = false;
let isUnlocked = false;

/** Asked afresh each time: Chrome's list starts empty, and Safari may never say that it has grown. */
function localVoice() {
  const voices = window.speechSynthesis?.getVoices() ?? [];
  /** @param {SpeechSynthesisVoice} voice */
  const merit = ({ name, lang, default: isDefault }) =>
    4 * Number(isDefault) + 2 * Number(PLAIN_VOICES.test(name)) + Number(lang === navigator.language);
  return voices
    .filter(({ localService, lang }) => localService && lang.startsWith("en"))
    .sort((one, other) => merit(other) - merit(one))
    .at(0);
}

export const hasVoice = () => localVoice() !== undefined;

/** Follow the player's setting. @param {boolean} on */
export function setSpeech(on) {
  if (!on) hush();
  wanted = on;
}

/** Say this after whatever is being said. @param {string} text */
export function speak(text) {
  const voice = wanted && !document.hidden && localVoice();
  if (!voice) return;
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang }));
}

/** Stop speaking, and drop whatever is still to be said. */
export function hush() {
  if (wanted) window.speechSynthesis?.cancel();
}

// iOS stays silent until it has once been asked to speak within a tap.
for (const gesture of ["click", "keydown"]) {
  addEventListener(
    gesture,
    () => {
      if (isUnlocked || !wanted || !hasVoice()) return;
      isUnlocked = true;
      speak("");
    },
    { capture: true },
  );
}

document.addEventListener("visibilitychange", hush);
// Chrome begins to look for its voices only when first asked.
setTimeout(hasVoice, AFTER_FIRST_PAINT_MS);
