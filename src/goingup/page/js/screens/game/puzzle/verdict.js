// The bottom of a puzzle's screen: the hand to play, or how the try went.
import { readStored, writeStored } from "../../../support/local-storage.js";
import { isolated, t } from "../../../support/words.js";
import { CardRow } from "../../../widgets/art/card.js";
import { MoveLabel } from "../../../widgets/board/move-label.js";
import { classes, h, html, useEffect, useRef, useState } from "../../../widgets/markup.js";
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
  const heading = useRef(/** @type {HTMLElement | null} */ (null));
  const solved = puzzle.verdict === "solved";
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    if (solved) writeStored("puzzles", { [puzzle.id]: Date.now(), ...readStored("puzzles") });
  }, []);
  const next = nextAmong(room.table.puzzles?.[game.board.game].flat() ?? [], puzzle.id);
  const start = puzzle.start && h(MoveLabel, { move: puzzle.start, names: room.table.names });
  return html`
    <section class=${classes("panel result verdict", { solved })} aria-label=${t("Result")}>
      <h2 tabindex="-1" data-focus ref=${heading} aria-describedby="why">${solved ? t("Solved!") : t("Not quite")}</h2>
      <p id="why">${explanation({ room, game, puzzle })}</p>
      <div class="kept" role="status">
        ${helped ? html`<span>${t("A first move that wins:")}</span>${start}` : !solved && html`<span>${t("Your hand:")}</span>${h(CardRow, { cards: game.hand })}`}
      </div>
      <div class="buttons">
        <button class=${classes("button", { primary: !solved })} onClick=${() => room.act("deal")}>${t("Try again")}</button>
        <a class=${classes("button", { primary: solved })} href="#puzzle/${next}">${t("Next puzzle")}</a>
      </div>
      <p class="links">
        ${puzzle.verdict === "refuted" && html`<button class="link" onClick=${onPlayOn}>${t("Play on")}</button>`}
        ${!solved && html`<button class="link" aria-pressed=${helped} onClick=${() => setHelped(!helped)}>${t("Give me a clue")}</button>`}
        <button class="link" onClick=${() => setChoosing(true)}>${t("Easier or harder")}</button>
      </p>
      ${choosing && h(MorePuzzles, { room, onClose: () => setChoosing(false) })}
    </section>`;
}
