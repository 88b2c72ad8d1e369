// Playing on from a moment of a game, and sharing it.
import { saveFile } from "../../support/download.js";
import { shareLinkOf } from "../../support/share-links.js";
import { t } from "../../support/words.js";
import { requestJson } from "../../net/requests.js";
import { inviteBases } from "../../state/invite-addresses.js";
import { goToNewTable, playOn } from "../../state/new-table.js";
import { notify } from "../../state/store.js";
import { Choice } from "../../widgets/controls.js";
import { Dialog } from "../../widgets/dialog.js";
import { LevelChoice } from "../../widgets/level-choice.js";
import { h, useEffect, useState } from "../../widgets/markup.js";
import { Name } from "../../widgets/player-name.js";
import { CopyBox, ShareButton } from "../../widgets/share-link.js";

/** @import { Info } from "../../types.js" */

/** @typedef {{info: Info, record: Blob, move: number, onClose: () => void}} Props */

/** @param {Props & {names: string[], given: string[], sizes: number[], first: number,
 *   table?: string}} props `given` are the record's names, where `names` calls the reader "You" */
export function PlayOnDialog({ info, record, move, names, given, sizes, first, table, onClose }) {
  const seats = names.flatMap((_, seat) => (sizes[seat] ? [seat] : []));
  const [seat, setSeat] = useState(seats.includes(first) ? first : seats[0]);
  const [afresh, setAfresh] = useState(false);
  const play = () =>
    goToNewTable((signal) => playOn(record, { move, seat, afresh, names: given, table }, signal));
  return h(
    Dialog,
    {
      title: t("Play on from here"),
      onClose,
      foot: h("button", { class: "button primary", onClick: play }, t("Play bots")),
    },
    h(Choice, {
      label: t("Whose seat"),
      choices: seats.map((each) => [each, h(Name, { name: names[each] })]),
      value: seat,
      onChange: setSeat,
    }),
    h(Choice, {
      label: t("The cards that you could not see"),
      choices: [
        [false, t("As they lay")],
        [true, t("Dealt afresh")],
      ],
      value: afresh,
      onChange: setAfresh,
    }),
    h(LevelChoice, { info }),
  );
}

/** @param {Props & {seat: number, finished: boolean, playable: boolean}} props */
export function ShareDialog({ info, record, move, seat, finished, playable, onClose }) {
  const [links, setLinks] = useState({ game: "", position: "" });
  const base = inviteBases(info)[0] ?? new URL(".", location.href).href;
  useEffect(() => {
    const position = playable ? requestJson(`position?move=${move}`, record) : null;
    // A file that only the table can make sense of, such as one with a stray comma, has no link.
    const game = record
      .text()
      .then(JSON.parse)
      .catch(() => null);
    Promise.all([finished && game, position]).then(
      ([game, position]) =>
        setLinks({
          game: game ? `${base}${shareLinkOf(game)}/${seat}` : "",
          position: position ? base + shareLinkOf(position) : "",
        }),
      notify,
    );
  }, []);
  const box = (/** @type {string} */ link, /** @type {string} */ label) =>
    link && [
      h("div", {}, h("p", { class: "label" }, label), h(CopyBox, { link, label })),
      h(ShareButton, { link }),
    ];
  return h(
    Dialog,
    { title: t("Share"), onClose },
    h(
      "div",
      { class: "stack" },
      box(links.game, t("The whole game, to study")),
      box(links.position, t("This position, to play")),
      h(
        "button",
        { class: "button", onClick: () => saveFile(record, "goingup-game.json") },
        t("Download the record"),
      ),
      h(
        "p",
        { class: "quiet" },
        t("A link holds all the cards and names itself, so it needs no table."),
      ),
    ),
  );
}
