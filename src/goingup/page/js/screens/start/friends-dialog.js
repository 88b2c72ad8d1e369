// Opens a table for friends, wherever this copy of Going Up can keep one.
import { hasDevice, hasServer, relays, serverUrl } from "../../support/site.js";
import { t } from "../../support/words.js";
import { goToNewTable, makeTable } from "../../state/new-table.js";
import { Choice } from "../../widgets/controls.js";
import { Dialog } from "../../widgets/dialog.js";
import { h, useState } from "../../widgets/markup.js";
import { NameForm } from "../../widgets/name-form.js";

/** @import { Info } from "../../types.js" */

/** With no game, it asks which. @param {{info: Info, game?: string, onClose: () => void}} props */
export function FriendsDialog({ info, game: given, onClose }) {
  const [game, setGame] = useState(given ?? Object.keys(info.games)[0]);
  const table = (/** @type {boolean} */ onDevice) => () =>
    goToNewTable((signal) => makeTable({ game }, { onDevice, signal }));
  /** @type {[string, () => unknown]} */
  const here = [t("Play round this device"), table(true)];
  /** @type {[string, () => unknown]} */
  const online = [
    hasDevice ? t("Invite friends on their phones") : t("Open a table"),
    table(false),
  ];
  /** @type {[string, () => unknown]} */
  const relayed = [
    t("On their own phones"),
    () => goToNewTable((signal) => makeTable({ game }, { withGuests: true, signal })),
  ];
  const [[action, onName], other] = [
    ...(hasServer ? [online] : []),
    ...(relays.length ? [relayed] : []),
    ...(hasDevice ? [here] : []),
  ];
  return h(
    Dialog,
    { title: given ? info.games[game].title : t("Play friends"), onClose },
    !given &&
      h(Choice, {
        label: t("Game"),
        choices: Object.entries(info.games).map(([name, { title }]) => [name, title]),
        value: game,
        onChange: setGame,
      }),
    h(NameForm, { info, action, onName, other }),
    serverUrl &&
      h(
        "p",
        { class: "links" },
        h(
          "a",
          { href: serverUrl },
          relays.length
            ? t("Play on a server, with slow games and alerts")
            : t("Invite friends on their phones"),
        ),
      ),
  );
}
