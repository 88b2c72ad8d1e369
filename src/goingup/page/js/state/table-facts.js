// Small questions about a table that several screens ask.
import { HOUR, isolated } from "../support/words.js";

/** @import { Room, TableFrame } from "../types.js" */

/** Whether a game has ended. One that was stopped early has no places.
 * @param {{board: {to_move: number | null}}} game */
export const isOver = ({ board }) => board.to_move === null;

/** Whether its players are expected to come and go. @param {TableFrame} table */
export const isSlow = ({ settings }) => settings.clock >= HOUR;

/** Whether the players must say each sum. @param {Room} room */
export const isCounting = ({ info, table: { settings } }) =>
  settings.counting && info.games[settings.game].has_sums;

/** The people in this game who play on this device. @param {Room["table"]} table */
export const peopleHere = ({ players, yours, seats }) =>
  players.filter(({ id }) => yours.includes(id) && seats.includes(id));

/** Returns whether this is a real game with one person, and nobody waits to be dealt in.
 * @param {TableFrame} table */
export const isAloneWithBots = ({ may_take_back, players }) =>
  may_take_back && players.filter(({ level }) => !level).length === 1;

/** Whether the host's controls belong on this device. @param {TableFrame} table */
export const isHost = ({ yours, host }) => yours.includes(host);

/** Returns a player's name, set apart from the sentence that it goes into.
 * @param {TableFrame} table @param {number | null} player */
export const nameOf = ({ players }, player) =>
  isolated(players.find(({ id }) => id === player)?.name ?? "");

/** Whether this visitor chooses the table's players and rules. A floor of the hotel has its own.
 * @param {TableFrame} table */
export const mayArrange = (table) => isHost(table) && !table.floor;
