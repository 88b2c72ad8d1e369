// One screen to study a game: the table, the moves, the chart and the advice.
import { readStored } from "../../support/local-storage.js";
import { percent, t, tp } from "../../support/words.js";
import { recordPath, request, requestJson, upload } from "../../net/requests.js";
import { goToNewTable, playOn } from "../../state/new-table.js";
import { gameKey, saveReview } from "../../state/results.js";
import { useReview } from "../../state/review.js";
import { notify, openedRecord } from "../../state/store.js";
import { isStuck, Stage } from "../../widgets/board/stage.js";
import { Chart } from "../../widgets/chart.js";
import { IconButton } from "../../widgets/controls.js";
import { h, useEffect, useLayoutEffect, useState } from "../../widgets/markup.js";
import { Message } from "../../widgets/message.js";
import { DealAlert } from "../../widgets/table/deal-alert.js";
import { TopBar } from "../../widgets/top-bar.js";
import { BrokenRuleDialog } from "./broken-rule.js";
import { PlayOnDialog, ShareDialog } from "./dialogs.js";
import { cardsPlayed, Commentary, Hands, Mistakes, MoveList, Stepper } from "./panes.js";
import { ShowMe } from "./show-me.js";

/** @import { Demonstration, Info, Judged, Replay } from "../../types.js" */

/** @typedef {{code: string, number: number}} Stored */
/** @typedef {{info: Info, you: number | null, sharer?: number}} Props */
/** @typedef {{judged: Judged, shown: Demonstration, first: "played" | "better"}} Showing */

/** Where the latest game was left, so that Back from trying a move again returns to that move. */
let lastPlace = { game: /** @type {unknown} */ (null), at: 0, seat: 0 };

/** @param {Props & {source: Blob | Stored}} props */
export function ReplayScreen({ info, source, you, sharer }) {
  const [loaded, setLoaded] = useState(/** @type {{record: Blob, replay: Replay} | null} */ (null));
  const [problem, setProblem] = useState("");
  const stored = source instanceof Blob ? null : source;

  /** @param {AbortSignal} left */
  async function load(left) {
    const record =
      source instanceof Blob
        ? source
        : await (await request(recordPath(source.code, source.number))).blob();
    const replay = await upload(you === null ? "replay" : `replay?you=${you}`, record, info);
    // With no moves to study, it is a position to play.
    if (replay.moments.length > 1 || replay.moments[0].hands) return setLoaded({ record, replay });
    const code = await playOn(record, { move: 0, seat: null }, left);
    if (!left.aborted) location.replace(`#${code}`);
  }

  useEffect(() => {
    document.title = `${tp("title of a screen", "Replay")} · Going Up`;
    const left = new AbortController();
    load(left.signal).catch((error) =>
      setProblem(t("That record cannot be opened. {why}", { why: error.message })),
    );
    return () => left.abort();
  }, []);
  return loaded
    ? h(ReplayViewer, { info, you, sharer, stored, ...loaded })
    : h(Message, { text: problem });
}

