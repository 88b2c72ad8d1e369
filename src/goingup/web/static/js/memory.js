// What this browser remembers. With storage blocked, it lasts until the page closes.

const USUAL = {
  name: "",
  level: "easy",
  pace: 1.4,
  muted: false,
  /** Seat tokens by table code, oldest first. A seat that was given up has "". */
  tokens: /** @type {Record<string, string>} */ ({}),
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

/** @param {string} code @param {string | null} token */
export function keepToken(code, token) {
  const others = Object.entries(recall("tokens")).filter(([each]) => each !== code);
  const kept = token !== null ? [...others, [code, token]] : others;
  remember("tokens", Object.fromEntries(kept.slice(-MOST_TABLES)));
}
