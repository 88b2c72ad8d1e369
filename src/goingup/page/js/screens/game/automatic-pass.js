// Alone against bots, a pass that is the only legal move makes itself. With other people it never
// does, since its speed would tell them that it was forced.
import { readStored, writeStored } from "../../support/local-storage.js";
import { t } from "../../support/words.js";
import { isAloneWithBots } from "../../state/table-facts.js";
import { Switch } from "../../widgets/controls.js";
import { h, useLayoutEffect, useState } from "../../widgets/markup.js";
import { isOnTheTable } from "./hurry.js";

/** @import { GameFrame, Room, TableFrame } from "../../types.js" */

const BEAT_SECONDS = 0.7;
const BEAT_AFTER_A_SURPRISE_SECONDS = 0.9;

/** @param {TableFrame} table */
export const passesAutomatically = (table) => isAloneWithBots(table) && readStored("automaticPass");

/** @param {TableFrame} table @param {GameFrame} game */
export const willPass = (table, { controls }) =>
  Boolean(controls?.must_pass) && passesAutomatically(table);

/** @param {{table: TableFrame}} props */
export const AutomaticPassSwitch = ({ table }) =>
  isAloneWithBots(table) &&
  h(Switch, {
    label: t("Pass for me when I have no other move"),
    on: readStored("automaticPass"),
    onChange: (on) => writeStored("automaticPass", on),
  });

const isInView = () => !document.hidden && !document.querySelector("dialog[open]");

/** Returns whether the page is in view with no dialog over it, for as long as that is `needed`.
 * @param {boolean} needed */
function useInView(needed) {
  const [inView, setInView] = useState(true);
  useLayoutEffect(() => {
    if (!needed) return;
    const look = () => setInView(isInView());
    look();
    const dialogs = new MutationObserver(look);
    dialogs.observe(document.body, { subtree: true, childList: true, attributeFilter: ["open"] });
    addEventListener("visibilitychange", look);
    return () => {
      dialogs.disconnect();
      removeEventListener("visibilitychange", look);
    };
  }, [needed]);
  return needed && inView;
}

/**
 * Calls `pass` once the player has had a beat to see why, or has tapped the table. Returns the
 * seconds of a `beat` that is running, and afterwards the `reason`, until the player's next turn.
 * @param {Room} room @param {GameFrame} game @param {boolean} busy @param {() => unknown} pass
 */
export function useAutomaticPass({ table }, game, busy, pass) {
  // Each turn is tried once, so a pass that is refused is left to the player.
  const [tried, setTried] = useState({ version: -1, reason: "" });
  const due = willPass(table, game) && tried.version !== game.version && !busy;
  const running = useInView(due);
  const shortest = game.surprise ? BEAT_AFTER_A_SURPRISE_SECONDS : BEAT_SECONDS;
  const seconds = Math.max(shortest, table.settings.pace);

  // Not useEffect, which would call the timer off only after the next paint.
  useLayoutEffect(() => {
    if (!running) return;
    const makeIt = () => {
      setTried({ version: game.version, reason: game.advice });
      pass();
    };
    const onPress = (/** @type {PointerEvent} */ event) => isOnTheTable(event) && makeIt();
    const timer = setTimeout(makeIt, seconds * 1000);
    addEventListener("pointerdown", onPress);
    return () => {
      clearTimeout(timer);
      removeEventListener("pointerdown", onPress);
    };
  }, [running, game.version]);
  useLayoutEffect(() => {
    if (game.controls) setTried({ version: -1, reason: "" });
  }, [game.version]);

  const onItsWay = busy && tried.version === game.version;
  return { beat: running || onItsWay ? seconds : 0, reason: game.controls ? "" : tried.reason };
}
