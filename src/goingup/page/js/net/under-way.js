// Counts the requests and commands that somebody is waiting for, so that the page can show a sign.
import { signal } from "../../vendor/signals-core.js";

// A quick answer needs no sign, which would only flicker.
const QUICK_MS = 500;

/** How many answers are taking their time. */
export const slowAnswers = signal(0);

/**
 * Counts an answer in `slowAnswers` while it is slow to come, and returns it.
 * @template Answer @param {Promise<Answer>} answer
 * @param {AbortSignal} [abandoned] aborts when nobody waits for it any more
 */
export function underWay(answer, abandoned) {
  let counted = false;
  const timer = setTimeout(() => {
    counted = true;
    slowAnswers.value++;
  }, QUICK_MS);

  function finish() {
    clearTimeout(timer);
    abandoned?.removeEventListener("abort", finish);
    if (counted) slowAnswers.value--;
    counted = false;
  }
  abandoned?.addEventListener("abort", finish);
  answer.then(finish, finish);
  return answer;
}
