// The small controls that every screen uses.
import { Icon } from "./art/icons.js";
import { field, h, html } from "./markup.js";

/** @import { Children } from "../types.js" */

/**
 * One that `repeats` is meant to be tapped quickly, again and again.
 * @param {{icon: Parameters<typeof Icon>[0]["name"], label: string, onClick: () => unknown,
 *   off?: boolean, repeats?: boolean}} props
 */
export const IconButton = ({ icon, label, onClick, off, repeats }) => html`
  <button type="button" class="icon-button" aria-label=${label} title=${label} data-repeats=${repeats}
    aria-disabled=${Boolean(off)} onClick=${() => off || onClick()}>${h(Icon, { name: icon })}</button>`;

/** @param {{label: string, on: boolean, onChange: (on: boolean) => unknown}} props */
export const Switch = ({ label, on, onChange }) => html`
  <label class="setting">
    <span>${label}</span>
    <input type="checkbox" role="switch" checked=${on}
      onChange=${(/** @type {Event} */ event) => onChange(field(event).checked)} />
  </label>`;

/**
 * One of a few, as a row of radio buttons.
 * @param {{label: string, choices: [value: any, text: Children][], value: unknown,
 *   onChange: (value: any) => unknown}} props
 */
export const Choice = ({ label, choices, value, onChange }) => html`
  <fieldset class="choice">
    <legend>${label}</legend>
    <div>
      ${choices.map(
        ([each, text]) => html`
          <label>
            <input type="radio" name=${label} checked=${each === value} onChange=${() => onChange(each)} />
            <span>${text}</span>
          </label>`,
      )}
    </div>
  </fieldset>`;

/** @param {{label: string, onFile: (file: File) => unknown}} props */
export function FileButton({ label, onFile }) {
  const chosen = (/** @type {Event} */ event) => {
    const file = field(event).files?.[0];
    if (file) onFile(file);
    field(event).value = "";
  };
  return html`<label class="file"><input type="file" onChange=${chosen} /><span class="button">${label}</span></label>`;
}
