import { t } from "../../support/words.js";
import { h, useEffect, useRef } from "../../widgets/markup.js";

/** @import { GameFrame, Room } from "../../types.js" */

const KEPT_ANNOUNCEMENTS = 4;

/**
 * Tells a screen reader each event once, and then what to do.
 * @param {{game: GameFrame, log: Room["log"]}} props
 */
export function Announcer({ game, log }) {
  const region = useRef(/** @type {HTMLDivElement | null} */ (null));
  const last = useRef(/** @type {Room["log"][number] | undefined} */ (undefined));
  useEffect(() => {
    const told = last.current ? log.lastIndexOf(last.current) : -1;
    const lines = (told < 0 ? log.slice(-3) : log.slice(told + 1)).map(({ text }) => text);
    last.current = log.at(-1);
    if (lines.length && region.current) {
      if (game.controls) lines.push(t("Your turn."), game.lesson?.tip ?? game.advice);
      region.current.appendChild(document.createElement("p")).textContent = lines.join(" ");
      if (region.current.childElementCount > KEPT_ANNOUNCEMENTS)
        region.current.firstChild?.remove();
    }
  }, [log]);
  return h("div", {
    class: "visually-hidden",
    role: "log",
    "aria-live": "polite",
    "aria-label": t("Announcements"),
    ref: region,
  });
}
