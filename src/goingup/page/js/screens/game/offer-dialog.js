// Composing an offer: to whom, what to give, and what to ask for.
import { isolated, t, tn, tp } from "../../support/words.js";
import { usePreview } from "../../state/move-preview.js";
import { cardOf, Face, keysOf, Pip, readCard } from "../../widgets/art/card.js";
import { Icon } from "../../widgets/art/icons.js";
import { Portrait, portraitsOf } from "../../widgets/art/portrait.js";
import { Choice } from "../../widgets/controls.js";
import { Dialog } from "../../widgets/dialog.js";
import { h, range, useState } from "../../widgets/markup.js";
import { Name } from "../../widgets/player-name.js";

/** @import { MoveDialog } from "../../types.js" */

/** @param {string} item */
function wishName(item) {
  const anyOf = {
    D: t("A direction card"),
    "??": t("Any card"),
    "R?": t("Any Rock"),
    "P?": t("Any Paper"),
    "S?": t("Any Scissors"),
  }[item];
  return (
    anyOf ?? (item[0] === "?" ? t("Any {rank}", { rank: item.slice(1) }) : readCard(item).name)
  );
}

/** A card, a direction card, or a wish with a question mark for what is left open.
 * @param {string} item */
function faceOf(item) {
  if (item === "D") return h("span", { class: "face token-face" }, h(Icon, { name: "power" }));
  if (item[0] !== "?") return h(Face, { card: item });
  return h("span", { class: "face black" }, h("span", { class: "index" }, item.slice(1)));
}

/** @param {string} letter @param {string} name */
const suitChoice = (letter, name) => [
  letter,
  h("span", { class: "token", role: "img", "aria-label": name }, h(Pip, readCard(letter))),
];

/** @param {MoveDialog} props */
export function OfferDialog({ room, game, controls: { opponents = [], offers }, make, onClose }) {
  const { info, table } = room;
  const neverTrades = (/** @type {number} */ seat) =>
    info.never_trade.includes(
      table.players.find(({ id }) => id === table.seats[seat])?.level ?? "",
    );
  const [to, setTo] = useState(opponents.find((seat) => !neverTrades(seat)) ?? opponents[0]);
  const [give, setGive] = useState(/** @type {string[]} */ ([]));
  const [want, setWant] = useState(/** @type {string[]} */ ([]));
  const [suit, setSuit] = useState("?");
  const complete = give.length > 0 && want.length > 0;
  const move = complete ? `offer ${to} ${give.map(cardOf).join(" ")} for ${want.join(" ")}` : "";
  const preview = usePreview(room, game, move);
  const held = game.board.direction_cards?.[game.seat ?? 0] ?? 0;
  const full = want.length >= (offers?.most_items ?? 0);
  const ready = Boolean(preview?.ways.length);

  const mine = keysOf([...game.hand, ...Array(held).fill("D")]).map((key) => {
    const card = cardOf(key);
    const on = give.includes(key);
    return h(
      "button",
      {
        class: "card",
        key,
        "aria-pressed": on,
        "aria-label": card === "D" ? t("Direction card") : readCard(card).name,
        onClick: () => setGive(on ? give.filter((each) => each !== key) : [...give, key]),
      },
      faceOf(card),
    );
  });

  const wishes = [
    ...["?", ...range(10).map((below) => below + 1)].map((rank) => suit + rank),
    "D",
  ].map((item, at) =>
    h(
      "button",
      {
        class: "card",
        key: at,
        "aria-label": t("Ask for: {item}", { item: wishName(item) }),
        "aria-disabled": full,
        onClick: () => full || setWant([...want, item]),
      },
      faceOf(item),
    ),
  );
  const wanted = want.map((item, index) =>
    h(
      "button",
      {
        class: "chip",
        "aria-label": t("Remove: {item}", { item: wishName(item) }),
        onClick: () => setWant(want.filter((_, each) => each !== index)),
      },
      wishName(item),
      h(Icon, { name: "close" }),
    ),
  );
  const portraits = portraitsOf(table);
  /** @param {number} seat */
  const seatChoice = (seat) => [
    seat,
    [h(Portrait, portraits[seat]), h(Name, { name: table.names[seat] })],
  ];
  const left = tn(
    "{count} offer left this turn.",
    "{count} offers left this turn.",
    offers?.left ?? 0,
  );
  const foot = [
    h("div", { class: "chips" }, wanted),
    h(
      "p",
      { class: preview?.problem ? "problem" : "quiet", role: "status" },
      preview?.problem ?? (complete ? left : t("Tap what you give, and what you want.")),
    ),
    h(
      "button",
      { class: "button primary", "aria-disabled": !ready, onClick: () => ready && make(move) },
      t("Make the offer"),
    ),
  ];

  return h(
    Dialog,
    { title: t("Offer a trade"), onClose, foot, kind: "wide" },
    h(
      "div",
      { class: "stack tight offer" },
      h(Choice, {
        label: tp("before the players who may get an offer", "To"),
        choices: opponents.map(seatChoice),
        value: to,
        onChange: setTo,
      }),
      neverTrades(to) &&
        h(
          "p",
          { class: "warning" },
          t("{name} is an easy bot, and easy bots never trade.", {
            name: isolated(table.names[to]),
          }),
        ),
      h("fieldset", {}, h("legend", {}, t("You give")), h("div", { class: "card-row" }, mine)),
      h(Choice, {
        label: t("You want"),
        choices: [
          ["?", t("Any suit")],
          suitChoice("R", t("Rock")),
          suitChoice("P", t("Paper")),
          suitChoice("S", t("Scissors")),
        ],
        value: suit,
        onChange: setSuit,
      }),
      h("div", { class: "card-row" }, wishes),
    ),
  );
}
