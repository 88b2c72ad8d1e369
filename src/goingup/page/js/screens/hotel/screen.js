// The hotel from the outside: its floors, and the lift at the highest that has been reached.
import { t } from "../../support/words.js";
import {
  floorReached,
  hasStar,
  isCleared,
  isOpen,
  nextFloor,
  topFloor,
} from "../../state/floors.js";
import { useTables } from "../../state/my-tables.js";
import { Icon } from "../../widgets/art/icons.js";
import { FloorCard, FloorLamp, StaffFace } from "../../widgets/floor-card.js";
import { classes, h, useEffect, useLayoutEffect, useRef, useState } from "../../widgets/markup.js";
import { TopBar } from "../../widgets/top-bar.js";
import { Roof } from "./roof.js";

/** @import { FloorInfo, Info, Summary } from "../../types.js" */

/** `place` is a floor's number, "roof", or nothing for the next floor.
 * @param {{info: Info, place: string}} props */
export function HotelScreen({ info, place }) {
  const { tables } = useTables();
  const [chosen, choose] = useState(Number(place));
  useEffect(() => void (document.title = `${t("The hotel")} · Going Up`), []);
  const climbed = isCleared(topFloor(info));
  if (place === "roof" && climbed) return h(Roof, { info });

  const shown = info.floors[chosen - 1] ?? nextFloor(info);
  const storeys = info.floors.map((floor) =>
    h(Storey, { key: floor.number, info, floor, tables, shown: floor === shown, choose }),
  );
  return [
    h("div", { class: "hotel-bar" }, h(TopBar, { title: t("The hotel") })),
    h(
      "main",
      { class: "page narrow hotel" },
      h(
        "div",
        { class: classes("roof-sign", { lit: climbed }) },
        climbed
          ? h("a", { href: "#hotel/roof" }, t("The roof"))
          : h("span", { translate: false }, "Going Up"),
      ),
      h("ol", { class: "storeys", reversed: true }, storeys.reverse()),
      h(
        "p",
        { class: "quiet" },
        t("Hints and take-backs are allowed. Clear a floor without them to earn its star."),
      ),
    ),
  ];
}

/** @param {Info} info @param {FloorInfo} floor */
function standing(info, floor) {
  if (hasStar(floor)) return t("Cleared without help");
  if (isCleared(floor)) return t("Cleared");
  return isOpen(info, floor) ? t("You are here") : t("Not reached yet");
}

/** @param {{info: Info, floor: FloorInfo, tables: Summary[], shown: boolean,
 *   choose: (number: number) => void}} props */
function Storey({ info, floor, tables, shown, choose }) {
  const row = useRef(/** @type {HTMLLIElement | null} */ (null));
  useLayoutEffect(() => {
    if (shown) row.current?.scrollIntoView({ block: "center" });
  }, [shown]);
  const open = isOpen(info, floor);
  const reached = floorReached(info);
  const hasLift = floor === reached;
  return h(
    "li",
    { class: classes("storey", { open, shown }), ref: row },
    h("div", { class: "shaft" }, hasLift && h("span", { class: "lift" }, h(Icon, { name: "up" }))),
    h(
      "button",
      { class: "storey-name", "aria-expanded": shown, onClick: () => choose(floor.number) },
      h(FloorLamp, { floor }),
      h("span", { class: "text-block" }, floor.title),
      h("span", { class: "visually-hidden" }, standing(info, floor)),
      !shown && h(StaffFace, { name: floor.staff[0] }),
    ),
    shown &&
      h(
        "div",
        { class: "storey-room" },
        open
          ? [
              h(FloorCard, { info, floor, tables }),
              h("p", { class: "quiet" }, `${floor.staff[0]}: ${floor.manner}`),
            ]
          : [
              h("p", {}, floor.news),
              h(
                "p",
                { class: "quiet" },
                t("Clear floor {number} first.", { number: reached.number }),
              ),
            ],
      ),
  );
}
