// IndexedDB, as storage/indexeddb.py needs it. The stored format is in docs/device.md.

const NAME = "goingup";
const VERSION = 1;
const EVERY_GAME = -1;

/** @type {Promise<IDBDatabase> | null} */
let opening = null;

/** @template Result @param {IDBRequest<Result>} request @returns {Promise<Result>} */
const outcome = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function open() {
  const request = indexedDB.open(NAME, VERSION);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("tables");
    request.result.createObjectStore("games");
  };
  const database = await outcome(request);
  database.onversionchange = database.onclose = () => {
    database.close();
    opening = null;
  };
  return database;
}

/**
 * Resolves once the transaction is complete, which for a write means on the disk.
 * @template Result @param {IDBTransactionMode} mode
 * @param {(tables: IDBObjectStore, games: IDBObjectStore) => Promise<Result>} work
 */
async function transact(mode, work) {
  /** @type {IDBTransaction | undefined} */
  let transaction;
  try {
    const database = await (opening ??= open());
    const begun = database.transaction(["tables", "games"], mode, { durability: "strict" });
    transaction = begun;
    const complete = new Promise((resolve, reject) => {
      begun.oncomplete = resolve;
      begun.onabort = () => reject(begun.error);
    });
    const done = work(begun.objectStore("tables"), begun.objectStore("games"));
    return (await Promise.all([done, complete]))[0];
  } catch (error) {
    try {
      transaction?.abort();
    } catch {
      // It has ended already.
    }
    // A phone may drop the connection while the page sleeps, so the next try makes a new one.
    opening?.then((database) => database.close()).catch(() => {});
    opening = null;
    throw new Error(/** @type {Error | null} */ (transaction?.error ?? error)?.name);
  }
}

export const database = {
  deadlines: () =>
    transact("readonly", async (tables) => {
      const all = (await outcome(tables.getAll())).map((text) => JSON.parse(text));
      const timed = all.filter((table) => table.deadline);
      return JSON.stringify(Object.fromEntries(timed.map((table) => [table.code, table.deadline])));
    }),

  /** @param {string} code */
  delete: (code) =>
    transact("readwrite", async (tables, games) => {
      tables.delete(code);
      games.delete(IDBKeyRange.bound([code, 0], [code, Infinity]));
    }),

  codes: () =>
    transact("readonly", async (tables) => JSON.stringify(await outcome(tables.getAllKeys()))),

  /** @param {string} code @param {number} game */
  read: (code, game) =>
    transact("readonly", async (tables, games) => {
      const keys =
        game === EVERY_GAME ? IDBKeyRange.bound([code, 0], [code, Infinity]) : [code, game];
      const found = await Promise.all([outcome(tables.get(code)), outcome(games.getAll(keys))]);
      if (!found[0]) return "null";
      return `${found[0].slice(0, -1)},"games":[${found[1].join(",")}]}`;
    }),

  /** @param {string} text */
  write: (text) =>
    transact("readwrite", async (tables, games) => {
      const edits = JSON.parse(text);
      for (const { expected, table } of edits) {
        const stored = await outcome(tables.get(table.code));
        if ((stored ? JSON.parse(stored).version : 0) !== expected) return false;
      }
      for (const { table, drop } of edits) {
        const { games: changed, ...head } = table;
        tables.put(JSON.stringify(head), head.code);
        if (drop !== null) games.delete([head.code, drop]);
        for (const game of changed) games.put(JSON.stringify(game), [head.code, game.number]);
      }
      return true;
    }),
};
