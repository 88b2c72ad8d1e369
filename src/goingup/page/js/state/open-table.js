// The table that is open: the link to it, and all that its frames have told this page.
import { useEffect, useRef } from "../../vendor/hooks.js";
import { useSignal } from "../../vendor/signals.js";
import { tokenFor } from "../support/seat-tokens.js";
import { backendOf } from "../net/backends.js";
import { device } from "../net/device/backend.js";
import { Link } from "../net/link.js";
import { renewAlerts, reportLooking } from "../net/push.js";
import { recoverTokens } from "./my-tables.js";
import { clearReactions, showReaction } from "./reactions.js";
import { notice, notify } from "./store.js";

/** @import { Room } from "../types.js" */

const LONGEST_LOG = 1000;

const EMPTY = {
  table: /** @type {Room["table"] | null} */ (null),
  game: /** @type {Room["game"]} */ (null),
  log: /** @type {Room["log"]} */ ([]),
  notes: /** @type {Room["notes"]} */ ([]),
  down: false,
  refusal: /** @type {import("../types.js").Refusal | null} */ (null),
  lost: "",
};

/**
 * @param {typeof EMPTY} known
 * @param {Exclude<import("../net/link.js").News, {type: "reaction"}>} frame
 * @returns {typeof EMPTY}
 */
function afterFrame(known, frame) {
  if (frame.type === "down") return { ...known, down: true };
  if (frame.type === "refused") return { ...known, refusal: frame };
  if (frame.type === "unseated") return { ...known, lost: frame.message };
  if (frame.type === "game") {
    const log = [...(frame.reset ? [] : known.log), ...frame.events].slice(-LONGEST_LOG);
    return { ...known, game: frame, log };
  }
  const game = frame.seats.length && frame.number === known.game?.number ? known.game : null;
  const earlier = known.notes.filter(({ id }) => id < (frame.notes[0]?.id ?? Infinity));
  const notes = [...earlier, ...frame.notes].slice(-LONGEST_LOG);
  const lost = frame.you === null ? known.lost : "";
  return { ...known, table: frame, game, notes, lost, down: false, refusal: null };
}

/** Shows new notes over the screen too, since the lobby or the news may have no room for them.
 * @param {typeof EMPTY} known */
function useFreshNotes({ table, notes }) {
  const seen = useRef(Infinity);
  const shown = useRef(/** @type {typeof notice.value} */ (null));
  // On the next screen it would make no sense, and cover something.
  const withdraw = () => {
    if (notice.value === shown.current) notice.value = null;
  };
  useEffect(() => withdraw, []);
  useEffect(() => {
    if (!table) return;
    const told = (/** @type {Room["notes"][number]} */ { id, kind, by, move }) =>
      id > seen.current &&
      !["dealt", "draw", "gave-up"].includes(kind) && // the screen itself shows those
      (kind === "game" || by === null || by !== table.you) &&
      (move !== null || !["joined", "bot-added"].includes(kind));
    const fresh = notes.filter(told);
    if (fresh.length) {
      const latest = fresh.slice(-3).map(({ text }) => text);
      notify(latest.join(" "));
      shown.current = notice.value;
    }
    seen.current = notes.at(-1)?.id ?? 0;
  }, [notes]);
}

/**
 * Connects to a table for as long as the component is shown. Returns what is known of the table,
 * and the ways to send it a command.
 * @param {string} code @param {boolean} watching never take a seat, even if this browser holds one
 */
export function useOpenTable(code, watching) {
  const known = useSignal(EMPTY);
  const link = useRef(/** @type {Link | null} */ (null));
  useEffect(() => {
    const opened = new Link(code, watching, (frame) => {
      if (frame.type === "reaction") showReaction(frame);
      else known.value = afterFrame(known.value, frame);
    });
    link.current = opened;
    let shown = true;
    if (backendOf(code) === device && !tokenFor(code)) {
      const takeSeat = () => shown && opened.followOtherTabs();
      recoverTokens().then(takeSeat, () => {});
    }
    return () => {
      shown = false;
      opened.close();
      clearReactions();
    };
  }, []);
  useFreshNotes(known.value);

  const seated = Boolean(known.value.table?.you) && !known.value.down;
  useEffect(() => {
    if (!seated || !link.current) return;
    renewAlerts(code);
    return reportLooking(link.current);
  }, [seated]);

  /** @type {Room["ask"]} */
  const ask = (type, fields) => /** @type {Link} */ (link.current).ask(type, fields);
  /** A stale command was overtaken by what is now on screen, which says all there is to say.
   * @type {Room["act"]} */
  const act = (type, fields) =>
    ask(type, fields).catch((error) => error.code !== "stale" && notify(error));
  return { ...known.value, ask, act };
}
