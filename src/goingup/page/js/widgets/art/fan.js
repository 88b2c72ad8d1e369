// A set of cards spread as a hand would spread them, each showing at least its rank.
import { h } from "../markup.js";
import { Card, keysOf, readCard } from "./card.js";

const WIDEST_DEGREES = 20;

/** Returns how much of a card's width must show for its rank to be read. @param {string} card */
const shareShown = (card) => (readCard(card).rank.length > 1 ? 0.66 : 0.44);

/** Returns how many cards wide a fan is at its tightest. @param {string[]} cards */
const spanOf = (cards) => cards.slice(0, -1).reduce((sum, card) => sum + shareShown(card), 1.15);

/** It is as wide as `--room` allows, with cards no wider than `--widest`.
 * @param {{cards: string[]}} props */
export function Fan({ cards }) {
  const last = cards.length - 1;
  const keys = keysOf(cards);
  return h(
    "span",
    { class: "card-fan", style: { "--span": spanOf(cards), "--overlaps": last } },
    cards.map((card, index) => {
      const fromMiddle = index / last - 0.5;
      const style = {
        "--shown": shareShown(card),
        rotate: `${fromMiddle * WIDEST_DEGREES}deg`,
        translate: `0 ${fromMiddle ** 2 * 36 - 4}%`,
      };
      return h("span", { key: keys[index], style }, h(Card, { card }));
    }),
  );
}
