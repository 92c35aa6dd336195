// What the app adds to the study board.

import type { Outcome, Task } from "../core/attempt";
import type { GameStore } from "../core/store";
import type { Theme } from "../core/themes";
import type { Step } from "../core/tree";
import type { Color, GameRecord } from "../replies";
import type { AskQuestion } from "../ui/question";

/** One of my games, with its review. It is stored as it changes, and another tab may change it too. */
export interface OwnGame extends GameStore {
  save(record: GameRecord): void;
  saving(): "Saved" | "Saving…" | "Not stored";
  onChange(listener: () => void, signal: AbortSignal): void;
}

/** What the app knows of its player, and keeps of their practice. */
export interface Coach {
  /** Returns the color that has my name in a game between people. */
  colorIn(record: GameRecord): Color | undefined;
  /** Takes a name for mine. */
  claim(name: string): void;
  noteTry(task: Task, outcome: Outcome): void;
  /** Opens the puzzles of a theme. */
  practise(theme: Theme): void;
  /** Starts what a review needs, so that it is ready when the game ends. */
  prepare(): void;
}

/** A link to a game, its QR code, the HTML of a frame that shows it, and what they leave out. */
export type Shared = { link?: string; code?: Element; embedding?: string; remark: string };

export interface Host {
  coach: Coach;
  /** If the board shows just one of my games. */
  own?: OwnGame;
  /** What to say when the board opens. */
  greeting?: string;
  /** What to say below the moves. */
  remark?: string;
  /** What was dropped or pasted on another screen, to be opened here. */
  given?: File[] | string;
  /** Says whether another screen opens it, so that this one need not. */
  opensElsewhere(given: File[] | string): Promise<boolean>;
  /** Adds a game to my games, and goes on with it. */
  begin(record: GameRecord): void;
  /** Shows a game without storing it. */
  show(record: GameRecord): void;
  /** Adds games to my games, asks about those that differ from mine, and says how that went. */
  keep(records: GameRecord[], askQuestion: AskQuestion): Promise<void>;
  /** Returns the people in my games, the latest first. */
  names(): Promise<string[]>;
  /** Returns my games for the explorer, each with the link to its start. */
  myGames(): Promise<{ record: GameRecord; link: string }[]>;
  /** What a player by link needs to know of this device. */
  linkAdvice: string;
  /** Returns the link that gives a game by link to the player of a color, if it fits. */
  linkForTurn(record: GameRecord, last: Step, to: Color): Promise<string | undefined>;
  /** There is a link only if the game fits into one. */
  share(record: GameRecord, shown: Step, withComments: boolean): Promise<Shared>;
}
