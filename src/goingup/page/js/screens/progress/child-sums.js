// For an adult: how a child's sums have gone on this device, and which size to play next.
import { readStored } from "../../support/local-storage.js";
import { t } from "../../support/words.js";
import { childSizes } from "../../state/child-sizes.js";
import { isRight, sumOf } from "../../state/child-sums.js";
import { h } from "../../widgets/markup.js";

/** @import { Answer, SumsOfGame } from "../../types.js" */

const LISTED_GAMES = 10;
const JUDGED_SUMS = 20;
const [STEP_UP_FROM, STEP_DOWN_BELOW] = [18, 12];

/** @param {SumsOfGame[]} games */
const answersOf = (games) => games.flatMap(({ answers }) => answers);

/** Returns the size to play next, and why, going by the latest sums of the size last played.
 * @param {SumsOfGame[]} games oldest first */
function nextSize(games) {
  const sizes = childSizes();
  const { topRank } = games[games.length - 1];
  const at = sizes.filter((size) => size.topRank < topRank).length;
  const [smaller, same = sizes[0], larger] = [sizes[at - 1], sizes[at], sizes[at + 1]];
  const latest = answersOf(games.filter((game) => game.topRank === topRank)).slice(-JUDGED_SUMS);
  if (latest.length < JUDGED_SUMS)
    return { size: same, why: t("It is too early to tell. Stay with this size for now.") };
  const score = { right: latest.filter(isRight).length, asked: JUDGED_SUMS };
  if (larger && score.right >= STEP_UP_FROM) {
    const why = t("{right} of the last {asked} were right. Try the next size.", score);
    return { size: larger, why };
  }
  if (smaller && score.right < STEP_DOWN_BELOW) {
    const why = t("{right} of the last {asked} were right. A smaller size may suit better.", score);
    return { size: smaller, why };
  }
  const why = t("{right} of the last {asked} were right. Stay with this size for now.", score);
  return { size: same, why };
}

/** Each sum that was missed, with its wrong answers, the most often missed first.
 * @param {{missed: Answer[]}} props */
function MissedSums({ missed }) {
  /** @type {Map<string, number[]>} */
  const answersBySum = new Map();
  for (const { ranks, said } of missed) {
    const sum = `${ranks.join(" + ")} = ${sumOf(ranks)}`;
    answersBySum.set(sum, [...(answersBySum.get(sum) ?? []), said]);
  }
  const rows = [...answersBySum]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([sum, said]) =>
      h("tr", { translate: false }, h("th", { scope: "row" }, sum), h("td", {}, said.join(", "))),
    );
  return h(
    "table",
    {},
    h("thead", {}, h("tr", {}, h("th", {}, t("Missed sum")), h("th", {}, t("Answers given")))),
    h("tbody", {}, rows),
  );
}

export function ChildSums() {
  const games = Object.values(readStored("sums")).sort((a, b) => a.when - b.when);
  if (!games.length) return null;
  const answers = answersOf(games.slice(-LISTED_GAMES));
  const missed = answers.filter((answer) => !isRight(answer));
  const { size, why } = nextSize(games);
  const title = t("A child's sums");
  return h(
    "section",
    { class: "panel stack child-sums", "aria-label": title },
    h("h2", {}, title),
    h(
      "p",
      {},
      t("Right at the first try in the latest games: {right} of {asked}.", {
        right: answers.length - missed.length,
        asked: answers.length,
      }),
    ),
    missed.length > 0 && h(MissedSums, { missed }),
    h("p", {}, why),
    h("a", { class: "button", href: `#child/${size.name}` }, size.title),
    h("p", { class: "quiet" }, t("These games count towards nothing else on this page.")),
  );
}
