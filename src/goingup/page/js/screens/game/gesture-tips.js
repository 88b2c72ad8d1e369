// A line that points a gesture out, until the player has made it once.
import { readStored, writeStored } from "../../support/local-storage.js";
import { t } from "../../support/words.js";
import { h } from "../../widgets/markup.js";

/** @typedef {"flick" | "hurry"} Gesture */

/** @param {Gesture} gesture */
export const isFound = (gesture) => readStored("gestures").includes(gesture);

/** @param {Gesture} gesture */
export function markFound(gesture) {
  if (!isFound(gesture)) writeStored("gestures", [...readStored("gestures"), gesture]);
}

/** It is of no use to a screen reader. @param {{gesture: Gesture}} props */
export const GestureTip = ({ gesture }) =>
  !isFound(gesture) &&
  h(
    "p",
    { class: "gesture-tip", "aria-hidden": "true" },
    gesture === "flick" ? t("Flick a card onto the pile.") : t("Tap the table to hurry the bots."),
  );
