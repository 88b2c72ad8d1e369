// The coach's review of one seat, as it comes in.
import { useEffect, useState } from "../../vendor/hooks.js";
import { t } from "../support/words.js";
import { Refusal } from "../net/refusal.js";
import { request } from "../net/requests.js";

/** @import { Judged } from "../types.js" */

const BLANK = {
  total: 0,
  judged: /** @type {Judged[]} */ ([]),
  /** Move numbers, the costliest first. Null until the review is complete. */
  mistakes: /** @type {number[] | null} */ (null),
  problem: "",
};

/** @param {Response} response @param {(line: any) => void} onLine */
async function readLines(response, onLine) {
  const reader = /** @type {ReadableStream} */ (response.body)
    .pipeThrough(new TextDecoderStream())
    .getReader();
  let rest = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines.map((text) => JSON.parse(text))) {
      if ("code" in line) throw new Refusal(line);
      onLine(line);
    }
  }
}

/** @param {Blob | null} record none while there is nothing to review @param {number} seat */
export function useReview(record, seat) {
  const [found, setFound] = useState(BLANK);
  const [runs, setRuns] = useState(0);
  useEffect(() => {
    if (!record) return;
    const stop = new AbortController();
    const add = (/** @type {any} */ line) =>
      stop.signal.aborted ||
      setFound((found) =>
        "played" in line ? { ...found, judged: [...found.judged, line] } : { ...found, ...line },
      );
    setFound(BLANK);
    request(`review?seat=${seat}`, record, stop.signal)
      .then((response) => readLines(response, add))
      .catch((error) => add({ problem: t("The review stopped. {why}", { why: error.message }) }));
    return () => stop.abort();
  }, [record, seat, runs]);
  return { ...found, again: () => setRuns(runs + 1) };
}
