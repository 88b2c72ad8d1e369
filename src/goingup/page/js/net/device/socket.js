// What a `Link` holds in place of a WebSocket, for a table on this device.
import { t } from "../../support/words.js";
import { openChannel } from "./workers.js";

/** @type {Map<string, {holders: Set<() => void>, granted: Promise<void>, release: () => void}>} */
const claims = new Map();

/** One tab plays a table at a time: the one that opened it last. Were the lock to fail, the store
 * would still refuse a move that answers an old version.
 * @param {string} code */
function claim(code) {
  const holders = /** @type {Set<() => void>} */ (new Set());
  let release = () => {};
  const released = new Promise((resolve) => (release = () => resolve(null)));
  /** @type {Promise<void>} */
  const granted = new Promise((resolve) => {
    if (!navigator.locks) return resolve();
    navigator.locks
      .request(`goingup ${code}`, { steal: true }, () => (resolve(), released))
      .catch(({ name }) => {
        resolve();
        if (name === "AbortError") for (const onLost of [...holders]) onLost();
      });
  });
  const made = { holders, granted, release };
  claims.set(code, made);
  return made;
}

/** Keeps a table for this tab until `release` is called.
 * @param {string} code @param {() => void} onLost called if another tab takes the table */
export function holdTable(code, onLost) {
  const held = claims.get(code) ?? claim(code);
  held.holders.add(onLost);
  function release() {
    if (held.holders.delete(onLost) && !held.holders.size) {
      held.release();
      claims.delete(code);
    }
  }
  return { granted: held.granted, release };
}

export class DeviceSocket {
  /** @type {(() => void) | null} */ onopen = null;
  /** @type {((message: {data: string}) => void) | null} */ onmessage = null;
  /** @type {(() => void) | null} */ onclose = null;

  /** @param {string} code */
  constructor(code) {
    this.hold = holdTable(code, () => {
      const message = t("This game is now open in another tab. Reload to play it in this one.");
      this.refuse({ code: "replaced", message });
    });
    this.channel = openChannel((kind, data) => {
      if (kind === "text") this.onmessage?.({ data });
      else if (kind === "refused") this.refuse(JSON.parse(data));
      else this.onclose?.();
    });
    this.channel("open");
    this.hold.granted.then(() => this.onopen?.());
  }

  /** @param {import("../../types.js").Refusal} refusal */
  refuse(refusal) {
    this.onmessage?.({ data: JSON.stringify({ type: "error", id: null, ...refusal }) });
  }

  /** @param {string} text */
  send(text) {
    this.channel("send", text);
  }

  close() {
    this.channel("close");
    this.hold.release();
  }
}
