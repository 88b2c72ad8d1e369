// Choosing the next puzzle.
import { readStored } from "../../../support/local-storage.js";
import { t } from "../../../support/words.js";
import { Dialog } from "../../../widgets/dialog.js";
import { classes, h } from "../../../widgets/markup.js";

/** @import { Room } from "../../../types.js" */

/** @param {number} grade */
export const gradeName = (grade) =>
  [t("Warm-up"), t("Simple"), t("Tricky"), t("Tough"), t("Fiendish")][grade - 1];

/** The first that is unsolved, going round from the one after `current`. Failing that, the next.
 * @param {string[]} ids @param {string} current */
export function nextAmong(ids, current) {
  const [at, solved] = [ids.indexOf(current), readStored("puzzles")];
  const onward = [...ids.slice(at + 1), ...ids.slice(0, at + 1)];
  return onward.find((id) => id !== current && !(id in solved)) ?? onward[0];
}

/** @param {{room: Room, onClose: () => void}} props */
export function MorePuzzles({ room: { info, table, game }, onClose }) {
  const [current, solved] = [game?.puzzle?.id ?? "", readStored("puzzles")];
  const games = Object.entries(table.puzzles ?? {}).map(([name, grades]) => {
    const links = grades.map((ids, below) => {
      const counts = { solved: ids.filter((id) => id in solved).length, all: ids.length };
      const here = ids.includes(current);
      return (
        ids.length > 0 &&
        h(
          "a",
          {
            class: classes("button", { here }),
            "aria-current": here,
            href: `#puzzle/${nextAmong(ids, current)}`,
            onClick: onClose,
          },
          gradeName(below + 1),
          " ",
          h("small", {}, t("{solved} of {all}", counts)),
        )
      );
    });
    const { title } = info.games[name];
    return h(
      "section",
      { "aria-label": title },
      h("h3", { translate: false }, title),
      h("div", { class: "grades" }, links),
    );
  });
  return h(
    Dialog,
    { title: t("More puzzles"), onClose },
    h(
      "div",
      { class: "stack" },
      h(
        "p",
        { class: "quiet" },
        t("From the easiest to the hardest, with how many you have solved."),
      ),
      games,
      h(
        "p",
        { class: "quiet" },
        t(
          "Every play and every pass counts as a turn, in an extra turn too. Powers and gifts do not.",
        ),
      ),
    ),
  );
}
