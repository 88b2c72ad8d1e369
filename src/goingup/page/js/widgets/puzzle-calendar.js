// A month of daily puzzles, with a lamp for each that is solved. A day that was missed is no loss:
// its puzzle is one tap away.
import { readStored } from "../support/local-storage.js";
import { locale, t } from "../support/words.js";
import { requestJson } from "../net/requests.js";
import { dayOf, isSolved, noteDay, today } from "../state/daily-puzzle.js";
import { IconButton } from "./controls.js";
import { classes, h, range, useEffect, useState } from "./markup.js";

const MONDAY = 1;

/** Returns noon of a day, which no change of the clocks can move to another. @param {string} day */
const noonOf = (day) => new Date(`${day}T12:00`);

/** @param {string} day */
export const dayName = (day) => noonOf(day).toLocaleDateString(locale(), { dateStyle: "long" });

/** Returns the day that weeks begin with here, from 1 for Monday. Not every browser knows. */
const firstWeekday = () =>
  /** @type {any} */ (new Intl.Locale(locale())).getWeekInfo?.().firstDay ?? MONDAY;

/** Finds the days of a month whose puzzles were solved on the day itself, but not noted as such:
 * by an earlier release, or from the list of all puzzles. @param {string} month as "2026-12" */
async function findUnnotedDays(month) {
  const solvedOn = Object.entries(readStored("puzzles")).map(([id, when]) => ({
    id,
    day: dayOf(new Date(when)),
  }));
  for (const day of new Set(solvedOn.map(({ day }) => day))) {
    if (!day.startsWith(month) || isSolved(day)) continue;
    const { id } = await requestJson(`puzzles/${day}`);
    if (solvedOn.some((each) => each.id === id && each.day === day)) noteDay(day, { solved: true });
  }
}

/** @param {{day: string, fresh: boolean}} props `fresh` if its lamp has only just been lit */
function Day({ day, fresh }) {
  const number = noonOf(day).getDate();
  const solved = isSolved(day);
  if (day > today() && !solved) return h("span", { class: "day", "aria-hidden": "true" }, number);
  return h(
    "a",
    {
      class: classes("day", { solved, fresh }),
      href: `#puzzle/${day}`,
      "aria-label": solved ? t("{day}: solved", { day: dayName(day) }) : dayName(day),
      "aria-current": day === today() && "date",
    },
    number,
  );
}

/** Shows the month of the day that was just solved, or else this one.
 * @param {{justSolved?: string}} props */
export function PuzzleCalendar({ justSolved }) {
  const [monthsOn, setMonthsOn] = useState(0);
  const start = noonOf(justSolved ?? today());
  const date = (/** @type {number} */ number) =>
    new Date(start.getFullYear(), start.getMonth() + monthsOn, number, 12);
  const month = dayOf(date(1)).slice(0, 7);
  // If nothing answers, those days only stay unlit until the next look.
  useEffect(() => void findUnnotedDays(month).catch(() => {}), [month]);

  const blanks = (date(1).getDay() - firstWeekday() + 7) % 7;
  const weekdays = range(7).map((column) =>
    date(1 - blanks + column).toLocaleDateString(locale(), { weekday: "narrow" }),
  );
  const days = range(31)
    .map((index) => dayOf(date(index + 1)))
    .filter((day) => day.startsWith(month));
  const title = date(1).toLocaleDateString(locale(), { month: "long", year: "numeric" });
  return h(
    "div",
    { class: "calendar" },
    h(
      "div",
      { class: "month" },
      h(IconButton, {
        icon: "back",
        label: t("The month before"),
        onClick: () => setMonthsOn(monthsOn - 1),
      }),
      h("h3", { "aria-live": "polite" }, title),
      h(IconButton, {
        icon: "next",
        label: t("The month after"),
        off: month >= today().slice(0, 7),
        onClick: () => setMonthsOn(monthsOn + 1),
      }),
    ),
    h(
      "div",
      { class: "days" },
      weekdays.map((letter) => h("small", { "aria-hidden": "true" }, letter)),
      range(blanks).map(() => h("span", {})),
      days.map((day) => h(Day, { key: day, day, fresh: day === justSolved })),
    ),
  );
}
