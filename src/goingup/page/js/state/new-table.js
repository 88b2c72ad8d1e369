// Making tables, with the name and the choices that this browser remembers.
import { signal } from "../../vendor/signals.js";
import { openToGuests } from "../support/invitations.js";
import { readStored, writeStored } from "../support/local-storage.js";
import { saveToken, tokens } from "../support/seat-tokens.js";
import { hasDevice, hasServer } from "../support/site.js";
import { t } from "../support/words.js";
import { device } from "../net/device/backend.js";
import { fetchSummaries, recordPath, request, requestFrom, requestJson } from "../net/requests.js";
import { server } from "../net/server.js";
import { notify } from "./store.js";

/** @import { Backend, Info, TableFrame } from "../types.js" */

/** Long enough to hear a prompt out, and to see what the bot has played. */
const CHILDS_PACE = 1.6;

/** Set while a tap waits for its table. Aborting it gives the table up. */
export const awaitedTable = signal(/** @type {AbortController | null} */ (null));

/**
 * Makes or finds a table and goes to it, unless the visitor gives up or goes elsewhere meanwhile.
 * @param {(signal: AbortSignal) => Promise<string>} make returns the table's code, or its hash
 * @param {(error: Error) => void} [onError]
 */
export async function goToNewTable(make, onError = notify) {
  if (awaitedTable.value) return;
  const wait = new AbortController();
  awaitedTable.value = wait;
  wait.signal.onabort = () => (awaitedTable.value = null);
  addEventListener("hashchange", () => wait.abort(), { signal: wait.signal });
  try {
    const code = await make(wait.signal);
    if (!wait.signal.aborted) location.hash = code;
  } catch (error) {
    // Only once the dialog for the wait has gone, or the notice would go with it.
    if (!wait.signal.aborted) setTimeout(onError, 0, error);
  }
  wait.abort();
}

/**
 * Makes a table and returns its code. One that waits for nobody is made on the device, if it can
 * be.
 * @param {object} settings
 * @param {{bots?: string[], deal?: boolean, lesson?: boolean, position?: object, seat?: number,
 *   names?: string[], puzzle?: string, child?: boolean, floor?: number, onDevice?: boolean,
 *   withGuests?: boolean, signal?: AbortSignal}} [start]
 */
export async function makeTable(settings, { onDevice, withGuests, signal, ...start } = {}) {
  const address = location.hash;
  const name = readStored("name") || t("Guest");
  const pace = start.child ? CHILDS_PACE : readStored("pace");
  const wanted = { name, settings: { pace, ...settings }, ...start };
  const make = (/** @type {Backend} */ backend) =>
    requestFrom(backend, "tables", { body: JSON.stringify(wanted), signal });
  const alone = start.deal || start.lesson || start.position || start.puzzle || start.floor;
  const here = hasDevice && (onDevice || alone || !hasServer);
  const response = await make(here ? device : server).catch((error) => {
    // A device that cannot start, or cannot store, leaves it to the server.
    if (!(here && hasServer && ["storage", "internal"].includes(error.code))) throw error;
    return make(server).catch(() => Promise.reject(error));
  });
  const { code, token } = await response.json();
  if (withGuests) await openToGuests(code, name);
  // Nobody comes back to a lesson or a puzzle from a list, so its token goes with the tab.
  const { lesson, puzzle } = start;
  if (lesson || puzzle) writeStored("practice", { address, code, token, puzzle });
  else saveToken(code, token);
  return /** @type {string} */ (code);
}

/** As it was last time, or else the usual. @param {Info} info @param {string} game */
export const botSetup = (info, game) =>
  readStored("setups")[game] ?? { bots: info.games[game].players - 1, options: {} };

/** @param {Info} info @param {string} game @param {AbortSignal} signal */
export const playBots = (
  info,
  game,
  signal,
  { bots, options, counting, match } = botSetup(info, game),
) =>
  makeTable(
    { game, options, counting, match },
    { bots: Array(bots).fill(readStored("level")), deal: true, signal },
  );

/** @param {number} topRank @param {{lesson?: boolean, signal: AbortSignal}} start */
export const makeChildsTable = (topRank, start) =>
  makeTable({ options: { top_rank: topRank } }, { child: true, deal: true, ...start });

/** Returns whether a table is a child's, and whether its players say their sums.
 * @param {string} code */
async function modeOf(code) {
  const { tables } = await fetchSummaries({ [code]: tokens()[code] ?? "" });
  return { child: tables[0]?.child, counting: tables[0]?.counting };
}

/**
 * A game against bots from a moment of a record, and its table's code.
 * @param {Blob} record
 * @param {{move: number, seat: number | null, afresh?: boolean, bots?: string[], names?: string[],
 *   table?: string}} from with no seat, the one that is to move. The record's bots keep its
 *   `names`, and sums are asked as they were at the game's `table`.
 * @param {AbortSignal} signal
 */
export async function playOn(record, from, signal) {
  const { move, seat, afresh, bots = [readStored("level")], names, table } = from;
  const { child, counting } = table ? await modeOf(table) : {};
  const position = await requestJson(
    `position?move=${move}${afresh ? `&afresh=${seat}` : ""}`,
    record,
    signal,
  );
  return makeTable(
    { game: position.game, counting },
    { position, seat: seat ?? position.to_move ?? 0, bots, names, child, signal },
  );
}

/** Goes to a new table with the deal of one of a table's games, and the same bots.
 * @param {TableFrame} table @param {number} number @param {number | null} seat */
export const playSameDeal = ({ code, players }, number, seat) =>
  goToNewTable(async (signal) => {
    const record = await (await request(recordPath(code, number))).blob();
    const bots = players.flatMap(({ level }) => level ?? []);
    return playOn(record, { move: 0, seat, bots, table: code }, signal);
  });
