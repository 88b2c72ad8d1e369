import { cardCount, directionCardCount } from "../../support/words.js";
import { Dialog } from "../../widgets/dialog.js";
import { h } from "../../widgets/markup.js";
import { Name } from "../../widgets/player-name.js";

/** @import { MoveDialog } from "../../types.js" */

/** Picks the opponent for a swap or a donation.
 * @param {MoveDialog & {verb: string, title: string, text?: string}} props */
export function OpponentDialog({
  room: { table },
  game: { board },
  controls,
  make,
  onClose,
  verb,
  title,
  text,
}) {
  const rows = controls.opponents?.map((seat) =>
    h(
      "button",
      { class: "row-button", onClick: () => make(`${verb} ${seat}`) },
      h(
        "span",
        { class: "text-block" },
        h(Name, { name: table.names[seat], among: table.names }),
        h(
          "small",
          {},
          `${cardCount(board.hand_sizes[seat])}, ${directionCardCount(board.direction_cards?.[seat] ?? 0)}`,
        ),
      ),
    ),
  );
  return h(
    Dialog,
    { title, onClose },
    text && h("p", { class: "quiet" }, text),
    h("div", { class: "opponents" }, rows),
  );
}
