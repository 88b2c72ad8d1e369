// A private link has been opened. It must not cost this browser a seat that it already holds.
import { saveToken, tokens } from "../../support/seat-tokens.js";
import { isolated, t } from "../../support/words.js";
import { fetchSummaries, untilAnswered } from "../../net/requests.js";
import { h, useEffect, useState } from "../../widgets/markup.js";
import { Message } from "../../widgets/message.js";

/** @param {{code: string, token: string, onDone: () => void}} props */
export function SeatLinkScreen({ code, token, onDone }) {
  const [names, setNames] = useState(/** @type {(string | null | undefined)[] | null} */ (null));
  const [problem, setProblem] = useState("");
  const take = () => {
    saveToken(code, token);
    onDone();
  };
  useEffect(() => {
    const holder = async (/** @type {string} */ each) =>
      each ? (await fetchSummaries({ [code]: each })).tables[0]?.name : null;
    const both = () => Promise.all([token, tokens()[code]].map(holder));
    const left = new AbortController();
    untilAnswered(both, (error) => setProblem(error.message), left.signal).then(
      ([offered, held]) =>
        offered && (!held || held === offered) ? take() : setNames([offered, held]),
    );
    return () => left.abort();
  }, []);
  if (!names) return h(Message, { text: problem, waiting: true });
  const [offered, held] = names.map((name) => name && isolated(name));
  if (!offered || !held) {
    return h(
      Message,
      { text: t("This private link no longer opens a seat. Its owner may have replaced it.") },
      h("button", { class: "button primary", onClick: onDone }, t("Go to the table")),
    );
  }
  return h(
    Message,
    {
      text: t(
        "This link opens the seat of {offered}, but this browser already has the seat of {held}. It can keep only one.",
        { offered, held },
      ),
    },
    h("button", { class: "button primary", onClick: onDone }, t("Stay as {name}", { name: held })),
    h("button", { class: "button", onClick: take }, t("Play as {name}", { name: offered })),
  );
}
