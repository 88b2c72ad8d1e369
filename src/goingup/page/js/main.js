// Chooses the screen from the address (see places.js).
import { readStored, writeStored } from "./support/local-storage.js";
import { hashOf, readRoute } from "./support/routes.js";
import { readShareLink } from "./support/share-links.js";
import { device, hasServer, isSite, loadDevice } from "./support/site.js";
import { language, setCatalogue, t } from "./support/words.js";
import { fetchInfo, fetchServerInfo, untilAnswered } from "./net/requests.js";
import { keepFocus } from "./widgets/focus.js";
import { lazyScreen } from "./widgets/lazy-loading.js";
import { h, html, render, useState } from "./widgets/markup.js";
import { Message } from "./widgets/message.js";
import { Notice } from "./widgets/notice.js";
import { guardTaps } from "./widgets/tap-guard.js";
import { LessonScreen } from "./screens/lesson/screen.js";
import { SeatLinkScreen } from "./screens/seat-link/screen.js";
import { StartScreen } from "./screens/start/screen.js";

/** @import { Children, Info } from "./types.js" */

const TableScreen = lazyScreen(async () => (await import("./screens/table/screen.js")).TableScreen);
const ReplayScreen = lazyScreen(
  async () => (await import("./screens/replay/screen.js")).ReplayScreen,
);
const PuzzleScreen = lazyScreen(
  async () => (await import("./screens/puzzle/screen.js")).PuzzleScreen,
);
const ProgressScreen = lazyScreen(
  async () => (await import("./screens/progress/screen.js")).ProgressScreen,
);

/** Reads the address and tidies it. A private link leaves the address bar here, at once. */
function arrive() {
  let place = readRoute(location.hash);
  if (place.kind === "watch" && place.first) writeStored("television", place.first);
  const television = readStored("television");
  // Wherever a television is sent, it shows nothing but a table's public side or a replay.
  if (television && !(place.kind === "replay" && place.first)) {
    place = { kind: "watch", first: television, rest: [] };
  }
  const shown = hashOf(place.kind === "seat" ? { ...place, kind: "table", rest: [] } : place);
  if (shown !== (location.hash || "#")) history.replaceState(null, "", shown);
  return place;
}

// Listened for from the start, since a private link can be read only once.
let place = arrive();
let onArrival = () => {};

function moveOn() {
  place = arrive();
  onArrival();
  scrollTo(0, 0);
}
addEventListener("hashchange", moveOn);

/** @param {{info: Info, spoken: string}} props */
function App({ info, spoken }) {
  const [, redraw] = useState({});
  const [file, setFile] = useState(/** @type {Blob | null} */ (null));
  onArrival = () => redraw({});
  const { kind, first, rest } = place;
  // A new language begins the screen again, since the table has worded all that is on it.
  const key = `${spoken} ${hashOf(place)}`;
  const onRecord = (/** @type {Blob} */ chosen) => {
    setFile(chosen);
    location.hash = "replay";
  };
  /** @type {Children} */
  let screen = h(StartScreen, { key, info, onRecord });
  if (kind === "learn") screen = h(LessonScreen, { game: first, home: rest[0] });
  else if (kind === "progress") screen = h(ProgressScreen, { key, info });
  else if (kind === "game")
    screen = h(ReplayScreen, { key, info, source: readShareLink(first), you: null });
  else if (kind === "puzzle") screen = h(PuzzleScreen, { key, info, id: first });
  else if (kind === "replay") {
    const source = first ? { code: first, number: Number(rest[0]) } : file;
    const you = rest[1] ? Number(rest[1]) : null;
    if (source) screen = h(ReplayScreen, { key, info, source, you });
  } else if (kind === "seat" && first) {
    screen = h(SeatLinkScreen, { key, code: first, token: rest[0] ?? "", onDone: moveOn });
  } else if (first) {
    screen = h(TableScreen, { key, info, code: first, home: rest[0], watching: kind !== "table" });
  }
  return html`${screen}${h(Notice, { inner: false })}${device && h(device.DeviceProgress, {})}`;
}

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
const deviceLoaded = loadDevice();

async function show() {
  const spoken = language();
  const info = await untilAnswered(
    async () => (await Promise.all([fetchInfo(), deviceLoaded]))[0],
    (error) => render(h(Message, { text: error.message, waiting: true }), root),
  );
  if (spoken !== language()) return;
  setCatalogue(info);
  const tooOld = t("This browser is too old. Going Up needs Safari 16, Chrome 108 or Firefox 110.");
  const draw = () =>
    render(
      CSS.supports("width", "1cqw") ? h(App, { info, spoken }) : h(Message, { text: tooOld }),
      root,
    );
  draw();
  if (isSite && hasServer) {
    Object.assign(info, await fetchServerInfo());
    if (spoken === language()) draw();
  }
}

if (place.kind) TableScreen.preload();
addEventListener("click", TableScreen.preload, { once: true, capture: true });
guardTaps();
keepFocus();
addEventListener("languagechange", show);
show();
