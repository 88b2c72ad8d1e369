import { readStored } from "../../support/local-storage.js";
import { cardCount, isolated, ordinal, t, tn, tp } from "../../support/words.js";
import { goToNewTable, playBots, playSameDeal } from "../../state/new-table.js";
import { stoppedTitle, winnerOf } from "../../state/news.js";
import { gameKey } from "../../state/results.js";
import { mayArrange, peopleHere } from "../../state/table-facts.js";
import { Portrait, portraitsOf } from "../../widgets/art/portrait.js";
import { useLazyModule } from "../../widgets/lazy-loading.js";
import { classes, h, range, useLayoutEffect, useRef } from "../../widgets/markup.js";
import { Name } from "../../widgets/player-name.js";
import { MatchLength, MatchScore, matchWins } from "../../widgets/table/match-score.js";
import { ShownReaction } from "../../widgets/table/reactions.js";
import { AwaitedSeat } from "../../widgets/table/spectator.js";
import { floorCleared, floorOfLesson, OnwardFromFloor, PlayFloor } from "./floor-result.js";

/** @import { GameFrame, Room } from "../../types.js" */

/** @param {Room["table"]} table */
const matchIsWon = ({ match }) => Boolean(match?.winner);

/** Returns the result's heading, and the seat to crown if there is one.
 * @param {Room["table"]} table @param {GameFrame} game */
function headline(table, { board: { places, stopped }, seat: you }) {
  const nameAt = (/** @type {number} */ seat) => ({ name: isolated(table.names[seat]) });
  if (table.match?.winner) {
    const winner = table.seats.indexOf(table.match.winner);
    const title =
      winner === you ? t("You win the match!") : t("{name} wins the match", nameAt(winner));
    return { title, winner };
  }
  if (stopped) return { title: stoppedTitle(stopped, table.names, you), winner: null };
  const winner = winnerOf({ places: places ?? [] });
  if (winner === null) return { title: t("A tie"), winner };
  return { title: winner === you ? t("You win!") : t("{name} wins", nameAt(winner)), winner };
}

/** @param {{room: Room, game: GameFrame}} props */
export function Result({ room, game }) {
  const heading = useRef(/** @type {HTMLHeadingElement | null} */ (null));
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), []);
  const { table } = room;
  const { title, winner } = headline(table, game);
  const won = winner !== null && peopleHere(table).some(({ id }) => id === table.seats[winner]);
  // In a match, the celebration is kept for its end.
  const celebrating = won && (!table.match || matchIsWon(table));
  const forChild = useLazyModule(table.child, () => import("./child/result.js"));
  const details = table.lesson
    ? h(AfterLesson, { room, game })
    : [h(MatchStanding, { room, game }), h(Places, { room, game }), h(WhatNext, { room, game })];
  return h(
    "section",
    { class: classes("panel result", { won: celebrating }), "aria-label": t("Result") },
    celebrating &&
      h(
        "div",
        { class: "confetti" },
        range(36).map((at) =>
          h("i", { style: { "--across": (at * 37) % 100, "--late": (at ** 3 % 41) / 4 } }),
        ),
      ),
    h(
      "div",
      { class: "winner" },
      winner !== null &&
        h(
          "span",
          { class: "crowned" },
          h(Portrait, portraitsOf(table, { [winner]: "happy" })[winner]),
        ),
      h("h2", { tabindex: -1, "data-focus": true, ref: heading }, title),
    ),
    table.child ? forChild && h(forChild.ChildResult, { room, game, title }) : details,
  );
}

/** @param {{room: Room, game: GameFrame}} props */
function AfterLesson({ room: { info, returnTo }, game }) {
  const playForReal = () => goToNewTable((signal) => playBots(info, game.board.game, signal));
  const floor = floorOfLesson(info);
  const forReal = floor
    ? h(PlayFloor, { floor })
    : h("button", { class: "button primary", onClick: playForReal }, t("Play a real game"));
  return [
    h(
      "p",
      {},
      t(
        "That is the whole idea. In a real game the line above your hand always says what you may play, and the rules are one tap away.",
      ),
    ),
    h(
      "div",
      { class: "buttons" },
      returnTo
        ? h("a", { class: "button primary", href: `#${returnTo}` }, t("Back to your table"))
        : forReal,
      h("a", { class: "button", href: "#" }, t("Start page")),
    ),
  ];
}

/** Says what this game did for the match, where the heading does not.
 * @param {{room: Room, game: GameFrame}} props */
function MatchStanding({ room: { table }, game: { board, number, seat: you } }) {
  const counted = table.match?.games.find((game) => game.number === number);
  if (!counted) return null;
  const scorer = table.seats.indexOf(counted.winner ?? -1);
  const line = (/** @type {string} */ text) => h("p", { class: "match-standing" }, text);
  if (scorer < 0) return line(t("This game counts for nobody in the match."));
  if (board.stopped) {
    const name = isolated(table.names[scorer]);
    return line(
      scorer === you ? t("The win goes to you.") : t("The win goes to {name}.", { name }),
    );
  }
  return !matchIsWon(table) && h(MatchLength, { table });
}

