// A face for each seat: the hotel's staff for bots, and its animal guests for people.
import { h } from "../markup.js";
import { oval, pair } from "./drawing.js";
import { STAFF } from "./staff.js";

/** @import { TableFrame } from "../../types.js" */

const HEAD = oval(20, 23, 12, 11);
const EYES = `|112${pair(4.5, 21.5, 1.4)}`;
const SNOUT = `${EYES}|112${oval(20, 25.5, 1.8, 1.2)}|112~M17 28q1.5 2 3-1 1.5 3 3 1`;
const MUZZLE = `|fed${oval(20, 27.5, 5.5, 4.5)}${SNOUT}`;
const BEAK = `${EYES}|f92M17 25h6l-3 5z`;
const GUESTS = [
  `abcM8 20 9 6l9 7h4l9-7 1 14z|abc${HEAD}${SNOUT}|fff~M4 24l8 2-8 3m32-5-8 2 8 3`,
  `e73M6 24 8 5l9 8h6l9-8 2 19-14 11z|fffM6 24q10-3 14 6 4-9 14-6L20 35z${EYES}|112${oval(20, 31, 2)}`,
  `a74${pair(10, 12, 4.5)}|a74${HEAD}${MUZZLE}`,
  `fff${pair(5, 10, 3.5, 9)}|fab${pair(5, 9, 1.5, 6)}|fff${oval(20, 25, 11, 10)}${SNOUT}`,
  `b85M8 7l8 5h8l8-5v16a12 12 0 0 1-24 0z|fff${pair(5, 21, 5)}${BEAK}`,
  `7c5${pair(7, 14, 5)}|7c5${oval(20, 24, 14, 10)}|fff${pair(7, 14, 3)}|112${pair(7, 14, 1.5)}|112~M12 25q8 7 16 0`,
  `112${pair(10, 12, 4.5)}|fff${HEAD}|445${pair(5, 21.5, 3.3, 4)}|fff${pair(4.5, 21.5, 2)}${SNOUT}`,
  `e89M7 9l11 4-8 8zm26 0-11 4 8 8z|fbb${HEAD}${EYES}|e89${oval(20, 27.5, 5, 3.5)}|112${pair(1.7, 27.5, 0.8)}`,
  `ccc${pair(10, 13, 7)}|fab${pair(10, 13, 4.5)}|ccc${oval(20, 24, 10)}${SNOUT}`,
  `b52${oval(20, 22, 16)}|fc5${pair(8, 14, 3)}|fc5${oval(20, 23, 10.5)}${MUZZLE}`,
  `223${oval(20, 24, 13, 16)}|fff${pair(4.5, 23, 5.5, 7)}|fff${oval(20, 31, 9)}${BEAK}`,
  `eca${oval(20, 22, 11, 12)}|742${pair(11.5, 21, 4, 9)}${MUZZLE}`,
];
const WALLS = ["275a70", "2d6650", "6a4474", "8a3d4c", "3d5294"];

/** The staff's eyes and mouths. They are bold, since a face may be only 24 pixels wide. */
const EXPRESSIONS = {
  calm: `112${pair(4, 21.5, 1.2)}|112~M17 27q3 2.5 6 0`,
  happy: `f77${pair(6.2, 25, 1.8)}|112~M14 22.5q2-3.5 4 0m4 0q2-3.5 4 0|611M15.5 26h9a4.5 5 0 0 1-9 0z|fffM16.5 26h7v1.5h-7z`,
  glum: `112${pair(4, 22, 1.2)}|112~M14 20h4m4 0h4M17 29q3-2 6 0`,
  sad: `112${pair(4, 22.5, 1.2)}|112~M13.5 21l4-2m9 2-4-2M16.5 30q3.5-4 7 0|4afM25 23.5q3.5 5 0 5t0-5z`,
  startled: `fff${pair(4, 21.5, 2.8)}|112${pair(4, 21.5, 1.2)}|611${oval(20, 28.5, 2.2, 2.7)}`,
};

/** @typedef {keyof typeof EXPRESSIONS} Expression */

/** Returns the props of a `Portrait`.
 * @param {import("./staff.js").Character} character @param {Expression} [expression] */
export const staffPortrait = ({ skin, coat, worn }, expression = "calm") => ({
  drawing: `${coat}${oval(20, 41, 15, 10)}|fffM15 31h10l-5 9z|${skin}${oval(20, 22, 9, 10)}|${EXPRESSIONS[expression]}|${worn}`,
  wall: "d9c08a",
});

/** Returns who plays a seat, if it is a bot's. @param {TableFrame} table @param {number} seat */
export function characterAt({ seats, names, players }, seat) {
  if (!players.find(({ id }) => id === seats[seat])?.level) return undefined;
  const everybody = Object.values(STAFF);
  return STAFF[names[seat]] ?? everybody[seats[seat] % everybody.length];
}

/** Returns the props of each seat's `Portrait`. A name brings the same guest at any table, unless
 * an earlier arrival has that one.
 * @param {TableFrame} table @param {Record<number, Expression>} [expressions] by seat */
export function portraitsOf(table, expressions = {}) {
  const { seats, names } = table;
  /** @type {number[]} */
  const guests = [];
  const drawn = seats.map(() => ({ drawing: "", wall: "" }));
  for (const id of [...seats].sort((a, b) => a - b)) {
    const seat = seats.indexOf(id);
    const character = characterAt(table, seat);
    if (character) {
      drawn[seat] = staffPortrait(character, expressions[seat]);
      continue;
    }
    let guest = [...names[seat]].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % 12;
    while (guests.includes(guest)) guest = (guest + 1) % 12;
    guests.push(guest);
    drawn[seat] = { drawing: GUESTS[guest], wall: WALLS[guest % 5] };
  }
  return drawn;
}

/** @param {{drawing: string, wall: string}} props */
export const Portrait = ({ drawing, wall }) =>
  h(
    "svg",
    {
      class: "portrait",
      viewBox: "0 0 40 40",
      "aria-hidden": "true",
      style: { background: `#${wall}` },
    },
    drawing.split("|").map((layer) => {
      const [colour, path] = [`#${layer.slice(0, 3)}`, layer.slice(3)];
      return path[0] === "~"
        ? h("path", { fill: "none", stroke: colour, d: path.slice(1) })
        : h("path", { fill: colour, d: path });
    }),
  );
