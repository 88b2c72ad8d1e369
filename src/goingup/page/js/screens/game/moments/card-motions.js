// The motions of the moments in which cards travel.
import { Back, Card } from "../../../widgets/art/card.js";
import { h, range } from "../../../widgets/markup.js";
import { animate, EASE_OUT, OVERSHOOT, travel } from "./effects.js";

/** @import { Event } from "../../../types.js" */
/** @import { Pose } from "./effects.js" */
/** @import { Motion } from "./motions.js" */
/** @import { Scene } from "./scene.js" */

const FLIGHT_MS = 240;
const NEXT_CARD_MS = 25;
const BIG_SET_MS = 920;
const MOST_IN_FLIGHT = 5;
const MOST_IN_A_FAN = 12;
const MOST_SCATTERED = 16;

/** A card that this seat did not see is face down. @param {string | undefined} card */
const cardOrBack = (card) => (card ? h(Card, { card }) : h(Back, {}));

/** @param {Scene} scene @param {string[]} kinds */
export const eventOf = ({ events }, ...kinds) => events.find(({ kind }) => kinds.includes(kind));

/** Sends the cards of an event, one after another, to a hand.
 * @param {Event | undefined} event @param {Pose} from @param {Pose} to @param {number} start */
export function sendCards(event, from, to, start) {
  for (const at of range(Math.min(event?.count ?? 0, MOST_IN_FLIGHT))) {
    const stops = [
      { ...from, opacity: 0 },
      { ...from, offset: 0.05, easing: "ease-in-out" },
      { ...to, turn: 8, offset: 0.85 },
      { ...to, turn: 8, opacity: 0 },
    ];
    travel(cardOrBack(event?.cards[at]), stops, start + at * 2 * NEXT_CARD_MS, 300);
  }
}

/** Keeps the pile looking as it did until the cards that are played have landed on it.
 * @param {Scene} scene @param {number} length */
function holdPile({ oldTarget, stage }, length) {
  for (const { card, pose } of oldTarget) {
    const stops = [pose, { ...pose, offset: 0.75 }, { ...pose, opacity: 0 }];
    travel(h(Card, { card }), stops, 0, length);
  }
  for (const real of stage.querySelectorAll(".target > *"))
    animate(real, [{ opacity: 0 }, { opacity: 0 }], 0, length);
}

/** Returns each card of a play, with where it comes from and where it comes to rest. In Elevator
 * the last one hides the others. @param {Scene} scene @param {number} seat */
function flightsOf(scene, seat) {
  const { chosen, hands, pile, target } = scene;
  const cards = eventOf(scene, "played")?.cards ?? [];
  return cards
    .map((card, at) => ({
      card,
      from: chosen[at] ?? { ...hands[seat], turn: -25 },
      to: (target.length === cards.length && target[at].pose) || pile,
    }))
    .slice(-MOST_IN_A_FAN);
}

/** @type {Motion} */
export function landing(scene, { seat }) {
  const flights = flightsOf(scene, seat);
  const length = FLIGHT_MS + (flights.length - 1) * NEXT_CARD_MS;
  holdPile(scene, length);
  flights.forEach(({ card, from, to }, at) => {
    const hovering = { ...to, width: to.width * 1.15, turn: 3, offset: 0.75, easing: "ease-in" };
    const delay = at * NEXT_CARD_MS;
    travel(
      h(Card, { card }),
      [{ ...from, easing: "ease-out" }, hovering, to],
      delay,
      length - delay,
    );
  });
}

/** The cards are shown off in a large fan, and then put down. @type {Motion} */
export function bigSet(scene, { seat }) {
  const { middle, size } = scene;
  const flights = flightsOf(scene, seat);
  const overlaps = flights.length - 1;
  const width = Math.min(size * 0.85, (middle.width * 0.85) / (1.3 + overlaps * 0.62));
  holdPile(scene, BIG_SET_MS);
  flights.forEach(({ card, from, to }, at) => {
    const side = at / overlaps - 0.5;
    const spread = {
      x: middle.x + side * overlaps * width * 0.62,
      y: middle.y + side ** 2 * width * 1.2,
      width,
      turn: side * 36,
    };
    const stops = [
      { ...from, easing: EASE_OUT },
      { ...middle, width, turn: -8, offset: 0.18, easing: OVERSHOOT },
      { ...spread, offset: 0.45 },
      { ...spread, offset: 0.8, easing: "ease-in" },
      to,
    ];
    travel(h(Card, { card }), stops, 0, BIG_SET_MS);
  });
}

