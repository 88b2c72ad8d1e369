import { h } from "../markup.js";

const PATHS = {
  home: "M4 21V10l8-7 8 7v11h-5v-7H9v7z",
  rules: "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1zv14",
  log: "M4 6h2m3 0h11M4 12h2m3 0h11M4 18h2m3 0h11",
  people: "M9 11a3.5 3.5 0 1 0-.01 0zM2 20c0-8 14-8 14 0M16 4c4 1 4 6 0 7m3 3c2 1 3 3 3 6",
  close: "M5 5l14 14M19 5 5 19",
  erase: "M9 5h12v14H9l-7-7zM11 9l6 6m0-6-6 6",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5m4-5v5",
  minus: "M5 12h14",
  plus: "M5 12h14M12 5v14",
  up: "M5 15l7-7 7 7",
  down: "M5 9l7 7 7-7",
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  first: "M18 5l-7 7 7 7M6 5v14",
  last: "M6 5l7 7-7 7M18 5v14",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  puzzle: "M4 8h5c-3-6 7-6 4 0h5v5c6-3 6 7 0 4v4H4v-4c5 3 5-7 0-4z",
  order: "M4 6h9M4 12h6M4 18h3M18 5v14m-3-3 3 3 3-3",
  trade: "M4 8h15l-4-4m5 12H5l4 4",
  power: "M12 2l8 10-8 10-8-10zM9 13l3-4 3 4",
  cards: "M7 3h12v15H7zM4 7v14h12",
  look: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9a3 3 0 1 0 .01 0z",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  language: "M12 3a9 9 0 1 0 .01 0zM3 12h18M12 3c5 5 5 13 0 18-5-5-5-13 0-18",
  settings: "M3 7h10m4 0h4M3 17h4m4 0h10M15 4v6M9 14v6",
  undo: "M8 5 3 10l5 5M3 10h11a6 5 0 0 1 0 10h-3",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  smile: "M12 3a9 9 0 1 0 .01 0zM9 9v1.5M15 9v1.5M8 14c2 3.5 6 3.5 8 0",
  sound: "M3 9h4l5-4v14l-5-4H3zM15.5 9c2 2 2 4 0 6M18 6c4 4 4 8 0 12",
  muted: "M3 9h4l5-4v14l-5-4H3zM16 9l6 6m0-6-6 6",
  away: "M10 3a9 9 0 1 0 11 11A8 8 0 0 1 10 3z",
  bot: "M5 9h14v11H5zM12 9V4M9 13v2m6-2v2M2 13v3m20-3v3",
};

/** @param {{name: keyof typeof PATHS}} props */
export const Icon = ({ name }) =>
  h(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    h("path", { d: PATHS[name] }),
  );
