// A card's face. Black suits are solid and red ones hollow, so that colour is never the only sign.
import { t, tp } from "../../support/words.js";
import { SUITS } from "./suits.js";
import { classes, h, range } from "../markup.js";

/** @type {typeof SUITS} */
const FRENCH = { C: SUITS.clubs, S: SUITS.spades, D: SUITS.diamonds, H: SUITS.hearts };
/** @type {typeof SUITS} */
export const PILATCH = { R: SUITS.rock, P: SUITS.paper, S: SUITS.scissors };

/** @param {string} suit its letter @param {string} rank */
function frenchName(suit, rank) {
  const court = { J: t("Jack"), Q: t("Queen"), K: t("King"), A: t("Ace") }[rank];
  const blanks = { rank: court ?? rank };
  if (suit === "C") return t("{rank} of clubs", blanks);
  if (suit === "S") return t("{rank} of spades", blanks);
  return suit === "D" ? t("{rank} of diamonds", blanks) : t("{rank} of hearts", blanks);
}

/** @param {string} suit its letter @param {string} rank */
function pilatchName(suit, rank) {
  if (suit === "R") return t("Rock {rank}", { rank });
  return suit === "P" ? t("Paper {rank}", { rank }) : t("Scissors {rank}", { rank });
}

/** @param {string} card its notation */
export function readCard(card) {
  if (card === "JK") return { rank: "", suit: SUITS.joker, name: t("Joker") };
  if (card[0] in PILATCH) {
    const rank = card.slice(1);
    return { rank, suit: PILATCH[card[0]], name: pilatchName(card[0], rank) };
  }
  const [suit, rank] = [card.slice(-1), card.slice(0, -1)];
  return { rank, suit: FRENCH[suit], name: frenchName(suit, rank) };
}

/** @param {{suit: (typeof FRENCH)[string]}} props */
export const Pip = ({ suit: [shade, shape, detail] }) =>
  h(
    "svg",
    { class: `pip ${shade}`, viewBox: "0 0 100 100", "aria-hidden": "true" },
    h("path", { class: "shape", d: shape }),
    detail && h("path", { class: "detail", d: detail }),
  );

// For each rank, how many dots are in each row.
const ROWS = "1 2 12 22 212 33 232 323 333 343".split(" ");

/** @param {string} rows */
const dotsPath = (rows) =>
  [...rows]
    .flatMap((count, row) =>
      range(+count).map((at) => `M${2 * at + 1 - +count} ${2 * row + 1 - rows.length}h.01`),
    )
    .join("");

/** Decoration: whatever holds it must say the card's name. `dots` are there to be counted.
 * @param {{card: string, dots?: boolean}} props */
export function Face({ card, dots }) {
  const { rank, suit } = readCard(card);
  return h(
    "span",
    {
      class: classes(`face ${suit[0]}`, { dotted: dots }),
      "aria-hidden": "true",
      translate: false,
    },
    h(
      "span",
      { class: `index rank-${rank}` },
      rank || tp("printed on the card, five letters", "Joker"),
    ),
    h(Pip, { suit }),
    dots &&
      h(
        "svg",
        { class: "dots", viewBox: "-4 -3 8 6" },
        h("path", { d: dotsPath(ROWS[+rank - 1]) }),
      ),
  );
}

/** @param {{card: string, dots?: boolean}} props */
export const Card = (props) =>
  h(
    "span",
    { class: "card", role: "img", "aria-label": readCard(props.card).name },
    h(Face, props),
  );

/** @param {{cards: string[]}} props */
export const CardRow = ({ cards }) =>
  h(
    "span",
    { class: "card-row" },
    cards.map((card) => h(Card, { card })),
  );

/** A run of one suit as a single plate, for when its cards would be too small to read.
 * @param {{cards: string[]}} props */
export function Run({ cards }) {
  const read = cards.map(readCard);
  return h(
    "span",
    {
      class: `run ${read[0].suit[0]}`,
      role: "img",
      "aria-label": read.map(({ name }) => name).join(", "),
      translate: false,
    },
    h(Pip, { suit: read[0].suit }),
    h("span", {}, read.map(({ rank }) => rank).join(" ")),
  );
}

export const Back = () =>
  h(
    "span",
    { class: "card", "aria-hidden": "true" },
    h(
      "span",
      { class: "face back" },
      h(
        "svg",
        { viewBox: "0 0 50 70", preserveAspectRatio: "none" },
        h("path", {
          d: "M4 4h42v62H4zM25 9l16 26-16 26L9 35zM25 19l10 16-10 16-10-16zM25 4v5m0 52v5M4 35h5m32 0h5M4 14 14 4m22 0 10 10M4 56l10 10m22 0 10-10",
        }),
      ),
    ),
  );

/** Twin cards get keys of their own. @param {string[]} cards */
export const keysOf = (cards) =>
  cards.map((card, index) => `${card}/${index - cards.indexOf(card)}`);

/** @param {string} key */
export const cardOf = (key) => key.split("/")[0];
