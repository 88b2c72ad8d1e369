// Where a player's rated games put them on the scale that the bots mark out.

/** @import { Outcome, Rating, RatingScale } from "../types.js" */

/** @typedef {Rating & {scale: RatingScale}} Rated */

// A place goes by up to so many times the games that are needed: more is steadier, but lags.
const MOST_EVIDENCE = 2;
const TREND_GAMES = 30;
const FEWEST_FOR_A_RANGE = 10;
const DOUBT = 1.5; // standard errors

/** Whether a game was reviewed, and has no scale to be read on. @param {Outcome} outcome */
export const isLeftOut = ({ helped, rating }) => !helped && rating?.scale === null;

/** @param {Rated[]} games @param {(game: Rated) => number} figure */
const sum = (games, figure) => games.reduce((total, game) => total + figure(game), 0);

/** Returns how far some games go towards a rating, where 1 is enough. It is rounded, or ten tenths
 * would fall short. @param {Rated[]} games */
const evidence = (games) => Number(sum(games, ({ scale }) => 1 / scale.games_needed).toFixed(6));

/** @param {Rated[]} games the oldest first */
function latestOf(games) {
  let count = 1;
  while (count < games.length && evidence(games.slice(-count)) < MOST_EVIDENCE) count++;
  return games.slice(-count);
}

/** Returns a place among the levels: 0 at the weakest one's mark, 1 at the next, and so on.
 * Each game brings its own marks, since those differ with the number of players.
 * @param {Rated[]} games @param {string[]} levels
 * @param {number} [more] chance that is taken to have been given away besides */
function placeOf(games, levels, more = 0) {
  const given = sum(games, (game) => game.given_away) + more;
  const marks = levels.map((level) =>
    sum(games, (game) => game.at_stake * game.scale.marks[level]),
  );
  const higher = marks.findIndex((mark, place) => place > 0 && given > mark);
  if (higher < 0) return levels.length - 1;
  return higher - (given - marks[higher]) / (marks[higher - 1] - marks[higher]);
}

/** Returns the lowest and the highest place that some games leave likely, going by how much they
 * differ from one another. @param {Rated[]} games @param {string[]} levels */
function rangeOf(games, levels) {
  const share = sum(games, (game) => game.given_away) / sum(games, (game) => game.at_stake);
  const doubt = DOUBT * Math.hypot(...games.map((game) => game.given_away - share * game.at_stake));
  return { low: placeOf(games, levels, doubt), high: placeOf(games, levels, -doubt) };
}

/** Returns 1 if the later games are surely better, -1 if they are surely weaker, or else 0.
 * @param {Rated[]} earlier @param {Rated[]} later @param {string[]} levels */
function changeBetween(earlier, later, levels) {
  const [before, now] = [rangeOf(earlier, levels), rangeOf(later, levels)];
  return Number(now.low > before.high) - Number(now.high < before.low);
}

/** @param {Rated[]} games @param {string[]} levels */
const markedIn = (games, levels) =>
  levels.filter((level) => games.every(({ scale }) => level in scale.marks));

/** From ten games on, returns the weakest and the strongest level that are `likely`. `missing` is
 * how many games it takes to say more. @param {Rated[]} games @param {string[]} allLevels */
function tooFew(games, allLevels) {
  const rated = games.length;
  const { games_needed } = games[rated - 1].scale;
  const missing = Math.max(Math.round((1 - evidence(games)) * games_needed), 1);
  if (rated < FEWEST_FOR_A_RANGE)
    return { rated, missing: Math.min(missing, FEWEST_FOR_A_RANGE - rated), likely: [] };
  const levels = markedIn(games, allLevels);
  const { low, high } = rangeOf(games, levels);
  const nearest = (/** @type {number} */ place) => levels[Math.max(Math.round(place), 0)];
  return { rated, missing, likely: [nearest(low), nearest(high)] };
}

/** Returns the `trend`, which is the place after each of the latest games, and its `change`.
 * @param {Rated[]} games @param {string[]} allLevels */
function placed(games, allLevels) {
  const stretches = games
    .map((_game, at) => at + 1)
    .slice(-TREND_GAMES)
    .map((count) => latestOf(games.slice(0, count)))
    .filter((stretch) => evidence(stretch) >= 1);
  const levels = markedIn(stretches.flat(), allLevels);
  return {
    levels,
    trend: stretches.map((stretch) => placeOf(stretch, levels)),
    change: changeBetween(stretches[0], stretches[stretches.length - 1], levels),
  };
}

/** @typedef {ReturnType<typeof tooFew>} TooFew */
/** @typedef {ReturnType<typeof placed>} Placed */

/** Returns how well one of the games is played, or null if none of it has been rated.
 * @param {string} game @param {Outcome[]} outcomes @param {string[]} levels the weakest first
 * @returns {TooFew | Placed | null} */
export function skillAt(game, outcomes, levels) {
  const games = outcomes
    .filter((each) => each.game === game && !each.helped)
    .sort((a, b) => a.when - b.when)
    .flatMap(({ rating }) => (rating?.scale ? [/** @type {Rated} */ (rating)] : []))
    // Or giving up before the first choice would pass for perfect play.
    .filter(({ at_stake }) => at_stake > 0);
  if (!games.length) return null;
  return evidence(games) < 1 ? tooFew(games, levels) : placed(games, levels);
}
