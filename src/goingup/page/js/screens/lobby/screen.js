import { isolated, t } from "../../support/words.js";
import { acceptsGuests } from "../../net/backends.js";
import { notify } from "../../state/store.js";
import { isHost } from "../../state/table-facts.js";
import { Choice, IconButton } from "../../widgets/controls.js";
import { MatchChoice } from "../../widgets/house-rules.js";
import { h, useState } from "../../widgets/markup.js";
import { HouseRulesInForce, RulesDialog } from "../../widgets/rules-dialog.js";
import { Invite } from "../../widgets/table/invite.js";
import { MatchLength } from "../../widgets/table/match-score.js";
import { Players } from "../../widgets/table/players.js";
import { SeatRequestLine } from "../../widgets/table/seat-requests.js";
import { Lock, TableSettings } from "../../widgets/table/settings.js";
import { addTypedPerson } from "../../widgets/table/shared-device.js";
import { AwaitedSeat, JoinButton } from "../../widgets/table/spectator.js";
import { TopBar } from "../../widgets/top-bar.js";
import { HouseRules, typedOptionsTaken } from "./house-rules.js";

/** @import { Room } from "../../types.js" */

const LATEST_NOTES = 3;

/** @param {{room: Room}} props */
export function LobbyScreen({ room }) {
  const { info, table, notes, act } = room;
  const [reading, setReading] = useState(false);
  const { game, match } = table.settings;
  const hosting = isHost(table);
  const reachable = acceptsGuests(table.code);
  const host = table.players.find((player) => player.id === table.host);
  const problem = table.players.length < 2 ? t("Add a person or a bot to begin.") : table.problem;
  const titles = Object.entries(info.games).map(([name, { title }]) => [name, title]);
  const deal = () =>
    typedOptionsTaken(room)
      .then((taken) => taken && addTypedPerson(room).then(() => act("deal")))
      .catch(notify);
  const waiting = host
    ? t("Waiting for {name} to deal…", { name: isolated(host.name) })
    : t("An empty table");
  const lately = notes.filter((note) => note.move === null && note.game === table.number);

  const news = h(
    "div",
    { class: "stack lobby-news" },
    h(
      "div",
      { class: "quiet", role: "log", "aria-label": t("What has happened") },
      lately.slice(-LATEST_NOTES).map(({ id, text }) => h("p", { key: id }, text)),
    ),
    h(SeatRequestLine, { table }),
    h(AwaitedSeat, { table, act }),
    !hosting && h(MatchLength, { table }),
    h(HouseRulesInForce, { lines: table.house_rules }),
  );
  return [
    h(
      TopBar,
      { title: info.games[game].title },
      h(IconButton, { icon: "rules", label: t("Rules"), onClick: () => setReading(true) }),
    ),
    h(
      "main",
      { class: reachable ? "page lobby" : "page narrow" },
      !hosting && news,
      reachable &&
        h(
          "section",
          { class: "panel", "aria-label": t("Invite") },
          h("h2", {}, t("Invite")),
          h(Invite, { info, table }),
          hosting && h(Lock, { room }),
        ),
      h(
        "div",
        { class: "stack" },
        h(
          "section",
          { class: "panel", "aria-label": t("Players") },
          h("h2", {}, t("Players")),
          h(Players, { room }),
        ),
        hosting && [
          h(
            "div",
            { class: "panel" },
            h(MatchChoice, { value: match, onChange: (match) => act("settings", { match }) }),
          ),
          h(
            "details",
            { class: "panel" },
            h("summary", {}, t("Game and house rules")),
            h(Choice, {
              label: t("Game"),
              choices: titles,
              value: game,
              onChange: (game) => act("settings", { game }),
            }),
            h(HouseRules, { room }),
          ),
          h(
            "details",
            { class: "panel" },
            h("summary", {}, t("Pace, clock and help")),
            h(TableSettings, { room }),
          ),
          news,
        ],
        h(
          "p",
          { class: "links" },
          table.you !== null &&
            reachable &&
            h("a", { href: `#learn/${game}/${table.code}` }, t("Learn in one hand while you wait")),
          h("button", { class: "link", onClick: () => setReading(true) }, t("Rules")),
        ),
      ),
      h(
        "div",
        { class: "deal-bar" },
        h("p", { role: "status" }, hosting ? problem : (table.problem ?? waiting)),
        table.you === null && h(JoinButton, { table }),
        hosting &&
          h(
            "button",
            { class: "button primary", "aria-disabled": Boolean(problem), onClick: deal },
            t("Deal the cards"),
          ),
      ),
      reading && h(RulesDialog, { info, game, table, onClose: () => setReading(false) }),
    ),
  ];
}
