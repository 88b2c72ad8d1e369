// The pictures of the reactions.
import { h } from "../markup.js";

/** @import { Reaction } from "../../types.js" */

const FACE = "M16 1a15 15 0 1 0 .01 0z";

/** Each has a `shape`, with `lines` and `solid` parts in ink on top.
 * @type {Record<Reaction, {colour: string, shape: string, lines: string, solid: string}>} */
const PICTURES = {
  laugh: {
    colour: "#ffd670",
    shape: FACE,
    lines: "M8 13q2.5-4 5 0m6 0q2.5-4 5 0",
    solid: "M7.5 17h17c0 12-17 12-17 0z",
  },
  groan: {
    colour: "#8fdde6",
    shape: FACE,
    lines: "M9 10l4 3-4 2m14-5-4 3 4 2M10 24q6-7 12 0",
    solid: "",
  },
  surprise: {
    colour: "#ffd670",
    shape: FACE,
    lines: "M8 8q2-2 5-1m6 0q3-1 5 1",
    solid: "M11 10.5a2 2 0 1 0 .01 0zm10 0a2 2 0 1 0 .01 0zM16 17a4 5 0 1 0 .01 0z",
  },
  think: {
    colour: "#f7efdc",
    shape: FACE,
    lines: "M8 10h5m6-2q3-2 5 0M11 23l9-2",
    solid: "M11.5 12a2 2 0 1 0 .01 0zm10-1a2 2 0 1 0 .01 0z",
  },
  praise: {
    colour: "#ffd670",
    shape: "M2 14h7l6-12c5 0 5 5 3 10h9c4 0 4 4 2 5 2 2 1 4-1 5 1 2 0 3-1 4 0 3-2 4-4 4H2z",
    lines: "M9 14v16m16-13h4m-5 5h4",
    solid: "",
  },
  thanks: {
    colour: "#ff8f7a",
    shape: "M16 30C-9 13 7-5 16 8 25-5 41 13 16 30z",
    lines: "",
    solid: "",
  },
};

/** @param {{reaction: Reaction}} props */
export function ReactionPicture({ reaction }) {
  const { colour, shape, lines, solid } = PICTURES[reaction];
  return h(
    "svg",
    { class: "reaction-picture", viewBox: "0 0 32 32", "aria-hidden": "true" },
    h("path", { d: shape, fill: colour }),
    h("path", { d: lines, fill: "none" }),
    h("path", { d: solid, stroke: "none" }),
  );
}
