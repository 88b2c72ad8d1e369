// Pictures of which suit beats which.
import { t } from "../../support/words.js";
import { PILATCH, Pip } from "./card.js";
import { classes, h, html } from "../markup.js";

/** Which suit beats which. The arrow that points at the suit of the `target` is lit.
 * @param {{target?: string}} props */
export const SuitCycle = ({ target = "" }) => html`
  <div class="beats" role="img" aria-label=${t("Rock beats Scissors, Scissors beats Paper, Paper beats Rock")}>
    <svg viewBox="-50 -50 100 100">
      ${[..."SPR"].map((beaten, at) => html`<path class=${classes("", { lit: target[0] === beaten })} transform="rotate(${at * 120})" d="M24-29Q35-21 37-8m-7-5 7 6 5-8" />`)}
    </svg>
    ${[..."RSP"].map((letter) => html`<span class="token">${h(Pip, { suit: PILATCH[letter] })}</span>`)}
    <small>${t("beats")}</small>
  </div>`;

/** The ring of which suit beats which. */
export const SuitCycleRow = () => html`
  <p class="suit-ring" role="img" aria-label=${t("Rock beats Scissors, Scissors beats Paper, Paper beats Rock")}>
    ${[..."RSPR"].map((letter, index) => [
      index > 0 && html`<span>${t("beats")}</span>`,
      html`<span class="token">${h(Pip, { suit: PILATCH[letter] })}</span>`,
    ])}
  </p>`;
