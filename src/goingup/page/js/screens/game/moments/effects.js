// Things that are drawn over the table for a moment. They take no taps, and only their transform
// and opacity are animated, which a browser does without laying out or painting anything.
import { h, render } from "../../../widgets/markup.js";

/** @import { Children } from "../../../types.js" */

/** Where something's centre is in the window, how wide it is, and by how many degrees it is turned.
 * @typedef {{x: number, y: number, width: number, turn?: number}} Pose */

/** A pose on a journey. `tip` is in degrees too, and turns it over like a tossed coin.
 * @typedef {Pose & {tip?: number, opacity?: number, offset?: number, easing?: string}} Stop */

export const EASE_OUT = "cubic-bezier(0.2, 0.7, 0.3, 1)";
export const OVERSHOOT = "cubic-bezier(0.3, 1.5, 0.5, 1)";

const HURRIED_MS = 100;

// It is outside the app, so that the tap guard need not measure every control for each effect.
const layer = document.body.appendChild(document.createElement("div"));
layer.className = "effects";
layer.ariaHidden = "true";

/** @type {Set<Animation>} */
const running = new Set();

export function clearEffects() {
  for (const animation of running) animation.cancel();
  running.clear();
  layer.replaceChildren();
}

/** Brings whatever is under way to a quick end, since the next move has come. */
export function hurryEffects() {
  const left = [...running].map(
    ({ effect, currentTime }) => Number(effect?.getComputedTiming().endTime) - Number(currentTime),
  );
  const rate = Math.max(...left, HURRIED_MS) / HURRIED_MS;
  for (const animation of running) animation.playbackRate = Math.max(rate, animation.playbackRate);
}

/** Animates an element until the effects are cleared. Times are in milliseconds.
 * @param {Element | null} element @param {Keyframe[]} keyframes
 * @param {number} start @param {number} length */
export function animate(element, keyframes, start, length) {
  const animation = element?.animate(keyframes, {
    delay: start,
    duration: length,
    fill: "backwards",
  });
  if (!animation) return undefined;
  running.add(animation);
  animation.addEventListener("finish", () => running.delete(animation));
  return animation;
}

/** Draws something, which is gone when its animation ends. Returns the element that holds it.
 * @param {Children} content @param {Keyframe[]} keyframes
 * @param {number} start @param {number} length */
function show(content, keyframes, start, length) {
  const holder = layer.appendChild(document.createElement("div"));
  render(content, holder);
  animate(holder, keyframes, start, length)?.addEventListener("finish", () => holder.remove());
  return holder;
}

/** Takes something that is sized by `--width` through some stops. It waits at the first.
 * @param {Children} content @param {Stop[]} stops @param {number} start @param {number} length */
export function travel(content, stops, start, length) {
  const widest = Math.max(...stops.map(({ width }) => width));
  const keyframes = stops.map(({ x, y, width, turn = 0, tip = 0, opacity = 1, ...timing }) => ({
    transform: `translate(${x}px, ${y}px) rotate(${turn}deg) rotateX(${tip}deg) scale(${width / widest})`,
    opacity,
    ...timing,
  }));
  const holder = show(content, keyframes, start, length);
  holder.className = "traveller";
  holder.style.setProperty("--width", `${widest}px`);
}

/** Lays empty parts over an element, clipped to its box, and returns them to be animated.
 * @param {Element} element @param {string[]} parts their classes
 * @param {number} start @param {number} length */
export function overlay(element, parts, start, length) {
  const { x, y, width, height } = element.getBoundingClientRect();
  const fade = [
    { opacity: 0 },
    { opacity: 1, offset: 0.08 },
    { opacity: 1, offset: 0.85 },
    { opacity: 0 },
  ];
  const content = parts.map((part) => h("div", { class: part }));
  const holder = show(content, fade, start, length);
  holder.className = "overlay";
  holder.style.cssText = `left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px`;
  return [...holder.children];
}

/** Returns the pose of an element, unless it is missing or hidden.
 * @param {Element | null | undefined} element @returns {Pose | undefined} */
export function poseOf(element) {
  const box = element?.getBoundingClientRect();
  if (!element || !box?.width) return undefined;
  return {
    x: box.x + box.width / 2,
    y: box.y + box.height / 2,
    // The box of a card in a fan is wider than the card, and what turns it is its parent.
    width: element instanceof HTMLElement ? element.offsetWidth : box.width,
    turn: parseFloat(element.parentElement?.style.rotate ?? "") || 0,
  };
}
