// What follows a lesson or a match on a floor of the hotel.
import { t } from "../../support/words.js";
import { enterFloor } from "../../state/enter-floor.js";
import { hasStar, isCleared, topFloor } from "../../state/floors.js";
import { route } from "../../state/store.js";
import { HostSays } from "../../widgets/floor-card.js";
import { h } from "../../widgets/markup.js";

/** @import { FloorInfo, Info, Room } from "../../types.js" */

/** Returns the floor whose lesson is being taken, if any. @param {Info} info */
export const floorOfLesson = (info) =>
  route.value.kind === "hotel" ? info.floors[Number(route.value.first) - 1] : undefined;

/** @param {{floor: FloorInfo}} props */
export const PlayFloor = ({ floor }) =>
  h(
    "button",
    { class: "button primary", onClick: () => enterFloor(floor) },
    t("Play floor {number}", { number: floor.number }),
  );

/** Returns the table's floor, if the player here has just cleared it. @param {Room} room */
export const floorCleared = ({ info, table: { floor, match, you } }) =>
  floor && you && match?.winner === you ? info.floors[floor - 1] : undefined;

/** `replay` is the address of the last game's.
 * @param {{info: Info, floor: FloorInfo, replay: string}} props */
export function OnwardFromFloor({ info, floor, replay }) {
  const number = floor.number + 1;
  const [place, label] =
    floor === topFloor(info)
      ? ["roof", t("Up to the roof")]
      : [number, t("Up to floor {number}", { number })];
  return h(
    "div",
    { class: "floor-result" },
    h(HostSays, { floor, expression: "startled" }, floor.farewell),
    h(
      "p",
      { class: "quiet" },
      hasStar(floor)
        ? [h("span", { class: "star" }), t("Cleared without help")]
        : isCleared(floor) && t("Clear it without help to earn its star."),
    ),
    h(
      "div",
      { class: "buttons" },
      h("a", { class: "button primary", href: `#hotel/${place}` }, label),
      h("a", { class: "button", href: replay }, t("Replay and review")),
    ),
  );
}
