// Making tables, with the name and the choices that this browser remembers.
import { readStored } from "../support/local-storage.js";
import { saveToken } from "../support/seat-tokens.js";
import { hasDevice, hasServer } from "../support/site.js";
import { t } from "../support/words.js";
import { backendOf } from "../net/backends.js";
import { device } from "../net/device/backend.js";
import { requestFrom, requestJson } from "../net/requests.js";
import { server } from "../net/server.js";

/** @import { Backend, Info } from "../types.js" */

/**
 * Makes a table and returns its code. One that waits for nobody is made on the device, if it can
 * be.
 * @param {object} settings
 * @param {{bots?: string[], deal?: boolean, lesson?: boolean, position?: object, seat?: number,
 *   puzzle?: string, onDevice?: boolean}} [start]
 */
export async function makeTable(settings, { onDevice, ...start } = {}) {
  const name = readStored("name") || t("Guest");
  const wanted = { name, settings: { pace: readStored("pace"), ...settings }, ...start };
  const make = (/** @type {Backend} */ backend) =>
    requestFrom(backend, "tables", { body: JSON.stringify(wanted) });
  const alone = start.deal || start.lesson || start.position || start.puzzle;
  const here = hasDevice && (onDevice || alone || !hasServer);
  const response = await make(here ? device : server).catch((error) => {
    // A device that cannot start, or cannot store, leaves it to the server.
    if (!(here && hasServer && ["storage", "internal"].includes(error.code))) throw error;
    return make(server).catch(() => Promise.reject(error));
  });
  const { code, token } = await response.json();
  // Or the browser may clear the games when it is short of room.
  if (backendOf(code) === device) navigator.storage?.persist?.().catch(() => {});
  saveToken(code, token);
  return /** @type {string} */ (code);
}

/** As it was last time, or else the usual. @param {Info} info @param {string} game */
export const botSetup = (info, game) =>
  readStored("setups")[game] ?? { bots: info.games[game].players - 1, options: {} };

/** @param {Info} info @param {string} game */
export const playBots = (info, game, { bots, options, counting } = botSetup(info, game)) =>
  makeTable(
    { game, options, counting },
    { bots: Array(bots).fill(readStored("level")), deal: true },
  );

/**
 * A game against bots from a moment of a record, and its table's code.
 * @param {Blob} record
 * @param {{move: number, seat: number | null, afresh?: boolean, bots?: string[]}}
 *   from with no seat, the one that is to move
 */
export async function playOn(record, { move, seat, afresh, bots = [readStored("level")] }) {
  const position = await requestJson(
    `position?move=${move}${afresh ? `&afresh=${seat}` : ""}`,
    record,
  );
  return makeTable(
    { game: position.game },
    { position, seat: seat ?? position.to_move ?? 0, bots },
  );
}
