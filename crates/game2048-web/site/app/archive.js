// The archive of closed games, in IndexedDB. What a shelf holds is the game's own business: see
// `src/browser.rs` in game2048-profile.

const DATABASE = "game2048";
const STORE = "shelves";
/** A browser that has not opened the database by then is not going to, and input is waiting. */
const LONGEST_OPENING = 10_000;

/**
 * The page's side of a transaction. `src/page/archive.rs` describes each call.
 *
 * @typedef {object} Page
 * @property {() => boolean} beginTransaction
 * @property {() => string[] | undefined} advanceTransaction
 * @property {(key: string, bytes: Uint8Array) => boolean} loadShelf
 * @property {() => string[]} changedShelves
 * @property {(key: string) => Uint8Array} takeShelf
 * @property {() => void} transactionCommitted
 * @property {(reason: string) => void} transactionAborted
 */

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @returns {Promise<IDBDatabase>} */
function openDatabase() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(DATABASE, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    const timer = setTimeout(reject, LONGEST_OPENING);
    resultOf(request)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}

/**
 * @param {IDBObjectStore} store
 * @param {string[]} keys
 * @returns {Promise<Map<string, Uint8Array>>} A shelf that is not stored has no bytes.
 */
async function getShelves(store, keys) {
  const shelves = await Promise.all(keys.map((key) => resultOf(store.get(key))));
  return new Map(keys.map((key, index) => [key, shelves[index] ?? new Uint8Array()]));
}

/**
 * Reads shelves for the start, which plays on without them if they cannot be read.
 *
 * @param {string[]} keys
 * @returns {Promise<Map<string, Uint8Array>>}
 */
export async function readShelves(keys) {
  if (keys.length === 0) return new Map();
  try {
    const database = await openDatabase();
    const store = database.transaction(STORE).objectStore(STORE);
    database.close();
    return await getShelves(store, keys);
  } catch {
    return new Map();
  }
}

/**
 * Drives one transaction of the page's. Only the database's own requests are awaited inside it,
 * since anything else would end it.
 *
 * @param {() => Page} page Throws if the tab has been left meanwhile.
 * @returns {Promise<void>}
 */
async function transact(page) {
  // A connection that is kept open is lost when a phone puts the browser to sleep.
  const database = await openDatabase();
  // The page deletes its own copy of what is committed, so that must survive a power cut.
  const transaction = database.transaction(STORE, "readwrite", { durability: "strict" });
  database.close();
  const store = transaction.objectStore(STORE);
  try {
    for (let keys = page().advanceTransaction(); keys; keys = page().advanceTransaction()) {
      // Any request keeps the transaction open, while the browser draws the progress.
      if (keys.length === 0) await resultOf(store.count());
      for (const [key, bytes] of await getShelves(store, keys)) {
        if (!page().loadShelf(key, bytes)) throw new Error(`the shelf ${key} cannot be read`);
      }
    }
    for (const key of page().changedShelves()) store.put(page().takeShelf(key), key);
  } catch (error) {
    transaction.abort();
    throw error;
  }
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}

/**
 * Carries out the page's next transaction, if it has one and none is under way. The page asks again
 * when this one has ended.
 *
 * @param {() => Page | null} livingPage Gives `null` once the tab has been left.
 * @returns {Promise<void>}
 */
export async function serveArchive(livingPage) {
  if (!livingPage()?.beginTransaction()) return;
  const page = () => {
    const living = livingPage();
    if (!living) throw new Error("the page has ended");
    return living;
  };
  try {
    await transact(page);
  } catch (error) {
    livingPage()?.transactionAborted(error instanceof Error ? error.name : "");
    return;
  }
  livingPage()?.transactionCommitted();
}
