import { Icon } from "../art/icons.js";
import { Dialog, Name } from "../parts/controls.js";
import { notify } from "../parts/notice.js";
import { capital, h, html, plural, useState } from "../ui.js";

/** @param {import("../types.js").MoveDialog} props */
export function PowersDialog({ room, game: { board, seat }, controls, make, onClose }) {
  const [swapping, setSwapping] = useState(false);
  const held = board.direction_cards?.[seat ?? 0] ?? 0;
  if (swapping) {
    const rows = controls.opponents?.map(
      (other) => html`
        <button class="row-button" onClick=${() => make(`swap ${other}`)}>
          <span class="who">
            ${h(Name, { name: room.table.names[other] })}
            <small>
              ${plural(board.hand_sizes[other], "card")}, ${plural(board.direction_cards?.[other] ?? 0, "direction card")}
            </small>
          </span>
        </button>`,
    );
    return h(
      Dialog,
      { key: "swap", title: "Swap hands with", onClose },
      html`<div class="stack tight">${rows}</div>`,
    );
  }
  const rows = controls.powers?.map(({ name, cost, effect, allowed }) => {
    const explain = () =>
      room
        .ask("preview", { move: name === "swap" ? `swap ${controls.opponents?.[0]}` : name })
        .then((reply) => notify(reply.problem), notify);
    const use = () => (!allowed ? explain() : name === "swap" ? setSwapping(true) : make(name));
    return html`
      <button class="row-button" aria-disabled=${!allowed} onClick=${use}>
        <span class="who"><strong>${capital(name)}</strong> <small>${effect}</small></span>
        <span class="price" role="img" aria-label="costs ${cost}">${h(Icon, { name: "power" })}${cost}</span>
      </button>`;
  });
  return h(
    Dialog,
    { title: "Powers", onClose },
    html`
      <div class="stack tight">
        <p>
          You have <strong>${plural(held, "direction card")}</strong>. Earn them with a sum of
          ${` ${board.options.bonus_sum}`} or a match. After a power it is still your turn.
        </p>
        ${rows}
      </div>`,
  );
}
