import { tokens } from "../../support/seat-tokens.js";
import { isolated, t } from "../../support/words.js";
import { CardRow } from "../../widgets/art/card.js";
import { Dialog } from "../../widgets/dialog.js";
import { gameBlurbs } from "../../widgets/game-blurbs.js";
import { h, useState } from "../../widgets/markup.js";
import { NameForm } from "../../widgets/name-form.js";
import { Name } from "../../widgets/player-name.js";
import { HouseRulesInForce, RulesDialog } from "../../widgets/rules-dialog.js";
import { RelayPrivacy } from "../../widgets/table/relay-status.js";
import { TopBar } from "../../widgets/top-bar.js";

/** @import { Player, Room, TableFrame } from "../../types.js" */

/** @param {string} name */
const likeness = (name) =>
  name
    .normalize("NFKD")
    .replace(/[\s\p{M}]/gu, "")
    .toLowerCase();

/** `lost` says why this browser has no seat, if it had one.
 * @param {{room: Room, lost: string}} props */
export function JoinScreen({ room: { info, table, game, act }, lost }) {
  const people = table.players.filter((player) => !player.level);
  const asked = people.find((player) => player.id === table.asking);
  const host = people.find((player) => player.id === table.host);
  const [wanted, setWanted] = useState(false);
  const [twin, setTwin] = useState(/** @type {{typed: string, holder: Player} | null} */ (null));

  /** @param {number | null} player */
  function ask(player) {
    setTwin(null);
    act("ask-for-seat", { player }).then(() => setWanted(player !== null));
  }

  /** @param {string} typed */
  function join(typed) {
    const holder = people.find(({ name }) => likeness(name) === likeness(typed));
    if (holder) setTwin({ typed, holder });
    else act("join", { name: typed });
  }

  const welcome = [
    h(GameIntroduction, { info, table }),
    h(
      "section",
      { class: "panel stack" },
      h("h2", {}, host ? t("{name}'s table", { name: isolated(host.name) }) : t("An empty table")),
      lost && h("p", { class: "warning", role: "status" }, lost),
      wanted &&
        h(
          "p",
          { class: "warning", role: "status" },
          t("You were not given the seat. You can ask again, or join as a new player."),
        ),
      // Only a founder's token outlasts the seat.
      tokens()[table.code] &&
        h(
          "p",
          { class: "warning", role: "status" },
          t("Your seat went to another device while you were away. Join to be the host again."),
        ),
      table.full
        ? h("p", {}, t("This table is full. You can watch, and join if somebody leaves."))
        : [
            game &&
              game.board.to_move !== null &&
              h(
                "p",
                {},
                t("A game is under way. Join now to watch it and be dealt into the next."),
              ),
            h(NameForm, { info, action: t("Join the table"), onName: join }),
          ],
      h("a", { class: "button", href: `#look/${table.code}` }, t("Just watch")),
      h(
        "a",
        { class: "wide-only", href: `#watch/${table.code}` },
        t("Make this window a television"),
      ),
    ),
    h(RelayPrivacy, { code: table.code }),
    h(HouseRulesInForce, { lines: table.house_rules }),
    people.length > 0 && h(SeatsToAskFor, { people, ask }),
  ];
  return [
    h(TopBar, { title: info.games[table.settings.game].title }),
    h(
      "main",
      { class: "page narrow" },
      asked ? h(PendingSeatRequest, { table, asked, onCancel: () => ask(null) }) : welcome,
      twin &&
        h(
          Dialog,
          { title: t("Is that you?"), onClose: () => setTwin(null) },
          h(
            "div",
            { class: "stack" },
            h(
              "p",
              {},
              t("{name} already has a seat at this table.", { name: isolated(twin.holder.name) }),
            ),
            h(
              "button",
              { class: "button primary", onClick: () => ask(twin.holder.id) },
              t("Yes, ask for my seat"),
            ),
            h(
              "button",
              { class: "button", onClick: () => act("join", { name: twin.typed }) },
              t("No, I am somebody else"),
            ),
          ),
        ),
    ),
  ];
}

/** For somebody who has followed a link to a game that they never heard of.
 * @param {Pick<Room, "info" | "table">} props */
function GameIntroduction({ info, table }) {
  const [reading, setReading] = useState(false);
  const { game } = table.settings;
  const [, line, cards] = gameBlurbs()[game];
  return [
    h(
      "section",
      { class: "panel game-tile", "aria-label": info.games[game].title },
      h("div", { class: "fan", "aria-hidden": "true" }, h(CardRow, { cards })),
      h("p", {}, t("Be the first to empty your hand."), " ", line),
      h(
        "p",
        { class: "links" },
        h("a", { href: `#learn/${game}/${table.code}` }, t("Learn in one hand")),
        h("button", { class: "link", onClick: () => setReading(true) }, t("Rules")),
      ),
    ),
    reading && h(RulesDialog, { info, game, table, onClose: () => setReading(false) }),
  ];
}

/** Says who can agree to a request, and how. @param {TableFrame} table @param {Player} asked */
function whoCanAgree({ players, may_agree }, asked) {
  if (!asked.away) {
    return t("Your seat is open on another device. Agree there, where this number is shown too.");
  }
  const others = players.filter(({ id }) => may_agree.includes(id) && id !== asked.id);
  const present = others.find(({ away }) => !away);
  if (present) {
    return t("Tell {name} this number. If they agree, you play from the next deal.", {
      name: isolated(present.name),
    });
  }
  if (others.length) {
    return t("Keep this page open, ask {name} to open the table, and tell them this number.", {
      name: isolated(others[0].name),
    });
  }
  return t(
    "Nobody else can agree. Open your private link or the browser that you had before, or start a new table.",
  );
}

/** @param {{table: TableFrame, asked: Player, onCancel: () => void}} props */
function PendingSeatRequest({ table, asked, onCancel }) {
  return h(
    "section",
    { class: "panel stack request" },
    h("h2", {}, t("Asking for the seat of {name}", { name: isolated(asked.name) })),
    h("p", { role: "status" }, whoCanAgree(table, asked)),
    h("p", { class: "table-code" }, table.asking_number),
    h("button", { class: "button", onClick: onCancel }, t("Never mind")),
  );
}

/** @param {{people: Player[], ask: (player: number) => void}} props */
const SeatsToAskFor = ({ people, ask }) =>
  h(
    "details",
    { class: "panel", open: people.some((player) => player.away) },
    h("summary", {}, t("I already have a seat here")),
    h(
      "div",
      { class: "stack" },
      h(
        "p",
        {},
        t(
          "Changed phone or browser? Open your private link, or tap your name to ask for the seat.",
        ),
      ),
      h(
        "div",
        { class: "buttons" },
        people.map(({ id, name }) =>
          h("button", { class: "button", onClick: () => ask(id) }, h(Name, { name })),
        ),
      ),
    ),
  );
