// Plays sounds and vibrations, unless they are muted. Nothing else on the page makes either.
import { readStored, writeStored } from "../../support/local-storage.js";
import { SOUNDS } from "./sounds.js";
import { schedule } from "./synthesis.js";

/** A sound, and in how many milliseconds it starts.
 * @typedef {{name: import("./sounds.js").SoundName, start: number}} Cue */

const IDLE_MS = 5000; // longer than any sound
const LATEST_MS = 500; // a sound that is held up for longer would only confuse

/** @type {AudioContext | undefined} */
let audio;
/** Whether it was this page that suspended `audio`, and not the system. */
let resting = false;
let idleTimer = 0;

/** A running context keeps the phone's audio awake, even in silence. */
function restWhenIdle() {
  resting = false;
  clearTimeout(idleTimer);
  idleTimer = setTimeout(() => {
    resting = audio?.state === "running";
    if (resting) audio?.suspend().catch(() => {});
  }, IDLE_MS);
}

function switchOff() {
  audio?.close().catch(() => {});
  audio = undefined;
}

// Browsers allow sound only once the player has touched the page, and a drag ends in no click. A
// context that an iPhone has interrupted, by locking or for a call, may never run again, so a touch
// then makes a new one.
for (const name of ["click", "touchend", "keyup"]) {
  addEventListener(name, () => {
    const usable = audio?.state === "running" || (resting && audio?.state === "suspended");
    // A swipe that scrolls, or the Tab key, does not count as a touch.
    if (usable || readStored("muted") || navigator.userActivation?.hasBeenActive === false) return;
    switchOff();
    audio = new AudioContext();
    restWhenIdle();
  });
}

/** Muting also cuts short whatever is playing. @param {boolean} muted */
export function setMuted(muted) {
  writeStored("muted", muted);
  if (muted) switchOff();
}

/** @param {Cue[]} cues */
export function playSounds(cues) {
  const context = audio;
  if (!context || !cues.length || readStored("muted")) return;
  const asked = performance.now();
  restWhenIdle();
  context.resume().then(
    () => {
      if (performance.now() - asked > LATEST_MS) return;
      for (const { name, start } of cues)
        schedule(context, SOUNDS[name].voices, context.currentTime + start / 1000);
    },
    () => {},
  );
}

/** @param {Cue} cue */
export function vibrate({ name, start }) {
  const { buzz } = SOUNDS[name];
  if (audio && buzz.length && !readStored("muted")) navigator.vibrate?.([0, start, ...buzz]);
}

/** Calls the player to the table. */
export const chime = (start = 0) => playSounds([{ name: "your-turn", start }]);
