// What the scoring page shows, beside the game that the phone keeps.

import type { Correction } from "../core/correction";
import { isOver, startOf, turnsOf } from "../core/record";
import type { Turn, Kind, Position, Scene } from "../core/rules";
import { isUnsaved, type KeptGame } from "../phone/kept-game";
import type { Change, Phone } from "../phone/phone";
import type { GameRecord, MatchSoFar } from "../replies";
import type { Page } from "../ui/page";
import type { AskQuestion } from "../ui/question";

export type Mode = "playing" | "over" | "watching" | "beside" | "closed";

export interface State {
  /** Of the kept game, once one is open. */
  key: string;
  /** Why this phone cannot score. */
  noScoring: string | null;
  kind: Kind;
  /** The removals still to choose among. */
  choice: { turns: Turn[]; from: Position } | null;
  /** Why the last tap did nothing. */
  message: string;
}

/** What the parts of the page share. */
export interface Scoring {
  page: Page;
  state: State;
  phone: Phone;
  correction: Correction;
  askQuestion: AskQuestion;
  /** Changes the open game or the state, and draws the page. */
  act(change: Change): void;
  /** Opens a new game, or this phone's copy of it. */
  start(record: GameRecord, match?: MatchSoFar): void;
}

export const mayScore = (state: State, game: KeptGame) => !state.noScoring || game.isScorer;

export function modeOf(state: State, game: KeptGame): Mode {
  const isIdle = !game.draft && !game.held;
  if (!mayScore(state, game) || game.isRemoving) return "watching";
  if (isIdle && game.closed && !isUnsaved(game)) return "closed";
  if (isIdle && game.scorer === "other" && !game.isScorer && !game.trouble) return "beside";
  return isOver(game.record) ? "over" : "playing";
}

export const mayEdit = (mode: Mode) => mode === "playing" || mode === "over";

/** Returns the bed after the last move, and the turns that lead there. */
export function lastBed({ record }: KeptGame) {
  const turns = turnsOf(record);
  const position: Scene = turns.at(-1) ?? startOf(record);
  return { turns, count: turns.length, position };
}
