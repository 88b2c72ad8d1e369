// How this browser's games went, kept for the progress screen.
import { readStored, writeStored } from "../support/local-storage.js";

/** @import { GameFrame, Judged, Outcome, TableFrame } from "../types.js" */

const MOST_KEPT = 2000;

/** @param {string} key @param {Outcome} outcome */
function keep(key, outcome) {
  const all = Object.entries({ ...readStored("results"), [key]: outcome });
  writeStored("results", Object.fromEntries(all.slice(-MOST_KEPT)));
}

/** A shared device has no one seat at the end, and so no result of its own.
 * @param {TableFrame} table @param {GameFrame} game */
export function saveResult(table, game) {
  const { board, seat, number } = game;
  const key = `${table.code}/${number}`;
  if (table.lesson || game.puzzle || seat === null || key in readStored("results")) return;
  const others = table.players.filter(({ id }) => id !== table.you && table.seats.includes(id));
  const levels = new Set(others.map(({ level }) => level));
  keep(key, {
    game: board.game,
    level: (levels.size === 1 && others[0].level) || "",
    players: board.players,
    seat,
    won: board.places?.[seat] === 1,
    helped: table.helped.includes(seat),
    when: Date.now(),
  });
}

/** @param {string} key @param {number} seat @param {Judged[]} judged */
export function saveReview(key, seat, judged) {
  const outcome = readStored("results")[key];
  const lost = judged.reduce((sum, { played, best }) => sum + best.chance - played.chance, 0);
  if (outcome?.seat === seat && judged.length)
    keep(key, { ...outcome, lost: lost / judged.length });
}

/** All that the progress screen reads, as an export holds it. */
export const progress = () => ({ results: readStored("results"), puzzles: readStored("puzzles") });

/** Adds what an export holds, and leaves what is here as it is. Says whether any was new.
 * @param {any} found */
export function addProgress(found) {
  const sound = {
    results: (/** @type {any} */ each) =>
      ["game", "level"].every((name) => typeof each?.[name] === "string") &&
      ["players", "seat", "when"].every((name) => Number.isFinite(each[name])) &&
      Number.isFinite(each.lost ?? 0),
    puzzles: Number.isFinite,
  };
  const before = JSON.stringify(progress()).length;
  for (const key of /** @type {const} */ (["results", "puzzles"])) {
    const entries = Object.entries(found?.[key] ?? {}).filter(([, each]) => sound[key](each));
    writeStored(key, { ...Object.fromEntries(entries), ...readStored(key) });
  }
  return JSON.stringify(progress()).length > before;
}
