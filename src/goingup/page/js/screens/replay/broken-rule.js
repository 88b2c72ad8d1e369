// The rule of thumb that a mistake broke. It opens over the review, which so keeps its place.
import { t } from "../../support/words.js";
import { addressOfRule, useStrategies } from "../../state/strategy.js";
import { Dialog } from "../../widgets/dialog.js";
import { h } from "../../widgets/markup.js";
import { RuleOfThumbBody } from "../../widgets/rule-of-thumb.js";

/** @import { BrokenRule } from "../../types.js" */

/** @param {{game: string, broke: BrokenRule, onClose: () => void}} props */
export function BrokenRuleDialog({ game, broke: { name, title }, onClose }) {
  const { strategies, problem } = useStrategies();
  const rule = strategies?.[game].rules.find((each) => each.name === name);
  return h(
    Dialog,
    { title, onClose },
    rule ? h(RuleOfThumbBody, { rule }) : h("p", {}, problem || t("One moment…")),
    h(
      "p",
      { class: "links" },
      h("a", { href: addressOfRule(game, name) }, t("All the rules of thumb")),
    ),
  );
}
