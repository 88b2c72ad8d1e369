import { t } from "../../support/words.js";
import { acceptsGuests } from "../../net/backends.js";
import { useTables } from "../../state/my-tables.js";
import { isAloneWithBots, isHost } from "../../state/table-facts.js";
import { Dialog } from "../../widgets/dialog.js";
import { gameRows, History } from "../../widgets/history.js";
import { LanguagePicker } from "../../widgets/language-picker.js";
import { h } from "../../widgets/markup.js";
import { Invite } from "../../widgets/table/invite.js";
import { Players } from "../../widgets/table/players.js";
import { ReactionSwitch } from "../../widgets/table/reactions.js";
import { Lock, TableSettings } from "../../widgets/table/settings.js";
import { AutomaticPassSwitch } from "./automatic-pass.js";
import { StopButtons } from "./early-end.js";

/** @import { Room } from "../../types.js" */

/** @param {{room: Room, onClose: () => void}} props */
export function TableMenu({ room, onClose }) {
  const { info, table } = room;
  const { tables } = useTables(table.code);
  const reachable = acceptsGuests(table.code) && !table.floor;
  const hosting = isHost(table);
  const lock = hosting && reachable && h(Lock, { room });
  // Against bots, the lock matters only to somebody who is thinking of guests.
  const alone = isAloneWithBots(table);

  return h(
    Dialog,
    { title: t("This table"), tools: h(LanguagePicker, {}), onClose },
    h(
      "div",
      { class: "stack" },
      h("div", {}, h(Players, { room })),
      h(StopButtons, { room, onStop: onClose }),
      h(
        "div",
        {},
        h(AutomaticPassSwitch, { table }),
        h(ReactionSwitch, { table }),
        hosting && h(TableSettings, { room }),
        !alone && lock,
      ),
      reachable &&
        h(
          "details",
          {},
          h("summary", {}, t("Invite someone")),
          h(Invite, { info, table }),
          alone && lock,
        ),
      h(History, {
        info,
        title: t("Earlier games"),
        rows: gameRows(tables),
        few: 2,
        readOnly: true,
      }),
    ),
  );
}
