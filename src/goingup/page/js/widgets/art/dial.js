// The floor indicator: a needle on the rank or sum to beat, a lit arrow, and the alarm bell.
import { t } from "../../support/words.js";
import { classes, h, range } from "../markup.js";

/** @import { Board } from "../../types.js" */

/** @typedef {Board["dial"]} Reading */

const WHOLE = "0 0 320 198";
const [X, Y] = [160, 160];
const SWEEP = 80;

/** @param {number} degrees from straight up @param {number} radius */
function at(degrees, radius) {
  const angle = (degrees * Math.PI) / 180;
  return [X + radius * Math.sin(angle), Y - radius * Math.cos(angle)].map((n) => n.toFixed(1));
}

/** @param {number} degrees @param {number} from @param {number} to */
const ray = (degrees, from, to) => `M${at(degrees, from)}L${at(degrees, to)}`;

/** @param {number} radius */
const arch = (radius) => `M${X - radius} ${Y}a${radius} ${radius} 0 0 1 ${2 * radius} 0`;

/** One that is `numbered` has no letters for the court cards.
 * @param {{reading: Reading, up: boolean, stuck?: boolean, numbered?: boolean}} props */
export function Dial({ reading: { floor, label, low, high }, up, stuck, numbered }) {
  const angle = (/** @type {number} */ value) => ((value - low) / (high - low)) * 2 * SWEEP - SWEEP;
  const ranks = low > 0;
  const step = ranks ? 1 : high / 6;
  const marks = range((high - low) / step + 1).map((index) => low + index * step);
  const fine = ranks ? [] : range(31).map((index) => (index * high) / 30);
  const needle = floor === null ? (up ? -88 : 88) : angle(floor);
  const share = (needle + 90) / 180;
  const face = h(
    "svg",
    { viewBox: WHOLE },
    h(
      "defs",
      {},
      h(
        "linearGradient",
        { id: "brass", gradientUnits: "userSpaceOnUse", x1: "40", y1: "0", x2: "280", y2: "200" },
        h("stop", { "stop-color": "#f6e2a4" }),
        h("stop", { offset: ".35", "stop-color": "#c99f4b" }),
        h("stop", { offset: ".6", "stop-color": "#eed48c" }),
        h("stop", { offset: "1", "stop-color": "#9a7430" }),
      ),
    ),
    h("path", { class: "plate", d: `${arch(152)}v8H8z` }),
    h("path", {
      class: "rays",
      d: range(25)
        .map((n) => ray(n * 7.5 - 90, 44, n % 2 ? 76 : 90))
        .join(""),
    }),
    h("path", {
      class: "reach",
      d: arch(125),
      pathLength: "1",
      style: { strokeDasharray: up ? `0 ${share} ${1 - share} 1` : `0 0 ${share} 1` },
    }),
    h("path", { class: "line", d: arch(144) + arch(106) }),
    h("path", {
      class: "line",
      d:
        marks.map((mark) => ray(angle(mark), 96, 106)).join("") +
        fine.map((mark) => ray(angle(mark), 101, 106)).join(""),
    }),
    marks.map((mark) => {
      const [x, y] = at(angle(mark), 125);
      const name = ranks && !numbered && mark > 10 ? "JQKA"[mark - 11] : mark;
      return h("text", { class: classes("mark", { on: mark === floor }), x, y }, name);
    }),
    h("path", { class: "plinth", d: "M0 164h320v7h-14v6h-14v5H28v-5H14v-6H0z" }),
  );
  // What moves is a picture of its own, since a browser would lay out and paint a part of one
  // again for every frame.
  return h(
    "div",
    { class: classes("dial", { up, stuck, open: floor === null }), "aria-hidden": "true" },
    face,
    h(
      "svg",
      { class: "needle", viewBox: "150 50 20 110", style: { transform: `rotate(${needle}deg)` } },
      h("path", { d: "M160 50l9 70-9 34-9-34z" }),
    ),
    h(
      "svg",
      { viewBox: WHOLE },
      h("circle", { class: "hub", cx: X, cy: Y, r: "35" }),
      h("text", { class: classes("floor", { word: floor === null }), x: X, y: Y }, label),
    ),
    stuck && h(AlarmBell, {}),
  );
}

export const AlarmBell = () =>
  h(
    "svg",
    { class: "alarm", viewBox: "268 8 52 48" },
    h("path", {
      d: "M274 46c8-6 2-32 20-32s12 26 20 32zM289 51q5 6 10 0zM294 14V8M272 30q0-12 8-19m36 19q0-12-8-19",
    }),
  );

export const Arrow = () =>
  h(
    "svg",
    { viewBox: "0 0 24 24", "aria-hidden": "true" },
    h("path", { d: "M12 1 23 14h-7v9H8v-9H1z" }),
  );

/** @param {{up: boolean, stuck?: boolean}} props */
export const Direction = ({ up, stuck }) =>
  h(
    "p",
    { class: classes("direction", { up }) },
    h(Arrow, {}),
    up ? t("Going up") : t("Going down"),
    stuck && h("strong", {}, t("Stuck!")),
  );
