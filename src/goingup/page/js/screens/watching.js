// What a watcher is offered. A television is offered nothing that could lead to a hand.
import { recall, tokens } from "../memory.js";
import { Qr, useInvites } from "../parts/invite.js";
import { spaced } from "../places.js";
import { h, html } from "../ui.js";
import { t } from "../words.js";

/** @typedef {import("../types.js").TableFrame} Table */

/** @param {{table: Table}} props */
export const JoinButton = ({ table: { code, settings } }) =>
  !recall("television") &&
  !tokens()[code] &&
  !settings.locked &&
  html`<a class="button primary" href="#${code}">${t("Join the table")}</a>`;

/** @param {{info: import("../types.js").Info, table: Table}} props */
export function TelevisionInvite({ info, table: { code, settings } }) {
  const [base] = useInvites(info).bases;
  return (
    Boolean(recall("television")) &&
    !settings.locked &&
    html`
      <div class="invite">
        ${base && h(Qr, { link: `${base}#${code}` })}
        <div>
          <p class="quiet">${t("Join on your phone")}</p>
          <p class="table-code" translate="no">${spaced(code)}</p>
        </div>
      </div>`
  );
}
