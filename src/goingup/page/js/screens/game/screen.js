import { readStored } from "../../support/local-storage.js";
import { isolated, t } from "../../support/words.js";
import { useResults } from "../../state/news.js";
import { isCounting, isHost, isOver, isSlow, peopleHere } from "../../state/table-facts.js";
import { headlines, linesOf, Log, Sentences } from "../../widgets/board/log.js";
import { isStuck, Stage } from "../../widgets/board/stage.js";
import { IconButton } from "../../widgets/controls.js";
import { Dialog } from "../../widgets/dialog.js";
import { classes, h, useState } from "../../widgets/markup.js";
import { HouseRulesInForce, RulesDialog } from "../../widgets/rules-dialog.js";
import { ReactionAnnouncer } from "../../widgets/table/reactions.js";
import { SeatRequestLine, SeatRequests } from "../../widgets/table/seat-requests.js";
import { TelevisionInvite } from "../../widgets/table/spectator.js";
import { Announcer } from "./announcer.js";
import { willPass } from "./automatic-pass.js";
import { Curtain } from "./curtain.js";
import { DrawOffer } from "./early-end.js";
import { useHurry } from "./hurry.js";
import { TableMenu } from "./menu.js";
import { MissedMoves } from "./missed-moves.js";
import { useBotReactions } from "./moments/bot-reactions.js";
import { SpeechBubble } from "./moments/speech-bubble.js";
import { useMoments } from "./moments/use-moments.js";
import { PlayerArea } from "./player-area.js";
import { OpenCards } from "./puzzle/open-cards.js";
import { MorePuzzles } from "./puzzle/picker.js";
import { Seats } from "./seats.js";
import { GameTopBar } from "./top-bar.js";

/** @import { GameFrame, Room } from "../../types.js" */

const SHORT_LOG = 4;

/** @param {{room: Room, game: GameFrame}} props */
export function GameScreen({ room, game }) {
  const { info, table, log } = room;
  const { board, seat, puzzle } = game;
  const [dialog, setDialog] = useState("");
  const onClose = () => setDialog("");
  const yourTurn = (Boolean(game.controls) && !willPass(table, game)) || game.curtain !== null;
  const here = peopleHere(table);
  useMoments(table, game, yourTurn);
  const { faces, remark } = useBotReactions(room, game);
  useResults(table, game);
  useHurry(room, game);

  const lines = linesOf(room);
  // Without the view of the pile, a whole log would give it away.
  const shown = table.settings.pile_view
    ? lines
    : lines.filter((line, at) => "id" in line || at >= lines.length - SHORT_LOG);
  // A puzzle is met in the middle of a game, so nobody "starts".
  const latest = puzzle && !log.at(-1)?.move ? [] : headlines(lines, seat, 3);
  const look = {
    over: isOver(game),
    puzzle,
    lesson: table.lesson,
    child: table.child,
    crowd: board.players > 6,
    answering: game.controls?.verb === "accept",
    curtained: game.curtain !== null,
    television: readStored("television"),
  };

  return h(
    "div",
    { class: classes("game", look) },
    h(GameTopBar, { room, game, setDialog }),
    h(
      "main",
      { "data-version": game.version },
      puzzle
        ? h(OpenCards, { room, game, puzzle })
        : h(Seats, { board, table, faces, lines: shown, you: here.length > 1 ? null : seat }),
      h(Stage, {
        info,
        board,
        stuck: isStuck(log),
        pileView: table.settings.pile_view,
        dots: isCounting(room),
      }),
      h(
        "div",
        { class: "news-area" },
        h(SeatRequests, { room }),
        h(
          "div",
          { class: "news" },
          h(
            "p",
            {},
            topCardNews(room, game) || h(Sentences, { lines: latest }),
            " ",
            h(SeatRequestLine, { table }),
          ),
          seat !== null &&
            here.length === 1 &&
            !puzzle &&
            !table.lesson &&
            h(MissedMoves, { table, game, seat, lines }),
          h(CoverButton, { room, game }),
          h(DrawOffer, { room, game }),
          h(
            "span",
            { class: "narrow-only" },
            h(IconButton, { icon: "log", label: t("Log"), onClick: () => setDialog("log") }),
          ),
        ),
      ),
      game.curtain === null
        ? h(PlayerArea, { room, game })
        : h(Curtain, { room, seat: game.curtain, lines: shown }),
      h(Announcer, { key: seat, game, log }),
      h(ReactionAnnouncer, { table }),
    ),
    h(
      "aside",
      { class: "sidebar", "aria-label": t("Log") },
      h(TelevisionInvite, { info, table }),
      h(HouseRulesInForce, { lines: table.house_rules }),
      h("h2", {}, t("Log")),
      h(Log, { lines: shown }),
    ),
    remark && h(SpeechBubble, { remark, winner: board.places?.indexOf(1) }),
    dialog === "rules" && h(RulesDialog, { info, game: board.game, table, onClose }),
    dialog === "log" && h(Dialog, { title: t("Log"), onClose }, h(Log, { lines: shown })),
    dialog === "menu" && h(puzzle ? MorePuzzles : TableMenu, { room, onClose }),
  );
}

/** A game that begins in the middle, as a puzzle does, has no event for the play that came before.
 * Returns a sentence for it until the first move. @param {Room} room @param {GameFrame} game */
function topCardNews({ table, log }, { board: { last_player: last, owed }, seat }) {
  if (typeof last !== "number" || owed || log.at(-1)?.move) return "";
  return last === seat
    ? t("You played the top card, and are stuck if everybody else passes.")
    : t("{name} played the top card, and is stuck if everybody else passes.", {
        name: isolated(table.names[last]),
      });
}

/** @param {{room: Room, game: GameFrame}} props */
function CoverButton({ room: { table, act }, game: { board, overdue } }) {
  const mover = table.players.find(({ id }) => id === table.seats[board.to_move ?? -1]);
  if (!mover || isSlow(table) || mover.covered || table.yours.includes(mover.id)) return null;
  const hosting = isHost(table);
  return (
    (overdue ? hosting || peopleHere(table).length > 0 : hosting && mover.away) &&
    h(
      "button",
      { class: "button small", onClick: () => act("cover", { player: mover.id, on: true }) },
      t("Let a bot cover"),
    )
  );
}
