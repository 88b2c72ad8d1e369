// The small controls that every screen uses.
import { Icon } from "./art/icons.js";
import { field, h } from "./markup.js";

/**
 * One that `repeats` is meant to be tapped quickly, again and again.
 * @param {{icon: Parameters<typeof Icon>[0]["name"], label: string, onClick: () => unknown,
 *   off?: boolean, repeats?: boolean}} props
 */
export const IconButton = ({ icon, label, onClick, off, repeats }) =>
  h(
    "button",
    {
      type: "button",
      class: "icon-button",
      "aria-label": label,
      title: label,
      "data-repeats": repeats,
      "aria-disabled": Boolean(off),
      onClick: () => off || onClick(),
    },
    h(Icon, { name: icon }),
  );

/**
 * An on-off switch, which ignores taps while it is `busy`.
 * @param {{label: string, on: boolean, onChange: (on: boolean) => unknown, busy?: boolean}} props
 */
export const Switch = ({ label, on, onChange, busy }) =>
  h(
    "label",
    { class: "setting" },
    h("span", {}, label),
    h("input", {
      type: "checkbox",
      role: "switch",
      checked: on,
      onClick: (event) => busy && event.preventDefault(),
      onChange: (event) => onChange(event.currentTarget.checked),
    }),
  );

/**
 * One of a few, as a row of radio buttons. Each choice is a pair: its value and its text.
 * @param {{label: string, choices: any[][], value: unknown,
 *   onChange: (value: any) => unknown}} props
 */
export const Choice = ({ label, choices, value, onChange }) =>
  h(
    "fieldset",
    { class: "choice" },
    h("legend", {}, label),
    h(
      "div",
      {},
      choices.map(([each, text]) =>
        h(
          "label",
          {},
          h("input", {
            type: "radio",
            name: label,
            checked: each === value,
            onChange: () => onChange(each),
          }),
          h("span", {}, text),
        ),
      ),
    ),
  );

/** @param {{label: string, onFile: (file: File) => unknown}} props */
export function FileButton({ label, onFile }) {
  const chosen = (/** @type {Event} */ event) => {
    const file = field(event).files?.[0];
    if (file) onFile(file);
    field(event).value = "";
  };
  return h(
    "label",
    { class: "file" },
    h("input", { type: "file", onChange: chosen }),
    h("span", { class: "button" }, label),
  );
}
