import { t } from "../support/words.js";
import { CardRow } from "./art/card.js";
import { SuitCycleRow } from "./art/suit-cycle.js";
import { Dialog } from "./dialog.js";
import { classes, h, html } from "./markup.js";

/** @import { Example, Info, TableFrame } from "../types.js" */

/** What differs from the published rules, if anything does. @param {{lines: string[]}} props */
export const HouseRulesInForce = ({ lines }) =>
  lines.length > 0 &&
  html`
    <section class="in-force" aria-label=${t("House rules")}>
      <strong>${t("House rules")}</strong>
      <ul>${lines.map((line) => html`<li>${line}</li>`)}</ul>
    </section>`;

/** @param {Example} example */
const figure = ({ top, played, up, caption }) => html`
  <figure>
    ${h(CardRow, { cards: top })}<span class=${classes("then", { up })}></span>${h(CardRow, { cards: played })}
    <figcaption>${caption}</figcaption>
  </figure>`;

/**
 * @param {{info: Info, game: string, onClose: () => void,
 *   table?: TableFrame}} props
 */
export function RulesDialog({ info, game, table, onClose }) {
  const { title, credit } = info.games[game];
  const { rules, illustrations } = table ?? info.games[game];
  const sections = rules.map(
    ([heading, text], at) => html`
    <section>
      <p><strong>${heading}</strong> ${illustrations[at].house_rule && html`<mark>${t("House rule")}</mark>`} ${text}</p>
      <div class="examples">${illustrations[at].examples.map(figure)}</div>
    </section>`,
  );
  return h(
    Dialog,
    { title: t("How to play"), onClose },
    html`
      ${h(HouseRulesInForce, { lines: table?.house_rules ?? [] })}
      <div class="rules-sheet">
        <h3 translate="no">${title}</h3>
        ${game !== "elevator" && h(SuitCycleRow, {})}
        <div class="rules-card">${sections}</div>
        <p class="quiet">${credit}</p>
      </div>
      <button class="link" onClick=${() => print()}>${t("Print these rules")}</button>`,
  );
}
