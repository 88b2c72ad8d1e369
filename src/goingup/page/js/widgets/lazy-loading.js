import { t } from "../support/words.js";
import { unreachable } from "../net/refusal.js";
import { h, useEffect, useState } from "./markup.js";
import { Message } from "./message.js";
import { notify } from "./notice.js";

/**
 * A screen whose code is fetched when it is first wanted, so that the start page stays small.
 * @template {{}} Props @param {() => Promise<(props: Props) => any>} fetchScreen
 */
export function lazyScreen(fetchScreen) {
  /** @type {((props: Props) => any) | undefined} */
  let screen;
  const load = () => fetchScreen().then((found) => void (screen = found));

  /** @param {Props} props */
  function Lazy(props) {
    const [{ problem }, setOutcome] = useState({ problem: "" });
    useEffect(() => {
      if (screen) return setOutcome({ problem: "" });
      load().then(
        () => setOutcome({ problem: "" }),
        () => setOutcome({ problem: unreachable().message }),
      );
    }, []);
    return screen ? h(screen, /** @type {any} */ (props)) : h(Message, { text: problem });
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
    if (needed)
      load().then(setScript, () => notify(t("Part of the page did not load. Reload it.")));
  }, [needed]);
  return script;
}
