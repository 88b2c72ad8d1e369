import { useEffect, useState } from "../../vendor/hooks.js";

/** @import { GameFrame, Preview, Room } from "../types.js" */

/**
 * The server's word on a move that is being put together; null until it comes.
 * @param {Room} room @param {GameFrame} game @param {string} move
 */
export function usePreview(room, game, move) {
  const [answer, setAnswer] = useState(
    /** @type {{to: unknown[], preview: Preview} | null} */ (null),
  );
  useEffect(() => {
    let current = true;
    const keep = (/** @type {Preview} */ preview) =>
      current && setAnswer({ to: [game, move], preview });
    if (move) {
      room
        .ask("preview", { move })
        .then(keep, (error) => keep({ ways: [], effects: [], problem: error.message }));
    }
    return () => void (current = false);
  }, [game, move]);
  return answer?.to[0] === game && answer.to[1] === move ? answer.preview : null;
}
