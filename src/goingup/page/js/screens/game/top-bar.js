import { readStored } from "../../support/local-storage.js";
import { t } from "../../support/words.js";
import { isOver, peopleHere } from "../../state/table-facts.js";
import { IconButton } from "../../widgets/controls.js";
import { h } from "../../widgets/markup.js";
import { setMuted } from "../../widgets/sound/speaker.js";
import { Clock } from "../../widgets/table/clock.js";
import { ReactionButton } from "../../widgets/table/reactions.js";
import { DealAlert } from "../../widgets/table/deal-alert.js";
import { TopBar } from "../../widgets/top-bar.js";
import { passesAutomatically } from "./automatic-pass.js";

/** @import { GameFrame, Room } from "../../types.js" */

/** @param {{room: Room, game: GameFrame, setDialog: (name: string) => void}} props */
export function GameTopBar({ room, game, setDialog }) {
  const { info, table } = room;
  const { board, puzzle } = game;
  const here = peopleHere(table);
  // A lesson, a puzzle and a child's table are set up once, and have no use for the menu.
  const hasMenu = !table.lesson && !table.child && !puzzle;
  const example = readStored("example");
  const backToRule = example.code === table.code ? example.back : undefined;
  const openMenu = () => setDialog("menu");
  return h(
    TopBar,
    {
      title: info.games[board.game].title,
      back: room.returnTo ? `#${room.returnTo}` : backToRule,
      globe: !hasMenu,
    },
    mayTakeBack(room, game) &&
      h(IconButton, {
        icon: "undo",
        label: here.length > 1 ? t("Take back the last move") : t("Take back my move"),
        onClick: () => room.act("take-back", { skip_forced: passesAutomatically(table) }),
      }),
    h(ReactionButton, { room, game }),
    game.clock !== null && h(Clock, { room, game }),
    table.house_rules.length > 0
      ? h(
          "button",
          { class: "button small house-rules-button", onClick: () => setDialog("rules") },
          t("House rules"),
        )
      : h(IconButton, { icon: "rules", label: t("Rules"), onClick: () => setDialog("rules") }),
    h(SoundButton, {}),
    hasMenu && h(IconButton, { icon: "people", label: t("This table"), onClick: openMenu }),
    puzzle && h(IconButton, { icon: "puzzle", label: t("More puzzles"), onClick: openMenu }),
    room.returnTo && h(DealAlert, { code: room.returnTo }),
  );
}

function SoundButton() {
  const muted = readStored("muted");
  return h(IconButton, {
    icon: muted ? "muted" : "sound",
    label: muted ? t("Turn the sound on") : t("Turn the sound off"),
    onClick: () => setMuted(!muted),
  });
}

/** @param {Room} room @param {GameFrame} game */
function mayTakeBack({ table, log }, { board }) {
  const own = peopleHere(table).map(({ id }) => table.seats.indexOf(id));
  const moved = log.some(
    ({ move, seat }, at) => move > (log[at - 1]?.move ?? 0) && own.includes(seat ?? -1),
  );
  return table.may_take_back && !isOver({ board }) && moved;
}
