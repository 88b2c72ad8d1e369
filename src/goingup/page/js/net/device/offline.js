// The service worker, from the page's side: the first download, and updates.
import { signal } from "../../../vendor/signals-core.js";
import { hasDevice } from "../../support/site.js";

/** How far the first download has got, or null when there is none. */
export const downloadPercent = signal(/** @type {number | null} */ (null));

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

/** Registers the service worker, and waits for its first download. */
async function install() {
  const container = navigator.serviceWorker;
  let controlled = Boolean(container.controller);
  container.addEventListener("controllerchange", () =>
    controlled ? location.reload() : (controlled = true),
  );
  const own = (registration = await container.register("service-worker.js"));
  const watch = () => own.installing?.addEventListener("statechange", takeUpdate);
  own.addEventListener("updatefound", watch);
  watch();
  addEventListener("hashchange", lookForUpdate);
  addEventListener("visibilitychange", lookForUpdate);
  addEventListener("online", lookForUpdate);
  if (own.active) return lookForUpdate();

  const first = own.installing ?? own.waiting;
  container.onmessage = ({ data }) => (downloadPercent.value = data.percent);
  downloadPercent.value = 0;
  await new Promise((resolve) => {
    const check = () =>
      (!first || ["activated", "redundant"].includes(first.state)) && resolve(null);
    first?.addEventListener("statechange", check);
    check();
  });
  container.onmessage = null;
  downloadPercent.value = null;
  if (!own.active) throw new Error("The download failed.");
}

/** Settles once the site is on this device, or with false if it cannot be kept there. Nothing
 * else fetches the large files until then, so that they come only once. */
export const availableOffline = (async () => {
  if (!hasDevice) return false;
  const installed = install().then(
    () => true,
    () => false,
  );
  return Boolean(navigator.serviceWorker?.controller) || installed;
})();
