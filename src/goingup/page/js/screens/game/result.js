import { cardCount, isolated, ordinal, t, tn, tp } from "../../support/words.js";
import { recordPath, request } from "../../net/requests.js";
import { playBots, playOn } from "../../state/new-table.js";
import { peopleHere } from "../../state/table-facts.js";
import { Portrait, portraitsOf } from "../../widgets/art/portrait.js";
import { classes, h, html, range, useLayoutEffect, useRef } from "../../widgets/markup.js";
import { notify } from "../../widgets/notice.js";
import { Name } from "../../widgets/player-name.js";

/** @import { GameFrame, Room } from "../../types.js" */

/** @param {{room: Room, game: GameFrame}} props */
export function Result({ room, game }) {
  const heading = useRef(/** @type {HTMLElement | null} */ (null));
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
  return html`
    <section class=${classes("panel result", { won })} aria-label=${t("Result")}>
      ${won && html`<div class="confetti">${range(36).map((at) => html`<i style=${{ "--across": (at * 37) % 100, "--late": (at ** 3 % 41) / 4 }}></i>`)}</div>`}
      <div class="winner">
        ${!tied && html`<span class="crowned">${h(Portrait, portraitsOf(room.table)[winner])}</span>`}
        <h2 tabindex="-1" data-focus ref=${heading}>${title}</h2>
      </div>
      ${room.table.lesson ? h(AfterLesson, { room, game }) : [h(Places, { room, game }), h(WhatNext, { room, game })]}
    </section>`;
}

/** @param {{room: Room, game: GameFrame}} props */
function AfterLesson({ room: { info, home }, game }) {
  const playForReal = () =>
    playBots(info, game.board.game).then((code) => (location.hash = code), notify);
  return html`
    <p>${t("That is the whole idea. In a real game the line above your hand always says what you may play, and the rules are one tap away.")}</p>
    <div class="buttons">
      ${home ? html`<a class="button primary" href="#${home}">${t("Back to your table")}</a>` : html`<button class="button primary" onClick=${playForReal}>${t("Play a real game")}</button>`}
      <a class="button" href="#">${t("Start page")}</a>
    </div>`;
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
    return html`
      <tr class=${classes("", { you: seat === you })}>
        <td><span class=${classes("medal", { first: places[seat] === 1 })}>${ordinal(places[seat])}</span></td>
        <th scope="row"><div>
          ${h(Portrait, portraits[seat])}
          <span class="who">
            ${h(Name, { name: seat === you ? t("You") : table.names[seat], among: table.names })}
            ${games > 1 && html`<small>${others.join(", ")}</small>`}
          </span>
        </div></th>
        <td>${board.hand_sizes[seat] ? cardCount(board.hand_sizes[seat]) : tp("has no cards left", "out")}</td>
        <td class="tally">${games > 0 && t("{wins} of {games}", { wins: tally[0], games })}</td>
      </tr>`;
  });
  return html`
    <div class="scroll" tabindex="0" role="group" aria-label=${t("Places")}>
      <table>
        <thead><tr><th>${tp("1st, 2nd and so on", "Place")}</th><th>${t("Player")}</th><th>${tp("cards still in hand", "Left")}</th><th>${t("Wins")}</th></tr></thead>
        <tbody>${rows}</tbody>
      </table>
    </div>`;
}

/** @param {{room: Room, game: GameFrame}} props */
function WhatNext({ room: { table, act }, game: { seat, number } }) {
  const problem =
    table.players.length < 2 ? t("It takes two to play: add a bot or a friend.") : table.problem;
  const you = table.players.find(({ id }) => id === table.you);

  async function sameDeal() {
    const record = await (await request(recordPath(table.code, number))).blob();
    const bots = table.players.flatMap(({ level }) => level ?? []);
    location.hash = await playOn(record, { move: 0, seat, bots });
  }

  function rematch() {
    // Whoever calls for a game is plainly back for it.
    if (you?.covered) act("cover", { player: you.id, on: false });
    act("deal");
  }

  return html`
    ${you && problem && html`<p class="problem">${problem}</p>`}
    ${you && !table.may_deal && html`<p class="quiet">${t("You will be dealt into the next game.")}</p>`}
    <div class="buttons">
      ${table.may_deal && html`<button class="button primary" aria-disabled=${Boolean(problem)} onClick=${rematch}>${t("Rematch")}</button>`}
      <a class="button" href="#replay/${table.code}/${number}${seat === null ? "" : `/${seat}`}">${t("Replay and review")}</a>
    </div>
    ${seat !== null && table.helped.includes(seat) && html`<p class="quiet">${t("This game counts as helped.")}</p>`}
    <p class="links">
      ${seat !== null && table.may_take_back && html`<button class="link" onClick=${() => sameDeal().catch(notify)}>${t("Same deal again")}</button>`}
      <a href="api/${recordPath(table.code, number)}" download>${t("Download the record")}</a>
      ${table.you === table.host && html`<button class="link" onClick=${() => act("abandon")}>${t("Change seats or rules")}</button>`}
    </p>`;
}
