import { readStored } from "../support/local-storage.js";

/** @type {AudioContext | undefined} */
let audio;

// Browsers allow sound only once the player has touched the page. A context that an iPhone has
// interrupted, by locking or for a call, may never run again, so a touch then makes a new one.
for (const name of ["click", "keyup"]) {
  addEventListener(name, () => {
    if (audio?.state === "running") return;
    audio?.close().catch(() => {});
    audio = new AudioContext();
  });
}

/** A lift's soft two-note bell. */
export function chime() {
  const context = audio;
  if (readStored("muted") || !context) return;
  const asked = Date.now();
  // A bell that is held up until the next touch would only confuse.
  context.resume().then(
    () => Date.now() - asked < 1000 && ring(context),
    () => {},
  );
}

/** @param {AudioContext} context */
function ring(context) {
  for (const [pitch, after] of [
    [784, 0],
    [622, 0.18],
  ]) {
    const start = context.currentTime + after;
    const tone = new OscillatorNode(context, { frequency: pitch });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.08, start + 0.01);
    volume.gain.exponentialRampToValueAtTime(0.0001, start + 0.9);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + 0.9);
  }
}
