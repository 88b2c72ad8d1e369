import { readStored } from "../support/local-storage.js";
import { t } from "../support/words.js";
import { Icon } from "./art/icons.js";
import { LanguagePicker } from "./language-picker.js";
import { h } from "./markup.js";

/** @import { Children } from "../types.js" */

/** @param {{title: string, back?: string, children?: Children}} props */
export const TopBar = ({ title, back, children }) =>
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
    h(LanguagePicker, {}),
    children,
  );
