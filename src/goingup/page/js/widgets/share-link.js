// Ways to hand somebody a link.
import { hasServer } from "../support/site.js";
import { t } from "../support/words.js";
import { notify } from "../state/store.js";
import { useLazyModule } from "./lazy-loading.js";
import { h, useRef } from "./markup.js";

/** @param {{link: string}} props */
export const Qr = ({ link }) =>
  hasServer
    ? h("img", {
        src: `api/qr.svg?text=${encodeURIComponent(link)}`,
        alt: t("QR code of the link"),
      })
    : h(DrawnQr, { link });

/** For a link that must stay out of a server's log, or where there is no server.
 * @param {{link: string}} props */
export function DrawnQr({ link }) {
  const library = useLazyModule(true, () => import("../../vendor/qr.js"));
  const rows = library?.encode(link, { border: 4 }).data ?? [];
  const dots = rows.flatMap((row, y) => row.map((on, x) => (on ? `M${x} ${y}h1v1h-1z` : "")));
  return h(
    "svg",
    {
      class: "drawn-qr",
      viewBox: `0 0 ${rows.length} ${rows.length}`,
      role: "img",
      "aria-label": t("QR code of the link"),
    },
    h("path", { d: dots.join("") }),
  );
}

/** Copies a text that is selected on the screen, and says whether that worked.
 * @param {string} text @param {string} done @param {string} failed */
export async function copyText(text, done, failed) {
  // Over plain HTTP there is no clipboard API, and the old way is the only one.
  const copied = await navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  );
  notify(copied || document.execCommand("copy") ? done : failed);
}

/** @param {{link: string, label: string}} props */
export function CopyBox({ link, label }) {
  const box = useRef(/** @type {HTMLInputElement | null} */ (null));

  function copy() {
    box.current?.select();
    copyText(link, t("Link copied."), t("Copy the selected link."));
  }

  return h(
    "div",
    { class: "joined" },
    h("input", {
      ref: box,
      readonly: true,
      value: link,
      "aria-label": label,
      onFocus: (event) => event.currentTarget.select(),
    }),
    h("button", { class: "button", onClick: copy }, t("Copy")),
  );
}

/** The phone's own share sheet, where there is one. @param {{link: string, text?: string}} props */
export function ShareButton({ link, text }) {
  // Closing the sheet, or a second tap while it opens, is no fault.
  const share = () =>
    navigator
      .share({ title: "Going Up", text, url: link })
      .catch(({ name }) => name === "NotAllowedError" && notify(t("Copy the link instead.")));
  return (
    "share" in navigator &&
    h("button", { class: "button share", onClick: share }, t("Send the link"))
  );
}
