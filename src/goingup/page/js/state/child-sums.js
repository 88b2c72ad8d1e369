// The sums that a child has been asked on this device, by game, each with the first answer to it.
import { readStored, writeStored } from "../support/local-storage.js";

/** @import { Answer, SumsOfGame } from "../types.js" */

/** @param {number[]} ranks */
export const sumOf = (ranks) => ranks.reduce((sum, rank) => sum + rank, 0);

/** @param {Answer} answer */
export const isRight = ({ ranks, said }) => said === sumOf(ranks);

/** @param {string} key the game's */
export const answersIn = (key) => readStored("sums")[key]?.answers ?? [];

/** Keeps an answer, unless it is a second try at the same sum in the same turn.
 * @param {string} key @param {number} topRank @param {Answer} answer */
export function saveAnswer(key, topRank, answer) {
  const earlier = answersIn(key);
  const same = (/** @type {Answer} */ { turn, ranks }) =>
    turn === answer.turn && String(ranks) === String(answer.ranks);
  if (earlier.some(same)) return;
  const game = { topRank, when: Date.now(), answers: [...earlier, answer] };
  writeStored("sums", { ...readStored("sums"), [key]: game });
}

/** @param {string[]} keys */
export function forgetSums(keys) {
  const kept = Object.entries(readStored("sums")).filter(([key]) => !keys.includes(key));
  writeStored("sums", Object.fromEntries(kept));
}

/** @param {any} found */
const isAnswer = (found) =>
  Array.isArray(found?.ranks) && [found.turn, found.said, ...found.ranks].every(Number.isInteger);

/** @param {any} found @returns {found is SumsOfGame} */
const isSumsOfGame = (found) =>
  [found?.topRank, found?.when].every(Number.isInteger) &&
  Array.isArray(found.answers) &&
  found.answers.every(isAnswer);

/** Adds an export's sums to those here, and says whether any were new.
 * @param {any} found @param {(key: string) => string} keyHere */
export function addSums(found, keyHere) {
  const news = Object.entries(found ?? {})
    .map(([key, game]) => [keyHere(key), game])
    .filter(([key, game]) => isSumsOfGame(game) && game.answers.length > answersIn(key).length);
  writeStored("sums", { ...readStored("sums"), ...Object.fromEntries(news) });
  return news.length > 0;
}
