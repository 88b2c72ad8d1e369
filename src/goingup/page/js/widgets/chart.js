import { classes, h } from "./markup.js";

/**
 * A line through points whose x and y run from 0 to 1. It fills whatever box it is given.
 * @param {{label: string, points: {x: number, y: number, wrong?: boolean}[], now?: number,
 *   lines?: number[]}} props `lines` are the heights of the grid
 */
export function Chart({ label, points, now, lines = [0, 0.5, 1] }) {
  const [across, up] = [
    (/** @type {number} */ x) => `${x * 100}%`,
    (/** @type {number} */ y) => `${100 - y * 100}%`,
  ];
  return h(
    "svg",
    { role: "img", "aria-label": label },
    lines.map((y) => h("line", { x1: "0", x2: "100%", y1: up(y), y2: up(y) })),
    now !== undefined &&
      h("line", { class: "now", x1: across(now), x2: across(now), y1: "0", y2: "100%" }),
    points.slice(1).map(({ x, y }, at) =>
      h("line", {
        class: "step",
        x1: across(points[at].x),
        y1: up(points[at].y),
        x2: across(x),
        y2: up(y),
      }),
    ),
    points.map(({ x, y, wrong }) =>
      h("circle", { class: classes("", { wrong }), cx: across(x), cy: up(y), r: wrong ? 5 : 2.5 }),
    ),
  );
}
