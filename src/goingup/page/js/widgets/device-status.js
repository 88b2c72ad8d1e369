// What the page shows only when it has a device to keep tables on.
import { saveFile } from "../support/download.js";
import { isDeviceCode } from "../support/site.js";
import { t } from "../support/words.js";
import { availableOffline, download } from "../net/device/offline.js";
import { engine } from "../net/device/workers.js";
import { request } from "../net/requests.js";
import { ImportExport } from "./import-export.js";
import { h, html, useEffect, useState } from "./markup.js";
import { notify } from "./notice.js";

/** A link to a record is written the same for either home. @param {MouseEvent} event */
function saveRecord(event) {
  const link = event.target instanceof Element && event.target.closest("a[download]");
  const found =
    link && /^api\/(tables\/(\w+)\/games\/(\d+))$/.exec(link.getAttribute("href") ?? "");
  if (!found || !isDeviceCode(found[2]) || event.defaultPrevented) return;
  event.preventDefault();
  request(found[1])
    .then(async (response) =>
      saveFile(await response.blob(), `goingup-${found[2]}-${found[3]}.json`),
    )
    .catch(notify);
}
addEventListener("click", saveRecord);

export function DeviceProgress() {
  const [, redraw] = useState({});
  useEffect(() => {
    const changed = () => redraw({});
    changed();
    addEventListener("device", changed);
    return () => removeEventListener("device", changed);
  }, []);
  const { percent } = download;
  if (percent === null && engine.state !== "starting") return null;
  const text = percent === null ? t("Starting…") : t("Downloading, to play offline…");
  return html`
    <label class="loading">
      <small>${text}</small>
      <progress max="100" value=${percent ?? 100} />
    </label>`;
}

export function OnThisDevice() {
  const [offline, setOffline] = useState(/** @type {boolean | null} */ (null));
  useEffect(() => void availableOffline.then(setOffline), []);
  return html`
    <section class="panel stack" aria-label=${t("On this device")}>
      <h2>${t("On this device")}</h2>
      ${offline === true && html`<p>${t("Ready to play offline. Add it to your home screen, so that the browser keeps your games.")}</p>`}
      ${offline === false && html`<p class="warning">${t("The browser has not kept a copy of Going Up, so it will not open offline.")}</p>`}
      ${h(ImportExport, {})}
    </section>`;
}
