import { readStored, writeStored } from "../support/local-storage.js";
import { t } from "../support/words.js";
import { h, useState } from "./markup.js";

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
  return h(
    "form",
    { class: "stack", onSubmit: send },
    h("label", { for: "name" }, t("Your name")),
    h("input", {
      id: "name",
      value: name,
      maxlength: info.longest_name,
      required: true,
      pattern: ".*\\S.*",
      dir: "auto",
      autofocus: true,
      autocomplete: "nickname",
      onInput: (event) => setName(event.currentTarget.value),
    }),
    h("button", { class: "button primary" }, action),
    other && h("button", { class: "button other" }, other[0]),
  );
}
