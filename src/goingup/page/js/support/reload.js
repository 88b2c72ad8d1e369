// A home-screen app has no reload button, so the page reloads itself where nothing else will do.

const LAST_RELOAD = "goingup.reloaded-at";
const PAUSE_MS = 30_000;

/** Reloads the page, unless that has just been tried in vain. Returns whether it is reloading. */
export function reloadUnlessJustTried() {
  try {
    if (Date.now() - Number(sessionStorage.getItem(LAST_RELOAD)) < PAUSE_MS) return false;
    sessionStorage.setItem(LAST_RELOAD, String(Date.now()));
  } catch {
    return false; // with storage blocked, nothing would stop it going round in circles
  }
  location.reload();
  return true;
}
