import { t, tn } from "../../support/words.js";
import { notify } from "../../state/store.js";
import { Icon } from "../../widgets/art/icons.js";
import { Dialog } from "../../widgets/dialog.js";
import { classes, h, useState } from "../../widgets/markup.js";
import { OpponentDialog } from "./opponent-dialog.js";

/** @import { MoveDialog } from "../../types.js" */

/** @param {MoveDialog} props */
export function PowersDialog(props) {
  const { room, game, controls, make, onClose } = props;
  const [swapping, setSwapping] = useState("");
  const held = game.board.direction_cards?.[game.seat ?? 0] ?? 0;
  if (swapping)
    return h(OpponentDialog, {
      ...props,
      verb: "swap",
      title: t("Swap hands with"),
      text: swapping,
    });
  const rows = controls.powers?.map(({ name, title, cost, effect, allowed }) => {
    const explain = () =>
      room
        .ask("preview", { move: name === "swap" ? `swap ${controls.opponents?.[0]}` : name })
        .then((reply) => notify(reply.problem), notify);
    const use = () => (!allowed ? explain() : name === "swap" ? setSwapping(effect) : make(name));
    const price = tn("costs {count} direction card", "costs {count} direction cards", cost);
    return h(
      "button",
      {
        class: classes("row-button", { ready: game.lesson?.move === name }),
        "aria-disabled": !allowed,
        onClick: use,
      },
      h("span", { class: "text-block" }, h("strong", {}, title), " ", h("small", {}, effect)),
      h(
        "span",
        { class: "price", role: "img", "aria-label": price },
        h(Icon, { name: "power" }),
        cost,
      ),
    );
  });
  const sum = String(game.board.options.bonus_sum);
  return h(
    Dialog,
    { title: t("Powers"), onClose },
    h(
      "div",
      { class: "stack tight" },
      h(
        "p",
        {},
        h(
          "strong",
          {},
          tn("You have {count} direction card.", "You have {count} direction cards.", held),
        ),
        " ",
        t("Earn them with a sum of {sum} or a match. After a power it is still your turn.", {
          sum,
        }),
      ),
      rows,
    ),
  );
}
