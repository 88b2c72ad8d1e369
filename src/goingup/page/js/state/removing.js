// Taking games and tables off this browser's lists. What is stored here is deleted. What is stored
// elsewhere is only hidden, since it is other people's too.
import { isGuestAt } from "../support/invitations.js";
import { readStored, writeStored } from "../support/local-storage.js";
import { forgetTable } from "../support/seat-tokens.js";
import { backendOf } from "../net/backends.js";
import { Link } from "../net/link.js";
import { Refusal, unreachable } from "../net/refusal.js";
import { requestFrom } from "../net/requests.js";
import { hideTable } from "./hidden-tables.js";
import { reloadTables } from "./my-tables.js";
import { gameKey, stopCounting } from "./results.js";

/** @import { Summary } from "../types.js" */

const NO_GAME = 0;

/** Whether a game would be kept waiting, or send alerts, if its table were only hidden.
 * A table on somebody's phone may never answer again, so that one is only hidden.
 * @param {Summary} table */
export const mustLeave = ({ code, unfinished, people, yours, slow }) =>
  !isGuestAt(code) && unfinished && yours > 0 && (people > yours || slow);

/** Gives up this browser's seats, as Leave does at the table. @param {string} code */
const leave = (code) =>
  new Promise((resolve, reject) => {
    let leaving = false;
    const link = new Link(code, false, async (frame) => {
      try {
        if (frame.type === "refused") throw new Refusal(frame);
        if (frame.type === "down") throw new Refusal(unreachable());
        if (frame.type !== "table" || leaving) return;
        leaving = true;
        for (const player of frame.yours) await link.ask("remove", { player });
        resolve(null);
      } catch (error) {
        reject(error);
      }
      link.close();
    });
  });

/** @param {string} code @param {number} number */
async function deleteGame(code, number) {
  const path = `delete-game?code=${code}&number=${number}`;
  const found = await (await requestFrom(backendOf(code), path, { body: "{}" })).json();
  if (found.table_deleted) forgetTable(code);
}

/** Removes a table and any unfinished game at it. Its finished games stay.
 * @param {Summary} table */
export async function removeTable(table) {
  const { code, number, unfinished } = table;
  if (backendOf(code).storedHere) await deleteGame(code, unfinished ? number : NO_GAME);
  else if (mustLeave(table)) await leave(code);
  hideTable(table);
  reloadTables();
}

/** Removes a finished game, from the progress too. @param {Summary} table @param {number} number */
export async function removeGame(table, number) {
  const key = gameKey(table.code, number);
  if (backendOf(table.code).storedHere) {
    await deleteGame(table.code, number);
    // With its last game gone, the table would turn up as an empty one.
    if (number === table.number && table.people === 1) hideTable(table);
  } else writeStored("hiddenGames", [...readStored("hiddenGames"), key]);
  stopCounting([key]);
  reloadTables();
}
