// Brings what an earlier release left in localStorage up to today's shape.
import { readStored, writeStored } from "./local-storage.js";
import { readCode } from "./routes.js";

/** Step 1. A seat could be stored under its code as a link had brought it, such as "bcdfgh.". */
function tidyTableCodes() {
  /** @type {Record<string, string>} */
  const tidy = {};
  for (const [code, token] of Object.entries(readStored("tokens"))) tidy[readCode(code)] ||= token;
  writeStored("tokens", tidy);
}

/** Step 2. A result used to be noted only when its game's end was shown, so those are not news. */
function markResultsSeen() {
  /** @type {Record<string, number>} */
  const seen = {};
  for (const key of Object.keys(readStored("results"))) {
    const [code, number] = key.split("/");
    seen[code] = Math.max(seen[code] ?? 0, Number(number));
  }
  writeStored("seen", seen);
}

// Add new steps at the end. Browsers have stored how many they have run, so never remove one.
const STEPS = [tidyTableCodes, markResultsSeen];

/** Runs the steps that this browser has not had yet. Call it before anything reads the storage. */
export function migrateStoredData() {
  for (let version = readStored("version"); version < STEPS.length; version++) {
    STEPS[version]();
    writeStored("version", version + 1);
  }
}
