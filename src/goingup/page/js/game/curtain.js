// Between two people who share a device. The table sends no hand until it is lifted.
import { h, html } from "../ui.js";
import { isolated, t } from "../words.js";
import { Log } from "./log.js";
import { linesSince } from "./missed.js";

/** @typedef {import("../types.js").Room} Room */

/** The people in this game who play on this device. @param {Room["table"]} table */
export const peopleHere = ({ players, you, seats }) =>
  players.filter(({ id, shares }) => (shares ?? id) === you && seats.includes(id));

/** @param {{room: Room, seat: number, lines: import("../types.js").Line[]}} props */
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
