// A simulated device for the Node tests, with its own database and storage that can be made to
// fail.

import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { newMove, newRecord, type Tags } from "../core/record";
import type { GameRecord } from "../replies";
import type { Store } from "../ui/storage";
import { EventStore } from "./event-store";
import { isListed, revised } from "./kept";
import { Library } from "./library";

export const game = (moves: string, tags: Tags = {}): GameRecord => ({
  ...newRecord(tags),
  moves: moves.split(" ").filter(Boolean).map(newMove),
});

export const movesOf = ({ moves }: GameRecord) => moves.map(({ notation }) => notation).join(" ");

function memory(): Store {
  const items = new Map<string, string>();
  const store: Store = {
    recall: (name) => JSON.parse(items.get(name) ?? "null"),
    remember: (name, value) =>
      void (value === null ? items.delete(name) : items.set(name, JSON.stringify(value))),
    names: () => [...items.keys()],
    isAllStored: () => true,
    onChange() {},
    get tab() {
      return store;
    },
  };
  return store;
}

export class TestDevice {
  readonly storage = memory();
  readonly events = new EventStore();
  readonly #databases = new IDBFactory();
  library = new Library(this.storage);

  constructor() {
    this.takeUp();
  }

  /** Point the global `indexedDB` at this device's databases. */
  takeUp() {
    globalThis.indexedDB = this.#databases;
    return this;
  }

  restart() {
    this.library = new Library(this.storage);
  }

  add(record: GameRecord) {
    return this.library.save(revised(record.tags.GameId!, { record }));
  }

  /** Return the listed games or the deleted ones, oldest first. */
  async records(which: "listed" | "deleted" = "listed") {
    const games = await this.library.games();
    return games.flatMap(({ entry, record }) =>
      isListed(entry) === (which === "listed") ? [record] : [],
    );
  }
}

/** Run `work` while a method of every object store throws, from its call number `from` on. */
export async function whileFailing(
  method: "put" | "get" | "getAll",
  name: string,
  work: () => Promise<unknown>,
  from = 1,
) {
  const prototype = IDBObjectStore.prototype as unknown as Record<string, CallableFunction>;
  const sound = prototype[method];
  let calls = 0;
  prototype[method] = function (this: IDBObjectStore, ...given: unknown[]) {
    if (++calls >= from) throw new DOMException("", name);
    return Reflect.apply(sound, this, given);
  };
  try {
    await work();
  } finally {
    prototype[method] = sound;
  }
}
