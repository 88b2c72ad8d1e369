import { readStored } from "../../support/local-storage.js";
import { spacedCode } from "../../support/routes.js";
import { isolated, t, tn } from "../../support/words.js";
import { saveResult } from "../../state/results.js";
import { isCounting, isSlow, peopleHere } from "../../state/table-facts.js";
import { headlines, linesOf, Log, Sentences } from "../../widgets/board/log.js";
import { isStuck, Stage } from "../../widgets/board/stage.js";
import { chime } from "../../widgets/chime.js";
import { IconButton } from "../../widgets/controls.js";
import { Dialog } from "../../widgets/dialog.js";
import {
  classes,
  h,
  html,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
} from "../../widgets/markup.js";
import { HouseRulesInForce, RulesDialog } from "../../widgets/rules-dialog.js";
import { Clock } from "../../widgets/table/clock.js";
import { SeatRequestLine } from "../../widgets/table/seat-requests.js";
import { JoinButton, TelevisionInvite } from "../../widgets/table/spectator.js";
import { TopBar } from "../../widgets/top-bar.js";
import { animateCards } from "./card-animation.js";
import { Curtain } from "./curtain.js";
import { TableMenu } from "./menu.js";
import { MissedMoves } from "./missed-moves.js";
import { OpenCards } from "./puzzle/open-cards.js";
import { MorePuzzles } from "./puzzle/picker.js";
import { PuzzleTurn } from "./puzzle/verdict.js";
import { Result } from "./result.js";
import { Seats } from "./seats.js";
import { Turn } from "./turn.js";

/** @import { GameFrame, Room } from "../../types.js" */

const SHORT_LOG = 4;

