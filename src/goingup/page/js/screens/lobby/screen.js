import { isDeviceCode } from "../../support/site.js";
import { isolated, t } from "../../support/words.js";
import { Choice, IconButton } from "../../widgets/controls.js";
import { h, html, useState } from "../../widgets/markup.js";
import { notify } from "../../widgets/notice.js";
import { HouseRulesInForce, RulesDialog } from "../../widgets/rules-dialog.js";
import { Invite } from "../../widgets/table/invite.js";
import { Players } from "../../widgets/table/players.js";
import { SeatRequestLine } from "../../widgets/table/seat-requests.js";
import { Lock, TableSettings } from "../../widgets/table/settings.js";
import { addTypedPerson } from "../../widgets/table/shared-device.js";
import { JoinButton } from "../../widgets/table/spectator.js";
import { TopBar } from "../../widgets/top-bar.js";
import { HouseRules, typedOptionsTaken } from "./house-rules.js";

/** @import { Room } from "../../types.js" */

const LATEST_NOTES = 3;

/** @param {{room: Room}} props */
export function LobbyScreen({ room }) {
  const { info, table, notes, act } = room;
  const [reading, setReading] = useState(false);
  const { game } = table.settings;
  const hosting = table.you === table.host;
  const onDevice = isDeviceCode(table.code);
  const host = table.players.find((player) => player.id === table.host);
  const problem = table.players.length < 2 ? t("Add a person or a bot to begin.") : table.problem;
  const titles = Object.entries(info.games).map(
    ([name, { title }]) => /** @type {[string, string]} */ ([name, title]),
  );
  const deal = () =>
    typedOptionsTaken(room)
      .then((taken) => taken && addTypedPerson(room).then(() => act("deal")))
      .catch(notify);
  const waiting = host
    ? t("Waiting for {name} to deal…", { name: isolated(host.name) })
    : t("An empty table");
  const lately = notes.filter((note) => note.move === null && note.game === table.number);

  const news = html`
    <div class="stack lobby-news">
      <div class="quiet" role="log" aria-label=${t("What has happened")}>
        ${lately.slice(-LATEST_NOTES).map(({ id, text }) => html`<p key=${id}>${text}</p>`)}
      </div>
      ${h(SeatRequestLine, { table })}
      ${h(HouseRulesInForce, { lines: table.house_rules })}
    </div>`;
  return html`
    ${h(
      TopBar,
      { title: info.games[game].title },
      h(IconButton, { icon: "rules", label: t("Rules"), onClick: () => setReading(true) }),
    )}
    <main class=${onDevice ? "page narrow" : "page lobby"}>
      ${!hosting && news}
      ${
        !onDevice &&
        html`
        <section class="panel" aria-label=${t("Invite")}>
          <h2>${t("Invite")}</h2>
          ${h(Invite, { info, table })}
          ${hosting && h(Lock, { room })}
        </section>`
      }
      <div class="stack">
        <section class="panel" aria-label=${t("Players")}>
          <h2>${t("Players")}</h2>
          ${h(Players, { room })}
        </section>
        ${
          hosting &&
          html`
          <details class="panel">
            <summary>${t("Game and house rules")}</summary>
            ${h(Choice, { label: t("Game"), choices: titles, value: game, onChange: (game) => act("settings", { game }) })}
            ${h(HouseRules, { room })}
          </details>
          <details class="panel">
            <summary>${t("Pace, clock and help")}</summary>
            ${h(TableSettings, { room })}
          </details>
          ${news}`
        }
        <p class="links">
          ${table.you !== null && !onDevice && html`<a href="#learn/${game}/${table.code}">${t("Learn in one hand while you wait")}</a>`}
          <button class="link" onClick=${() => setReading(true)}>${t("Rules")}</button>
        </p>
      </div>
      <div class="deal-bar">
        <p role="status">${hosting ? problem : (table.problem ?? waiting)}</p>
        ${table.you === null && h(JoinButton, { table })}
        ${hosting && html`<button class="button primary" aria-disabled=${Boolean(problem)} onClick=${deal}>${t("Deal the cards")}</button>`}
      </div>
      ${reading && h(RulesDialog, { info, game, table, onClose: () => setReading(false) })}
    </main>`;
}
