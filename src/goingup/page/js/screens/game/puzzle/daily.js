// The puzzle of the day: counting its tries, and the moment when it is solved.
import { readStored } from "../../../support/local-storage.js";
import { t, tn } from "../../../support/words.js";
import { isDay, noteDay } from "../../../state/daily-puzzle.js";
import { gameKey } from "../../../state/results.js";
import { Dialog } from "../../../widgets/dialog.js";
import { h, useEffect, useRef } from "../../../widgets/markup.js";
import { dayName, PuzzleCalendar } from "../../../widgets/puzzle-calendar.js";
import { copyText, ShareButton } from "../../../widgets/share-link.js";
import { gradeName } from "./picker.js";

/** @import { DailyPuzzle, PuzzleProps, Room } from "../../../types.js" */

/** Returns the day whose puzzle is at this table, or "" if it was not opened as a day's.
 * @param {Room} room */
export function dayAt({ table }) {
  const { code, puzzle = "" } = readStored("practice");
  return code === table.code && isDay(puzzle) ? puzzle : "";
}

/** Notes each try at a day's puzzle, once it has used a turn, and notes when it is solved.
 * @param {PuzzleProps} props */
export function useDayNotes({ room, game, puzzle }) {
  const day = dayAt(room);
  const begun = puzzle.turns_left < puzzle.turns || Boolean(puzzle.verdict);
  const solved = puzzle.verdict === "solved";
  const thisTry = gameKey(room.table.code, game.number);
  useEffect(() => {
    if (!day || !begun) return;
    const { tries = 0, latestTry } = readStored("days")[day] ?? {};
    noteDay(day, { tries: tries + Number(latestTry !== thisTry), latestTry: thisTry, solved });
  }, [day, begun, solved, thisTry]);
}

/** @param {DailyPuzzle} noted */
function howItWent({ tries, clue }) {
  if (clue) return t("Solved with a clue.");
  if (!tries) return t("Solved!");
  if (tries === 1) return t("Solved at the first try.");
  return tn("Solved in {count} try.", "Solved in {count} tries.", tries);
}

/** The line says what the puzzle's own screen does before the first move, and names no card.
 * @param {PuzzleProps & {day: string, onClose: () => void}} props */
export function DaySolved({ room, game, puzzle, day, onClose }) {
  const shown = useRef(/** @type {HTMLParagraphElement | null} */ (null));
  const outcome = howItWent(readStored("days")[day] ?? {});
  const text = t("Going Up, {day}: {game}, {grade}. {outcome}", {
    day: dayName(day),
    game: room.info.games[game.board.game].title,
    grade: gradeName(puzzle.grade),
    outcome,
  });
  const link = new URL(`#puzzle/${day}`, location.href).href;
  function copy() {
    if (shown.current) getSelection()?.selectAllChildren(shown.current);
    copyText(`${text} ${link}`, t("Copied."), t("Copy the selected text."));
  }
  const foot = h(
    "div",
    { class: "buttons" },
    h(ShareButton, { link, text }),
    h("button", { class: "button", onClick: copy }, t("Copy")),
    h("a", { class: "button primary", href: "#" }, t("Start page")),
  );
  return h(
    Dialog,
    { title: t("Puzzle of the day"), foot, onClose },
    h(
      "div",
      { class: "day-solved" },
      h("p", { class: "lift-doors" }, h("strong", {}, outcome)),
      h(PuzzleCalendar, { justSolved: day }),
      h("p", { class: "share-line", ref: shown }, text, " ", h("span", { translate: false }, link)),
    ),
  );
}
