import { h } from "./markup.js";

/** A name as text. If it is cut short, what tells it from the names that it is `among` stays.
 * @param {{name: string, among?: string[]}} props */
export function Name({ name, among = [] }) {
  const letters = [...name];
  const shared = (/** @type {string} */ other) =>
    [...other, ""].findIndex((letter, at) => letter !== letters[at]);
  const alike = Math.max(0, ...among.filter((other) => other !== name).map(shared));
  const from =
    alike < 4 || alike >= letters.length
      ? letters.length
      : alike - Number(letters[alike - 1] === " ");
  const [stem, mark, rest] = [
    letters.slice(0, from),
    letters.slice(from, alike + 2),
    letters.slice(alike + 2),
  ];
  const parts = mark.length ? [stem, mark, rest] : [stem];
  return h(
    "bdi",
    { class: "name", translate: false },
    parts.map((part) => h("span", {}, part.join(""))),
  );
}
