// One encrypted connection between a guest and the host. docs/friends.md has the format.
//
// Anybody can read and write every topic. So whatever does not decrypt is ignored, and only the
// other end, or its silence, can end a session.
import { Aes128Gcm, CipherSuite, DhkemP256HkdfSha256, HkdfSha256 } from "../../../vendor/hpke.js";
import { toBase64 } from "../../support/base64.js";
import { keysOf } from "../../support/invitations.js";

/** @import { Invitation } from "../../types.js" */

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */
/** @typedef {{send: CryptoKey, receive: CryptoKey, isHost: boolean}} SessionKeys */

/** A packet is its kind in one byte, the id of its session, and a body. */
export const KNOCK = 1;
export const WELCOME = 2;
export const MESSAGE = 3;

const ID_BYTES = 9;
const HEAD_BYTES = 1 + ID_BYTES;
const POINT_BYTES = 65;
const TAG_BYTES = 16;
const STAMP_BYTES = 16;
const RANDOM_BYTES = 16;
const NUMBER_BYTES = 4;
// A heartbeat has the first size, a command or reply the second, and most frames the third.
const SIZES = [16, 320, 896, 1536, 4096];
const LARGEST_STEP = 16_384;
const SHORT_TEXT = 320;
const DEFLATE_OVERHEAD = 8;
const MOST_WAITING_PACKETS = 1000;
// JSON cannot hold it, so nothing needs escaping, and a text keeps the length it was padded to.
const SEPARATOR = "\0";

const suite = new CipherSuite({
  kem: new DhkemP256HkdfSha256(),
  kdf: new HkdfSha256(),
  aead: new Aes128Gcm(),
});

/** @param {string} text */
const utf8 = (text) => new TextEncoder().encode(text);

/** @param {(Uint8Array | ArrayBuffer)[]} parts */
function join(...parts) {
  const joined = new Uint8Array(parts.reduce((sum, part) => sum + part.byteLength, 0));
  let at = 0;
  for (const part of parts) {
    joined.set(new Uint8Array(part), at);
    at += part.byteLength;
  }
  return joined;
}

/** @param {number} number */
function numberBytes(number) {
  const bytes = new Uint8Array(NUMBER_BYTES);
  new DataView(bytes.buffer).setUint32(0, number);
  return bytes;
}

/** @param {Bytes} bytes */
const numberAtStart = (bytes) => new DataView(bytes.buffer, bytes.byteOffset).getUint32(0);

/** @param {number} kind @param {Bytes} id @param {(Bytes | ArrayBuffer)[]} body */
const packetOf = (kind, id, ...body) => join(Uint8Array.of(kind), id, ...body);

/** Returns the name of a packet's session, which is also the end of its guest's topic.
 * @param {Bytes} packet */
export const sessionNameOf = (packet) => toBase64(packet.subarray(1, HEAD_BYTES));

/** A session's id is part of its guest's public key, so nobody else can knock under it.
 * @param {Bytes} enc */
const idOf = (enc) => enc.slice(1, 1 + ID_BYTES);

/** Returns all that follows from an invitation: the start of its topics, and HPKE's inputs.
 * @param {Invitation} invitation */
export async function tableKeys(invitation) {
  const { secret, publicKey } = keysOf(invitation);
  const hash = (/** @type {string} */ label) =>
    crypto.subtle.digest("SHA-256", join(utf8(`goingup 1 ${label}`), secret));
  const hmac = { name: "HMAC", hash: "SHA-256" };
  const curve = { name: "ECDH", namedCurve: "P-256" };
  return {
    topic: `goingup/${toBase64(new Uint8Array(await hash("topic"), 0, 15))}`,
    psk: { id: utf8("goingup 1"), key: await hash("psk") },
    stampKey: await crypto.subtle.importKey("raw", await hash("stamp"), hmac, false, ["sign"]),
    publicKey: await crypto.subtle.importKey("raw", publicKey, curve, true, []),
    privateKey:
      invitation.privateKey &&
      (await crypto.subtle.importKey("jwk", invitation.privateKey, curve, true, ["deriveBits"])),
  };
}

