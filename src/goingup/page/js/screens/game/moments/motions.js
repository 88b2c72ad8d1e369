// The motion of each moment. This script is fetched only where motion is wanted.
import { ordinal } from "../../../support/words.js";
import { AlarmBell, Arrow } from "../../../widgets/art/dial.js";
import { Icon } from "../../../widgets/art/icons.js";
import { classes, h } from "../../../widgets/markup.js";
import { bigSet, bury, eventOf, landing, pass, scatter, sendCards, swap } from "./card-motions.js";
import { animate, EASE_OUT, overlay, OVERSHOOT, travel } from "./effects.js";
import { measureScene } from "./scene.js";

export { clearEffects, hurryEffects } from "./effects.js";
export { measureBefore } from "./scene.js";

/** @import { Children, GameFrame, MomentKind, MoveMoment } from "../../../types.js" */
/** @import { Pose } from "./effects.js" */
/** @import { Scene } from "./scene.js" */

/** Starts after `start` milliseconds.
 * @typedef {(scene: Scene, moment: MoveMoment, start: number) => void} Motion */

/** @param {Children} face */
const medallion = (face, kind = "") => h("span", { class: `medallion ${kind}` }, face);

const directionCard = () => h("span", { class: "direction-card" }, h(Icon, { name: "power" }));

/** Makes something spring up where it is, stay, and fade.
 * @param {Children} content @param {Pose} pose @param {number} start @param {number} length */
function popUp(content, pose, start, length) {
  const stops = [
    { ...pose, width: pose.width * 0.2, opacity: 0, easing: OVERSHOOT },
    { ...pose, offset: 0.35 },
    { ...pose, offset: 0.8 },
    { ...pose, width: pose.width * 1.15, opacity: 0 },
  ];
  travel(content, stops, start, length);
}

/** Spreads a ring or a sunburst out from a point, to the pose's width.
 * @param {string} kind @param {Pose} pose @param {number} start @param {number} length */
function radiate(kind, pose, start, length) {
  const stops = [
    { ...pose, width: pose.width * 0.15, opacity: 0 },
    { ...pose, width: pose.width * 0.7, turn: 10, offset: 0.25, easing: "ease-out" },
    { ...pose, turn: 30, opacity: 0 },
  ];
  travel(h("span", { class: kind }), stops, start, length);
}

/** @param {Pose} from @param {Pose} to @param {number} start */
function sendDirectionCard(from, to, start, length = 450) {
  const stops = [
    { ...from, width: 20, opacity: 0 },
    { ...from, width: 38, offset: 0.2, easing: "ease-in-out" },
    { ...to, width: 24, offset: 0.9 },
    { ...to, width: 24, opacity: 0 },
  ];
  travel(directionCard(), stops, start, length);
}

/** Returns a pose just below a seat, where something of that width is whole on the screen.
 * @param {Pose} seat @param {number} width */
const besideSeat = ({ x, y }, width) => ({
  x: Math.min(Math.max(x, width * 0.7), innerWidth - width * 0.7),
  y: y + width * 0.9,
  width,
});

/** @type {Motion} */
function handOver({ events, hands, seats }, { seat, other }, start) {
  if (other === null) return;
  const event = events.find((each) => each.seat === seat && each.kind !== "accepted");
  if (event?.count) sendCards(event, hands[seat], hands[other], start);
  else sendDirectionCard(seats[seat], seats[other], start, 300);
}

/** The arrow swings round, the floors rush past, and the indicator lurches. @type {Motion} */
function turnRound({ board, dial, size, stage }, _, start) {
  const up = board.direction === "up";
  const way = up ? 1 : -1;
  const [floors] = overlay(stage, [classes("floors", { up })], start, 700);
  const rushing = [
    { transform: `translateY(${-way * 25}%)`, easing: "ease-in-out" },
    { transform: `translateY(${way * 25}%)` },
  ];
  animate(floors, rushing, start, 700);
  const lurch = [0, 7, -3, 0].map((by) => ({
    transform: `translateY(${by * way}px)`,
    easing: "ease-in-out",
  }));
  animate(stage.querySelector(".indicator"), lurch, start, 600);
  const [from, to] = up ? [-180, 0] : [0, 180];
  const lamp = { ...dial, width: size };
  const stops = [
    { ...lamp, width: size * 0.5, turn: from, opacity: 0 },
    { ...lamp, turn: from, offset: 0.15, easing: OVERSHOOT },
    { ...lamp, turn: to, offset: 0.78, easing: "ease-in" },
    { ...lamp, y: lamp.y - way * size * 0.4, turn: to, opacity: 0 },
  ];
  travel(medallion(h(Arrow, {}), classes("lamp", { up })), stops, start, 700);
}

/** The sum shines, and the direction card that it earns goes to its seat. @type {Motion} */
function bonus({ board, dial, seats, size, supply }, { seat }, start) {
  radiate("sunburst", { ...dial, width: size * 3.2 }, start, 700);
  popUp(medallion(board.dial.label), { ...dial, width: size }, start, 700);
  sendDirectionCard(supply, seats[seat], start + 220);
}

/** The two equal sums come in from each side and strike together. @type {Motion} */
function match(scene, { seat }, start) {
  const { board, middle, pile, seats, size, supply } = scene;
  const width = size * 0.65;
  const x = Math.min(pile.x, middle.x + middle.width / 2 - width * 1.2);
  for (const side of [-1, 1]) {
    const met = { x: x + side * width * 0.5, y: pile.y, width };
    const stops = [
      { ...met, x: x + side * width * 2.2, turn: side * 120, opacity: 0, easing: "ease-in" },
      { ...met, offset: 0.26, easing: EASE_OUT },
      { ...met, x: x + side * width * 0.6, offset: 0.82 },
      { ...met, x: x + side * width * 0.6, opacity: 0 },
    ];
    travel(medallion(board.dial.label, "silver"), stops, start, 700);
  }
  radiate("ring", { x, y: pile.y, width: size * 2.2 }, start + 170, 450);
  if (eventOf(scene, "earned")) sendDirectionCard(supply, seats[seat], start + 250);
}

