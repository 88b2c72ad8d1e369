// The people and bots at a table, with the host's controls over them.
import { isDeviceCode } from "../../support/site.js";
import { isolated, levelName, t, tn } from "../../support/words.js";
import { isAloneWithBots, isOver, isSlow, mayArrange, nameOf } from "../../state/table-facts.js";
import { Icon } from "../art/icons.js";
import { IconButton } from "../controls.js";
import { Confirm } from "../dialog.js";
import { h, useState } from "../markup.js";
import { Name } from "../player-name.js";
import { matchWins } from "./match-score.js";
import { OwnSeat } from "./own-seat.js";
import { SharedDevice } from "./shared-device.js";

/** @import { Room } from "../../types.js" */

/** @param {{room: Room}} props */
export function Players({ room }) {
  const { info, table, game, act } = room;
  const [leaving, setLeaving] = useState(0);
  const hosting = mayArrange(table);
  const alone = isAloneWithBots(table); // with nobody to cover for, host or leave
  const playing = Boolean(game && !isOver(game));
  const ids = table.players.map((player) => player.id);
  const names = table.players.map((player) => player.name);
  const inGame = (/** @type {number} */ id) => playing && table.seats.includes(id);

  /** @param {number} index @param {number} by */
  function shift(index, by) {
    const order = [...ids];
    order.splice(index + by, 0, ...order.splice(index, 1));
    act("reorder", { order });
  }

  const rows = table.players.map(
    ({ id, name: plain, level, away, covered, shares, tally }, index) => {
      const you = id === table.you;
      const here = table.yours.includes(id);
      const name = isolated(plain);
      const wins = table.match ? matchWins(table, id) : tally[0];
      const marks = [
        you && t("you"),
        here && !you && t("on this device"),
        !here && shares && t("on the device of {name}", { name: nameOf(table, shares) }),
        id === table.host && !alone && t("host"),
        level && !table.floor && t("bot: {level}", { level: levelName(level) }),
        away && t("away"),
        covered && t("a bot is covering"),
        playing && !inGame(id) && t("plays next game"),
        wins > 0 && tn("{count} win", "{count} wins", wins),
      ];
      const mayCover = covered
        ? here
        : !level && !alone && inGame(id) && (here || (hosting && !isSlow(table)));
      const mayRemove =
        (here && !alone && !(you && isDeviceCode(table.code))) ||
        (hosting && id !== table.founder && !(inGame(id) && level));
      return h(
        "li",
        { key: id },
        h(
          "div",
          { class: "text-block" },
          h(Name, { name: plain, among: names }),
          h("small", {}, marks.filter(Boolean).join(" · ")),
        ),
        mayCover &&
          h(
            "button",
            {
              class: "button small",
              onClick: () => act("cover", { player: id, on: !covered }),
              "aria-label": covered ? undefined : t("Let a bot cover for {name}", { name }),
            },
            covered ? t("Take my seat back") : t("Let a bot cover"),
          ),
        hosting &&
          !playing && [
            h(IconButton, {
              icon: "up",
              label: t("Move {name} earlier", { name }),
              off: index === 0,
              onClick: () => shift(index, -1),
            }),
            h(IconButton, {
              icon: "down",
              label: t("Move {name} later", { name }),
              off: index === ids.length - 1,
              onClick: () => shift(index, 1),
            }),
          ],
        mayRemove &&
          h(IconButton, {
            icon: "close",
            label: you ? t("Leave the table") : t("Remove {name}", { name }),
            onClick: () => (level ? act("remove", { player: id }) : setLeaving(id)),
          }),
      );
    },
  );

  const leaver = table.players.find(({ id }) => id === leaving);
  return [
    h("ol", { class: "players" }, rows),
    hosting &&
      !playing &&
      h(
        "div",
        { class: "add-bot", role: "group", "aria-label": t("Add a bot") },
        h("span", {}, h(Icon, { name: "bot" }), " ", t("Add a bot")),
        info.levels.map((/** @type {any} */ level) =>
          h(
            "button",
            { class: "button small", onClick: () => act("add-bot", { level }) },
            levelName(level),
          ),
        ),
      ),
    table.you !== null && !table.floor && h(SharedDevice, { room }),
    table.you !== null && h(OwnSeat, { room }),
    leaver &&
      h(Confirm, {
        question:
          leaving === table.you
            ? t("Give up your seat?")
            : t("Remove {name} from the table?", { name: isolated(leaver.name) }),
        detail: inGame(leaving) ? t("A bot will play out the hand.") : "",
        action: leaving === table.you ? t("Leave") : t("Remove"),
        onYes: () => act("remove", { player: leaving }),
        onClose: () => setLeaving(0),
      }),
  ];
}
