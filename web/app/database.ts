// A connection to IndexedDB, whose failures become errors that a player can act on.

import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { OpenDBCallbacks, StoreNames } from "idb";

const PATIENCE = 10_000; // milliseconds; on iOS a request to open a database may never be answered

/** A failure of the browser's storage, with a message that can be shown to the user. */
export class StorageFault extends Error {}

const FAULTS: Record<string, string | undefined> = {
  QuotaExceededError: "This device's storage is full.",
  VersionError: "A newer version of the app has the games: close its other tabs, and reload.",
  SecurityError: "This browser lets the app store nothing.",
};
const NO_ANSWER = "The browser's storage does not answer. Reloading usually helps.";

export type WriteTransaction<Schema extends DBSchema> = IDBPTransaction<
  Schema,
  StoreNames<Schema>[],
  "readwrite"
>;

export class Database<Schema extends DBSchema> {
  readonly #open: () => Promise<IDBPDatabase<Schema>>;
  #opening?: Promise<IDBPDatabase<Schema>>;

  constructor(name: string, version: number, upgrade: OpenDBCallbacks<Schema>["upgrade"]) {
    this.#open = () =>
      new Promise((resolve, reject) => {
        // `blocking` is called when a newer version of the app wants to upgrade the database.
        const opening = openDB<Schema>(name, version, { upgrade, blocking: () => this.#close() });
        const timer = setTimeout(() => reject(new StorageFault(NO_ANSWER)), PATIENCE);
        opening.then(resolve, reject).finally(() => clearTimeout(timer));
      });
  }

  /**
   * Run `work` with the open database, and reject with a `StorageFault` if that fails. An error
   * from the browser gets a second try, since iOS drops connections and a new one often works.
   */
  async use<Value>(work: (database: IDBPDatabase<Schema>) => Promise<Value>): Promise<Value> {
    for (let isLast = false; ; isLast = true) {
      try {
        return await work(await (this.#opening ??= this.#open()));
      } catch (error) {
        this.#close();
        if (error instanceof StorageFault) throw error;
        const message = FAULTS[(error as Error | null)?.name ?? ""] ?? NO_ANSWER;
        if (isLast) throw new StorageFault(message, { cause: error });
      }
    }
  }

  /** Run `work` in one atomic write transaction, and resolve once the changes are on disk. */
  write(work: (writing: WriteTransaction<Schema>) => Promise<unknown>) {
    return this.use(async (database) => {
      const stores = [...database.objectStoreNames];
      const writing = database.transaction(stores, "readwrite", { durability: "strict" });
      await Promise.all([work(writing), writing.done]).catch((error) => {
        const cause = writing.error ?? error;
        try {
          writing.abort();
        } catch {
          // The transaction has already ended.
        }
        throw cause;
      });
    });
  }

  #close() {
    this.#opening?.then((database) => database.close()).catch(() => {});
    this.#opening = undefined;
  }
}
