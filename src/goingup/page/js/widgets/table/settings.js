// The host's settings that apply at once. A table shows only those that mean something at it.
import { writeStored } from "../../support/local-storage.js";
import { t } from "../../support/words.js";
import { acceptsGuests } from "../../net/backends.js";
import { isAloneWithBots } from "../../state/table-facts.js";
import { Choice, Switch } from "../controls.js";
import { CountingSwitch } from "../house-rules.js";
import { h } from "../markup.js";
import { ClockChoice } from "./clock.js";

/** @import { Room } from "../../types.js" */

/** @param {{room: Room}} props */
export function TableSettings({ room }) {
  const { table, act } = room;
  const { settings } = table;
  /** @param {"sum_help" | "pile_view" | "hints"} name @param {string} label */
  const toggle = (name, label) =>
    h(Switch, { label, on: settings[name], onChange: (on) => act("settings", { [name]: on }) });
  const person = (/** @type {number} */ seated) =>
    table.players.some(({ id, level, covered }) => id === seated && !level && !covered);
  const botsMayPlay =
    !table.seats.length || !table.seats.every(person) || table.players.some(({ level }) => level);
  const people = table.players.filter(({ level }) => !level).length;
  const othersMayWait = people > 1 || (acceptsGuests(table.code) && !isAloneWithBots(table));
  return [
    botsMayPlay &&
      h(Choice, {
        label: t("Bots' pace"),
        choices: [
          [2.6, t("Slow")],
          [1.4, t("Steady")],
          [0.7, t("Quick")],
          // Translators: the fastest pace, as in "express elevator".
          [0.3, t("Express")],
        ],
        value: settings.pace,
        onChange: (pace) => {
          writeStored("pace", pace);
          act("settings", { pace });
        },
      }),
    (othersMayWait || settings.clock > 0) && h(ClockChoice, { room }),
    room.info.games[settings.game].has_sums && [
      h(CountingSwitch, {
        on: settings.counting,
        onChange: (counting) => act("settings", { counting }),
      }),
      !settings.counting && toggle("sum_help", t("Add up the chosen cards")),
    ],
    !table.floor && toggle("pile_view", t("Allow looking through the pile")),
    toggle("hints", t("Allow hints")),
  ];
}

/** @param {{room: Room}} props */
export const Lock = ({ room: { table, act } }) =>
  h(Switch, {
    label: t("Lock the table, so that nobody new joins or watches"),
    on: table.settings.locked,
    onChange: (locked) => act("settings", { locked }),
  });
