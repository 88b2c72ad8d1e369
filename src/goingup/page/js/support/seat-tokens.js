// The tokens that prove which seat this browser holds at each table.
import { signal } from "../../vendor/signals-core.js";
import { readStored, writeStored } from "./local-storage.js";
import { isDeviceCode } from "./site.js";

const MOST_TABLES = 1000;

/** The code of the latest table whose token could not be stored for good, or "". */
export const unsavedSeat = signal("");

/** Returns the seat tokens by table code, oldest first. */
export const tokens = () => readStored("tokens");

/** Returns the token to show at a table, if this tab has one.
 * @param {string} code @param {boolean} [watching] */
export function tokenFor(code, watching) {
  const inTab = readStored(watching ? "watching" : "practice");
  return tokens()[code] || (inTab.code === code ? inTab.token : undefined);
}

/** @param {string} code @param {string} token */
export function saveToken(code, token) {
  const others = Object.entries(tokens()).filter(([each]) => each !== code);
  const all = [...others, [code, token]];
  // A device's tables never crowd out a server's, and are themselves kept for good.
  const old = new Set(all.filter(([each]) => !isDeviceCode(each)).slice(0, -MOST_TABLES));
  const lasting = writeStored("tokens", Object.fromEntries(all.filter((each) => !old.has(each))));
  // A device gives a lost token back.
  if (!lasting && token && !isDeviceCode(code)) unsavedSeat.value = code;
}

/** @param {string} code */
export function forgetTable(code) {
  const { [code]: _, ...others } = tokens();
  writeStored("tokens", others);
}

/** @param {string} code @param {string} [token] none, once it is settled */
export function saveNextToken(code, token) {
  const { [code]: _, ...others } = readStored("successors");
  writeStored("successors", token ? { ...others, [code]: token } : others);
}

/** The token holds no seat any more. Another tab may have stored a newer one meanwhile.
 * @param {string} code @param {string | undefined} token */
export function dropToken(code, token) {
  if (readStored("practice").code === code) writeStored("practice", {});
  if (tokens()[code] !== token) return;
  saveToken(code, readStored("successors")[code] ?? "");
  saveNextToken(code);
}
