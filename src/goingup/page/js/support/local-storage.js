// What this browser remembers. With storage blocked, it lasts until the page closes.
/** @import { Outcome, Value } from "../types.js" */

const USUAL = {
  name: "",
  language: "",
  level: "easy",
  pace: 1.4,
  /** How each finished game went, by its table's code and its number. */
  results: /** @type {Record<string, Outcome>} */ ({}),
  /** For each game, how it was last played against bots. */
  setups:
    /** @type {Record<string, {bots: number, counting?: boolean, options: Record<string, Value>}>} */ ({}),
  muted: false,
  /** The club's, where the server has one. */
  password: "",
  /** The codes of the tables whose turns this browser is to be told of. */
  alerts: /** @type {string[]} */ ([]),
  /** Seat tokens by table code, oldest first. A seat that was given up has "". */
  tokens: /** @type {Record<string, string>} */ ({}),
  /** Tokens that are to replace those, kept before they are sent in case the reply is lost. */
  successors: /** @type {Record<string, string>} */ ({}),
  /** When each puzzle was first solved, by id, in milliseconds since 1970. */
  puzzles: /** @type {Record<string, number>} */ ({}),
  /** The table that this window shows as a television. */
  television: "",
};
const held = { ...USUAL };

/** @param {string} key */
const storeFor = (key) => (key === "television" ? sessionStorage : localStorage);

/** @template {keyof typeof USUAL} Key @param {Key} key @returns {(typeof USUAL)[Key]} */
export function readStored(key) {
  try {
    const stored = JSON.parse(storeFor(key).getItem(`goingup.${key}`) ?? "null");
    return stored !== null && typeof stored === typeof USUAL[key] ? stored : held[key];
  } catch {
    return held[key];
  }
}

/** @template {keyof typeof USUAL} Key @param {Key} key @param {(typeof USUAL)[Key]} value */
export function writeStored(key, value) {
  held[key] = value;
  try {
    storeFor(key).setItem(`goingup.${key}`, JSON.stringify(value));
  } catch {
    // `held` has it.
  }
}
