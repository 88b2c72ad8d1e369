// What the whole page shares, as signals. A component that reads one is redrawn when it changes.
// What the browser remembers behaves the same way, through `readStored`.
import { batch, signal } from "../../vendor/signals.js";
import { acceptInvitation, hashOfTable } from "../support/invitations.js";
import { readStored, writeStored } from "../support/local-storage.js";
import { migrateStoredData } from "../support/migrations.js";
import { hashOf, readRoute } from "../support/routes.js";
import { unsavedSeat } from "../support/seat-tokens.js";
import { hasServer, isSite, relays } from "../support/site.js";
import { language, setCatalogue, t } from "../support/words.js";
import { workerWarning } from "../net/device/workers.js";
import { fetchInfo, fetchServerInfo, untilAnswered } from "../net/requests.js";

/** @import { Info } from "../types.js" */

// The network layer sets these.
export { download } from "../net/device/offline.js";
export { workerState } from "../net/device/workers.js";
export { reconnections } from "../net/backends.js";
export { passwordPrompt } from "../net/requests.js";
export { slowAnswers } from "../net/under-way.js";

const NOTICE_MS = 6000;

/** The screen that the address names. */
export const route = signal(readRoute(""));

/** A record that was chosen from a file, for the replay screen. */
export const openedRecord = signal(/** @type {Blob | null} */ (null));

/** The games and their rules, in `infoLanguage`. It is null until it has been fetched. */
export const gameInfo = signal(/** @type {Info | null} */ (null));
export const infoLanguage = signal("");

/** Why `gameInfo` cannot be fetched just now, or "". */
export const infoProblem = signal("");

/** The sentence that is shown over the screen, or over a dialog if one was open. */
export const notice = signal(/** @type {{text: string, inDialog: boolean} | null} */ (null));

/** Shows a sentence for a few seconds. @param {string | Error} what */
export function notify(what) {
  const text = typeof what === "string" ? what : what.message;
  const shown = { text, inDialog: Boolean(document.querySelector("dialog[open]")) };
  notice.value = shown;
  setTimeout(() => {
    if (notice.value === shown) notice.value = null;
  }, NOTICE_MS);
}

/** Returns where a link to a table on a phone leads: there, or to a "bad-link" and its problem.
 * @param {ReturnType<typeof readRoute>} link */
function followInvitation({ first, rest }) {
  const { problem, token } = relays.length
    ? acceptInvitation(first, rest)
    : { problem: "no-relays", token: undefined };
  if (problem) return { kind: "bad-link", first: problem, rest: [] };
  return token ? { kind: "seat", first, rest: [token] } : { kind: "table", first, rest: [] };
}

/** Returns what the address bar shows for a screen. A table's has its invitation, so that it can
 * be copied from there, or opened in another browser.
 * @param {ReturnType<typeof readRoute>} place */
function addressOf(place) {
  if (place.kind === "bad-link") return location.hash; // so that a reload says the same
  const atTable = place.kind === "seat" || (place.kind === "table" && !place.rest.length);
  return atTable ? hashOfTable(place.first) : hashOf(place);
}

/** Sets `route` from the address, and tidies that. A private link leaves the address bar here. */
export function followAddress() {
  let found = readRoute(location.hash);
  if (found.kind === "join") found = followInvitation(found);
  if (found.kind === "watch" && found.first) writeStored("television", found.first);
  const television = readStored("television");
  // Wherever a television is sent, it shows nothing but a table's public side or a replay.
  if (television && !(found.kind === "replay" && found.first)) {
    found = { kind: "watch", first: television, rest: [] };
  }
  const shown = addressOf(found);
  if (shown !== (location.hash || "#")) history.replaceState(null, "", shown);
  route.value = found;
}

/** Goes to the replay screen with a record from a file. @param {Blob} file */
export function openRecord(file) {
  openedRecord.value = file;
  location.hash = "replay";
}

/** Fetches `gameInfo` and the sentences in the visitor's language, trying until it has them. */
async function loadInfo() {
  const wanted = language();
  const info = await untilAnswered(fetchInfo, (error) => (infoProblem.value = error.message));
  if (wanted !== language()) return;
  batch(() => {
    setCatalogue(info);
    gameInfo.value = info;
    infoLanguage.value = wanted;
    infoProblem.value = "";
  });
  if (isSite && hasServer) updateInfo(await fetchServerInfo());
}

/** @param {Partial<Info> | null} changes */
export function updateInfo(changes) {
  gameInfo.value &&= { ...gameInfo.value, ...changes };
}

/** @param {string} code */
export function chooseLanguage(code) {
  writeStored("language", code);
  loadInfo();
}

/** Fills the store, and keeps it in step with the browser. */
export function startStore() {
  migrateStoredData();
  followAddress();
  addEventListener("hashchange", followAddress);
  loadInfo();
  addEventListener("languagechange", loadInfo);
  unsavedSeat.subscribe((code) => {
    if (code)
      notify(
        t("This browser cannot store your seat. Keep this tab open, or save your private link."),
      );
  });
  workerWarning.subscribe((warning) => warning && notify(warning.text));
}
