import { cardCount, directionCardCount } from "../../support/words.js";
import { Dialog } from "../../widgets/dialog.js";
import { h, html } from "../../widgets/markup.js";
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
  const rows = controls.opponents?.map(
    (seat) => html`
      <button class="row-button" onClick=${() => make(`${verb} ${seat}`)}>
        <span class="who">
          ${h(Name, { name: table.names[seat], among: table.names })}
          <small>${`${cardCount(board.hand_sizes[seat])}, ${directionCardCount(board.direction_cards?.[seat] ?? 0)}`}</small>
        </span>
      </button>`,
  );
  return h(
    Dialog,
    { title, onClose },
    html`${text && html`<p class="quiet">${text}</p>`}<div class="opponents">${rows}</div>`,
  );
}
