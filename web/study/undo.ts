// Undo and redo, which last through a save and a reload.

import type { Memory } from "../ui/storage";
import type { ChangedGame, Games, StudyGame } from "./games";

/** One step of undo history: all changed games as JSON, and a link to the position then shown. */
type UndoStep = { changes: string; link: string };
export type UndoDirection = "undo" | "redo";

const STEPS_THROUGH_RELOAD = 20;

export class UndoHistory {
  undo: UndoStep[] = [];
  redo: UndoStep[] = [];
  readonly #games: Games;
  readonly #tab: Memory;

  /**
   * Restore the undo history from the tab's own storage. It is kept there so that it never uses up
   * the space that the changed games need.
   */
  constructor(games: Games, tab: Memory) {
    this.#games = games;
    this.#tab = tab;
    const stored = tab.recall<{ state: string } & Record<UndoDirection, UndoStep[]>>(
      `undo ${games.place}`,
    );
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

  /** Add an undo step before a change, unless the change `continuesLast` and shares that step. */
  beforeChange(link: string, continuesLast: boolean) {
    if (!continuesLast || !this.undo.length) this.undo.push(this.#snapshot(link));
    this.redo = [];
  }

  /**
   * Undo or redo one step. Return the link to the position then shown, or null if there is no step.
   */
  undoOrRedo(direction: UndoDirection, link: string) {
    const then = this[direction].pop();
    if (!then) return null;
    this[direction === "undo" ? "redo" : "undo"].push(this.#snapshot(link));
    this.#games.restore(JSON.parse(then.changes));
    this.#games.storeChanges();
    return then.link;
  }

  clear() {
    this.undo = [];
    this.redo = [];
  }

  /**
   * Rewrite the history after a save, so that its steps apply to the games as they are now saved.
   */
  afterSave(saved: { at: number; old: StudyGame; now: StudyGame | undefined }[]) {
    const places = new Map(this.#games.all.map((game, at) => [game, at]));
    for (const then of [...this.undo, ...this.redo]) {
      const all: ChangedGame[] = JSON.parse(then.changes);
      const others = new Map(all.map((change) => [`${change.at} ${change.id}`, change]));
      const renewed = saved.flatMap(({ at, old, now }) => {
        const record = others.get(`${at} ${old.id}`)?.record ?? old.original?.record;
        others.delete(`${at} ${old.id}`);
        return record && now ? { at: places.get(now), id: now.id, file: now.file, record } : [];
      });
      then.changes = JSON.stringify([...others.values(), ...renewed]);
    }
  }

  #snapshot(link: string): UndoStep {
    return { changes: JSON.stringify(this.#games.changes()), link };
  }

  #stateOfGames() {
    return JSON.stringify([this.#games.originals.map(({ id }) => id), this.#games.changes()]);
  }
}
