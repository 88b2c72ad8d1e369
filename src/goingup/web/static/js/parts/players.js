// The people and bots at a table, with the host's controls over them.
import { Icon } from "../art/icons.js";
import { capital, h, html, plural } from "../ui.js";
import { IconButton, Name } from "./controls.js";

/** @typedef {import("../types.js").Room} Room */

/** @param {{room: Room}} props */
export function Players({ room: { info, table, game, act } }) {
  const hosting = table.you === table.host;
  const playing = Boolean(game && !game.board.places);
  const ids = table.players.map((player) => player.id);

  /** @param {number} index @param {number} by */
  function shift(index, by) {
    const order = [...ids];
    order.splice(index + by, 0, ...order.splice(index, 1));
    act("reorder", { order });
  }

  const rows = table.players.map(({ id, name, level, away, covered, tally }, index) => {
    const inGame = playing && table.seats.includes(id);
    const you = id === table.you;
    const notes = [
      you && "you",
      id === table.host && "host",
      level && `${level} bot`,
      away && "away",
      covered && "a bot is covering",
      playing && !inGame && "plays next game",
      tally[0] > 0 && plural(tally[0], "win"),
    ];
    const question = you ? "Give up your seat?" : `Remove ${name}?`;
    const remove = () =>
      (!(inGame || you) ||
        confirm(`${question}${inGame ? " A bot will play out the hand." : ""}`)) &&
      act("remove", { player: id });
    return html`
      <li key=${id}>
        <div class="who">${h(Name, { name })}<small>${notes.filter(Boolean).join(" · ")}</small></div>
        ${
          !level &&
          inGame &&
          (hosting || you) &&
          html`<button class="button small" onClick=${() => act("cover", { player: id, on: !covered })}
          aria-label=${covered ? `Stop covering for ${name}` : `Let a bot cover for ${name}`}>
          ${covered ? "Stop covering" : "Let a bot cover"}
        </button>`
        }
        ${
          hosting &&
          !playing && [
            h(IconButton, {
              icon: "up",
              label: `Move ${name} earlier`,
              off: index === 0,
              onClick: () => shift(index, -1),
            }),
            h(IconButton, {
              icon: "down",
              label: `Move ${name} later`,
              off: index === ids.length - 1,
              onClick: () => shift(index, 1),
            }),
          ]
        }
        ${
          (hosting || you) &&
          !(inGame && level) &&
          h(IconButton, {
            icon: "close",
            label: you ? "Leave the table" : `Remove ${name}`,
            onClick: remove,
          })
        }
      </li>`;
  });

  return html`
    <ol class="players">${rows}</ol>
    ${
      hosting &&
      !playing &&
      html`<div class="add-bot" role="group" aria-label="Add a bot">
      <span>${h(Icon, { name: "bot" })} Add a bot</span>
      ${info.levels.map(
        (level) =>
          html`<button class="button small" onClick=${() => act("add-bot", { level })}>${capital(level)}</button>`,
      )}
    </div>`
    }`;
}
