// Reactions: choosing one, seeing and hearing the others', and turning them off.
import { readStored, writeStored } from "../../support/local-storage.js";
import { t, tp } from "../../support/words.js";
import { shownReactions } from "../../state/reactions.js";
import { nameOf, peopleHere } from "../../state/table-facts.js";
import { ReactionPicture } from "../art/reaction.js";
import { IconButton, Switch } from "../controls.js";
import { Dialog } from "../dialog.js";
import { h, useState } from "../markup.js";

/** @import { GameFrame, Reaction, Room, TableFrame } from "../../types.js" */

/** @returns {Record<Reaction, string>} */
const labels = () => ({
  laugh: tp("a reaction", "Ha ha!"),
  groan: tp("a reaction", "Oh no!"),
  surprise: tp("a reaction", "Wow!"),
  think: tp("a reaction", "Hmm…"),
  praise: tp("a reaction", "Well played!"),
  thanks: tp("a reaction", "Thanks!"),
});

/** Whether there is a person on another device. @param {TableFrame} table */
const hasCompany = ({ players, yours }) =>
  players.some(({ id, level }) => !level && !yours.includes(id));

/** @param {{room: Room, game: GameFrame}} props */
export function ReactionButton({ room: { table, act }, game }) {
  const [open, setOpen] = useState(false);
  const [first] = peopleHere(table);
  if (!first || !hasCompany(table)) return null;
  // On a shared device it comes from whoever's hand is showing.
  const player = game.seat === null ? first.id : table.seats[game.seat];
  const choices = /** @type {[Reaction, string][]} */ (Object.entries(labels()));
  /** @param {Reaction} reaction */
  function send(reaction) {
    setOpen(false);
    act("react", { reaction, player });
  }
  return [
    h(IconButton, { icon: "smile", label: t("Reactions"), onClick: () => setOpen(true) }),
    open &&
      h(
        Dialog,
        { title: t("Reactions"), onClose: () => setOpen(false) },
        h(
          "div",
          { class: "reaction-choices" },
          choices.map(([reaction, label]) =>
            h(
              "button",
              { class: "button", onClick: () => send(reaction) },
              h(ReactionPicture, { reaction }),
              label,
            ),
          ),
        ),
        h(ReactionSwitch, { table }),
      ),
  ];
}

/** @param {{table: TableFrame}} props */
export const ReactionSwitch = ({ table }) =>
  hasCompany(table) &&
  h(Switch, {
    label: t("Show reactions"),
    on: readStored("reactions"),
    onChange: (on) => writeStored("reactions", on),
  });

/** Goes in the box that has the player's face and name. @param {{player: number}} props */
export function ShownReaction({ player }) {
  const shown = shownReactions.value.find((each) => each.player === player);
  return (
    shown &&
    h(
      "span",
      { key: shown.key, class: "reaction" },
      h(ReactionPicture, { reaction: shown.reaction }),
    )
  );
}

/** Tells a screen reader each reaction once. @param {{table: TableFrame}} props */
export const ReactionAnnouncer = ({ table }) =>
  h(
    "div",
    { class: "visually-hidden reaction-announcer", "aria-live": "polite" },
    shownReactions.value.map(({ key, player, reaction }) =>
      h(
        "p",
        { key },
        t("{name} says: {reaction}", { name: nameOf(table, player), reaction: labels()[reaction] }),
      ),
    ),
  );
