// Who is playing: a plate for each seat, with its face, what it holds and what it last did.
import { cardCount, directionCardCount, levelName, ordinal, t, tn } from "../../support/words.js";
import { isSlow } from "../../state/table-facts.js";
import { Back, Pip, readCard } from "../../widgets/art/card.js";
import { Icon } from "../../widgets/art/icons.js";
import { Portrait, portraitsOf } from "../../widgets/art/portrait.js";
import { classes, h, range } from "../../widgets/markup.js";
import { Name } from "../../widgets/player-name.js";
import { MatchScore } from "../../widgets/table/match-score.js";
import { ShownReaction } from "../../widgets/table/reactions.js";

/** @import { Board, Line, TableFrame } from "../../types.js" */
/** @import { Expression } from "../../widgets/art/portrait.js" */

/** @typedef {import("../../types.js").Event} Event */

const MOST_FANNED = 10;

/** A play shows as its suit and sum, or in Elevator as its rank and top suit.
 * @param {{event: Event, sums: boolean}} props */
function LastMove({ event: { kind, cards, text }, sums }) {
  if (kind !== "played")
    return h("span", { class: "last", title: text }, kind === "stuck" ? t("stuck") : t("passed"));
  const read = cards.map(readCard);
  const { suit, rank } = read[read.length - 1];
  return h(
    "span",
    {
      class: classes(`last played ${suit[0]}`, { several: cards.length > 1 }),
      role: "img",
      "aria-label": text,
      title: text,
      translate: false,
    },
    sums ? read.reduce((sum, card) => sum + Number(card.rank), 0) : rank,
    h(Pip, { suit }),
  );
}

/** Returns what there is to say of a seat, if anything: in words, and as a sign for a small plate.
 * @param {number} seat @param {Board} board @param {TableFrame} table */
function noteOn(seat, board, table) {
  const place = board.places?.[seat] ?? (board.finished?.indexOf(seat) ?? -1) + 1;
  if (place) return { words: ordinal(place), sign: place };
  const extra = seat === (board.offer?.from ?? board.to_move) && board.extra_turns;
  if (extra) return { words: tn("+{count} turn", "+{count} turns", extra), sign: `+${extra}` };
  const player = table.players.find(({ id }) => id === table.seats[seat]);
  if (!player || player.covered) return { words: t("bot"), sign: h(Icon, { name: "bot" }) };
  if (player.away && !isSlow(table)) return { words: t("away"), sign: h(Icon, { name: "away" }) };
  return null;
}

/**
 * In turn order, starting from the viewer.
 * @param {{board: Board, table: TableFrame,
 *   faces: Record<number, Expression>, lines: Line[], you: number | null}} props
 */
export function Seats({ board, table, faces, lines, you }) {
  const { names } = table;
  const portraits = portraitsOf(table, faces);
  const moves = /** @type {Event[]} */ (
    lines.filter(({ kind }) => ["played", "passed", "stuck"].includes(kind))
  ).reverse();
  const plates = names.map((_, step) => {
    const seat = ((you ?? 0) + step) % names.length;
    const count = board.hand_sizes[seat];
    const held = board.direction_cards?.[seat] ?? 0;
    const note = noteOn(seat, board, table);
    const level = table.players.find(({ id }) => id === table.seats[seat])?.level;
    const event = moves.find((each) => each.seat === seat);
    const turn = seat === board.to_move;
    return h(
      "li",
      {
        key: seat,
        class: classes("seat", { turn, low: count === 1, offering: seat === board.offer?.from }),
        "data-spot": `seat-${seat}`,
        "aria-current": turn,
      },
      h(
        "div",
        {},
        h(Name, { name: seat === you ? t("You") : names[seat], among: names }),
        h(
          "span",
          { class: "seat-portrait", "data-expression": faces[seat] },
          h(Portrait, portraits[seat]),
          note
            ? h("span", { class: "note-sign", title: note.words, "aria-hidden": "true" }, note.sign)
            : level && !table.floor && h("span", { class: "level" }, levelName(level)),
        ),
        h(
          "span",
          { class: "seat-status" },
          h(SeatCards, { count, held }),
          event && h(LastMove, { key: event.move, event, sums: board.stock_size === undefined }),
        ),
        note && h("span", { class: "note" }, note.words),
        h(MatchScore, { table, player: table.seats[seat] }),
        h(ShownReaction, { player: table.seats[seat] }),
      ),
    );
  });
  return h(
    "ol",
    {
      class: classes("seats", { many: names.length > 4, crowd: names.length > 8 }),
      "aria-label": t("Players"),
    },
    plates,
  );
}

/** How many cards, and how many direction cards, a seat holds.
 * @param {{count: number, held: number}} props */
const SeatCards = ({ count, held }) =>
  h(
    "span",
    { class: classes("seat-cards", { both: held }), translate: false },
    h(
      "span",
      { class: "backs" },
      range(Math.min(count, MOST_FANNED)).map(() => h(Back, {})),
    ),
    h(
      "span",
      { class: "count", role: "img", "aria-label": cardCount(count) },
      h(Icon, { name: "cards" }),
      count,
    ),
    held > 0 &&
      h(
        "span",
        { class: "held", role: "img", "aria-label": directionCardCount(held) },
        h(Icon, { name: "power" }),
        held,
      ),
  );
