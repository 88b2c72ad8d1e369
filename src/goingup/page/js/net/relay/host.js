// The host's bridge: each guest's session, from any broker, becomes a channel to the worker.
import { invitationTo, isHostOf } from "../../support/invitations.js";
import { readStored, writeStored } from "../../support/local-storage.js";
import { tokens } from "../../support/seat-tokens.js";
import { holdTable } from "../device/socket.js";
import { openChannel } from "../device/workers.js";
import { listen, publish } from "./brokers.js";
import { answerKnock, KNOCK, MESSAGE, Session, sessionNameOf, tableKeys } from "./session.js";

/** @import { Invitation } from "../../types.js" */
/** @import { Bytes, SessionKeys, TableKeys } from "./session.js" */

const SILENCE_MS = 15_000;
const SWEEP_MS = 2500;
const LARGEST_PACKET = 70_000; // far above the largest message that the table takes
const MOST_KNOCKS_AT_ONCE = 200;
const MOST_UNPROVED = 500;
const MOST_GUESTS = 200;
const MOST_DELETED = 5;
// A broker may drop a client that publishes too much, so nobody may make the host answer at will.
const WELCOME_GAP_MS = 500;
const MOST_MESSAGES_IN_A_SWEEP = 300; // well over what the table itself allows

/** One session, from the host's side. Until its first message it may be a recording. */
class Guest {
  /** The broker through which its first message came. */
  via = "";
  lastHeard = Date.now();
  messagesSinceSweep = 0;
  /** @type {Map<string, number>} When it was last welcomed, by broker. */
  welcomed = new Map();
  /** @type {ReturnType<typeof openChannel> | null} */ channel = null;

  /** @param {Bridge} bridge @param {Bytes} knock
   * @param {{welcome: Bytes, keys: SessionKeys}} answer */
  constructor(bridge, knock, { welcome, keys }) {
    this.bridge = bridge;
    this.name = sessionNameOf(knock);
    this.topic = `${bridge.keys.topic}/${this.name}`;
    this.welcome = welcome;
    this.session = new Session(knock, keys, {
      publish: (packet) => this.via && publish(this.topic, packet, this.via),
      onMessage: (message, via) => this.receive(message, via),
      onBroken: () => this.close(),
    });
  }

  /** @param {string[]} message @param {string} via */
  receive([kind, text = "", body = ""], via) {
    this.lastHeard = Date.now();
    this.via ||= via;
    const flooding = ++this.messagesSinceSweep > MOST_MESSAGES_IN_A_SWEEP;
    if (flooding || !this.bridge.admit(this)) return this.close();
    if (kind === "") this.session.send([""]);
    else if (kind === "send") (this.channel ??= this.open("open-guest"))("send", text);
    else if (kind === "request" && !this.channel)
      this.channel = this.open("request-guest", text, body);
    else this.close();
  }

  /** The code is the bridge's own, so nothing that a guest sends can name another table.
   * @param {"open-guest" | "request-guest"} kind
   * @param {string} [address] @param {string} [body] */
  open(kind, address, body = "") {
    const channel = openChannel((kind, text) => {
      if (kind === "end") this.close();
      else if (!this.session.ended) this.session.send([kind, text]);
    });
    channel(kind, address, new TextEncoder().encode(body), this.bridge.code);
    return channel;
  }

  close() {
    if (this.session.ended) return;
    this.session.end();
    this.channel?.("close");
    this.bridge.unproved.delete(this.name);
    this.bridge.guests.delete(this.name);
  }
}

class Bridge {
  /** @type {Map<string, Guest>} Those who have only knocked, oldest first. */
  unproved = new Map();
  /** @type {Map<string, Guest>} */
  guests = new Map();
  knocksAtOnce = 0;

  /** @param {string} code @param {TableKeys} keys */
  constructor(code, keys) {
    this.code = code;
    this.keys = keys;
    this.sweeper = setInterval(() => this.sweep(), SWEEP_MS);
    this.stopListening = listen(keys.topic, {
      onPacket: (packet, via) => this.receive(packet, via),
    });
  }

  /** @param {string} name */
  find = (name) => this.guests.get(name) ?? this.unproved.get(name);

  /** @param {Bytes} packet @param {string} via */
  receive(packet, via) {
    if (packet.length > LARGEST_PACKET) return;
    if (packet[0] === KNOCK) this.answer(packet, via);
    if (packet[0] === MESSAGE) this.find(sessionNameOf(packet))?.session.receive(packet, via);
  }

  /** The same knock comes through every broker, and gets the same welcome.
   * @param {Bytes} knock @param {string} via */
  async answer(knock, via) {
    const name = sessionNameOf(knock);
    if (!this.find(name) && this.knocksAtOnce < MOST_KNOCKS_AT_ONCE) {
      this.knocksAtOnce++;
      const answer = await answerKnock(this.keys, knock);
      this.knocksAtOnce--;
      if (answer && !this.find(name)) this.unproved.set(name, new Guest(this, knock, answer));
      if (this.unproved.size > MOST_UNPROVED) this.unproved.values().next().value?.close();
    }
    const guest = this.unproved.get(name);
    if (!guest || Date.now() - (guest.welcomed.get(via) ?? 0) < WELCOME_GAP_MS) return;
    guest.welcomed.set(via, Date.now());
    publish(guest.topic, guest.welcome, via);
  }

  /** Counts a session that has proved itself as a guest, if there is room. @param {Guest} guest */
  admit(guest) {
    if (this.unproved.delete(guest.name)) {
      // Sessions that only send heartbeats never meet the worker's limits, so they make way here.
      if (this.guests.size >= MOST_GUESTS) {
        [...this.guests.values()].find((each) => !each.channel)?.close();
      }
      if (this.guests.size < MOST_GUESTS) this.guests.set(guest.name, guest);
    }
    return this.guests.has(guest.name);
  }

  everybody = () => [...this.unproved.values(), ...this.guests.values()];

  sweep() {
    for (const guest of this.everybody()) {
      if (Date.now() - guest.lastHeard > SILENCE_MS) guest.close();
      guest.messagesSinceSweep = 0;
    }
  }

  close() {
    for (const guest of this.everybody()) guest.close();
    clearInterval(this.sweeper);
    this.stopListening();
  }
}

/** @type {Set<string>} */
const served = new Set();

/** @param {string} code */
async function serve(code) {
  const keys = await tableKeys(/** @type {Invitation} */ (invitationTo(code)));
  if (served.has(code)) return;
  served.add(code);
  writeStored("served", [...served]);
  const bridge = new Bridge(code, keys);
  const hold = holdTable(code, () => {
    served.delete(code);
    writeStored("served", [...served]);
    bridge.close();
    hold.release();
  });
}

/** Serves a table's guests until this tab closes, or another tab opens the table. Meanwhile it
 * answers for the latest deleted tables too, as nobody else can tell their guests so.
 * @param {string} code */
export function serveGuests(code) {
  const own = Object.keys(readStored("invitations")).filter(isHostOf);
  const deleted = own.filter((each) => !(each in tokens()));
  for (const each of [code, ...deleted.slice(-MOST_DELETED)]) serve(each);
}
