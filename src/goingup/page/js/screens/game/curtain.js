// Between two people who share a device. The table sends no hand until it is lifted.
import { isolated, t } from "../../support/words.js";
import { Log } from "../../widgets/board/log.js";
import { h, html } from "../../widgets/markup.js";
import { linesSince } from "./missed-moves.js";

/** @import { Line, Room } from "../../types.js" */

/** @param {{room: Room, seat: number, lines: Line[]}} props */
export function Curtain({ room: { table, act }, seat, lines }) {
  const name = isolated(table.names[seat]);
  const missed = linesSince(lines, seat);
  return html`
    <section class="onlooker curtain" aria-label=${t("Your part")}>
      <h2 data-focus>${t("Pass the device to {name}", { name })}</h2>
      ${missed.length > 0 && h(Log, { lines: missed })}
      <button class="button primary" onClick=${() => act("lift")}>${t("I am {name}: show my cards", { name })}</button>
    </section>`;
}
