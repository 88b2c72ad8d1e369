// Cards that travel between the hands, the stock and the pile.
import { Back, Card } from "../../widgets/art/card.js";
import { h, render } from "../../widgets/markup.js";

/** @import { GameFrame } from "../../types.js" */

const MOST_AT_ONCE = 6;
const FLIGHT_MS = 420;

/**
 * @param {import("../../types.js").Event} event
 * @param {number | null} you
 * @param {boolean} stock
 */
function routesOf({ kind, seat, other }, you, stock) {
  const [one, two] = [seat, other].map((each) => (each === you ? "hand" : `seat-${each}`));
  if (kind === "played") return [[one, "pile"]];
  if (kind === "passed" || kind === "drew" || kind === "received")
    return [[stock ? "stock" : "pile", one]];
  if (kind === "gave" || kind === "traded") return [[one, two]];
  return kind === "swapped"
    ? [
        [one, two],
        [two, one],
      ]
    : [];
}

/** @param {string} spot */
function centre(spot) {
  const box = document.querySelector(`[data-spot="${spot}"]`)?.getBoundingClientRect();
  return box?.width && `${box.x + box.width / 2}px ${box.y + box.height / 2}px`;
}

/** @param {GameFrame} game */
export function animateCards({ events, seat, board }) {
  if (document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  let delay = 0;
  for (const event of events) {
    for (const route of routesOf(event, seat, board.stock_size !== undefined)) {
      const [from, to] = route.map(centre);
      const count = Math.min(event.kind === "swapped" ? 3 : event.count, MOST_AT_ONCE);
      for (let index = 0; from && to && index < count; index++, delay += 60) {
        const card = event.kind !== "swapped" && event.cards[index];
        const flyer = document.body.appendChild(document.createElement("div"));
        flyer.className = "flying-card";
        flyer.ariaHidden = "true";
        render(card ? h(Card, { card }) : h(Back, {}), flyer);
        const path = [
          { translate: from, scale: 0.7, opacity: 0.4 },
          { opacity: 1, offset: 0.2 },
          { opacity: 1, offset: 0.85 },
          { translate: to, scale: route[1] === "pile" ? 1 : 0.6, opacity: 0 },
        ];
        flyer.animate(path, { duration: FLIGHT_MS, delay, easing: "ease-out" }).onfinish = () =>
          flyer.remove();
      }
    }
  }
}
