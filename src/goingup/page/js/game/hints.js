import { CardRow } from "../art/card.js";
import { Dialog } from "../parts/controls.js";
import { isCounting } from "../parts/settings.js";
import { h, html, useEffect, useState } from "../ui.js";
import { capital, isolated, locale, t } from "../words.js";

/** @typedef {import("../types.js").Hint} Hint */

/** @param {number} chance */
export const percent = (chance) => chance.toLocaleString(locale(), { style: "percent" });

/** A move in words and cards. @param {{move: string, names: string[]}} props */
export function MoveLabel({ move, names }) {
  const [verb, ...rest] = move.split(" ");
  const seated = ["swap", "donate", "offer"].includes(verb);
  const name = seated ? isolated(names[Number(rest[0])]) : "";
  const label = {
    play: t("Play"),
    pass: t("Pass"),
    give: t("Give"),
    flip: t("Flip"),
    bury: t("Bury"),
    extra: t("Extra"),
    swap: t("Swap with {name}", { name }),
    scatter: t("Scatter"),
    offer: t("Offer to {name}", { name }),
    accept: t("Accept"),
    decline: t("Decline"),
    donate: t("Donate to {name}", { name }),
    done: t("Done"),
  }[verb];
  return html`<span class="move-label"><strong>${label}</strong>${!seated && h(CardRow, { cards: rest })}</span>`;
}

/** @param {import("../types.js").MoveDialog} props */
export function HintDialog({ room, make, onClose }) {
  const [hints, setHints] = useState(/** @type {Hint[]} */ ([]));
  const [status, setStatus] = useState(t("Thinking…"));
  const plain = isCounting(room.table);
  useEffect(() => {
    room.ask("hint").then(
      (reply) => {
        setHints(reply.hints);
        setStatus(
          plain
            ? t("Here is what you could do, best first. Tap one to try it.")
            : t(
                "Your chance of winning after each move, if everybody then plays like the hard bot. Tap one to make it.",
              ),
        );
      },
      (error) => setStatus(error.message),
    );
  }, []);
  const rows = hints.map(
    ({ move, chance, margin, reason }) => html`
      <button class="row-button" onClick=${() => make(move)}>
        <span class="who">${h(MoveLabel, { move, names: room.table.names })}<small>${capital(reason)}</small></span>
        ${!plain && html`<span class="chance">${percent(chance)}<small>± ${Math.round(margin * 100)}</small></span>`}
      </button>`,
  );
  return h(
    Dialog,
    { title: t("Hint"), onClose },
    html`<div class="stack tight"><p class="quiet" role="status">${status}</p>${rows}</div>`,
  );
}