/** @typedef {Awaited<ReturnType<typeof tableKeys>>} TableKeys */

/** Derives a key for each direction, and a proof that the host has derived the same.
 * @param {{export(label: Bytes, length: number): Promise<ArrayBuffer>}} context
 * @param {Bytes} random the host's, without which a recorded session could be played again */
async function deriveKeys(context, random) {
  const exported = (/** @type {string} */ label) => context.export(join(utf8(label), random), 16);
  const key = async (/** @type {string} */ label) =>
    crypto.subtle.importKey("raw", await exported(label), "AES-GCM", false, ["encrypt", "decrypt"]);
  const [guest, host, proof] = await Promise.all([key("guest"), key("host"), exported("proof")]);
  return { guest, host, proof: new Uint8Array(proof) };
}

/** Returns a proof of the link that is cheap to check, so that junk costs the host no key exchange.
 * @param {CryptoKey} stampKey @param {Bytes | ArrayBuffer} enc */
const stampOf = async (stampKey, enc) =>
  new Uint8Array(await crypto.subtle.sign("HMAC", stampKey, enc), 0, STAMP_BYTES);

/** Begins a session as a guest. Returns the knock, and a function that takes the host's welcome
 * and returns the session's keys, or null if it is not from the host.
 * @param {TableKeys} table */
export async function makeKnock({ publicKey, psk, stampKey }) {
  const context = await suite.createSenderContext({ recipientPublicKey: publicKey, psk });
  const id = idOf(new Uint8Array(context.enc));
  const stamp = await stampOf(stampKey, context.enc);
  const knock = packetOf(KNOCK, id, context.enc, stamp, await context.seal(new Uint8Array(), id));

  /** @param {Bytes} welcome @returns {Promise<SessionKeys | null>} */
  async function readWelcome(welcome) {
    const random = welcome.slice(HEAD_BYTES, HEAD_BYTES + RANDOM_BYTES);
    const { guest, host, proof } = await deriveKeys(context, random);
    const expected = packetOf(WELCOME, id, random, proof);
    if (toBase64(expected) !== toBase64(welcome)) return null;
    return { send: guest, receive: host, isHost: false };
  }
  return { knock, readWelcome };
}

/** Returns the host's welcome and the session's keys, or null if the knock was not made with the
 * table's link.
 * @param {TableKeys} table @param {Bytes} knock */
export async function answerKnock({ publicKey, privateKey, psk, stampKey }, knock) {
  const stampAt = HEAD_BYTES + POINT_BYTES;
  if (!privateKey || knock.length !== stampAt + STAMP_BYTES + TAG_BYTES) return null;
  const enc = knock.slice(HEAD_BYTES, stampAt);
  const stamp = knock.subarray(stampAt, -TAG_BYTES);
  if (toBase64(stamp) !== toBase64(await stampOf(stampKey, enc))) return null;
  const id = idOf(enc);
  if (toBase64(id) !== sessionNameOf(knock)) return null;
  let context;
  try {
    const recipientKey = { publicKey, privateKey };
    context = await suite.createRecipientContext({ recipientKey, enc, psk });
    await context.open(knock.slice(-TAG_BYTES), id);
  } catch {
    return null;
  }
  const random = crypto.getRandomValues(new Uint8Array(RANDOM_BYTES));
  const { guest, host, proof } = await deriveKeys(context, random);
  const keys = { send: host, receive: guest, isHost: true };
  return { welcome: packetOf(WELCOME, id, random, proof), keys };
}

/**
 * Returns the room to leave for a text of this length once it is deflated. How well a frame
 * deflates must not show: a guest could put a guess at a hand into their name, and watch for a
 * smaller packet. So the room goes by the length alone, and is more than frames need. The worker
 * sees to it that the length says nothing about a hand (device/worker/padding.py).
 * @param {number} length
 */
const roomToDeflate = (length) =>
  length < SHORT_TEXT ? length + DEFLATE_OVERHEAD : Math.max(SHORT_TEXT, Math.ceil(length / 2));

