// A child says what the chosen cards make. The table judges the answer.
import { t } from "../../support/words.js";
import { Card, readCard } from "../../widgets/art/card.js";
import { Icon } from "../../widgets/art/icons.js";
import { Dialog } from "../../widgets/dialog.js";
import { classes, h, range, useEffect, useState } from "../../widgets/markup.js";

/** A dot for each pip, in rows of ten. Each tap counts one more, on from the first card.
 * @param {{ranks: number[]}} props */
function Beads({ ranks }) {
  const [counted, setCounted] = useState(ranks[0]);
  const beads = ranks.flatMap((rank, card) => range(rank).map(() => card % 2));
  return [
    h(
      "button",
      {
        class: "beads",
        "data-repeats": true,
        onClick: () => setCounted(Math.min(counted + 1, beads.length)),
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

/**
 * `answer` gives back what the table says to a wrong one.
 * @param {{move: string, answer: (sum: number) => Promise<string | void>, onClose: () => void}}
 *   props
 */
export function SumDialog({ move, answer, onClose }) {
  const [typed, setTyped] = useState("");
  const [again, setAgain] = useState("");
  const [tries, setTries] = useState(0); // so that the same words are said afresh
  const cards = move.split(" ").slice(1);
  const rankOf = (/** @type {string} */ card) => Number(readCard(card).rank);
  cards.sort((a, b) => rankOf(b) - rankOf(a)); // counting on from the largest is the least work

  /** @param {string} key */
  async function press(key) {
    if (/^\d$/.test(key)) setTyped((now) => String(Number((now + key).slice(0, 3))));
    if (key === "Backspace") setTyped((now) => now.slice(0, -1));
    const wrong = key === "Enter" && typed && (await answer(Number(typed)));
    if (wrong) {
      setAgain(wrong);
      setTries(tries + 1);
      setTyped("");
    }
  }
  useEffect(() => {
    const onKey = (/** @type {KeyboardEvent} */ { key }) => {
      if (!/^(\d|Backspace)$/.test(key)) return;
      press(key);
      document.getElementById("answer")?.focus(); // for the Enter that comes next
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);

  const foot = h(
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
      t("That's it!"),
    ),
  );
  return h(
    Dialog,
    { title: t("What do they make?"), onClose, foot, kind: "wide" },
    h(
      "div",
      { class: classes("sum", { small: again || cards.length > 3 }), translate: false },
      cards.map((card, at) => h("span", {}, at > 0 && "+", h(Card, { card, dots: true }))),
      h("span", {}, "=", h("output", { "aria-label": t("Your answer") }, typed || "?")),
    ),
    h("div", { class: "sum-feedback", role: "status" }, h("p", { key: tries }, again)),
    again && h(Beads, { ranks: cards.map(rankOf) }),
  );
}
