// Shows the screen that the address names (see support/routes.js).
import { readStored } from "./support/local-storage.js";
import { hashOf } from "./support/routes.js";
import { readShareLink } from "./support/share-links.js";
import { t } from "./support/words.js";
import { awaitedTable } from "./state/new-table.js";
import {
  followAddress,
  gameInfo,
  infoLanguage,
  infoProblem,
  openedRecord,
  passwordPrompt,
  route,
} from "./state/store.js";
import { ActivityBar } from "./widgets/activity-bar.js";
import { DeviceProgress } from "./widgets/device-status.js";
import { lazyScreen } from "./widgets/lazy-loading.js";
import { h } from "./widgets/markup.js";
import { Message } from "./widgets/message.js";
import { Notice } from "./widgets/notice.js";
import { PasswordDialog } from "./widgets/password-dialog.js";
import { useScreenAwake } from "./widgets/screen-awake.js";
import { TableWait } from "./widgets/table-wait.js";
import { SeatLinkScreen } from "./screens/seat-link/screen.js";
import { StartScreen } from "./screens/start/screen.js";

/** @import { Info } from "./types.js" */

const TableScreen = lazyScreen(async () => (await import("./screens/table/screen.js")).TableScreen);
const ReplayScreen = lazyScreen(
  async () => (await import("./screens/replay/screen.js")).ReplayScreen,
);
const LessonScreen = lazyScreen(
  async () => (await import("./screens/practice/screen.js")).LessonScreen,
);
const PuzzleScreen = lazyScreen(
  async () => (await import("./screens/practice/screen.js")).PuzzleScreen,
);
const ChildScreen = lazyScreen(
  async () => (await import("./screens/practice/child.js")).ChildScreen,
);
const ParentsScreen = lazyScreen(
  async () => (await import("./screens/parents/screen.js")).ParentsScreen,
);
const ProgressScreen = lazyScreen(
  async () => (await import("./screens/progress/screen.js")).ProgressScreen,
);
const FreePlayScreen = lazyScreen(
  async () => (await import("./screens/start/free-play.js")).FreePlayScreen,
);
const HotelScreen = lazyScreen(async () => (await import("./screens/hotel/screen.js")).HotelScreen);
const StrategyScreen = lazyScreen(
  async () => (await import("./screens/strategy/screen.js")).StrategyScreen,
);

/** Fetches a table's scripts at the first sign that they will be needed. */
export function preloadTableScreen() {
  if (route.value.kind) TableScreen.preload();
  addEventListener("click", TableScreen.preload, { once: true, capture: true });
}

/** Says what is wrong with a link to a table on a phone. @param {string} problem */
const linkProblem = (problem) =>
  ({
    cut: t("This link has been cut short. Ask for it again, or scan the QR code."),
    mistyped: t("This link has a mistake in it. Ask for it again, or scan the QR code."),
    taken: t("This browser already has another table with this link's code. Use another browser."),
    "no-relays": t("This copy of Going Up cannot reach a table on a phone."),
  })[problem];

/** @param {Info} info */
function currentScreen(info) {
  const { kind, first, rest } = route.value;
  // A new language begins the screen again, since the table has worded all that is on it.
  const key = `${infoLanguage.value} ${hashOf(route.value)}`;
  if (kind === "learn") return h(LessonScreen, { key, info, game: first, returnTo: rest[0] });
  if (kind === "child")
    return h(ChildScreen, { key, info, size: first, lesson: rest[0] === "learn" });
  if (kind === "parents") return h(ParentsScreen, { key, info });
  if (kind === "play") return h(FreePlayScreen, { key, info });
  if (kind === "hotel") {
    const floor = info.floors[Number(first) - 1];
    if (floor && rest[0] === "lesson") return h(LessonScreen, { key, info, game: floor.game });
    return h(HotelScreen, { key, info, place: first });
  }
  if (kind === "bad-link") return h(Message, { text: linkProblem(first) });
  if (kind === "progress") return h(ProgressScreen, { key, info });
  if (kind === "strategy") return h(StrategyScreen, { key, info, game: first, rule: rest[0] });
  if (kind === "puzzle") return h(PuzzleScreen, { key, info, id: first });
  if (kind === "game") {
    const sharer = /^\d+$/.test(rest[0]) ? Number(rest[0]) : undefined;
    return h(ReplayScreen, { key, info, source: readShareLink(first), you: null, sharer });
  }
  if (kind === "replay") {
    const source = first ? { code: first, number: Number(rest[0]) } : openedRecord.value;
    if (source)
      return h(ReplayScreen, { key, info, source, you: rest[1] ? Number(rest[1]) : null });
  }
  if (!first) return h(StartScreen, { key, info });
  if (kind === "seat") {
    return h(SeatLinkScreen, { key, code: first, token: rest[0] ?? "", onDone: followAddress });
  }
  return h(TableScreen, { key, info, code: first, watching: kind !== "table" });
}

export function App() {
  useScreenAwake(Boolean(readStored("television")));
  if (infoProblem.value)
    return h(Message, { text: infoProblem.value, waiting: true, noStartPage: true });
  if (!gameInfo.value) return h(ActivityBar, {});
  if (!CSS.supports("width", "1cqw")) {
    const text = t("This browser is too old. Going Up needs Safari 16, Chrome 108 or Firefox 110.");
    return h(Message, { text, noStartPage: true });
  }
  return [
    currentScreen(gameInfo.value),
    h(Notice, { inDialog: false }),
    h(ActivityBar, {}),
    h(DeviceProgress, {}),
    passwordPrompt.value
      ? h(PasswordDialog, passwordPrompt.value)
      : awaitedTable.value && h(TableWait, { onCancel: () => awaitedTable.value?.abort() }),
  ];
}
