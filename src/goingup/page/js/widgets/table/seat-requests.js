// Somebody asks for a seat. It comes unasked, so it covers nothing that a player is about to tap.
import { isolated, t, tp } from "../../support/words.js";
import { Dialog } from "../dialog.js";
import { h, html, useState } from "../markup.js";

/** @import { Room } from "../../types.js" */

/** @param {{room: Room}} props */
export function SeatRequests({ room: { table, act } }) {
  const [open, setOpen] = useState(false);
  const { requests } = table;
  if (!requests.length) {
    if (open) setOpen(false);
    return null;
  }
  const rows = requests.map(({ request, player, number }) => {
    const name = isolated(table.players.find(({ id }) => id === player)?.name ?? "");
    const answer = (/** @type {boolean} */ approve) => () =>
      act("answer-request", { request, approve });
    return html`
      <div class="stack request" key=${request} role="group" aria-label=${number}>
        <p>${
          table.players.some(({ id, shares }) => id === player && shares === table.you)
            ? t(
                "Another device asks for the seat of {name}, which would leave this one. Agree only if it shows this number.",
                { name },
              )
            : player === table.you
              ? t(
                  "Another device asks for your seat. It would see your cards, and this one would lose them. Agree only if it is yours and shows this number.",
                )
              : t(
                  "Another device asks for the seat of {name}, who is away. It would see their cards. Agree only if {name} tells you this number.",
                  { name },
                )
        }</p>
        <p class="table-code">${number}</p>
        <div class="buttons">
          <button class="button" onClick=${answer(true)}>${t("Give them the seat")}</button>
          <button class="button primary" onClick=${answer(false)}>${t("Refuse")}</button>
        </div>
      </div>`;
  });
  return html`
    <div class="banner" role="alert">
      <p>${t("Someone asks for a seat")}</p>
      <button class="button small" onClick=${() => setOpen(true)}>${tp("verb", "Answer")}</button>
    </div>
    ${open && h(Dialog, { title: t("Someone asks for a seat"), onClose: () => setOpen(false) }, rows)}`;
}

/** Whoever can answer has a banner, and everybody else this line. @param {{table: Room["table"]}} props */
export const SeatRequestLine = ({ table }) =>
  table.players
    .filter(({ id }) => table.asked_for.includes(id) && !table.requests.length)
    .slice(0, 1)
    .map(
      ({ name }) =>
        html`<span class="surprise">${t("Someone asks for the seat of {name}.", { name: isolated(name) })}</span>`,
    );
