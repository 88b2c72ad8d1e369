// A link that holds a whole record or position, so that no server need remember it.
import { fromBase64, toBase64 } from "./base64.js";

/** @param {unknown} data */
export const shareLinkOf = (data) =>
  `#game/${toBase64(new TextEncoder().encode(JSON.stringify(data)))}`;

/** A link that was cut short gives a file that is, and the table says so. @param {string} packed */
export function readShareLink(packed) {
  const whole = packed.length % 4 === 1 ? packed.slice(0, -1) : packed;
  return new Blob([fromBase64(whole)]);
}
