// Choosing cards and making a move. The server says what may be played, and what a choice would do.
import { readCard } from "../art/card.js";
import { Icon } from "../art/icons.js";
import { Name } from "../parts/controls.js";
import { capital, classes, h, html, useLayoutEffect, useRef, useState } from "../ui.js";
import { cardOf, freshCards, Hand, keysOf } from "./hand.js";
import { HintDialog } from "./hints.js";
import { OfferDialog } from "./offer.js";
import { PowersDialog } from "./powers.js";
import { usePreview } from "./preview.js";

/** @typedef {import("../types.js").Room} Room @typedef {import("../types.js").Game} Game */

// Longer than a double tap, whose second half must not make a second move.
const SETTLE_MS = 350;

let byKeyboard = false;
for (const name of ["keydown", "pointerdown"])
  addEventListener(name, () => (byKeyboard = name === "keydown"));

/** @param {{room: Room, game: Game}} props */
export function Turn({ room, game }) {
  const { controls, lesson } = game;
  const [picked, setPicked] = useState(/** @type {string[]} */ ([]));
  const [dialog, setDialog] = useState("");
  const [refusal, setRefusal] = useState("");
  const [busy, setBusy] = useState(false);
  const moving = useRef(false);
  const chosen = keysOf(game.hand).filter((key) => picked.includes(key));
  const cards = chosen.map(cardOf);
  const verb = controls?.verb ?? "play";
  const wanted = controls && (cards.length || verb === "accept") ? [verb, ...cards].join(" ") : "";
  const preview = usePreview(room, game, wanted);

  useLayoutEffect(() => {
    setRefusal("");
    setDialog("");
    // Someone who plays by keyboard finds the focus back in their hand.
    if (controls && byKeyboard && !document.querySelector("dialog[open], .hand:focus-within")) {
      /** @type {HTMLElement | null} */ (document.querySelector('.hand [tabindex="0"]'))?.focus();
    }
  }, [game.board.to_move, verb]);

  /** @param {string} move */
  async function make(move) {
    if (moving.current) return;
    moving.current = true;
    setBusy(true);
    setDialog("");
    setRefusal("");
    const settled = new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
    await room.ask("move", { move, version: game.version }).then(
      () => setPicked([]),
      (error) => error.code !== "stale" && setRefusal(error.message),
    );
    await settled;
    moving.current = false;
    setBusy(false);
  }

  /** @param {string} key */
  function toggle(key) {
    setRefusal("");
    const others = verb === "give" ? [] : chosen.filter((each) => each !== key);
    setPicked(chosen.includes(key) ? others : [...others, key]);
  }

  /** A button that stays in place, and explains itself when it cannot be used.
   * @param {string} kind @param {unknown} label @param {string | undefined} move @param {string | (() => unknown)} [why] the reason, or a way to get it */
  const action = (kind, label, move, why) => html`
    <button class="button ${kind}" aria-disabled=${!move || busy}
      onClick=${() => (move ? make(move) : typeof why === "string" ? setRefusal(why) : why?.())}>${label}</button>`;

  /** @param {string} name @param {"power" | "trade" | "hint"} icon @param {boolean} ready */
  const opener = (name, icon, ready) => html`
    <button class=${classes("button tool", { ready })} aria-disabled=${!controls || busy}
      onClick=${() => controls && !busy && setDialog(name)}>${h(Icon, { name: icon })}<small>${name}</small></button>`;

  const waiting = controls ? "Tap the cards that you want first." : "It is not your turn yet.";
  const ways = preview?.ways.length ? preview.ways : [{ move: "", top: "" }];
  const confirm = ways.map(({ move, top }, index) => {
    const label = top ? html`Play <small>${top} on top</small>` : capital(verb);
    return action(index ? "primary second" : "primary", label, move, preview?.problem ?? waiting);
  });
  const pass = controls?.pass;
  /** @type {unknown[]} */
  let buttons = [
    action(
      classes("pass", { ready: controls?.cards.length === 0 || lesson?.move === "pass" }),
      html`Pass${pass && html` <small>${pass.allowed ? pass.cost : "Not now"}</small>`}`,
      pass?.allowed ? "pass" : "",
      pass ? () => make("pass") : waiting,
    ),
    html`<span class="tools">
      ${
        game.board.game === "eleventh-floor" &&
        opener("Powers", "power", Boolean(controls?.powers?.some((power) => power.allowed)))
      }
      ${game.board.options.barter && opener("Trade", "trade", false)}
    </span>`,
    ...confirm,
  ];
  if (verb === "give") buttons = [html`<span class="tools"></span>`, ...confirm];
  if (verb === "accept")
    buttons = [action("pass", "Decline", "decline"), html`<span class="tools"></span>`, ...confirm];
  if (verb === "donate") {
    buttons = (controls?.opponents ?? []).map((seat) =>
      action(
        `donate seat-${seat}`,
        html`<small>Give one to</small> ${h(Name, { name: room.table.names[seat] })}`,
        `donate ${seat}`,
      ),
    );
    buttons.push(action("primary", "Done", "done"));
  }

  const ranks = cards.map((card) => readCard(card).rank);
  const sum =
    preview?.sum &&
    (ranks.length > 1 ? `${ranks.join(" + ")} = ${preview.sum}` : `Sum ${preview.sum}`);
  const effects = preview?.effects.length ? capital(preview.effects.join(", and ")) : "";
  const problem = refusal || (cards.length ? preview?.problem : "");
  const guided = lesson?.move.split(" ").slice(1);
  const dialogProps = controls && { room, game, controls, make, onClose: () => setDialog("") };

  return html`
    <section class=${classes("turn-area", { yours: controls })} aria-label="Your turn">
      <div class="prompt">
        <div>
          <p class=${lesson ? "tip" : "advice"}>${lesson?.tip ?? game.advice}</p>
          <p class=${classes("feedback", { problem })} role="status">
            ${problem || [sum, effects].filter(Boolean).join(" · ")}
          </p>
        </div>
        ${room.table.settings.hints && opener("Hint", "hint", false)}
      </div>
      ${h(Hand, {
        cards: game.hand,
        playable: guided ?? controls?.cards ?? null,
        fresh: freshCards(room.log, game.seat),
        chosen,
        onToggle: toggle,
      })}
      <div class="actions ${verb}">${buttons}</div>
      ${dialogProps && dialog === "Powers" && h(PowersDialog, dialogProps)}
      ${dialogProps && dialog === "Trade" && h(OfferDialog, dialogProps)}
      ${dialogProps && dialog === "Hint" && h(HintDialog, dialogProps)}
    </section>`;
}
