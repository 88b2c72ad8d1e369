import { Choice, IconButton, TopBar } from "../parts/controls.js";
import { Invite } from "../parts/invite.js";
import { Players } from "../parts/players.js";
import { RulesDialog } from "../parts/rules.js";
import { HouseRules, TableSettings } from "../parts/settings.js";
import { h, html, useState } from "../ui.js";

/** @param {{room: import("../types.js").Room}} props */
export function LobbyScreen({ room }) {
  const { info, table, act } = room;
  const [reading, setReading] = useState(false);
  const { game, options } = table.settings;
  const hosting = table.you === table.host;
  const host = table.players.find((player) => player.id === table.host);
  const problem =
    table.players.length < 2 ? "Invite a friend or add a bot to begin." : table.problem;
  const changed = Object.keys(options).length;
  const titles = Object.entries(info.games).map(
    ([name, { title }]) => /** @type {[string, string]} */ ([name, title]),
  );

  return html`
    ${h(
      TopBar,
      { title: info.games[game].title },
      h(IconButton, { icon: "rules", label: "Rules", onClick: () => setReading(true) }),
    )}
    <main class="page lobby">
      <section class="panel" aria-label="Invite">
        <h2>Invite</h2>
        ${h(Invite, { info, code: table.code })}
      </section>
      <div class="stack">
        <section class="panel" aria-label="Players">
          <h2>Players</h2>
          ${h(Players, { room })}
        </section>
        ${
          hosting &&
          html`
          <details class="panel">
            <summary>Game and house rules${changed > 0 && ` (${changed} set)`}</summary>
            ${h(Choice, { label: "Game", choices: titles, value: game, onChange: (game) => act("settings", { game }) })}
            ${h(HouseRules, { room })}
          </details>
          <details class="panel">
            <summary>Pace, clock and help</summary>
            ${h(TableSettings, { room })}
          </details>`
        }
        <p class="links">
          <a href="#learn/${game}/${table.code}">Learn in one hand while you wait</a>
          <button class="link" onClick=${() => setReading(true)}>Rules</button>
        </p>
      </div>
      <div class="deal-bar">
        <p role="status">
          ${hosting ? problem : html`Waiting for <bdi>${host?.name ?? "a host"}</bdi> to deal…`}
        </p>
        ${table.you === null && html`<a class="button primary" href="#${table.code}">Join the table</a>`}
        ${
          hosting &&
          html`<button class="button primary" aria-disabled=${Boolean(problem)} onClick=${() => act("deal")}>Deal the cards</button>`
        }
      </div>
      ${reading && h(RulesDialog, { info, game, rules: table.rules, onClose: () => setReading(false) })}
    </main>`;
}
