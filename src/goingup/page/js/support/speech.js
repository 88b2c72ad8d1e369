// Reading aloud. Only the device's own voices are used, since any other sends the text to a server.
import { signal } from "../../vendor/signals-core.js";
import { readStored } from "./local-storage.js";
import { language, locale } from "./words.js";

const SLOWLY = 0.9;

// Many browsers list their voices only after a moment.
const voices = signal(window.speechSynthesis?.getVoices() ?? []);
window.speechSynthesis?.addEventListener("voiceschanged", () => {
  voices.value = speechSynthesis.getVoices();
});

/** Returns a local voice for the page's language, if there is one. */
export function localVoice() {
  // Android writes de_DE for de-DE.
  const tagOf = (/** @type {SpeechSynthesisVoice} */ voice) => voice.lang.replace("_", "-");
  const suitable = voices.value.filter(
    (voice) => voice.localService && tagOf(voice).split("-")[0] === language(),
  );
  return (
    suitable.find((voice) => voice.default) ??
    suitable.find((voice) => tagOf(voice) === locale()) ??
    suitable[0]
  );
}

/** Says something in place of whatever is being said. @param {string} text */
export function speak(text) {
  const voice = localVoice();
  if (!voice) return;
  const utterance = new SpeechSynthesisUtterance(text);
  Object.assign(utterance, { voice, lang: voice.lang, rate: SLOWLY });
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}

/** For what nobody has asked to hear. @param {string} text */
export function speakUnlessMuted(text) {
  if (!readStored("muted")) speak(text);
}
