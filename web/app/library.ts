// My games, in IndexedDB. Every later release must open what is stored here, so names never change:
// a new shape takes a new VERSION, and a step in `upgrade`.

import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import { isOver, type Tags } from "../core/record";
import type { GameRecord } from "../replies";
import { randomId, type Store } from "../ui/storage";

const NAME = "boopnotation";
const VERSION = 1;
/** Starts the name under which the browser's other storage holds a game that could not be stored. */
const UNSTORED = "unstored ";
/** Likewise for a game that was on its way to the database when the page was closed. */
const UNDER_WAY = "under way ";
const SET_BY_THE_APP = ["Date", "GameId", "Result", "Rules", "Computer", "Level"];

/** All that the list needs, so that it never reads the moves. */
export interface Entry {
  key: string;
  /** New with each change, to tell whether another tab has made one. */
  revision: string;
  touched: number;
  tags: Tags;
  moves: number;
  /** Nothing has been entered yet, so it is not listed. */
  isBlank: boolean;
  /** It was begun on the scoring page, and goes on there. */
  isRecorded: boolean;
  isDeleted: boolean;
}

export type Kept = { entry: Entry; record: GameRecord };
/** `from` are the revisions that it was made from, of which the database had one. */
type Unstored = Kept & { from: (string | undefined)[] };

interface Schema extends DBSchema {
  entries: { key: string; value: Entry };
  records: { key: string; value: GameRecord };
}

type Writing = IDBPTransaction<Schema, ("entries" | "records")[], "readwrite">;

function isBlank(record: GameRecord) {
  const { tags, moves, preface } = record;
  const isEntered = (name: string) => !SET_BY_THE_APP.includes(name) && name !== tags.Computer;
  const computers = Number(tags.Computer === "Orange" && !record.setup);
  const hasMoves = moves.length > computers;
  return !hasMoves && !preface.length && !isOver(record) && !Object.keys(tags).some(isEntered);
}

/** The next revision of a game, or its first. */
export function revised(key: string, record: GameRecord, before: Partial<Entry> = {}): Kept {
  const entry = {
    isRecorded: false,
    isDeleted: false,
    ...before,
    key,
    revision: randomId(),
    touched: Date.now(),
    tags: record.tags,
    moves: record.moves.length,
    isBlank: isBlank(record),
  };
  return { entry, record };
}

function store(writing: Writing, { entry, record }: Kept) {
  return [
    writing.objectStore("entries").put(entry),
    writing.objectStore("records").put(record, entry.key),
  ];
}

export function whyNot(error: unknown) {
  const name = error instanceof Error ? error.name : "";
  if (name === "QuotaExceededError") return "This device's storage is full.";
  if (name === "VersionError")
    return "A newer version of the app has the games: close its other tabs, and reload.";
  return "This browser lets the app store nothing.";
}

export class Library {
  /** Why the database could not be opened or written, the last time that it was tried. */
  fault = "";
  readonly #spare: Store;
  readonly #changes = new EventTarget();
  readonly #otherTabs = new BroadcastChannel(NAME);
  readonly #underWay = new Map<string, Unstored>();
  #opening?: Promise<IDBPDatabase<Schema>>;
  #queue: Promise<unknown> = Promise.resolve();

