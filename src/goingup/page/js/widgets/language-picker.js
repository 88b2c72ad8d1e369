import { LANGUAGES } from "../support/languages.js";
import { language, t } from "../support/words.js";
import { chooseLanguage } from "../state/store.js";
import { Icon } from "./art/icons.js";
import { h } from "./markup.js";

/** A globe, since whoever needs it cannot read its label. */
export function LanguagePicker() {
  return h(
    "label",
    { class: "language" },
    h(
      "select",
      {
        "aria-label": t("Language"),
        title: t("Language"),
        translate: false,
        onChange: (event) => chooseLanguage(event.currentTarget.value),
      },
      Object.entries(LANGUAGES).map(([code, name]) =>
        h("option", { lang: code, value: code, selected: code === language() }, name),
      ),
    ),
    h("span", { class: "icon-button" }, h(Icon, { name: "language" })),
  );
}
