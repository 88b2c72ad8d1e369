import { recall, remember } from "../memory.js";
import { Dialog, Switch } from "../parts/controls.js";
import { Invite } from "../parts/invite.js";
import { Players } from "../parts/players.js";
import { TableSettings } from "../parts/settings.js";
import { h, html, useState } from "../ui.js";

/** @param {{room: import("../types.js").Room, onClose: () => void}} props */
export function TableMenu({ room, onClose }) {
  const { info, table, game, act } = room;
  const [muted, setMuted] = useState(recall("muted"));
  const hosting = table.you === table.host;
  const playing = !game?.board.places;

  /** @param {boolean} on */
  function setSound(on) {
    remember("muted", !on);
    setMuted(!on);
  }

  const abandon = () => confirm("End this game for everybody, with no winner?") && act("abandon");
  return h(
    Dialog,
    { title: "This table", onClose },
    html`
      <div class="stack">
        ${h(Players, { room })}
        <div>
          ${h(Switch, { label: "Chime on my turn", on: !muted, onChange: setSound })}
          ${hosting && h(TableSettings, { room })}
        </div>
        <details><summary>Invite someone</summary>${h(Invite, { info, code: table.code })}</details>
        <div class="buttons">
          ${hosting && playing && html`<button class="button" onClick=${abandon}>End this game</button>`}
        </div>
      </div>`,
  );
}
