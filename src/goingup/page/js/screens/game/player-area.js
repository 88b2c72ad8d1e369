import { spacedCode } from "../../support/routes.js";
import { isolated, t } from "../../support/words.js";
import { isOver, peopleHere } from "../../state/table-facts.js";
import { h } from "../../widgets/markup.js";
import { AwaitedSeat, JoinButton } from "../../widgets/table/spectator.js";
import { PuzzleTurn } from "./puzzle/verdict.js";
import { Result } from "./result.js";
import { Turn } from "./turn.js";

/** @import { Children, GameFrame, Room } from "../../types.js" */

/** The bottom of the screen: a hand to play, the result, or why there is neither.
 * @param {{room: Room, game: GameFrame}} props */
export function PlayerArea({ room, game }) {
  const { table, act } = room;
  const you = table.players.find(({ id }) => id === table.you);
  // The table then plays on without telling each move, so the advice would name the wrong bot.
  const onlyBotsRemain =
    table.players.some(({ id, level }) => !level && table.seats.includes(id)) &&
    table.players.every(
      ({ id, level }) => level || !game.board.hand_sizes[table.seats.indexOf(id)],
    );
  const advice = onlyBotsRemain ? t("The bots are finishing the game…") : game.advice;
  /** @param {string} text @param {Children} [button] */
  const waiting = (text, button) =>
    h(
      "section",
      { class: "waiting-area", "aria-label": t("Your part") },
      h("p", { class: "advice" }, advice),
      h("p", { class: "quiet" }, text),
      button,
    );

  if (game.puzzle) return h(PuzzleTurn, { room, game, puzzle: game.puzzle });
  if (isOver(game)) return h(Result, { room, game });
  if (!you)
    return waiting(t("You are watching table {code}.", { code: spacedCode(table.code) }), [
      h(AwaitedSeat, { table, act }),
      h(JoinButton, { table }),
    ]);
  const here = peopleHere(table);
  if (!here.length) return waiting(t("You will be dealt into the next game."));
  const covered = here.find(
    ({ id, covered }) => covered && (game.seat === null || id === table.seats[game.seat]),
  );
  if (covered) {
    const takeBack = () => act("cover", { player: covered.id, on: false });
    return waiting(
      here.length > 1
        ? t("A bot is playing for {name}.", { name: isolated(covered.name) })
        : t("A bot is playing your cards."),
      h("button", { class: "button primary", onClick: takeBack }, t("Take my seat back")),
    );
  }
  if (game.seat === null)
    return waiting(t("The cards stay hidden until it is the turn of somebody here."));
  if (!game.hand.length && !game.controls)
    return waiting(t("You are out. The others play on for places."));
  return h(Turn, {
    key: game.seat,
    room,
    game,
    whose: here.length > 1 ? table.names[game.seat] : "",
  });
}
