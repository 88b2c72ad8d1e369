// A guest's own copy of a table's summary and finished games, for when its host has gone.
// They are responses, and so are kept in a cache of the browser's (docs/friends.md).
import { succeeded } from "../refusal.js";

/** @import { Summaries, Summary } from "../../types.js" */

/** @typedef {(code: string, address: string, body?: string) => Promise<Response>} AskHost */

const CACHE = "goingup-guest-1";

/** @param {string} code */
const summaryKey = (code) => `/tables/${code}`;

/** @param {string} code @param {number} number */
const recordKey = (code, number) => `/tables/${code}/games/${number}`;

/** @param {string} key */
const read = (key) => caches.match(key, { cacheName: CACHE }).catch(() => undefined);

/** @param {string} code @param {number} number */
export const keptRecord = (code, number) => read(recordKey(code, number));

/** @param {string} code @returns {Promise<Summary | undefined>} */
export const keptSummary = async (code) => (await read(summaryKey(code)))?.json();

/** Fetches a table's summary with all its games. @param {string} code @param {string} token
 * @param {AskHost} askHost @returns {Promise<Summary>} */
async function fetchSummary(code, token, askHost, address = "my-tables") {
  const body = JSON.stringify({ tokens: { [code]: token } });
  /** @type {Summaries} */
  const { tables } = await (await succeeded(askHost(code, address, body))).json();
  const [table] = tables;
  if (!table.more) return table;
  const before = `my-tables?before=${table.games.at(-1)?.number}`;
  const older = await fetchSummary(code, token, askHost, before);
  return { ...table, games: [...table.games, ...older.games], more: false };
}

/** @param {string} code @param {string} token @param {AskHost} askHost */
async function update(code, token, askHost) {
  const cache = await caches.open(CACHE);
  const summary = await fetchSummary(code, token, askHost);
  // The records come first, so that every game that is listed can be opened.
  for (const { number } of summary.games) {
    if (await keptRecord(code, number)) continue;
    const record = await succeeded(askHost(code, `tables/${code}/games/${number}`));
    await cache.put(recordKey(code, number), record);
  }
  // Whose turn it is would soon be out of date.
  await cache.put(summaryKey(code), new Response(JSON.stringify({ ...summary, code, turn: null })));
}

let latest = Promise.resolve();

/** Brings the copy of a table up to date, after any update that is under way.
 * @param {string} code @param {string} token @param {AskHost} askHost */
export function keepTable(code, token, askHost) {
  const next = () => update(code, token, askHost);
  return (latest = latest.then(next, next));
}