/** @param {Bytes} bytes @param {number} room the least to leave for them */
function pad(bytes, room) {
  const needed = NUMBER_BYTES + Math.max(bytes.length, room);
  const size = SIZES.find((each) => each >= needed);
  const padded = new Uint8Array(size ?? Math.ceil(needed / LARGEST_STEP) * LARGEST_STEP);
  padded.set(join(numberBytes(bytes.length), bytes));
  return padded;
}

/** @param {Bytes} padded */
const unpad = (padded) => padded.subarray(NUMBER_BYTES, NUMBER_BYTES + numberAtStart(padded));

/** @param {Bytes} bytes @param {CompressionStream | DecompressionStream} stream */
async function through(bytes, stream) {
  const writer = stream.writable.getWriter();
  // A failure shows on the reading side too.
  Promise.all([writer.write(bytes), writer.close()]).catch(() => {});
  return new Uint8Array(await new Response(stream.readable).arrayBuffer());
}

/** A message is a list of strings, of which the first is its kind. A heartbeat has the kind "".
 * Only the host compresses, so that no guest can make it unpack a huge one. */
export class Session {
  sent = 0;
  received = 0;
  ended = false;
  waitingPackets = 0;
  // Encrypting takes a varying time, so each direction has a queue that keeps the order.
  sending = Promise.resolve();
  receiving = Promise.resolve();

  /**
   * @param {Bytes} knock @param {SessionKeys} keys
   * @param {{publish: (packet: Bytes) => void, onMessage: (message: string[], via: string) => void,
   *   onBroken: () => void}} handlers
   */
  constructor(knock, keys, handlers) {
    this.id = knock.slice(1, HEAD_BYTES);
    this.keys = keys;
    this.handlers = handlers;
  }

  /** @param {Bytes} head a packet's kind, id and number */
  cipher(head) {
    const iv = join(new Uint8Array(12 - NUMBER_BYTES), head.subarray(HEAD_BYTES));
    return { name: "AES-GCM", iv, additionalData: head };
  }

  /** @param {string[]} message */
  send(message) {
    const head = packetOf(MESSAGE, this.id, numberBytes(this.sent++));
    const seal = async () => {
      let bytes = utf8(message.join(SEPARATOR));
      const room = this.keys.isHost ? roomToDeflate(bytes.length) : 0;
      if (this.keys.isHost) bytes = await through(bytes, new CompressionStream("deflate"));
      return join(
        head,
        await crypto.subtle.encrypt(this.cipher(head), this.keys.send, pad(bytes, room)),
      );
    };
    const sealed = seal();
    this.sending = this.sending.then(async () => this.handlers.publish(await sealed));
  }

  /** @param {Bytes} packet @param {string} via the broker that it came through */
  receive(packet, via) {
    if (this.waitingPackets >= MOST_WAITING_PACKETS) return;
    this.waitingPackets++;
    const head = packet.subarray(0, HEAD_BYTES + NUMBER_BYTES);
    const opened = crypto.subtle
      .decrypt(this.cipher(head), this.keys.receive, packet.subarray(head.length))
      .catch(() => null);
    this.receiving = this.receiving.then(async () => {
      const padded = await opened;
      this.waitingPackets--;
      if (!padded || this.ended) return;
      const number = numberAtStart(head.subarray(HEAD_BYTES));
      if (number < this.received) return; // a repeat
      const inOrder = number === this.received++;
      const message = inOrder && (await this.read(new Uint8Array(padded)).catch(() => null));
      if (this.ended) return;
      if (message) this.handlers.onMessage(message, via);
      else this.handlers.onBroken();
    });
  }

  /** Returns the message in a decrypted packet. @param {Bytes} padded */
  async read(padded) {
    let bytes = unpad(padded);
    if (!this.keys.isHost) bytes = await through(bytes, new DecompressionStream("deflate"));
    return new TextDecoder().decode(bytes).split(SEPARATOR);
  }

  /** Tells the other end that the session is over, and reads nothing more. */
  end() {
    if (!this.ended) this.send(["end"]);
    this.ended = true;
  }
}
