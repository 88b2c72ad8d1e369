import { t } from "../../support/words.js";
import { classes, h, useLayoutEffect, useRef } from "../markup.js";

/** @import { Line, Room } from "../../types.js" */

const SURPRISES = [
  "stuck",
  "going-up",
  "going-down",
  "swapped",
  "scattered",
  "went-out",
  "turn-limit",
  "timed-out",
  "supply-short",
  "head-start",
];

/** Red suits are hollow in a sentence, as on a card, and an iPhone must not draw any as emoji.
 * @param {string} text */
export const withSuits = (text) =>
  text
    .replace(/[0-9JQKA][♠♣]/g, "$&\ufe0e")
    .split(/((?:10|[2-9JQKA])[♥♦])/)
    .map((part, index) =>
      index % 2
        ? h(
            "span",
            { class: "red-suit", translate: false },
            part.replace("♥", "♡").replace("♦", "♢"),
          )
        : part,
    );

/** The game's events and the table's notes, in the order that they happened.
 * @param {Room} room @returns {Line[]} */
export function linesOf({ table, log, notes }) {
  const since = log[0]?.move ?? 0;
  const during = notes.filter(
    ({ game, move }) => game === table.number && move !== null && move >= since,
  );
  const when = (/** @type {Line} */ line) => (line.kind === "dealt" ? -1 : (line.move ?? 0));
  return [...log, ...during].sort((a, b) => when(a) - when(b));
}

/** The latest move and what came of it. If that is too much, what is least to this seat goes.
 * @param {Line[]} lines @param {number | null} you @param {number} most */
export function headlines(lines, you, most) {
  const latest = lines.filter(({ move }) => move === lines.at(-1)?.move);
  const weight = (/** @type {Line} */ line) => {
    if ("seat" in line && line.kind === "received") return line.seat === you ? 3 : -1;
    if (SURPRISES.includes(line.kind)) return 2;
    return line === latest.find((each) => "seat" in each && each.kind !== "timed-out") ? 2 : 0;
  };
  const kept = [...latest].sort((a, b) => weight(a) - weight(b)).slice(-most);
  return latest.filter(
    (line) => kept.includes(line) && (weight(line) >= 0 || kept.length === latest.length),
  );
}

/** @param {{lines: Line[]}} props */
export const Sentences = ({ lines }) =>
  lines.map(({ kind, text }) =>
    h(
      "span",
      { class: classes("sentence", { surprise: SURPRISES.includes(kind) }) },
      withSuits(text),
      " ",
    ),
  );

/** @param {{lines: Line[]}} props */
export function Log({ lines }) {
  const list = useRef(/** @type {HTMLOListElement | null} */ (null));
  useLayoutEffect(() => {
    const frame = requestAnimationFrame(() => list.current?.scrollTo(0, list.current.scrollHeight));
    return () => cancelAnimationFrame(frame);
  }, [lines.at(-1)]);
  return h(
    "ol",
    { class: "log", ref: list, tabindex: 0, "aria-label": t("What has happened") },
    lines.map((line) =>
      h(
        "li",
        {
          class: classes("", {
            surprise: SURPRISES.includes(line.kind),
            "table-note": "id" in line,
          }),
        },
        withSuits(line.text),
      ),
    ),
  );
}
