// How this browser's games have gone, and what to try next. Nothing here counts days in a row.
import { readStored, writeStored } from "../../support/local-storage.js";
import { levelName, t, tn } from "../../support/words.js";
import { isTodaySolved } from "../../state/daily-puzzle.js";
import { useTables } from "../../state/my-tables.js";
import { goToNewTable, playBots } from "../../state/new-table.js";
import { gameKey, hasProgress, startAfresh } from "../../state/results.js";
import { Confirm } from "../../widgets/dialog.js";
import { ImportExport } from "../../widgets/import-export.js";
import { h, useEffect, useState } from "../../widgets/markup.js";
import { PuzzleCalendar } from "../../widgets/puzzle-calendar.js";
import { TopBar } from "../../widgets/top-bar.js";
import { ChildSums } from "./child-sums.js";
import { CostliestRules } from "./costliest-rules.js";
import { Skill } from "./skill.js";

/** @import { Children, Info, Outcome, Summary } from "../../types.js" */

const ENOUGH_GAMES = 3;

/** `fair` is the wins that luck alone would bring.
 * @param {Outcome[]} outcomes @param {string} game @param {string} level */
function tally(outcomes, game, level) {
  const games = outcomes.filter(
    (each) => each.game === game && each.level === level && !each.helped,
  );
  const fair = games.reduce((sum, { players }) => sum + 1 / players, 0);
  return { played: games.length, won: games.filter(({ won }) => won).length, fair };
}

/** @param {{info: Info, tables: Summary[]}} props */
function Suggestion({ info, tables }) {
  const dailySolved = isTodaySolved();
  const entries = Object.entries(readStored("results"))
    .filter(([, { game }]) => game in info.games)
    .sort(([, a], [, b]) => a.when - b.when);
  const outcomes = entries.map(([, outcome]) => outcome);
  const [key, latest] = entries.at(-1) ?? [];
  const offer = (/** @type {string} */ why, /** @type {Children} */ way) => [h("p", {}, why), way];
  const link = (/** @type {string} */ href, /** @type {string} */ label) =>
    h("a", { class: "button primary", href }, label);

  if (latest && info.levels.includes(latest.level)) {
    const { played, won, fair } = tally(outcomes, latest.game, latest.level);
    const next = info.levels[info.levels.indexOf(latest.level) + 1];
    const stepUp = () => {
      writeStored("level", next);
      goToNewTable((signal) => playBots(info, latest.game, signal));
    };
    if (next && played >= ENOUGH_GAMES && won >= fair + 1) {
      return offer(
        t("You win more than your share of {game} at this level. Try stronger bots.", {
          game: info.games[latest.game].title,
        }),
        h(
          "button",
          { class: "button primary", onClick: stepUp },
          t("Play bots"),
          " ",
          h("small", {}, levelName(next)),
        ),
      );
    }
  }
  // A result outlasts its table, and then there is nothing to replay.
  const stored = tables.some(({ code, games }) =>
    games.some(({ number }) => gameKey(code, number) === key),
  );
  if (stored && latest && !latest.won && latest.lost === undefined) {
    return offer(
      t("See where your last game turned, and try that move again."),
      link(`#replay/${key}/${latest.seat}`, t("Replay and review")),
    );
  }
  const untried = Object.keys(info.games).find(
    (game) => !outcomes.some((each) => each.game === game),
  );
  if (untried) {
    return offer(
      t("You have not tried {game} yet.", { game: info.games[untried].title }),
      link(`#learn/${untried}`, t("Learn in one hand")),
    );
  }
  if (dailySolved) {
    return offer(
      t("You have solved today's puzzle. How about another game?"),
      link("#", t("Start page")),
    );
  }
  return offer(
    t("A puzzle takes a minute, and sharpens your endings."),
    link("#puzzle", t("Puzzle of the day")),
  );
}

function StartAfresh() {
  const [asking, setAsking] = useState(false);
  return [
    h(
      "p",
      { class: "links" },
      h("button", { class: "link", onClick: () => setAsking(true) }, t("Start afresh")),
    ),
    asking &&
      h(Confirm, {
        question: t("Forget your results, your reviews and the puzzles that you have solved?"),
        detail: t("Your games stay listed, but only new ones will count."),
        action: t("Start afresh"),
        onYes: startAfresh,
        onClose: () => setAsking(false),
      }),
  ];
}

/** @param {{info: Info}} props */
export function ProgressScreen({ info }) {
  useEffect(() => void (document.title = `${t("My progress")} · Going Up`), []);
  const { tables, problem } = useTables();
  const outcomes = Object.values(readStored("results"));
  const helped = outcomes.filter((each) => each.helped).length;
  const rows = Object.entries(info.games).flatMap(([game, { title }]) =>
    [...info.levels, "hotel", ""].map((level) => {
      const { played, won } = tally(outcomes, game, level);
      return (
        played > 0 &&
        h(
          "tr",
          {},
          h(
            "th",
            { scope: "row" },
            h(
              "span",
              { class: "text-block" },
              h("span", { translate: false }, title),
              h("small", {}, level ? levelName(level) : t("With friends")),
            ),
          ),
          h("td", {}, played),
          h("td", {}, h("strong", {}, won)),
        )
      );
    }),
  );
  const solved = Object.keys(readStored("puzzles")).length;
  return [
    h(TopBar, { title: t("My progress") }),
    h(
      "main",
      { class: "page narrow progress" },
      problem &&
        h(
          "p",
          { class: "warning", role: "status" },
          problem,
          " ",
          t("Your latest games may be missing here."),
        ),
      h(ChildSums, {}),
      h(Skill, { info, tables }),
      h(CostliestRules, { info }),
      h(
        "section",
        { class: "panel stack" },
        h("h2", {}, t("What next?")),
        h(Suggestion, { info, tables }),
      ),
      h(
        "section",
        { class: "panel stack" },
        h("h2", {}, t("Results")),
        h(
          "table",
          {},
          h(
            "thead",
            {},
            h("tr", {}, h("th", {}, t("Game")), h("th", {}, t("Played")), h("th", {}, t("Won"))),
          ),
          h("tbody", {}, rows),
        ),
        helped > 0 &&
          h(
            "p",
            { class: "quiet" },
            tn("{count} helped game is left out.", "{count} helped games are left out.", helped),
          ),
      ),
      h(
        "section",
        { class: "panel stack" },
        h("h2", {}, t("Puzzle of the day")),
        h(PuzzleCalendar, {}),
        h("p", {}, tn("{count} puzzle solved.", "{count} puzzles solved.", solved)),
      ),
      h(ImportExport, {}),
      hasProgress() && h(StartAfresh, {}),
    ),
  ];
}
