// How the bots take what happens: their faces, and now and then a line. It all follows from the
// moments, which are public, so no face can give a card away.
import { readStored } from "../../../support/local-storage.js";
import { characterAt } from "../../../widgets/art/portrait.js";
import { range, useLayoutEffect, useRef, useState } from "../../../widgets/markup.js";

/** @import { GameFrame, MomentKind, Room } from "../../../types.js" */
/** @import { Expression } from "../../../widgets/art/portrait.js" */
/** @import { Occasion } from "../../../widgets/art/staff.js" */

/** A face, and the line that may go with it. @typedef {[Expression, Occasion?]} Response */

/** @typedef {{seat: number, text: string}} Remark */

const FACE_MS = 1800;
const REMARK_MS = 2800;
const MOVES_BETWEEN_REMARKS = 7;

/** @type {Response} */
const PLEASED = ["happy", "pleased"];
/** @type {Response} */
const UPSET = ["sad", "upset"];

/** The response of the moment's own seat, of the other that it names, and of the rest.
 * @type {Partial<Record<MomentKind, {seat?: Response, other?: Response, rest?: Response}>>} */
const RESPONSES = {
  pass: { seat: ["glum"] },
  "big-set": { seat: PLEASED, rest: ["startled"] },
  "turn-round": { rest: ["startled"] },
  bonus: { seat: PLEASED },
  match: { seat: PLEASED },
  flip: { seat: PLEASED },
  bury: { seat: PLEASED },
  extra: { seat: PLEASED },
  swap: { seat: PLEASED, other: UPSET },
  scatter: { seat: PLEASED, rest: UPSET },
  stuck: { seat: UPSET, rest: ["happy"] },
  "last-card": { seat: ["happy", "lastCard"], rest: ["startled", "worried"] },
  out: { seat: PLEASED },
  win: { seat: ["happy", "won"], rest: ["sad"] },
};

/** Returns the bots' responses to a move, the most telling last.
 * @param {Room} room @param {GameFrame} game */
function responsesTo({ table }, { moments, board }) {
  return moments.flatMap(({ kind, seat: own, other }) => {
    const rest = range(board.players).filter(
      (seat) => seat !== own && seat !== other && board.hand_sizes[seat],
    );
    const parts = { rest, seat: [own], other: other === null ? [] : [other] };
    return /** @type {const} */ (["rest", "seat", "other"]).flatMap((part) =>
      parts[part].flatMap((seat) => {
        const [response, character] = [RESPONSES[kind]?.[part], characterAt(table, seat)];
        if (!response || !character) return [];
        const [expression, occasion] = response;
        return { seat, expression, occasion, text: occasion ? character.lines()[occasion] : "" };
      }),
    );
  });
}

/** Returns each bot's expression, by seat, and what one of them is saying.
 * @param {Room} room @param {GameFrame} game */
export function useBotReactions(room, game) {
  const [faces, setFaces] = useState(/** @type {Record<number, Expression>} */ ({}));
  const [remark, setRemark] = useState(/** @type {Remark | null} */ (null));
  const { current: past } = useRef({
    lines: new Set(),
    spokeAt: -Infinity,
    faceTimers: /** @type {number[]} */ ([]),
  });

  useLayoutEffect(() => {
    if (document.hidden) return;
    const responses = responsesTo(room, game);
    for (const { seat, expression } of responses) {
      setFaces((all) => ({ ...all, [seat]: expression }));
      clearTimeout(past.faceTimers[seat]);
      const calm = () => setFaces((all) => ({ ...all, [seat]: "calm" }));
      past.faceTimers[seat] = setTimeout(calm, FACE_MS);
    }

    const move = room.log.at(-1)?.move ?? 0;
    const due = move - past.spokeAt >= MOVES_BETWEEN_REMARKS;
    const said = responses
      .reverse()
      .find(({ occasion, text }) => text && !past.lines.has(text) && (due || occasion === "won"));
    // A learner has enough to read, and so has somebody who turned reactions off.
    if (!said || room.table.lesson || game.puzzle || !readStored("reactions")) return;
    past.lines.add(said.text);
    past.spokeAt = move;
    setRemark(said);
    setTimeout(() => setRemark((now) => (now === said ? null : now)), REMARK_MS);
  }, [game]);
  return { faces, remark };
}
