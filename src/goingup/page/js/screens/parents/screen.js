// For parents and teachers: the size of a child's sums, and a link that sets any device up.
import { writeStored } from "../../support/local-storage.js";
import { t } from "../../support/words.js";
import { childSizes, chosenSize } from "../../state/child-sizes.js";
import { useInvites } from "../../state/invite-addresses.js";
import { SumPicture } from "../../widgets/art/sum-picture.js";
import { Choice } from "../../widgets/controls.js";
import { h, useEffect } from "../../widgets/markup.js";
import { CopyBox, DrawnQr, ShareButton } from "../../widgets/share-link.js";
import { TopBar } from "../../widgets/top-bar.js";

/** @import { Info } from "../../types.js" */

/** @param {{info: Info}} props */
export function ParentsScreen({ info }) {
  const title = t("For parents and teachers");
  useEffect(() => void (document.title = `${title} · Going Up`), []);
  const hash = `#child/${chosenSize().name}`;
  return [
    h(TopBar, { title }),
    h(
      "main",
      { class: "page narrow parents" },
      h(
        "section",
        { class: "panel stack" },
        h(
          "p",
          {},
          t(
            "A child plays Elevator Buttons against one gentle bot, and does a sum with every move. The cards have dots to count, and no reading is needed.",
          ),
        ),
        h(Choice, {
          label: t("Size of the sums"),
          choices: childSizes().map(({ name, title, cards }) => [
            name,
            [h(SumPicture, { cards }), title],
          ]),
          value: chosenSize().name,
          onChange: (name) => writeStored("childSize", name),
        }),
        h(
          "div",
          { class: "buttons" },
          h("a", { class: "button primary", href: hash }, t("Start")),
          h("a", { class: "button", href: `${hash}/learn` }, t("Learn in one hand")),
        ),
        h("p", { class: "links" }, h("a", { href: "#progress" }, t("See which sums were missed"))),
      ),
      h(ClassLink, { info, hash }),
    ),
  ];
}

/** @param {{info: Info, hash: string}} props */
function ClassLink({ info, hash }) {
  const { bases, letPhonesIn } = useInvites(info);
  const link = `${bases[0] ?? new URL(".", location.href)}${hash}`;
  return h(
    "section",
    { class: "panel stack" },
    h("h2", {}, t("Hand it to a class")),
    h("p", {}, t("This link opens the same set-up on any device. Each child plays alone.")),
    bases.length > 0
      ? [h(DrawnQr, { link }), h(ShareButton, { link })]
      : h("p", { class: "warning" }, t("Only this computer can open the link so far.")),
    !bases.length &&
      letPhonesIn && [
        h("button", { class: "button", onClick: letPhonesIn }, t("Let phones in")),
        h(
          "p",
          { class: "quiet" },
          t("Everybody on your Wi-Fi can then reach Going Up, until you stop it."),
        ),
      ],
    h(CopyBox, { link, label: t("Link for a child") }),
  );
}
