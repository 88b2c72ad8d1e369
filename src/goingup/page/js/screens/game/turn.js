// Choosing cards and making a move. The table says what may be played, and what a choice would do.
import { readStored, writeStored } from "../../support/local-storage.js";
import { capital, t, tp } from "../../support/words.js";
import { usePreview } from "../../state/move-preview.js";
import { notify } from "../../state/store.js";
import { isCounting } from "../../state/table-facts.js";
import { cardOf, keysOf, readCard } from "../../widgets/art/card.js";
import { Icon } from "../../widgets/art/icons.js";
import { useLazyModule } from "../../widgets/lazy-loading.js";
import { classes, h, useLayoutEffect, useRef, useState } from "../../widgets/markup.js";
import { SETTLE_MS } from "../../widgets/tap-guard.js";
import { useAutomaticPass, willPass } from "./automatic-pass.js";
import { GestureTip, isFound, markFound } from "./gesture-tips.js";
import { byColour, freshCards, Hand } from "./hand.js";
import { HintDialog } from "./hint-dialog.js";
import { mayHurry } from "./hurry.js";
import { OpponentDialog } from "./opponent-dialog.js";
import { PowersDialog } from "./powers-dialog.js";

/** @import { Children, GameFrame, Preview, Room } from "../../types.js" */

const NUDGED_ROUNDS = 3;

let byKeyboard = false;
for (const name of ["keydown", "pointerdown"])
  addEventListener(name, () => (byKeyboard = name === "keydown"));

/** `whose` names the hand, on a device that people share. A puzzle has `onClue` in place of hints,
 * and its `clue` takes the place of the advice.
 * @param {{room: Room, game: GameFrame, whose: string, clue?: Children,
 *   onClue?: () => unknown}} props */
