import { h } from "../markup.js";
import { Card } from "./card.js";

/** Dotted cards with plus signs between them, as decoration. @param {{cards: string[]}} props */
export const SumPicture = ({ cards }) =>
  h(
    "span",
    { class: "sum-picture", "aria-hidden": "true", translate: false },
    cards.map((card, at) => [at > 0 && "+", h(Card, { card, dots: true })]),
  );
