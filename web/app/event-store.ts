// The events on this device, each as the zip of its folder. Later releases must open this store.

import type { DBSchema } from "idb";
import { randomId } from "../ui/storage";
import { Database, StorageFault } from "./database";

export interface KeptEvent {
  key: string;
  revision: string;
  name: string;
  date: string;
  zip: Uint8Array<ArrayBuffer>;
}

interface EventsSchema extends DBSchema {
  events: { key: string; value: KeptEvent };
}

/** The club events in IndexedDB. Every method rejects with a `StorageFault` if storage fails. */
export class EventStore {
  readonly #database = new Database<EventsSchema>("boopnotation-events", 1, (database) => {
    database.createObjectStore("events", { keyPath: "key" });
  });

  /** Return all stored events, latest date first. */
  async all() {
    const events = await this.#database.use((database) => database.getAll("events"));
    return events.sort((one, other) => other.date.localeCompare(one.date));
  }

  get(key: string) {
    return this.#database.use((database) => database.get("events", key));
  }

  /** Store an event. Reject if the stored revision is not `from`, as after another tab's change. */
  put(event: Omit<KeptEvent, "revision">, from?: string) {
    return this.#database.write(async (writing) => {
      const store = writing.objectStore("events");
      if ((await store.get(event.key))?.revision !== from)
        throw new StorageFault("Another tab has just changed the event.");
      await store.put({ ...event, revision: randomId() });
    });
  }

  erase(key: string) {
    return this.#database.write((writing) => writing.objectStore("events").delete(key));
  }
}
