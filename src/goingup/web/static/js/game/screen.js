import { SuitRing } from "../art/card.js";
import { Dialog, IconButton, TopBar } from "../parts/controls.js";
import { spaced } from "../parts/invite.js";
import { RulesDialog } from "../parts/rules.js";
import { classes, h, html, plural, useEffect, useLayoutEffect, useRef, useState } from "../ui.js";
import { chime } from "./chime.js";
import { fly } from "./flights.js";
import { headlines, Log, Sentences } from "./log.js";
import { TableMenu } from "./menu.js";
import { Result } from "./result.js";
import { isStuck, Seats, Stage } from "./stage.js";
import { Turn } from "./turn.js";

/** @typedef {import("../types.js").Room} Room @typedef {import("../types.js").Game} Game */

const MOVES = [
  "started",
  "played",
  "passed",
  "gave",
  "spent",
  "offered",
  "accepted",
  "declined",
  "donated",
  "returned",
];
const SHORT_LOG = 4;

/** @param {{room: Room, game: Game}} props */
export function GameScreen({ room, game }) {
  const { info, table, log, act } = room;
  const { board, seat } = game;
  const [dialog, setDialog] = useState("");
  const onClose = () => setDialog("");
  const yourTurn = Boolean(game.controls);
  useLayoutEffect(() => void (game.reset || fly(game)), [game]);
  useEffect(() => void (yourTurn && chime()), [yourTurn]);

  const players = table.seats.map((id) => table.players.find((player) => player.id === id));
  /** @type {string[]} */
  const notes = players.map((player) =>
    !player || player.covered ? "bot" : player.away ? "away" : "",
  );
  if (board.extra_turns && board.to_move !== null)
    notes[board.to_move] = `+${plural(board.extra_turns, "turn")}`;
  const latest = log.slice(log.map(({ kind }) => MOVES.includes(kind)).lastIndexOf(true));
  // Without the view of the pile, a whole log would give it away.
  const shownLog = table.settings.pile_view ? log : log.slice(-SHORT_LOG);
  const mover = board.to_move === null ? undefined : players[board.to_move];
  const out = seat === null || (!game.hand.length && !yourTurn);

  /** @param {unknown} text @param {string} [label] @param {() => unknown} [onClick] */
  const aside = (text, label, onClick) => html`
    <section class="onlooker" aria-label="Your part">
      <p class="advice">${game.advice}</p>
      <p class="quiet">${text}</p>
      ${label && html`<button class="button primary" onClick=${onClick}>${label}</button>`}
    </section>`;

  /** @type {unknown} */
  let bottom = h(Turn, { room, game });
  if (board.places) bottom = h(Result, { room, game });
  else if (table.you === null)
    bottom = aside(
      `You are watching table ${spaced(table.code)}.`,
      "Join the table",
      () => (location.hash = table.code),
    );
  else if (out)
    bottom = aside(
      seat === null
        ? "You will be dealt into the next game."
        : "You are out. The others play on for places.",
    );
  else if (players[seat]?.covered) {
    bottom = aside("A bot is playing your cards.", "Take my seat back", () =>
      act("cover", { player: table.you, on: false }),
    );
  }

  return html`
    <div class=${classes("game", { over: board.places })}>
      ${h(
        TopBar,
        { title: info.games[board.game].title, back: room.home && `#${room.home}` },
        game.clock !== null && h(Clock, { game }),
        h(IconButton, { icon: "rules", label: "Rules", onClick: () => setDialog("rules") }),
        html`<span class="narrow-only">${h(IconButton, { icon: "log", label: "Log", onClick: () => setDialog("log") })}</span>`,
        h(IconButton, { icon: "people", label: "This table", onClick: () => setDialog("menu") }),
      )}
      <main data-version=${game.version}>
        ${h(Seats, { board, names: table.names, you: seat, notes })}
        ${h(Stage, { board, stuck: isStuck(log), pileView: table.settings.pile_view })}
        <div class="news">
          <p>${h(Sentences, { events: headlines(latest, 3) })}</p>
          ${
            table.you === table.host &&
            mover?.away &&
            !mover.covered &&
            html`<button class="button small" onClick=${() => act("cover", { player: mover.id, on: true })}>Let a bot cover</button>`
          }
        </div>
        ${bottom}
        ${h(Announcer, { game, log })}
      </main>
      <aside class="side" aria-label="Log">
        <h2>Log</h2>
        ${h(Log, { log: shownLog })}
        ${board.game !== "elevator" && h(SuitRing, {})}
      </aside>
      ${dialog === "rules" && h(RulesDialog, { info, game: board.game, rules: table.rules, onClose })}
      ${dialog === "log" && h(Dialog, { title: "Log", onClose }, h(Log, { log: shownLog }))}
      ${dialog === "menu" && h(TableMenu, { room, onClose })}
    </div>`;
}

/** Tells a screen reader each event once, and then what to do. @param {{game: Game, log: Room["log"]}} props */
function Announcer({ game, log }) {
  const region = useRef(/** @type {HTMLElement | null} */ (null));
  const last = useRef(/** @type {Room["log"][number] | undefined} */ (undefined));
  useEffect(() => {
    const told = last.current ? log.lastIndexOf(last.current) : -1;
    const lines = (told < 0 ? log.slice(-3) : log.slice(told + 1)).map(({ text }) => text);
    last.current = log.at(-1);
    if (lines.length && region.current) {
      if (game.controls) lines.push(`Your turn. ${game.lesson?.tip ?? game.advice}`);
      region.current.appendChild(document.createElement("p")).textContent = lines.join(" ");
      if (region.current.childElementCount > SHORT_LOG) region.current.firstChild?.remove();
    }
  }, [log]);
  return html`<div class="unseen" role="log" aria-live="polite" aria-label="Announcements" ref=${region}></div>`;
}

/** @param {{game: Game}} props */
function Clock({ game }) {
  const [left, setLeft] = useState(0);
  useLayoutEffect(() => {
    const end = Date.now() + (game.clock ?? 0) * 1000;
    const tick = () => setLeft(Math.max(Math.round((end - Date.now()) / 1000), 0));
    const timer = setInterval(tick, 500);
    tick();
    return () => clearInterval(timer);
  }, [game]);
  return html`<span class="clock" role="timer" aria-label="Time left">${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}</span>`;
}
