import { classes, html, useLayoutEffect, useRef } from "../ui.js";

/** @typedef {import("../types.js").Happening} Happening */

const SURPRISES = [
  "stuck",
  "going-up",
  "going-down",
  "swapped",
  "scattered",
  "went-out",
  "turn-limit",
];

/** Red suits are hollow in a sentence, as they are on a card. @param {string} text */
const withSuits = (text) =>
  text
    .split(/((?:10|[2-9JQKA])[♥♦])/)
    .map((part, index) =>
      index % 2
        ? html`<span class="red-suit">${part.replace("♥", "♡").replace("♦", "♢")}</span>`
        : part,
    );

/** The latest move and what it set off, without the lesser sentences if there are too many.
 * @param {Happening[]} events @param {number} most */
export function headlines(events, most) {
  const lesser = events.slice(1).filter(({ kind }) => !SURPRISES.includes(kind));
  const dropped = lesser.slice(0, Math.max(events.length - most, 0));
  return events.filter((event) => !dropped.includes(event));
}

/** @param {{events: Happening[]}} props */
export const Sentences = ({ events }) =>
  events.map(
    ({ kind, text }) =>
      html`<span class=${classes("sentence", { surprise: SURPRISES.includes(kind) })}>${withSuits(text)} </span>`,
  );

/** @param {{log: Happening[]}} props */
export function Log({ log }) {
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const frame = requestAnimationFrame(() => list.current?.scrollTo(0, list.current.scrollHeight));
    return () => cancelAnimationFrame(frame);
  }, [log]);
  return html`
    <ol class="log" ref=${list} tabindex="0" aria-label="What has happened">
      ${log.map(({ kind, text }) => html`<li class=${classes("", { surprise: SURPRISES.includes(kind) })}>${withSuits(text)}</li>`)}
    </ol>`;
}