/** @type {Motion} */
export const pass = (scene, { seat }, start) =>
  sendCards(eventOf(scene, "passed"), scene.source, scene.hands[seat], start);

/** The old target is lifted, sinks, and slides in under the pile. @type {Motion} */
export function bury({ oldTarget, pile, stage }, _, start) {
  for (const { card, pose } of oldTarget) {
    const stops = [
      { ...pose, easing: EASE_OUT },
      {
        ...pose,
        y: pose.y - pose.width * 0.7,
        width: pose.width * 1.2,
        offset: 0.3,
        easing: "ease-in",
      },
      { ...pile, y: pile.y + pile.width * 0.8, tip: 65, offset: 0.8 },
      { ...pile, y: pile.y + pile.width * 0.7, width: pile.width * 0.6, tip: 88, opacity: 0 },
    ];
    travel(h(Card, { card }), stops, start, 800);
  }
  const lifted = [
    { opacity: 0, transform: "none" },
    { opacity: 1, transform: "none", offset: 0.3 },
    { opacity: 1, transform: "translateY(-30%)", offset: 0.7, easing: "ease-in" },
    { opacity: 1, transform: "none" },
  ];
  animate(stage.querySelector(".target"), lifted, start, 850);
}

/** Two hands pass each other over the table, face down. @type {Motion} */
export function swap({ board, hands, middle, size }, { seat, other }, start) {
  if (other === null) return;
  for (const [from, to, side] of [
    [seat, other, -1],
    [other, seat, 1],
  ]) {
    const count = Math.min(board.hand_sizes[to], MOST_IN_FLIGHT);
    for (const at of range(count)) {
      const place = at - (count - 1) / 2;
      /** @param {number} along */
      const fanned = (along) => ({
        x: middle.x + along * size * 0.75 + place * size * 0.13,
        y: middle.y + side * size * 0.3,
        width: size * 0.5,
        turn: place * 12,
      });
      const stops = [
        { ...hands[from], easing: EASE_OUT },
        { ...fanned(side), offset: 0.28, easing: "ease-in-out" },
        { ...fanned(-side), offset: 0.7, easing: "ease-in" },
        { ...hands[to], offset: 0.94 },
        { ...hands[to], opacity: 0 },
      ];
      travel(h(Back, {}), stops, start, 920);
    }
  }
}

/** The pile bursts, and its cards spin away to the others. @type {Motion} */
export function scatter({ events, hands, middle, pile, size }, _, start) {
  const shares = events.filter(({ kind }) => kind === "received");
  const most = Math.ceil(MOST_SCATTERED / shares.length);
  const cards = shares.flatMap(({ seat, count, cards }) =>
    range(Math.min(count, most)).map((at) => ({ card: cards[at], to: hands[seat ?? 0] })),
  );
  cards.forEach(({ card, to }, at) => {
    const angle = (at / cards.length) * 2 * Math.PI + 0.5;
    const turn = 100 + ((at * 67) % 160);
    const flung = {
      x: middle.x + Math.cos(angle) * size * 1.4,
      y: middle.y + Math.sin(angle) * size * 0.8,
      width: size * 0.45,
    };
    const stops = [
      pile,
      { ...pile, width: pile.width * 0.8, offset: 0.12, easing: EASE_OUT },
      { ...flung, turn, offset: 0.55, easing: "ease-in" },
      { ...to, turn: 360, offset: 0.94 },
      { ...to, turn: 360, opacity: 0 },
    ];
    travel(cardOrBack(card), stops, start, 780 + at * 10);
  });
}
