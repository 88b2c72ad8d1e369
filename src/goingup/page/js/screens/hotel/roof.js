// The ending: the staff gather on the roof, under fireworks, for whoever has cleared the top floor.
import { readStored, writeStored } from "../../support/local-storage.js";
import { locale, t } from "../../support/words.js";
import { hasStar, topFloor } from "../../state/floors.js";
import { STAFF } from "../../widgets/art/staff.js";
import { FloorLamp, HostSays, StaffFace } from "../../widgets/floor-card.js";
import { h, range } from "../../widgets/markup.js";
import { TopBar } from "../../widgets/top-bar.js";

/** @import { Info } from "../../types.js" */

/** Where each one bursts, and its radius. */
const FIREWORKS = [
  [48, 48, 36],
  [272, 42, 32],
  [104, 22, 18],
  [222, 18, 15],
  [232, 92, 17],
  [92, 96, 14],
];
const SKYLINE =
  "M0 150v-28h18v-14h20v26h16v-16h22v20h20v-10h24v10h80v-14h22v12h20v-20h18v14h20v-26h22v20h18v26z";
const KEY =
  "M160 14l26 26-20 20v32h16v9h-16v7h12v9h-12v9l-6 6-6-6V60l-20-20zm0 15-11 11 11 11 11-11z";

const Sky = () =>
  h(
    "svg",
    { class: "sky", viewBox: "0 0 320 150", "aria-hidden": "true" },
    FIREWORKS.map(([x, y, radius], index) =>
      h(
        "g",
        { class: "firework", style: { "--order": index } },
        range(16).map((spark) =>
          h("path", {
            d: `M${x} ${y - radius * (spark % 2 ? 0.7 : 1)}v${radius * 0.4}`,
            transform: `rotate(${spark * 22.5} ${x} ${y})`,
          }),
        ),
      ),
    ),
    h("path", { class: "skyline", d: SKYLINE }),
    h("path", { class: "key", d: KEY }),
  );

/** @param {{info: Info}} props */
export function Roof({ info }) {
  const top = topFloor(info);
  const stars = info.floors.filter(hasStar).length;
  const floors = info.floors.length;
  const when = new Date(readStored("floors")[top.number].when);
  const date = when.toLocaleDateString(locale(), { dateStyle: "long" });
  return [
    h(TopBar, { title: t("The roof"), back: "#hotel" }),
    h(
      "main",
      { class: "page narrow roof" },
      h(
        "div",
        {},
        h(Sky, {}),
        h(
          "div",
          { class: "gathering" },
          Object.keys(STAFF)
            .filter((name) => name !== top.staff[0])
            .map((name, index) =>
              h(
                "span",
                { style: { "--order": index } },
                h(StaffFace, { name, expression: "happy" }),
              ),
            ),
        ),
      ),
      h("h2", {}, t("You have reached the top")),
      h(
        HostSays,
        { floor: top, expression: "happy" },
        t("From the lobby to the roof, and past every one of us. This key opens all our doors."),
      ),
      h(
        "div",
        { class: "floor-lamps" },
        info.floors.map((floor) => h(FloorLamp, { floor })),
      ),
      h(
        "p",
        {},
        stars === floors
          ? t("Every floor without help. There is nothing left to teach you.")
          : t("Floors without help: {stars} of {floors}", { stars, floors }),
        h("small", {}, date),
      ),
      h(
        "div",
        { class: "buttons" },
        h(
          "a",
          { class: "button primary", href: "#play", onClick: () => writeStored("level", "hard") },
          t("Take on the hard bots"),
        ),
        stars < floors && h("a", { class: "button", href: "#hotel" }, t("Go back for the stars")),
      ),
    ),
  ];
}
