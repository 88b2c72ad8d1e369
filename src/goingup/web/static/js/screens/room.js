// Holds the link to a table, and shows whichever of its screens fits.
import { GameScreen } from "../game/screen.js";
import { Link } from "../link.js";
import { keepToken } from "../memory.js";
import { Dialog } from "../parts/controls.js";
import { Message, notify } from "../parts/notice.js";
import { h, html, useEffect, useRef, useState } from "../ui.js";
import { JoinScreen } from "./join.js";
import { LobbyScreen } from "./lobby.js";

/** @typedef {import("../types.js").Room} Room */

const LONGEST_LOG = 1000;
const EMPTY = {
  table: /** @type {Room["table"] | null} */ (null),
  game: /** @type {Room["game"]} */ (null),
  log: /** @type {Room["log"]} */ ([]),
  down: false,
  refusal: "",
};

/** @param {typeof EMPTY} known @param {any} frame @returns {typeof EMPTY} */
function afterFrame(known, frame) {
  if (frame.type === "down") return { ...known, down: true };
  if (frame.type === "refused") return { ...known, refusal: frame.message };
  if (frame.type === "game") {
    const log = [...(frame.reset ? [] : known.log), ...frame.events].slice(-LONGEST_LOG);
    return { ...known, game: frame, log };
  }
  const game = frame.seats.length && frame.number === known.game?.number ? known.game : null;
  return { ...known, table: frame, game, down: false, refusal: "" };
}

/** @param {{info: Room["info"], code: string, home?: string, watching?: boolean}} props */
export function RoomScreen({ info, code, home, watching = false }) {
  const [{ table, game, log, down, refusal }, setKnown] = useState(EMPTY);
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
      document.title = game?.controls ? `Your turn · ${title}` : title;
    }
  }, [table, game]);

  const seated = useRef(false);
  useEffect(() => {
    if (seated.current && table?.you === null) {
      keepToken(code, "");
      notify("You no longer have a seat at this table.");
    }
    seated.current = Boolean(table?.you);
  }, [table]);

  if (refusal || !table || (table.seats.length && !game)) return h(Message, { text: refusal });

  /** @type {Room["ask"]} */
  const ask = (type, fields) => /** @type {Link} */ (link.current).ask(type, fields);
  /** A stale command was overtaken by what is now on screen, which says all there is to say.
   * @type {Room["act"]} */
  const act = (type, fields) =>
    ask(type, fields).catch((error) => error.code !== "stale" && notify(error));
  const room = { info, table, game, log, home, ask, act };

  /** @type {import("../ui.js").Children} */
  let screen = h(LobbyScreen, { room });
  if (table.you === null && !watching) screen = h(JoinScreen, { room });
  else if (game) screen = h(GameScreen, { key: game.number, room, game });
  return html`
    ${screen}
    <div class="reconnecting" role="status">${down && html`<p>Reconnecting…</p>`}</div>
    ${table.requests.slice(0, 1).map((request) => h(SeatRequest, { key: request.request, room, ...request }))}`;
}

/** @param {{room: Room, request: number, player: number}} props */
function SeatRequest({ room: { table, act }, request, player }) {
  const holder = table.players.find(({ id }) => id === player);
  const answer = (/** @type {boolean} */ approve) => () =>
    act("answer-request", { request, approve });
  return h(
    Dialog,
    { title: "Someone asks for a seat", onClose: answer(false), firm: true },
    html`
      <div class="stack">
        <p>
          Another browser says that it is <strong><bdi>${holder?.name}</bdi></strong>, who is
          ${holder?.away ? " away" : " still connected"}. It would see their cards, so ask them first.
        </p>
        <div class="buttons">
          <button class="button" onClick=${answer(false)}>Refuse</button>
          <button class="button primary" onClick=${answer(true)}>Give them the seat</button>
        </div>
      </div>`,
  );
}
