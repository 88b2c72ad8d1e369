// The buttons that export and import this browser's games.
import { t } from "../support/words.js";
import { exportGames, importGames, notImported } from "../state/import-export.js";
import { FileButton } from "./controls.js";
import { h, useState } from "./markup.js";

export function ImportExport() {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState("");

  /** @param {() => Promise<void>} work @param {(why: string) => string} failed */
  async function attempt(work, failed) {
    setProblem("");
    setBusy(true);
    await work().catch((error) => setProblem(failed(error.message)));
    setBusy(false);
  }
  const onExport = () => attempt(exportGames, (why) => t("Nothing was exported. {why}", { why }));
  const onFile = (/** @type {File} */ file) => attempt(() => importGames(file), notImported);

  return [
    h(
      "div",
      { class: "buttons", "aria-busy": busy || undefined },
      h("button", { class: "button", onClick: onExport }, t("Export games")),
      h(FileButton, { label: t("Import games"), onFile }),
    ),
    problem && h("p", { class: "problem", role: "alert" }, problem),
  ];
}
