import { t } from "../support/words.js";

/** Each game at a glance.
 * @returns {Record<string, [whom: string, line: string, cards: string[]]>} */
export const gameBlurbs = () => ({
  elevator: [
    t("Start here"),
    t("Climb and fall in red and black, and don't get stuck."),
    ["7S", "QH", "AC"],
  ],
  "eleventh-floor": [
    t("For planners"),
    t("Rock, paper, scissors, with sums and special powers."),
    ["R4", "P7", "S10"],
  ],
  "elevator-buttons": [
    t("For children"),
    t("The simple one: beat the suit and add up."),
    ["P1", "S2", "R3"],
  ],
});
