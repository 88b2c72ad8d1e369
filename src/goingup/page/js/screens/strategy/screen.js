// How to play one game well: its rules of thumb, in the order in which they apply.
import { levelName, locale, t } from "../../support/words.js";
import { useStrategies } from "../../state/strategy.js";
import { h, useEffect, useLayoutEffect } from "../../widgets/markup.js";
import { Message, ReloadButton } from "../../widgets/message.js";
import { playerCount, RuleOfThumbBody } from "../../widgets/rule-of-thumb.js";
import { TopBar } from "../../widgets/top-bar.js";

/** @import { Info, Strategy } from "../../types.js" */

/** @param {{strategy: Strategy}} props */
const AllTogether = ({ strategy: { against, games } }) =>
  h(
    "section",
    { class: "panel stack" },
    h("h2", {}, t("All together")),
    h(
      "table",
      {},
      h("caption", {}, t("Wins in every 100 games, without these rules and then with them all")),
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          h("th", {}, t("Against bots")),
          against.map(({ level }) => h("th", {}, levelName(level))),
        ),
      ),
      h(
        "tbody",
        {},
        against[0].plain.map(({ players }, row) =>
          h(
            "tr",
            {},
            h("th", { scope: "row" }, playerCount(players)),
            against.map(({ plain, together }) =>
              h(
                "td",
                {},
                `${Math.round(plain[row].wins)} → `,
                h("strong", {}, Math.round(together[row].wins)),
              ),
            ),
          ),
        ),
      ),
    ),
    h(
      "p",
      { class: "quiet" },
      t(
        "We taught the Easy bot one rule at a time, and counted its extra wins in {games} games against Easy and Medium bots. ± is the margin for luck. People, house rules and larger tables were not tested.",
        { games: games.toLocaleString(locale()) },
      ),
    ),
  );

/** With a `rule`, the page opens at that one.
 * @param {{info: Info, game: string, rule?: string}} props */
export function StrategyScreen({ info, game: wanted, rule: named }) {
  const game = Object.hasOwn(info.games, wanted) ? wanted : Object.keys(info.games)[0];
  const { title } = info.games[game];
  const { strategies, problem } = useStrategies();
  useEffect(() => void (document.title = `${t("Strategy")} · ${title} · Going Up`), []);
  useLayoutEffect(() => {
    const section = document.getElementById(`rule-${named}`);
    if (section) section.scrollIntoView();
    else scrollTo(0, 0);
  }, [strategies]);
  if (!strategies) return h(Message, { text: problem }, problem && h(ReloadButton, {}));

  const strategy = strategies[game];
  const tabs = Object.entries(info.games).map(([each, { title }]) =>
    h(
      "a",
      { href: `#strategy/${each}`, "aria-current": each === game && "page", translate: false },
      title,
    ),
  );
  return [
    h(TopBar, { title: t("Strategy") }),
    h(
      "main",
      { class: "page strategy" },
      h("nav", { "aria-label": t("Game") }, tabs),
      h("p", {}, strategy.plain_play, " ", t("If two rules disagree, follow the earlier one.")),
      strategy.rules.map((rule, index) =>
        h(
          "section",
          { class: "panel", id: `rule-${rule.name}`, "aria-label": rule.title },
          h("h2", {}, h("span", { class: "rule-number" }, index + 1), rule.title),
          h(RuleOfThumbBody, { rule }),
        ),
      ),
      h(AllTogether, { strategy }),
    ),
  ];
}
