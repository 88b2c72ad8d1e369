import { readStored, writeStored } from "../support/local-storage.js";
import { t } from "../support/words.js";
import { field, html, useState } from "./markup.js";

/** @import { Info } from "../types.js" */

/** @param {{info: Info, start?: string, action: string, onName: (name: string) => unknown,
 *   other?: [action: string, onName: (name: string) => unknown]}} props */
export function NameForm({ info, start, action, onName, other }) {
  const [name, setName] = useState(start ?? readStored("name"));
  const send = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    writeStored("name", name.trim());
    (other && event.submitter?.matches(".other") ? other[1] : onName)(name);
  };
  return html`
    <form class="stack" onSubmit=${send}>
      <label for="name">${t("Your name")}</label>
      <input id="name" value=${name} maxlength=${info.longest_name} required pattern=".*\\S.*" dir="auto"
        autofocus autocomplete="nickname" onInput=${(/** @type {Event} */ event) => setName(field(event).value)} />
      <button class="button primary">${action}</button>
      ${other && html`<button class="button other">${other[0]}</button>`}
    </form>`;
}
