// What this browser remembers. With storage blocked, it lasts until the page closes.
import { signal } from "../../vendor/signals-core.js";

/** @import { BotGame, Outcome } from "../types.js" */

const DEFAULTS = {
  /** How many of the steps in migrations.js have been run. */
  version: 0,
  name: "",
  language: "",
  level: "easy",
  pace: 1.4,
  /** How each finished game went, by its table's code and its number. */
  results: /** @type {Record<string, Outcome>} */ ({}),
  /** For each game, how it was last played against bots. */
  setups: /** @type {Record<string, BotGame>} */ ({}),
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

/** What this page last wrote under each key. It is boxed, so that every write counts as a change:
 * another tab may have stored something else meanwhile.
 * @type {Record<string, {value: {last: any}}>} */
const written = Object.fromEntries(
  Object.entries(DEFAULTS).map(([key, last]) => [key, signal({ last })]),
);

/** @param {string} key */
const storageFor = (key) => (key === "television" ? sessionStorage : localStorage);

/**
 * Returns what is stored under a key. A component that calls it is redrawn when this page writes
 * there. The storage is read each time, since a tab that was asleep has missed the others' writes.
 * @template {keyof typeof DEFAULTS} Key @param {Key} key @returns {(typeof DEFAULTS)[Key]}
 */
export function readStored(key) {
  const { last } = written[key].value;
  try {
    const stored = JSON.parse(storageFor(key).getItem(`goingup.${key}`) ?? "null");
    return stored !== null && typeof stored === typeof DEFAULTS[key] ? stored : last;
  } catch {
    return last;
  }
}

/** @template {keyof typeof DEFAULTS} Key @param {Key} key @param {(typeof DEFAULTS)[Key]} value */
export function writeStored(key, value) {
  try {
    storageFor(key).setItem(`goingup.${key}`, JSON.stringify(value));
  } catch {
    // Storage is blocked, so only `written` has it.
  }
  written[key].value = { last: value };
}
