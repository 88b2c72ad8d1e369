// The start page: one obvious action, then friends, free play and the day's puzzle.
import { tokens } from "../../support/seat-tokens.js";
import { hasDevice, hasServer } from "../../support/site.js";
import { t } from "../../support/words.js";
import { isTodaySolved } from "../../state/daily-puzzle.js";
import { floorReached } from "../../state/floors.js";
import { openFile } from "../../state/import-export.js";
import { useTables } from "../../state/my-tables.js";
import { hasProgress } from "../../state/results.js";
import { Dial } from "../../widgets/art/dial.js";
import { Icon } from "../../widgets/art/icons.js";
import { CodeForm } from "../../widgets/code-form.js";
import { FileButton } from "../../widgets/controls.js";
import { HomeScreenOffer, OnThisDevice } from "../../widgets/device-status.js";
import { LanguagePicker } from "../../widgets/language-picker.js";
import { useLazyModule } from "../../widgets/lazy-loading.js";
import { h, useEffect, useState } from "../../widgets/markup.js";
import { FriendsDialog } from "./friends-dialog.js";
import { NextStep } from "./next-step.js";

/** @import { Info } from "../../types.js" */

/** @param {{info: Info}} props */
export function StartScreen({ info }) {
  const [inviting, setInviting] = useState(false);
  const { tables, problem } = useTables();
  useEffect(() => void (document.title = "Going Up"), []);

  const newcomer = !Object.keys(tokens()).length;
  const lists = useLazyModule(!newcomer, () => import("./lists.js"));
  const floor = floorReached(info).number;
  const reading = { floor, label: String(floor), low: 1, high: info.floors.length };

  return h(
    "main",
    { class: "page start" },
    h(LanguagePicker, {}),
    h(
      "div",
      { class: "hero" },
      h(Dial, { reading, up: true, numbered: true }),
      h("h1", { translate: false }, "Going Up"),
      h("p", {}, t("Three card games. Be the first to empty your hand.")),
    ),
    hasDevice && newcomer && h(HomeScreenOffer, {}),
    problem &&
      h(
        "p",
        { class: "warning", role: "status" },
        problem,
        " ",
        t("Your games will be listed as soon as it answers."),
      ),
    h(
      "div",
      { class: "first-screen" },
      h("div", { class: "stack tight" }, h(NextStep, { info, tables })),
      h(
        "div",
        { class: "other-ways" },
        h(
          "button",
          { class: "row-button", onClick: () => setInviting(true) },
          h(Icon, { name: "people" }),
          h("strong", {}, t("Play friends")),
        ),
        h(
          "a",
          { class: "row-button", href: "#play" },
          h(Icon, { name: "cards" }),
          h("strong", {}, t("Free play")),
        ),
        h(PuzzleOfTheDay, {}),
      ),
    ),
    lists && h(lists.CurrentLists, { info, tables }),
    hasServer && h(CodeForm, { start: "" }),
    lists && h(lists.PastLists, { info, tables }),
    h(
      "div",
      { class: "buttons start-tools" },
      hasProgress() && h("a", { class: "button", href: "#progress" }, t("My progress")),
      h(FileButton, { label: t("Open a record"), onFile: openFile }),
    ),
    hasDevice && h(OnThisDevice, {}),
    h(
      "p",
      { class: "quiet credit" },
      t(
        "Elevator is by Daniel Manship. Eleventh Floor and Elevator Buttons are by Pilatch Card Games.",
      ),
    ),
    inviting && h(FriendsDialog, { info, onClose: () => setInviting(false) }),
  );
}

const PuzzleOfTheDay = () =>
  h(
    "a",
    { class: "row-button", href: "#puzzle" },
    h(Icon, { name: "puzzle" }),
    h(
      "span",
      { class: "text-block" },
      h("strong", {}, t("Puzzle of the day")),
      " ",
      h(
        "small",
        {},
        isTodaySolved()
          ? t("Solved! There is a new one tomorrow.")
          : t("Every card is open. Can you find the way out?"),
      ),
    ),
    h(Icon, { name: "next" }),
  );
