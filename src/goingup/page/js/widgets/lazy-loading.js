import { signal } from "../../vendor/signals.js";
import { reloadUnlessJustTried } from "../support/reload.js";
import { t } from "../support/words.js";
import { fetchInTime } from "../net/http.js";
import { succeeded } from "../net/refusal.js";
import { untilAnswered } from "../net/requests.js";
import { notify } from "../state/store.js";
import { h, useEffect, useState } from "./markup.js";
import { Message, ReloadButton } from "./message.js";

/** @import { Children } from "../types.js" */

/**
 * Reloads the page once its host answers, since a browser may remember that a script failed to load
 * and never fetch it again. Returns only if a reload has not helped.
 * @param {(error: Error) => void} onWaiting @param {AbortSignal} stop
 */
async function reloadWhenReachable(onWaiting, stop) {
  await untilAnswered(() => succeeded(fetchInTime("./")), onWaiting, stop);
  if (stop.aborted || reloadUnlessJustTried()) await new Promise(() => {});
}

/** @param {HTMLLinkElement} link */
const loadSheet = (link) =>
  new Promise((onload, onerror) => Object.assign(link, { onload, onerror, rel: "stylesheet" }));

/** @type {Promise<unknown> | null} */
let sheets = null;

/** Fetches the sheets that index.html marks as lazy. They keep their places in the cascade. */
function loadSheets() {
  const links = [...document.querySelectorAll("link")].filter((link) => "lazy" in link.dataset);
  return (sheets ??= Promise.all(links.map(loadSheet)));
}

/**
 * A screen whose code is fetched when it is first wanted, so that the start page stays small.
 * @template {{}} Props @param {() => Promise<(props: Props) => any>} fetchScreen
 */
export function lazyScreen(fetchScreen) {
  const screen = signal(/** @type {((props: any) => Children) | null} */ (null));
  async function load() {
    [screen.value] = await Promise.all([fetchScreen(), loadSheets()]);
  }

  /** @param {Props} props */
  function Lazy(props) {
    const [problem, setProblem] = useState("");
    const [broken, setBroken] = useState(false);
    useEffect(() => {
      const left = new AbortController();
      load().catch(async () => {
        await reloadWhenReachable((error) => setProblem(error.message), left.signal);
        setBroken(true);
      });
      return () => left.abort();
    }, []);
    if (screen.value) return h(screen.value, props);
    if (!broken) return h(Message, { text: problem, waiting: true });
    return h(Message, { text: t("Part of the page did not load.") }, h(ReloadButton, {}));
  }
  return Object.assign(Lazy, { preload: () => load().catch(() => {}) });
}

/**
 * A script that few tables need, kept out of the first load. It is fetched as soon as it is
 * `needed` at this table, so that it is there before anybody taps.
 * @template Script @param {unknown} needed @param {() => Promise<Script>} load
 */
export function useLazyModule(needed, load) {
  const [script, setScript] = useState(/** @type {Script | null} */ (null));
  useEffect(() => {
    if (!needed) return;
    const left = new AbortController();
    load().then(setScript, () => {
      notify(t("Part of the page did not load."));
      reloadWhenReachable(() => {}, left.signal);
    });
    return () => left.abort();
  }, [needed]);
  return script;
}