/** @param {Props & {record: Blob, replay: Replay, stored: Stored | null}} props */
function ReplayViewer({ info, you, sharer, stored, record, replay }) {
  const { moments, names: given, person } = replay;
  const names = given.map((name, each) => (each === you ? t("You") : name));
  const last = moments.length - 1;
  const finished = moments[last].hands !== null;
  // A file has no address of its own.
  const [game] = useState(record === openedRecord.value ? record : location.hash);
  const opening = { at: 0, seat: Math.min(you ?? sharer ?? person, names.length - 1) };
  const start = lastPlace.game === game ? lastPlace : opening;
  const [at, setAt] = useState(start.at);
  const [seat, setSeat] = useState(start.seat);
  const [dialog, setDialog] = useState("");
  const [showing, setShowing] = useState(/** @type {Showing | null} */ (null));
  const review = useReview(finished ? record : null, seat);
  const go = (/** @type {number} */ moment) => setAt(Math.max(0, Math.min(last, moment)));
  const onClose = () => setDialog("");

  useLayoutEffect(() => {
    lastPlace = { game, at, seat };
  }, [at, seat]);
  useEffect(() => {
    if (stored && review.mistakes)
      saveReview(gameKey(stored.code, stored.number), seat, review.judged);
  }, [review.mistakes]);

  const moment = moments[at];
  const { board } = moment;
  const { events } = moments[Math.min(at + 1, last)];
  const judged = review.judged.find(({ number }) => number === at + 1);
  const played = judged?.played.move.split(" ").slice(1) ?? cardsPlayed(moments[at + 1]);
  const playable = board.to_move !== null && !readStored("television");
  const tryAgain = () =>
    goToNewTable((signal) =>
      playOn(record, { move: at, seat, names: given, table: stored?.code }, signal),
    );
  const show = (/** @type {Judged} */ judged, /** @type {Showing["first"]} */ first) =>
    requestJson(`mistake?seat=${seat}&move=${judged.number}&you=${you ?? -1}`, record).then(
      (shown) => setShowing({ judged, shown, first }),
      notify,
    );
  const button = (/** @type {string} */ label, /** @type {() => void} */ onClick, kind = "") =>
    h("button", { class: `button small ${kind}`, key: label, onClick }, label);
  const actions = [
    judged?.cause && [
      button(t("Show me"), () => show(judged, "played"), "primary"),
      button(t("Show better"), () => show(judged, "better")),
      playable && button(t("Try again"), tryAgain),
    ],
    playable && button(t("Play on from here"), () => setDialog("play"), "play-on"),
  ];
  const points = review.judged.map(({ number, played, cause }) => ({
    x: (number - 1) / last,
    y: played.chance,
    wrong: Boolean(cause),
  }));
  const spoken = review.judged.map(({ number, played }) =>
    t("Move {number}: {chance} after", { number, chance: percent(played.chance) }),
  );
  const study = h(
    "main",
    {},
    h(Stage, {
      info,
      board,
      stuck: isStuck(moments.slice(0, at + 1).flatMap((each) => each.events)),
      pileView: true,
    }),
    h(Hands, { moment, names, played, judged }),
    h(Commentary, { events, names, judged, onRule: () => setDialog("rule") }),
    h("div", { class: "review-actions" }, actions),
    finished && h(ChanceChart, { names, seat, setSeat, spoken, points, now: last && at / last }),
    h(
      "section",
      { class: "moves", "aria-label": tp("heading: the coach's verdict", "Review") },
      h(
        "p",
        { class: "mistakes", role: "status" },
        finished
          ? h(Mistakes, { review, go })
          : t("This game is not finished, so its hands stay hidden."),
      ),
      h(MoveList, { moments, review, at, go }),
    ),
    h(Stepper, { at, last, go }),
  );

  return h(
    "div",
    { class: "replay" },
    h(
      TopBar,
      { title: info.games[board.game].title, back: stored ? `#${stored.code}` : undefined },
      h(IconButton, { icon: "share", label: t("Share"), onClick: () => setDialog("share") }),
      stored && h(DealAlert, { code: stored.code }),
    ),
    showing ? h(ShowMe, { info, names, ...showing, onClose: () => setShowing(null) }) : study,
    dialog === "play" &&
      h(PlayOnDialog, {
        info,
        record,
        move: at,
        names,
        given,
        sizes: board.hand_sizes,
        first: seat,
        table: stored?.code,
        onClose,
      }),
    dialog === "rule" &&
      judged?.broke &&
      h(BrokenRuleDialog, { game: board.game, broke: judged.broke, onClose }),
    dialog === "share" &&
      h(ShareDialog, { info, record, move: at, seat, finished, playable, onClose }),
  );
}

/** One seat's chance of winning through the game, and the choice of that seat.
 * @param {{names: string[], seat: number, setSeat: (seat: number) => void, spoken: string[],
 *   points: Parameters<typeof Chart>[0]["points"], now: number}} props */
const ChanceChart = ({ names, seat, setSeat, spoken, points, now }) =>
  h(
    "figure",
    { class: "chart" },
    h(
      "figcaption",
      {},
      t("Chance of winning after each move"),
      h(
        "select",
        {
          "aria-label": t("Whose play?"),
          translate: false,
          value: seat,
          onChange: (event) => setSeat(Number(event.currentTarget.value)),
        },
        names.map((name, each) => h("option", { value: each }, name)),
      ),
    ),
    h(Chart, {
      label: spoken.join("; ") || t("Chance of winning after each move"),
      points,
      now,
    }),
  );
