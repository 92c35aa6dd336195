// The interface through which a page loads and saves the game that it shows.

import type { GameRecord } from "../replies";

/**
 * The storage of one game. On a scoring phone it sends the game to the server, and in the app it
 * writes the game to IndexedDB.
 */
export interface GameStore {
  /** Return the current game, including changes that are still waiting to be sent or written. */
  load(): GameRecord;
  /**
   * Save `record`, which was edited from the loaded game `from`, keeping changes made since then.
   */
  save(record: GameRecord, from: GameRecord): void;
}
