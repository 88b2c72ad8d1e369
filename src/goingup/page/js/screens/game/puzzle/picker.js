// Choosing the next puzzle.
import { readStored } from "../../../support/local-storage.js";
import { t } from "../../../support/words.js";
import { Dialog } from "../../../widgets/dialog.js";
import { classes, h, html } from "../../../widgets/markup.js";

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
        html`
        <a class=${classes("button", { here })} aria-current=${here} href="#puzzle/${nextAmong(ids, current)}" onClick=${onClose}>
          ${gradeName(below + 1)} <small>${t("{solved} of {all}", counts)}</small>
        </a>`
      );
    });
    const { title } = info.games[name];
    return html`
      <section aria-label=${title}><h3 translate="no">${title}</h3><div class="grades">${links}</div></section>`;
  });
  return h(
    Dialog,
    { title: t("More puzzles"), onClose },
    html`
      <div class="stack">
        <p class="quiet">${t("From the easiest to the hardest, with how many you have solved.")}</p>
        ${games}
        <p class="quiet">${t("Every play and every pass counts as a turn, in an extra turn too. Powers and gifts do not.")}</p>
      </div>`,
  );
}
