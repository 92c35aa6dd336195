// The one way in which a page reads and saves the game that it shows.

import type { GameRecord } from "../replies";

/** A phone's store sends the game to the server, and the app's writes it to IndexedDB. */
export interface GameStore {
  /** Returns the game as it is now, with changes that have not reached their place yet. */
  load(): GameRecord;
  /** Saves a game that was made `from` a loaded one. Changes made since then are not lost. */
  save(record: GameRecord, from: GameRecord): void;
}
