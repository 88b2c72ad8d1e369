// Makes a table for a guided hand, and goes to it.
import { makeTable } from "../../state/new-table.js";
import { h, useEffect, useState } from "../../widgets/markup.js";
import { Message } from "../../widgets/message.js";

/** @param {{game: string, returnTo?: string}} props */
export function LessonScreen({ game, returnTo }) {
  const [problem, setProblem] = useState("");
  useEffect(() => {
    makeTable({ game }, { lesson: true }).then(
      (code) => location.replace(returnTo ? `#${code}/${returnTo}` : `#${code}`),
      (error) => setProblem(error.message),
    );
  }, [game]);
  return h(Message, { text: problem });
}
