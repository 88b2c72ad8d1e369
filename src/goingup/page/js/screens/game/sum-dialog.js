// A child says what the chosen cards make. The table judges the answer.
import { speakUnlessMuted } from "../../support/speech.js";
import { t } from "../../support/words.js";
import { saveAnswer, sumOf } from "../../state/child-sums.js";
import { gameKey } from "../../state/results.js";
import { Card, readCard } from "../../widgets/art/card.js";
import { Icon } from "../../widgets/art/icons.js";
import { Dialog } from "../../widgets/dialog.js";
import { classes, h, range, useLayoutEffect, useState } from "../../widgets/markup.js";
import { ReadAloud } from "./child/read-aloud.js";

/** @import { GameFrame, Room } from "../../types.js" */

/** Up to this sum, each possible answer has a key of its own. */
const MOST_ANSWER_KEYS = 15;

/** A dot for each pip, in rows of ten. Each tap counts one more, on from the first card.
 * @param {{ranks: number[], aloud: boolean}} props */
function Beads({ ranks, aloud }) {
  const [counted, setCounted] = useState(ranks[0]);
  const beads = ranks.flatMap((rank, card) => range(rank).map(() => card % 2));

  function countOn() {
    const next = Math.min(counted + 1, beads.length);
    setCounted(next);
    if (aloud) speakUnlessMuted(String(next));
  }

  return [
    h(
      "button",
      {
        class: "beads",
        "data-repeats": true,
        onClick: countOn,
      },
      h("b", { class: "visually-hidden" }, t("Count the next dot")),
      beads.map((odd, at) =>
        h(
          "span",
          {
            class: classes("", { odd, counted: at < counted, next: at === counted }),
            "aria-hidden": "true",
            translate: false,
          },
          at < counted && at + 1,
        ),
      ),
    ),
    h(
      "p",
      { class: "visually-hidden", role: "status" },
      counted < beads.length
        ? counted
        : t("{count}, and that is the last dot.", { count: counted }),
    ),
  ];
}

/** Digits to type an answer with. @param {{typed: string, press: (key: string) => void}} props */
const Keypad = ({ typed, press }) =>
  h(
    "div",
    { class: "keypad" },
    [..."1234567890"].map((key) =>
      h("button", { class: "button", "data-repeats": true, onClick: () => press(key) }, key),
    ),
    h(
      "button",
      {
        class: "button",
        "data-repeats": true,
        "aria-label": t("Rub out"),
        onClick: () => press("Backspace"),
      },
      h(Icon, { name: "erase" }),
    ),
    h(
      "button",
      {
        id: "answer",
        class: "button primary",
        "aria-disabled": !typed,
        onClick: () => press("Enter"),
      },
      h(Icon, { name: "tick" }),
      t("That's it!"),
    ),
  );

/** A key for each number up to `most`, which answers in one tap.
 * @param {{most: number, give: (sum: number) => void}} props */
const AnswerKeys = ({ most, give }) =>
  h(
    "div",
    { class: "keypad" },
    range(most).map((below) =>
      h("button", { class: "button", onClick: () => give(below + 1) }, below + 1),
    ),
  );

/** @param {number[]} ranks */
function spokenQuestion(ranks) {
  // Translators: read aloud. {first} is a number, or numbers that are already joined like this.
  const sum = ranks
    .map(String)
    .reduce((first, second) => t("{first} plus {second}", { first, second }));
  return t("What is {sum}?", { sum });
}

/**
 * `answer` gives back what the table says to a wrong one.
 * @param {{room: Room, game: GameFrame, move: string,
 *   answer: (sum: number) => Promise<string | void>, onClose: () => void}} props
 */
export function SumDialog({ room, game, move, answer, onClose }) {
  const [typed, setTyped] = useState("");
  const [again, setAgain] = useState("");
  const [tries, setTries] = useState(0); // so that the same words are said afresh
  const { child, board } = game;
  const rankOf = (/** @type {string} */ card) => Number(readCard(card).rank);
  // Counting on from the largest is the least work.
  const cards = [...(child?.sums[move] ?? move.split(" ").slice(1))].sort(
    (a, b) => rankOf(b) - rankOf(a),
  );
  const ranks = cards.map(rankOf);
  const oneTap = child && child.largest_sum <= MOST_ANSWER_KEYS;

  /** @param {number} said */
  async function give(said) {
    if (child) {
      const key = gameKey(room.table.code, game.number);
      saveAnswer(key, Number(board.options.top_rank), { turn: board.turns ?? 0, ranks, said });
      if (said === sumOf(ranks)) speakUnlessMuted(t("Yes, {sum}!", { sum: said }));
    }
    const wrong = await answer(said);
    if (wrong) {
      setAgain(child ? t("Not quite. Tap the dots.") : wrong);
      setTries(tries + 1);
      setTyped("");
    }
  }

  /** @param {string} key */
  function press(key) {
    if (/^\d$/.test(key)) setTyped((now) => String(Number((now + key).slice(0, 3))));
    if (key === "Backspace") setTyped((now) => now.slice(0, -1));
    if (key === "Enter" && typed) give(Number(typed));
  }
  useLayoutEffect(() => {
    const onKey = (/** @type {KeyboardEvent} */ event) => {
      // The answer keys have no button that confirms, so there Enter gives what has been typed.
      const confirms = event.key === "Enter" && oneTap && typed;
      if (!confirms && !/^(\d|Backspace)$/.test(event.key)) return;
      event.preventDefault();
      press(event.key);
      document.getElementById("answer")?.focus(); // for the Enter that comes next
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });

  const foot = oneTap
    ? h(AnswerKeys, { most: child.largest_sum, give })
    : h(Keypad, { typed, press });
  return h(
    Dialog,
    { title: t("What do they make?"), onClose, foot, kind: "wide" },
    h(
      "div",
      { class: classes("sum", { small: again || cards.length > 2 }), translate: false },
      cards.map((card, at) => h("span", {}, at > 0 && "+", h(Card, { card, dots: true }))),
      h("span", {}, "=", h("output", { "aria-label": t("Your answer") }, typed || "?")),
      child && h(ReadAloud, { key: tries, text: again || spokenQuestion(ranks) }),
    ),
    h("div", { class: "sum-feedback", role: "status" }, h("p", { key: tries }, again)),
    again && h(Beads, { ranks, aloud: Boolean(child) }),
  );
}
