// Makes a table for a guided hand, and goes to it.
import { makeTable } from "../../state/new-table.js";
import { h, useEffect, useState } from "../../widgets/markup.js";
import { Message } from "../../widgets/message.js";

/** @param {{game: string, returnTo?: string}} props */
export function LessonScreen({ game, returnTo }) {
  const [problem, setProblem] = useState("");
  useEffect(() => {
    const left = new AbortController();
    makeTable({ game }, { lesson: true, signal: left.signal }).then(
      (code) =>
        left.signal.aborted || location.replace(returnTo ? `#${code}/${returnTo}` : `#${code}`),
      (error) => left.signal.aborted || setProblem(error.message),
    );
    return () => left.abort();
  }, [game]);
  return h(Message, { text: problem });
}
