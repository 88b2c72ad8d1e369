// A face for each seat: the hotel's staff for bots, and its animal guests for people.
import { h } from "../markup.js";

/** @import { TableFrame } from "../../types.js" */

/** @param {number} x @param {number} y @param {number} r @param {number} [tall] */
const o = (x, y, r, tall = r) => `M${x - r} ${y}a${r} ${tall} 0 1 0 0-.01z`;
/** One each side of the middle. @type {typeof o} */
const two = (x, y, r, tall) => o(20 - x, y, r, tall) + o(20 + x, y, r, tall);

// A drawing is layers with bars between: a colour, then a path. After a ~ the path is a line.
const HEAD = o(20, 23, 12, 11);
const EYES = `|112${two(4.5, 21.5, 1.4)}`;
const SNOUT = `${EYES}|112${o(20, 25.5, 1.8, 1.2)}|112~M17 28q1.5 2 3-1 1.5 3 3 1`;
const MUZZLE = `|fed${o(20, 27.5, 5.5, 4.5)}${SNOUT}`;
const BEAK = `${EYES}|f92M17 25h6l-3 5z`;
const GUESTS = [
  `abcM8 20 9 6l9 7h4l9-7 1 14z|abc${HEAD}${SNOUT}|fff~M4 24l8 2-8 3m32-5-8 2 8 3`,
  `e73M6 24 8 5l9 8h6l9-8 2 19-14 11z|fffM6 24q10-3 14 6 4-9 14-6L20 35z${EYES}|112${o(20, 31, 2)}`,
  `a74${two(10, 12, 4.5)}|a74${HEAD}${MUZZLE}`,
  `fff${two(5, 10, 3.5, 9)}|fab${two(5, 9, 1.5, 6)}|fff${o(20, 25, 11, 10)}${SNOUT}`,
  `b85M8 7l8 5h8l8-5v16a12 12 0 0 1-24 0z|fff${two(5, 21, 5)}${BEAK}`,
  `7c5${two(7, 14, 5)}|7c5${o(20, 24, 14, 10)}|fff${two(7, 14, 3)}|112${two(7, 14, 1.5)}|112~M12 25q8 7 16 0`,
  `112${two(10, 12, 4.5)}|fff${HEAD}|445${two(5, 21.5, 3.3, 4)}|fff${two(4.5, 21.5, 2)}${SNOUT}`,
  `e89M7 9l11 4-8 8zm26 0-11 4 8 8z|fbb${HEAD}${EYES}|e89${o(20, 27.5, 5, 3.5)}|112${two(1.7, 27.5, 0.8)}`,
  `ccc${two(10, 13, 7)}|fab${two(10, 13, 4.5)}|ccc${o(20, 24, 10)}${SNOUT}`,
  `b52${o(20, 22, 16)}|fc5${two(8, 14, 3)}|fc5${o(20, 23, 10.5)}${MUZZLE}`,
  `223${o(20, 24, 13, 16)}|fff${two(4.5, 23, 5.5, 7)}|fff${o(20, 31, 9)}${BEAK}`,
  `eca${o(20, 22, 11, 12)}|742${two(11.5, 21, 4, 9)}${MUZZLE}`,
];

const MOUSTACHE = "M20 25q-4-2-7 2 5 2 7-1 2 3 7 1-3-4-7-1z";
const PARTED = "M11 21C7 6 33 6 29 21q-1-5-4-7-6 4-12 2z";
const GLASSES = `|112~${two(4, 21.5, 3.2)}`;
const BOW = "M15 33l10 5v-5l-10 5z";
/** In the order that the table names its bots. @type {Record<string, string[]>} */
const STAFF = {
  Bellhop: ["fca", "c33", "c33M12 16V7q8-3 16 0v9z|fd7M12 13h16v3H12z"],
  Porter: ["a64", "36a", "36aM11 15 9 8q11-5 22 0l-2 7z|112M10 14h20q-10 8-20 0z"],
  Concierge: ["eb9", "334", `889${PARTED}|667${MOUSTACHE}|c33${BOW}`],
  Valet: ["c85", "275", `112${PARTED}|fd7${BOW}`],
  Chef: ["fca", "fff", `fffM12 16v-5C4 5 14 1 16 4q4-5 8 0c2-3 12 1 4 7v5z|421${MOUSTACHE}`],
  Doorman: ["853", "624", "223M13 3h14v11h5v3H8v-3h5z|c33M13 11h14v3H13z"],
  Florist: [
    "fdb",
    "5a6",
    `b42M8 30C2 2 38 2 32 30q-4-6-5-14-9 2-14-1-1 9-5 15z|f9b${o(28, 11, 4)}|fd7${o(28, 11, 1.5)}`,
  ],
  Tailor: ["d96", "667", `eee${two(9, 17, 2.5, 4)}${GLASSES}|fd7M13 32h3v8h-3zm11 0h3v8h-3z`],
  Manager: ["a64", "426", `112${o(20, 8, 4.5)}|112${PARTED}${GLASSES}`],
  Usher: ["eb9", "838", `db4${PARTED}|838M11 14 24 4l6 10z`],
  Waiter: ["fdb", "112", `742${PARTED}|112${BOW}`],
  Janitor: ["c85", "578", `578M11 16c0-12 18-12 18 0h6v2H11z|eee${MOUSTACHE}`],
};
const WALLS = ["275a70", "2d6650", "6a4474", "8a3d4c", "3d5294"];

/** @param {string[]} look skin, coat, and what is worn over the face */
const inUniform = ([skin, coat, worn]) =>
  `${coat}${o(20, 41, 15, 10)}|fffM15 31h10l-5 9z|${skin}${o(20, 22, 9, 10)}|112${two(4, 21.5, 1.2)}|112~M17 27q3 2.5 6 0|${worn}`;

/** By seat. A name brings the same guest at any table, unless an earlier arrival has that one.
 * @param {TableFrame} table */
export function portraitsOf({ seats, names, players }) {
  /** @type {number[]} */
  const guests = [];
  const drawn = seats.map(() => ({ drawing: "", wall: "" }));
  for (const id of [...seats].sort((a, b) => a - b)) {
    const seat = seats.indexOf(id);
    if (players.find((player) => player.id === id)?.level) {
      const look = STAFF[names[seat]] ?? Object.values(STAFF)[id % 12];
      drawn[seat] = { drawing: inUniform(look), wall: "d9c08a" };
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
