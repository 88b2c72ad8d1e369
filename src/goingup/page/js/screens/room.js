// Holds the link to a table, and shows whichever of its screens fits.
import { renewAlerts, reportLooking } from "../alerts.js";
import { GameScreen } from "../game/screen.js";
import { Link } from "../link.js";
import { recall } from "../memory.js";
import { CodeForm } from "../parts/code-form.js";
import { DealAlert } from "../parts/deal-alert.js";
import { Message, notify } from "../parts/notice.js";
import { SeatRequests } from "../parts/requests.js";
import { h, html, useEffect, useRef, useState } from "../ui.js";
import { t } from "../words.js";
import { JoinScreen } from "./join.js";
import { LobbyScreen } from "./lobby.js";

/** @typedef {import("../types.js").Room} Room @typedef {import("../link.js").News} News */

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

/** @param {typeof EMPTY} known @param {News} frame @returns {typeof EMPTY} */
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

/** Notes that the lobby or the news may not have room for are also shown over the screen.
 * @param {typeof EMPTY} known */
function useFreshNotes({ table, notes }) {
  const seen = useRef(Infinity);
  useEffect(() => {
    if (!table) return;
    const told = (/** @type {Room["notes"][number]} */ { id, kind, by, move }) =>
      id > seen.current &&
      kind !== "dealt" &&
      (kind === "game" || by === null || by !== table.you) &&
      (move !== null || !["joined", "bot-added"].includes(kind));
    const fresh = notes.filter(told);
    if (fresh.length)
      notify(
        fresh
          .slice(-3)
          .map(({ text }) => text)
          .join(" "),
      );
    seen.current = notes.at(-1)?.id ?? 0;
  }, [notes]);
}

/** @param {{info: Room["info"], code: string, home?: string, watching: boolean}} props */
export function RoomScreen({ info, code, home, watching }) {
  const [known, setKnown] = useState(EMPTY);
  const { table, game, log, notes, down, refusal, lost } = known;
  const link = useRef(/** @type {Link | null} */ (null));
  useEffect(() => {
    link.current = new Link(code, watching, (frame) =>
      setKnown((known) => afterFrame(known, frame)),
    );
    return () => link.current?.close();
  }, []);
  useEffect(() => {
    if (table) {
      const title = `${info.games[table.settings.game].title} · Going Up`;
      document.title = game?.controls ? `${t("Your turn")} · ${title}` : title;
    }
  }, [table, game]);
  useFreshNotes(known);
  const seated = Boolean(table?.you) && !down;
  useEffect(() => {
    if (!seated || !link.current) return;
    renewAlerts(code);
    return reportLooking(link.current);
  }, [seated]);

  if (refusal) {
    const retype = refusal.code === "no-such-table" && !recall("television");
    return h(
      Message,
      { text: `${lost} ${refusal.message}` },
      retype && h(CodeForm, { start: code }),
    );
  }
  if (!table || (table.seats.length && !game)) {
    return h(Message, {
      text: down ? t("The server cannot be reached just now.") : "",
      waiting: true,
    });
  }

  /** @type {Room["ask"]} */
  const ask = (type, fields) => /** @type {Link} */ (link.current).ask(type, fields);
  /** A stale command was overtaken by what is now on screen, which says all there is to say.
   * @type {Room["act"]} */
  const act = (type, fields) =>
    ask(type, fields).catch((error) => error.code !== "stale" && notify(error));
  const room = { info, table, game, log, notes, home, ask, act };

  /** @type {import("../ui.js").Children} */
  let screen = h(LobbyScreen, { room });
  if (table.you === null && !watching) screen = h(JoinScreen, { room, lost });
  else if (game) screen = h(GameScreen, { key: game.number, room, game });
  return html`
    ${screen}
    <div class="reconnecting" role="status">${down && html`<p>${t("Reconnecting…")}</p>`}</div>
    ${h(SeatRequests, { room })}
    ${home && h(DealAlert, { code: home })}`;
}
