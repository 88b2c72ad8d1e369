// The player's cards. They shrink and wrap, and never overlap, so that each can be read and tapped.
import { t, tp } from "../../support/words.js";
import { cardOf, Face, keysOf, readCard } from "../../widgets/art/card.js";
import { classes, h, useLayoutEffect, useRef, useState } from "../../widgets/markup.js";
import { covers, useCardDrag } from "./card-drag.js";

const GAP = 4;
const [NARROWEST, FINGERTIP, WIDEST] = [28, 32, 104];
/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1, Home: -999, End: 999 };

/** The largest cards that fit a box, in rows of even length.
 * @param {number} count @param {number} width @param {number} height */
function fit(count, width, height) {
  let best = {
    width: NARROWEST,
    height: NARROWEST * 1.2,
    columns: Math.floor((width + GAP) / (NARROWEST + GAP)),
  };
  for (let rows = 1; rows <= count; rows++) {
    const columns = Math.ceil(count / rows);
    const tallest = (height + GAP) / rows - GAP;
    // Cards go square before they go narrower than a fingertip.
    const widest = Math.max(tallest / 1.15, Math.min(tallest, FINGERTIP));
    const size = Math.min((width + GAP) / columns - GAP, widest, WIDEST, width / 5);
    if (size > best.width * (rows > 1 && best.width > 44 ? 1.25 : 1)) {
      best = {
        width: Math.floor(size),
        height: Math.floor(Math.min(size * 1.4, tallest)),
        columns,
      };
    }
  }
  return best;
}

/** Returns the black cards, then the red ones, then the Jokers, each in the order that they had.
 * @param {string[]} cards */
export const byColour = (cards) =>
  ["black", "red", "joker"].flatMap((colour) =>
    cards.filter((card) => readCard(card).suit[0] === colour),
  );

/**
 * `playable` is null when it is not this player's turn. Of those, `followers` need a partner first.
 * With `nudge`, one card shows that it can be flicked. `useCardDrag` explains the last two.
 * @param {{cards: string[], playable: string[] | null, followers: string[], fresh: string[],
 *   chosen: string[], dots: boolean, nudge: boolean, onToggle: (key: string) => void,
 *   destination: string, onDrop: (keys: string[], began: number) => Promise<boolean>}} props
 */
export function Hand(props) {
  const { cards, playable, followers, fresh, chosen, dots, nudge, onToggle } = props;
  const drag = useCardDrag(props);
  const box = useRef(/** @type {HTMLDivElement | null} */ (null));
  const [room, setRoom] = useState({ width: 300, height: 150 });
  const [visited, setVisited] = useState("");
  const crowded = cards.length > 20;
  useLayoutEffect(() => {
    const element = /** @type {HTMLElement} */ (box.current);
    const measure = () => {
      const style = getComputedStyle(element);
      const edges = 2 * parseFloat(style.paddingLeft);
      setRoom({ width: element.clientWidth - edges, height: element.clientHeight - 18 });
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element, { box: "border-box" });
    return () => observer.disconnect();
  }, []);

  const size = fit(cards.length, room.width, room.height);
  const scrolls = Math.ceil(cards.length / size.columns) * (size.height + GAP) - GAP > room.height;
  const keys = keysOf(cards);
  const nudged =
    nudge &&
    keys.find((key) => playable?.includes(cardOf(key)) && !followers.includes(cardOf(key)));
  const isFresh = new Set(keysOf([...fresh].sort()));
  // The hand is one stop for Tab, and the arrow keys move within it.
  const stop = keys.includes(visited)
    ? visited
    : (keys.find((key) => playable?.includes(cardOf(key))) ?? keys[0]);

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    if (event.key in STEPS) {
      event.preventDefault();
      const index = Math.max(0, Math.min(keys.length - 1, keys.indexOf(stop) + STEPS[event.key]));
      box.current?.querySelectorAll("button")[index].focus();
    }
  }

  /** A chosen card takes the other chosen ones along. @param {PointerEvent} event */
  function onPointerDown(event) {
    const buttons = [...(box.current?.querySelectorAll("button") ?? [])];
    // The tap guard holds a card for a moment after it was chosen, but that is against a tap.
    const index = buttons.findIndex(
      (button, at) =>
        button.contains(/** @type {Node} */ (event.target)) ||
        (chosen.includes(keys[at]) && covers(button, event)),
    );
    if (index < 0) return;
    drag.begin(event, buttons[index], chosen.includes(keys[index]) ? chosen : [keys[index]]);
  }

  const buttons = keys.map((key) => {
    const card = cardOf(key);
    const partnered = chosen
      .map(cardOf)
      .some(
        (each) =>
          playable?.includes(each) &&
          !followers.includes(each) &&
          readCard(each).rank === readCard(card).rank,
      );
    const follower = followers.includes(card) && !partnered;
    const able = playable?.includes(card) && !follower;
    const label = [
      readCard(card).name,
      able && t("playable"),
      follower && t("playable after its partner"),
      isFresh.has(key) && tp("a card just received", "new"),
    ];
    return h(
      "button",
      {
        key,
        class: classes("card", {
          playable: able,
          follower,
          idle: playable && !able,
          lifted: drag.lifted.includes(key),
          nudged: key === nudged,
        }),
        "data-card": card,
        "aria-pressed": chosen.includes(key),
        "aria-label": label.filter(Boolean).join(", "),
        tabindex: key === stop ? 0 : -1,
        onFocus: () => setVisited(key),
        onClick: () => onToggle(key),
      },
      h(Face, { card, dots }),
      isFresh.has(key) &&
        h("span", { class: "new-badge", "aria-hidden": "true" }, tp("a card just received", "new")),
    );
  });
  const style = {
    "--width": `${size.width}px`,
    "--height": `${size.height}px`,
    "--columns": size.columns,
  };
  return h(
    "div",
    {
      class: classes("hand scroll", { crowded, scrolls }),
      ref: box,
      role: "toolbar",
      "aria-label": t("Your hand"),
      "data-spot": "hand",
      style,
      onKeyDown,
      onPointerDown,
    },
    h("div", {}, buttons),
  );
}

/** The cards that came to a seat with its last play or pass, or since.
 * @param {import("../../types.js").Event[]} log @param {number | null} you */
export function freshCards(log, you) {
  /** @type {string[]} */
  let cards = [];
  for (const { kind, seat, other, cards: moved } of log) {
    if (seat === you && (kind === "played" || kind === "passed")) cards = [];
    const taken = seat === you && ["passed", "drew", "received"].includes(kind);
    const given = other === you && ["gave", "traded"].includes(kind);
    if (taken || given || kind === "swapped") cards.push(...moved);
  }
  return cards;
}
