// A tap on the table hurries the bots.
import { useEffect, useRef } from "../../widgets/markup.js";
import { CONTROLS, ignoreThisPress } from "../../widgets/tap-guard.js";
import { markFound } from "./gesture-tips.js";

/** @import { GameFrame, Room } from "../../types.js" */

// Taps that follow each other so soon and so near are a finger drumming on the table.
const DRUMMING_MS = 600;
const DRUMMING_PX = 30;

/** Returns whether a press is on the table itself, clear of the hand and of every control.
 * @param {PointerEvent} event */
export const isOnTheTable = ({ target }) =>
  target instanceof Element &&
  Boolean(target.closest("main")) &&
  !target.closest(`${CONTROLS}, .hand, .actions`);

/** Returns whether a bot is to move, and hurrying it would rush nobody on another device.
 * @param {Room} room @param {GameFrame} game */
export function mayHurry({ table }, { board, puzzle }) {
  if (board.to_move === null || table.lesson || puzzle) return false;
  const people = table.players.filter(({ id, level }) => !level && table.seats.includes(id));
  return (
    people.length > 0 &&
    people.every(({ id }) => table.yours.includes(id) && id !== table.seats[board.to_move ?? -1])
  );
}

/** @param {Room} room @param {GameFrame} game */
export function useHurry(room, game) {
  const waiting = useRef(false);
  waiting.current = mayHurry(room, game);
  useEffect(() => {
    /** @type {PointerEvent | null} */
    let last = null;
    /** @param {PointerEvent} event */
    function onPress(event) {
      const drumming =
        last !== null &&
        event.timeStamp - last.timeStamp < DRUMMING_MS &&
        Math.hypot(event.x - last.x, event.y - last.y) < DRUMMING_PX;
      last = drumming || (waiting.current && isOnTheTable(event)) ? event : null;
      if (!last) return;
      ignoreThisPress(); // whatever appears under the finger meanwhile, such as Rematch
      if (!waiting.current) return;
      markFound("hurry");
      room.ask("hurry").catch(() => {}); // the bots then move as they would have
    }
    addEventListener("pointerdown", onPress);
    return () => removeEventListener("pointerdown", onPress);
  }, []);
}
