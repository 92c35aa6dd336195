// The events on this device, each as the zip of its folder. Later releases must open this store.

import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { randomId } from "../ui/storage";
import { whyNot } from "./library";

export interface KeptEvent {
  key: string;
  revision: string;
  name: string;
  date: string;
  zip: Uint8Array<ArrayBuffer>;
}

interface Schema extends DBSchema {
  events: { key: string; value: KeptEvent };
}

const CHANGED = "Another tab has just changed the event.";

/** Each method rejects with an error whose message is for the organiser. */
export class EventStore {
  /** The latest first. */
  async all() {
    const events = await this.#use((database) => database.getAll("events"));
    return events.sort((one, other) => other.date.localeCompare(one.date));
  }

  get(key: string) {
    return this.#use((database) => database.get("events", key));
  }

  /** Only in the place of the revision that it was made `from`. */
  async put(event: Omit<KeptEvent, "revision">, from?: string) {
    const isPut = await this.#use(async (database) => {
      const writing = database.transaction("events", "readwrite", { durability: "strict" });
      if ((await writing.store.get(event.key))?.revision !== from) return false;
      await Promise.all([
        writing.store.put({ ...event, revision: randomId() }),
        writing.done,
      ]).catch((error) => {
        throw writing.error ?? error;
      });
      return true;
    });
    if (!isPut) throw new Error(CHANGED);
  }

  erase(key: string) {
    return this.#use((database) => database.delete("events", key));
  }

  /** With a connection of its own, so that none is ever found dropped. */
  async #use<Value>(work: (database: IDBPDatabase<Schema>) => Promise<Value>) {
    let database: IDBPDatabase<Schema> | undefined;
    try {
      database = await openDB<Schema>("boopnotation-events", 1, {
        upgrade: (made) => void made.createObjectStore("events", { keyPath: "key" }),
      });
      return await work(database);
    } catch (error) {
      throw new Error(whyNot(error), { cause: error });
    } finally {
      database?.close();
    }
  }
}
