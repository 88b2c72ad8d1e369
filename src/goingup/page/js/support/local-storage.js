// What this browser remembers. With localStorage full it lasts as long as the tab, and with all
// storage blocked as long as the page.
import { signal } from "../../vendor/signals-core.js";

/** @import { BotGame, ClearedFloor, DailyPuzzle, Invitation } from "../types.js" */
/** @import { Outcome, SumsOfGame } from "../types.js" */

const DEFAULTS = {
  /** How many of the steps in migrations.js have been run. */
  version: 0,
  name: "",
  language: "",
  level: "easy",
  pace: 0.3,
  /** Whether a forced pass makes itself, alone against bots. */
  automaticPass: true,
  /** Whether a hand is ordered by colour, in a game whose sets go by rank. */
  byColour: false,
  /** The gestures that the player has made, and that need no more pointing out. */
  gestures: /** @type {string[]} */ ([]),
  /** How each finished game went, by its table's code and its number. */
  results: /** @type {Record<string, Outcome>} */ ({}),
  /** The keys of the games that are kept out of `results`, as after starting afresh. */
  uncounted: /** @type {string[]} */ ([]),
  /** The keys of the games that are stored elsewhere, and were taken off the lists. */
  hiddenGames: /** @type {string[]} */ ([]),
  /** For each table that was taken off the lists, the number of its last deal at that time. */
  hiddenTables: /** @type {Record<string, number>} */ ({}),
  /** For each table, the number of the latest game whose result has been shown. */
  seen: /** @type {Record<string, number>} */ ({}),
  /** For each game, how it was last played against bots. */
  setups: /** @type {Record<string, BotGame>} */ ({}),
  /** The name of the size of sums that a child last played with. */
  childSize: "",
  /** The sums that a child was asked, by the same keys as `results`. */
  sums: /** @type {Record<string, SumsOfGame>} */ ({}),
  muted: false,
  /** Whether to show the reactions at a table. */
  reactions: true,
  /** The club's, where the server has one. */
  password: "",
  /** The codes of the tables whose turns this browser is to be told of. */
  alerts: /** @type {string[]} */ ([]),
  /** Seat tokens by table code, oldest first. A seat that was given up has "". */
  tokens: /** @type {Record<string, string>} */ ({}),
  /** Tokens that are to replace those, kept before they are sent in case the reply is lost. */
  successors: /** @type {Record<string, string>} */ ({}),
  /** The keys to tables with guests, by table code. */
  invitations: /** @type {Record<string, Invitation>} */ ({}),
  /** When each puzzle was first solved, by id, in milliseconds since 1970. */
  puzzles: /** @type {Record<string, number>} */ ({}),
  /** The tables whose guests this tab serves, and goes on serving after a reload. */
  served: /** @type {string[]} */ ([]),
  /** How each day's puzzle has gone, by its date. */
  days: /** @type {Record<string, DailyPuzzle>} */ ({}),
  /** The hotel's floors that have been cleared, by number. */
  floors: /** @type {Record<string, ClearedFloor>} */ ({}),
  /** The table that this window shows as a television. */
  television: "",
  /** The token with which this tab goes on watching a table that has been locked. */
  watching: /** @type {{code?: string, token?: string}} */ ({}),
  /** The table of the lesson or the puzzle that this tab has open at an address. */
  practice: /** @type {Partial<Record<"address" | "code" | "token" | "puzzle", string>>} */ ({}),
  /** The table at which this tab last tried a rule of thumb, and that rule's address. */
  example: /** @type {{code?: string, back?: string}} */ ({}),
};

const FOR_ONE_TAB = ["example", "served", "television", "watching", "practice"];

/** What this page last wrote under each key, and whether nothing else has it. It is boxed, so that
 * every write counts as a change: another tab may have stored something else meanwhile.
 * @type {Record<string, {value: {last: any, unsaved?: boolean}}>} */
const written = Object.fromEntries(
  Object.entries(DEFAULTS).map(([key, last]) => [key, signal({ last })]),
);

/** @param {"localStorage" | "sessionStorage"} storage @param {keyof typeof DEFAULTS} key */
function load(storage, key) {
  try {
    const stored = JSON.parse(window[storage].getItem(`goingup.${key}`) ?? "null");
    return stored !== null && typeof stored === typeof DEFAULTS[key] ? stored : undefined;
  } catch {
    return undefined;
  }
}

/** Stores a value, or removes it if there is none. Returns false if the storage is full or blocked.
 * @param {"localStorage" | "sessionStorage"} storage @param {string} key
 * @param {unknown} [value] */
function save(storage, key, value) {
  try {
    if (value === undefined) window[storage].removeItem(`goingup.${key}`);
    else window[storage].setItem(`goingup.${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/**
 * Returns what is stored under a key. A component that calls it is redrawn when this page writes
 * there. The storage is read each time, since a tab that was asleep has missed the others' writes.
 * @template {keyof typeof DEFAULTS} Key @param {Key} key @returns {(typeof DEFAULTS)[Key]}
 */
export function readStored(key) {
  const { last, unsaved } = written[key].value;
  const shared = load("localStorage", key);
  const own = unsaved ? last : load("sessionStorage", key);
  // What did not fit must not hide an entry, such as a seat, that another tab has stored since.
  if (own?.constructor === Object) return { ...shared, ...own };
  return own ?? shared ?? last;
}

/** Stores a value, and returns whether it will outlast this tab.
 * @template {keyof typeof DEFAULTS} Key @param {Key} key @param {(typeof DEFAULTS)[Key]} value */
export function writeStored(key, value) {
  const lasting = !FOR_ONE_TAB.includes(key) && save("localStorage", key, value);
  const inTab = save("sessionStorage", key, lasting ? undefined : value);
  written[key].value = { last: value, unsaved: !lasting && !inTab };
  return lasting;
}
