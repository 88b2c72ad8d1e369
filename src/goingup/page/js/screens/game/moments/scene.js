// Where everything is on the screen, before a move is drawn and after.
import { poseOf } from "./effects.js";

/** @import { Board, GameFrame } from "../../../types.js" */
/** @import { Pose } from "./effects.js" */

const CARD_AT_A_SEAT_PX = 26;
const CARD_IN_HAND_PX = 52;

/** @param {string} selector */
const find = (selector) => document.querySelector(selector);

/** @param {string} selector */
const findAll = (selector) => [...document.querySelectorAll(selector)];

/** Returns the target's cards with their poses, or none if a plate stands for them.
 * @param {Board} board */
function targetOf({ target, pile }) {
  const cards = target.length ? target : pile.slice(-1);
  return findAll(".target .card:not(.gap)").map((element, at) => ({
    card: cards[at],
    pose: poseOf(element),
  }));
}

/** Notes what a move will take off the screen. Call it while `shown` is still drawn.
 * @param {GameFrame} shown @param {GameFrame} next */
export function measureBefore(shown, next) {
  const own = next.moments[0].seat === shown.seat;
  const dragged = findAll('[data-spot="dragged"] .card');
  const chosen = findAll('.hand [aria-pressed="true"]');
  const held = dragged.length ? dragged : chosen;
  const [pile, dial] = [".target", ".stage .dial"].map(find).map(poseOf);
  return { pile, dial, target: targetOf(shown.board), chosen: own ? held.map(poseOf) : [] };
}

/** Returns the old target's cards as they would lie now, since the stage moves and shrinks with the
 * length of the news. @param {Before} before @param {Pose} pile @param {Pose} dial */
function oldTargetOf({ target, pile: was, dial: oldDial }, pile, dial) {
  if (!was || !oldDial) return [];
  const scale = dial.width / oldDial.width;
  return target.flatMap(({ card, pose }) => {
    if (!pose) return [];
    const [x, y] = [pile.x + (pose.x - was.x) * scale, pile.y + (pose.y - was.y) * scale];
    return { card, pose: { ...pose, x, y, width: pose.width * scale } };
  });
}

/** Returns all that a motion needs to know, or nothing if the stage is not in view.
 * @param {GameFrame} game @param {Before} before */
export function measureScene(game, before) {
  const stage = find(".stage");
  const [middle, pile, dial] = [stage, find(".target"), find(".stage .dial")].map(poseOf);
  if (!stage || !middle || !pile || !dial) return undefined;
  const target = targetOf(game.board);
  const cardWidth = target[0]?.pose?.width ?? CARD_IN_HAND_PX;
  const onPile = { ...pile, width: cardWidth };
  const hand = poseOf(find('[data-spot="hand"]'));
  const stock = poseOf(find('[data-spot="stock"] > *')) ?? poseOf(find('[data-spot="stock"]'));
  // With the seats out of view, as at the end of a game, they are taken to be above the stage.
  const above = { ...middle, y: middle.y - stage.clientHeight / 2 };
  const seats = game.board.hand_sizes.map((_, seat) => {
    const plate = find(`[data-spot="seat-${seat}"]`);
    const fallback = seat === game.seat && hand ? hand : above;
    const pose = poseOf(plate?.querySelector(".portrait") ?? plate) ?? fallback;
    return { ...pose, width: CARD_AT_A_SEAT_PX };
  });
  return {
    board: game.board,
    events: game.events.filter(({ move }) => move === game.events.at(-1)?.move),
    chosen: before.chosen,
    oldTarget: oldTargetOf(before, pile, dial),
    target,
    stage,
    middle,
    dial,
    pile: onPile,
    /** How large an ornament may be. */
    size: Math.min(Math.max(stage.clientHeight * 0.42, 56), 150),
    /** Where a pass takes its card from. */
    source: stock && "stock_size" in game.board ? { ...stock, width: cardWidth * 0.6 } : onPile,
    supply: poseOf(find('[data-spot="supply"]')) ?? onPile,
    seats,
    /** Where each seat's cards are. @type {Pose[]} */
    hands: seats.map((pose, seat) =>
      seat === game.seat && hand ? { ...hand, width: CARD_IN_HAND_PX } : pose,
    ),
  };
}

/** @typedef {ReturnType<typeof measureBefore>} Before */
/** @typedef {NonNullable<ReturnType<typeof measureScene>>} Scene */
