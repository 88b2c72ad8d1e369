// The panes of the study screen. Each shows the table just before move `at` + 1.
import {
  capital,
  cardCount,
  directionCardCount,
  ordinal,
  percent,
  t,
} from "../../support/words.js";
import { cardOf, Face, keysOf, readCard } from "../../widgets/art/card.js";
import { Sentences } from "../../widgets/board/log.js";
import { MoveLabel } from "../../widgets/board/move-label.js";
import { IconButton } from "../../widgets/controls.js";
import { classes, h, useLayoutEffect, useRef } from "../../widgets/markup.js";
import { Name } from "../../widgets/player-name.js";

/** @import { Judged, Moment } from "../../types.js" */

/** @typedef {ReturnType<typeof import("../../state/review.js").useReview>} Review */

const LISTED_AROUND = 150; // a game can have thousands of moves

/** @param {Judged} judged */
const cost = ({ played, best }) => `−${percent(best.chance - played.chance)}`;

/**
 * A phone has room for one hand: the mover's.
 * @param {{moment: Moment, names: string[], seat: number, played: string[], judged?: Judged}} props
 */
export function Hands({ moment: { board, hands }, names, seat, played, judged }) {
  const better =
    judged && judged.best.move !== judged.played.move ? judged.best.move.split(" ").slice(1) : [];
  const [wasPlayed, isBetter] = [played, better].map((cards) => new Set(keysOf([...cards].sort())));
  const rows = names.map((name, each) => {
    const held = board.direction_cards?.[each];
    const turn = each === board.to_move;
    const notes = [
      board.places && ordinal(board.places[each]),
      cardCount(board.hand_sizes[each]),
      held && directionCardCount(held),
      turn && t("to move"),
    ];
    const cards = keysOf(hands?.[each] ?? []).map((key) => {
      const marks = { played: turn && wasPlayed.has(key), better: turn && isBetter.has(key) };
      const label = [
        readCard(cardOf(key)).name,
        marks.played && t("played"),
        marks.better && t("better"),
      ];
      return h(
        "span",
        {
          class: classes("card", marks),
          role: "img",
          "aria-label": label.filter(Boolean).join(", "),
        },
        h(Face, { card: cardOf(key) }),
      );
    });
    return h(
      "li",
      {
        class: classes("", { turn, first: each === (board.to_move ?? seat) }),
        style: { "--most": cards.length },
      },
      h("p", {}, h(Name, { name }), " ", h("small", {}, notes.filter(Boolean).join(" · "))),
      h("span", { class: "card-row" }, cards),
    );
  });
  return h("section", { class: "hands", tabindex: 0, "aria-label": t("Hands") }, h("ol", {}, rows));
}

/** @param {{events: Moment["events"], names: string[], judged?: Judged, sure?: boolean}} props */
export function Commentary({ events, names, judged, sure }) {
  const worse = judged && judged.best.move !== judged.played.move;
  return h(
    "section",
    { class: "commentary", "aria-label": t("This move") },
    h(
      "div",
      { class: "scroll", role: "status", tabindex: 0 },
      h(
        "p",
        {},
        h(Sentences, { lines: judged ? events.slice(0, 1) : events }),
        judged &&
          h(
            "strong",
            {},
            t("Chance of winning: {chance}.", { chance: percent(judged.played.chance) }),
          ),
      ),
      judged && !worse && h("p", { class: "quiet" }, t("The coach found nothing better.")),
      worse &&
        h(
          "p",
          {},
          h("span", { class: "star", "aria-hidden": "true" }, "★"),
          " ",
          sure
            ? t("Better, at {chance}:", { chance: percent(judged.best.chance) })
            : t("Perhaps better, at {chance}:", { chance: percent(judged.best.chance) }),
          " ",
          h(MoveLabel, { move: judged.best.move, names }),
          " ",
          h("small", {}, `· ${capital(judged.best.reason)}`),
        ),
    ),
  );
}

/** @param {{review: Review, go: (at: number) => void}} props */
export function Mistakes({ review: { total, judged, mistakes, problem, again }, go }) {
  if (problem)
    return [
      h("span", { class: "problem" }, problem),
      " ",
      h("button", { class: "link", onClick: again }, t("Review again")),
    ];
  if (!mistakes) {
    return [
      h("span", {}, t("The coach is going through the moves…")),
      h("progress", { max: total || 1, value: judged.length, "aria-label": t("Moves judged") }),
    ];
  }
  if (!mistakes.length)
    return h("span", {}, t("No move was clearly worse than another that was open."));
  const costly = mistakes.flatMap((number) => judged.find((each) => each.number === number) ?? []);
  return [
    h("span", {}, t("Cost most:")),
    costly.map((each) =>
      h(
        "button",
        { class: "chip mistake", onClick: () => go(each.number - 1) },
        `${t("Move {number}", { number: each.number })} ${cost(each)}`,
      ),
    ),
  ];
}

/** @param {{moments: Moment[], review: Review, at: number, go: (at: number) => void}} props */
export function MoveList({ moments, review: { judged, mistakes }, at, go }) {
  const list = useRef(/** @type {HTMLOListElement | null} */ (null));
  useLayoutEffect(() => {
    const row = list.current?.querySelector("[aria-current=true]");
    if (list.current && row instanceof HTMLElement) {
      const [top, spare] = [row.offsetTop, list.current.clientHeight - row.offsetHeight];
      list.current.scrollTop = Math.min(top, Math.max(list.current.scrollTop, top - spare));
    }
  }, [at]);
  const from = Math.max(1, (Math.floor(at / LISTED_AROUND) - 1) * LISTED_AROUND);
  const current = Math.min(at + 1, moments.length - 1);
  const rows = moments.slice(from, from + 3 * LISTED_AROUND).map(({ events }, index) => {
    const number = from + index;
    const mine = judged.find((each) => each.number === number);
    const wrong = mine && mistakes?.includes(number);
    return h(
      "li",
      { key: number },
      h(
        "button",
        {
          "data-repeats": true,
          "aria-current": number === current,
          tabindex: number === current ? 0 : -1,
          onClick: () => go(number - 1),
        },
        h("small", {}, number),
        h("span", {}, h(Sentences, { lines: events.slice(0, 1) })),
        h(
          "small",
          { class: wrong ? "problem" : "" },
          mine && (wrong ? cost(mine) : percent(mine.played.chance)),
        ),
      ),
    );
  });
  return h("ol", { class: "scroll", ref: list, "aria-label": t("Moves") }, rows);
}

/** @param {{at: number, last: number, go: (at: number) => void}} props */
export const Stepper = ({ at, last, go }) =>
  h(
    "div",
    { class: "stepper" },
    h(IconButton, { icon: "first", label: t("First move"), off: at === 0, onClick: () => go(0) }),
    h(IconButton, {
      icon: "back",
      repeats: true,
      label: t("Previous move"),
      off: at === 0,
      onClick: () => go(at - 1),
    }),
    h(
      "label",
      { "data-repeats": true },
      h(
        "small",
        {},
        at < last
          ? t("Move {number} of {last}", { number: at + 1, last })
          : t("After the last move"),
      ),
      h("input", {
        type: "range",
        min: "0",
        max: last,
        value: at,
        onInput: (event) => go(Number(event.currentTarget.value)),
      }),
    ),
    h(IconButton, {
      icon: "next",
      repeats: true,
      label: t("Next move"),
      off: at === last,
      onClick: () => go(at + 1),
    }),
    h(IconButton, {
      icon: "last",
      label: t("Last move"),
      off: at === last,
      onClick: () => go(last),
    }),
  );
