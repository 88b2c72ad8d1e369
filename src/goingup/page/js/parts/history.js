// This browser's tables and earlier games.
import { askAfter, recordPath, untilAnswered } from "../api.js";
import { Icon } from "../art/icons.js";
import { askedOfDevice, hasServer, isDeviceCode } from "../homes.js";
import { tokens } from "../memory.js";
import { h, html, useEffect, useState } from "../ui.js";
import { isolated, locale, t, tn } from "../words.js";
import { duration } from "./clock.js";

/** @typedef {import("../types.js").Info} Info @typedef {import("../types.js").Summary} Summary */
/** @typedef {{href: string, game: string, when: number, text: string, record?: string,
 *   status?: string, rank?: number}} Row `status` stands in for the date, and a low `rank` goes first. */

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
  const [problems, setProblems] = useState({ server: "", device: "" });
  const [imports, setImports] = useState(0);
  useEffect(() => {
    const count = () => setImports((before) => before + 1);
    addEventListener("tables", count);
    return () => removeEventListener("tables", count);
  }, []);
  useEffect(() => {
    const stop = new AbortController();
    /** @param {Record<string, string>} some @param {string} problem */
    const setProblem = (some, problem) => {
      const home = Object.keys(some).some(askedOfDevice) ? "device" : "server";
      setProblems((known) => ({ ...known, [home]: problem }));
    };
    /** @param {Record<string, string>} some @param {number} [before] */
    const ask = (some, before) =>
      untilAnswered(
        () => askAfter(some, before),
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
    // Each home by itself, so that neither waits for the other.
    const onServer = held.filter(([code]) => hasServer && !isDeviceCode(code));
    [held.filter(([code]) => isDeviceCode(code)), onServer].forEach(async (left) => {
      while (left.length) await fetchSome(Object.fromEntries(left.splice(0, ASKED_AT_ONCE)));
    });
    return () => stop.abort();
  }, [imports]);
  // A turn may come while the page is out of view, or while it stands open.
  useEffect(() => {
    const codes = Object.values(tables)
      .filter(({ code, you, turn }) => you !== null && !turn?.alone && !isDeviceCode(code))
      .sort((a, b) => Number(b.unfinished) - Number(a.unfinished) || b.updated - a.updated)
      .map(({ code }) => code)
      .slice(0, ASKED_AT_ONCE);
    async function refresh() {
      if (document.hidden || only || !codes.length) return;
      const held = tokens();
      const found = await askAfter(Object.fromEntries(codes.map((code) => [code, held[code]])));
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
  const problem = problems.device || problems.server;
  return { tables: Object.values(tables).filter((table) => !table.lesson), problem };
}

/** A game against bots is always yours to move, and would bury those where it matters.
 * @param {Summary} table */
const awaitsYou = ({ turn }) => Boolean(turn?.yours && (!turn.alone || turn.clock !== null));

/** @param {Summary} table @returns {Row} */
const rowOf = ({ code, game, updated, names, name }) => ({
  href: `#${code}`,
  game,
  when: updated,
  text: names.map((each) => (each === name ? t("You") : isolated(each))).join(", "),
});

/** The least time left comes first. @param {Summary[]} tables @returns {Row[]} */
export const turnRows = (tables) =>
  tables.filter(awaitsYou).map((table) => {
    const left = table.turn?.clock ?? null;
    if (left === null) return { ...rowOf(table), rank: Number.MAX_SAFE_INTEGER };
    return {
      ...rowOf(table),
      rank: left,
      status: t("Time left: {time}", { time: duration(left) }),
    };
  });

/** @param {Summary[]} tables @param {boolean} unfinished @returns {Row[]} */
export const tableRows = (tables, unfinished) =>
  tables
    .filter((table) => table.you !== null && table.unfinished === unfinished && !awaitsYou(table))
    .map((table) => {
      if (!table.turn || table.turn.yours) return rowOf(table);
      const status = t("Waiting for {name}.", { name: isolated(table.turn.name) });
      return { ...rowOf(table), rank: 1, status };
    });

/** @param {Summary[]} tables @returns {Row[]} */
export const gameRows = (tables) =>
  tables.flatMap(({ code, games }) =>
    games.map(({ number, game, names, places, ended, seat, helped }) => {
      const winner = places.indexOf(1);
      let text =
        winner === seat ? t("You won") : t("{name} won", { name: isolated(names[winner]) });
      if (places.lastIndexOf(1) !== winner) text = t("A tie");
      if (helped.includes(seat ?? -1)) text += ` · ${t("helped")}`;
      const href = `#replay/${code}/${number}${seat === null ? "" : `/${seat}`}`;
      return { href, game, when: ended, text, record: `api/${recordPath(code, number)}` };
    }),
  );

/** The newest few, and the rest on asking.
 * @param {{info: Info, title: string, action: string, rows: Row[], few: number}} props */
export function History({ info, title, action, rows, few }) {
  const [all, setAll] = useState(false);
  const sorted = [...rows].sort((a, b) => (a.rank ?? 0) - (b.rank ?? 0) || b.when - a.when);
  const shown = sorted.slice(0, all ? Infinity : few);
  const date = new Intl.DateTimeFormat(locale(), { dateStyle: "medium", timeStyle: "short" });
  const items = shown.map(
    ({ href, game, when, text, record, status }) => html`
      <li key=${href}>
        <a href=${href}>
          <span class="who">
            <strong>${info.games[game].title}</strong>
            <small>${`${text} · ${status ?? date.format(when * 1000)}`}</small>
          </span>
          <span class="go">${action}</span>
        </a>
        ${record && html`<a class="icon-button" href=${record} download aria-label=${t("Download the record")} title=${t("Download the record")}>${h(Icon, { name: "download" })}</a>`}
      </li>`,
  );
  const more = rows.length - shown.length;
  return (
    rows.length > 0 &&
    html`
      <section class="history" aria-label=${title}>
        <h2>${title}</h2>
        <ul>${items}</ul>
        ${more > 0 && html`<button class="link" onClick=${() => setAll(true)}>${tn("Show {count} more", "Show {count} more", more)}</button>`}
      </section>`
  );
}
