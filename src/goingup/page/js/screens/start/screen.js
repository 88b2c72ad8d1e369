import { readStored } from "../../support/local-storage.js";
import { tokens } from "../../support/seat-tokens.js";
import { hasDevice, hasServer, relays, serverUrl } from "../../support/site.js";
import { levelName, t, tn } from "../../support/words.js";
import { useDailySolved } from "../../state/daily-puzzle.js";
import { openFile } from "../../state/import-export.js";
import { useTables } from "../../state/my-tables.js";
import { botSetup, goToNewTable, makeTable, playBots } from "../../state/new-table.js";
import { hasProgress } from "../../state/results.js";
import { CardRow } from "../../widgets/art/card.js";
import { Dial } from "../../widgets/art/dial.js";
import { Icon } from "../../widgets/art/icons.js";
import { CodeForm } from "../../widgets/code-form.js";
import { FileButton } from "../../widgets/controls.js";
import { HomeScreenOffer, OnThisDevice } from "../../widgets/device-status.js";
import { Dialog } from "../../widgets/dialog.js";
import { gameBlurbs } from "../../widgets/game-blurbs.js";
import { LanguagePicker } from "../../widgets/language-picker.js";
import { useLazyModule } from "../../widgets/lazy-loading.js";
import { classes, h, useEffect, useState } from "../../widgets/markup.js";
import { NameForm } from "../../widgets/name-form.js";
import { RulesDialog } from "../../widgets/rules-dialog.js";
import { BotSetup } from "./bot-setup.js";
import { ChildEntry } from "./child-entry.js";

/** @import { Info } from "../../types.js" */

/** @param {{info: Info}} props */
export function StartScreen({ info }) {
  const [setting, setSetting] = useState("");
  const [naming, setNaming] = useState("");
  const [reading, setReading] = useState("");
  const { tables, problem } = useTables();
  useEffect(() => void (document.title = "Going Up"), []);

  const newcomer = !Object.keys(tokens()).length;
  const lists = useLazyModule(!newcomer, () => import("./lists.js"));
  const games = Object.entries(info.games).map(([game, { title }], index) => {
    const [whom, line, cards] = gameBlurbs()[game];
    const { bots, options } = botSetup(info, game);
    const setup = [tn("{count} bot", "{count} bots", bots), levelName(readStored("level"))];
    if (Object.keys(options).length) setup.push(t("House rules"));
    // A newcomer has just one bright button.
    const first = newcomer && index === 0;
    return h(
      "section",
      { class: classes("panel game-tile", { first }), "aria-label": title },
      h("div", { class: "fan", "aria-hidden": "true" }, h(CardRow, { cards })),
      h(
        "div",
        {},
        (index > 0 || newcomer) && h("p", { class: "audience" }, whom),
        h("h2", { translate: false }, title),
        h("p", {}, line),
      ),
      game === "elevator-buttons" && h(ChildEntry, {}),
      h(
        "div",
        { class: "buttons" },
        h(
          "a",
          { class: classes("button", { primary: first }), href: `#learn/${game}` },
          t("Learn in one hand"),
        ),
        h(
          "button",
          {
            class: classes("button", { primary: !newcomer }),
            onClick: () => goToNewTable((signal) => playBots(info, game, signal)),
          },
          t("Play bots"),
        ),
        h("button", { class: "button", onClick: () => setNaming(game) }, t("Play friends")),
      ),
      h(
        "div",
        { class: "links" },
        h(
          "button",
          { class: "link", title: t("Opponents and house rules"), onClick: () => setSetting(game) },
          h(Icon, { name: "settings" }),
          " ",
          setup.join(" · "),
        ),
        h("button", { class: "link", onClick: () => setReading(game) }, t("Rules")),
      ),
    );
  });

  return h(
    "main",
    { class: "page start" },
    h(LanguagePicker, {}),
    h(
      "div",
      { class: "hero" },
      h(Dial, { reading: { floor: 11, label: "11", low: 0, high: 30 }, up: true }),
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
    lists && h(lists.CurrentLists, { info, tables }),
    hasServer && h(CodeForm, { start: "" }),
    h("div", { class: "game-tiles" }, games),
    h(PuzzleOfTheDay, {}),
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
    naming && h(FriendsDialog, { info, game: naming, onClose: () => setNaming("") }),
    setting && h(BotSetup, { info, game: setting, onClose: () => setSetting("") }),
    reading && h(RulesDialog, { info, game: reading, onClose: () => setReading("") }),
  );
}

/** @param {{info: Info, game: string, onClose: () => void}} props */
function FriendsDialog({ info, game, onClose }) {
  const table = (/** @type {boolean} */ onDevice) => () =>
    goToNewTable((signal) => makeTable({ game }, { onDevice, signal }));
  /** @type {[string, () => unknown]} */
  const here = [t("Play round this device"), table(true)];
  /** @type {[string, () => unknown]} */
  const online = [
    hasDevice ? t("Invite friends on their phones") : t("Open a table"),
    table(false),
  ];
  /** @type {[string, () => unknown]} */
  const relayed = [
    t("On their own phones"),
    () => goToNewTable((signal) => makeTable({ game }, { withGuests: true, signal })),
  ];
  const [[action, onName], other] = [
    ...(hasServer ? [online] : []),
    ...(relays.length ? [relayed] : []),
    ...(hasDevice ? [here] : []),
  ];
  return h(
    Dialog,
    { title: info.games[game].title, onClose },
    h(NameForm, { info, action, onName, other }),
    serverUrl &&
      h(
        "p",
        { class: "links" },
        h(
          "a",
          { href: serverUrl },
          relays.length
            ? t("Play on a server, with slow games and alerts")
            : t("Invite friends on their phones"),
        ),
      ),
  );
}

const PuzzleOfTheDay = () =>
  h(
    "a",
    { class: "row-button daily", href: "#puzzle" },
    h(Icon, { name: "puzzle" }),
    h(
      "span",
      { class: "text-block" },
      h("strong", {}, t("Puzzle of the day")),
      " ",
      h(
        "small",
        {},
        useDailySolved()
          ? t("Solved! There is a new one tomorrow.")
          : t("Every card is open. Can you find the way out?"),
      ),
    ),
    h(Icon, { name: "next" }),
  );