  /** What the database refuses waits in `spare`, and is listed and exported like the rest. */
  constructor(spare: Store) {
    this.#spare = spare;
    this.#otherTabs.onmessage = () => this.#changes.dispatchEvent(new Event("change"));
    for (const name of spare.names().filter((one) => one.startsWith(UNDER_WAY))) {
      spare.remember(name.replace(UNDER_WAY, UNSTORED), spare.recall(name));
      spare.remember(name, null);
    }
    addEventListener("pagehide", () => {
      for (const [key, game] of this.#underWay) spare.remember(UNDER_WAY + key, game);
    });
  }

  /** Here or in another tab. */
  onChange(listener: () => void, signal?: AbortSignal) {
    this.#changes.addEventListener("change", listener, { signal });
  }

  unstored() {
    const names = this.#spare.names().filter((name) => name.startsWith(UNSTORED));
    return names.flatMap((name) => this.#spare.recall<Unstored>(name) ?? []);
  }

  /** The latest first. */
  async entries() {
    const stored = (await this.#read((database) => database.getAll("entries"))) ?? [];
    const all = [...stored, ...this.unstored().map(({ entry }) => entry)];
    const byKey = new Map(all.map((entry) => [entry.key, entry]));
    return [...byKey.values()].sort((one, other) => other.touched - one.touched);
  }

  async game(key: string): Promise<Kept | undefined> {
    const found = await this.#read((database) => {
      const reading = database.transaction(["entries", "records"]);
      return Promise.all([
        reading.objectStore("entries").get(key),
        reading.objectStore("records").get(key),
      ]);
    });
    const [entry, record] = found ?? [];
    return this.#spare.recall<Unstored>(UNSTORED + key) ?? (entry && record && { entry, record });
  }

  /** The oldest first, deleted ones too. */
  async games(): Promise<Kept[]> {
    const found = await this.#read((database) => {
      const reading = database.transaction(["entries", "records"]);
      return Promise.all([
        reading.objectStore("entries").getAll(),
        reading.objectStore("records").getAll(),
      ]);
    });
    const [entries, records] = found ?? [[], []];
    const all = [
      ...entries.map((entry, at) => ({ entry, record: records[at] })),
      ...this.unstored(),
    ];
    const byKey = new Map(all.map((kept) => [kept.entry.key, kept]));
    return [...byKey.values()].sort((one, other) => one.entry.touched - other.entry.touched);
  }

  /** False if the game is no longer at the revision `from`, and then nothing is changed. */
  put(kept: Kept, from?: string) {
    const { key, revision } = kept.entry;
    const waiting = () => this.#spare.recall<Unstored>(UNSTORED + key);
    const earlier = (this.#underWay.get(key) ?? waiting())?.from ?? [];
    this.#underWay.set(key, { ...kept, from: [...earlier, from] });
    return this.#inTurn(async () => {
      const before = waiting();
      const isPut =
        (!before || before.entry.revision === from) &&
        (await this.#store({ ...kept, from: before?.from ?? [from] }, Boolean(before)));
      if (this.#underWay.get(key)?.entry.revision === revision) {
        this.#underWay.delete(key);
        if (this.#spare.recall(UNDER_WAY + key)) this.#spare.remember(UNDER_WAY + key, null);
      }
      return isPut;
    });
  }

  /** Tries again what could not be stored. */
  retry() {
    return this.#inTurn(async () => {
      for (const waiting of this.unstored()) await this.#store(waiting, true);
    });
  }

  /** All or none, but in the place of no game that is listed. Gives why not, if so. */
  addAll(games: Kept[]) {
    return this.#inTurn(async () => {
      await this.#write(async (writing) => {
        const there = await writing.objectStore("entries").getAll();
        const taken = new Set(there.filter(({ isDeleted }) => !isDeleted).map(({ key }) => key));
        await Promise.all(
          games.flatMap((kept) => (taken.has(kept.entry.key) ? [] : store(writing, kept))),
        );
      });
      return this.fault;
    });
  }

  async setDeleted(key: string, isDeleted: boolean) {
    const kept = await this.game(key);
    if (!kept) return;
    const entry = { ...kept.entry, revision: randomId(), isDeleted };
    await this.put({ ...kept, entry }, kept.entry.revision);
  }

  /** For good, unless one has changed since it was listed. */
  erase(listed: Entry[]) {
    return this.#inTurn(() =>
      this.#write(async (writing) => {
        const [entries, records] = [writing.objectStore("entries"), writing.objectStore("records")];
        for (const { key, revision } of listed) {
          if ((await entries.get(key))?.revision !== revision) continue;
          await Promise.all([entries.delete(key), records.delete(key)]);
        }
      }),
    );
  }

  /** If another tab has changed a game that was waiting, both versions stay. */
  async #store({ entry, record, from }: Unstored, hasWaited: boolean) {
    const isPut = await this.#write(async (writing) => {
      const there = await writing.objectStore("entries").get(entry.key);
      const isFree = !there || [...from, entry.revision].includes(there.revision);
      if (!isFree && !hasWaited) return false;
      await Promise.all(
        store(writing, { entry: isFree ? entry : { ...entry, key: entry.revision }, record }),
      );
      return true;
    });
    if (isPut === undefined) this.#spare.remember(UNSTORED + entry.key, { entry, record, from });
    else if (hasWaited) this.#spare.remember(UNSTORED + entry.key, null);
    return isPut ?? true;
  }

  #inTurn<Value>(change: () => Promise<Value>) {
    const done = this.#queue.then(change).finally(() => {
      this.#otherTabs.postMessage(null);
      this.#changes.dispatchEvent(new Event("change"));
    });
    this.#queue = done;
    return done;
  }

  /** It is on the disk when this ends. Undefined after a fault. */
  async #write<Value>(work: (writing: Writing) => Promise<Value>) {
    return this.#use(async (database) => {
      const writing = database.transaction(["entries", "records"], "readwrite", {
        durability: "strict",
      });
      const [value] = await Promise.all([work(writing), writing.done]).catch((error) => {
        throw writing.error ?? error;
      });
      this.fault = "";
      return value;
    });
  }

  /** After the changes that were asked for before it. */
  async #read<Value>(work: (database: IDBPDatabase<Schema>) => Promise<Value>) {
    await this.#queue;
    return this.#use(work);
  }

  /** Twice, since iOS drops connections, and a new one then works. */
  async #use<Value>(work: (database: IDBPDatabase<Schema>) => Promise<Value>) {
    for (const isLast of [false, true]) {
      try {
        return await work(await (this.#opening ??= this.#open()));
      } catch (error) {
        if (isLast) this.fault = whyNot(error);
        this.#close();
      }
    }
  }

  #open() {
    return openDB<Schema>(NAME, VERSION, {
      upgrade(database) {
        database.createObjectStore("entries", { keyPath: "key" });
        database.createObjectStore("records");
      },
      blocking: () => this.#close(), // a later version wants to upgrade it
    });
  }

  #close() {
    this.#opening?.then((database) => database.close(), console.warn);
    this.#opening = undefined;
  }
}
