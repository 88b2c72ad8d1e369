// Who is playing: a plate for each seat, with its face, what it holds and what it last did.
import { cardCount, directionCardCount, levelName, ordinal, t } from "../../support/words.js";
import { Back, Pip, readCard } from "../../widgets/art/card.js";
import { Icon } from "../../widgets/art/icons.js";
import { Portrait, portraitsOf } from "../../widgets/art/portrait.js";
import { classes, h, html, range } from "../../widgets/markup.js";
import { Name } from "../../widgets/player-name.js";

/** @import { Board, Line, TableFrame } from "../../types.js" */

/** @typedef {import("../../types.js").Event} Event */

const MOST_FANNED = 10;

/** A play shows as its suit and sum, or in Elevator as its rank and top suit.
 * @param {{event: Event, sums: boolean}} props */
function LastMove({ event: { kind, cards, text }, sums }) {
  if (kind !== "played")
    return html`<span class="last" title=${text}>${kind === "stuck" ? t("stuck") : t("passed")}</span>`;
  const read = cards.map(readCard);
  const { suit, rank } = read[read.length - 1];
  return html`
    <span class=${classes(`last played ${suit[0]}`, { several: cards.length > 1 })} role="img" aria-label=${text} title=${text} translate="no">
      ${sums ? read.reduce((sum, card) => sum + Number(card.rank), 0) : rank}${h(Pip, { suit })}
    </span>`;
}

/**
 * In turn order, starting from the viewer.
 * @param {{board: Board, table: TableFrame,
 *   lines: Line[], you: number | null, marks: string[]}} props
 */
export function Seats({ board, table, lines, you, marks }) {
  const { names } = table;
  const portraits = portraitsOf(table);
  const moves = /** @type {Event[]} */ (
    lines.filter(({ kind }) => ["played", "passed", "stuck"].includes(kind))
  ).reverse();
  const plates = names.map((_, step) => {
    const seat = ((you ?? 0) + step) % names.length;
    const count = board.hand_sizes[seat];
    const held = board.direction_cards?.[seat] ?? 0;
    const place = board.places?.[seat] ?? (board.finished?.indexOf(seat) ?? -1) + 1;
    const note = place ? ordinal(place) : marks[seat];
    const level = table.players.find(({ id }) => id === table.seats[seat])?.level;
    const event = moves.find((each) => each.seat === seat);
    const turn = seat === board.to_move;
    return html`
      <li key=${seat} class=${classes("seat", { turn, low: count === 1, offering: seat === board.offer?.from })}
        data-spot="seat-${seat}" aria-current=${turn}><div>
        ${h(Name, { name: seat === you ? t("You") : names[seat], among: names })}
        <span class="sitter">${h(Portrait, portraits[seat])}${level && html`<span class="level">${levelName(level)}</span>`}</span>
        <span class="doings">
          <span class=${classes("holdings", { both: held })} translate="no">
            <span class="backs">${range(Math.min(count, MOST_FANNED)).map(() => h(Back, {}))}</span>
            <span class="count" role="img" aria-label=${cardCount(count)}>${h(Icon, { name: "cards" })}${count}</span>
            ${
              held > 0 &&
              html`<span class="held" role="img" aria-label=${directionCardCount(held)}>${h(Icon, { name: "power" })}${held}</span>`
            }
          </span>
          ${event && h(LastMove, { key: event.move, event, sums: board.stock_size === undefined })}
        </span>
        ${note && html`<span class="note">${note}</span>`}
      </div></li>`;
  });
  return html`<ol class=${classes("seats", { many: names.length > 4, crowd: names.length > 8 })} aria-label=${t("Players")}>${plates}</ol>`;
}
