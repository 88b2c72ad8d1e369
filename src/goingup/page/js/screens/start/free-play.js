// Free play: any of the three games, against bots or friends, by any rules.
import { readStored } from "../../support/local-storage.js";
import { tokens } from "../../support/seat-tokens.js";
import { levelName, t, tn } from "../../support/words.js";
import { botSetup, goToNewTable, playBots } from "../../state/new-table.js";
import { CardRow } from "../../widgets/art/card.js";
import { Icon } from "../../widgets/art/icons.js";
import { gameBlurbs } from "../../widgets/game-blurbs.js";
import { h, useEffect, useState } from "../../widgets/markup.js";
import { RulesDialog } from "../../widgets/rules-dialog.js";
import { TopBar } from "../../widgets/top-bar.js";
import { BotSetup } from "./bot-setup.js";
import { ChildEntry } from "./child-entry.js";
import { FriendsDialog } from "./friends-dialog.js";

/** @import { Info } from "../../types.js" */

/** @param {{info: Info}} props */
export function FreePlayScreen({ info }) {
  const [setting, setSetting] = useState("");
  const [naming, setNaming] = useState("");
  const [reading, setReading] = useState("");
  useEffect(() => void (document.title = `${t("Free play")} · Going Up`), []);

  const newcomer = !Object.keys(tokens()).length;
  const games = Object.entries(info.games).map(([game, { title }], index) => {
    const [whom, line, cards] = gameBlurbs()[game];
    const { bots, options, match } = botSetup(info, game);
    const setup = [tn("{count} bot", "{count} bots", bots), levelName(readStored("level"))];
    if (match) setup.push(tn("A match to {count} win", "A match to {count} wins", match));
    if (Object.keys(options).length) setup.push(t("House rules"));
    return h(
      "section",
      { class: "panel game-tile", "aria-label": title },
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
        h("a", { class: "button", href: `#learn/${game}` }, t("Learn in one hand")),
        h(
          "button",
          {
            class: "button primary",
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
        h("a", { href: `#strategy/${game}` }, t("Strategy")),
      ),
    );
  });

  return [
    h(TopBar, { title: t("Free play") }),
    h(
      "main",
      { class: "page" },
      h("div", { class: "game-tiles" }, games),
      naming && h(FriendsDialog, { info, game: naming, onClose: () => setNaming("") }),
      setting && h(BotSetup, { info, game: setting, onClose: () => setSetting("") }),
      reading && h(RulesDialog, { info, game: reading, onClose: () => setReading("") }),
    ),
  ];
}
