import { t } from "../support/words.js";
import { CardRow } from "./art/card.js";
import { SuitCycleRow } from "./art/suit-cycle.js";
import { Dialog } from "./dialog.js";
import { classes, h } from "./markup.js";

/** @import { Example, Info, TableFrame } from "../types.js" */

/** What differs from the published rules, if anything does. @param {{lines: string[]}} props */
export const HouseRulesInForce = ({ lines }) =>
  lines.length > 0 &&
  h(
    "section",
    { class: "in-force", "aria-label": t("House rules") },
    h("strong", {}, t("House rules")),
    h(
      "ul",
      {},
      lines.map((line) => h("li", {}, line)),
    ),
  );

/** @param {Example} example */
const figure = ({ top, played, up, caption }) =>
  h(
    "figure",
    {},
    h(CardRow, { cards: top }),
    h("span", { class: classes("play-arrow", { up }) }),
    h(CardRow, { cards: played }),
    h("figcaption", {}, caption),
  );

/**
 * @param {{info: Info, game: string, onClose: () => void,
 *   table?: TableFrame}} props
 */
export function RulesDialog({ info, game, table, onClose }) {
  const { title, credit, suit_cycle: cycle } = info.games[game];
  const { rules, illustrations } = table ?? info.games[game];
  const sections = rules.map(([heading, text], at) =>
    h(
      "section",
      {},
      h(
        "p",
        {},
        h("strong", {}, heading),
        " ",
        illustrations[at].house_rule && h("mark", {}, t("House rule")),
        " ",
        text,
      ),
      h("div", { class: "examples" }, illustrations[at].examples.map(figure)),
    ),
  );
  return h(
    Dialog,
    { title: t("How to play"), onClose },
    h(HouseRulesInForce, { lines: table?.house_rules ?? [] }),
    h(
      "div",
      { class: "rules-sheet" },
      h("h3", { translate: false }, title),
      cycle.length > 0 && h(SuitCycleRow, { cycle }),
      h("div", { class: "rules-card" }, sections),
      h("p", { class: "quiet" }, credit),
    ),
    h("button", { class: "link", onClick: () => print() }, t("Print these rules")),
  );
}
