// One file with this browser's progress and, if it has any, the tables on this device.
import { saveFile } from "../support/download.js";
import { saveToken } from "../support/seat-tokens.js";
import { hasDevice } from "../support/site.js";
import { t, tn } from "../support/words.js";
import { device } from "../net/device/backend.js";
import { requestJson } from "../net/requests.js";
import { showTable } from "./hidden-tables.js";
import { reloadTables, tokensOn } from "./my-tables.js";
import { addProgress, progress } from "./results.js";
import { notify, openRecord } from "./store.js";

const EMPTY = { format: "goingup-games", version: 2, tokens: {}, tables: [] };

/** @param {number} count */
const leftOut = (count) =>
  tn(
    "{count} game was left out, because it is still being played with people on other devices.",
    "{count} games were left out, because they are still being played with people on other devices.",
    count,
  );

export async function exportGames() {
  const held = Object.fromEntries(tokensOn(device));
  const games = hasDevice ? await requestJson("export", JSON.stringify({ tokens: held })) : EMPTY;
  const file = new Blob([JSON.stringify({ ...games, progress: progress() })], {
    type: "application/json",
  });
  saveFile(file, `goingup-games-${new Date().toISOString().slice(0, 10)}.json`);
  if (games.withheld) notify(leftOut(games.withheld));
}

/** An export names its format first, and may be too large to parse just to find out.
 * @param {File} file */
const beginsAsExport = async (file) =>
  /"format"\s*:\s*"goingup-games"/.test(await file.slice(0, 200).text());

/** With no device there is nowhere to keep the tables, so only the progress is taken.
 * @param {any} data */
function withoutDevice(data) {
  if (data?.format !== EMPTY.format)
    throw new Error(t("It is not a file of games that Going Up exported."));
  if (data.version > EMPTY.version)
    throw new Error(t("It is from a newer Going Up. Update this one, and try again."));
  return { added: 0, copies: 0, tokens: {}, games: {}, left: data.tables?.length };
}

/** @param {File} file */
export async function importGames(file) {
  const data = await file
    .text()
    .then(JSON.parse)
    .catch(() => null);
  if (!data && (await beginsAsExport(file))) throw new Error(t("It is cut off or damaged."));
  const found = hasDevice ? await requestJson("import", file) : withoutDevice(data);
  for (const [code, token] of Object.entries(found.tokens)) {
    saveToken(code, token);
    showTable(code);
  }
  const told = [
    found.added && tn("{count} table was imported.", "{count} tables were imported.", found.added),
    found.copies &&
      tn(
        "{count} game went another way on this device, so both versions are kept.",
        "{count} games went another way on this device, so both versions of each are kept.",
        found.copies,
      ),
    found.withheld && leftOut(found.withheld),
    addProgress(data?.progress, found.games) && t("Your progress was imported."),
    found.left && t("Its tables can be opened only in the app."),
  ];
  reloadTables();
  notify(
    told.filter(Boolean).join(" ") || t("This device already has all the games in that file."),
  );
}

/** @param {string} why */
export const notImported = (why) =>
  t("That file was not imported, and nothing has changed. {why}", { why });

/** Imports a file if it is an export, and otherwise opens it as a record. @param {File} file */
export async function openFile(file) {
  if (!(await beginsAsExport(file))) return openRecord(file);
  await importGames(file).catch((error) => notify(notImported(error.message)));
}
