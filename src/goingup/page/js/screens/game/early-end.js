// Ending a game before the rules do: giving up, a draw, and the host's ending it.
import { isolated, locale, t } from "../../support/words.js";
import { notify } from "../../state/store.js";
import { isHost, isOver, peopleHere } from "../../state/table-facts.js";
import { Confirm, Dialog } from "../../widgets/dialog.js";
import { h, useEffect, useState } from "../../widgets/markup.js";

/** @import { GameFrame, Room, TableFrame } from "../../types.js" */

const whyDue = () => t("Nobody has got any closer to winning in ten rounds.");

/** @param {TableFrame} table @param {number[]} seats */
const anyHere = (table, seats) =>
  peopleHere(table).some(({ id }) => seats.includes(table.seats.indexOf(id)));

/** Offers a draw for as long as one is due. @param {{room: Room, game: GameFrame}} props */
export function DrawOffer({ room, game: { draw } }) {
  const asked = draw && anyHere(room.table, [...draw.agreed, ...draw.awaited]);
  return asked && h(DueDraw, { room, ...draw });
}

/** @param {{room: Room, agreed: number[], awaited: number[]}} props */
function DueDraw({ room: { table, act }, agreed, awaited }) {
  const [open, setOpen] = useState(false);
  useEffect(() => void (agreed.length || notify(whyDue())), []);
  const unanswered = anyHere(table, awaited);
  const others = awaited.filter((seat) => !anyHere(table, [seat]));
  const names = new Intl.ListFormat(locale()).format(
    others.map((seat) => isolated(table.names[seat])),
  );
  let label = others.length ? t("Offer a draw") : t("Call it a draw");
  if (agreed.length) label = unanswered ? t("Accept the draw") : t("Draw offered");

  /** @param {boolean} agree */
  function answer(agree) {
    setOpen(false);
    if (agree || agreed.length) act("draw", { agree });
  }

  return [
    h("button", { class: "button small draw-offer", onClick: () => setOpen(true) }, label),
    open &&
      h(
        Dialog,
        { title: t("A draw?"), onClose: () => setOpen(false) },
        h(
          "div",
          { class: "stack" },
          h("p", {}, whyDue(), " ", t("A draw ends the game with no winner.")),
          others.length > 0 && h("p", {}, t("Still to agree: {names}", { names })),
          h(
            "div",
            { class: "buttons" },
            h("button", { class: "button", onClick: () => answer(false) }, t("Play on")),
            unanswered &&
              h("button", { class: "button primary", onClick: () => answer(true) }, label),
          ),
        ),
      ),
  ];
}

/** The menu's ways to stop the game. @param {{room: Room, onStop: () => void}} props */
export function StopButtons({ room: { table, game, act }, onStop }) {
  const [asking, setAsking] = useState("");
  if (!game || isOver(game)) return null;
  // For the only person in play, ending the game is giving up, unless it lets a latecomer in.
  const somebodyWaits = table.players.some(({ id, level }) => !level && !table.seats.includes(id));
  const mayEnd = isHost(table) && (!game.may_give_up || somebodyWaits);
  // In party style, whoever has gone out first keeps the win.
  const winIsOpen = table.match && !game.board.finished?.length;
  const onClose = () => setAsking("");
  return [
    game.may_give_up &&
      h("button", { class: "button", onClick: () => setAsking("give-up") }, t("Give up")),
    mayEnd &&
      h("button", { class: "button", onClick: () => setAsking("abandon") }, t("End this game")),
    asking === "give-up" &&
      h(Confirm, {
        question: t("Give up this game? It counts as a loss."),
        detail: winIsOpen ? t("In the match, your leading opponent gets the win.") : "",
        action: t("Give up"),
        onYes: () => act("give-up").then(onStop),
        onClose,
      }),
    asking === "abandon" &&
      h(Confirm, {
        question: t("End this game for everybody, with no winner?"),
        action: t("End this game"),
        onYes: () => act("abandon"),
        onClose,
      }),
  ];
}
