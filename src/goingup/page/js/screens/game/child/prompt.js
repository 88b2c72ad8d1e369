// What a child is to do now, as a picture and a few words.
import { t } from "../../../support/words.js";
import { answersIn, isRight, sumOf } from "../../../state/child-sums.js";
import { gameKey } from "../../../state/results.js";
import { Card, PILATCH, Pip } from "../../../widgets/art/card.js";
import { Icon } from "../../../widgets/art/icons.js";
import { classes, h, useRef } from "../../../widgets/markup.js";
import { ReadAloud } from "./read-aloud.js";

/** @import { Board, GameFrame, Preview, Prompt, Room } from "../../../types.js" */

/** @param {string} letter */
const suitToken = (letter) => h("span", { class: "suit" }, h(Pip, { suit: PILATCH[letter] }));

const pointingHand = () => h("span", { class: "pointing-hand" });

/** @param {{prompt: Prompt, board: Board}} props */
function Picture({ prompt: { picture, suit }, board }) {
  const token = suit && suitToken(suit);
  const parts = {
    any: () => Object.keys(PILATCH).map(suitToken),
    up: () => [token, h("b", {}, board.dial.floor), h(Icon, { name: "up" })],
    down: () => [token, h("b", {}, board.dial.floor), h(Icon, { name: "down" })],
    more: () => [h(Icon, { name: "plus" }), token],
    fewer: () => [h(Icon, { name: "minus" }), token],
    take: () => [h(Card, { card: board.pile[0], dots: true }), h(Icon, { name: "take" })],
    wait: () => h(Icon, { name: "watch" }),
    hand: pointingHand,
    ready: pointingHand,
  }[picture]();
  return h("span", { class: "picture", "aria-hidden": "true", translate: false }, parts);
}

/**
 * `preview` is the table's word on the cards that are `chosen`, and `refusal` on a move that was
 * tried. While the bot thinks, the sum that the child has just done stays in view.
 * @param {{room: Room, game: GameFrame, chosen: boolean, preview: Preview | null,
 *   refusal: string}} props
 */
export function ChildPrompt({ room: { table }, game, chosen, preview, refusal }) {
  const { board, child } = game;
  // Until the table has answered, the last prompt stays, or the turn's own would be read out again.
  const last = useRef(child?.prompt);
  if (preview || !chosen) last.current = preview?.prompt ?? child?.prompt;
  const prompt = last.current;
  if (!prompt) return null;

  const done = answersIn(gameKey(table.code, game.number)).at(-1);
  if (prompt.picture === "wait" && done && done.turn + 1 === board.turns) {
    const sum = `${done.ranks.join(" + ")} = ${sumOf(done.ranks)}`;
    return h(
      "div",
      { class: "prompt child-prompt done" },
      h("span", { class: classes("picture", { right: isRight(done) }) }, h(Icon, { name: "star" })),
      h("p", { class: "advice", role: "status", translate: false }, sum),
    );
  }
  const text = refusal || prompt.text;
  const routine = prompt.picture === "wait" || (prompt.picture === "ready" && !table.lesson);
  return h(
    "div",
    {
      class: classes(`prompt child-prompt shows-${prompt.picture}`, { helping: preview?.problem }),
    },
    h(Picture, { prompt, board }),
    h("p", { class: "advice", role: "status" }, text),
    h(ReadAloud, { text, quiet: routine }),
  );
}

/** The sums of this game that were right at the first try.
 * @param {{room: Room, game: GameFrame}} props */
export function StarCount({ room, game }) {
  const count = answersIn(gameKey(room.table.code, game.number)).filter(isRight).length;
  return h(
    "span",
    { key: count, class: "star-count", role: "img", "aria-label": t("Stars: {count}", { count }) },
    h(Icon, { name: "star" }),
    count,
  );
}
