import { recall, remember } from "../memory.js";
import { Name, TopBar } from "../parts/controls.js";
import { field, h, html, submit, useState } from "../ui.js";

/** @param {{info: import("../types.js").Info, action: string, onName: (name: string) => unknown}} props */
export function NameForm({ info, action, onName }) {
  const [name, setName] = useState(recall("name"));
  const send = () => {
    remember("name", name.trim());
    onName(name);
  };
  return html`
    <form class="stack" onSubmit=${submit(send)}>
      <label for="name">Your name</label>
      <input id="name" value=${name} maxlength=${info.longest_name} required pattern=".*\\S.*" dir="auto"
        autofocus autocomplete="nickname" onInput=${(/** @type {Event} */ event) => setName(field(event).value)} />
      <button class="button primary">${action}</button>
    </form>`;
}

/** @param {{room: import("../types.js").Room}} props */
export function JoinScreen({ room: { info, table, game, act } }) {
  const people = table.players.filter((player) => !player.level);
  const asked = people.find((player) => player.id === table.asking);
  const playing = game && !game.board.places;
  const host = people.find((player) => player.id === table.host);
  const [wanted, setWanted] = useState(false);
  const ask = (/** @type {number | null} */ player) =>
    act("ask-for-seat", { player }).then(() => setWanted(player !== null));
  let status = "Changed phone or browser? Tap your name, and the host can give you the seat back.";
  if (wanted) status = "You were not given the seat. You can ask again, or join as a new player.";
  if (asked) status = "Waiting for the host to give you the seat…";
  if (people.every((player) => player.away)) {
    status =
      "Nobody is here to approve that just now. Use the browser that you had before, wait for another player, or join as a new one.";
  }
  return html`
    ${h(TopBar, { title: info.games[table.settings.game].title })}
    <main class="page narrow">
      <section class="panel stack">
        <h2>${host ? html`<bdi>${host.name}</bdi>'s table` : "An empty table"}</h2>
        ${playing && html`<p>A game is under way. Join now to watch it and be dealt into the next.</p>`}
        ${h(NameForm, { info, action: "Join the table", onName: (name) => act("join", { name }) })}
        <a class="button" href="#watch/${table.code}">Just watch</a>
      </section>
      ${
        people.length > 0 &&
        html`
        <details class="panel" open=${people.some((player) => player.away)}>
          <summary>I already have a seat here</summary>
          <div class="stack">
            <p role="status">${status}</p>
            <div class="buttons">
              ${
                asked
                  ? html`<button class="button" onClick=${() => ask(null)}>Never mind</button>`
                  : people.map(
                      ({ id, name }) => html`
                      <button class="button" onClick=${() => ask(id)}>${h(Name, { name })}</button>`,
                    )
              }
            </div>
          </div>
        </details>`
      }
    </main>`;
}
