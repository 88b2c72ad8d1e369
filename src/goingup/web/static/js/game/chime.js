import { recall } from "../memory.js";

/** @type {AudioContext | undefined} */
let audio;

// Browsers allow sound only once the player has touched the page.
for (const name of ["click", "keyup"]) {
  addEventListener(name, () => {
    audio ??= new AudioContext();
    audio.resume();
  });
}

/** A lift's soft two-note bell. */
export function chime() {
  if (recall("muted") || audio?.state !== "running") return;
  for (const [pitch, after] of [
    [784, 0],
    [622, 0.18],
  ]) {
    const start = audio.currentTime + after;
    const tone = new OscillatorNode(audio, { frequency: pitch });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.08, start + 0.01);
    volume.gain.exponentialRampToValueAtTime(0.0001, start + 0.9);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.9);
  }
}
