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
import { Sentences, withSuits } from "../../widgets/board/log.js";
import { MoveLabel } from "../../widgets/board/move-label.js";
import { IconButton } from "../../widgets/controls.js";
import { classes, h, useEffect, useLayoutEffect, useRef } from "../../widgets/markup.js";
import { Name } from "../../widgets/player-name.js";

/** @import { Judged, Moment } from "../../types.js" */

/** @typedef {ReturnType<typeof import("../../state/review.js").useReview>} Review */

const LISTED_AROUND = 150; // a game can have thousands of moves
const SMALLEST_MISTAKE = 0.02; // for which another move is named; every mistake costs as much

/** Scrolls a list, and nothing around it, to one of its rows.
 * @param {HTMLElement | null} list @param {string} selector */
function keepInView(list, selector) {
  const row = list?.querySelector(selector);
  if (list && row instanceof HTMLElement) {
    const [top, spare] = [row.offsetTop, list.clientHeight - row.offsetHeight];
    list.scrollTop = Math.min(top, Math.max(list.scrollTop, top - spare));
  }
}

/** @param {Judged} judged */
const hasBetter = ({ played, best }) => best.chance - played.chance >= SMALLEST_MISTAKE;

/** @param {Judged} judged */
const cost = ({ played, best }) => `−${percent(best.chance - played.chance)}`;

/** Returns the cards that the move after a moment plays. @param {Moment | undefined} next */
export const cardsPlayed = (next) =>
  next?.events[0].kind === "played" ? next.events[0].cards : [];

/** Every hand. If they do not all fit, the mover's is kept in view.
 * @param {{moment: Moment, names: string[], played: string[], judged?: Judged}} props */
export function Hands({ moment: { board, hands }, names, played, judged }) {
  const section = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => keepInView(section.current, ".turn"), [board]);
  const better = judged && hasBetter(judged) ? judged.best.move.split(" ").slice(1) : [];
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
    const inFull = notes.filter(Boolean).join(" · ");
    const briefly = [board.places && ordinal(board.places[each]), held && `◆${held}`];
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
      { class: classes("", { turn, closed: !hands }), style: { "--most": cards.length } },
      h(
        "p",
        {},
        h(Name, { name }),
        " ",
        h("small", { class: "visually-hidden" }, inFull),
        h("small", { class: "in-full", "aria-hidden": "true" }, inFull),
        h("small", { class: "briefly", "aria-hidden": "true" }, briefly.filter(Boolean).join(" ")),
      ),
      h("span", { class: "card-row" }, cards),
    );
  });
  return h(
    "section",
    { class: "hands", ref: section, tabindex: 0, "aria-label": t("Hands") },
    h("ol", {}, rows),
  );
}

/** @param {{events: Moment["events"], names: string[], judged?: Judged,
 *   onRule: () => void}} props */
export function Commentary({ events, names, judged, onRule }) {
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
      judged?.cause && h("p", { class: "cause" }, withSuits(judged.cause)),
      judged &&
        (hasBetter(judged)
          ? h(BetterMove, { judged, names })
          : h("p", { class: "quiet" }, t("The coach found nothing better."))),
      judged?.broke &&
        h(
          "button",
          { class: "link broken-rule", onClick: onRule },
          t("Rule of thumb: {rule}", { rule: judged.broke.title }),
        ),
      judged?.advice && h("p", { class: "quiet" }, judged.advice),
    ),
  );
}

/** @param {{judged: Judged, names: string[]}} props */
const BetterMove = ({ judged: { best, cause }, names }) =>
  h(
    "p",
    {},
    h("span", { class: "star", "aria-hidden": "true" }, "★"),
    " ",
    cause
      ? t("Better, at {chance}:", { chance: percent(best.chance) })
      : t("Perhaps better, at {chance}:", { chance: percent(best.chance) }),
    " ",
    h(MoveLabel, { move: best.move, names }),
    " ",
    h("small", {}, `· ${capital(best.reason)}`),
  );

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

/** With no `review`, each row has room to tell all that came of its move.
 * @param {{moments: Moment[], review?: Review, at: number, go: (at: number) => void}} props */
export function MoveList({ moments, review, at, go }) {
  const list = useRef(/** @type {HTMLOListElement | null} */ (null));
  useLayoutEffect(() => keepInView(list.current, "[aria-current=true]"), [at, moments]);
  const from = Math.max(1, (Math.floor(at / LISTED_AROUND) - 1) * LISTED_AROUND);
  const current = Math.min(at + 1, moments.length - 1);
  const rows = moments.slice(from, from + 3 * LISTED_AROUND).map(({ events }, index) => {
    const number = from + index;
    const mine = review?.judged.find((each) => each.number === number);
    const wrong = mine?.cause;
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
        h("span", {}, h(Sentences, { lines: review ? events.slice(0, 1) : events })),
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

/** The arrow keys step too.
 * @param {{at: number, last: number, go: (at: number) => void}} props */
export function Stepper({ at, last, go }) {
  useEffect(() => {
    const onKey = (/** @type {KeyboardEvent} */ event) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      const busy = event.target instanceof Element && event.target.closest("input, select, dialog");
      if (step && !busy) go(at + step);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
  return h(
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
}
