// A link that holds a whole record or position, so that no server need remember it.

/** @param {unknown} data */
export function shareLinkOf(data) {
  const bytes = new TextEncoder().encode(JSON.stringify(data));
  const letters = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `#game/${letters.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** A link that was cut short gives a file that is, and the table says so. @param {string} packed */
export function readShareLink(packed) {
  const whole = packed.length % 4 === 1 ? packed.slice(0, -1) : packed;
  const letters = atob(whole.replaceAll("-", "+").replaceAll("_", "/"));
  return new Blob([Uint8Array.from(letters, (letter) => letter.charCodeAt(0))]);
}
