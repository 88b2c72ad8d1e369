// For each game, the way to its strategy, and the rule of thumb whose breaking has cost most.
import { readStored } from "../../support/local-storage.js";
import { t, tn } from "../../support/words.js";
import { addressOfRule, useStrategies } from "../../state/strategy.js";
import { Icon } from "../../widgets/art/icons.js";
import { h } from "../../widgets/markup.js";

/** @import { Info, RuleOfThumb } from "../../types.js" */

const LATEST_GAMES = 20; // so that a habit which has been mended drops out

/** Returns what breaking each rule cost in each of the latest rated games. @param {string} game */
const latestCosts = (game) =>
  Object.values(readStored("results"))
    .filter((outcome) => outcome.game === game && outcome.rating?.scale)
    .sort((a, b) => a.when - b.when)
    .slice(-LATEST_GAMES)
    .map(({ rating }) => rating?.broken_rules ?? {});

/** Returns the rule that cost most, if any cost anything, and in how many games it was broken.
 * @param {string} game @param {RuleOfThumb[]} rules */
function costliest(game, rules) {
  const latest = latestCosts(game);
  const tallies = rules.map((rule) => {
    const costs = latest.map((each) => each[rule.name]).filter((cost) => cost > 0);
    return { rule, games: costs.length, cost: costs.reduce((sum, cost) => sum + cost, 0) };
  });
  return tallies.sort((a, b) => b.cost - a.cost).find(({ games }) => games > 0);
}

/** @param {{info: Info}} props */
export function CostliestRules({ info }) {
  const broken = (/** @type {string} */ game) =>
    latestCosts(game).some((costs) => Object.keys(costs).length);
  const { strategies } = useStrategies(Object.keys(info.games).some(broken));
  const rows = Object.entries(info.games).map(([game, { title }]) => {
    const worst = costliest(game, strategies?.[game].rules ?? []);
    return h(
      "a",
      {
        class: "row-button",
        href: worst ? addressOfRule(game, worst.rule.name) : `#strategy/${game}`,
      },
      h(
        "span",
        { class: "text-block" },
        h("strong", { translate: false }, title),
        worst &&
          tn(
            "Costs you most: breaking “{rule}”, in {count} recent game.",
            "Costs you most: breaking “{rule}”, in {count} recent games.",
            worst.games,
            { rule: worst.rule.title },
          ),
      ),
      h(Icon, { name: "next" }),
    );
  });
  return h(
    "section",
    { class: "panel stack strategy-links", "aria-label": t("Strategy") },
    h("h2", {}, t("Strategy")),
    h("p", {}, t("Each game has a few rules of thumb that win more.")),
    rows,
  );
}
