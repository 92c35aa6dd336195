// My games, in IndexedDB. Every later release must open what is stored here, so names never change:
// a new shape takes a new VERSION, and a step in `upgrade`.

import type { DBSchema } from "idb";
import { isSame } from "../core/merging";
import type { GameRecord } from "../replies";
import type { Store } from "../ui/storage";
import { Database, StorageFault, type Writing } from "./database";
import { asOtherVersion, type Entry, type Kept, upToDate } from "./kept";

const VERSION = 2;
/** Starts the name under which the browser's other storage holds a game that is not in the database. */
export const UNSTORED = "unstored ";

/** `from` are the revisions that it was made from, of which the database should have one. */
type Unstored = Kept & { from: (string | undefined)[] };

/** What is to stand under a key, in the place of the revision `from`. Without `kept`, nothing is. */
export type Replacement = { key: string; kept?: Kept; from?: string };

interface Schema extends DBSchema {
  entries: { key: string; value: Entry };
  records: { key: string; value: GameRecord };
  reviews: { key: string; value: GameRecord };
  /** The ids of what was erased for good, so that no import lists it again. */
  erased: { key: string; value: true };
}

type Reading = Pick<Writing<Schema>, "objectStore">;

async function gameIn(stores: Reading, key: string) {
  const [entry, record, review] = await Promise.all([
    stores.objectStore("entries").get(key),
    stores.objectStore("records").get(key),
    stores.objectStore("reviews").get(key),
  ]);
  return entry && record && upToDate({ entry, record, review });
}

function put(writing: Writing<Schema>, key: string, kept?: Kept) {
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

/** Whatever reads the database rejects with a `StorageFault` if it cannot, and so does `replace`. */
export class Library {
  /** Why a game could not be stored, the last time that it was tried. */
  fault = "";
  readonly #spare: Store;
  readonly #tellOtherTabs: () => void;
  readonly #changes = new EventTarget();
  readonly #underWay = new Map<string, Unstored>();
  readonly #database = new Database<Schema>("boopnotation", VERSION, (database, oldVersion) => {
    if (oldVersion < 1) {
      database.createObjectStore("entries", { keyPath: "key" });
      database.createObjectStore("records");
    }
    database.createObjectStore("reviews");
    database.createObjectStore("erased");
  });
  #queue: Promise<unknown> = Promise.resolve();

  /** What the database refuses waits in `spare`, and is read like the rest. */
  constructor(spare: Store, tellOtherTabs = () => {}) {
    this.#spare = spare;
    this.#tellOtherTabs = tellOtherTabs;
  }

  onChange(listener: () => void, signal?: AbortSignal) {
    this.#changes.addEventListener("change", listener, { signal });
  }

  /** Has the listeners read again, since this tab or another may have changed something. */
  announce() {
    this.#changes.dispatchEvent(new Event("change"));
  }

  /** Returns the games that are not in the database yet, as they are now. */
  unstored() {
    const names = this.#spare.names().filter((name) => name.startsWith(UNSTORED));
    const keys = [...names.map((name) => name.slice(UNSTORED.length)), ...this.#underWay.keys()];
    return [...new Set(keys)].flatMap((key) => this.waiting(key) ?? []);
  }

  /** Returns a game if it is not in the database yet. */
  waiting(key: string): Unstored | undefined {
    const found = this.#underWay.get(key) ?? this.#spare.recall<Unstored>(UNSTORED + key);
    return found ? { ...upToDate(found), from: found.from } : undefined;
  }

  /** The latest first. */
  async entries() {
    await this.#queue;
    const stored = await this.#database.use((database) => database.getAll("entries"));
    const all = [...stored, ...this.unstored().map(({ entry }) => entry)];
    const byKey = new Map(all.map((entry) => [entry.key, entry]));
    return [...byKey.values()].sort((one, other) => other.touched - one.touched);
  }

  async game(key: string): Promise<Kept | undefined> {
    return this.waiting(key) ?? this.#read((stores) => gameIn(stores, key));
  }

  /** The oldest first, deleted ones too. */
  async games(): Promise<Kept[]> {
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

  /** Returns the games that have a review beside them, the oldest first, deleted ones too. */
  async reviewed() {
    const games = await this.#read(async (stores) => {
      const keys = await stores.objectStore("reviews").getAllKeys();
      return Promise.all(keys.map((key) => gameIn(stores, key)));
    });
    const found = games.flatMap((kept) => kept ?? []);
    return found.sort((one, other) => one.entry.touched - other.entry.touched);
  }

  erased() {
    return this.#read((stores) => stores.objectStore("erased").getAllKeys());
  }

  /**
   * Stores a game that was made from the revision `from`, and never fails. If another tab has
   * changed it meanwhile, that version is kept as a game of its own.
   */
  save(kept: Kept, from?: string) {
    const before = this.waiting(kept.entry.key);
    if (before && before.entry.revision !== from) {
      const other = asOtherVersion(before);
      this.#underWay.set(other.entry.key, { ...other, from: [] });
    }
    this.#underWay.set(kept.entry.key, { ...kept, from: [...(before?.from ?? []), from] });
    return this.flush();
  }

  /** Writes what is waiting into the database, or else sets it aside. */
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

  /** Puts the games that are on their way into the other storage, as the page may be about to end. */
  setAside() {
    for (const [key, game] of this.#underWay) this.#spare.remember(UNSTORED + key, game);
    this.#underWay.clear();
  }

  /** Makes all of the replacements or none, and notes the ids of what is `erased` for good. */
  async replace(replacements: Replacement[], erased: string[] = []) {
    if (this.unstored().length) await this.flush();
    // Erasing is how room is made, so it need not wait for the games that found none.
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
          this.#spare.remember(UNSTORED + key, null);
    });
    if (this.unstored().length) await this.flush();
  }

  async #store({ from, ...kept }: Unstored) {
    const { key, revision } = kept.entry;
    const known = [...from, revision];
    await this.#database.write(async (writing) => {
      const there = await gameIn(writing, key);
      if (there && !known.includes(there.entry.revision) && !isSame(there.record, kept.record)) {
        const other = asOtherVersion(there);
        await put(writing, other.entry.key, other);
      }
      await put(writing, key, kept);
    });
    if (this.#underWay.get(key)?.entry.revision === revision) this.#underWay.delete(key);
    const aside = this.#spare.recall<Unstored>(UNSTORED + key);
    if (aside && known.includes(aside.entry.revision)) this.#spare.remember(UNSTORED + key, null);
  }

  #inTurn(change: () => Promise<unknown>) {
    const done = this.#queue.then(change);
    this.#queue = done.catch(() => {});
    return done.finally(() => {
      this.#tellOtherTabs();
      this.announce();
    });
  }

  /** Reads after the changes that were asked for before. */
  async #read<Value>(work: (stores: Reading) => Promise<Value>) {
    await this.#queue;
    return this.#database.use(async (database) => {
      const reading = database.transaction([...database.objectStoreNames]);
      const [value] = await Promise.all([work(reading as unknown as Reading), reading.done]);
      return value;
    });
  }
}
