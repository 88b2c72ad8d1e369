// In place of the seats: the goal, and every card that a game would hide or fold away.
import { directionCardCount, t, tn } from "../../../support/words.js";
import { CardRow } from "../../../widgets/art/card.js";
import { Icon } from "../../../widgets/art/icons.js";
import { classes, h, html } from "../../../widgets/markup.js";
import { Name } from "../../../widgets/player-name.js";
import { gradeName } from "./picker.js";

/** @import { PuzzleProps } from "../../../types.js" */

/** @param {PuzzleProps} props */
export function OpenCards({ room: { table, act }, game: { board }, puzzle }) {
  /** @param {number} seat */
  function marks(seat) {
    const held = board.direction_cards?.[seat] ?? 0;
    const extra = seat === board.to_move && board.extra_turns;
    return html`
      ${held > 0 && html`<span class="price" role="img" aria-label=${directionCardCount(held)}>${h(Icon, { name: "power" })}${held}</span>`}
      ${extra ? html`<span>${tn("+{count} turn", "+{count} turns", extra)}</span>` : board.passed?.includes(seat) && html`<span>${t("passed")}</span>`}`;
  }

  /** @param {unknown} name @param {unknown} note @param {string[]} cards @param {number} [seat] */
  const row = (name, note, cards, seat) => html`
    <li class=${classes("", { moving: seat === board.to_move, long: cards.length > 8 })} aria-current=${seat === board.to_move} data-spot=${seat && `seat-${seat}`}>
      <span class="label">${name}<small>${note}</small></span>${h(CardRow, { cards })}
    </li>`;

  const hands = puzzle.hands.map(
    (cards, seat) =>
      seat > 0 && row(h(Name, { name: table.names[seat] }), marks(seat), cards, seat),
  );
  const rest =
    board.stock_size === undefined
      ? row(t("Pile"), board.pile.length ? t("bottom first") : t("empty"), board.pile)
      : row(t("Stock"), puzzle.stock.length ? t("top first") : t("empty"), puzzle.stock);
  const goal = tn(
    "Go out in {count} turn, whatever the others do.",
    "Go out in {count} turns, whatever the others do.",
    puzzle.turns,
  );
  return html`
    <section class="open-cards" aria-label=${t("Puzzle")}>
      <h2>${goal}</h2>
      <div class="standing">
        <span class="quiet">${gradeName(puzzle.grade)}</span>
        <strong role="status">${tn("{count} turn left", "{count} turns left", puzzle.turns_left)}</strong>
        ${marks(0)}
        <button class="link" onClick=${() => act("deal")}>${t("Start over")}</button>
      </div>
      <ul>${hands}${rest}</ul>
    </section>`;
}
