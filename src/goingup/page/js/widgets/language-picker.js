import { LANGUAGES } from "../support/languages.js";
import { writeStored } from "../support/local-storage.js";
import { language, t } from "../support/words.js";
import { Icon } from "./art/icons.js";
import { field, h, html } from "./markup.js";

/** A globe, since whoever needs it cannot read its label. */
export function LanguagePicker() {
  const choose = (/** @type {Event} */ event) => {
    writeStored("language", field(event).value);
    dispatchEvent(new Event("languagechange"));
  };
  return html`
    <label class="language">
      <select aria-label=${t("Language")} title=${t("Language")} translate="no" onChange=${choose}>
        ${Object.entries(LANGUAGES).map(([code, name]) => html`<option lang=${code} value=${code} selected=${code === language()}>${name}</option>`)}
      </select>
      <span class="icon-button">${h(Icon, { name: "language" })}</span>
    </label>`;
}
