import { signal } from "../../vendor/signals.js";
import { t } from "../support/words.js";
import { unreachable } from "../net/refusal.js";
import { notify } from "../state/store.js";
import { h, useEffect, useState } from "./markup.js";
import { Message } from "./message.js";

/** @import { Children } from "../types.js" */

/**
 * A screen whose code is fetched when it is first wanted, so that the start page stays small.
 * @template {{}} Props @param {() => Promise<(props: Props) => any>} fetchScreen
 */
export function lazyScreen(fetchScreen) {
  const screen = signal(/** @type {((props: any) => Children) | null} */ (null));
  const load = async () => void (screen.value = await fetchScreen());

  /** @param {Props} props */
  function Lazy(props) {
    const [problem, setProblem] = useState("");
    useEffect(() => void load().catch(() => setProblem(unreachable().message)), []);
    return screen.value ? h(screen.value, props) : h(Message, { text: problem });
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
