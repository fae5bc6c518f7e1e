// Stands in for the device's speech. `voices` starts empty, as Chrome's does, and `spoken` is the log.
window.voices = [];
window.spoken = [];
window.SpeechSynthesisUtterance = class {
  constructor(text) {
    this.text = text;
  }
};
Object.defineProperty(window, "speechSynthesis", {
  value: {
    getVoices: () => [...window.voices],
    speak: ({ text, voice }) => window.spoken.push(`${voice.name}: ${text}`),
    cancel: () => window.spoken.push("(hush)"),
  },
});
