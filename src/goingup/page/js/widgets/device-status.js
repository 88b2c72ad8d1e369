// What the page shows only when it has a device to keep tables on.
import { appleMode } from "../support/apple.js";
import { t } from "../support/words.js";
import { availableOffline, keepOffline } from "../net/device/offline.js";
import { download, workerState } from "../state/store.js";
import { ImportExport } from "./import-export.js";
import { h } from "./markup.js";

export function DeviceProgress() {
  if (!download.value && workerState.value !== "starting") return null;
  let text = download.value ? t("Downloading, to play offline…") : t("Starting…");
  if (download.value?.stopped) text = t("The download will go on when the network is back.");
  return h(
    "label",
    { class: "loading" },
    h("small", {}, text),
    h("progress", { max: "100", value: download.value?.percent ?? 100 }),
  );
}

const howToAdd = () =>
  t(
    "Tap Share, then Add to Home Screen. Open Going Up from there once while you are online, and wait for its download.",
  );

const separateGames = () =>
  t(
    "The app on the home screen and the browser each keep their own games. To move them, export them from one and import them into the other.",
  );

/** On an iPhone or iPad the home-screen app starts empty, so it is best added before any game. */
export const HomeScreenOffer = () =>
  appleMode === "browser" &&
  h(
    "details",
    { class: "home-screen-offer" },
    h("summary", {}, t("Add it to your home screen before you play")),
    h("p", {}, howToAdd(), " ", t("Games that you play here in the browser will not be in it.")),
  );

export function OnThisDevice() {
  const offline = availableOffline.value;
  return h(
    "section",
    { class: "panel stack", "aria-label": t("On this device") },
    h("h2", {}, t("On this device")),
    offline === null &&
      !download.value &&
      h("button", { class: "button", onClick: keepOffline }, t("Download, to play offline")),
    offline === true && h("p", {}, t("Ready to play offline.")),
    offline === false &&
      h(
        "p",
        { class: "warning" },
        t("The browser has not kept a copy of Going Up, so it will not open offline."),
      ),
    appleMode === "browser" &&
      h(
        "p",
        {},
        t(
          "The browser may clear your games after seven days without a visit. An app on the home screen keeps its own.",
        ),
        " ",
        howToAdd(),
      ),
    appleMode && h("p", {}, separateGames()),
    h(ImportExport, {}),
  );
}
