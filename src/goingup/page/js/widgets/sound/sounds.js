// Every sound of the game. Each is timed to its motion, in screens/game/moments/motions.js.
import { range } from "../markup.js";
import { bell, knock, motor, slide } from "./synthesis.js";

/** @import { Voice } from "./synthesis.js" */

const [C5, E_FLAT5, E5, G5, A5, C6, E6, G6] = [523, 622, 659, 784, 880, 1047, 1319, 1568];

/** @param {number} start @param {number} count @param {number} gap */
const riffle = (start, count, gap) =>
  range(count).map((at) => knock(start + at * gap, 300 + at * 35, 0.07));

/** @param {number} start @param {number} gap @param {number[]} pitches */
const peal = (start, gap, pitches, length = 0.5, volume = 0.09) =>
  pitches.map((pitch, at) => bell(start + at * gap, pitch, length, volume));

/** `buzz` is for a phone that can vibrate: milliseconds on, off, on, and so on.
 * @param {(Voice[] | Voice[][])[]} parts @param {number[]} [buzz] */
const sound = (parts, buzz = []) => ({ voices: parts.flat(2), buzz });

export const SOUNDS = {
  "your-turn": sound([bell(0, G5, 0.6, 0.05), bell(0.16, E_FLAT5, 0.7, 0.05)]),
  landing: sound([slide(0, 0.2, 1400, 3200, 0.06), knock(0.2, 330)], [0, 200, 12]),
  pass: sound([slide(0, 0.24, 2600, 900, 0.14)]),
  "hand-over": sound([slide(0, 0.12, 1200, 2400), slide(0.12, 0.14, 2400, 1500)]),
  "big-set": sound(
    [riffle(0.04, 7, 0.035), peal(0.3, 0.03, [C5, G5], 0.5, 0.06), knock(0.88, 240, 0.17)],
    [10, 40, 10, 40, 10, 770, 30],
  ),
  // As in a real lift, the bell rings once for up and twice for down.
  "going-up": sound([motor(0, 0.55, 90, 230), bell(0.32, C6)], [15, 30, 50]),
  "going-down": sound([motor(0, 0.55, 230, 80), peal(0.3, 0.16, [A5, E5])], [50, 30, 15]),
  bonus: sound([peal(0, 0.07, [G5, C6, E6, G6], 0.5, 0.08)], [15, 55, 15, 55, 30]),
  match: sound(
    [slide(0, 0.18, 600, 2000), knock(0.18, 420), peal(0.18, 0.11, [G5, G5])],
    [0, 180, 25, 85, 25],
  ),
  flip: sound([knock(0, 700), slide(0.05, 0.3, 800, 4000, 0.2), knock(0.36, 900, 0.16)], [20]),
  bury: sound(
    [motor(0, 0.65, 160, 50, 0.12), slide(0.1, 0.55, 1500, 400, 0.35), knock(0.66, 150, 0.2)],
    [0, 640, 70],
  ),
  extra: sound([peal(0, 0.1, [E5, A5], 0.3), peal(0.4, 0.1, [E5, C6])], [20, 380, 20]),
  swap: sound(
    [slide(0, 0.7, 400, 3500, 0.2), slide(0, 0.7, 3500, 400, 0.2), peal(0.62, 0.1, [C6, G5], 0.3)],
    [30, 560, 30],
  ),
  scatter: sound(
    [knock(0.1, 180, 0.2), slide(0.1, 0.5, 4000, 700, 0.25), riffle(0.35, 10, 0.045)],
    [0, 100, 60, 150, 10, 50, 10, 50, 10],
  ),
  stuck: sound(
    [
      motor(0, 0.3, 170, 45, 0.13),
      knock(0.2, 140, 0.2),
      range(8).map((at) => bell(0.26 + at * 0.055, 1180, 0.22, 0.12)),
    ],
    [0, 200, 90, 40, 40, 40, 40],
  ),
  "last-card": sound([peal(0, 0.14, [E6, E6, E6], 0.3, 0.08)], [20, 120, 20, 120, 20]),
  out: sound([peal(0, 0.14, [E5, C6], 0.6)], [40]),
  win: sound(
    [
      slide(0.3, 0.6, 300, 1200, 0.16),
      peal(0.25, 0.11, [C5, E5, G5, C6]),
      peal(0.78, 0.02, [G5, C6, E6], 1.1, 0.08),
    ],
    [0, 250, 30, 80, 30, 80, 30, 280, 160],
  ),
  "others-win": sound([slide(0.3, 0.6, 300, 1200, 0.16), peal(0.25, 0.2, [G5, E5, C5], 0.8, 0.08)]),
};

/** @typedef {keyof typeof SOUNDS} SoundName */
