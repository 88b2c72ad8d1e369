// What a watcher is offered. A television is offered nothing that could lead to a hand.
import { hashOfTable, invitationTo } from "../../support/invitations.js";
import { readStored } from "../../support/local-storage.js";
import { spacedCode } from "../../support/routes.js";
import { tokens } from "../../support/seat-tokens.js";
import { t } from "../../support/words.js";
import { useInvites } from "../../state/invite-addresses.js";
import { nameOf } from "../../state/table-facts.js";
import { classes, h } from "../markup.js";
import { Qr } from "../share-link.js";

/** @import { Info, Room, TableFrame } from "../../types.js" */

/** @param {{table: TableFrame}} props */
export const JoinButton = ({ table: { code, settings, full } }) =>
  !readStored("television") &&
  !tokens()[code] &&
  !settings.locked &&
  !full &&
  h("a", { class: "button primary", href: `#${code}` }, t("Join the table"));

/** For somebody who has been promised an absent player's seat.
 * @param {Pick<Room, "table" | "act">} props */
export const AwaitedSeat = ({ table, act }) =>
  table.waiting_for !== null &&
  h(
    "p",
    { class: "surprise" },
    t("You get the seat of {name} at the next deal.", { name: nameOf(table, table.waiting_for) }),
    " ",
    h(
      "button",
      { class: "link", onClick: () => act("ask-for-seat", { player: null }) },
      t("Never mind"),
    ),
  );

/** @param {{info: Info, table: TableFrame}} props */
export function TelevisionInvite({ info, table: { code, settings } }) {
  const relayed = Boolean(invitationTo(code));
  const [base] = useInvites(info).bases;
  return (
    Boolean(readStored("television")) &&
    !settings.locked &&
    h(
      "div",
      { class: classes("invite", { relayed }) },
      base && h(Qr, { link: `${base}${hashOfTable(code)}` }),
      h(
        "div",
        {},
        h("p", { class: "quiet" }, t("Join on your phone")),
        !relayed && h("p", { class: "table-code", translate: false }, spacedCode(code)),
      ),
    )
  );
}
