// The parts that a lift's sounds are made of, and turning them into Web Audio nodes.

/**
 * A tone, or a band of noise, that swells and then dies away. Times are in seconds. The pitch, in
 * hertz, glides from `pitch` to `glideTo`. A `volume` of 1 is the most that the speaker can give.
 * @typedef {{wave: "sine" | "sawtooth" | "noise", pitch: number, glideTo?: number,
 *   start: number, length: number, swell?: number, volume: number}} Voice
 */

const SHORTEST_SWELL = 0.004; // any less would click
const MOTOR_MUFFLE_HZ = 1100;

// Struck metal: each overtone's pitch, volume and length, as shares of the note's own.
const OVERTONES = [
  [1, 1, 1],
  [2, 0.3, 0.6],
  [2.76, 0.22, 0.4],
  [5.4, 0.08, 0.2],
];

/** @param {number} start @param {number} pitch @returns {Voice[]} */
export const bell = (start, pitch, length = 0.7, volume = 0.11) =>
  OVERTONES.map(([higher, softer, shorter]) => ({
    wave: "sine",
    start,
    pitch: pitch * higher,
    volume: volume * softer,
    length: length * shorter,
  }));

/** Something that slides: a card, or the doors.
 * @param {number} start @param {number} length @param {number} pitch @param {number} glideTo
 * @returns {Voice[]} */
export const slide = (start, length, pitch, glideTo, volume = 0.12) => [
  { wave: "noise", start, length, pitch, glideTo, volume, swell: length * 0.5 },
];

/** Something that comes to rest. The lower its pitch, the heavier it is.
 * @param {number} start @param {number} pitch @returns {Voice[]} */
export const knock = (start, pitch, volume = 0.12) => [
  { wave: "sine", start, length: 0.09, pitch, glideTo: pitch / 2, volume },
  { wave: "noise", start, length: 0.06, pitch: pitch * 6, volume: volume * 2 },
];

/** Its overtones carry it, since a phone's speaker cannot sound so low a note.
 * @param {number} start @param {number} length @param {number} pitch @param {number} glideTo
 * @returns {Voice[]} */
export const motor = (start, length, pitch, glideTo, volume = 0.1) => [
  { wave: "sawtooth", start, length, pitch, glideTo, volume, swell: length * 0.55 },
];

/** @type {AudioBuffer | undefined} */
let noise;

/** Returns a second of white noise. It is seeded, so that a sound is always equally loud. */
function whiteNoise() {
  if (noise) return noise;
  noise = new AudioBuffer({ length: 44_100, sampleRate: 44_100 });
  let seed = 1;
  const next = () => (seed = (seed * 48_271) % 2_147_483_647) / 2 ** 30 - 1;
  noise.copyToChannel(Float32Array.from({ length: noise.length }, next), 0);
  return noise;
}

/** Returns what starts a voice, the node that it comes out of, and what sets its pitch.
 * @param {BaseAudioContext} context @param {Voice["wave"]} wave */
function nodesFor(context, wave) {
  if (wave === "noise") {
    const source = new AudioBufferSourceNode(context, { buffer: whiteNoise() });
    const output = new BiquadFilterNode(context, { type: "bandpass", Q: 1.2 });
    source.connect(output);
    return { source, output, frequency: output.frequency };
  }
  const source = new OscillatorNode(context, { type: wave });
  const output =
    wave === "sine"
      ? source
      : source.connect(new BiquadFilterNode(context, { frequency: MOTOR_MUFFLE_HZ }));
  return { source, output, frequency: source.frequency };
}

/** Schedules a sound.
 * @param {BaseAudioContext} context @param {Voice[]} voices @param {number} when by its clock */
export function schedule(context, voices, when) {
  for (const { wave, pitch, glideTo, start, length, swell, volume } of voices) {
    const [from, until] = [when + start, when + start + length];
    const { source, output, frequency } = nodesFor(context, wave);
    frequency.setValueAtTime(pitch, from).exponentialRampToValueAtTime(glideTo ?? pitch, until);
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, from)
      .linearRampToValueAtTime(volume, from + (swell ?? SHORTEST_SWELL))
      .exponentialRampToValueAtTime(volume / 200, until);
    output.connect(envelope).connect(context.destination);
    source.start(from);
    source.stop(until);
  }
}
