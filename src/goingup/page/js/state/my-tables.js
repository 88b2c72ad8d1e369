// The tables that this browser has sat at, on whichever backends hold them, kept up to date.
import { useEffect, useState } from "../../vendor/hooks.js";
import { signal } from "../../vendor/signals.js";
import { saveToken, tokens } from "../support/seat-tokens.js";
import { hasDevice } from "../support/site.js";
import { acceptsGuests, backendOf } from "../net/backends.js";
import { device } from "../net/device/backend.js";
import { fetchSummaries, requestFrom, untilAnswered } from "../net/requests.js";
import { updateResults } from "./results.js";

/** @import { Backend, Summary } from "../types.js" */

export const ASKED_AT_ONCE = 25;
const AGAIN_MS = 20_000;
const REFRESH_MS = 60_000;

const reloads = signal(0);

/** Makes every list fetch its tables again, as after an import or a deletion. */
export const reloadTables = () => void reloads.value++;

/** Returns the tokens for one backend's tables, as pairs, the newest first.
 * @param {Backend} backend */
export const tokensOn = (backend) =>
  Object.entries(tokens())
    .filter(([code]) => backendOf(code) === backend)
    .reverse();

/** Returns whether people or a clock wait for this browser's move. A game against bots is always
 * yours to move, and would bury those where it matters.
 * @param {Summary} table */
export const awaitsYou = ({ turn }) => Boolean(turn?.yours && (!turn.alone || turn.clock !== null));

/** Gets new tokens for the tables on this device that localStorage has lost, or never had. */
export async function recoverTokens() {
  const held = tokensOn(device);
  // Asking starts the worker, which is not worth it for somebody who has never played here.
  const databases = await indexedDB.databases?.().catch(() => []);
  if (!held.length && databases && !databases.some(({ name }) => name === "goingup")) return;
  const body = JSON.stringify({ tokens: Object.fromEntries(held) });
  const found = await (await requestFrom(device, "recover-tokens", { body })).json();
  for (const [code, token] of Object.entries(found)) saveToken(code, token);
}

/** @param {Summary} fresh @param {Summary} [known] */
function withOlderGames(fresh, known) {
  const oldest = fresh.games.at(-1)?.number ?? 0;
  const older = known?.games.filter(({ number }) => number < oldest) ?? [];
  return { ...fresh, games: [...fresh.games, ...older] };
}

/** @param {Summary[]} tables */
const byCode = (tables) => Object.fromEntries(tables.map((table) => [table.code, table]));

/**
 * Fetches one backend's tables with all their games, and keeps trying until it has them.
 * @param {Backend} backend
 * @param {{only?: string, stop: AbortSignal, onTables: (tables: Summary[]) => void,
 *   onProblem: (problem: string) => void}} listener
 */
async function fetchTables(backend, { only, stop, onTables, onProblem }) {
  /** @template Answer @param {() => Promise<Answer>} ask */
  async function patiently(ask) {
    const answer = await untilAnswered(ask, (error) => onProblem(error.message), stop);
    onProblem("");
    return answer;
  }

  /** @param {Record<string, string>} some */
  async function fetchSome(some) {
    const found = await patiently(() => fetchSummaries(some));
    onTables(found.tables);
    for (let table of found.tables) {
      while (table.more) {
        const { code, games } = table;
        const ask = () => fetchSummaries({ [code]: some[code] }, games.at(-1)?.number);
        const [older] = (await patiently(ask)).tables;
        if (!older) break;
        table = { ...older, games: [...games, ...older.games] };
        onTables([table]);
      }
    }
    if (found.partial) setTimeout(() => fetchSome(some), AGAIN_MS);
  }

  // It needs to write, and a full storage must not keep the other tables from being listed.
  if (backend === device && !only) await recoverTokens().catch(() => {});
  const left = only ? [[only, tokens()[only] ?? ""]] : tokensOn(backend);
  while (left.length) await fetchSome(Object.fromEntries(left.splice(0, ASKED_AT_ONCE)));
}

/** Returns the tables that can change while this browser is away, the likeliest first.
 * @param {Summary[]} tables */
const changing = (tables) =>
  tables
    .filter(({ code, you }) => you !== null && acceptsGuests(code))
    .filter(
      ({ people, yours, slow, unfinished, over }) =>
        people > yours || slow || !(unfinished || over),
    )
    .sort((a, b) => Number(b.unfinished) - Number(a.unfinished) || b.updated - a.updated)
    .slice(0, ASKED_AT_ONCE);

/** Returns every table that this browser has sat at, or just one, and updates the progress from
 * them. `problem` says why some are missing.
 * @param {string} [only] */
export function useTables(only) {
  const [tables, setTables] = useState(/** @type {Record<string, Summary>} */ ({}));
  const [problems, setProblems] = useState(/** @type {Map<Backend, string>} */ (new Map()));

  useEffect(() => {
    const stop = new AbortController();
    const backends = new Set((only ? [only] : Object.keys(tokens())).map(backendOf));
    if (hasDevice && !only) backends.add(device);
    // Each backend by itself, so that none waits for another.
    for (const backend of backends) {
      fetchTables(backend, {
        only,
        stop: stop.signal,
        onTables(found) {
          if (stop.signal.aborted) return;
          updateResults(found);
          setTables((known) => ({ ...known, ...byCode(found) }));
        },
        onProblem: (problem) => setProblems((known) => new Map(known).set(backend, problem)),
      });
    }
    return () => stop.abort();
  }, [reloads.value]);

  // A turn may come while the page is out of view, or while it stands open.
  useEffect(() => {
    const codes = only ? [] : changing(Object.values(tables)).map(({ code }) => code);
    /** @param {Backend} backend */
    async function refresh(backend) {
      const held = tokensOn(backend).filter(([code]) => codes.includes(code));
      if (!held.length) return;
      const found = (await fetchSummaries(Object.fromEntries(held))).tables;
      updateResults(found);
      setTables((known) => ({
        ...known,
        ...byCode(found.map((table) => withOlderGames(table, known[table.code]))),
      }));
    }
    function again() {
      if (document.hidden) return;
      for (const backend of new Set(codes.map(backendOf))) refresh(backend).catch(() => {});
    }
    const timer = setInterval(again, REFRESH_MS);
    addEventListener("visibilitychange", again);
    return () => {
      clearInterval(timer);
      removeEventListener("visibilitychange", again);
    };
  }, [tables]);

  const held = tokens();
  return {
    tables: Object.values(tables).filter(({ code, lesson }) => !lesson && (only || code in held)),
    problem: [...problems.values()].find(Boolean) ?? "",
  };
}
