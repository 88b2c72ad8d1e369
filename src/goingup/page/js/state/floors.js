// How far up the hotel this browser has got. Like a result, a cleared floor is copied from its
// table's stored games whenever the table is listed, and the copy outlasts the table.
import { readStored, writeStored } from "../support/local-storage.js";

/** @import { ClearedFloor, FloorInfo, Info } from "../types.js" */

/** Keeps a floor's first date, and its star once that is earned. Returns whether anything was new.
 * @param {number} number @param {ClearedFloor} cleared */
export function saveFloor(number, { when, unhelped }) {
  const floors = readStored("floors");
  const kept = floors[number];
  if (kept && (kept.unhelped || !unhelped)) return false;
  writeStored("floors", { ...floors, [number]: { when: kept?.when ?? when, unhelped } });
  return true;
}

/** Adds an export's floors to those here, and says whether any was new. @param {any} found */
export function addFloors(found) {
  let added = false;
  for (const [number, cleared] of Object.entries(found ?? {})) {
    if (!/^[1-9]\d?$/.test(number) || !Number.isFinite(cleared?.when)) continue;
    const unhelped = cleared.unhelped === true;
    if (saveFloor(Number(number), { when: cleared.when, unhelped })) added = true;
  }
  return added;
}

/** @param {FloorInfo} floor */
export const isCleared = ({ number }) => number in readStored("floors");

/** Returns whether a floor was cleared without help. @param {FloorInfo} floor */
export const hasStar = ({ number }) => Boolean(readStored("floors")[number]?.unhelped);

/** @param {Info} info */
export const topFloor = ({ floors }) => floors[floors.length - 1];

/** Returns where the lift stands: the lowest floor not yet cleared, or the top.
 * @param {Info} info */
export const floorReached = (info) =>
  info.floors.find((floor) => !isCleared(floor)) ?? topFloor(info);

/** Returns the floor to offer. Once all are cleared, that is the lowest without a star.
 * @param {Info} info */
export const nextFloor = (info) =>
  info.floors.find((floor) => !isCleared(floor)) ??
  info.floors.find((floor) => !hasStar(floor)) ??
  topFloor(info);

/** @param {Info} info @param {FloorInfo} floor */
export const isOpen = (info, floor) =>
  isCleared(floor) || floor.number <= floorReached(info).number;
