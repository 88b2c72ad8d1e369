// The bottom of a puzzle's screen: the hand to play, or how the try went.
import { signal } from "../../../../vendor/signals.js";
import { readStored, writeStored } from "../../../support/local-storage.js";
import { isolated, t } from "../../../support/words.js";
import { noteDay } from "../../../state/daily-puzzle.js";
import { CardRow } from "../../../widgets/art/card.js";
import { MoveLabel } from "../../../widgets/board/move-label.js";
import { classes, h, useEffect, useRef, useState } from "../../../widgets/markup.js";
import { dayAt, DaySolved, useDayNotes } from "./daily.js";
import { MorePuzzles, nextAmong } from "./picker.js";
import { Turn } from "../turn.js";

/** @import { Clue, PuzzleProps, Room } from "../../../types.js" */

const LAST_MOVE_MS = 700;

/** The latest clue. It is kept here because each new try begins the whole screen again. */
const latestClue = signal(/** @type {Clue & {code: string} | null} */ (null));

/** @param {Room} room */
async function askForClue(room) {
  const day = dayAt(room);
  const clue = /** @type {Clue | undefined} */ (await room.act("clue"));
  if (!clue) return;
  latestClue.value = { ...clue, code: room.table.code };
  if (day) noteDay(day, { clue: true });
}

/** @param {PuzzleProps} props */
export function PuzzleTurn({ room, game, puzzle }) {
  const [playingOn, setPlayingOn] = useState(false);
  useDayNotes({ room, game, puzzle });
  if (puzzle.verdict && !(puzzle.verdict === "refuted" && playingOn))
    return h(Verdict, { room, game, puzzle, onPlayOn: () => setPlayingOn(true) });
  const clue = latestClue.value;
  const current = clue?.code === room.table.code && clue.version === game.version;
  return h(Turn, {
    room,
    game,
    whose: "",
    clue: current && h(ClueLine, { move: clue.move, names: room.table.names }),
    onClue: () => askForClue(room),
  });
}

/** @param {{move: string | null, names: string[]}} props */
const ClueLine = ({ move, names }) =>
  h(
    "span",
    { class: "clue" },
    move
      ? [t("A move that wins:"), " ", h(MoveLabel, { move, names })]
      : t("No move wins from here. Start over."),
  );

/** @param {PuzzleProps} props */
function explanation({ room: { table }, game: { board }, puzzle }) {
  if (puzzle.verdict === "solved") return t("You went out in time, against the best replies.");
  if (puzzle.verdict === "refuted") return t("From here, they can hold you up.");
  return board.places
    ? t("{name} went out first. There is a way to get there before them.", {
        name: isolated(table.names[board.places.indexOf(1)]),
      })
    : t("Your turns ran out, but there is a way.");
}

/** @param {PuzzleProps & {onPlayOn: () => void}} props */
function Verdict({ room, game, puzzle, onPlayOn }) {
  const [choosing, setChoosing] = useState(false);
  const heading = useRef(/** @type {HTMLHeadingElement | null} */ (null));
  const solved = puzzle.verdict === "solved";
  const day = solved ? dayAt(room) : "";
  const [celebrating, setCelebrating] = useState(false);
  useEffect(() => {
    // The winning cards land first.
    const timer = day ? setTimeout(setCelebrating, LAST_MOVE_MS, true) : undefined;
    return () => clearTimeout(timer);
  }, [day]);
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    if (solved) writeStored("puzzles", { [puzzle.id]: Date.now(), ...readStored("puzzles") });
  }, []);
  const next = nextAmong(room.table.puzzles?.[game.board.game].flat() ?? [], puzzle.id);
  // Nothing wins from where the try ended, so the clue comes with a new one.
  const againWithClue = async () => (await room.act("deal")) && askForClue(room);
  return h(
    "section",
    { class: classes("panel result verdict", { solved }), "aria-label": t("Result") },
    h(
      "h2",
      { tabindex: -1, "data-focus": true, ref: heading, "aria-describedby": "why" },
      solved ? t("Solved!") : t("Not quite"),
    ),
    h("p", { id: "why" }, explanation({ room, game, puzzle })),
    h(
      "div",
      { class: "verdict-cards" },
      !solved && [h("span", {}, t("Your hand:")), h(CardRow, { cards: game.hand })],
    ),
    h(
      "div",
      { class: "buttons" },
      h(
        "button",
        { class: classes("button", { primary: !solved }), onClick: () => room.act("deal") },
        t("Try again"),
      ),
      h(
        "a",
        { class: classes("button", { primary: solved }), href: `#puzzle/${next}` },
        t("Next puzzle"),
      ),
    ),
    h(
      "p",
      { class: "links" },
      puzzle.verdict === "refuted" &&
        h("button", { class: "link", onClick: onPlayOn }, t("Play on")),
      !solved && h("button", { class: "link", onClick: againWithClue }, t("Give me a clue")),
      day &&
        h(
          "button",
          { class: "link", onClick: () => setCelebrating(true) },
          t("Calendar and share"),
        ),
      h("button", { class: "link", onClick: () => setChoosing(true) }, t("Easier or harder")),
    ),
    celebrating && h(DaySolved, { room, game, puzzle, day, onClose: () => setCelebrating(false) }),
    choosing && h(MorePuzzles, { room, onClose: () => setChoosing(false) }),
  );
}
