import { useEffect, useState } from "../../vendor/hooks.js";
import { readStored } from "../support/local-storage.js";
import { requestJson } from "../net/requests.js";

/** Returns the date on this device's own calendar. */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Returns whether the puzzle of the day has been solved, or null while that is being found out. */
export function useDailySolved() {
  const solved = readStored("puzzles");
  const any = Object.keys(solved).length > 0;
  const [id, setId] = useState(/** @type {string | null} */ (null));
  useEffect(() => {
    if (!any) return;
    requestJson(`puzzles/${today()}`).then(
      (puzzle) => setId(puzzle.id),
      () => setId(""),
    );
  }, [any]);
  return any && (id === null ? null : id in solved);
}