export function Turn({ room, game, whose, clue, onClue }) {
  const { controls, lesson, board } = game;
  const [picked, setPicked] = useState(/** @type {string[]} */ ([]));
  const [dialog, setDialog] = useState("");
  const [refusal, setRefusal] = useState("");
  const [asked, setAsked] = useState(""); // the play whose sum the table wants to hear
  const [busy, setBusy] = useState(false);
  const moving = useRef(false);
  const verbSince = useRef(0);
  const setsBy = room.info.games[board.game].sets_by;
  const chosen = keysOf(game.hand).filter((key) => picked.includes(key));
  const cards = chosen.map(cardOf);
  const verb = controls?.verb ?? "play";
  const wanted = controls && (cards.length || verb === "accept") ? [verb, ...cards].join(" ") : "";
  const preview = usePreview(room, game, wanted);
  const counting = useLazyModule(isCounting(room), () => import("./sum-dialog.js"));
  const forChild = useLazyModule(game.child, () => import("./child/prompt.js"));
  const trading = useLazyModule(board.options.barter, () => import("./offer-dialog.js"));
  const automatic = useAutomaticPass(room, game, busy, () =>
    // A child is first asked its sum. For anybody else, cards chosen for a later turn stay chosen.
    game.child
      ? make("pass")
      : once(() => room.ask("move", { move: "pass", version: game.version })),
  );

  useLayoutEffect(() => setRefusal(""), [game]);
  useLayoutEffect(() => void (verbSince.current = performance.now()), [verb]);
  useLayoutEffect(() => setAsked(""), [board.turns, isCounting(room)]);
  useLayoutEffect(() => {
    setDialog("");
    // Cards that were picked to play must not be handed over by the same tap.
    if (verb !== "play") setPicked([]);
    // Of those picked while the others moved, the ones that can still be played stay.
    else if (controls && !willPass(room.table, game))
      setPicked(chosen.filter((key) => controls.cards.includes(cardOf(key))));
    // Someone who plays by keyboard finds the focus back in their hand.
    if (controls && byKeyboard && !document.querySelector("dialog[open], .hand:focus-within")) {
      /** @type {HTMLElement | null} */ (document.querySelector('.hand [tabindex="0"]'))?.focus();
    }
  }, [board.to_move, verb]);

  /** @param {() => Promise<unknown>} send */
  async function once(send) {
    if (moving.current) return;
    moving.current = true;
    setBusy(true);
    setDialog("");
    setRefusal("");
    await send().catch((error) => error.code !== "stale" && setRefusal(error.message));
    moving.current = false;
    setBusy(false);
  }

  /** Returns whether the move was made, which it is not until its sum has been said.
   * @param {string} move @param {number} [sum] */
  async function send(move, sum) {
    try {
      await room.ask("move", { move, sum, version: game.version });
    } catch (/** @type {any} */ error) {
      if (error.code !== "say-the-sum") throw error;
      setAsked(move);
      return false;
    }
    setPicked([]);
    return true;
  }
  const make = (/** @type {string} */ move) => once(() => send(move));

  /** Only a wrong answer keeps the question open. @param {number} sum */
  async function say(sum) {
    let again = "";
    await once(() =>
      send(asked, sum).then(
        () => {
          setAsked("");
          if (!game.child) notify(t("Yes, {sum}! Well counted.", { sum }));
        },
        (error) => {
          if (error.code === "wrong-sum") return (again = error.message);
          setAsked("");
          throw error;
        },
      ),
    );
    return again;
  }

  /** Asks the table about some cards, and sends them if they can go in just one way. Returns
   * whether the move was made. @param {string[]} keys */
  async function judgeAndSend(keys) {
    const move = [verb, ...keys.map(cardOf)].join(" ");
    const { ways, problem } = /** @type {Preview} */ (await room.ask("preview", { move }));
    if (ways.length === 1) return send(ways[0].move);
    setRefusal(problem ?? t("Choose which colour goes on top."));
    return false;
  }

  /** On a slow line the tap can come before the word on the chosen cards. */
  function confirmUnjudged() {
    if (!wanted)
      return setRefusal(
        controls ? t("Tap the cards that you want first.") : t("It is not your turn yet."),
      );
    once(() => judgeAndSend(chosen));
  }

  /** Returns whether the cards that were dragged have gone.
   * @param {string[]} keys @param {number} began when the drag did */
  async function drop(keys, began) {
    markFound("flick");
    if (!controls) {
      setPicked(keys);
      setRefusal(t("It is not your turn yet."));
      return false;
    }
    // Cards that set off to be played must not be handed over.
    if (verb !== "play" && began < verbSince.current + SETTLE_MS) return false;
    let gone = false;
    await once(async () => (gone = await judgeAndSend(keys)));
    return gone;
  }

  /** A card that cannot go with those chosen takes their place. @param {string} key */
  function toggle(key) {
    const setOf = (/** @type {string} */ each) => readCard(cardOf(each))[setsBy];
    const together = (/** @type {string} */ each) =>
      verb === "accept" || (verb === "play" && setOf(key) && setOf(key) === setOf(each));
    setRefusal("");
    setPicked(
      chosen.includes(key)
        ? chosen.filter((each) => each !== key)
        : [...chosen.filter(together), key],
    );
  }

  /**
   * A button that stays in place, and explains itself when it cannot be used.
   * @param {string} kind
   * @param {Children} label
   * @param {string | undefined} move
   * @param {() => unknown} [explain]
   */
  const action = (kind, label, move, explain) =>
    h(
      "button",
      {
        key: kind.split(" ")[0],
        class: `button ${kind}`,
        "aria-disabled": !move || busy,
        onClick: () => (move ? make(move) : explain?.()),
      },
      label,
    );

  /**
   * @param {"power" | "trade" | "hint"} name
   * @param {string} label
   * @param {{ready?: boolean, closed?: string, open?: () => unknown}} [state]
   */
  const opener = (name, label, { ready, closed, open = () => setDialog(name) } = {}) =>
    h(
      "button",
      {
        class: classes("button tool", { ready }),
        "aria-disabled": !controls || busy || Boolean(closed),
        onClick: () => controls && !busy && (closed ? setRefusal(closed) : open()),
      },
      h(Icon, { name }),
      h("small", {}, label),
    );

  const ways = preview?.ways.length ? preview.ways : [{ move: "", top: "" }];
  const confirm = ways.map(({ move, top }, index) => {
    const plain = verb === "give" ? t("Give") : verb === "accept" ? t("Accept") : t("Play");
    const label = top
      ? [plain, " ", h("small", {}, top === "red" ? t("red on top") : t("black on top"))]
      : plain;
    const picture = game.child && h(Icon, { name: "tick" });
    return action(index ? "second primary" : "primary", [picture, label], move, confirmUnjudged);
  });
  const { pass, powers = [], offers } = controls ?? {};
  const costs = board.options.power_costs;
  const anyForSale = Array.isArray(costs) && costs.some((cost) => cost !== "off");
  const usable = powers.filter(({ name, allowed }) => allowed && (!lesson || lesson.move === name));
  const mustPass = lesson ? lesson.move === "pass" : controls?.cards.length === 0;
  const gap = h("span", { key: "tools", class: "tools" });
  const inColours = setsBy === "rank" && readStored("byColour");
  const reorder = h(
    "button",
    { class: "button tool order", onClick: () => writeStored("byColour", !inColours) },
    h(Icon, { name: "order" }),
    // Translators: a small button that puts the hand in this order.
    h("small", {}, inColours ? t("By rank") : t("By colour")),
  );
  const buttons = {
    play: [
      action(
        classes("pass", { ready: mustPass, passing: automatic.beat }),
        game.child
          ? [h(Icon, { name: "take" }), t("Pass")]
          : [t("Pass"), pass && [" ", h("small", {}, pass.allowed ? pass.cost : t("Not now"))]],
        pass?.allowed ? "pass" : "",
        pass ? () => make("pass") : confirmUnjudged,
      ),
      h(
        "span",
        { key: "tools", class: "tools" },
        setsBy === "rank" && confirm.length === 1 && reorder,
        forChild && h(forChild.StarCount, { room, game }),
        anyForSale && opener("power", t("Powers"), { ready: usable.length > 0 }),
        board.options.barter &&
          opener("trade", tp("verb: offer a trade", "Trade"), {
            closed: offers?.left === 0 ? t("You have no offers left this turn.") : "",
          }),
      ),
      ...confirm,
    ],
    give: [gap, ...confirm],
    accept: [
      action(classes("pass", { ready: !controls?.can_accept }), t("Decline"), "decline"),
      gap,
      ...confirm,
    ],
    donate: [
      action("pass", t("Done"), "done"),
      gap,
      h(
        "button",
        { key: "donate", class: "button primary", onClick: () => setDialog("donate") },
        t("Donate"),
      ),
    ],
  }[verb];

  const ranks = cards.map((card) => readCard(card).rank);
  const sum =
    preview?.sum &&
    (ranks.length > 1
      ? `${ranks.join(" + ")} = ${preview.sum}`
      : t("Sum {sum}", { sum: preview.sum }));
  const effects = preview?.effects.map(capital) ?? [];
  const passing = automatic.beat ? t("Passing for you…") : automatic.reason && t("Passed for you.");
  const problem = refusal || (cards.length && !passing ? preview?.problem : "");
  const feedback = problem || passing || [sum, ...effects].filter(Boolean).join(" · ");
  const mayFlick = verb === "play" && Boolean(controls?.cards.length) && !lesson;
  const gesture = mayFlick ? "flick" : mayHurry(room, game) && "hurry";
  const early = (room.log.at(-1)?.move ?? 0) < NUDGED_ROUNDS * board.players;
  const receiver = verb === "give" ? board.last_player : board.offer?.from;
  const guided = lesson?.move.split(" ").slice(1);
  // The terms of an offer are in the news, just above, and twice would crowd out the hand.
  const answer = controls?.can_accept
    ? t("Choose what to hand over, or decline.")
    : t("You do not hold what they want, so decline.");
  const dialogProps = controls && { room, game, controls, make, onClose: () => setDialog("") };
  const prompt = h(
    "div",
    { class: "prompt" },
    h(
      "div",
      {},
      h(
        "p",
        { class: lesson ? "tip" : "advice" },
        whose && [h("bdi", { class: "hand-owner", translate: false }, whose), " "],
        !clue && (lesson?.tip ?? (verb === "accept" ? answer : automatic.reason || game.advice)),
      ),
      onClue && h("div", { role: "status" }, clue),
      !feedback && gesture && h(GestureTip, { gesture }),
      h("p", { class: classes("feedback", { problem }), role: "status" }, feedback),
    ),
    room.table.settings.hints && opener("hint", t("Hint")),
    onClue && opener("hint", t("Hint"), { open: onClue }),
  );

  return h(
    "section",
    { class: classes("turn-area", { yours: controls }), "aria-label": t("Your turn") },
    forChild
      ? h(forChild.ChildPrompt, { room, game, chosen: Boolean(wanted), preview, refusal })
      : prompt,
    h(Hand, {
      cards: inColours ? byColour(game.hand) : game.hand,
      playable: guided ?? controls?.cards ?? null,
      followers: guided ? [] : (controls?.followers ?? []),
      fresh: freshCards(room.log, game.seat),
      chosen,
      dots: isCounting(room),
      nudge: mayFlick && early && !chosen.length && !isFound("flick"),
      onToggle: toggle,
      destination: verb === "play" ? "pile" : `seat-${receiver}`,
      onDrop: drop,
    }),
    h("div", { class: "actions", style: { "--beat": `${automatic.beat}s` } }, buttons),
    controls &&
      asked &&
      counting &&
      h(counting.SumDialog, { room, game, move: asked, answer: say, onClose: () => setAsked("") }),
    dialogProps && dialog === "power" && h(PowersDialog, dialogProps),
    dialogProps && dialog === "trade" && trading && h(trading.OfferDialog, dialogProps),
    dialogProps && dialog === "hint" && h(HintDialog, dialogProps),
    dialogProps &&
      dialog === "donate" &&
      h(OpponentDialog, { ...dialogProps, verb: "donate", title: t("Donate to") }),
  );
}
