// What this browser remembers. With storage blocked, it lasts until the page closes.

const USUAL = {
  name: "",
  level: "easy",
  pace: 1.4,
  muted: false,
  /** Seat tokens by table code, oldest first. A seat that was given up has "". */
  tokens: /** @type {Record<string, string>} */ ({}),
  /** When the server last denied all knowledge of each table. */
  missing: /** @type {Record<string, number>} */ ({}),
};
const MOST_TABLES = 200;
const held = { ...USUAL };

/** @template {keyof typeof USUAL} Key @param {Key} key @returns {(typeof USUAL)[Key]} */
export function recall(key) {
  try {
    const stored = JSON.parse(localStorage.getItem(`goingup.${key}`) ?? "null");
    return stored !== null && typeof stored === typeof USUAL[key] ? stored : held[key];
  } catch {
    return held[key];
  }
}

/** @template {keyof typeof USUAL} Key @param {Key} key @param {(typeof USUAL)[Key]} value */
export function remember(key, value) {
  held[key] = value;
  try {
    localStorage.setItem(`goingup.${key}`, JSON.stringify(value));
  } catch {
    // `held` has it.
  }
}

/** @param {string} code @param {string} token */
export function keepToken(code, token) {
  const others = Object.entries(recall("tokens")).filter(([each]) => each !== code);
  remember("tokens", Object.fromEntries([...others, [code, token]].slice(-MOST_TABLES)));
}

// The server may only have been started on another folder, so the seat is kept. But asking after
// it again and again would look like guessing codes.
const MISSING_MS = 3600_000;

/** @param {string} code */
export const isMissing = (code) => Date.now() - recall("missing")[code] < MISSING_MS;

/** @param {string} code */
export function noteMissing(code) {
  const lately = Object.entries(recall("missing")).filter(([each]) => isMissing(each));
  remember("missing", Object.fromEntries([...lately, [code, Date.now()]]));
}
