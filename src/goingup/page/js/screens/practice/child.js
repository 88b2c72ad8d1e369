// What a link such as #child/10 opens: a child's lesson the first time, and afterwards a game.
import { readStored, writeStored } from "../../support/local-storage.js";
import { t } from "../../support/words.js";
import { childSizes, chosenSize } from "../../state/child-sizes.js";
import { makeChildsTable } from "../../state/new-table.js";
import { h, useEffect, useState } from "../../widgets/markup.js";
import { Message } from "../../widgets/message.js";
import { PracticeTable } from "./screen.js";

/** @import { Info } from "../../types.js" */

/** With no `size`, it is the one that was last chosen here.
 * @param {{info: Info, size: string, lesson: boolean}} props */
export function ChildScreen({ info, size, lesson }) {
  const [problem, setProblem] = useState("");
  const wanted = size ? childSizes().find(({ name }) => name === size.toLowerCase()) : chosenSize();

  useEffect(() => {
    if (!wanted) return;
    writeStored("childSize", wanted.name);
    if (lesson) return;
    if (!Object.keys(readStored("sums")).length)
      return location.replace(`#child/${wanted.name}/learn`);
    const left = new AbortController();
    makeChildsTable(wanted.topRank, { signal: left.signal }).then(
      (code) => left.signal.aborted || location.replace(`#${code}`),
      (error) => left.signal.aborted || setProblem(error.message),
    );
    return () => left.abort();
  }, []);

  if (!wanted) {
    const text = t("This link has a mistake in it. Ask for it again, or scan the QR code.");
    return h(Message, { text });
  }
  if (!lesson) return h(Message, { text: problem });
  return h(PracticeTable, {
    info,
    make: (signal) => makeChildsTable(childSizes()[0].topRank, { lesson: true, signal }),
    whyAgain: t("This lesson was left for a while, so it starts again."),
  });
}
