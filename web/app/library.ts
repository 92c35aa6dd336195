// The user's saved games, in IndexedDB. Every later release must open what is stored here, so
// stored names never change: a new format needs a new VERSION and a step in the database's upgrade.

import type { DBSchema } from "idb";
import { isSame } from "../core/merging";
import type { GameRecord } from "../replies";
import type { Store } from "../ui/storage";
import { Database, StorageFault, type WriteTransaction } from "./database";
import { asOtherVersion, type LibraryEntry, type LibraryGame, upToDate } from "./kept";

const VERSION = 2;
/** The prefix of the localStorage keys that hold games not yet written to the database. */
export const UNSTORED = "unstored ";

/**
 * A game that is not yet written to the database. `from` lists the revisions that it was based on;
 * any other revision in the database is a change by another tab.
 */
type Unstored = LibraryGame & { from: (string | undefined)[] };

/**
 * A write that replaces revision `from` of a stored game with `kept`, or erases it without `kept`.
 */
export type GameReplacement = { key: string; kept?: LibraryGame; from?: string };

interface GamesSchema extends DBSchema {
  entries: { key: string; value: LibraryEntry };
  records: { key: string; value: GameRecord };
  reviews: { key: string; value: GameRecord };
  /** The ids of permanently erased games and events, so that imports do not bring them back. */
  erased: { key: string; value: true };
}

type ReadTransaction = Pick<WriteTransaction<GamesSchema>, "objectStore">;

async function readGame(stores: ReadTransaction, key: string) {
  const [entry, record, review] = await Promise.all([
    stores.objectStore("entries").get(key),
    stores.objectStore("records").get(key),
    stores.objectStore("reviews").get(key),
  ]);
  return entry && record && upToDate({ entry, record, review });
}

function put(writing: WriteTransaction<GamesSchema>, key: string, kept?: LibraryGame) {
  const [entries, records, reviews] = [
    writing.objectStore("entries"),
    writing.objectStore("records"),
    writing.objectStore("reviews"),
  ];
  const steps = [
    () => (kept ? entries.put(kept.entry) : entries.delete(key)),
    () => (kept ? records.put(kept.record, key) : records.delete(key)),
    () => (kept?.review ? reviews.put(kept.review, key) : reviews.delete(key)),
  ];
  return Promise.all(steps.map(async (step) => step()));
}

/**
 * The user's saved games. The methods that read the database, and `replace`, reject with a
 * `StorageFault` if storage fails.
 */
