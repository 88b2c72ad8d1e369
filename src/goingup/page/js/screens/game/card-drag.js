// Dragging or flicking cards from the hand to the pile, with a finger, a pen or a mouse.
import { Card, cardOf } from "../../widgets/art/card.js";
import { h, render, useLayoutEffect, useRef, useState } from "../../widgets/markup.js";
import { ignoreThisPress } from "../../widgets/tap-guard.js";

const TAP_PX = 14; // a finger that moves less is only tapping
const FLICK_PX = 36;
const FLICK_PX_PER_MS = 0.4;
const FLICK_MS = 100; // a flick's speed is that of its last moments
const SPRING_BACK_MS = 300; // as in game.css
const SMALLEST_CARD_PX = 56; // or the finger would hide it

/** @typedef {{x: number, y: number}} Point */

/** @param {string} name */
const spot = (name) =>
  /** @type {HTMLElement | null} */ (document.querySelector(`[data-spot="${name}"]`));

/** @param {Element} element @returns {Point} */
function centreOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** @param {Element} element @param {Point} point */
export function covers(element, { x, y }) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return left <= x && x <= right && top <= y && y <= bottom;
}

/** @param {Point} a @param {Point} b */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** Returns whether a drag has left the hand and is at least halfway to the pile, or beyond it.
 * @param {PointerEvent[]} path @param {Point} pile @param {Element} hand */
function hasArrived(path, pile, hand) {
  const [first, last] = [path[0], path[path.length - 1]];
  return !covers(hand, last) && distance(last, pile) <= distance(last, first);
}

/** Returns whether a drag ended fast, on its way to the pile.
 * @param {PointerEvent[]} path @param {Point} pile */
function isFlick(path, pile) {
  const [first, last] = [path[0], path[path.length - 1]];
  const lately = path.find(({ timeStamp }) => last.timeStamp - timeStamp <= FLICK_MS) ?? last;
  /** @param {Point} from */
  const gainSince = (from) => distance(from, pile) - distance(last, pile);
  return (
    gainSince(first) >= FLICK_PX &&
    gainSince(lately) > FLICK_PX_PER_MS * (last.timeStamp - lately.timeStamp)
  );
}

/** Draws the cards that are in the air. They are outside the hand, which would clip them.
 * @param {string[]} keys @param {HTMLElement} grabbed @param {boolean} dots */
function liftCards(keys, grabbed, dots) {
  const home = centreOf(grabbed);
  const cards = document.body.appendChild(document.createElement("div"));
  cards.className = "dragged-cards";
  cards.ariaHidden = "true";
  cards.dataset.spot = "dragged";
  cards.style.setProperty("--width", `${Math.max(grabbed.offsetWidth, SMALLEST_CARD_PX)}px`);
  Object.assign(cards.style, { left: `${home.x}px`, top: `${home.y}px` });
  render(
    keys.map((key) => h(Card, { card: cardOf(key), dots })),
    cards,
  );
  return {
    /** @param {Point} from @param {Point} to */
    move: (from, to) => (cards.style.translate = `${to.x - from.x}px ${to.y - from.y}px`),
    /** @param {Point} to */
    flyTo({ x, y }) {
      cards.dataset.motion = "flying";
      cards.style.translate = `${x - home.x}px ${y - home.y}px`;
    },
    springBack() {
      cards.dataset.motion = "springing-back";
      cards.style.translate = "0 0";
      return new Promise((resolve) => setTimeout(resolve, SPRING_BACK_MS));
    },
    remove: () => cards.remove(),
  };
}

/**
 * Returns the keys of the cards in the air, and what begins a drag. Cards that get as far as the
 * pile fly to the spot that is their `destination`, and stay if `onDrop` answers true.
 * @param {{destination: string, dots: boolean,
 *   onDrop: (keys: string[], began: number) => Promise<boolean>}} props
 */
export function useCardDrag(props) {
  const [lifted, setLifted] = useState(/** @type {string[]} */ ([]));
  const latest = useRef(props); // the turn may come while the cards are in the air
  latest.current = props;
  const underWay = useRef(/** @type {AbortController | null} */ (null));
  // No card may stay in the air over a shared device's curtain.
  useLayoutEffect(() => () => underWay.current?.abort(), []);

  /** @param {PointerEvent} down @param {HTMLElement} grabbed @param {string[]} keys */
  function begin(down, grabbed, keys) {
    const [hand, pile] = [spot("hand"), spot("pile")];
    if (!down.isPrimary || down.button !== 0 || !hand || !pile) return;
    underWay.current?.abort();
    const drag = (underWay.current = new AbortController());
    const held = new AbortController();
    const path = [down];
    const destination = spot(latest.current.destination) ?? pile;
    /** @type {ReturnType<typeof liftCards> | null} */
    let cards = null;
    drag.signal.onabort = () => {
      held.abort();
      cards?.remove();
      delete destination.dataset.drop;
      setLifted([]);
    };

    /** @param {PointerEvent} event */
    const follow = (event) => {
      path.push(event);
      if (!cards && distance(down, event) > TAP_PX) {
        cards = liftCards(keys, grabbed, latest.current.dots);
        setLifted(keys);
        ignoreThisPress(); // or a drag that ends where it began would also choose the card
      }
      if (!cards) return;
      cards.move(down, event);
      destination.dataset.drop = hasArrived(path, centreOf(pile), hand) ? "near" : "far";
    };

    /** @param {PointerEvent} event */
    const release = async (event) => {
      held.abort();
      if (event.type === "pointerup") follow(event);
      if (!cards) return drag.abort();
      delete destination.dataset.drop;
      const target = centreOf(pile);
      const dropped =
        event.type === "pointerup" && (hasArrived(path, target, hand) || isFlick(path, target));
      if (dropped) cards.flyTo(centreOf(destination));
      if (!(dropped && (await latest.current.onDrop(keys, down.timeStamp))))
        await cards.springBack();
      drag.abort();
    };

    for (const [name, listener] of /** @type {const} */ ([
      ["pointermove", follow],
      ["pointerup", release],
      ["pointercancel", release], // as when the browser scrolls instead
    ])) {
      addEventListener(name, (event) => event.pointerId === down.pointerId && listener(event), {
        signal: held.signal,
      });
    }
  }
  return { lifted, begin };
}
