// Between two people who share a device. The table sends no hand until it is lifted.
import { isolated, t } from "../../support/words.js";
import { Log } from "../../widgets/board/log.js";
import { h } from "../../widgets/markup.js";
import { linesSince } from "./missed-moves.js";

/** @import { Line, Room } from "../../types.js" */

/** @param {{room: Room, seat: number, lines: Line[]}} props */
export function Curtain({ room: { table, act }, seat, lines }) {
  const name = isolated(table.names[seat]);
  const missed = linesSince(lines, seat);
  return h(
    "section",
    { class: "waiting-area curtain", "aria-label": t("Your part") },
    h("h2", { "data-focus": true }, t("Pass the device to {name}", { name })),
    h(
      "button",
      { class: "button primary", onClick: () => act("lift") },
      t("I am {name}: show my cards", { name }),
    ),
    missed.length > 0 && h(Log, { lines: missed }),
  );
}
