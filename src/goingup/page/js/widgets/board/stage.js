// The public middle of the table: the floor indicator and the pile.
import { t } from "../../support/words.js";
import { notify } from "../../state/store.js";
import { Back, Card, CardRow, Run } from "../art/card.js";
import { Dial, Direction } from "../art/dial.js";
import { Fan } from "../art/fan.js";
import { Icon } from "../art/icons.js";
import { SuitCycle } from "../art/suit-cycle.js";
import { Dialog } from "../dialog.js";
import { classes, h, range, useLayoutEffect, useRef, useState } from "../markup.js";

/** @import { Board, Children, Info } from "../../types.js" */

const LONGEST_ROW = 3;
// Beyond these a fan's ranks would be too small to read on a phone, and a plate takes its place.
const LONGEST_FAN = 9;
const LONGEST_LOW_FAN = 6;
const LOW_HEIGHT = 190;
const LOW_SHAPE = 8 / 5;

/**
 * Returns whether the stage has too little height for the indicator to stand above the pile. Its
 * height changes with each sentence below it, so it stays low until the window itself changes.
 * @param {{current: HTMLElement | null}} stage @param {Board} board
 */
function useLowLayout(stage, board) {
  const [low, setLow] = useState(false);
  const lowInWindow = useRef("");
  function measure() {
    const { clientWidth: width, clientHeight: height } = /** @type {HTMLElement} */ (stage.current);
    const windowSize = `${innerWidth} ${innerHeight}`;
    if (height <= LOW_HEIGHT && width >= height * LOW_SHAPE) lowInWindow.current = windowSize;
    setLow(lowInWindow.current === windowSize);
  }
  // The observer would be too late for a card that is aimed at the pile.
  useLayoutEffect(measure, [board]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    observer.observe(/** @type {HTMLElement} */ (stage.current));
    return () => observer.disconnect();
  }, []);
  return low;
}

/** @param {{info: Info, board: Board, stuck: boolean, pileView: boolean, dots?: boolean}} props */
export function Stage({ info, board, stuck, pileView, dots }) {
  const [looking, setLooking] = useState(false);
  const stage = useRef(/** @type {HTMLElement | null} */ (null));
  const low = useLowLayout(stage, board);
  const up = board.direction === "up";
  const top = board.target.length ? board.target : board.pile.slice(-1);
  const cycle = info.games[board.game].suit_cycle;
  const beat =
    board.dial.floor === null
      ? t("Anything may be played")
      : t("To beat: {floor}", { floor: board.dial.label });
  const pileSize = h("span", {}, t("Pile {count}", { count: board.pile_size }));
  return h(
    "section",
    { class: classes("stage", { "low-stage": low }), ref: stage, "aria-label": t("The table") },
    h(
      "div",
      { class: "stage-content" },
      cycle.length > 0 && h(SuitCycle, { cycle, target: board.target[0] }),
      h(
        "div",
        { class: "indicator" },
        h(Dial, { reading: board.dial, up, stuck }),
        h(Direction, { up, stuck }),
        h("p", { class: "visually-hidden" }, beat),
      ),
      h(
        "div",
        { class: "piles" },
        board.game === "eleventh-floor"
          ? h(Supply, { board })
          : h(Stock, { size: board.stock_size }),
        h(Target, { board, top, low, dots }),
        pileView
          ? h(
              "button",
              {
                class: "card-pile",
                title: t("Look through the pile"),
                onClick: () => setLooking(true),
              },
              h(Icon, { name: "look" }),
              pileSize,
            )
          : h("div", { class: "card-pile" }, pileSize),
      ),
    ),
    looking && pileView && h(PileDialog, { board, onClose: () => setLooking(false) }),
  );
}

/** @param {{size: number}} props */
const CardStack = ({ size }) =>
  h(
    "span",
    { class: "card-stack", "aria-hidden": "true" },
    size ? range(Math.min(size, 4)).map(() => h(Back, {})) : h("span", { class: "card gap" }),
  );

/** Whether the alarm bell rings: from getting stuck until the next play.
 * @param {import("../../types.js").Event[]} log */
export const isStuck = (log) =>
  log.filter(({ kind }) => kind === "stuck" || kind === "played").pop()?.kind === "stuck";

const explainSupply = () =>
  notify(
    t(
      "These are the direction cards left to earn. A diamond on a seat shows how many that player has to spend on powers.",
    ),
  );

/** The direction cards that are left to earn. @param {{board: Board}} props */
const Supply = ({ board }) =>
  h(
    "button",
    {
      class: "card-pile",
      "data-spot": "supply",
      onClick: explainSupply,
    },
    h("span", { class: "supply" }, h(Icon, { name: "power" })),
    h("span", {}, t("Supply {count}", { count: board.supply ?? 0 })),
  );

/** In a game with no stock it only keeps its place. @param {{size?: number}} props */
const Stock = ({ size }) =>
  h(
    "div",
    { class: "card-pile", "data-spot": "stock" },
    size !== undefined && [
      h(CardStack, { size }),
      h("span", {}, t("Stock {count}", { count: size })),
    ],
  );

/** The cards to beat.
 * @param {{board: Board, top: string[], low: boolean, dots?: boolean}} props */
function Target({ board, top, low, dots }) {
  // A fan would hide the dots that a child counts, so with those the row is a card longer.
  const inRow = top.length <= LONGEST_ROW + (dots ? 1 : 0);
  /** @type {Children} */
  let cards = top.map((card, index) => h(Card, { key: `${card} ${index}`, card, dots }));
  if (!top.length) cards = h("span", { class: "card gap" });
  else if (top.length > (low ? LONGEST_LOW_FAN : LONGEST_FAN)) cards = h(Run, { cards: top });
  else if (!inRow) cards = h(Fan, { cards: top });
  return h(
    "div",
    {
      class: classes("target", { deep: inRow && board.pile_size > top.length }),
      role: "group",
      "aria-label": t("Top of the pile"),
      "data-spot": "pile",
      style: { "--cards": top.length || 1 },
    },
    cards,
  );
}

/** @param {{board: Board, onClose: () => void}} props */
function PileDialog({ board, onClose }) {
  let caption = t("Bottom card first.");
  if (board.stock_size === undefined) caption = t("Bottom card first. A pass takes that one.");
  if (!board.pile.length) caption = t("It is empty.");
  return h(
    Dialog,
    { title: t("The pile"), onClose },
    h("p", { class: "quiet" }, caption),
    h(CardRow, { cards: board.pile }),
  );
}
