import { readStored } from "../support/local-storage.js";
import { t } from "../support/words.js";
import { Icon } from "./art/icons.js";
import { LanguagePicker } from "./language-picker.js";
import { h } from "./markup.js";

/** @import { Children } from "../types.js" */

/** A screen that turns the `globe` off must offer the choice of language elsewhere.
 * @param {{title: string, back?: string, globe?: boolean, children?: Children}} props */
export const TopBar = ({ title, back, globe = true, children }) =>
  h(
    "header",
    { class: "top-bar" },
    (back || !readStored("television")) &&
      h(
        "a",
        {
          class: "icon-button",
          href: back ?? "#",
          "aria-label": back ? t("Back") : t("Start page"),
        },
        h(Icon, { name: back ? "back" : "home" }),
      ),
    h("h1", { translate: false }, h("span", {}, title)),
    globe && h(LanguagePicker, {}),
    children,
  );
