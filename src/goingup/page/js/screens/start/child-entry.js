import { t } from "../../support/words.js";
import { chosenSize } from "../../state/child-sizes.js";
import { Icon } from "../../widgets/art/icons.js";
import { SumPicture } from "../../widgets/art/sum-picture.js";
import { h } from "../../widgets/markup.js";

/** The one tap that sets a game up for a young child, and the way to choose its size. */
export function ChildEntry() {
  const { name, title, cards } = chosenSize();
  return h(
    "div",
    { class: "child-entry" },
    h(
      "a",
      { class: "row-button", href: `#child/${name}` },
      h(SumPicture, { cards }),
      h(
        "span",
        { class: "text-block" },
        h("strong", {}, t("For a young child")),
        " ",
        h("small", {}, title),
      ),
      h(Icon, { name: "start" }),
    ),
    h("p", { class: "links" }, h("a", { href: "#parents" }, t("For parents and teachers"))),
  );
}
