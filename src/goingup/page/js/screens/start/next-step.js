// The start page's one obvious action: the game that waits for this player, or the next floor.
import { isolated, t } from "../../support/words.js";
import { isTryUnderWay } from "../../state/enter-floor.js";
import { nextFloor } from "../../state/floors.js";
import { ownTables } from "../../state/hidden-tables.js";
import { awaitsYou } from "../../state/my-tables.js";
import { Icon } from "../../widgets/art/icons.js";
import { FloorCard, FloorLamp } from "../../widgets/floor-card.js";
import { h } from "../../widgets/markup.js";

/** @import { FloorInfo, Info, Summary } from "../../types.js" */

/** @param {Summary} table */
const secondsLeft = ({ turn }) => turn?.clock ?? Number.MAX_SAFE_INTEGER;

/** Returns the table where people or a clock wait for this player, or else the one that was played
 * last if it is unfinished. An older game against bots was given up for something else.
 * @param {Summary[]} tables */
function waitingTable(tables) {
  const own = ownTables(tables);
  own.sort((a, b) => b.updated - a.updated);
  const [urgent] = own.filter(awaitsYou).sort((a, b) => secondsLeft(a) - secondsLeft(b));
  const [latest] = own;
  return urgent ?? (latest && (latest.turn?.yours || isTryUnderWay(latest)) ? latest : undefined);
}

/** @param {{info: Info, tables: Summary[]}} props */
export function NextStep({ info, tables }) {
  const waiting = waitingTable(tables);
  if (waiting && !waiting.floor)
    return [h(WaitingGame, { info, table: waiting }), h(ToTheHotel, { info })];
  const floor = waiting?.floor ? info.floors[waiting.floor.number - 1] : nextFloor(info);
  return h(
    "section",
    { class: "panel next-step", "aria-label": t("The hotel") },
    h(ToTheHotel, { info, floor }),
    h(FloorCard, { info, floor, tables }),
  );
}

/** @param {{info: Info, floor?: FloorInfo}} props */
const ToTheHotel = ({ info, floor = nextFloor(info) }) =>
  h(
    "a",
    { class: "to-the-hotel", href: "#hotel" },
    h("h2", {}, t("Floor {number}: {title}", { number: floor.number, title: floor.title })),
    h(Icon, { name: "next" }),
    h(
      "span",
      { class: "floor-lamps" },
      info.floors.map((each) => h(FloorLamp, { floor: each })),
    ),
    h("span", { class: "visually-hidden" }, t("All the floors")),
  );

/** @param {{info: Info, table: Summary}} props */
function WaitingGame({ info, table }) {
  const others = table.names.filter((name) => table.yours > 1 || name !== table.name);
  return h(
    "section",
    { class: "panel next-step", "aria-label": t("A game is waiting for you") },
    h("h2", {}, t("A game is waiting for you")),
    h(
      "p",
      { class: "waiting-game" },
      h("strong", { translate: false }, info.games[table.game].title),
      ` · ${others.map(isolated).join(", ")}`,
    ),
    h("a", { class: "button primary", href: `#${table.code}` }, t("Take your turn")),
  );
}
