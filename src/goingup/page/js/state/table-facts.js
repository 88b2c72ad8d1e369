// Small questions about a table that several screens ask.
import { HOUR } from "../support/words.js";

/** @import { Room, TableFrame } from "../types.js" */

/** Whether its players are expected to come and go. @param {TableFrame} table */
export const isSlow = ({ settings }) => settings.clock >= HOUR;

/** Whether the players must say each sum. @param {Room} room */
export const isCounting = ({ info, table: { settings } }) =>
  settings.counting && info.games[settings.game].has_sums;

/** The people in this game who play on this device. @param {Room["table"]} table */
export const peopleHere = ({ players, you, seats }) =>
  players.filter(({ id, shares }) => (shares ?? id) === you && seats.includes(id));
