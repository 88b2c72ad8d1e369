// Holds the link to a table, and shows whichever of its screens fits.
import { readStored } from "../../support/local-storage.js";
import { t } from "../../support/words.js";
import { Link } from "../../net/link.js";
import { renewAlerts, reportLooking } from "../../net/push.js";
import { afterFrame, EMPTY } from "../../state/open-table.js";
import { CodeForm } from "../../widgets/code-form.js";
import { h, html, useEffect, useRef, useState } from "../../widgets/markup.js";
import { Message } from "../../widgets/message.js";
import { notify } from "../../widgets/notice.js";
import { DealAlert } from "../../widgets/table/deal-alert.js";
import { SeatRequests } from "../../widgets/table/seat-requests.js";
import { GameScreen } from "../game/screen.js";
import { JoinScreen } from "../join/screen.js";
import { LobbyScreen } from "../lobby/screen.js";

/** @import { Children, Room } from "../../types.js" */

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
export function TableScreen({ info, code, home, watching }) {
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
    const retype = refusal.code === "no-such-table" && !readStored("television");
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

  /** @type {Children} */
  let screen = h(LobbyScreen, { room });
  if (table.you === null && !watching) screen = h(JoinScreen, { room, lost });
  else if (game) screen = h(GameScreen, { key: game.number, room, game });
  return html`
    ${screen}
    <div class="reconnecting" role="status">${down && html`<p>${t("Reconnecting…")}</p>`}</div>
    ${h(SeatRequests, { room })}
    ${home && h(DealAlert, { code: home })}`;
}
