// Reloads a page that stayed open while its server was upgraded, and would mix old and new scripts.
import { hasDevice, hasServer, release } from "../support/site.js";
import { fetchInTime } from "./http.js";

const TRIED = "goingup.reloaded-for";

/** Reloads if the server runs another release. An app on the device updates in its own way. */
export async function reloadIfUpgraded() {
  if (!hasServer || hasDevice) return;
  try {
    const response = await fetchInTime("healthz");
    const current = response.headers.get("goingup-release") ?? "";
    // A file that was opened by hand would be lost. Once is enough, if a cache keeps the old page.
    const change = `${release} ${current}`;
    if (!response.ok || location.hash === "#replay") return;
    if (current === release) sessionStorage.removeItem(TRIED);
    else if (sessionStorage.getItem(TRIED) !== change) {
      sessionStorage.setItem(TRIED, change);
      location.reload();
    }
  } catch {
    // The server is away, or storage is blocked.
  }
}

/** Checks for an upgrade at each change of screen. */
export function watchForUpgrades() {
  // A private link is read only once, and so must be left to finish.
  addEventListener("hashchange", ({ newURL }) => /#seat\//i.test(newURL) || reloadIfUpgraded());
}
