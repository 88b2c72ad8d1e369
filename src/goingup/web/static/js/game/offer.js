// Composing an offer: to whom, what to give, and what to ask for.
import { Face, readCard } from "../art/card.js";
import { Icon } from "../art/icons.js";
import { Choice, Dialog, Name } from "../parts/controls.js";
import { field, h, html, plural, range, useState } from "../ui.js";
import { cardOf, keysOf } from "./hand.js";
import { usePreview } from "./preview.js";

/** @type {Record<string, string>} */
const SUITS = { "?": "Any suit", R: "Rock", P: "Paper", S: "Scissors" };

/** @param {string} item */
function wishName(item) {
  const [suit, rank] = [item[0], item.slice(1)];
  if (item === "D") return "A direction card";
  if (suit === "?") return rank === "?" ? "Any card" : `Any ${rank}`;
  return rank === "?" ? `Any ${SUITS[suit]}` : `${SUITS[suit]} ${rank}`;
}

/** @param {import("../types.js").MoveDialog} props */
export function OfferDialog({ room, game, controls: { opponents = [], offers }, make, onClose }) {
  const [to, setTo] = useState(opponents[0]);
  const [give, setGive] = useState(/** @type {string[]} */ ([]));
  const [want, setWant] = useState(/** @type {string[]} */ ([]));
  const [suit, setSuit] = useState("?");
  const [rank, setRank] = useState("?");
  const complete = give.length > 0 && want.length > 0;
  const move = complete ? `offer ${to} ${give.map(cardOf).join(" ")} for ${want.join(" ")}` : "";
  const preview = usePreview(room, game, move);
  const held = game.board.direction_cards?.[game.seat ?? 0] ?? 0;
  const full = want.length >= (offers?.most_items ?? 0);
  const wish = (/** @type {string} */ item) => () => full || setWant([...want, item]);
  const ready = Boolean(preview?.ways.length);

  const mine = keysOf([...game.hand, ...Array(held).fill("D")]).map((key) => {
    const card = cardOf(key);
    const on = give.includes(key);
    return html`
      <button class="card" aria-pressed=${on} aria-label=${card === "D" ? "Direction card" : readCard(card).name}
        onClick=${() => setGive(on ? give.filter((each) => each !== key) : [...give, key])}>
        ${card === "D" ? html`<span class="face token-face">${h(Icon, { name: "power" })}</span>` : h(Face, { card })}
      </button>`;
  });

  return h(
    Dialog,
    { title: "Offer a trade", onClose },
    html`
      <div class="stack offer">
        ${h(Choice, {
          label: "To",
          choices: opponents.map(
            (seat) =>
              /** @type {[number, any]} */ ([seat, h(Name, { name: room.table.names[seat] })]),
          ),
          value: to,
          onChange: setTo,
        })}
        <fieldset><legend>You give</legend><div class="card-row">${mine}</div></fieldset>
        <fieldset class="stack tight">
          <legend>You want</legend>
          <div class="joined">
            <select aria-label="Suit" value=${suit} onChange=${(/** @type {Event} */ event) => setSuit(field(event).value)}>
              ${Object.entries(SUITS).map(([letter, name]) => html`<option value=${letter}>${name}</option>`)}
            </select>
            <select aria-label="Rank" value=${rank} onChange=${(/** @type {Event} */ event) => setRank(field(event).value)}>
              <option value="?">Any rank</option>
              ${range(10).map((below) => html`<option value=${below + 1}>${below + 1}</option>`)}
            </select>
            <button class="button" aria-disabled=${full} onClick=${wish(suit + rank)}>Add</button>
          </div>
          <div class="chips">
            ${want.map(
              (item, index) => html`
                <button class="chip on" aria-label="Remove: ${wishName(item)}"
                  onClick=${() => setWant(want.filter((_, each) => each !== index))}>
                  ${wishName(item)}${h(Icon, { name: "close" })}
                </button>`,
            )}
            <button class="chip" aria-disabled=${full} onClick=${wish("D")}>Add a direction card</button>
          </div>
        </fieldset>
        <p class=${preview?.problem ? "problem" : "quiet"} role="status">
          ${
            preview?.problem ??
            `${complete ? "" : "Pick what to give, and add what you want. "}${plural(offers?.left ?? 0, "offer")} left this turn.`
          }
        </p>
        <button class="button primary" aria-disabled=${!ready} onClick=${() => ready && make(move)}>Make the offer</button>
      </div>`,
  );
}
