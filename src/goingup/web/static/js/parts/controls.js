// The small controls that every screen uses.
import { Icon } from "../art/icons.js";
import { field, h, html, useLayoutEffect, useRef } from "../ui.js";
import { Notice } from "./notice.js";

/** @typedef {import("../ui.js").Children} Children */

/** A `firm` one comes unasked, so a stray tap beside it does not close it.
 * @param {{title: string, onClose: () => void, firm?: boolean, children?: Children}} props */
export function Dialog({ title, onClose, firm, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close(); // closing it, not just removing it, hands the focus back
  }, []);
  const outside = (/** @type {Event} */ event) =>
    !firm && event.target === dialog.current && onClose();
  return html`
    <dialog ref=${dialog} aria-label=${title} onCancel=${onClose} onClick=${outside}>
      <div class="dialog-head">
        <h2>${title}</h2>
        ${h(IconButton, { icon: "close", label: "Close", onClick: onClose })}
      </div>
      <div class="dialog-body" tabindex="0">${children}</div>
      ${h(Notice, { inner: true })}
    </dialog>`;
}

/**
 * @param {{icon: Parameters<typeof Icon>[0]["name"], label: string, onClick: () => unknown,
 *   off?: boolean}} props
 */
export const IconButton = ({ icon, label, onClick, off }) => html`
  <button type="button" class="icon-button" aria-label=${label} title=${label}
    aria-disabled=${Boolean(off)} onClick=${() => off || onClick()}>${h(Icon, { name: icon })}</button>`;

/** @param {{title: string, back?: string, children?: Children}} props */
export const TopBar = ({ title, back, children }) => html`
  <header class="top-bar">
    <a class="icon-button" href=${back ?? "#"} aria-label=${back ? "Back" : "Start page"}>
      ${h(Icon, { name: back ? "back" : "home" })}
    </a>
    <h1>${title}</h1>
    ${children}
  </header>`;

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
  return html`<label class="button file">${label}<input type="file" onChange=${chosen} /></label>`;
}

/** A name as text. If it is cut short, the number that tells twins apart stays. @param {{name: string}} props */
export function Name({ name }) {
  const [, stem, number] = /^(.*?)( \d+)?$/s.exec(name) ?? [];
  return html`<span class="name"><bdi>${stem}</bdi>${number && html`<span>${number}</span>`}</span>`;
}
