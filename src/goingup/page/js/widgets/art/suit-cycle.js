// Pictures of which suit beats which. In a `cycle` of suits' letters each beats the next, and the
// last beats the first. It comes from the rules, through the game's info.
import { t } from "../../support/words.js";
import { PILATCH, Pip } from "./card.js";
import { classes, h } from "../markup.js";

/** @param {string} letter */
const suitName = (letter) => ({ R: t("Rock"), P: t("Paper"), S: t("Scissors") })[letter] ?? letter;

/** @param {string[]} cycle @param {number} at */
const beatenBy = (cycle, at) => cycle[(at + 1) % cycle.length];

/** @param {string[]} cycle */
const inWords = (cycle) =>
  cycle
    .map((letter, at) =>
      t("{winner} beats {loser}", {
        winner: suitName(letter),
        loser: suitName(beatenBy(cycle, at)),
      }),
    )
    .join(", ");

/** @param {string} letter */
const token = (letter) => h("span", { class: "token" }, h(Pip, { suit: PILATCH[letter] }));

/** The suits in a ring. The arrow that points at the suit of the `target` card is lit.
 * @param {{cycle: string[], target?: string}} props */
export function SuitCycle({ cycle, target = "" }) {
  const arrows = cycle.map((_, at) =>
    h("path", {
      class: classes("", { lit: target[0] === beatenBy(cycle, at) }),
      transform: `rotate(${(at * 360) / cycle.length})`,
      d: "M24-29Q35-21 37-8m-7-5 7 6 5-8",
    }),
  );
  return h(
    "div",
    { class: "suit-cycle", role: "img", "aria-label": inWords(cycle) },
    h("svg", { viewBox: "-50 -50 100 100" }, arrows),
    cycle.map(token),
    h("small", {}, t("beats")),
  );
}

/** The suits in a line, which ends where it began. @param {{cycle: string[]}} props */
export const SuitCycleRow = ({ cycle }) =>
  h(
    "p",
    { class: "suit-cycle-row", role: "img", "aria-label": inWords(cycle) },
    cycle.map((letter) => [token(letter), h("span", {}, t("beats"))]),
    token(cycle[0]),
  );
