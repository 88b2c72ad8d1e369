// The browser's database, as storage/indexeddb.py needs it. Its format is in docs/device.md.
import { openDB } from "./vendor/idb.js";

const NAME = "goingup";
const VERSION = 2;
const STORES = ["tables", "games", "deadlines"];
const EVERY_GAME = -1;
// How a browser reports a connection that it has dropped, as iOS does while a page sleeps.
const DROPPED = ["UnknownError", "InvalidStateError", "AbortError"];
const OPENING_PATIENCE_MS = 20_000;

/**
 * @typedef {import("./vendor/idb.js").IDBPDatabase} Connection
 * @typedef {import("./vendor/idb.js").IDBPTransaction<unknown, string[], any>} Transaction
 * @typedef {import("./vendor/idb.js").IDBPObjectStore<unknown, any, string, "readwrite">} Store
 * @typedef {{tables: Store, games: Store, deadlines: Store}} Stores Each value is JSON text.
 */

/**
 * @typedef {object} Upgrade What a migration needs from Python.
 * @property {(table: string) => string} table Takes a table of version 1, and returns today's.
 * @property {(code: string) => string} copyCode The code that an import gives to a table's copy.
 */

/** @param {Transaction} transaction */
const storesOf = (transaction) =>
  /** @type {Stores} */ (
    Object.fromEntries(STORES.map((name) => [name, transaction.objectStore(name)]))
  );

/** @param {string} code */
const everyGameOf = (code) => IDBKeyRange.bound([code, 0], [code, Infinity]);

/** @param {Stores} stores @param {string} code @param {number} game */
async function readTable({ tables, games, deadlines }, code, game) {
  const found = await games.getAll(game === EVERY_GAME ? everyGameOf(code) : [code, game]);
  const [table, deadline] = await Promise.all([tables.get(code), deadlines.get(code)]);
  if (!table) return "null";
  return JSON.stringify({
    ...JSON.parse(table),
    games: found.map((text) => JSON.parse(text)),
    deadline: deadline ? JSON.parse(deadline) : null,
  });
}

/** @param {Stores} stores @param {any} table */
async function writeTable(stores, { games, deadline, ...table }) {
  const { code } = table;
  await stores.tables.put(JSON.stringify(table), code);
  for (const game of games) await stores.games.put(JSON.stringify(game), [code, game.number]);
  if (deadline) await stores.deadlines.put(JSON.stringify(deadline), code);
  else await stores.deadlines.delete(code);
}

/**
 * Version 1's import copied a whole table that had gone two ways, with the games that both had in
 * common. Deletes those from each copy of a table, but for its last, which it may be at.
 * @param {Stores} stores @param {string} code @param {Upgrade} upgrade
 */
async function dropDoubledGames({ tables, games }, code, { copyCode }) {
  for (let copy = copyCode(code); await tables.count(copy); copy = copyCode(copy)) {
    const own = new Set(await games.getAll(everyGameOf(code)));
    const earlier = (await games.getAll(everyGameOf(copy))).slice(0, -1);
    for (const text of earlier)
      if (own.has(text)) await games.delete([copy, JSON.parse(text).number]);
  }
}

/**
 * Brings the database from an earlier version to today's. Version 0 is a new database.
 * @param {Connection} connection @param {number} version @param {Transaction} transaction
 * @param {Upgrade} upgrade
 */
async function migrate(connection, version, transaction, upgrade) {
  if (version < 1) {
    connection.createObjectStore("tables");
    connection.createObjectStore("games");
  }
  if (version < 2) {
    connection.createObjectStore("deadlines");
    const stores = storesOf(transaction);
    for (const code of await stores.tables.getAllKeys()) {
      const table = JSON.parse(upgrade.table(await readTable(stores, String(code), EVERY_GAME)));
      await writeTable(stores, { ...table, games: [] }); // the games stay as they are
      await dropDoubledGames(stores, String(code), upgrade);
    }
  }
}