/** Returns each seat's place: in the match once that is won, and otherwise in the game, if it has
 * places. @param {Room["table"]} table @param {GameFrame["board"]} board */
function placesShown(table, board) {
  if (!matchIsWon(table)) return board.places;
  // The winner is first even after leaving the table, which takes their score off it.
  const wins = table.seats.map((id) =>
    id === table.match?.winner ? Infinity : matchWins(table, id),
  );
  return wins.map((own) => 1 + wins.filter((other) => other > own).length);
}

/** @param {{room: Room, game: GameFrame}} props */
function Places({ room: { table }, game: { board, seat: you } }) {
  const places = placesShown(table, board);
  const ranks = places ?? board.hand_sizes;
  const order = range(board.players).sort((a, b) => ranks[a] - ranks[b]);
  const portraits = portraitsOf(table);
  const rows = order.map((seat) => {
    const player = table.seats[seat];
    // A match's score stands in for the tally, which runs on from one match to the next.
    const tally = (!table.match && table.players.find(({ id }) => id === player)?.tally) || [];
    const games = tally.reduce((sum, count) => sum + count, 0);
    const others = tally.flatMap((count, below) =>
      count && below
        ? tn("{place} once", "{place} {count} times", count, { place: ordinal(below + 1) })
        : [],
    );
    return h(
      "tr",
      { class: classes("", { you: seat === you }) },
      h(
        "td",
        {},
        h(
          "span",
          { class: classes("medal", { first: places?.[seat] === 1 }) },
          places ? ordinal(places[seat]) : "–",
        ),
      ),
      h(
        "th",
        { scope: "row" },
        h(
          "div",
          {},
          h(Portrait, portraits[seat]),
          h(
            "span",
            { class: "text-block" },
            h(Name, { name: seat === you ? t("You") : table.names[seat], among: table.names }),
            games > 1 && h("small", {}, others.join(", ")),
          ),
          h(ShownReaction, { player }),
        ),
      ),
      h(
        "td",
        {},
        board.hand_sizes[seat] ? cardCount(board.hand_sizes[seat]) : tp("has no cards left", "out"),
      ),
      h(
        "td",
        { class: classes("tally", { "in-match": table.match }) },
        h(MatchScore, { table, player }),
        games > 0 && t("{wins} of {games}", { wins: tally[0], games }),
      ),
    );
  });
  return h(
    "div",
    { class: "scroll", tabindex: 0, role: "group", "aria-label": t("Places") },
    h(
      "table",
      {},
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          h("th", {}, tp("1st, 2nd and so on", "Place")),
          h("th", {}, t("Player")),
          h("th", {}, tp("cards still in hand", "Left")),
          h("th", {}, t("Wins")),
        ),
      ),
      h("tbody", {}, rows),
    ),
  );
}

/** @param {{room: Room, game: GameFrame}} props */
function WhatNext({ room, game: { seat, number } }) {
  const { info, table, act } = room;
  const replay = `#replay/${table.code}/${number}${seat === null ? "" : `/${seat}`}`;
  const cleared = floorCleared(room);
  if (cleared) return h(OnwardFromFloor, { info, floor: cleared, replay });

  const problem =
    table.players.length < 2 ? t("It takes two to play: add a bot or a friend.") : table.problem;
  const you = table.players.find(({ id }) => id === table.you);
  const midMatch = Boolean(table.match) && !matchIsWon(table);
  let next = t("Rematch");
  if (table.match) next = midMatch ? t("Next game") : t("New match");
  if (table.floor && !midMatch) next = t("Try again");

  function rematch() {
    // Whoever calls for a game is plainly back for it.
    if (you?.covered) act("cover", { player: you.id, on: false });
    act("deal");
  }

  return [
    h(AwaitedSeat, { table, act }),
    you && problem && h("p", { class: "problem" }, problem),
    you &&
      !table.may_deal &&
      h("p", { class: "quiet" }, t("You will be dealt into the next game.")),
    h(
      "div",
      { class: "buttons" },
      table.may_deal &&
        h(
          "button",
          { class: "button primary", "aria-disabled": Boolean(problem), onClick: rematch },
          next,
        ),
      h("a", { class: "button", href: replay }, t("Replay and review")),
    ),
    seat !== null &&
      (table.helped.includes(seat) || readStored("results")[gameKey(table.code, number)]?.helped) &&
      h("p", { class: "quiet" }, t("This game counts as helped.")),
    h(
      "p",
      { class: "links" },
      seat !== null &&
        table.may_take_back &&
        !table.floor &&
        !midMatch && // it opens another table, and would leave the match behind
        h(
          "button",
          { class: "link", onClick: () => playSameDeal(table, number, seat) },
          t("Same deal again"),
        ),
      mayArrange(table) &&
        h("button", { class: "link", onClick: () => act("abandon") }, t("Change seats or rules")),
    ),
  ];
}
