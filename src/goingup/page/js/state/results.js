// My progress. Each result is copied from its table's stored games whenever the table is listed,
// and the copy outlasts a table that its server deletes.
import { readStored, writeStored } from "../support/local-storage.js";
import { backendOf } from "../net/backends.js";
import { addSums, forgetSums } from "./child-sums.js";
import { isDay, isSolved, noteDay } from "./daily-puzzle.js";
import { addFloors, saveFloor } from "./floors.js";

/** @import { Judged, Outcome, Rating, Summary } from "../types.js" */

/** Returns the name that a game is kept under. @param {string} code @param {number} number */
export const gameKey = (code, number) => `${code}/${number}`;

/** @param {Summary["games"][number]} game @param {number} seat @param {Outcome} [kept]
 * @returns {Outcome} */
function outcomeOf({ game, level, names, places, helped, covered, ended }, seat, kept) {
  const won = places[seat] === 1;
  // An earlier release's import could file another game's result under this key.
  const same = kept?.seat === seat && kept.won === won ? kept : undefined;
  return {
    game,
    // A table from an early release may no longer know the bots that have left it.
    level: level ?? same?.level ?? "",
    players: names.length,
    seat,
    won,
    helped: covered || helped.includes(seat),
    when: ended * 1000,
    lost: same?.lost,
    rating: same?.rating,
  };
}

/** A draw counts as a game not won, and so does giving up, for whoever gave up.
 * @param {Summary["games"][number]} game */
const counts = ({ stopped, seat }) => !stopped || stopped.how === "draw" || stopped.seat === seat;

/** Brings the results up to date with some tables. A shared device has no one seat, and so none.
 * @param {Summary[]} tables */
export function updateResults(tables) {
  const before = readStored("results");
  const results = { ...before };
  const uncounted = new Set(readStored("uncounted"));
  for (const { code, games, lesson, child, more, floor, number } of tables) {
    if (lesson || child) continue;
    // No game follows the one that clears a floor.
    const last = games.find((game) => game.number === number && game.played);
    if (floor?.cleared && last && !uncounted.has(gameKey(code, number)))
      saveFloor(floor.number, { when: last.ended * 1000, unhelped: floor.unhelped });
    if (backendOf(code).storedHere && !more) {
      const stored = new Set(games.map(({ number }) => gameKey(code, number)));
      for (const key in results) if (isAt(code, key) && !stored.has(key)) delete results[key];
    }
    for (const game of games) {
      const key = gameKey(code, game.number);
      if (game.seat !== null && counts(game) && !uncounted.has(key))
        results[key] = outcomeOf(game, game.seat, results[key]);
    }
  }
  if (JSON.stringify(results) !== JSON.stringify(before)) writeStored("results", results);
}

/** @param {string} code @param {string} key */
const isAt = (code, key) => key.startsWith(`${code}/`);

/** @param {string} key @param {number} seat @param {Judged[]} judged */
export function saveReview(key, seat, judged) {
  const results = readStored("results");
  const lost = judged.reduce((sum, { played, best }) => sum + best.chance - played.chance, 0);
  const perMove = judged.length ? lost / judged.length : 0;
  if (results[key]?.seat === seat)
    writeStored("results", { ...results, [key]: { ...results[key], lost: perMove } });
}

/** @param {string} key @param {number} seat @param {Rating} rating */
export function saveRating(key, seat, rating) {
  const results = readStored("results");
  if (results[key]?.seat === seat)
    writeStored("results", { ...results, [key]: { ...results[key], rating } });
}

/** Takes games out of the progress, although their tables may still list them.
 * @param {string[]} keys */
export function stopCounting(keys) {
  writeStored("uncounted", [...new Set([...readStored("uncounted"), ...keys])]);
  const results = { ...readStored("results") };
  for (const key of keys) delete results[key];
  writeStored("results", results);
  forgetSums(keys);
}

export function startAfresh() {
  writeStored("sums", {});
  stopCounting(Object.keys(readStored("results")));
  writeStored("puzzles", {});
  writeStored("days", {});
  writeStored("floors", {});
}

export const hasProgress = () =>
  Object.keys({
    ...readStored("results"),
    ...readStored("puzzles"),
    ...readStored("sums"),
    ...readStored("floors"),
  }).length > 0;

/** Returns all that the progress screen reads, as an export holds it. */
export const progress = () => ({
  results: readStored("results"),
  puzzles: readStored("puzzles"),
  days: readStored("days"),
  floors: readStored("floors"),
  uncounted: readStored("uncounted"),
  sums: readStored("sums"),
});

/** @param {any} found */
const isOutcome = (found) =>
  ["game", "level"].every((name) => typeof found?.[name] === "string") &&
  ["players", "seat", "when"].every((name) => Number.isFinite(found[name])) &&
  Number.isFinite(found.lost ?? 0);

/** @param {any} found */
const isRating = (found) =>
  [found?.given_away, found?.at_stake].every(Number.isFinite) &&
  Object.values(found.broken_rules ?? {}).every(Number.isFinite) &&
  (found.scale === null ||
    (found.scale?.games_needed >= 1 &&
      ["easy", "medium", "hard"].every((level) => level in Object(found.scale.marks)) &&
      Object.values(found.scale.marks).every(Number.isFinite)));

/**
 * Adds an export's progress to what is here, and says whether any of it was new.
 * @param {any} found
 * @param {Record<string, string>} keysHere the keys that the file's games have on this device
 */
export function addProgress(found, keysHere) {
  const here = (/** @type {string} */ key) => keysHere[key] ?? key;
  const results = { ...readStored("results") };
  const puzzles = { ...readStored("puzzles") };
  let added = addSums(found?.sums, here);
  if (addFloors(found?.floors)) added = true;
  for (const [key, outcome] of Object.entries(found?.results ?? {})) {
    if (!isOutcome(outcome)) continue;
    const kept = results[here(key)];
    if (kept && kept.seat !== outcome.seat) continue;
    const lost = kept?.lost ?? outcome.lost;
    const rating = kept?.rating ?? (isRating(outcome.rating) ? outcome.rating : undefined);
    results[here(key)] = { ...(kept ?? outcome), lost, rating };
    added ||= !kept || lost !== kept.lost || rating !== kept.rating;
  }
  for (const [id, when] of Object.entries(found?.puzzles ?? {})) {
    if (id in puzzles || !Number.isFinite(when)) continue;
    puzzles[id] = when;
    added = true;
  }
  for (const [day, noted] of Object.entries(found?.days ?? {})) {
    if (!isDay(day) || noted?.solved !== true || isSolved(day)) continue;
    const tries = Number.isInteger(noted.tries) ? noted.tries : 0;
    noteDay(day, { solved: true, tries, clue: noted.clue === true });
    added = true;
  }
  // A game counts if it did on either side, so a file from before a fresh start undoes that.
  const theirs = Array.isArray(found?.uncounted) ? found.uncounted.map(String).map(here) : [];
  const uncounted = [...new Set([...readStored("uncounted"), ...theirs])];
  writeStored("results", results);
  writeStored("puzzles", puzzles);
  writeStored(
    "uncounted",
    uncounted.filter((key) => !(key in results)),
  );
  return added;
}
