// The service worker, from the page's side: the first download, and updates.
import { signal } from "../../../vendor/signals-core.js";
import { hasDevice } from "../../support/site.js";
import { fetchInTime } from "../http.js";

const WORKER = "service-worker.js";
const RETRY_MS = 5000;
const SETTLE_MS = 1500;

/** How far the first download has got, if there is one, and whether it waits for the network. */
export const download = signal(/** @type {{percent: number, stopped: boolean} | null} */ (null));

/** @type {ServiceWorkerRegistration | undefined} */
let registration;

/** On the start page, with nothing half done. */
const betweenGames = () =>
  location.hash.length < 2 && !document.querySelector("dialog[open], #code:focus, [aria-busy]");

function takeUpdate() {
  if (navigator.serviceWorker.controller && betweenGames()) registration?.waiting?.postMessage("");
}

function lookForUpdate() {
  if (document.hidden || !betweenGames()) return;
  takeUpdate();
  registration?.update().catch(() => {}); // there may be no network
}

/** @param {ServiceWorkerRegistration} own */
function watchForUpdates(own) {
  registration = own;
  const watch = () => own.installing?.addEventListener("statechange", takeUpdate);
  own.addEventListener("updatefound", watch);
  watch();
  // The start page first fetches its lists' scripts, and the old worker cannot end in mid-request.
  addEventListener("hashchange", () => setTimeout(lookForUpdate, SETTLE_MS));
  addEventListener("visibilitychange", lookForUpdate);
  addEventListener("online", lookForUpdate);
}

/** Registers the service worker. Returns null if the network is in the way, and throws if the
 * browser or the host is. */
async function register() {
  try {
    return await navigator.serviceWorker.register(WORKER);
  } catch (error) {
    // The browser's error is the same for a script that is missing and one that is out of reach.
    if (await fetchInTime(WORKER).catch(() => null)) throw error;
    return null;
  }
}

/** Waits until a new service worker has all its files, or has failed.
 * @param {ServiceWorker} worker */
const settled = (worker) =>
  new Promise((resolve) => {
    const check = () => ["activated", "redundant"].includes(worker.state) && resolve(null);
    worker.addEventListener("statechange", check);
    check();
  });

/** Installs the service worker, and waits for its first download, however often that is cut. */
async function install() {
  const container = navigator.serviceWorker;
  let controlled = Boolean(container.controller);
  container.addEventListener("controllerchange", () =>
    controlled ? location.reload() : (controlled = true),
  );
  let percent = 0;
  let hopeless = false;
  let tryAgain = () => {};
  addEventListener("online", () => tryAgain());
  container.onmessage = ({ data }) => {
    hopeless ||= data.hopeless;
    if (hopeless) return tryAgain();
    // Each attempt counts from nothing, and soon catches up through the files that were kept.
    percent = Math.max(percent, data.percent);
    download.value &&= { percent, stopped: false };
  };

  while (!hopeless) {
    const own = await register();
    if (own?.active) {
      watchForUpdates(own);
      return lookForUpdate();
    }
    const first = own?.installing ?? own?.waiting;
    if (own && first) {
      download.value = { percent, stopped: false };
      await settled(first);
      if (own.active) return watchForUpdates(own);
    }
    if (hopeless) break;
    if (!controlled) download.value = { percent, stopped: true };
    await new Promise((resolve) => {
      tryAgain = () => resolve(null);
      setTimeout(resolve, RETRY_MS);
    });
  }
  throw new Error("The site cannot be kept on this device.");
}

/** Whether the site is on this device, or null until that has been tried. */
export const availableOffline = signal(/** @type {boolean | null} */ (null));

async function keep() {
  if (!hasDevice) return false;
  const installed = install()
    .then(
      () => true,
      () => false,
    )
    .finally(() => (download.value = null));
  return Boolean(navigator.serviceWorker?.controller) || installed;
}

/** @type {Promise<boolean> | null} */
let keeping = null;

/** Downloads the site, if it is not on this device yet. Settles once it is, or with false if it
 * cannot be kept there. Nothing else fetches the large files until then, so that they come once. */
export const keepOffline = () =>
  (keeping ??= keep().then((kept) => (availableOffline.value = kept)));

let askedToKeep = false;

/** Asks the browser not to clear the games when it is short of room. Firefox puts the question to
 * the player, so it comes once a visit, when there is a finished game to keep. */
export function askToKeepGames() {
  if (!askedToKeep) navigator.storage?.persist?.().catch(() => {});
  askedToKeep = true;
}
