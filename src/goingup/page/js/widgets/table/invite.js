import { readStored } from "../../support/local-storage.js";
import { spacedCode } from "../../support/routes.js";
import { t } from "../../support/words.js";
import { useInvites } from "../../state/invite-addresses.js";
import { Choice } from "../controls.js";
import { h, useState } from "../markup.js";
import { CopyBox, Qr, ShareButton } from "../share-link.js";

/** @import { Info, TableFrame } from "../../types.js" */

/** @param {{info: Info, table: TableFrame}} props */
export function Invite({ info, table: { code, settings } }) {
  const { bases, letPhonesIn } = useInvites(info);
  const [chosen, setBase] = useState("");
  const base = bases.includes(chosen) ? chosen : (bases[0] ?? new URL(".", location.href).href);
  const link = `${base}#${code}`;
  const text = t("Come and play {game} with me.", { game: info.games[settings.game].title });
  return h(
    "div",
    { class: "invite" },
    settings.locked &&
      h("p", { class: "warning" }, t("The table is locked, so nobody new can join or watch.")),
    bases.length > 0
      ? h(Qr, { link })
      : h(
          "div",
          { class: "stack closed" },
          h("p", {}, t("Only this computer can reach the table so far.")),
          letPhonesIn && [
            h("button", { class: "button primary", onClick: letPhonesIn }, t("Let phones in")),
            h(
              "p",
              { class: "quiet" },
              t("Everybody on your Wi-Fi can then reach Going Up, until you stop it."),
            ),
          ],
        ),
    h(
      "div",
      {},
      h(
        "p",
        { class: "quiet" },
        bases.length ? t("Scan this, open the link, or type the code") : t("Table code"),
      ),
      h("p", { class: "table-code", translate: false }, spacedCode(code)),
    ),
    bases.length > 0 && h(ShareButton, { link, text }),
    h(CopyBox, { link, label: t("Link to this table") }),
    !readStored("television") &&
      h(
        "p",
        { class: "links" },
        h("a", { href: `#watch/${code}`, target: "_blank" }, t("Open a window for a television")),
      ),
    bases.length > 1 &&
      h(Choice, {
        label: t("If a phone cannot connect, try another address"),
        choices: bases.map((each) => [each, new URL(each).host]),
        value: base,
        onChange: setBase,
      }),
  );
}
