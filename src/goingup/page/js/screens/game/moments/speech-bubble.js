// What a bot says, in a bubble by its face. It is decoration: a screen reader has the events.
import { h, useLayoutEffect, useRef } from "../../../widgets/markup.js";

const MARGIN_PX = 6;

/** @param {string} selector */
const boxOf = (selector) => document.querySelector(selector)?.getBoundingClientRect();

/** Puts a bubble under a seat, clear of the cards to beat, or above the result for its winner.
 * @param {HTMLElement} bubble @param {number} seat @param {boolean} won */
function place(bubble, seat, won) {
  const spot = won ? ".winner" : `[data-spot="seat-${seat}"]`;
  const [speaker, face, table] = [spot, `${spot} .portrait`, won ? "main" : ".seats"].map(boxOf);
  bubble.hidden = !face?.width;
  if (!speaker || !face?.width || !table) return;
  const { offsetWidth: width, offsetHeight: height } = bubble;
  const mouth = face.x + face.width / 2;
  const x = Math.max(Math.min(mouth - width / 2, table.right - width - MARGIN_PX), MARGIN_PX);
  const lowest = (boxOf(".target")?.top ?? Infinity) - height - 2;
  const y = won
    ? speaker.top - height - 4 * MARGIN_PX
    : Math.min(speaker.bottom + 2 * MARGIN_PX, lowest);
  Object.assign(bubble.style, { left: `${x}px`, top: `${y}px` });
  bubble.style.setProperty("--tail-x", `${mouth - x}px`);
  bubble.style.setProperty("--tail-y", `${won ? height - 1 : 1}px`);
}

/** @param {{remark: import("./bot-reactions.js").Remark, winner: number | undefined}} props */
export function SpeechBubble({ remark: { seat, text }, winner }) {
  const bubble = useRef(/** @type {HTMLParagraphElement | null} */ (null));
  useLayoutEffect(() => {
    // By the next frame the stage has settled on its layout.
    const frame = requestAnimationFrame(
      () => bubble.current && place(bubble.current, seat, seat === winner),
    );
    return () => cancelAnimationFrame(frame);
  }, [text, winner]);
  return h("p", { key: text, ref: bubble, class: "speech", "aria-hidden": "true" }, text);
}
