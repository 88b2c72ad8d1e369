import { readStored } from "../support/local-storage.js";
import { t } from "../support/words.js";
import { Icon } from "./art/icons.js";
import { LanguagePicker } from "./language-picker.js";
import { h, html } from "./markup.js";

/** @import { Children } from "../types.js" */

/** @param {{title: string, back?: string, children?: Children}} props */
export const TopBar = ({ title, back, children }) => html`
  <header class="top-bar">
    ${
      (back || !readStored("television")) &&
      html`<a class="icon-button" href=${back ?? "#"} aria-label=${back ? t("Back") : t("Start page")}>
      ${h(Icon, { name: back ? "back" : "home" })}
    </a>`
    }
    <h1 translate="no">${title}</h1>
    ${h(LanguagePicker, {})}
    ${children}
  </header>`;
