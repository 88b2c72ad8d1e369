import { readStored } from "../../support/local-storage.js";
import { cardCount, isolated, ordinal, t, tn, tp } from "../../support/words.js";
import { recordPath, request } from "../../net/requests.js";
import { goToNewTable, playBots, playOn } from "../../state/new-table.js";
import { gameKey } from "../../state/results.js";
import { isHost, peopleHere } from "../../state/table-facts.js";
import { Portrait, portraitsOf } from "../../widgets/art/portrait.js";
import { classes, h, range, useLayoutEffect, useRef } from "../../widgets/markup.js";
import { Name } from "../../widgets/player-name.js";
import { recordLink } from "../../widgets/record-link.js";
import { ShownReaction } from "../../widgets/table/reactions.js";
import { AwaitedSeat } from "../../widgets/table/spectator.js";

/** @import { GameFrame, Room } from "../../types.js" */

/** @param {{room: Room, game: GameFrame}} props */
export function Result({ room, game }) {
  const heading = useRef(/** @type {HTMLHeadingElement | null} */ (null));
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), []);
  const places = game.board.places ?? [];
  const winner = places.indexOf(1);
  let title =
    winner === game.seat
      ? t("You win!")
      : t("{name} wins", { name: isolated(room.table.names[winner]) });
  const tied = places.lastIndexOf(1) !== winner;
  if (tied) title = t("A tie");
  const won = !tied && peopleHere(room.table).some(({ id }) => id === room.table.seats[winner]);
  return h(
    "section",
    { class: classes("panel result", { won }), "aria-label": t("Result") },
    won &&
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
      !tied && h("span", { class: "crowned" }, h(Portrait, portraitsOf(room.table)[winner])),
      h("h2", { tabindex: -1, "data-focus": true, ref: heading }, title),
    ),
    room.table.lesson
      ? h(AfterLesson, { room, game })
      : [h(Places, { room, game }), h(WhatNext, { room, game })],
  );
}

/** @param {{room: Room, game: GameFrame}} props */
function AfterLesson({ room: { info, returnTo }, game }) {
  const playForReal = () => goToNewTable((signal) => playBots(info, game.board.game, signal));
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
        : h("button", { class: "button primary", onClick: playForReal }, t("Play a real game")),
      h("a", { class: "button", href: "#" }, t("Start page")),
    ),
  ];
}

/** @param {{room: Room, game: GameFrame}} props */
function Places({ room: { table }, game: { board, seat: you } }) {
  const places = board.places ?? [];
  const order = range(places.length).sort((a, b) => places[a] - places[b]);
  const portraits = portraitsOf(table);
  const rows = order.map((seat) => {
    const tally = table.players.find(({ id }) => id === table.seats[seat])?.tally ?? [];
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
          { class: classes("medal", { first: places[seat] === 1 }) },
          ordinal(places[seat]),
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
          h(ShownReaction, { player: table.seats[seat] }),
        ),
      ),
      h(
        "td",
        {},
        board.hand_sizes[seat] ? cardCount(board.hand_sizes[seat]) : tp("has no cards left", "out"),
      ),
      h("td", { class: "tally" }, games > 0 && t("{wins} of {games}", { wins: tally[0], games })),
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
function WhatNext({ room: { table, act }, game: { seat, number } }) {
  const problem =
    table.players.length < 2 ? t("It takes two to play: add a bot or a friend.") : table.problem;
  const you = table.players.find(({ id }) => id === table.you);

  /** @param {AbortSignal} signal */
  async function sameDeal(signal) {
    const record = await (await request(recordPath(table.code, number))).blob();
    const bots = table.players.flatMap(({ level }) => level ?? []);
    return playOn(record, { move: 0, seat, bots }, signal);
  }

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
          t("Rematch"),
        ),
      h(
        "a",
        {
          class: "button",
          href: `#replay/${table.code}/${number}${seat === null ? "" : `/${seat}`}`,
        },
        t("Replay and review"),
      ),
    ),
    seat !== null &&
      (table.helped.includes(seat) || readStored("results")[gameKey(table.code, number)]?.helped) &&
      h("p", { class: "quiet" }, t("This game counts as helped.")),
    h(
      "p",
      { class: "links" },
      seat !== null &&
        table.may_take_back &&
        h("button", { class: "link", onClick: () => goToNewTable(sameDeal) }, t("Same deal again")),
      h("a", recordLink(table.code, number), t("Download the record")),
      isHost(table) &&
        h("button", { class: "link", onClick: () => act("abandon") }, t("Change seats or rules")),
    ),
  ];
}
