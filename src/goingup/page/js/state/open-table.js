// What a table has told this page, gathered from its frames.
/** @import { Room } from "../types.js" */

const LONGEST_LOG = 1000;

export const EMPTY = {
  table: /** @type {Room["table"] | null} */ (null),
  game: /** @type {Room["game"]} */ (null),
  log: /** @type {Room["log"]} */ ([]),
  notes: /** @type {Room["notes"]} */ ([]),
  down: false,
  refusal: /** @type {import("../types.js").Refusal | null} */ (null),
  lost: "",
};

/** @param {typeof EMPTY} known @param {import("../net/link.js").News} frame @returns {typeof EMPTY} */
export function afterFrame(known, frame) {
  if (frame.type === "down") return { ...known, down: true };
  if (frame.type === "refused") return { ...known, refusal: frame };
  if (frame.type === "unseated") return { ...known, lost: frame.message };
  if (frame.type === "game") {
    const log = [...(frame.reset ? [] : known.log), ...frame.events].slice(-LONGEST_LOG);
    return { ...known, game: frame, log };
  }
  const game = frame.seats.length && frame.number === known.game?.number ? known.game : null;
  const earlier = known.notes.filter(({ id }) => id < (frame.notes[0]?.id ?? Infinity));
  const notes = [...earlier, ...frame.notes].slice(-LONGEST_LOG);
  const lost = frame.you === null ? known.lost : "";
  return { ...known, table: frame, game, notes, lost, down: false, refusal: null };
}
