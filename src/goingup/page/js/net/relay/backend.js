// Tables on somebody else's phone, reached through the relays (docs/friends.md).
// This loads the rest of this folder, and its libraries, only when such a table is opened.
import { invitationTo, renameHost } from "../../support/invitations.js";
import { tokens } from "../../support/seat-tokens.js";
import { isolated, t } from "../../support/words.js";
import { keepTable, keptRecord, keptSummary } from "./kept-games.js";
import { relaysDown } from "./status.js";

/** @import { Backend, Frame, Invitation, TableSocket } from "../../types.js" */

const KEEP_RETRY_MS = 3000;

/** @param {string} code */
const invitation = (code) => /** @type {Invitation} */ (invitationTo(code));

/** @param {string} code @param {(kind: string, text: string) => void} listener */
async function openChannel(code, listener) {
  const { GuestChannel } = await import("./guest.js");
  return new GuestChannel(code, invitation(code), listener);
}

/** Returns what to tell a guest whose table does not answer. @param {string} code */
export const waitingFor = (code) =>
  relaysDown.value
    ? t("No relay answers. Check your connection, or play round one device.")
    : t("Waiting for {name}: the table is on their phone, and Going Up must be open there.", {
        name: isolated(invitation(code).host),
      });

/** Sends a request to the host, and answers as `fetch` would.
 * @param {string} code @param {string} address @param {string} [body]
 * @returns {Promise<Response>} */
const askHost = (code, address, body = "") =>
  new Promise((resolve, reject) => {
    openChannel(code, (kind, text) => {
      if (kind === "end") text = JSON.stringify({ code: "offline", message: waitingFor(code) });
      resolve(new Response(text, { status: kind === "text" ? 200 : 400 }));
    }).then((channel) => channel.send("request", address, body), reject);
  });

/** @implements {TableSocket} */
class RelaySocket {
  /** @type {(() => void) | null} */ onopen = null;
  /** @type {((message: {data: string}) => void) | null} */ onmessage = null;
  /** @type {(() => void) | null} */ onclose = null;
  seated = false;
  closed = false;
  /** What was last kept of the table, so that it is asked for only when that changes. */
  keptAt = "";

  /** @param {string} code */
  constructor(code) {
    this.code = code;
    this.channel = openChannel(code, (kind, text) => {
      if (kind === "text") this.receive(JSON.parse(text));
      else this.onclose?.();
    });
    this.channel.then(
      () => this.onopen?.(),
      () => this.onclose?.(),
    );
  }

  /** @param {Frame} frame */
  receive(frame) {
    // The host's keys fit, so the code was not mistyped.
    if (frame.type === "error" && frame.code === "no-such-table") {
      const message = t("This table has been deleted from the phone of {name}.", {
        name: isolated(invitation(this.code).host),
      });
      frame = { ...frame, message };
    }
    // Screens look up tokens and links by this code, so no host may name a table of somebody else.
    if (frame.type === "table") frame = { ...frame, code: this.code };
    this.onmessage?.({ data: JSON.stringify(frame) });

    if (frame.type === "table") {
      const { founder, players } = frame;
      const host = players.find(({ id }) => id === founder);
      if (host) renameHost(this.code, host.name);
      this.seated = frame.you !== null;
      if (!frame.seats.length) this.keep(`lobby ${frame.number} ${frame.you}`);
    }
    if (frame.type === "game") this.keep(`${frame.number} ${frame.board.to_move === null}`);
  }

  /** @param {string} stage */
  keep(stage) {
    const token = tokens()[this.code];
    if (!token || !this.seated || stage === this.keptAt) return;
    this.keptAt = stage;
    keepTable(this.code, token, askHost).catch(() => {
      if (this.keptAt !== stage) return;
      this.keptAt = "";
      // No frame follows the end of a game, so nothing else would try again.
      setTimeout(() => this.closed || this.keptAt || this.keep(stage), KEEP_RETRY_MS);
    });
  }

  /** @param {string} text */
  send(text) {
    this.channel.then((channel) => channel.send("send", text));
  }

  close() {
    this.closed = true;
    this.channel.then(
      (channel) => channel.close(),
      () => {},
    );
  }
}

/** Lists tables from what was kept, so that the start page connects to no broker. Only a token
 * that this browser does not hold yet, from a private link, is taken to the host.
 * @param {string} address @param {string} body */
async function myTables(address, body) {
  const asked = Object.entries(JSON.parse(body).tokens);
  const offered = asked.find(([code, token]) => token && token !== tokens()[code]);
  if (offered && asked.length === 1) return askHost(offered[0], address, body);
  const kept = await Promise.all(asked.map(([code]) => keptSummary(code)));
  return new Response(JSON.stringify({ tables: kept.filter(Boolean), partial: false }));
}

/** @type {Backend} */
export const relayed = {
  connect: (code) => new RelaySocket(code),
  async fetch(address, { body }) {
    const [route, code, , number] = address.split("?")[0].split("/");
    if (route === "my-tables") return myTables(address, String(body));
    return (number && (await keptRecord(code, Number(number)))) || askHost(code, address);
  },
  needsHeartbeat: true,
  alwaysOn: false,
};
