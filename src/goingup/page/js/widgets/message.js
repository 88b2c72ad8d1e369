import { t } from "../support/words.js";
import { LanguagePicker } from "./language-picker.js";
import { h } from "./markup.js";

/** @import { Children } from "../types.js" */

/** A whole screen with one thing to say, or with no text, a wait. One that is `waiting` will go
 * on by itself. Its children are the ways on from it.
 * @param {{text?: string, waiting?: boolean, children?: Children}} props */
export const Message = ({ text, waiting, children }) =>
  h(
    "main",
    { class: "message" },
    text && h(LanguagePicker, {}),
    h("h1", { translate: false }, "Going Up"),
    h("p", { role: "status" }, text || t("One moment…")),
    text && waiting && h("p", { class: "quiet" }, t("Trying again…")),
    children,
    text &&
      !waiting &&
      h("a", { class: children ? "" : "button primary", href: "./" }, t("To the start page")),
  );
