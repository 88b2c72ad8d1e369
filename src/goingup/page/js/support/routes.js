// Addresses as they really arrive: typed, pasted, or with a chat's full stop stuck to the end.

const KINDS = [
  "join",
  "watch",
  "look",
  "seat",
  "replay",
  "learn",
  "game",
  "progress",
  "puzzle",
  "strategy",
  "child",
  "parents",
  "hotel",
  "play",
];
const WITHOUT_A_CODE = ["learn", "strategy", "game", "puzzle", "child", "hotel"];
const CODE_LENGTH = 6;

/** Whether what follows this kind of address is a table's code. @param {string} kind */
export const takesCode = (kind) => !WITHOUT_A_CODE.includes(kind);

/** @param {string} typed */
export const readCode = (typed) =>
  typed
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[^A-Z0-9]/g, "")
    .slice(0, CODE_LENGTH);

/** @param {string} code */
export const spacedCode = (code) => `${code.slice(0, 3)} ${code.slice(3)}`;

/**
 * Reads which screen an address names. The start page has no kind. After "table", "watch", "look",
 * "seat", "join" or "replay" comes a code, after "learn" or "strategy" a game, after "puzzle" an id
 * unless it is the day's, after "child" a size of sums, after "hotel" perhaps a floor's number or
 * "roof", and after "game" a whole record or position, and perhaps the sharer's seat.
 * @param {string} text a code, a link, or the part of one after the #
 */
export function readRoute(text) {
  const plain = text.replace(/%([0-9a-f]{2})/gi, (_, hex) =>
    hex < "8" ? String.fromCharCode(parseInt(hex, 16)) : "",
  );
  const parts = plain.slice(plain.lastIndexOf("#") + 1).split("/");
  const word = parts[0].trim().toLowerCase();
  const kind = KINDS.includes(word) ? (parts.shift(), word) : readCode(word) && "table";
  const [first = "", ...rest] = parts;
  const tidy = (/** @type {string} */ part) => /[\w-]+/.exec(part)?.[0] ?? "";
  return {
    kind,
    first: takesCode(kind) ? readCode(first) : tidy(first),
    rest: rest.map(tidy).filter(Boolean),
  };
}

/** @param {ReturnType<typeof readRoute>} place */
export const hashOf = ({ kind, first, rest }) =>
  `#${[kind === "table" ? "" : kind, first, ...rest].filter(Boolean).join("/")}`;
