// Has each unhelped game rated, one at a time, while the page has nothing else to do.
import { useEffect, useState } from "../../vendor/hooks.js";
import { signal } from "../../vendor/signals.js";
import { readStored } from "../support/local-storage.js";
import { backendOf } from "../net/backends.js";
import { device } from "../net/device/backend.js";
import { workerState } from "../net/device/workers.js";
import { Refusal, succeeded } from "../net/refusal.js";
import { relayed } from "../net/relay/backend.js";
import { keptRecord } from "../net/relay/kept-games.js";
import { recordPath } from "../net/requests.js";
import { server } from "../net/server.js";
import { awaitedTable } from "./new-table.js";
import { gameKey, saveRating } from "./results.js";

/** @import { Backend, Rating, Summary } from "../types.js" */

/** @typedef {{code: string, number: number, seat: number, ended: number}} Unrated */

const SETTLE_MS = 3000; // most visits to the start page are over sooner
const RETRY_MS = 30_000;
const PASSING_PROBLEMS = ["offline", "busy", "limit", "too-fast"];

/** The keys of the games that could not be rated. They are tried again on the next visit. */
const failed = signal(/** @type {string[]} */ ([]));

/** Returns the games that count, are still stored and have no rating, the latest first.
 * @param {Summary[]} tables @returns {Unrated[]} */
function unratedGames(tables) {
  const results = readStored("results");
  return tables
    .flatMap(({ code, games }) =>
      games.flatMap(({ number, ended }) => {
        const key = gameKey(code, number);
        const outcome = results[key];
        const wanted = outcome && !outcome.helped && !outcome.rating && !failed.value.includes(key);
        return wanted ? [{ code, number, ended, seat: outcome.seat }] : [];
      }),
    )
    .sort((a, b) => b.ended - a.ended);
}

/** Returns who can rate a table's games, if anybody can. It never starts the device's worker, which
 * a guest would have to download. @param {string} code */
function raterFor(code) {
  if (workerState.value === "ready") return device;
  return backendOf(code) === server ? server : null;
}

/** A guest has a copy of each record, so no relay is opened.
 * @param {Unrated} game @param {AbortSignal} signal */
async function fetchRecord({ code, number }, signal) {
  const home = backendOf(code);
  if (home !== relayed) return succeeded(home.fetch(recordPath(code, number), { signal }));
  const kept = await keptRecord(code, number);
  if (!kept) throw new Error(`No record of ${gameKey(code, number)} was kept.`);
  return kept;
}

/** It goes past net/requests.js, which would show a sign of waiting, or ask for a password.
 * @param {Unrated} game @param {Backend} rater @param {AbortSignal} signal
 * @returns {Promise<Rating>} */
async function fetchRating(game, rater, signal) {
  const body = await (await fetchRecord(game, signal)).blob();
  const headers = { "Goingup-Invite": gameKey(game.code, game.number) };
  const answer = rater.fetch(`rating?seat=${game.seat}`, { body, headers, signal });
  return (await succeeded(answer)).json();
}

/** Waits so long, and then until the page is in view and the browser has nothing to do.
 * @param {number} milliseconds */
async function idle(milliseconds) {
  await new Promise((resolve) => setTimeout(resolve, milliseconds));
  while (document.hidden)
    await new Promise((resolve) => addEventListener("visibilitychange", resolve, { once: true }));
  // Safari does not tell.
  if ("requestIdleCallback" in window) await new Promise((resolve) => requestIdleCallback(resolve));
}

/** Rates one game when the page is idle, and tries again for as long as the problem may pass.
 * @param {Unrated} game @param {Backend} rater @param {AbortSignal} stop */
async function rateWhenIdle(game, rater, stop) {
  const key = gameKey(game.code, game.number);
  for (let pause = 0; ; pause = RETRY_MS) {
    await idle(pause);
    if (stop.aborted) return;
    if (!navigator.onLine && [rater, backendOf(game.code)].includes(server)) continue;
    try {
      return saveRating(key, game.seat, await fetchRating(game, rater, stop));
    } catch (error) {
      if (stop.aborted) return;
      if (error instanceof Refusal && PASSING_PROBLEMS.includes(error.code)) continue;
      failed.value = [...failed.value, key];
      return;
    }
  }
}

/**
 * Rates the games of these tables for as long as the component is shown, which must never be at a
 * table. Returns how many are `waiting`, and whether the rest must wait for the app's download.
 * @param {Summary[]} tables @param {{wanted?: boolean}} [now] `wanted` if the ratings are in view
 */
export function useRatingWhenIdle(tables, { wanted = false } = {}) {
  const [settled, setSettled] = useState(wanted);
  useEffect(() => {
    const timer = setTimeout(setSettled, SETTLE_MS, true);
    return () => clearTimeout(timer);
  }, []);

  const games = unratedGames(tables);
  // The device's own games come first, since they need no network.
  const ready = games.filter(({ code }) => raterFor(code));
  const next = ready.find(({ code }) => backendOf(code) !== server) ?? ready[0];
  const rater = settled && next && !awaitedTable.value && raterFor(next.code);
  useEffect(() => {
    if (!rater) return;
    const stop = new AbortController();
    rateWhenIdle(next, rater, stop.signal);
    return () => stop.abort();
  }, [rater, next?.code, next?.number]);
  return {
    waiting: games.length,
    needsApp: !next && games.length > 0 && workerState.value === "off",
  };
}
