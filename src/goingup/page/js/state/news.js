// Games that ended while this browser was not looking, of which its player is still to be told.
import { useEffect } from "../../vendor/hooks.js";
import { readStored, writeStored } from "../support/local-storage.js";
import { tokens } from "../support/seat-tokens.js";
import { isolated, t } from "../support/words.js";
import { fetchSummaries } from "../net/requests.js";
import { showTable } from "./hidden-tables.js";
import { updateResults } from "./results.js";
import { notify } from "./store.js";
import { isOver } from "./table-facts.js";

/** @import { FinishedGame, GameFrame, Summary, TableFrame } from "../types.js" */

/** @param {string} code @param {number} number */
export function markSeen(code, number) {
  const seen = readStored("seen");
  if (number > (seen[code] ?? 0)) writeStored("seen", { ...seen, [code]: number });
}

/** Returns a table's latest game if it is news. Alone with bots, only a slow game can be.
 * @param {Summary} table */
export function unseenGame({ code, games: [latest], people, yours, slow }) {
  const missed = (people > yours || slow) && latest?.played;
  return missed && latest.number > (readStored("seen")[code] ?? 0) ? latest : undefined;
}

/** Returns the seat that won, or null if no one seat did. @param {{places: number[]}} game */
export const winnerOf = ({ places }) =>
  places.filter((place) => place === 1).length === 1 ? places.indexOf(1) : null;

/** Says in a few words how a game was stopped.
 * @param {NonNullable<FinishedGame["stopped"]>} stopped @param {string[]} names
 * @param {number | null} you */
export function stoppedTitle({ how, seat }, names, you) {
  if (seat === null) return how === "draw" ? t("A draw") : t("Ended early");
  return seat === you ? t("You gave up") : t("{name} gave up", { name: isolated(names[seat]) });
}

/** @param {FinishedGame} game */
function lastResult(game) {
  if (game.stopped) return t("The last game ended early.");
  const winner = winnerOf(game);
  if (winner === null) return t("The last game was a tie.");
  if (winner === game.seat) return t("You won the last game.");
  return t("{name} won the last game.", { name: isolated(game.names[winner]) });
}

/**
 * At a table, says who won the game before if that was missed. It also copies each result as its
 * game ends, since the player may give up the seat before any list is shown.
 * @param {TableFrame} table @param {GameFrame} game
 */
export function useResults({ code, you, lesson }, { number, board, puzzle }) {
  const over = isOver({ board });
  useEffect(() => {
    if (lesson || puzzle || you === null) return;
    showTable(code);
    if (over) markSeen(code, number);
    else if ((readStored("seen")[code] ?? 0) >= number - 1) return;

    /** @param {Summary} summary */
    function catchUp(summary) {
      updateResults([summary]);
      const missed = unseenGame(summary);
      if (missed && missed.number < number) notify(lastResult(missed));
      markSeen(code, number - 1);
    }
    fetchSummaries({ [code]: tokens()[code] ?? "" }).then(
      ({ tables }) => tables.forEach(catchUp),
      () => {}, // the start page will try again
    );
  }, [number, over, you]);
}
