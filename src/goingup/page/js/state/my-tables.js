// The tables that this browser has sat at, kept up to date.
import { useEffect, useState } from "../../vendor/hooks.js";
import { tokens } from "../support/seat-tokens.js";
import { hasServer, isDeviceCode } from "../support/site.js";
import { backendOf } from "../net/backends.js";
import { device } from "../net/device/backend.js";
import { fetchSummaries, untilAnswered } from "../net/requests.js";
import { server } from "../net/server.js";
import { importCount } from "./store.js";

/** @import { Backend, Summary } from "../types.js" */

const ASKED_AT_ONCE = 25;

const AGAIN_MS = 20_000;

const REFRESH_MS = 60_000;

/** @param {Summary} fresh @param {Summary} known */
function withOlderGames(fresh, known) {
  const oldest = fresh.games.at(-1)?.number ?? 0;
  const older = known.games.filter(({ number }) => number < oldest);
  return { ...fresh, games: [...fresh.games, ...older] };
}

/** Every table that this browser has sat at, or just one. It keeps trying until it has them all.
 * @param {string} [only] */
export function useTables(only) {
  const [tables, setTables] = useState(/** @type {Record<string, Summary>} */ ({}));
  const [problems, setProblems] = useState(/** @type {Map<Backend, string>} */ (new Map()));
  useEffect(() => {
    const stop = new AbortController();
    /** @param {Record<string, string>} some @param {string} problem */
    const setProblem = (some, problem) => {
      const backend = backendOf(Object.keys(some)[0]);
      setProblems((known) => new Map(known).set(backend, problem));
    };
    /** @param {Record<string, string>} some @param {number} [before] */
    const ask = (some, before) =>
      untilAnswered(
        () => fetchSummaries(some, before),
        (error) => setProblem(some, error.message),
        stop.signal,
      );

    /** @param {Record<string, string>} some */
    async function fetchSome(some) {
      const found = await ask(some);
      setProblem(some, "");
      for (let table of found.tables) {
        const { code } = table;
        setTables((known) => ({ ...known, [code]: table }));
        while (table.more) {
          const [older] = (await ask({ [code]: some[code] }, table.games.at(-1)?.number)).tables;
          if (!older) break;
          table = { ...older, games: [...table.games, ...older.games] };
          setTables((known) => ({ ...known, [code]: table }));
        }
      }
      if (found.partial) setTimeout(() => fetchSome(some), AGAIN_MS);
    }

    const held = only ? [[only, tokens()[only] ?? ""]] : Object.entries(tokens()).reverse();
    // Each backend by itself, so that neither waits for the other.
    const onServer = held.filter(([code]) => hasServer && !isDeviceCode(code));
    [held.filter(([code]) => isDeviceCode(code)), onServer].forEach(async (left) => {
      while (left.length) await fetchSome(Object.fromEntries(left.splice(0, ASKED_AT_ONCE)));
    });
    return () => stop.abort();
  }, [importCount.value]);
  // A turn may come while the page is out of view, or while it stands open.
  useEffect(() => {
    const codes = Object.values(tables)
      .filter(
        ({ code, you, turn }) => you !== null && !turn?.alone && backendOf(code).acceptsGuests,
      )
      .sort((a, b) => Number(b.unfinished) - Number(a.unfinished) || b.updated - a.updated)
      .map(({ code }) => code)
      .slice(0, ASKED_AT_ONCE);
    async function refresh() {
      if (document.hidden || only || !codes.length) return;
      const held = tokens();
      const found = await fetchSummaries(
        Object.fromEntries(codes.map((code) => [code, held[code]])),
      );
      for (const table of found.tables)
        setTables((known) => ({
          ...known,
          [table.code]: withOlderGames(table, known[table.code]),
        }));
    }
    const again = () => void refresh().catch(() => {});
    const timer = setInterval(again, REFRESH_MS);
    addEventListener("visibilitychange", again);
    return () => (clearInterval(timer), removeEventListener("visibilitychange", again));
  }, [tables]);
  const problem = problems.get(device) || problems.get(server) || "";
  return { tables: Object.values(tables).filter((table) => !table.lesson), problem };
}
