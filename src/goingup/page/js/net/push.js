// Being told of a turn while away, by Web Push (docs/slow-games.md).
import { readStored, writeStored } from "../support/local-storage.js";
import { tokens } from "../support/seat-tokens.js";
import { t } from "../support/words.js";
import { backendOf } from "./backends.js";
import { request, requestJson } from "./requests.js";

const WORKER = "alerts/worker.js";
const MOST_TABLES = 200;

/** @type {Promise<string | null> | null} */
let asked = null;

/** The server's key, or null if this table can have no alerts. @param {string} code */
export async function alertKey(code) {
  if (!isSecureContext || !backendOf(code).alwaysOn) return null;
  return (asked ??= requestJson("alerts").then(
    ({ key }) => key,
    () => (asked = null),
  ));
}

export const canAlert = () => "PushManager" in window && "Notification" in window;

/** @param {string} code */
export const alertsOn = (code) =>
  canAlert() && Notification.permission === "granted" && readStored("alerts").includes(code);

async function activeWorker() {
  const registration = await navigator.serviceWorker.register(WORKER);
  const coming = registration.installing ?? registration.waiting;
  while (!registration.active && coming && coming.state !== "redundant")
    await new Promise((changed) => coming.addEventListener("statechange", changed, { once: true }));
  return registration;
}

/** One serves all of this browser's tables. @param {string} key */
async function subscription(key) {
  const { pushManager } = await activeWorker();
  const letters = atob(key.replaceAll("-", "+").replaceAll("_", "/"));
  const applicationServerKey = Uint8Array.from(letters, (letter) => letter.charCodeAt(0));
  const old = await pushManager.getSubscription();
  const oldKey = old?.options.applicationServerKey;
  if (oldKey && `${new Uint8Array(oldKey)}` !== `${applicationServerKey}`) await old.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
}

/** @param {string} code @param {boolean} on @param {PushSubscription} subscribed */
function tellServer(code, on, subscribed) {
  const { endpoint, keys } = subscribed.toJSON();
  const wanted = { token: tokens()[code], on, endpoint, p256dh: keys?.p256dh, auth: keys?.auth };
  return request(`tables/${code}/alerts`, JSON.stringify(wanted));
}

/** @param {string} code @param {string} key @param {boolean} on */
export async function setAlerts(code, key, on) {
  if (on) {
    // First, since a browser asks only straight after a tap.
    if ((await Notification.requestPermission()) !== "granted")
      throw new Error(t("Allow notifications for this site in your browser's settings."));
    const subscribed = await subscription(key).catch(() => {
      throw new Error(t("This browser cannot get alerts just now."));
    });
    await tellServer(code, true, subscribed);
  } else {
    const subscribed = await (await activeWorker()).pushManager.getSubscription();
    if (subscribed) await tellServer(code, false, subscribed);
  }
  const others = readStored("alerts").filter((each) => each !== code);
  writeStored("alerts", on ? [...others.slice(-MOST_TABLES), code] : others);
}

/** The language, the seat's token or the browser's subscription may have changed.
 * @param {string} code */
export async function renewAlerts(code) {
  const key = alertsOn(code) && (await alertKey(code));
  if (!key) return;
  await subscription(key)
    .then((subscribed) => tellServer(code, true, subscribed))
    .catch(() => {}); // the next visit tries again
}

/** @param {string} code */
async function clearAlert(code) {
  const registration = await navigator.serviceWorker.getRegistration(WORKER);
  for (const shown of (await registration?.getNotifications({ tag: code })) ?? []) shown.close();
}

/**
 * Tells the table whether this page is in view, for one that is not must hold back no alert.
 * Call it for each new socket. It returns how to stop.
 * @param {import("./link.js").Link} link
 */
export function reportLooking(link) {
  const stop = new AbortController();
  const report = () => {
    link.ask("looking", { on: !document.hidden }).catch(() => {});
    if (!document.hidden && alertsOn(link.code)) clearAlert(link.code).catch(() => {});
  };
  alertKey(link.code).then((key) => {
    if (!key || stop.signal.aborted) return;
    report();
    addEventListener("visibilitychange", report, { signal: stop.signal });
  });
  return () => stop.abort();
}
