import { capital, percent, t } from "../../support/words.js";
import { isCounting } from "../../state/table-facts.js";
import { withSuits } from "../../widgets/board/log.js";
import { MoveLabel } from "../../widgets/board/move-label.js";
import { Dialog } from "../../widgets/dialog.js";
import { h, useEffect, useState } from "../../widgets/markup.js";

/** @import { Hints, MoveDialog } from "../../types.js" */

// A search that was cut short can be this far out, and its figure is then not worth showing.
const WIDEST_MARGIN = 0.25;

/** @param {MoveDialog} props */
export function HintDialog({ room, make, onClose }) {
  const [advice, setAdvice] = useState(/** @type {Hints | null} */ (null));
  const [problem, setProblem] = useState("");
  const plain = isCounting(room);
  useEffect(() => {
    room.ask("hint").then(setAdvice, (error) => setProblem(error.message));
  }, []);
  const figures = !plain && advice?.hints.every(({ margin }) => margin <= WIDEST_MARGIN);
  const heading = figures
    ? t("Your chance of winning after each move, against good players. Tap one to make it.")
    : t("Here is what you could do, best first. Tap one to try it.");
  const rows = advice?.hints.map(({ move, chance, reason, cause }) =>
    h(
      "button",
      { class: "row-button", onClick: () => make(move) },
      h(
        "span",
        { class: "text-block" },
        h(MoveLabel, { move, names: room.table.names }),
        h("small", {}, capital(reason)),
        cause && h("small", { class: "cause" }, withSuits(cause)),
      ),
      figures && h("span", { class: "chance" }, percent(chance)),
    ),
  );
  return h(
    Dialog,
    { title: t("Hint"), onClose },
    h(
      "div",
      { class: "stack tight" },
      h(
        "div",
        { role: "status" },
        advice?.warning && h("p", { class: "hint-warning" }, advice.warning),
        h(
          "p",
          { class: "quiet" },
          advice ? heading : problem || t("Thinking…"),
          " ",
          advice?.too_close && h("strong", {}, t("The first two are too close to call.")),
        ),
      ),
      rows,
    ),
  );
}
