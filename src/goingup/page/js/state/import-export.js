// One file with this browser's progress and, if it has any, the tables on this device.
import { saveFile } from "../support/download.js";
import { saveToken, tokens } from "../support/seat-tokens.js";
import { hasDevice, isDeviceCode } from "../support/site.js";
import { t, tn } from "../support/words.js";
import { requestJson } from "../net/requests.js";
import { addProgress, progress } from "./results.js";
import { importCount, notify } from "./store.js";

const EMPTY = { format: "goingup-games", version: 2, tokens: {}, tables: [] };

export async function exportGames() {
  const held = Object.fromEntries(Object.entries(tokens()).filter(([code]) => isDeviceCode(code)));
  const games = hasDevice ? await requestJson("export", JSON.stringify({ tokens: held })) : EMPTY;
  const file = new Blob([JSON.stringify({ ...games, progress: progress() })], {
    type: "application/json",
  });
  saveFile(file, `goingup-games-${new Date().toISOString().slice(0, 10)}.json`);
}

/** With no device there is nowhere to keep the tables, so only the progress is taken.
 * @param {any} data */
function withoutDevice(data) {
  if (data?.format !== EMPTY.format)
    throw new Error(t("It is not a file of games that Going Up exported."));
  if (data.version > EMPTY.version)
    throw new Error(t("It is from a newer Going Up. Update this one, and try again."));
  return { added: 0, tokens: {}, left: data.tables?.length };
}

/** @param {File} file */
export async function importGames(file) {
  const data = await file
    .text()
    .then(JSON.parse)
    .catch(() => null);
  const found = hasDevice ? await requestJson("import", file) : withoutDevice(data);
  const held = tokens();
  for (const [code, token] of Object.entries(found.tokens)) if (!held[code]) saveToken(code, token);
  const told = [
    found.added && tn("{count} table was imported.", "{count} tables were imported.", found.added),
    addProgress(data?.progress) && t("Your progress was imported."),
    found.left && t("Its tables can be opened only in the app."),
  ];
  importCount.value++;
  notify(
    told.filter(Boolean).join(" ") || t("This device already has all the games in that file."),
  );
}