/** A direction card is tossed like a coin onto the indicator. @type {Motion} */
function flip({ dial, seats, size }, { seat }, start) {
  const stops = [
    { ...seats[seat], easing: "ease-out" },
    { ...dial, width: size * 0.8, tip: 360, offset: 0.7 },
    { ...dial, width: size * 0.6, tip: 450, opacity: 0 },
  ];
  travel(directionCard(), stops, start, 450);
}

/** The turn goes once round the table, and comes back to the same seat. @type {Motion} */
function extra({ middle, seats, size }, { seat }, start) {
  const lap = [0, 1, 2, 3, 4, 5, 6, 7, 8].map((step) => ({
    x: middle.x + Math.sin((step * Math.PI) / 4) * size * 0.9,
    y: middle.y - Math.cos((step * Math.PI) / 4) * size * 0.55,
    width: size * 0.7,
    offset: 0.15 + step * 0.075,
  }));
  const stops = [
    seats[seat],
    ...lap,
    { ...seats[seat], offset: 0.93 },
    { ...seats[seat], opacity: 0 },
  ];
  travel(medallion("+1"), stops, start, 900);
  radiate("ring", { ...seats[seat], width: size * 1.4 }, start + 750, 300);
}

/** Slides a pair of doors. Each step is when, as a share of the time, and how far open they are.
 * @param {Element[]} doors @param {[number, number][]} steps
 * @param {number} start @param {number} length */
function slideDoors(doors, steps, start, length) {
  doors.forEach((door, right) => {
    const keyframes = steps.map(([offset, open]) => ({
      offset,
      transform: `translateX(${right ? open : -open}%)`,
      easing: "ease-in-out",
    }));
    animate(door, keyframes, start, length);
  });
}

/** The doors jam half shut, the alarm rings, and the stuck player's cards follow. @type {Motion} */
function stuck(scene, { seat }, start) {
  const { hands, middle, size, source, stage } = scene;
  const [, ...doors] = overlay(stage, ["red-light", "door", "door right"], start, 800);
  /** @type {[number, number][]} */
  const jamming = [
    [0, 100],
    [0.25, 30],
    [0.33, 42],
    [0.41, 32],
    [0.49, 41],
    [0.57, 34],
    [0.7, 38],
    [1, 100],
  ];
  slideDoors(doors, jamming, start, 800);
  const judder = [0, -5, 5, -4, 4, -2, 2, 0].map((by) => ({ transform: `translateX(${by}px)` }));
  animate(stage.querySelector(".indicator"), judder, start + 200, 420);
  const ringing = [0, 16, -16, 16, -16, 16, -16, 0].map((turn) => ({
    ...middle,
    width: size,
    turn,
    opacity: turn ? 1 : 0,
  }));
  travel(medallion(h(AlarmBell, {}), "lamp ringing"), ringing, start + 150, 600);
  sendCards(eventOf(scene, "drew"), source, hands[seat], start + 380);
}

/** @type {Motion} */
function lastCard({ seats, size }, { seat }, start) {
  for (const later of [0, 200])
    radiate("ring warning", { ...seats[seat], width: size * 1.8 }, start + later, 450);
  const card = h("span", { class: "last-card" }, "1");
  popUp(card, { ...besideSeat(seats[seat], size * 0.6), turn: -8 }, start, 700);
}

/** @type {Motion} */
function out({ board, seats, size }, { seat }, start) {
  const place = ordinal((board.finished?.indexOf(seat) ?? 0) + 1);
  radiate("ring", { ...seats[seat], width: size * 1.8 }, start, 500);
  popUp(medallion(place, "silver place"), besideSeat(seats[seat], size * 0.8), start, 700);
}

/** The lift has arrived: its doors close on the game, and open on a blaze of light.
 * @type {Motion} */
function win({ stage }, _, start) {
  const [blaze, ...doors] = overlay(stage, ["sunburst", "door", "door right"], start, 1000);
  /** @type {[number, number][]} */
  const arriving = [
    [0, 100],
    [0.22, 0],
    [0.32, 0],
    [0.8, 100],
    [1, 100],
  ];
  slideDoors(doors, arriving, start, 1000);
  const shining = [
    { opacity: 0, transform: "scale(0.6)" },
    { opacity: 0, transform: "scale(0.6)", offset: 0.22 },
    { opacity: 1, transform: "scale(0.7)", offset: 0.3 },
    { opacity: 1, transform: "scale(1.3) rotate(25deg)" },
  ];
  animate(blaze, shining, start, 1000);
}

/** @type {Record<MomentKind, Motion>} */
const MOTIONS = {
  landing,
  pass,
  "hand-over": handOver,
  "big-set": bigSet,
  "turn-round": turnRound,
  bonus,
  match,
  flip,
  bury,
  extra,
  swap,
  scatter,
  stuck,
  "last-card": lastCard,
  out,
  win,
};

/** Starts the motions of a move that has just been drawn.
 * @param {GameFrame} game @param {(MoveMoment & {start: number})[]} moments
 * @param {import("./scene.js").Before} before */
export function showMoments(game, moments, before) {
  const scene = measureScene(game, before);
  if (!scene) return;
  for (const moment of moments) MOTIONS[moment.kind]?.(scene, moment, moment.start);
}