/** @param {{room: Room, game: GameFrame}} props */
export function GameScreen({ room, game }) {
  const { info, table, log } = room;
  const { board, seat, puzzle } = game;
  const [dialog, setDialog] = useState("");
  const onClose = () => setDialog("");
  const yourTurn = Boolean(game.controls) || game.curtain !== null;
  const here = peopleHere(table);
  useLayoutEffect(() => void (game.reset || animateCards(game)), [game]);
  useEffect(() => void (board.places && saveResult(table, game)), [board.places]);
  useEffect(() => void (yourTurn && chime()), [yourTurn]);

  const players = table.seats.map((id) => table.players.find((player) => player.id === id));
  const marks = players.map((player) =>
    !player || player.covered ? t("bot") : player.away && !isSlow(table) ? t("away") : "",
  );
  const onTurn = board.offer?.from ?? board.to_move;
  if (board.extra_turns && onTurn !== null)
    marks[onTurn] = tn("+{count} turn", "+{count} turns", board.extra_turns);
  const lines = linesOf(room);
  // Without the view of the pile, a whole log would give it away.
  const shown = table.settings.pile_view
    ? lines
    : lines.filter((line, at) => "id" in line || at >= lines.length - SHORT_LOG);
  const look = {
    over: board.places,
    puzzle,
    crowd: players.length > 6,
    answering: game.controls?.verb === "accept",
    curtained: game.curtain !== null,
    television: readStored("television"),
  };

  return html`
    <div class=${classes("game", look)}>
      ${h(
        TopBar,
        { title: info.games[board.game].title, back: room.home && `#${room.home}` },
        mayTakeBack(room, game) &&
          h(IconButton, {
            icon: "undo",
            label: here.length > 1 ? t("Take back the last move") : t("Take back my move"),
            onClick: () => room.act("take-back"),
          }),
        game.clock !== null && h(Clock, { game }),
        table.house_rules.length > 0
          ? html`<button class="button small house" onClick=${() => setDialog("rules")}>${t("House rules")}</button>`
          : h(IconButton, { icon: "rules", label: t("Rules"), onClick: () => setDialog("rules") }),
        html`<span class="narrow-only">${h(IconButton, { icon: "log", label: t("Log"), onClick: () => setDialog("log") })}</span>`,
        puzzle
          ? h(IconButton, {
              icon: "puzzle",
              label: t("More puzzles"),
              onClick: () => setDialog("menu"),
            })
          : h(IconButton, {
              icon: "people",
              label: t("This table"),
              onClick: () => setDialog("menu"),
            }),
      )}
      <main data-version=${game.version}>
        ${puzzle ? h(OpenCards, { room, game, puzzle }) : h(Seats, { board, table, lines: shown, you: here.length > 1 ? null : seat, marks })}
        ${h(Stage, { board, stuck: isStuck(log), pileView: table.settings.pile_view, dots: isCounting(table) })}
        <div class="news">
          <p>${h(Sentences, { lines: headlines(lines, seat, 3) })} ${h(SeatRequestLine, { table })}</p>
          ${seat !== null && here.length === 1 && !puzzle && !table.lesson && h(MissedMoves, { table, game, seat, lines })}
          ${h(CoverButton, { room, game })}
        </div>
        ${game.curtain === null ? h(PlayerArea, { room, game }) : h(Curtain, { room, seat: game.curtain, lines: shown })}
        ${h(Announcer, { key: seat, game, log })}
      </main>
      <aside class="side" aria-label=${t("Log")}>
        ${h(TelevisionInvite, { info, table })}
        ${h(HouseRulesInForce, { lines: table.house_rules })}
        <h2>${t("Log")}</h2>
        ${h(Log, { lines: shown })}
      </aside>
      ${dialog === "rules" && h(RulesDialog, { info, game: board.game, table, onClose })}
      ${dialog === "log" && h(Dialog, { title: t("Log"), onClose }, h(Log, { lines: shown }))}
      ${dialog === "menu" && h(puzzle ? MorePuzzles : TableMenu, { room, onClose })}
    </div>`;
}

/** @param {Room} room @param {GameFrame} game */
function mayTakeBack({ table, log }, { board }) {
  const own = peopleHere(table).map(({ id }) => table.seats.indexOf(id));
  const moved = log.some(
    ({ move, seat }, at) => move > (log[at - 1]?.move ?? 0) && own.includes(seat ?? -1),
  );
  return table.may_take_back && !board.places && moved;
}

/** The bottom of the screen: a hand to play, the result, or why there is neither.
 * @param {{room: Room, game: GameFrame}} props */
function PlayerArea({ room, game }) {
  const { table, act } = room;
  const you = table.players.find(({ id }) => id === table.you);
  /** @param {string} text @param {unknown} [button] */
  const aside = (text, button) => html`
    <section class="onlooker" aria-label=${t("Your part")}>
      <p class="advice">${game.advice}</p>
      <p class="quiet">${text}</p>
      ${button}
    </section>`;

  if (game.puzzle) return h(PuzzleTurn, { room, game, puzzle: game.puzzle });
  if (game.board.places) return h(Result, { room, game });
  if (!you)
    return aside(
      t("You are watching table {code}.", { code: spacedCode(table.code) }),
      h(JoinButton, { table }),
    );
  const here = peopleHere(table);
  if (!here.length) return aside(t("You will be dealt into the next game."));
  const covered = here.find(
    ({ id, covered }) => covered && (game.seat === null || id === table.seats[game.seat]),
  );
  if (covered) {
    const takeBack = () => act("cover", { player: covered.id, on: false });
    return aside(
      here.length > 1
        ? t("A bot is playing for {name}.", { name: isolated(covered.name) })
        : t("A bot is playing your cards."),
      html`<button class="button primary" onClick=${takeBack}>${t("Take my seat back")}</button>`,
    );
  }
  if (game.seat === null)
    return aside(t("The cards stay hidden until it is the turn of somebody here."));
  if (!game.hand.length && !game.controls)
    return aside(t("You are out. The others play on for places."));
  return h(Turn, {
    key: game.seat,
    room,
    game,
    whose: here.length > 1 ? table.names[game.seat] : "",
  });
}

/** @param {{room: Room, game: GameFrame}} props */
function CoverButton({ room: { table, act }, game: { board, overdue } }) {
  const mover = table.players.find(({ id }) => id === table.seats[board.to_move ?? -1]);
  if (!mover || isSlow(table) || mover.covered || (mover.shares ?? mover.id) === table.you)
    return null;
  const hosting = table.you === table.host;
  return (
    (overdue ? hosting || peopleHere(table).length > 0 : hosting && mover.away) &&
    html`<button class="button small" onClick=${() => act("cover", { player: mover.id, on: true })}>${t("Let a bot cover")}</button>`
  );
}

/** Tells a screen reader each event once, and then what to do. @param {{game: GameFrame, log: Room["log"]}} props */
function Announcer({ game, log }) {
  const region = useRef(/** @type {HTMLElement | null} */ (null));
  const last = useRef(/** @type {Room["log"][number] | undefined} */ (undefined));
  useEffect(() => {
    const told = last.current ? log.lastIndexOf(last.current) : -1;
    const lines = (told < 0 ? log.slice(-3) : log.slice(told + 1)).map(({ text }) => text);
    last.current = log.at(-1);
    if (lines.length && region.current) {
      if (game.controls) lines.push(t("Your turn."), game.lesson?.tip ?? game.advice);
      region.current.appendChild(document.createElement("p")).textContent = lines.join(" ");
      if (region.current.childElementCount > SHORT_LOG) region.current.firstChild?.remove();
    }
  }, [log]);
  return html`<div class="unseen" role="log" aria-live="polite" aria-label=${t("Announcements")} ref=${region}></div>`;
}
