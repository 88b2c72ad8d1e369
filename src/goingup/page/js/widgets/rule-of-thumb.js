// One rule of thumb: what it says, an example, and what it is worth.
import { locale, t, tn } from "../support/words.js";
import { tryExample } from "../state/strategy.js";
import { CardRow } from "./art/card.js";
import { Dial, Direction } from "./art/dial.js";
import { Icon } from "./art/icons.js";
import { MoveLabel } from "./board/move-label.js";
import { h } from "./markup.js";

/** @import { RuleOfThumb, StrategyExample, WinFigure } from "../types.js" */

const FULL_BAR = 12; // more wins in 100 games

/** @param {number} value */
const oneDecimal = (value) =>
  value.toLocaleString(locale(), { minimumFractionDigits: 1, maximumFractionDigits: 1 });

/** @param {number} count */
export const playerCount = (count) => tn("{count} player", "{count} players", count);

/** @param {WinFigure[]} gains */
function whenItHolds(gains) {
  const [fewest, most] = [gains[0].players, gains[gains.length - 1].players];
  if (fewest === most) return t("Only with {count} players", { count: fewest });
  return most === fewest + 1
    ? t("With {fewest} or {most} players", { fewest, most })
    : t("With {fewest} to {most} players", { fewest, most });
}

/** @param {{label: string, cards: string[]}} props */
const Cards = ({ label, cards }) =>
  cards.length > 0 && h("div", {}, h("small", {}, label), h(CardRow, { cards }));

/** @param {{example: StrategyExample}} props */
function Example({ example: { board, hand, unseen, bottom, better, worse } }) {
  const up = board.direction === "up";
  const [held, nextHolds] = [board.direction_cards?.[0] ?? 0, board.hand_sizes[1]];
  const verdict = (/** @type {"tick" | "close"} */ icon, /** @type {string} */ move) =>
    h(
      "li",
      { class: icon === "tick" ? "keeps" : "breaks" },
      h(Icon, { name: icon }),
      h("span", { class: "visually-hidden" }, icon === "tick" ? t("Better:") : t("Worse:")),
      // The players of an example have no names.
      move.startsWith("swap") ? h("strong", {}, t("Swap")) : h(MoveLabel, { move, names: [] }),
    );
  return h(
    "figure",
    { class: "rule-example" },
    h(
      "div",
      { class: "to-beat" },
      h("div", { class: "indicator" }, h(Dial, { reading: board.dial, up }), h(Direction, { up })),
      board.owed
        ? h("small", {}, t("Another player is stuck, and you must give a card."))
        : board.target.length
          ? h(Cards, { label: t("Top of the pile"), cards: board.target })
          : h("small", {}, t("Anything may be played")),
    ),
    h(Cards, { label: t("Bottom of the pile"), cards: bottom }),
    h(Cards, { label: t("Not in your hand or on the pile"), cards: unseen }),
    h(Cards, { label: t("Your hand"), cards: hand }),
    h(
      "small",
      {},
      `${playerCount(board.players)}. `,
      tn("The next player has {count} card.", "The next player has {count} cards.", nextHolds),
      " ",
      held > 0 && tn("You have {count} direction card.", "You have {count} direction cards.", held),
    ),
    h("ul", {}, verdict("tick", better), verdict("close", worse)),
  );
}

/** @param {{gains: WinFigure[]}} props */
const Worth = ({ gains }) =>
  h(
    "table",
    { class: "rule-worth" },
    h("caption", {}, t("Extra wins in every 100 games")),
    h(
      "tbody",
      {},
      gains.map(({ players, wins, margin }) =>
        h(
          "tr",
          {},
          h("th", { scope: "row" }, playerCount(players)),
          h("td", {}, h("i", { style: { "--share": Math.min(wins / FULL_BAR, 1) } })),
          h(
            "td",
            {},
            h("strong", {}, `+${oneDecimal(wins)}`),
            " ",
            h("small", {}, `± ${oneDecimal(margin)}`),
          ),
        ),
      ),
    ),
  );

/** All but the rule's title. @param {{rule: RuleOfThumb}} props */
export const RuleOfThumbBody = ({ rule }) =>
  h(
    "div",
    { class: "rule-of-thumb stack" },
    h("small", {}, whenItHolds(rule.gains)),
    h("p", {}, h("strong", {}, rule.text)),
    h("p", {}, rule.why),
    h(Example, { example: rule.example }),
    h("button", { class: "button primary", onClick: () => tryExample(rule) }, t("Try it")),
    h(Worth, { gains: rule.gains }),
  );
