// In place of the seats: the goal, and every card that a game would hide or fold away.
import { directionCardCount, t, tn } from "../../../support/words.js";
import { CardRow } from "../../../widgets/art/card.js";
import { Icon } from "../../../widgets/art/icons.js";
import { classes, h } from "../../../widgets/markup.js";
import { Name } from "../../../widgets/player-name.js";
import { gradeName } from "./picker.js";

/** @import { Board, Children, PuzzleProps } from "../../../types.js" */

/** Returns whether a seat has passed since the last play. Elevator only counts the passes, and
 * those were made by the seats just before the mover. @param {Board} board @param {number} seat */
function hasPassed({ passed, passes = 0, players, to_move }, seat) {
  if (passed) return passed.includes(seat);
  const turnsAgo = ((to_move ?? seat) - seat + players) % players;
  return turnsAgo > 0 && turnsAgo <= passes;
}

/** @param {PuzzleProps} props */
export function OpenCards({ room: { table, act }, game: { board }, puzzle }) {
  /** @param {number} seat */
  function marks(seat) {
    const held = board.direction_cards?.[seat] ?? 0;
    const extra = seat === board.to_move ? (board.extra_turns ?? 0) : 0;
    return [
      held > 0 &&
        h(
          "span",
          { class: "price", role: "img", "aria-label": directionCardCount(held) },
          h(Icon, { name: "power" }),
          held,
        ),
      extra > 0 && h("span", {}, tn("+{count} turn", "+{count} turns", extra)),
      seat === board.last_player &&
        h("span", { class: "surprise" }, board.owed ? t("stuck") : t("played last")),
      hasPassed(board, seat) && h("span", {}, t("passed")),
    ];
  }

  /**
   * @param {Children} name
   * @param {Children} note
   * @param {string[]} cards
   * @param {number} [seat]
   */
  const row = (name, note, cards, seat) =>
    h(
      "li",
      {
        class: classes("", { moving: seat === board.to_move }),
        style: { "--cards": cards.length || 1 },
        "aria-current": seat === board.to_move,
        "data-spot": seat && `seat-${seat}`,
      },
      h("span", { class: "label" }, name, h("small", {}, note)),
      h(CardRow, { cards }),
    );

  const hands = puzzle.hands.map((cards, seat) => {
    const order = seat === 1 && board.players > 2 && h("span", {}, t("after you"));
    return seat > 0 && row(h(Name, { name: table.names[seat] }), [order, marks(seat)], cards, seat);
  });
  const rest =
    board.stock_size === undefined
      ? row(t("Pile"), board.pile.length ? t("bottom first") : t("empty"), board.pile)
      : row(t("Stock"), puzzle.stock.length ? t("top first") : t("empty"), puzzle.stock);
  const goal = tn(
    "Go out in {count} turn, whatever the others do.",
    "Go out in {count} turns, whatever the others do.",
    puzzle.turns,
  );
  return h(
    "section",
    { class: "open-cards", "aria-label": t("Puzzle") },
    h("h2", {}, goal),
    h(
      "div",
      { class: "puzzle-status" },
      h("span", { class: "quiet" }, gradeName(puzzle.grade)),
      h(
        "strong",
        { role: "status" },
        tn("{count} turn left", "{count} turns left", puzzle.turns_left),
      ),
      marks(0),
      h("button", { class: "link", onClick: () => act("deal") }, t("Start over")),
    ),
    h("ul", {}, hands, rest),
  );
}
