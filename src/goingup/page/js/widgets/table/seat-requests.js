// Somebody asks for a seat. It comes unasked, so it covers nothing that a player is about to tap.
import { isolated, t, tp } from "../../support/words.js";
import { Dialog } from "../dialog.js";
import { h, useLayoutEffect, useState } from "../markup.js";

/** @import { Room, TableFrame } from "../../types.js" */

/** Says what agreeing would do. @param {TableFrame} table @param {number} player */
function warning(table, player) {
  const holder = table.players.find(({ id }) => id === player);
  const name = isolated(holder?.name ?? "");
  if (holder?.shares === table.you) {
    return t(
      "Another device asks for the seat of {name}, which would leave this one. Agree only if it shows this number.",
      { name },
    );
  }
  if (player === table.you) {
    return t(
      "Another device asks for your seat. It would see your cards, and this one would lose them. Agree only if it is yours and shows this number.",
    );
  }
  return t(
    "Another device asks for the seat of {name}, who is away. It would see their cards. Agree only if {name} tells you this number.",
    { name },
  );
}

/** @param {{room: Room}} props */
export function SeatRequests({ room: { table, act } }) {
  const [open, setOpen] = useState(false);
  const { requests } = table;
  // Or the next request would open the dialog by itself.
  useLayoutEffect(() => setOpen(false), [requests.length > 0]);
  if (!requests.length) return null;
  const rows = requests.map(({ request, player, number }) => {
    const answer = (/** @type {boolean} */ approve) => () =>
      act("answer-request", { request, approve });
    return h(
      "div",
      { class: "stack request", key: request, role: "group", "aria-label": String(number) },
      h("p", {}, warning(table, player)),
      h("p", { class: "table-code" }, number),
      h(
        "div",
        { class: "buttons" },
        h("button", { class: "button", onClick: answer(true) }, t("Give them the seat")),
        h("button", { class: "button primary", onClick: answer(false) }, t("Refuse")),
      ),
    );
  });
  return [
    h(
      "div",
      { class: "banner", role: "alert" },
      h("p", {}, t("Someone asks for a seat")),
      h("button", { class: "button small", onClick: () => setOpen(true) }, tp("verb", "Answer")),
    ),
    open && h(Dialog, { title: t("Someone asks for a seat"), onClose: () => setOpen(false) }, rows),
  ];
}

/**
 * Whoever can answer has a banner, and everybody else this line.
 * @param {{table: Room["table"]}} props
 */
export const SeatRequestLine = ({ table }) =>
  table.players
    .filter(({ id }) => table.asked_for.includes(id) && !table.requests.length)
    .slice(0, 1)
    .map(({ name }) =>
      h(
        "span",
        { class: "surprise" },
        t("Someone asks for the seat of {name}.", { name: isolated(name) }),
      ),
    );
