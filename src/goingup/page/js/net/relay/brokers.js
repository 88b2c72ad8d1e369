// The connections to the site's MQTT brokers. They are open only while a topic is listened to.
import { connect } from "../../../vendor/mqtt.js";
import { toBase64 } from "../../support/base64.js";
import { relays } from "../../support/site.js";
import { relaysDown } from "./status.js";

/** @import { Bytes } from "./session.js" */

/** @typedef {{onPacket: (packet: Bytes, via: string) => void, onBroker?: (via: string) => void}}
 *   Listener `onBroker` is called each time that a broker connects. */

const KEEPALIVE_SECONDS = 5;
const RETRY_MS = 1500;
const PATIENCE_MS = 6000;
// A guest who connects again should find the brokers still there.
const LINGER_MS = 10_000;

/** @type {Map<string, any>} MQTT.js's clients, by address */
const clients = new Map();
/** @type {Map<string, Listener>} by topic */
const listeners = new Map();
let lingering = 0;
let downTimer = 0;
let hiddenAt = Date.now();

export const connectedCount = () => [...clients.values()].filter((each) => each.connected).length;

function updateStatus() {
  if (connectedCount() || !clients.size) {
    clearTimeout(downTimer);
    downTimer = 0;
    relaysDown.value = false;
  } else {
    downTimer ||= setTimeout(() => (relaysDown.value = true), PATIENCE_MS);
  }
}

/** @param {string} address */
function connectTo(address) {
  const client = connect(address, {
    clientId: toBase64(crypto.getRandomValues(new Uint8Array(15))),
    keepalive: KEEPALIVE_SECONDS,
    connectTimeout: PATIENCE_MS,
    reconnectPeriod: RETRY_MS,
    reconnectOnConnackError: true,
    resubscribe: false,
    queueQoSZero: false,
  });
  client.on("connect", () => {
    for (const [topic, listener] of listeners) {
      client.subscribe(topic);
      listener.onBroker?.(address);
    }
    updateStatus();
  });
  client.on("message", (/** @type {string} */ topic, /** @type {Bytes} */ packet) => {
    listeners.get(topic)?.onPacket(new Uint8Array(packet), address);
  });
  client.on("close", updateStatus);
  client.on("error", () => {}); // it tries again by itself
  clients.set(address, client);
}

function disconnect() {
  for (const client of clients.values()) client.end(true);
  clients.clear();
}

/** Replaces connections that may look open, though sleep or a new network has killed them. */
function reconnect() {
  if (!clients.size) return;
  disconnect();
  relays.forEach(connectTo);
  updateStatus();
}

addEventListener("online", reconnect);
addEventListener("visibilitychange", () => {
  if (document.hidden) hiddenAt = Date.now();
  else if (Date.now() - hiddenAt > KEEPALIVE_SECONDS * 1000) reconnect();
});

function disconnectIfUnused() {
  clearTimeout(lingering);
  lingering = setTimeout(() => {
    if (!listeners.size) disconnect();
    updateStatus();
  }, LINGER_MS);
}

/** Connects to every broker, for a topic that will soon be listened to. */
export function connectAhead() {
  if (!clients.size) relays.forEach(connectTo);
  updateStatus();
  disconnectIfUnused();
}

/** Listens to a topic on every broker, and returns how to stop.
 * @param {string} topic @param {Listener} listener */
export function listen(topic, listener) {
  listeners.set(topic, listener);
  connectAhead();
  for (const client of clients.values()) if (client.connected) client.subscribe(topic);

  return () => {
    listeners.delete(topic);
    for (const client of clients.values()) if (client.connected) client.unsubscribe(topic);
    disconnectIfUnused();
  };
}

/** Sends a packet through one broker, or else through all. It is lost if they are not connected.
 * @param {string} topic @param {Bytes} packet @param {string} [via] */
export function publish(topic, packet, via) {
  for (const [address, client] of clients) {
    const chosen = !via || via === address;
    if (chosen && client.connected) client.publish(topic, packet);
  }
}
