import { useEffect } from "./markup.js";

/** Keeps the screen from dimming while `wanted`, where the browser allows it.
 * @param {boolean} wanted */
export function useScreenAwake(wanted) {
  useEffect(() => {
    if (!wanted || !navigator.wakeLock) return;
    const stop = new AbortController();
    /** @type {WakeLockSentinel | null} */
    let lock = null;
    let asking = false;

    async function ask() {
      if (asking || document.hidden || (lock && !lock.released)) return;
      asking = true;
      lock = await navigator.wakeLock.request("screen").catch(() => null);
      asking = false;
      if (stop.signal.aborted) lock?.release();
    }
    ask();
    // A hidden page loses its lock, and one that was refused may be granted after a tap.
    for (const name of ["visibilitychange", "click"]) {
      addEventListener(name, ask, { signal: stop.signal });
    }
    return () => {
      stop.abort();
      lock?.release();
    };
  }, [wanted]);
}
