// A page that stays open while its server is upgraded would mix old scripts with new. So it reloads.
import { hasDevice, hasServer } from "../support/site.js";

const release = document.querySelector('meta[name="goingup-release"]')?.getAttribute("content");
const TRIED = "goingup.reloaded-for";

/** An app that is kept on the device has its own way to update. */
export async function reloadIfUpgraded() {
  if (!hasServer || hasDevice) return;
  try {
    const response = await fetch("healthz");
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

// A private link is read only once, and so must be left to finish.
addEventListener("hashchange", ({ newURL }) => /#seat\//i.test(newURL) || reloadIfUpgraded());
