import { t } from "../support/words.js";
import { requestJson } from "../net/requests.js";
import { botSetup } from "../state/new-table.js";
import { CardRow } from "./art/card.js";
import { SuitCycleRow } from "./art/suit-cycle.js";
import { Dialog } from "./dialog.js";
import { classes, h, useEffect, useState } from "./markup.js";

/** @import { Example, Info, TableFrame } from "../types.js" */

/** @typedef {Pick<TableFrame, "rules" | "illustrations" | "house_rules">} RulesPage */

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

/** @param {{rulings: [string, string][]}} props */
const Rulings = ({ rulings }) =>
  h(
    "section",
    { class: "rulings" },
    h("h4", {}, t("If you disagree: our rulings")),
    h(
      "div",
      {},
      rulings.map(([question, answer]) => h("p", {}, h("strong", {}, question), " ", answer)),
    ),
  );

/** Returns a table's rules, or away from a table those that the game's tile would deal with. The
 * page is null until it has been fetched.
 * @param {Info} info @param {string} game @param {TableFrame} [table] */
function useRulesPage(info, game, table) {
  const [page, setPage] = useState(/** @type {RulesPage | null} */ (null));
  const [problem, setProblem] = useState("");
  const { bots, options } = botSetup(info, game);
  const published = Object.keys(options).length ? null : { ...info.games[game], house_rules: [] };
  const atHand = table ?? published;
  useEffect(() => {
    if (atHand) return;
    requestJson("rules", JSON.stringify({ game, players: bots + 1, options })).then(
      setPage,
      (error) => setProblem(error.message),
    );
  }, []);
  return { page: atHand ?? page, problem };
}

/**
 * @param {{info: Info, game: string, onClose: () => void,
 *   table?: TableFrame}} props
 */
export function RulesDialog({ info, game, table, onClose }) {
  const { title, credit, rulings, suit_cycle: cycle } = info.games[game];
  const { page, problem } = useRulesPage(info, game, table);
  const dialog = { title: t("How to play"), onClose };
  if (!page) return h(Dialog, dialog, h("p", { class: "problem", role: "status" }, problem));

  const { rules, illustrations } = page;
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
    dialog,
    h(HouseRulesInForce, { lines: page.house_rules }),
    h(
      "div",
      { class: "rules-sheet" },
      h("h3", { translate: false }, title),
      cycle.length > 0 && h(SuitCycleRow, { cycle }),
      h("div", { class: "rules-card" }, sections),
      h(Rulings, { rulings }),
      h("p", { class: "quiet" }, credit),
    ),
    h(
      "p",
      { class: "links" },
      !table && h("a", { href: `#strategy/${game}` }, t("Strategy")),
      h("button", { class: "link", onClick: () => print() }, t("Print these rules")),
    ),
  );
}
