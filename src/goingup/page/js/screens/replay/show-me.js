// A mistake played out with the hands open: what it allowed, and what the better move led to.
import { t } from "../../support/words.js";
import { closeOnBack } from "../../widgets/back-button.js";
import { withSuits } from "../../widgets/board/log.js";
import { isStuck, Stage } from "../../widgets/board/stage.js";
import { h, useEffect, useLayoutEffect, useRef, useState } from "../../widgets/markup.js";
import { cardsPlayed, Hands, MoveList, Stepper } from "./panes.js";

/** @import { Demonstration, Info, Judged } from "../../types.js" */

/** @typedef {"played" | "better"} Side */

const MOVE_MS = 1500;

/** @param {Demonstration} shown */
function aboutTheCards({ luck, true_cards }) {
  const said = {
    kinder: t("The true cards were kinder than was likely."),
    crueller: t("The true cards were crueller than was likely."),
    "as-likely": "",
  }[luck];
  const another = t(
    "With the true cards it makes no difference, so here is another deal that you could have faced.",
  );
  return true_cards ? said : `${said} ${another}`;
}

/** @param {{info: Info, names: string[], judged: Judged, shown: Demonstration, first: Side,
 *   onClose: () => void}} props */
export function ShowMe({ info, names, judged, shown, first, onClose }) {
  const [{ side, at, running }, setPlace] = useState({ side: first, at: 0, running: true });
  const moments = shown[side];
  const last = moments.length - 1;
  const go = (/** @type {number} */ moment) =>
    setPlace({ side, at: Math.max(0, Math.min(last, moment)), running: false });
  const current = useRef(/** @type {HTMLButtonElement | null} */ (null));
  useLayoutEffect(() => {
    current.current?.focus(); // the button that opened this has gone
    return closeOnBack(onClose);
  }, []);
  useEffect(() => {
    if (!running || at === last) return;
    const timer = setTimeout(() => setPlace({ side, at: at + 1, running }), MOVE_MS);
    return () => clearTimeout(timer);
  }, [side, at, running]);

  const choice = (/** @type {Side} */ each, /** @type {string} */ label) =>
    h(
      "button",
      {
        class: each === side ? "button small primary" : "button small",
        ref: each === first ? current : undefined,
        "aria-pressed": each === side,
        onClick: () => setPlace({ side: each, at: 0, running: true }),
      },
      label,
    );
  const stuck = isStuck(moments.slice(0, at + 1).flatMap((each) => each.events));
  return h(
    "main",
    { class: "show-me" },
    h(Stage, { info, board: moments[at].board, stuck, pileView: true }),
    h(Hands, { moment: moments[at], names, played: cardsPlayed(moments[at + 1]) }),
    h(
      "section",
      { class: "commentary", "aria-label": t("This move") },
      h(
        "div",
        { class: "scroll", tabindex: 0 },
        h("p", { class: "cause" }, withSuits(judged.cause ?? "")),
        h("p", {}, aboutTheCards(shown)),
        h("p", { class: "quiet" }, judged.advice),
      ),
    ),
    h(
      "div",
      { class: "review-actions" },
      choice("played", t("The move made")),
      choice("better", t("The better move")),
      h("button", { class: "button small", onClick: onClose }, t("Back to the review")),
    ),
    h("section", { class: "moves", "aria-label": t("Moves") }, h(MoveList, { moments, at, go })),
    h(Stepper, { at, last, go }),
  );
}
