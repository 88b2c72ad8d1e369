import { SuitRing } from "../art/card.js";
import { h, html } from "../ui.js";
import { Dialog } from "./controls.js";

/**
 * @param {{info: import("../types.js").Info, game: string, rules: import("../types.js").RulesCard,
 *   onClose: () => void}} props
 */
export const RulesDialog = ({ info, game, rules, onClose }) =>
  h(
    Dialog,
    { title: "How to play", onClose },
    html`
      ${game !== "elevator" && h(SuitRing, {})}
      <div class="rules-card">
        ${rules.map(([heading, text]) => html`<p><strong>${heading}</strong> ${text}</p>`)}
      </div>
      <p class="quiet">${info.games[game].credit}</p>`,
  );
