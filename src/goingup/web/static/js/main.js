// Chooses the screen from the address: none for the start, #CODE for a table, or #watch/CODE,
// #replay/… or #learn/….
import { makeTable, requestJson } from "./api.js";
import { Message, Notice } from "./parts/notice.js";
import { ReplayScreen } from "./screens/replay.js";
import { RoomScreen } from "./screens/room.js";
import { StartScreen } from "./screens/start.js";
import { h, html, render, useEffect, useState } from "./ui.js";

/** @typedef {import("./types.js").Info} Info */

/** @param {{game: string, home?: string}} props */
function LessonScreen({ game, home }) {
  const [problem, setProblem] = useState("");
  useEffect(() => {
    makeTable({ game }, { lesson: true }).then(
      (code) => location.replace(home ? `#${code}/${home}` : `#${code}`),
      (error) => setProblem(error.message),
    );
  }, [game]);
  return h(Message, { text: problem });
}

/** @param {{info: Info}} props */
function App({ info }) {
  const [hash, setHash] = useState(location.hash);
  const [file, setFile] = useState(/** @type {Blob | null} */ (null));
  useEffect(() => {
    addEventListener("hashchange", () => {
      setHash(location.hash);
      scrollTo(0, 0);
    });
    setHash(location.hash);
  }, []);
  const [first, ...rest] = hash.slice(1).split("/");
  const onRecord = (/** @type {Blob} */ chosen) => {
    setFile(chosen);
    location.hash = "replay";
  };
  /** @type {import("./ui.js").Children} */
  let screen = h(StartScreen, { info, onRecord });
  if (first === "learn") screen = h(LessonScreen, { game: rest[0], home: rest[1] });
  else if (first === "replay") {
    const [code, number, seat] = rest;
    const source = code ? { code, number: Number(number) } : file;
    if (source) screen = h(ReplayScreen, { key: hash, info, source, seat: Number(seat) || 0 });
  } else if (first === "watch" && rest[0]) {
    screen = h(RoomScreen, { key: hash, info, code: rest[0].toUpperCase(), watching: true });
  } else if (first)
    screen = h(RoomScreen, { key: first, info, code: first.toUpperCase(), home: rest[0] });
  return html`${screen}${h(Notice, { inner: false })}`;
}

const TOO_OLD = "This browser is too old. Going Up needs Safari 16, Chrome 108 or Firefox 110.";
const root = /** @type {HTMLElement} */ (document.getElementById("app"));
requestJson("info").then(
  (info) =>
    render(CSS.supports("width", "1cqw") ? h(App, { info }) : h(Message, { text: TOO_OLD }), root),
  (error) => render(h(Message, { text: error.message }), root),
);
