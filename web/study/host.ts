// The interfaces through which the phone app adds its features to the study board.

import type { AttemptOutcome, Task } from "../core/attempt";
import type { GameStore } from "../core/store";
import type { Theme } from "../core/themes";
import type { Step } from "../core/tree";
import type { Color, GameRecord } from "../replies";
import type { AskQuestion } from "../ui/question";

/**
 * A saved game with its review. Each change is stored at once, and other tabs may change it too.
 */
export interface OwnGame extends GameStore {
  save(record: GameRecord): void;
  saving(): "Saved" | "Saving…" | "Not stored";
  onChange(listener: () => void, signal: AbortSignal): void;
}

/** The app's training features that the study board uses: who the user is, and their progress. */
export interface Coach {
  /** Return the user's color in a game, if it is known. */
  colorIn(record: GameRecord): Color | undefined;
  /** Remember `name` as the user's own name. */
  claim(name: string): void;
  noteTry(task: Task, outcome: AttemptOutcome): void;
  /** Open the puzzles of a theme. */
  practise(theme: Theme): void;
  /** Start loading what a review needs, so that it is ready when the game ends. */
  prepare(): void;
}

/** A link to a game, its QR code, HTML that embeds it, and a remark on what the link leaves out. */
export type Shared = { link?: string; code?: Element; embedding?: string; remark: string };

export interface Host {
  coach: Coach;
  /** The saved game that the board shows, if it shows one. */
  own?: OwnGame;
  /** A message to show when the board opens. */
  greeting?: string;
  /** A note to show below the moves. */
  remark?: string;
  /** Files or text that were dropped or pasted on another screen, for the board to open. */
  given?: File[] | string;
  /** Open files or text on another screen if they belong there, and return whether they did. */
  opensElsewhere(given: File[] | string): Promise<boolean>;
  /** Save a new game in My games, and open it for play. */
  begin(record: GameRecord): void;
  /** Show a game without storing it. */
  show(record: GameRecord): void;
  /** Import games into My games, asking the user about conflicts, and show the outcome. */
  keep(records: GameRecord[], askQuestion: AskQuestion): Promise<void>;
  /** Return the names of the human players in the saved games, most recent first. */
  names(): Promise<string[]>;
  /** Return the saved games for the opening explorer, each with a link to its start. */
  myGames(): Promise<{ record: GameRecord; link: string }[]>;
  /** Advice on playing by link on this device, or "" if none is needed. */
  linkAdvice: string;
  /** Return the link that sends a turn to the player of color `to`, or undefined if too long. */
  linkForTurn(record: GameRecord, last: Step, to: Color): Promise<string | undefined>;
  /**
   * Return the ways to share a game at a step. There is no link if the game is too long for one.
   */
  share(record: GameRecord, shown: Step, withComments: boolean): Promise<Shared>;
}
