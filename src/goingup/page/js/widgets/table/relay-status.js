// What the people at a table on a phone are told about reaching it.
import { invitationTo } from "../../support/invitations.js";
import { t } from "../../support/words.js";
import { backendOf } from "../../net/backends.js";
import { relayed, waitingFor } from "../../net/relay/backend.js";
import { relaysDown, silentTable } from "../../net/relay/status.js";
import { h } from "../markup.js";
import { Message } from "../message.js";

/** Returns why the host and the guests cannot reach each other just now, or "".
 * @param {string} code */
export function relayProblem(code) {
  if (!invitationTo(code)) return "";
  if (backendOf(code) !== relayed) {
    return relaysDown.value ? t("No relay answers, so your friends cannot reach the table.") : "";
  }
  return relaysDown.value || silentTable.value === code ? waitingFor(code) : "";
}

/** The whole screen, until a table on a phone first answers. @param {{code: string}} props */
export function WaitingForHost({ code }) {
  const text = backendOf(code) === relayed ? relayProblem(code) : "";
  return h(
    Message,
    { text, waiting: true },
    text && [
      !relaysDown.value &&
        h("p", { class: "quiet" }, t("If they no longer have this table, ask for a new link.")),
      h(RelayPrivacy, { code }),
    ],
  );
}

/** @param {{code: string}} props */
export const RelayPrivacy = ({ code }) =>
  invitationTo(code) &&
  h(
    "p",
    { class: "quiet relay-note" },
    t(
      "A relay carries this game. It can see internet addresses and when you play, but no names or cards.",
    ),
  );
