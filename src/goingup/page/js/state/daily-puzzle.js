// The puzzle of the day: which days have been solved, and what that took.
import { readStored, writeStored } from "../support/local-storage.js";

/** @import { DailyPuzzle } from "../types.js" */

/** Returns a moment's date on this device's own calendar, such as "2026-12-31".
 * @param {Date} moment */
export const dayOf = (moment) =>
  new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

export const today = () => dayOf(new Date());

/** @param {string} text */
export const isDay = (text) => /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text));

/** @param {string} day */
export const isSolved = (day) => Boolean(readStored("days")[day]?.solved);

export const isTodaySolved = () => isSolved(today());

/** Notes more about a day's puzzle. Once it is solved, what that took stays as it was.
 * @param {string} day @param {DailyPuzzle} changes */
export function noteDay(day, changes) {
  const days = readStored("days");
  if (!isSolved(day)) writeStored("days", { ...days, [day]: { ...days[day], ...changes } });
}
