import { hashOfTable, invitationTo } from "../../support/invitations.js";
import { readStored } from "../../support/local-storage.js";
import { spacedCode } from "../../support/routes.js";
import { t } from "../../support/words.js";
import { relaysDown } from "../../net/relay/status.js";
import { inviteBases, useInvites } from "../../state/invite-addresses.js";
import { Choice } from "../controls.js";
import { h, useState } from "../markup.js";
import { CopyBox, Qr, ShareButton } from "../share-link.js";
import { RelayPrivacy } from "./relay-status.js";

/** @import { Info, TableFrame } from "../../types.js" */

/** @typedef {{info: Info, table: TableFrame}} Props */

/** @param {Props} props */
export const Invite = (props) =>
  h(invitationTo(props.table.code) ? RelayInvite : ServerInvite, props);

/** @param {Props} props */
const invitationText = ({ info, table }) =>
  t("Come and play {game} with me.", { game: info.games[table.settings.game].title });

/** @param {{table: TableFrame}} props */
const LockWarning = ({ table }) =>
  table.settings.locked &&
  h("p", { class: "warning" }, t("The table is locked, so nobody new can join or watch."));

/** @param {{code: string}} props */
const TelevisionLink = ({ code }) =>
  !readStored("television") &&
  h(
    "p",
    { class: "links" },
    h("a", { href: `#watch/${code}`, target: "_blank" }, t("Open a window for a television")),
  );

/** A table on a phone has no code to type, since one could be guessed. @param {Props} props */
function RelayInvite({ info, table }) {
  const { code } = table;
  const link = `${new URL(".", location.href)}${hashOfTable(code)}`;
  const owner = table.you === table.founder;
  if (relaysDown.value && owner) {
    const share = () => document.getElementById("sharer")?.focus();
    return h(
      "div",
      { class: "stack" },
      h("p", { class: "warning" }, t("Friends can join as soon as a relay answers.")),
      !table.seats.length &&
        h("button", { class: "button", onClick: share }, t("Play round this device")),
    );
  }
  return h(
    "div",
    { class: "invite relayed" },
    h(LockWarning, { table }),
    !inviteBases(info).length &&
      h("p", { class: "warning" }, t("Only this computer can reach the table so far.")),
    h(Qr, { link }),
    h(ShareButton, { link, text: invitationText({ info, table }) }),
    h(CopyBox, { link, label: t("Link to this table") }),
    owner &&
      h(
        "p",
        { class: "relay-note" },
        t(
          "The table is on this device. If you close Going Up or switch to another app, the others wait for you.",
        ),
      ),
    h(RelayPrivacy, { code }),
    h(TelevisionLink, { code }),
  );
}

/** @param {Props} props */
function ServerInvite({ info, table }) {
  const { code } = table;
  const { bases, letPhonesIn } = useInvites(info);
  const [chosen, setBase] = useState("");
  const base = bases.includes(chosen) ? chosen : (bases[0] ?? new URL(".", location.href).href);
  const link = `${base}#${code}`;
  return h(
    "div",
    { class: "invite" },
    h(LockWarning, { table }),
    bases.length > 0
      ? h(Qr, { link })
      : h(
          "div",
          { class: "stack closed" },
          h("p", {}, t("Only this computer can reach the table so far.")),
          letPhonesIn && [
            h("button", { class: "button primary", onClick: letPhonesIn }, t("Let phones in")),
            h(
              "p",
              { class: "quiet" },
              t("Everybody on your Wi-Fi can then reach Going Up, until you stop it."),
            ),
          ],
        ),
    h(
      "div",
      {},
      h(
        "p",
        { class: "quiet" },
        bases.length ? t("Scan this, open the link, or type the code") : t("Table code"),
      ),
      h("p", { class: "table-code", translate: false }, spacedCode(code)),
    ),
    bases.length > 0 && h(ShareButton, { link, text: invitationText({ info, table }) }),
    h(CopyBox, { link, label: t("Link to this table") }),
    h(TelevisionLink, { code }),
    bases.length > 1 &&
      h(Choice, {
        label: t("If a phone cannot connect, try another address"),
        choices: bases.map((each) => [each, new URL(each).host]),
        value: base,
        onChange: setBase,
      }),
  );
}
