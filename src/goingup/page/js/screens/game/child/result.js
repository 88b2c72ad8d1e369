// The end of a child's game: a star for each sum, win or lose, and one big button to play again.
import { t, tn } from "../../../support/words.js";
import { chosenSize } from "../../../state/child-sizes.js";
import { answersIn, isRight } from "../../../state/child-sums.js";
import { goToNewTable, makeChildsTable, playSameDeal } from "../../../state/new-table.js";
import { gameKey } from "../../../state/results.js";
import { Icon } from "../../../widgets/art/icons.js";
import { classes, h } from "../../../widgets/markup.js";
import { ReadAloud } from "./read-aloud.js";

/** @import { GameFrame, Room } from "../../../types.js" */

/** `title` says who won. @param {{room: Room, game: GameFrame, title: string}} props */
export function ChildResult({ room: { table, act }, game, title }) {
  const answers = answersIn(gameKey(table.code, game.number));
  const right = answers.filter(isRight).length;
  const score = tn(
    "{right} of {count} sum right",
    "{right} of {count} sums right",
    answers.length,
    {
      right,
    },
  );
  const playAgain = () =>
    table.lesson
      ? goToNewTable((signal) => makeChildsTable(chosenSize().topRank, { signal }))
      : act("deal");
  return [
    answers.length > 0 &&
      h(
        "div",
        { class: classes("stars", { many: answers.length > 16 }), "aria-hidden": "true" },
        answers.map((answer, at) =>
          h(
            "span",
            { class: classes("", { right: isRight(answer) }), style: { "--late": at } },
            h(Icon, { name: "star" }),
          ),
        ),
      ),
    answers.length > 0 &&
      h("div", { class: "score" }, h("p", {}, score), h(ReadAloud, { text: `${title}\n${score}` })),
    h(
      "button",
      { class: "button primary play-again", onClick: playAgain },
      h(Icon, { name: "start" }),
      t("Play again"),
    ),
    !table.lesson &&
      h(
        "p",
        { class: "links" },
        h(
          "button",
          { class: "link", onClick: () => playSameDeal(table, game.number, game.seat) },
          t("Same deal again"),
        ),
        h(
          "a",
          { href: `#replay/${table.code}/${game.number}/${game.seat}` },
          t("Replay and review"),
        ),
        h("a", { href: "#progress" }, t("My progress")),
      ),
  ];
}
