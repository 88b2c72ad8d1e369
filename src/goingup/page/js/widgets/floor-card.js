// One floor of the hotel: who waits there, what is new, and the way in.
import { readStored } from "../support/local-storage.js";
import { t, tn } from "../support/words.js";
import { enterFloor, tryUnderWay } from "../state/enter-floor.js";
import { hasStar, isCleared } from "../state/floors.js";
import { Portrait, staffPortrait } from "./art/portrait.js";
import { STAFF } from "./art/staff.js";
import { h } from "./markup.js";

/** @import { Children, FloorInfo, Info, Summary } from "../types.js" */
/** @import { Expression } from "./art/portrait.js" */

/** @param {{name: string, expression?: Expression}} props */
export const StaffFace = ({ name, expression }) =>
  h(Portrait, staffPortrait(STAFF[name], expression));

/** A floor's host, saying something.
 * @param {{floor: FloorInfo, expression?: Expression, children?: Children}} props */
export const HostSays = ({ floor: { staff }, expression, children }) =>
  h(
    "div",
    { class: "host-says" },
    h(StaffFace, { name: staff[0], expression }),
    h("p", {}, h("strong", { translate: false }, staff[0]), " ", children),
  );

/** A lift's button. It is lit once its floor is cleared, and has a star if that took no help.
 * @param {{floor: FloorInfo}} props */
export function FloorLamp({ floor }) {
  const state = hasStar(floor) ? "starred" : isCleared(floor) ? "lit" : "";
  return h("span", { class: `floor-lamp ${state}`, "aria-hidden": "true" }, floor.number);
}

/** @param {FloorInfo} floor */
const hasPlayedItsGame = ({ game }) =>
  Object.values(readStored("results")).some((outcome) => outcome.game === game);

/** @param {{info: Info, floor: FloorInfo, tables: Summary[]}} props */
export function FloorCard({ info, floor, tables }) {
  const { number, game, wins } = floor;
  const begun = tryUnderWay(floor, tables);
  const teaches = floor.lesson && !begun && !isCleared(floor) && !hasPlayedItsGame(floor);
  const onClick = () => enterFloor(floor, tables);
  return h(
    "div",
    { class: "floor-card" },
    h(HostSays, { floor }, floor.greeting),
    h(
      "p",
      {},
      floor.news,
      " ",
      h(
        "small",
        {},
        h("span", { translate: false }, info.games[game].title),
        " · ",
        tn("Win {count} game", "Win {count} games", wins),
      ),
    ),
    teaches
      ? h(
          "div",
          { class: "buttons" },
          h(
            "a",
            { class: "button primary", href: `#hotel/${number}/lesson` },
            t("Learn in one hand"),
          ),
          h("button", { class: "link", onClick }, t("Skip the lesson")),
        )
      : h(
          "button",
          { class: "button primary", onClick },
          begun ? t("Resume") : t("Play floor {number}", { number }),
        ),
  );
}
