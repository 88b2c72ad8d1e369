// The public middle of the table: the seats, the floor indicator and the pile.
import { Back, Card, CardRow } from "../art/card.js";
import { Dial, Direction } from "../art/dial.js";
import { Icon } from "../art/icons.js";
import { Dialog, Name } from "../parts/controls.js";
import { notify } from "../parts/notice.js";
import { classes, h, html, ordinal, plural, range, useState } from "../ui.js";

/** @typedef {import("../types.js").Board} Board */

const MOST_FANNED = 12;
const SUPPLY =
  "These are the direction cards left to earn. A diamond on a seat shows how many that player has to spend on powers.";

/**
 * In turn order, starting from the viewer.
 * @param {{board: Board, names: string[], you: number | null, notes: string[]}} props
 */
export function Seats({ board, names, you, notes }) {
  const seats = range(names.length).map((step) => ((you ?? 0) + step) % names.length);
  const plates = seats.map((seat) => {
    const count = board.hand_sizes[seat];
    const held = board.direction_cards?.[seat] ?? 0;
    const place = board.places?.[seat] ?? (board.finished?.indexOf(seat) ?? -1) + 1;
    const note = place
      ? ordinal(place)
      : notes[seat] || (board.passed?.includes(seat) ? "passed" : "");
    const turn = seat === board.to_move;
    return html`
      <li key=${seat} class=${classes("seat", { turn, you: seat === you, low: count === 1 })}
        data-spot="seat-${seat}" aria-current=${turn}>
        <span class="backs" aria-hidden="true">
          ${range(Math.min(count, MOST_FANNED)).map(() => h(Back, {}))}
        </span>
        ${h(Name, { name: seat === you ? "You" : names[seat] })}
        <span class="holdings">
          <span class="count" role="img" aria-label=${plural(count, "card")}>${h(Icon, { name: "cards" })}${count}</span>
          ${
            held > 0 &&
            html`<span class="held" role="img" aria-label=${plural(held, "direction card")}>${h(Icon, { name: "power" })}${held}</span>`
          }
        </span>
        ${note && html`<span class="note">${note}</span>`}
      </li>`;
  });
  return html`<ol class=${classes("seats", { many: names.length > 4, crowd: names.length > 8 })} aria-label="Players">${plates}</ol>`;
}

/** @param {{board: Board, stuck: boolean, pileView: boolean}} props */
export function Stage({ board, stuck, pileView }) {
  const [looking, setLooking] = useState(false);
  const up = board.direction === "up";
  const top = board.target.length ? board.target : board.pile.slice(-1);
  const sums = board.stock_size === undefined;
  const beat =
    board.dial.floor === null ? "Anything may be played" : `To beat: ${board.dial.label}`;
  const pile = html`
    ${h(Heap, { size: board.pile_size })}<span>Pile ${board.pile_size}</span>`;
  return html`
    <section class="stage" aria-label="The table">
      <div class="lift">
        <div class="indicator">
          ${h(Dial, { reading: board.dial, up, stuck })}${h(Direction, { up, stuck })}
          <p class="unseen">${beat}</p>
        </div>
        <div class="landing">
          ${
            board.game === "eleventh-floor"
              ? html`<button class="heap" onClick=${() => notify(SUPPLY)}><span class="supply">${h(Icon, { name: "power" })}</span><span>Supply ${board.supply}</span></button>`
              : html`<div class="heap" data-spot="stock">
              ${!sums && html`${h(Heap, { size: board.stock_size ?? 0, back: true })}<span>Stock ${board.stock_size}</span>`}
            </div>`
          }
          <div class="target" role="group" aria-label="Top of the pile" data-spot="pile" style=${{ "--cards": top.length }}>
            ${
              top.length
                ? top.map((card, index) => h(Card, { key: `${card} ${index}`, card }))
                : html`<span class="card gap"></span>`
            }
          </div>
          ${
            pileView
              ? html`<button class="heap" title="Look through the pile" onClick=${() => setLooking(true)}>${pile}</button>`
              : html`<div class="heap">${pile}</div>`
          }
        </div>
      </div>
      ${
        looking &&
        pileView &&
        h(
          Dialog,
          { title: "The pile", onClose: () => setLooking(false) },
          html`
          <p class="quiet">
            ${board.pile.length ? `Bottom card first.${sums ? " A pass takes that one." : ""}` : "It is empty."}
          </p>
          ${h(CardRow, { cards: board.pile })}`,
        )
      }
    </section>`;
}

/** @param {{size: number, back?: boolean}} props */
const Heap = ({ size, back }) =>
  size && back ? h(Back, {}) : html`<span class=${size ? "card edges" : "card gap"}></span>`;

/** Whether the alarm lamp is lit: from getting stuck until the next play.
 * @param {import("../types.js").Happening[]} log */
export const isStuck = (log) =>
  log.filter(({ kind }) => kind === "stuck" || kind === "played").pop()?.kind === "stuck";
