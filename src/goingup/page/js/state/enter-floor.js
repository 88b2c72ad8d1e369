// Going to a floor's table: the one whose match is under way, or else a new one.
import { hasDevice } from "../support/site.js";
import { device } from "../net/device/backend.js";
import { fetchSummaries } from "../net/requests.js";
import { server } from "../net/server.js";
import { isHidden } from "./hidden-tables.js";
import { ASKED_AT_ONCE, tokensOn } from "./my-tables.js";
import { goToNewTable, makeTable } from "./new-table.js";

/** @import { FloorInfo, Summary } from "../types.js" */

/** Returns whether a table has a try at a floor that is neither won nor lost yet.
 * @param {Summary} table */
export const isTryUnderWay = (table) =>
  Boolean(table.floor && table.you !== null && table.match?.winner === null && !isHidden(table));

/** @param {FloorInfo} floor @param {Summary[]} tables */
export const tryUnderWay = ({ number }, tables) =>
  tables.find((table) => table.floor?.number === number && isTryUnderWay(table));

/** Fetches the newest tables, since a tap may come before the lists have. */
async function newestTables() {
  const held = tokensOn(hasDevice ? device : server).slice(0, ASKED_AT_ONCE);
  if (!held.length) return [];
  // A device that cannot answer must not keep the server from making the table.
  const found = await fetchSummaries(Object.fromEntries(held)).catch(() => null);
  return found?.tables ?? [];
}

/** @param {FloorInfo} floor @param {Summary[]} [listed] the tables that are known already */
export const enterFloor = (floor, listed = []) =>
  goToNewTable(async (signal) => {
    const table = tryUnderWay(floor, listed) ?? tryUnderWay(floor, await newestTables());
    return table?.code ?? makeTable({}, { floor: floor.number, signal });
  });
