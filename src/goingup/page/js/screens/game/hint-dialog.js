import { capital, percent, t } from "../../support/words.js";
import { isCounting } from "../../state/table-facts.js";
import { MoveLabel } from "../../widgets/board/move-label.js";
import { Dialog } from "../../widgets/dialog.js";
import { h, useEffect, useState } from "../../widgets/markup.js";

/** @import { Hint, MoveDialog } from "../../types.js" */

/** @param {MoveDialog} props */
export function HintDialog({ room, make, onClose }) {
  const [hints, setHints] = useState(/** @type {Hint[]} */ ([]));
  const [status, setStatus] = useState(t("Thinking…"));
  const plain = isCounting(room);
  useEffect(() => {
    room.ask("hint").then(
      (reply) => {
        setHints(reply.hints);
        setStatus(
          plain
            ? t("Here is what you could do, best first. Tap one to try it.")
            : t(
                "Your chance of winning after each move, if everybody then plays like the hard bot. Tap one to make it.",
              ),
        );
      },
      (error) => setStatus(error.message),
    );
  }, []);
  const rows = hints.map(({ move, chance, margin, reason }) =>
    h(
      "button",
      { class: "row-button", onClick: () => make(move) },
      h(
        "span",
        { class: "text-block" },
        h(MoveLabel, { move, names: room.table.names }),
        h("small", {}, capital(reason)),
      ),
      !plain &&
        h(
          "span",
          { class: "chance" },
          percent(chance),
          h("small", {}, "± ", Math.round(margin * 100)),
        ),
    ),
  );
  return h(
    Dialog,
    { title: t("Hint"), onClose },
    h("div", { class: "stack tight" }, h("p", { class: "quiet", role: "status" }, status), rows),
  );
}
