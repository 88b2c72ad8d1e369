import { playBots, recordPath } from "../api.js";
import { Name } from "../parts/controls.js";
import { notify } from "../parts/notice.js";
import { classes, h, html, ordinal, plural, range, useEffect, useRef } from "../ui.js";

/** @param {{room: import("../types.js").Room, game: import("../types.js").Game}} props */
export function Result({ room: { info, table, home, act }, game: { board, seat: you, number } }) {
  const heading = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => heading.current?.focus(), []);
  const places = board.places ?? [];
  const order = range(places.length).sort((a, b) => places[a] - places[b]);
  const winners = order.filter((seat) => places[seat] === 1);
  const title =
    winners.length > 1
      ? "A tie"
      : winners[0] === you
        ? "You win!"
        : html`<bdi>${table.names[winners[0]]}</bdi> wins`;

  const rows = order.map((seat) => {
    const tally = table.players.find(({ id }) => id === table.seats[seat])?.tally ?? [];
    const series = tally.flatMap((count, below) =>
      count ? `${ordinal(below + 1)} ×${count}` : [],
    );
    return html`
      <tr class=${classes("", { you: seat === you })}>
        <td><span class=${classes("medal", { first: places[seat] === 1 })}>${ordinal(places[seat])}</span></td>
        <th scope="row">${h(Name, { name: table.names[seat] })}</th>
        <td>${board.hand_sizes[seat] ? plural(board.hand_sizes[seat], "card") : "out"}</td>
        <td class="tally">${series.map((text) => html`<span>${text}</span> `)}</td>
      </tr>`;
  });

  const playForReal = () =>
    playBots(info, board.game).then((code) => (location.hash = code), notify);
  return html`
    <section class="panel result" aria-label="Result">
      <h2 tabindex="-1" ref=${heading}>${title}</h2>
      ${
        table.lesson
          ? html`
          <p>That is the whole idea. In a real game the line above your hand always says what you may play, and the rules are one tap away.</p>
          <div class="buttons">
            ${home ? html`<a class="button primary" href="#${home}">Back to your table</a>` : html`<button class="button primary" onClick=${playForReal}>Play a real game</button>`}
            <a class="button" href="#">Start page</a>
          </div>`
          : html`
          <div class="scroll" tabindex="0" role="group" aria-label="Places">
            <table>
              <thead><tr><th>Place</th><th>Player</th><th>Left</th><th>Series</th></tr></thead>
              <tbody>${rows}</tbody>
            </table>
          </div>
          <div class="buttons">
            ${table.you !== null && table.players.length > 1 && !table.problem && html`<button class="button primary" onClick=${() => act("deal")}>Rematch</button>`}
            <a class="button" href="#replay/${table.code}/${number}/${you ?? 0}">Replay and review</a>
          </div>
          <p class="links">
            <a href="api/${recordPath(table.code, number)}" download>Download the record</a>
            ${table.you === table.host && html`<button class="link" onClick=${() => act("abandon")}>Change seats or rules</button>`}
          </p>`
      }
    </section>`;
}
