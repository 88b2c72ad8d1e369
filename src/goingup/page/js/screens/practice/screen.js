// Lessons and puzzles. Each is played at a table of its own, which is deleted once it has been left
// for a while. So the address stays the lesson's or the puzzle's, and the tab remembers the table.
import { readStored, writeStored } from "../../support/local-storage.js";
import { t } from "../../support/words.js";
import { today } from "../../state/daily-puzzle.js";
import { makeTable } from "../../state/new-table.js";
import { notify } from "../../state/store.js";
import { h, useEffect, useState } from "../../widgets/markup.js";
import { Message } from "../../widgets/message.js";
import { TableScreen } from "../table/screen.js";

/** @import { Info } from "../../types.js" */

/** `returnTo` is the code of a table at which friends are waiting.
 * @param {{info: Info, game: string, returnTo?: string}} props */
export const LessonScreen = ({ info, game, returnTo }) =>
  h(PracticeTable, {
    info,
    returnTo,
    make: (signal) =>
      makeTable({ game, counting: readStored("setups")[game]?.counting }, { lesson: true, signal }),
    whyAgain: t("This lesson was left for a while, so it starts again."),
  });

/** With no id it is the puzzle of the day. @param {{info: Info, id: string}} props */
export function PuzzleScreen({ info, id }) {
  const [puzzle] = useState(id || today()); // the same one, even after midnight
  return h(PracticeTable, {
    info,
    make: (signal) => makeTable({}, { puzzle, signal }),
    whyAgain: t("This puzzle was left for a while, so it starts again."),
  });
}

/** @param {{info: Info, returnTo?: string, make: (signal: AbortSignal) => Promise<string>,
 *   whyAgain: string}} props */
export function PracticeTable({ info, returnTo, make, whyAgain }) {
  const [address] = useState(location.hash);
  const [code, setCode] = useState(() => {
    const kept = readStored("practice");
    return (kept.address === address && kept.code) || "";
  });
  const [problem, setProblem] = useState("");

  useEffect(() => {
    if (code) return;
    const left = new AbortController();
    make(left.signal).then(setCode, (error) => left.signal.aborted || setProblem(error.message));
    return () => left.abort();
  }, [code]);
  useEffect(() => {
    // A new language draws this screen afresh too, and that must keep the table.
    return () => {
      if (location.hash !== address) writeStored("practice", {});
    };
  }, []);

  function onGone() {
    if (returnTo) return location.replace(`#${returnTo}`);
    notify(whyAgain);
    setCode("");
  }

  return code
    ? h(TableScreen, { key: code, info, code, returnTo, watching: false, onGone })
    : h(Message, { text: problem });
}
