// Each game's rules of thumb, and the tables at which their examples are tried.
import { useEffect, useState } from "../../vendor/hooks.js";
import { writeStored } from "../support/local-storage.js";
import { fetchWorded } from "../net/requests.js";
import { goToNewTable, makeTable } from "./new-table.js";
import { notify } from "./store.js";

/** @import { RuleOfThumb, Strategy } from "../types.js" */

/** Fetches every game's strategy, if it is `needed`. @param {unknown} [needed] */
export function useStrategies(needed = true) {
  const [strategies, setStrategies] = useState(
    /** @type {Record<string, Strategy> | null} */ (null),
  );
  const [problem, setProblem] = useState("");
  useEffect(() => {
    if (needed) fetchWorded("strategy").then(setStrategies, (error) => setProblem(error.message));
  }, [Boolean(needed)]);
  return { strategies, problem };
}

/** @param {string} game @param {string} rule its name */
export const addressOfRule = (game, rule) => `#strategy/${game}/${rule}`;

/** Opens a rule's example at a table, from which Back leads to the rule.
 * @param {RuleOfThumb} rule */
export const tryExample = ({ name, title, example: { position, board } }) =>
  goToNewTable(async (signal) => {
    const code = await makeTable({ game: board.game }, { position, bots: ["medium"], signal });
    writeStored("example", { code, back: addressOfRule(board.game, name) });
    notify(title);
    return code;
  });
