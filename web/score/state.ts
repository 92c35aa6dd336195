// The scoring page's state, apart from the stored game itself.

import type { Correction } from "../core/correction";
import { isOver, startOf, turnsOf } from "../core/record";
import type { Turn, Kind, Position, Scene } from "../core/rules";
import { isUnsaved, type KeptGame } from "../phone/kept-game";
import type { KeptGameEdit, Phone } from "../phone/phone";
import type { GameRecord, MatchSoFar } from "../replies";
import type { Page } from "../ui/page";
import type { AskQuestion } from "../ui/question";

/**
 * What this phone can do with the open game. In `beside` another phone is scoring the game, and in
 * `closed` only the desk may change it.
 */
export type ScoringMode = "playing" | "over" | "watching" | "beside" | "closed";

export interface ScoringState {
  /** The storage key of the open game, or "" until a game is open. */
  key: string;
  /** Why this phone may not score, or null if it may. */
  noScoring: string | null;
  kind: Kind;
  /** The moves that the scorer must still choose among, which differ in the pieces they remove. */
  choice: { turns: Turn[]; from: Position } | null;
  /** A message that says why the last tap did nothing, or "". */
  message: string;
}

/** The objects and actions that all the parts of the scoring page share. */
export interface ScoringContext {
  page: Page;
  state: ScoringState;
  phone: Phone;
  correction: Correction;
  askQuestion: AskQuestion;
  /** Apply a change to the open game or to the page's state, and redraw the page. */
  act(change: KeptGameEdit): void;
  /** Open a new game, or this phone's copy if the game was already started here. */
  start(record: GameRecord, match?: MatchSoFar): void;
}

export const mayScore = (state: ScoringState, game: KeptGame) => !state.noScoring || game.isScorer;

export function modeOf(state: ScoringState, game: KeptGame): ScoringMode {
  const isIdle = !game.draft && !game.held;
  if (!mayScore(state, game) || game.isRemoving) return "watching";
  if (isIdle && game.closed && !isUnsaved(game)) return "closed";
  if (isIdle && game.scorer === "other" && !game.isScorer && !game.trouble) return "beside";
  return isOver(game.record) ? "over" : "playing";
}

export const mayEdit = (mode: ScoringMode) => mode === "playing" || mode === "over";

/** Return a game's replayed moves, their count, and the position after the last move. */
export function lastBed({ record }: KeptGame) {
  const turns = turnsOf(record);
  const position: Scene = turns.at(-1) ?? startOf(record);
  return { turns, count: turns.length, position };
}
