// Makes a table for a puzzle. The address stays the puzzle's, so that it can be passed on.
import { forgetTable } from "../../support/seat-tokens.js";
import { today } from "../../state/daily-puzzle.js";
import { makeTable } from "../../state/new-table.js";
import { h, useEffect, useState } from "../../widgets/markup.js";
import { Message } from "../../widgets/message.js";
import { TableScreen } from "../table/screen.js";

/** @import { Info } from "../../types.js" */

/** With no id it is the puzzle of the day. @param {{info: Info, id: string}} props */
export function PuzzleScreen({ info, id }) {
  const [code, setCode] = useState("");
  const [problem, setProblem] = useState("");
  useEffect(() => {
    const made = makeTable({}, { puzzle: id || today() });
    made.then(setCode, (error) => setProblem(error.message));
    // Nobody comes back to such a table, and hundreds would push real ones out of memory.
    const forget = () => void made.then(forgetTable, () => {});
    const onHide = (/** @type {PageTransitionEvent} */ event) => event.persisted || forget();
    addEventListener("pagehide", onHide);
    return () => {
      removeEventListener("pagehide", onHide);
      forget();
    };
  }, []);
  return code ? h(TableScreen, { info, code, watching: false }) : h(Message, { text: problem });
}
