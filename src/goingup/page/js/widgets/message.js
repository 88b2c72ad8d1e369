import { t } from "../support/words.js";
import { LanguagePicker } from "./language-picker.js";
import { h, html } from "./markup.js";

/** @import { Children } from "../types.js" */

/** A whole screen with one thing to say, or with no text, a wait. One that is `waiting` will go
 * on by itself. Its children are the ways on from it.
 * @param {{text?: string, waiting?: boolean, children?: Children}} props */
export const Message = ({ text, waiting, children }) => html`
  <main class="message">
    ${text && h(LanguagePicker, {})}
    <h1 translate="no">Going Up</h1>
    <p role="status">${text || t("One moment…")}</p>
    ${text && waiting && html`<p class="quiet">${t("Trying again…")}</p>`}
    ${children}
    ${text && !waiting && html`<a class=${children ? "" : "button primary"} href="./">${t("To the start page")}</a>`}
  </main>`;
