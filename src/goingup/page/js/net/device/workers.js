// The workers that hold this device's tables (device/worker/channels.py), and channels to them.
import { signal } from "../../../vendor/signals-core.js";
import { reloadUnlessJustTried } from "../../support/reload.js";
import { t } from "../../support/words.js";
import { keepOffline } from "./offline.js";

/** @typedef {(kind: "text" | "refused" | "end", text: string) => void} Listener */

const THINKER_DELAY_MS = 700;

/** @type {Map<number, Listener>} */
const channels = new Map();
let lastChannel = 0;
/** @type {Promise<Worker> | null} */
let running = null;

export const workerState = signal(/** @type {"off" | "starting" | "ready"} */ ("off"));

/** The latest thing that a worker wants the player to know. */
export const workerWarning = signal(/** @type {{text: string} | null} */ (null));

/** Reloads as soon as the page is in view. Out of view, the storage would only be lost again. */
function reloadWhenVisible() {
  if (document.hidden) addEventListener("visibilitychange", reloadWhenVisible, { once: true });
  else reloadUnlessJustTried();
}

/** @param {boolean} kept whether the site's files are on this device, or come over the network */
function launch(kept) {
  /** @type {Worker[]} */
  const workers = [];
  const { port1, port2 } = new MessageChannel();
  let later = 0;

  /** The next channel starts them afresh. @param {string} why */
  function fail(why) {
    for (const worker of workers) worker.terminate();
    clearTimeout(later);
    running = null;
    workerState.value = "off";
    console.warn(why);
    const message = kept
      ? t("Going Up could not start on this device. Close it, and open it again.")
      : t("Going Up could not start on this device. Check the connection, and try again.");
    const listeners = [...channels.values()];
    channels.clear();
    for (const listener of listeners) {
      listener("refused", JSON.stringify({ code: "internal", message }));
      listener("end", "");
    }
  }

  /** @param {string} name @param {MessagePort} port */
  function spawn(name, port) {
    const worker = new Worker(new URL(`../../../worker/${name}.js`, import.meta.url), {
      type: "module",
    });
    workers.push(worker);
    worker.onerror = (event) => fail(event.message || `${name}.js`);
    worker.onmessage = ({ data: { channel, kind, text } }) => {
      if (kind === "broken") fail(text);
      else if (kind === "storage-lost") reloadWhenVisible();
      else if (kind === "warning") workerWarning.value = { text };
      else if (kind === "ready") {
        // A little later, so that the first deal has the processor to itself.
        later = setTimeout(() => spawn("thinker", port2), THINKER_DELAY_MS);
        workerState.value = "ready";
      } else {
        channels.get(channel)?.(kind, text);
        if (kind === "end") channels.delete(channel);
      }
    };
    worker.postMessage({ touchPoints: navigator.maxTouchPoints }, [port]);
    return worker;
  }

  workerState.value = "starting";
  return spawn("table", port1);
}

export const startWorkers = () => (running ??= keepOffline().then(launch));

/** @param {Listener} listener */
export function openChannel(listener) {
  const channel = ++lastChannel;
  const worker = startWorkers();
  channels.set(channel, listener);
  /** @param {"open" | "open-guest" | "send" | "request" | "request-guest" | "close"} kind
   * @param {string} [text] @param {Uint8Array} [body]
   * @param {string} [code] the only table that a guest's channel can reach */
  return (kind, text, body, code) =>
    void worker.then((ready) => ready.postMessage({ channel, kind, text, body, code }));
}

/** As `fetch` would answer from a server.
 * @param {string} address @param {BodyInit} [body] @param {AbortSignal} [signal]
 * @returns {Promise<Response>} */
export async function fetchFromDevice(address, body, signal) {
  const bytes = new Uint8Array(await new Response(body).arrayBuffer());
  // The first download may take minutes, and what was given up meanwhile must not then be done.
  await new Promise((resolve, reject) => {
    keepOffline().then(resolve);
    signal?.addEventListener("abort", reject);
  });
  signal?.throwIfAborted();
  return new Promise((resolve, reject) => {
    /** @type {ReadableStreamDefaultController} */
    let pieces;
    const stream = new ReadableStream({ start: (controller) => void (pieces = controller) });
    const response = new Response(stream);
    let refused = false;
    const send = openChannel((kind, text) => {
      if (kind === "text") {
        pieces.enqueue(new TextEncoder().encode(text));
        resolve(response);
      } else if (kind === "refused") {
        refused = true;
        resolve(new Response(text, { status: 400 }));
        pieces.error(new Error(JSON.parse(text).message));
      } else if (!refused) pieces.close();
    });
    signal?.addEventListener("abort", () => {
      send("close");
      reject(signal.reason);
    });
    send("request", address, bytes);
  });
}
