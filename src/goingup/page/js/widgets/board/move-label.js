import { isolated, t } from "../../support/words.js";
import { CardRow } from "../art/card.js";
import { h } from "../markup.js";

/** A move in words and cards. @param {{move: string, names: string[]}} props */
export function MoveLabel({ move, names }) {
  const [verb, ...rest] = move.split(" ");
  const seated = ["swap", "donate", "offer"].includes(verb);
  const name = seated ? isolated(names[Number(rest[0])]) : "";
  const label = {
    play: t("Play"),
    pass: t("Pass"),
    give: t("Give"),
    flip: t("Flip"),
    bury: t("Bury"),
    extra: t("Extra"),
    swap: t("Swap with {name}", { name }),
    scatter: t("Scatter"),
    offer: t("Offer to {name}", { name }),
    accept: t("Accept"),
    decline: t("Decline"),
    donate: t("Donate to {name}", { name }),
    done: t("Done"),
  }[verb];
  return h(
    "span",
    { class: "move-label" },
    h("strong", {}, label),
    !seated && h(CardRow, { cards: rest }),
  );
}
