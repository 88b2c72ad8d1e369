// "How well do I play?": for each game a sentence, the player's place on the scale, and its trend.
import { readStored } from "../../support/local-storage.js";
import { levelName, t, tn } from "../../support/words.js";
import { startWorkers } from "../../net/device/workers.js";
import { useRatingWhenIdle } from "../../state/background-rating.js";
import { isLeftOut, skillAt } from "../../state/skill.js";
import { Chart } from "../../widgets/chart.js";
import { h } from "../../widgets/markup.js";

/** @import { Info, Summary } from "../../types.js" */
/** @import { Placed, TooFew } from "../../state/skill.js" */

// Both are in levels.
const AT_A_MARK = 0.2;
const ROOM_BELOW_THE_SCALE = 0.5;

/** @param {number} place @param {string[]} levels @param {string} game its title */
function verdict(place, levels, game) {
  if (place < -AT_A_MARK)
    return t("In {game} you are on your way up to {level}.", { game, level: levelName(levels[0]) });
  const nearest = Math.round(place);
  if (Math.abs(place - nearest) <= AT_A_MARK)
    return t("You play {game} about as well as {level}.", {
      game,
      level: levelName(levels[nearest]),
    });
  return t("You play {game} between {lower} and {higher}.", {
    game,
    lower: levelName(levels[Math.floor(place)]),
    higher: levelName(levels[Math.ceil(place)]),
  });
}

/** @param {Placed} skill */
function trendSentence({ trend, change }) {
  const games = trend.length - 1;
  if (!games) return t("Play on, and you will see which way it goes.");
  if (change > 0)
    return tn(
      "That is better than {count} game ago.",
      "That is better than {count} games ago.",
      games,
    );
  if (change < 0)
    return tn(
      "That is weaker than {count} game ago.",
      "That is weaker than {count} games ago.",
      games,
    );
  return tn(
    "There is no clear change over the last {count} game.",
    "There is no clear change over the last {count} games.",
    games,
  );
}

/** The levels are floors, with the weakest at the bottom. The line ends where the player is now.
 * @param {{trend: number[], levels: string[], label: string}} props */
function Trend({ trend, levels, label }) {
  const height = (/** @type {number} */ place) =>
    Math.max(place + ROOM_BELOW_THE_SCALE, 0) / (levels.length - 1 + ROOM_BELOW_THE_SCALE);
  const points = trend.map((place, at) => ({
    x: trend.length > 1 ? at / (trend.length - 1) : 1,
    y: height(place),
  }));
  const lines = levels.map((_level, place) => height(place));
  return h(
    "div",
    { class: "chart trend" },
    h(
      "div",
      { class: "levels", "aria-hidden": "true" },
      levels.map((level, place) =>
        h("small", { style: { top: `${100 - lines[place] * 100}%` } }, levelName(level)),
      ),
    ),
    h(Chart, { label, points, lines }),
  );
}

/** @param {string} game its title @param {TooFew} skill */
function soFar(game, { missing, likely }) {
  if (!likely.length)
    return tn(
      "Too few games of {game} to tell yet. Play {count} more.",
      "Too few games of {game} to tell yet. Play {count} more.",
      missing,
      { game },
    );
  const [lower, higher] = likely.map(levelName);
  const guess =
    lower === higher
      ? t("So far your {game} looks like {level}.", { game, level: lower })
      : t("So far your {game} looks like something from {lower} to {higher}.", {
          game,
          lower,
          higher,
        });
  const rest = tn(
    "It takes {count} more game to say more.",
    "It takes {count} more games to say more.",
    missing,
  );
  return `${guess} ${rest}`;
}

/** @param {{title: string, skill: TooFew}} props */
const NotYet = ({ title, skill }) =>
  h(
    "div",
    { class: "skill" },
    h("p", {}, soFar(title, skill)),
    h("progress", { "aria-hidden": "true", max: skill.rated + skill.missing, value: skill.rated }),
  );

/** @param {{title: string, skill: Placed}} props */
function Place({ title, skill }) {
  const { trend, levels } = skill;
  const sentence = verdict(trend[trend.length - 1], levels, title);
  return h(
    "div",
    { class: "skill" },
    h("p", {}, h("strong", {}, sentence), " ", trendSentence(skill)),
    h(Trend, { trend, levels, label: sentence }),
  );
}

/** @param {{info: Info, tables: Summary[]}} props */
export function Skill({ info, tables }) {
  const { waiting, needsApp } = useRatingWhenIdle(tables, { wanted: true });
  const outcomes = Object.values(readStored("results"));
  const games = Object.entries(info.games).flatMap(([game, { title }]) => {
    const skill = skillAt(game, outcomes, info.levels);
    if (!skill) return [];
    return "trend" in skill ? h(Place, { title, skill }) : h(NotYet, { title, skill });
  });
  const leftOut = outcomes.filter(isLeftOut).length;
  return h(
    "section",
    { class: "panel stack", "aria-label": t("How well do I play?") },
    h("h2", {}, t("How well do I play?")),
    games,
    !games.length &&
      !waiting &&
      h("p", {}, t("Too few games to tell yet. Play some without hints or take-backs.")),
    waiting > 0 &&
      h(
        "p",
        { class: "warning" },
        tn(
          "{count} game is still to be reviewed.",
          "{count} games are still to be reviewed.",
          waiting,
        ),
      ),
    needsApp &&
      h("button", { class: "button", onClick: startWorkers }, t("Download the app to review them")),
    h(
      "p",
      { class: "quiet" },
      t(
        "Wins are mostly luck, so this goes by your choices: how much of your chance they give away, beside what each bot would.",
      ),
      " ",
      leftOut > 0 &&
        tn(
          "{count} game is left out, because there is no scale for its house rules or for so many players.",
          "{count} games are left out, because there is no scale for their house rules or for so many players.",
          leftOut,
        ),
    ),
  );
}