/**
 * Returns the work's result once its transaction is complete, which for a write means on the disk.
 * If the work fails, nothing of it is stored.
 * @template Result @param {Transaction} transaction @param {Promise<Result>} work
 */
async function complete(transaction, work) {
  try {
    const [result] = await Promise.all([work, transaction.done]);
    return result;
  } catch (error) {
    try {
      transaction.abort();
    } catch {
      // It has ended already.
    }
    throw transaction.error ?? error;
  }
}

/** @param {Upgrade} upgrade @param {() => void} onLost @returns {Promise<Connection>} */
const connect = (upgrade, onLost) =>
  new Promise((resolve, reject) => {
    // Once it has lost its storage, a browser may never answer.
    const deadline = setTimeout(reject, OPENING_PATIENCE_MS, new DOMException("", "UnknownError"));
    openDB(NAME, VERSION, {
      upgrade(connection, version, _newVersion, transaction) {
        clearTimeout(deadline); // a migration takes as long as it takes
        complete(transaction, migrate(connection, version, transaction, upgrade)).catch(reject);
      },
      blocking: onLost, // a newer release wants to migrate it
      terminated: onLost,
    }).then(resolve, reject);
  });

/**
 * Returns the database's operations. It is opened, and migrated, by the first of them.
 * @param {Upgrade} upgrade
 * @param {() => void} onGone is called when a dropped connection cannot be made again
 */
export function tableDatabase(upgrade, onGone) {
  /** @type {Promise<Connection> | null} */
  let opening = null;

  function disconnect() {
    opening?.then((connection) => connection.close()).catch(() => {});
    opening = null;
  }

  /**
   * Runs the work in one transaction, on a new connection if the old one turns out to be dropped.
   * A write that did get through the first time is refused the second, by its expected version.
   * A failure's message is the name that the browser gave it.
   * @template Result
   * @param {"readonly" | "readwrite"} mode @param {(stores: Stores) => Promise<Result>} work
   * @returns {Promise<Result>}
   */
  async function transact(mode, work, again = false) {
    try {
      const connection = await (opening ??= connect(upgrade, disconnect));
      const transaction = connection.transaction(STORES, mode, { durability: "strict" });
      return await complete(transaction, work(storesOf(transaction)));
    } catch (error) {
      disconnect();
      const name = /** @type {Error | null} */ (error)?.name ?? "";
      if (!DROPPED.includes(name)) throw new Error(name);
      if (!again) return transact(mode, work, true);
      onGone();
      throw new Error("ConnectionLost");
    }
  }

  return {
    codes: () =>
      transact("readonly", async ({ tables }) => JSON.stringify(await tables.getAllKeys())),

    deadlines: () =>
      transact("readonly", async ({ deadlines }) => {
        const [codes, texts] = await Promise.all([deadlines.getAllKeys(), deadlines.getAll()]);
        const entries = codes.map((code, index) => [code, JSON.parse(texts[index])]);
        return JSON.stringify(Object.fromEntries(entries));
      }),

    /** @param {string} code @param {number} game */
    read: (code, game) => transact("readonly", (stores) => readTable(stores, code, game)),

    /** @param {string} text */
    write: (text) =>
      transact("readwrite", async (stores) => {
        const edits = JSON.parse(text);
        for (const { expected, table } of edits) {
          const stored = await stores.tables.get(table.code);
          if ((stored ? JSON.parse(stored).version : 0) !== expected) return false;
        }
        for (const { table, drop } of edits) {
          if (drop !== null) await stores.games.delete([table.code, drop]);
          await writeTable(stores, table);
        }
        return true;
      }),

    /** @param {string} code */
    delete: (code) =>
      transact("readwrite", async ({ tables, games, deadlines }) => {
        await tables.delete(code);
        await games.delete(everyGameOf(code));
        await deadlines.delete(code);
      }),
  };
}
