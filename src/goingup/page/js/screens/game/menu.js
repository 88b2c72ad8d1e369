import { readStored, writeStored } from "../../support/local-storage.js";
import { isDeviceCode } from "../../support/site.js";
import { t, tp } from "../../support/words.js";
import { useTables } from "../../state/my-tables.js";
import { Switch } from "../../widgets/controls.js";
import { Confirm, Dialog } from "../../widgets/dialog.js";
import { gameRows, History } from "../../widgets/history.js";
import { h, html, useState } from "../../widgets/markup.js";
import { Invite } from "../../widgets/table/invite.js";
import { Players } from "../../widgets/table/players.js";
import { Lock, TableSettings } from "../../widgets/table/settings.js";

/** @import { Room } from "../../types.js" */

/** @param {{room: Room, onClose: () => void}} props */
export function TableMenu({ room, onClose }) {
  const { info, table, game, act } = room;
  const [muted, setMuted] = useState(readStored("muted"));
  const [ending, setEnding] = useState(false);
  const { tables } = useTables(table.code);
  const reachable = !isDeviceCode(table.code);
  const hosting = table.you === table.host;

  /** @param {boolean} on */
  function setSound(on) {
    writeStored("muted", !on);
    setMuted(!on);
  }

  return h(
    Dialog,
    { title: t("This table"), onClose },
    html`
      <div class="stack">
        <div>${h(Players, { room })}</div>
        <div>
          ${h(Switch, { label: t("Chime on my turn"), on: !muted, onChange: setSound })}
          ${hosting && [h(TableSettings, { room }), reachable && h(Lock, { room })]}
        </div>
        ${reachable && html`<details><summary>${t("Invite someone")}</summary>${h(Invite, { info, table })}</details>`}
        ${hosting && !game?.board.places && html`<button class="button" onClick=${() => setEnding(true)}>${t("End this game")}</button>`}
        ${h(History, { info, title: t("Earlier games"), action: tp("verb: step through a game", "Replay"), rows: gameRows(tables), few: 2 })}
      </div>
      ${
        ending &&
        h(Confirm, {
          question: t("End this game for everybody, with no winner?"),
          action: t("End this game"),
          onYes: () => act("abandon"),
          onClose: () => setEnding(false),
        })
      }`,
  );
}
