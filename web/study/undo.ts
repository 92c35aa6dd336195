// Undo and redo, which last through a save and a reload.

import type { Memory } from "../ui/storage";
import type { Change, Games, StudyGame } from "./games";

/** All the changes, as JSON, and where the reader was. */
type Snapshot = { changes: string; link: string };
export type Way = "undo" | "redo";

const STEPS_THROUGH_RELOAD = 20;

export class UndoHistory {
  undo: Snapshot[] = [];
  redo: Snapshot[] = [];
  readonly #games: Games;
  readonly #tab: Memory;

  /** It is kept in the tab's own storage, so that it never takes the room of the changes themselves. */
  constructor(games: Games, tab: Memory) {
    this.#games = games;
    this.#tab = tab;
    const stored = tab.recall<{ state: string } & Record<Way, Snapshot[]>>(`undo ${games.place}`);
    // The games may have changed meanwhile, in their file or in another tab.
    if (stored?.state !== this.#stateOfGames()) return;
    this.undo = stored.undo;
    this.redo = stored.redo;
  }

  store() {
    this.#tab.remember(`undo ${this.#games.place}`, {
      state: this.#stateOfGames(),
      undo: this.undo.slice(-STEPS_THROUGH_RELOAD),
      redo: this.redo.slice(-STEPS_THROUGH_RELOAD),
    });
  }

  /** A change that `continuesLast` is undone together with it. */
  beforeChange(link: string, continuesLast: boolean) {
    if (!continuesLast || !this.undo.length) this.undo.push(this.#snapshot(link));
    this.redo = [];
  }

  /** Gives the link of where the reader was then, if there is a way to go. */
  travel(way: Way, link: string) {
    const then = this[way].pop();
    if (!then) return null;
    this[way === "undo" ? "redo" : "undo"].push(this.#snapshot(link));
    this.#games.restore(JSON.parse(then.changes));
    this.#games.storeChanges();
    return then.link;
  }

  clear() {
    this.undo = [];
    this.redo = [];
  }

  /** The earlier states of saved games become changes to them as they are now. */
  afterSave(saved: { at: number; old: StudyGame; now: StudyGame | undefined }[]) {
    const places = new Map(this.#games.all.map((game, at) => [game, at]));
    for (const then of [...this.undo, ...this.redo]) {
      const all: Change[] = JSON.parse(then.changes);
      const others = new Map(all.map((change) => [`${change.at} ${change.id}`, change]));
      const renewed = saved.flatMap(({ at, old, now }) => {
        const record = others.get(`${at} ${old.id}`)?.record ?? old.original?.record;
        others.delete(`${at} ${old.id}`);
        return record && now ? { at: places.get(now), id: now.id, file: now.file, record } : [];
      });
      then.changes = JSON.stringify([...others.values(), ...renewed]);
    }
  }

  #snapshot(link: string): Snapshot {
    return { changes: JSON.stringify(this.#games.changes()), link };
  }

  #stateOfGames() {
    return JSON.stringify([this.#games.originals.map(({ id }) => id), this.#games.changes()]);
  }
}
