// What happened since a player's last move, for one who comes back.
import { t } from "../../support/words.js";
import { isSlow } from "../../state/table-facts.js";
import { Log } from "../../widgets/board/log.js";
import { Dialog } from "../../widgets/dialog.js";
import { h, useEffect, useLayoutEffect, useRef, useState } from "../../widgets/markup.js";

/** @import { GameFrame, Line, TableFrame } from "../../types.js" */

const OFFERED_MS = 30_000;
const NOTHING = { after: -1, open: false };

/** The last move that a seat made for itself, and not by a bot, or 0.
 * @param {Line[]} lines @param {number} seat */
function lastOwnMove(lines, seat) {
  const events = lines.flatMap((line) => ("id" in line || line.kind === "timed-out" ? [] : line));
  const moves = events.filter(({ move }, at) => move > (events[at - 1]?.move ?? 0));
  return moves.filter((event) => event.seat === seat && !event.by_bot).at(-1)?.move ?? 0;
}

/** @param {Line[]} lines @param {number} seat */
export function linesSince(lines, seat) {
  const own = lastOwnMove(lines, seat);
  return lines.filter((line) => (line.move ?? 0) + Number("id" in line || !own) > own);
}

/**
 * At a slow table it opens by itself. At any other, play may be going on, so it is a button for a
 * while. One missed move needs neither, as the table's own news tells of it.
 * @param {{table: TableFrame, game: GameFrame,
 *   seat: number, lines: Line[]}} props
 */
export function MissedMoves({ table, game, seat, lines }) {
  const [own, latest] = [lastOwnMove(lines, seat), lines.at(-1)?.move ?? 0];
  const [shown, setShown] = useState(NOTHING);
  const [inView, setInView] = useState(!document.hidden);
  const seen = useRef({ move: 0, away: true });
  useEffect(() => {
    const look = () => setInView(!document.hidden);
    addEventListener("visibilitychange", look);
    return () => removeEventListener("visibilitychange", look);
  }, []);
  useLayoutEffect(() => {
    const { move, away } = seen.current;
    if (inView && (away || game.reset) && latest - Math.max(move, own) > 1)
      setShown({ after: own, open: isSlow(table) });
    seen.current = { move: inView ? latest : move, away: !inView };
  }, [game, inView]);
  useEffect(() => {
    if (shown.open || shown === NOTHING) return;
    const timer = setTimeout(() => setShown(NOTHING), OFFERED_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  if (shown.after !== own) return null;

  // The bots' ending was skipped on purpose, and the result needs the room.
  if (!shown.open && game.board.places && !game.hand.length) return null;
  if (!shown.open)
    return h(
      "button",
      { class: "button small", onClick: () => setShown({ after: own, open: true }) },
      t("What did I miss?"),
    );
  const onClose = () => setShown(NOTHING);
  const foot = h(
    "button",
    { class: "button primary", onClick: onClose },
    game.controls ? t("Take my turn") : t("Go to the table"),
  );
  return h(
    Dialog,
    { title: own ? t("Since your last move") : t("Since the deal"), onClose, foot },
    h(Log, { lines: linesSince(lines, seat) }),
  );
}
