// What a player can do about their own seat: change its name, or open it on another device.
import { hashOfTable } from "../../support/invitations.js";
import { tokens } from "../../support/seat-tokens.js";
import { t } from "../../support/words.js";
import { acceptsGuests } from "../../net/backends.js";
import { renewAlerts } from "../../net/push.js";
import { inviteBases } from "../../state/invite-addresses.js";
import { notify } from "../../state/store.js";
import { isAloneWithBots, isSlow, nameOf } from "../../state/table-facts.js";
import { Choice } from "../controls.js";
import { Confirm, Dialog } from "../dialog.js";
import { h, useEffect, useState } from "../markup.js";
import { NameForm } from "../name-form.js";
import { CopyBox, DrawnQr } from "../share-link.js";
import { TurnAlerts } from "./turn-alerts.js";

/** @import { Room } from "../../types.js" */

/** @param {{room: Room}} props */
export function OwnSeat({ room }) {
  const [dialog, setDialog] = useState("");
  const onClose = () => setDialog("");
  const { info, table, ask } = room;
  const start = table.players.find(({ id }) => id === table.you)?.name;
  const onName = (/** @type {string} */ name) => ask("rename", { name }).then(onClose, notify);
  return [
    (!isAloneWithBots(table) || isSlow(table)) && h(TurnAlerts, { code: table.code }),
    h(
      "p",
      { class: "links" },
      h("button", { class: "link", onClick: () => setDialog("name") }, t("Change my name")),
      acceptsGuests(table.code) &&
        h(
          "button",
          { class: "link", onClick: () => setDialog("link") },
          t("Play on another device"),
        ),
    ),
    dialog === "name" &&
      h(
        Dialog,
        { title: t("Change my name"), onClose },
        h(NameForm, { info, start, action: t("Save"), onName }),
      ),
    dialog === "link" && h(PrivateLink, { room, onClose }),
  ];
}

/** @param {{room: Room, onClose: () => void}} props */
function PrivateLink({ room: { info, table, ask }, onClose }) {
  const [player, setPlayer] = useState(table.yours[0]);
  const [token, setToken] = useState("");
  const [asking, setAsking] = useState(false);
  useEffect(() => {
    let wanted = true;
    setToken("");
    ask("private-link", { player }).then((reply) => wanted && setToken(reply.link_token), notify);
    return () => void (wanted = false);
  }, [player, tokens()[table.code]]); // a link is derived from this browser's own token
  const base = inviteBases(info)[0] ?? new URL(".", location.href);
  const link = `${base}${hashOfTable(table.code, token)}`;
  const replace = () =>
    ask("replace-token", { player }).then(() => {
      renewAlerts(table.code);
      notify(t("The old link no longer works."));
    }, notify);
  return h(
    Dialog,
    { title: t("Your private link"), onClose },
    h(
      "div",
      { class: "stack" },
      table.yours.length > 1 &&
        h(Choice, {
          label: t("Whose seat"),
          choices: table.yours.map((id) => [id, nameOf(table, id)]),
          value: player,
          onChange: setPlayer,
        }),
      h(
        "p",
        { class: "warning" },
        t("Whoever opens this link sees your cards and plays for you. Keep it to yourself."),
      ),
      token && [h(DrawnQr, { link }), h(CopyBox, { link, label: t("Your private link") })],
      h("button", { class: "button", onClick: () => setAsking(true) }, t("Replace the link")),
    ),
    asking &&
      h(Confirm, {
        question: t("Replace your private link? Every other device will lose your seat."),
        action: t("Replace the link"),
        onYes: replace,
        onClose: () => setAsking(false),
      }),
  );
}
