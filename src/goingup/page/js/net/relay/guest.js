// A guest's channel to the worker on the host's phone, through the first broker that reaches it.
import { connectedCount, listen, publish } from "./brokers.js";
import { makeKnock, MESSAGE, Session, sessionNameOf, tableKeys, WELCOME } from "./session.js";
import { silentTable } from "./status.js";

/** @import { Invitation } from "../../types.js" */
/** @import { Bytes } from "./session.js" */

const KNOCK_MS = 700;
/** How many knocks go unanswered before the host is said to be away, and before giving up. */
const KNOCKS_TO_SILENT = 3;
const MOST_KNOCKS = 9;
const HEARTBEAT_MS = 3000;

/** The broker through which a session last broke. It may pass knocks and yet lose messages, so the
 * others get one knock's start. */
let suspect = "";

/** Its listener hears what the worker answers, as in device/workers.js, and at last "end". */
export class GuestChannel {
  /** @type {Session | null} */ session = null;
  /** @type {string[][]} What was sent before the host answered. */ unsent = [];
  via = "";
  closed = false;
  heard = true;
  timer = 0;
  stopListening = () => {};

  /** @param {string} code @param {Invitation} invitation
   * @param {(kind: string, text: string) => void} listener */
  constructor(code, invitation, listener) {
    this.code = code;
    this.listener = listener;
    this.knock(invitation).catch(() => this.close());
  }

  /** @param {Invitation} invitation */
  async knock(invitation) {
    const table = await tableKeys(invitation);
    const { knock, readWelcome } = await makeKnock(table);
    if (this.closed) return;
    let knocks = 0;

    /** @param {Bytes} packet @param {string} via */
    const onPacket = async (packet, via) => {
      if (packet[0] === MESSAGE) this.session?.receive(packet, via);
      if (packet[0] !== WELCOME || this.session) return;
      if (via === suspect && knocks === 0 && connectedCount() > 1) return;
      const keys = await readWelcome(packet);
      if (!keys || this.session || this.closed) return;
      this.via = via;
      this.begin(
        new Session(knock, keys, {
          publish: (packet) => publish(table.topic, packet, via),
          onMessage: (message) => this.receive(message),
          onBroken: () => this.breakOff(),
        }),
      );
    };
    /** @param {string} [via] */
    const send = (via) => this.session || publish(table.topic, knock, via);
    const topic = `${table.topic}/${sessionNameOf(knock)}`;
    this.stopListening = listen(topic, { onPacket, onBroker: send });
    send();

    let unanswered = 0;
    this.timer = setInterval(() => {
      if (connectedCount() && ++unanswered >= KNOCKS_TO_SILENT) silentTable.value = this.code;
      if (++knocks < MOST_KNOCKS) send();
      else this.close();
    }, KNOCK_MS);
  }

  /** @param {Session} session */
  begin(session) {
    this.session = session;
    silentTable.value = "";
    for (const message of this.unsent.splice(0)) session.send(message);
    clearInterval(this.timer);
    // The host only answers heartbeats, since a page that is out of view has slow timers.
    this.timer = setInterval(() => {
      if (!this.heard) return this.breakOff();
      this.heard = false;
      session.send([""]);
    }, HEARTBEAT_MS);
  }

  /** @param {string[]} message */
  receive([kind, text]) {
    this.heard = true;
    if (kind === "end") this.close();
    else if (kind) this.listener(kind, text);
  }

  /** @param {string[]} message */
  send(...message) {
    if (this.session) this.session.send(message);
    else this.unsent.push(message);
  }

  breakOff() {
    suspect = this.via;
    this.close();
  }

  close() {
    if (this.closed) return;
    this.closed = true;
    clearInterval(this.timer);
    this.session?.end();
    this.stopListening();
    this.listener("end", "");
  }
}
