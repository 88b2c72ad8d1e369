// Gives each move its motion, sound and vibration. The table says which moments a move has.
import { peopleHere } from "../../../state/table-facts.js";
import { useLazyModule } from "../../../widgets/lazy-loading.js";
import { useLayoutEffect, useMemo, useRef } from "../../../widgets/markup.js";
import { SOUNDS } from "../../../widgets/sound/sounds.js";
import { chime, playSounds, vibrate } from "../../../widgets/sound/speaker.js";

/** @import { GameFrame, MoveMoment, TableFrame } from "../../../types.js" */

const FIRST_MS = 240; // from a move until the moment that follows from it
const AFTER_A_BIG_SET_MS = 500;
const NEXT_MS = 130;
const CHIME_MS = 300; // after the last moment has begun
// Moves that come closer together are being caught up with or hurried past, and make no sound.
const BURST_MS = 200;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Gives each moment the time at which it starts, in milliseconds. @param {MoveMoment[]} moments */
function staggered(moments) {
  const first = moments[0]?.kind === "big-set" ? AFTER_A_BIG_SET_MS : FIRST_MS;
  return moments.map((moment, at) => ({ ...moment, start: at && first + (at - 1) * NEXT_MS }));
}

/** @param {MoveMoment} moment @param {GameFrame} game @param {number[]} own this device's seats
 * @returns {import("../../../widgets/sound/sounds.js").SoundName} */
function soundOf({ kind, seat }, { board }, own) {
  if (kind === "turn-round") return board.direction === "up" ? "going-up" : "going-down";
  return kind === "win" && own.length && !own.includes(seat) ? "others-win" : kind;
}

/** @param {ReturnType<typeof staggered>} moments
 * @param {TableFrame} table @param {GameFrame} game */
function sound(moments, table, game) {
  const own = peopleHere(table).map(({ id }) => table.seats.indexOf(id));
  const cues = moments
    .map((moment) => ({ ...moment, name: soundOf(moment, game, own) }))
    .filter(({ name }) => name in SOUNDS); // a later release's table may have more
  playSounds(cues);
  // A phone has one motor, so only the last is felt. Other people's plain cards are not.
  const felt = cues.filter(({ kind, seat }) => kind !== "landing" || own.includes(seat)).at(-1);
  if (felt && own.length) vibrate(felt);
}

/** Plays the moments of each new frame, and then chimes if it has become `yourTurn`.
 * @param {TableFrame} table @param {GameFrame} game @param {boolean} yourTurn */
export function useMoments(table, game, yourTurn) {
  const motions = useLazyModule(!reducedMotion.matches, () => import("./motions.js"));
  const shown = useRef(game);
  const lastMove = useRef(-Infinity);
  const fresh = game !== shown.current && game.moments.length > 0 && !document.hidden;
  const moments = fresh ? staggered(game.moments) : [];
  // This runs before the frame is drawn, while the cards are still where they were.
  const before = useMemo(
    () => fresh && !reducedMotion.matches && motions?.measureBefore(shown.current, game),
    [game],
  );

  useLayoutEffect(() => {
    shown.current = game;
    if (!fresh) return;
    const inBurst = performance.now() - lastMove.current < BURST_MS;
    sound(inBurst ? moments.filter(({ kind }) => kind === "win") : moments, table, game);
    lastMove.current = performance.now();
    // By the next frame the stage has settled on its layout, and a burst has come to its end.
    const frame = requestAnimationFrame(
      () => before && motions?.showMoments(game, moments, before),
    );
    return () => {
      cancelAnimationFrame(frame);
      motions?.hurryEffects();
    };
  }, [game]);
  // No card may stay in the air over a shared device's curtain, or over another screen.
  useLayoutEffect(() => motions?.clearEffects, [motions, game.seat]);

  useLayoutEffect(() => {
    if (yourTurn) chime(fresh ? moments[moments.length - 1].start + CHIME_MS : 0);
  }, [yourTurn]);
}
