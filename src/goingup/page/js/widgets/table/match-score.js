// A player's wins in a match, as a row of lamps that light up.
import { t, tn } from "../../support/words.js";
import { classes, h, range } from "../markup.js";

/** @import { TableFrame } from "../../types.js" */

const MOST_LAMPS = 5;

/** @param {TableFrame} table @param {number} id */
export const matchWins = ({ match }, id) =>
  match?.scores.find(({ player }) => player === id)?.wins ?? 0;

/** @param {{table: TableFrame}} props */
export const MatchLength = ({ table: { match } }) =>
  match &&
  h(
    "p",
    { class: "match-standing" },
    tn("A match to {count} win", "A match to {count} wins", match.wins_needed),
  );

/** Shows nothing where there is no match. @param {{table: TableFrame, player: number}} props */
export function MatchScore({ table, player }) {
  if (!table.match?.scores.some((each) => each.player === player)) return null;
  const [wins, needed] = [matchWins(table, player), table.match.wins_needed];
  const label = t("Wins in the match: {wins} of {needed}", { wins, needed });
  return h(
    "span",
    { class: "match-score", role: "img", "aria-label": label, title: label, translate: false },
    needed > MOST_LAMPS
      ? `${wins}/${needed}`
      : range(needed).map((at) => h("i", { class: classes("", { lit: at < wins }) })),
  );
}
