// Opens a table, and shows whichever of its screens fits: joining, the lobby or the game.
import { invitationTo } from "../../support/invitations.js";
import { readStored } from "../../support/local-storage.js";
import { isDeviceCode } from "../../support/site.js";
import { t } from "../../support/words.js";
import { servesGuests } from "../../net/device/backend.js";
import { askToKeepGames } from "../../net/device/offline.js";
import { useOpenTable } from "../../state/open-table.js";
import { isOver, isSlow } from "../../state/table-facts.js";
import { CodeForm } from "../../widgets/code-form.js";
import { h, useEffect } from "../../widgets/markup.js";
import { Message, ReloadButton } from "../../widgets/message.js";
import { useScreenAwake } from "../../widgets/screen-awake.js";
import { relayProblem, WaitingForHost } from "../../widgets/table/relay-status.js";
import { SeatRequests } from "../../widgets/table/seat-requests.js";
import { GameScreen } from "../game/screen.js";
import { JoinScreen } from "../join/screen.js";
import { LobbyScreen } from "../lobby/screen.js";

/** @import { Children, Room } from "../../types.js" */

/** With `onGone`, the caller deals with a table that is no longer there for this page.
 * @param {{info: Room["info"], code: string, returnTo?: string, watching: boolean,
 *   onGone?: () => void}} props */
export function TableScreen({ info, code, returnTo, watching, onGone }) {
  const { table, game, log, notes, down, refusal, lost, ask, act } = useOpenTable(code, watching);
  useEffect(() => {
    if (table) {
      const title = `${info.games[table.settings.game].title} · Going Up`;
      document.title = game?.controls ? `${t("Your turn")} · ${title}` : title;
    }
  }, [table, game]);

  const over = Boolean(game && isOver(game));
  // In a slow game the next move may be days away.
  const playing = table && game && !over && (!isSlow(table) || game.controls);
  // Guests need their host's phone between games too.
  useScreenAwake(Boolean(playing || servesGuests(code)) && !refusal);
  useEffect(() => {
    if (over && isDeviceCode(code) && !table?.lesson && !game?.puzzle) askToKeepGames();
  }, [over]);

  // A code that has been freed may since have gone to somebody else's table.
  const gone = onGone && (refusal?.code === "no-such-table" || Boolean(lost));
  useEffect(() => void (gone && onGone()), [gone]);

  if (gone) return h(Message, {});
  if (refusal) {
    const retype =
      refusal.code === "no-such-table" && !invitationTo(code) && !readStored("television");
    return h(
      Message,
      { text: `${lost} ${refusal.message}` },
      retype ? h(CodeForm, { start: code }) : h(ReloadButton, {}),
    );
  }
  const problem = relayProblem(code);
  if (!table || (table.seats.length && !game)) {
    if (invitationTo(code)) return h(WaitingForHost, { code });
    return h(Message, {
      text: down ? t("The server cannot be reached just now.") : "",
      waiting: true,
    });
  }

  const room = { info, table, game, log, notes, returnTo, ask, act };

  /** @type {Children} */
  let screen = [h(SeatRequests, { room }), h(LobbyScreen, { room })];
  const seatless = table.you === null && table.waiting_for === null;
  if (seatless && !watching) screen = h(JoinScreen, { room, lost });
  else if (game) screen = h(GameScreen, { key: game.number, room, game });
  return [
    screen,
    h(
      "div",
      { class: "reconnecting", role: "status" },
      (down || problem) && h("p", {}, problem || t("Reconnecting…")),
    ),
  ];
}
