// The tables that were taken off this browser's lists.
import { readStored, writeStored } from "../support/local-storage.js";

/** @import { Summary } from "../types.js" */

/** A hidden table comes back with its next deal, so that nobody waits there in vain.
 * @param {Summary} table */
export const isHidden = ({ code, number }) => readStored("hiddenTables")[code] === number;

/** Returns the tables where this browser has a seat, less the hidden. @param {Summary[]} tables */
export const ownTables = (tables) =>
  tables.filter((table) => table.you !== null && !isHidden(table));

/** @param {Summary} table */
export const hideTable = ({ code, number }) =>
  writeStored("hiddenTables", { ...readStored("hiddenTables"), [code]: number });

/** @param {string} code */
export function showTable(code) {
  const { [code]: hidden, ...others } = readStored("hiddenTables");
  if (hidden !== undefined) writeStored("hiddenTables", others);
}
