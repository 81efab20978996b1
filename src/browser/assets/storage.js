// The campaign files in IndexedDB, in blocks. Every save is one transaction that replaces a stamp, and is given up
// unless the stamp is still the one that this tab last saw. So no tab can write over what another has played.

/** @typedef {{file: string, place: number, bytes: Uint8Array<ArrayBuffer>}} Block */
/** @typedef {{stamp: string, current: string}} Head */
/** @typedef {"saved" | "refused" | "full" | "elsewhere"} Saving */

// What users have stored depends on these three names.
const DATABASE = "hardpoint";
const BLOCKS = "blocks";
const HEAD = "head";

/** @returns {Promise<IDBDatabase>} */
function connect() {
  return new Promise((done, fail) => {
    const request = indexedDB.open(DATABASE, 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore(BLOCKS, { keyPath: ["file", "place"] });
      request.result.createObjectStore(HEAD);
    };
    request.onsuccess = () => done(request.result);
    request.onerror = () => fail(request.error);
  });
}

/**
 * Gives `work` the head and both stores, and ends when all that it did is on the disk.
 * A browser may drop a connection that is kept open, so none is.
 * @param {IDBTransactionMode} mode
 * @param {(head: Head | undefined, blocks: IDBObjectStore, heads: IDBObjectStore) => void} work
 */
async function transact(mode, work) {
  const database = await connect();
  return new Promise((done, fail) => {
    const transaction = database.transaction([BLOCKS, HEAD], mode, { durability: "strict" });
    transaction.oncomplete = done;
    transaction.onabort = () => fail(transaction.error);
    const head = transaction.objectStore(HEAD).get(HEAD);
    head.onsuccess = () => {
      try {
        work(head.result, transaction.objectStore(BLOCKS), transaction.objectStore(HEAD));
      } catch (error) {
        fail(error);
        transaction.abort();
      }
    };
  }).finally(() => database.close());
}

/** The files as they now stand, whether or not the browser has taken all of them. */
export class Campaigns {
  /** The name of the one that is open. @type {string | undefined} */
  current;
  /** @type {Map<string, Block[]>} */
  #files = new Map();
  /** @type {WeakSet<Block>} */
  #saved = new WeakSet();
  /** @type {Head | undefined} */
  #head;

  /** Storage that cannot be read counts as empty, and the first save will say that it is refused. */
  async load() {
    /** @type {IDBRequest<Block[]> | undefined} */
    let stored;
    /** @type {Head | undefined} */
    let found;
    try {
      await transact("readonly", (head, blocks) => ([found, stored] = [head, blocks.getAll()]));
    } catch {
      return;
    }
    [this.#head, this.current] = [found, found?.current];
    for (const block of stored?.result ?? []) this.#saved.add(this.#place(block));
  }

  /** @param {Block} block */
  #place(block) {
    const blocks = this.#files.get(block.file) ?? [];
    this.#files.set(block.file, blocks);
    return (blocks[block.place] = block);
  }

  names() {
    return [...this.#files.keys()];
  }

  /** @param {string} name */
  bytesOf(name) {
    const blocks = this.#files.get(name)?.filter(Boolean) ?? [];
    const whole = new Uint8Array(blocks.reduce((size, { bytes }) => size + bytes.length, 0));
    let end = 0;
    for (const { bytes } of blocks) {
      whole.set(bytes, end);
      end += bytes.length;
    }
    return whole;
  }

  /**
   * Takes what has changed, and stores it with whatever an earlier save could not.
   * @param {Block[]} changed
   * @param {string} current
   * @returns {Promise<Saving>}
   */
  async save(changed, current) {
    changed.forEach((block) => this.#place(block));
    this.current = current;
    const all = [...this.#files.values()].flat();
    const unsaved = all.filter((block) => !this.#saved.has(block));
    if (unsaved.length === 0 && current === this.#head?.current) return "saved";
    const next = { stamp: crypto.getRandomValues(new Uint32Array(4)).join("-"), current };
    let isElsewhere = false;
    try {
      await transact("readwrite", (head, blocks, heads) => {
        isElsewhere = head !== undefined && head.stamp !== this.#head?.stamp;
        if (isElsewhere) return;
        // Without a head, the storage is new, or has been cleared while this tab was open.
        for (const block of head ? unsaved : all) blocks.put(block);
        heads.put(next, HEAD);
      });
    } catch (error) {
      return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "refused";
    }
    if (isElsewhere) return "elsewhere";
    this.#head = next;
    unsaved.forEach((block) => this.#saved.add(block));
    return "saved";
  }
}
