// Ways to hand somebody a link.
import { t } from "../support/words.js";
import { field, html, useRef } from "./markup.js";
import { notify } from "./notice.js";

/** @param {{link: string}} props */
export const Qr = ({ link }) =>
  html`<img src="api/qr.svg?text=${encodeURIComponent(link)}" alt=${t("QR code of the link")} />`;

/** @param {{link: string, label: string}} props */
export function CopyBox({ link, label }) {
  const box = useRef(/** @type {HTMLInputElement | null} */ (null));

  async function copy() {
    box.current?.select();
    // Over plain HTTP there is no clipboard API, and the old way is the only one.
    const copied = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    notify(
      copied || document.execCommand("copy") ? t("Link copied.") : t("Copy the selected link."),
    );
  }

  return html`
    <div class="joined">
      <input ref=${box} readonly value=${link} aria-label=${label}
        onFocus=${(/** @type {Event} */ event) => field(event).select()} />
      <button class="button" onClick=${copy}>${t("Copy")}</button>
    </div>`;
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
    html`<button class="button share" onClick=${share}>${t("Send the link")}</button>`
  );
}
