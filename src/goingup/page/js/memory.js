// What this browser remembers. With storage blocked, it lasts until the page closes.
import { isDeviceCode } from "./homes.js";
import { readCode } from "./places.js";

const USUAL = {
  name: "",
  language: "",
  level: "easy",
  pace: 1.4,
  /** How each finished game went, by its table's code and its number. */
  results: /** @type {Record<string, import("./types.js").Outcome>} */ ({}),
  /** For each game, how it was last played against bots. */
  setups:
    /** @type {Record<string, {bots: number, counting?: boolean, options: Record<string, import("./types.js").Value>}>} */ ({}),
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
const MOST_TABLES = 1000;
const held = { ...USUAL };

/** @param {string} key */
const storeFor = (key) => (key === "television" ? sessionStorage : localStorage);

/** @template {keyof typeof USUAL} Key @param {Key} key @returns {(typeof USUAL)[Key]} */
export function recall(key) {
  try {
    const stored = JSON.parse(storeFor(key).getItem(`goingup.${key}`) ?? "null");
    return stored !== null && typeof stored === typeof USUAL[key] ? stored : held[key];
  } catch {
    return held[key];
  }
}

/** @template {keyof typeof USUAL} Key @param {Key} key @param {(typeof USUAL)[Key]} value */
export function remember(key, value) {
  held[key] = value;
  try {
    storeFor(key).setItem(`goingup.${key}`, JSON.stringify(value));
  } catch {
    // `held` has it.
  }
}

/** By tidy code: a seat may have been stored under the code as a link brought it. */
export function tokens() {
  /** @type {Record<string, string>} */
  const tidy = {};
  for (const [code, token] of Object.entries(recall("tokens"))) tidy[readCode(code)] ||= token;
  return tidy;
}

/** @param {string} code @param {string} token */
export function keepToken(code, token) {
  const others = Object.entries(tokens()).filter(([each]) => each !== code);
  const all = [...others, [code, token]];
  // A device's tables never crowd out a server's, and are themselves kept for good.
  const old = new Set(all.filter(([each]) => !isDeviceCode(each)).slice(0, -MOST_TABLES));
  remember("tokens", Object.fromEntries(all.filter((entry) => !old.has(entry))));
}

/** @param {string} code */
export function forgetTable(code) {
  const { [code]: _, ...others } = tokens();
  remember("tokens", others);
}

/** @param {string} code @param {string} [token] none, once it is settled */
export function keepSuccessor(code, token) {
  const { [code]: _, ...others } = recall("successors");
  remember("successors", token ? { ...others, [code]: token } : others);
}

/** The token holds no seat any more. Another tab may have stored a newer one meanwhile.
 * @param {string} code @param {string | undefined} token */
export function dropToken(code, token) {
  if (tokens()[code] !== token) return;
  keepToken(code, recall("successors")[code] ?? "");
  keepSuccessor(code);
}
