// What the page shows only when it has a device to keep tables on.
import { t } from "../support/words.js";
import { availableOffline } from "../net/device/offline.js";
import { downloadPercent, workerState } from "../state/store.js";
import { ImportExport } from "./import-export.js";
import { h, useEffect, useState } from "./markup.js";

export function DeviceProgress() {
  const percent = downloadPercent.value;
  if (percent === null && workerState.value !== "starting") return null;
  const text = percent === null ? t("Starting…") : t("Downloading, to play offline…");
  return h(
    "label",
    { class: "loading" },
    h("small", {}, text),
    h("progress", { max: "100", value: percent ?? 100 }),
  );
}

export function OnThisDevice() {
  const [offline, setOffline] = useState(/** @type {boolean | null} */ (null));
  useEffect(() => void availableOffline.then(setOffline), []);
  return h(
    "section",
    { class: "panel stack", "aria-label": t("On this device") },
    h("h2", {}, t("On this device")),
    offline === true &&
      h(
        "p",
        {},
        t(
          "Ready to play offline. Add it to your home screen, so that the browser keeps your games.",
        ),
      ),
    offline === false &&
      h(
        "p",
        { class: "warning" },
        t("The browser has not kept a copy of Going Up, so it will not open offline."),
      ),
    h(ImportExport, {}),
  );
}
