// What the app adds to the study board.

import type { Step } from "../core/tree";
import type { GameRecord } from "../replies";

/** A game that is stored as it changes, and that another tab may change too. */
export interface OwnGame {
  record(): GameRecord;
  keep(record: GameRecord): void;
  onChange(listener: () => void, signal: AbortSignal): void;
}

export interface Host {
  /** If the board shows just one of my games. */
  own?: OwnGame;
  /** The game has come in a link, to someone who may never have seen the board. */
  isLinked?: boolean;
  /** What was dropped or pasted on another page, to be opened here. */
  given?: File[] | string;
  /** Whether another page opens it, so that this one need not. */
  opensElsewhere(given: File[] | string): boolean;
  /** Adds it to my games, and shows it. `state` is the end of the board's address, as `&play`. */
  begin(record: GameRecord, state: string): void;
  /** Adds them to my games, and says how that went. */
  keep(records: GameRecord[]): Promise<string>;
  /** For the explorer, each with the link to its start. */
  myGames(): Promise<{ record: GameRecord; link: string }[]>;
  /** A link that holds the game, if it fits, its QR code, and what it leaves out. */
  share(
    record: GameRecord,
    shown: Step,
    withComments: boolean,
  ): Promise<{ link?: string; code?: Element; remark: string }>;
}
