// The tables that were taken off this browser's lists.
import { readStored, writeStored } from "../support/local-storage.js";

/** @import { Summary } from "../types.js" */

/** A hidden table comes back with its next deal, so that nobody waits there in vain.
 * @param {Summary} table */
export const isHidden = ({ code, number }) => readStored("hiddenTables")[code] === number;

/** @param {Summary} table */
export const hideTable = ({ code, number }) =>
  writeStored("hiddenTables", { ...readStored("hiddenTables"), [code]: number });

/** @param {string} code */
export function showTable(code) {
  const { [code]: hidden, ...others } = readStored("hiddenTables");
  if (hidden !== undefined) writeStored("hiddenTables", others);
}
