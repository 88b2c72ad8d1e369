// Somebody asks for a seat. It comes unasked, so it covers nothing that a player is about to tap.
import { isolated, t, tp } from "../../support/words.js";
import { nameOf } from "../../state/table-facts.js";
import { Dialog, dialogBanner } from "../dialog.js";
import { h, useLayoutEffect, useState } from "../markup.js";

/** @import { Room, TableFrame } from "../../types.js" */

/** Says what agreeing would do. @param {TableFrame} table @param {number} player */
function warning(table, player) {
  const name = nameOf(table, player);
  if (!table.yours.includes(player)) {
    return t(
      "Another device asks for the seat of {name}, who is away. It would play from the next deal. Agree only if {name} tells you this number.",
      { name },
    );
  }
  if (table.yours.length > 1) {
    return t(
      "Another device asks for the seat of {name}. It would see those cards too. Only {name} should agree, and only if it shows this number.",
      { name },
    );
  }
  return t(
    "Another device asks for your seat. It would see your cards too. Agree only if it is yours and shows this number.",
  );
}

/** @param {{room: Room}} props */
export function SeatRequests({ room: { table, act } }) {
  const [open, setOpen] = useState(false);
  const { requests } = table;
  // Or the next request would open the dialog by itself.
  useLayoutEffect(() => setOpen(false), [requests.length > 0]);
  const banner = h(
    "div",
    { class: "banner", role: "alert" },
    h("p", {}, t("Someone asks for a seat")),
    h("button", { class: "button small", onClick: () => setOpen(true) }, tp("verb", "Answer")),
  );
  const unseen = requests.length > 0 && !open;
  useLayoutEffect(() => {
    dialogBanner.value = unseen && banner;
    return () => void (dialogBanner.value = null);
  }, [unseen]);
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
    banner,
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
