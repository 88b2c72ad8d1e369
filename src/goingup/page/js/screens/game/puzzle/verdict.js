// The bottom of a puzzle's screen: the hand to play, or how the try went.
import { readStored, writeStored } from "../../../support/local-storage.js";
import { isolated, t } from "../../../support/words.js";
import { CardRow } from "../../../widgets/art/card.js";
import { MoveLabel } from "../../../widgets/board/move-label.js";
import { classes, h, useEffect, useRef, useState } from "../../../widgets/markup.js";
import { MorePuzzles, nextAmong } from "./picker.js";
import { Turn } from "../turn.js";

/** @import { PuzzleProps } from "../../../types.js" */

/** @param {PuzzleProps} props */
export function PuzzleTurn({ room, game, puzzle }) {
  const [playingOn, setPlayingOn] = useState(false);
  if (!puzzle.verdict || (puzzle.verdict === "refuted" && playingOn))
    return h(Turn, { room, game, whose: "" });
  return h(Verdict, { room, game, puzzle, onPlayOn: () => setPlayingOn(true) });
}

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
  const [helped, setHelped] = useState(false);
  const heading = useRef(/** @type {HTMLHeadingElement | null} */ (null));
  const solved = puzzle.verdict === "solved";
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    if (solved) writeStored("puzzles", { [puzzle.id]: Date.now(), ...readStored("puzzles") });
  }, []);
  const next = nextAmong(room.table.puzzles?.[game.board.game].flat() ?? [], puzzle.id);
  const start = puzzle.start && h(MoveLabel, { move: puzzle.start, names: room.table.names });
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
      { class: "verdict-cards", role: "status" },
      helped
        ? [h("span", {}, t("A first move that wins:")), start]
        : !solved && [h("span", {}, t("Your hand:")), h(CardRow, { cards: game.hand })],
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
      !solved &&
        h(
          "button",
          { class: "link", "aria-pressed": helped, onClick: () => setHelped(!helped) },
          t("Give me a clue"),
        ),
      h("button", { class: "link", onClick: () => setChoosing(true) }, t("Easier or harder")),
    ),
    choosing && h(MorePuzzles, { room, onClose: () => setChoosing(false) }),
  );
}