export class Library {
  /** The error message of the last attempt to store games, or "" if it succeeded. */
  fault = "";
  readonly #fallback: Store;
  readonly #tellOtherTabs: () => void;
  readonly #changes = new EventTarget();
  readonly #underWay = new Map<string, Unstored>();
  readonly #database = new Database<GamesSchema>(
    "boopnotation",
    VERSION,
    (database, oldVersion) => {
      if (oldVersion < 1) {
        database.createObjectStore("entries", { keyPath: "key" });
        database.createObjectStore("records");
      }
      database.createObjectStore("reviews");
      database.createObjectStore("erased");
    },
  );
  #queue: Promise<unknown> = Promise.resolve();

  /**
   * Games that the database fails to store are kept in `fallback`, and all reads but `reviewed` see
   * them.
   */
  constructor(fallback: Store, tellOtherTabs = () => {}) {
    this.#fallback = fallback;
    this.#tellOtherTabs = tellOtherTabs;
  }

  onChange(listener: () => void, signal?: AbortSignal) {
    this.#changes.addEventListener("change", listener, { signal });
  }

  /** Notify the listeners that this tab or another may have changed the games. */
  announce() {
    this.#changes.dispatchEvent(new Event("change"));
  }

  /** Return the latest version of each game that is not yet written to the database. */
  unstored() {
    const names = this.#fallback.names().filter((name) => name.startsWith(UNSTORED));
    const keys = [...names.map((name) => name.slice(UNSTORED.length)), ...this.#underWay.keys()];
    return [...new Set(keys)].flatMap((key) => this.waiting(key) ?? []);
  }

  /** Return the game with this key if it is still waiting to be written to the database. */
  waiting(key: string): Unstored | undefined {
    const found = this.#underWay.get(key) ?? this.#fallback.recall<Unstored>(UNSTORED + key);
    return found ? { ...upToDate(found), from: found.from } : undefined;
  }

  /** Return the list entries of all games, most recently changed first. */
  async entries() {
    await this.#queue;
    const stored = await this.#database.use((database) => database.getAll("entries"));
    const all = [...stored, ...this.unstored().map(({ entry }) => entry)];
    const byKey = new Map(all.map((entry) => [entry.key, entry]));
    return [...byKey.values()].sort((one, other) => other.touched - one.touched);
  }

  async game(key: string): Promise<LibraryGame | undefined> {
    return this.waiting(key) ?? this.#read((stores) => readGame(stores, key));
  }

  /** Return all games, including deleted ones, least recently changed first. */
  async games(): Promise<LibraryGame[]> {
    const [entries, records, keys, reviews] = await this.#read((stores) =>
      Promise.all([
        stores.objectStore("entries").getAll(),
        stores.objectStore("records").getAll(),
        stores.objectStore("reviews").getAllKeys(),
        stores.objectStore("reviews").getAll(),
      ]),
    );
    const reviewOf = new Map(keys.map((key, at) => [key, reviews[at]]));
    const stored = entries.map((entry, at) =>
      upToDate({ entry, record: records[at], review: reviewOf.get(entry.key) }),
    );
    const byKey = new Map([...stored, ...this.unstored()].map((kept) => [kept.entry.key, kept]));
    return [...byKey.values()].sort((one, other) => one.entry.touched - other.entry.touched);
  }

  /**
   * Return the reviewed games that are in the database, including deleted ones, least recently
   * changed first.
   */
  async reviewed() {
    const games = await this.#read(async (stores) => {
      const keys = await stores.objectStore("reviews").getAllKeys();
      return Promise.all(keys.map((key) => readGame(stores, key)));
    });
    const found = games.flatMap((kept) => kept ?? []);
    return found.sort((one, other) => one.entry.touched - other.entry.touched);
  }

  erased() {
    return this.#read((stores) => stores.objectStore("erased").getAllKeys());
  }

  /**
   * Store a game that was based on revision `from`, without ever rejecting. If another tab has
   * changed the game meanwhile, that tab's version is kept as a separate game.
   */
  save(kept: LibraryGame, from?: string) {
    const before = this.waiting(kept.entry.key);
    if (before && before.entry.revision !== from) {
      const other = asOtherVersion(before);
      this.#underWay.set(other.entry.key, { ...other, from: [] });
    }
    this.#underWay.set(kept.entry.key, { ...kept, from: [...(before?.from ?? []), from] });
    return this.flush();
  }

  /** Write all waiting games to the database. On failure, move them to the fallback storage. */
  flush() {
    return this.#inTurn(async () => {
      try {
        for (const game of this.unstored()) await this.#store(game);
        this.fault = "";
      } catch (error) {
        this.fault = (error as StorageFault).message;
        this.setAside();
      }
    });
  }

  /** Move unwritten games from memory to the fallback storage, in case the page is closed. */
  setAside() {
    for (const [key, game] of this.#underWay) this.#fallback.remember(UNSTORED + key, game);
    this.#underWay.clear();
  }

  /** Apply the replacements atomically, and record the `erased` ids as permanently erased. */
  async replace(replacements: GameReplacement[], erased: string[] = []) {
    if (this.unstored().length) await this.flush();
    // Erasing frees space, so it is allowed even while other games cannot be stored.
    const isErasing = replacements.every(({ kept }) => !kept);
    if (this.unstored().length && !isErasing) throw new StorageFault(this.fault);
    await this.#inTurn(async () => {
      await this.#database.write(async (writing) => {
        const stored = await writing.objectStore("entries").getAll();
        const entries = [...stored, ...this.unstored().map(({ entry }) => entry)];
        const revisions = new Map(entries.map(({ key, revision }) => [key, revision]));
        if (replacements.some(({ key, from }) => revisions.get(key) !== from))
          throw new StorageFault("One of the games has been changed meanwhile.");
        await Promise.all([
          ...replacements.map(({ key, kept }) => put(writing, key, kept)),
          ...erased.map(async (id) => writing.objectStore("erased").put(true, id)),
        ]);
      });
      for (const { key, from } of replacements)
        if (from && this.waiting(key)?.entry.revision === from)
          this.#fallback.remember(UNSTORED + key, null);
    });
    if (this.unstored().length) await this.flush();
  }

  async #store({ from, ...kept }: Unstored) {
    const { key, revision } = kept.entry;
    const known = [...from, revision];
    await this.#database.write(async (writing) => {
      const there = await readGame(writing, key);
      if (there && !known.includes(there.entry.revision) && !isSame(there.record, kept.record)) {
        const other = asOtherVersion(there);
        await put(writing, other.entry.key, other);
      }
      await put(writing, key, kept);
    });
    if (this.#underWay.get(key)?.entry.revision === revision) this.#underWay.delete(key);
    const aside = this.#fallback.recall<Unstored>(UNSTORED + key);
    if (aside && known.includes(aside.entry.revision))
      this.#fallback.remember(UNSTORED + key, null);
  }

  #inTurn(change: () => Promise<unknown>) {
    const done = this.#queue.then(change);
    this.#queue = done.catch(() => {});
    return done.finally(() => {
      this.#tellOtherTabs();
      this.announce();
    });
  }

  /** Run `work` in a read transaction, after all writes that are already queued. */
  async #read<Value>(work: (stores: ReadTransaction) => Promise<Value>) {
    await this.#queue;
    return this.#database.use(async (database) => {
      const reading = database.transaction([...database.objectStoreNames]);
      const [value] = await Promise.all([
        work(reading as unknown as ReadTransaction),
        reading.done,
      ]);
      return value;
    });
  }
}
