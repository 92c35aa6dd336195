// What the scoring page shows, beside the game that the phone keeps.

import { isEqual } from "../core/merging";
import { isOver, startOf, turnsOf } from "../core/record";
import type { Turn, Kind, Position, Scene } from "../core/rules";
import { isUnsaved, type KeptGame } from "../phone/kept-game";
import type { Change, Phone } from "../phone/phone";
import type { GameRecord, MatchSoFar } from "../replies";
import type { Page } from "../ui/page";
import type { AskQuestion } from "../ui/question";

export type Mode =
  | "playing"
  | "over"
  | "choosing"
  | "selected"
  | "drafting"
  | "placing"
  | "watching"
  | "beside"
  | "closed"
  | "looking";

export interface State {
  /** Of the kept game, once one is open. */
  key: string;
  /** Why this phone cannot score. */
  noScoring: string | null;
  /** The index of the move that was tapped in the list. */
  selected: number | null;
  /** What the next tap on the bed does to that move. */
  placing: "change" | "insert" | null;
  kind: Kind;
  /** The removals still to choose among. */
  choice: { turns: Turn[]; from: Position } | null;
  /** Why the last tap did nothing. */
  message: string;
}

export const newState = (): State => ({
  key: "",
  noScoring: null,
  selected: null,
  placing: null,
  kind: "kitten",
  choice: null,
  message: "",
});

/** In the app, where games go to no server but are kept on the device. */
export interface Device {
  isStored(): boolean;
  onChange(listener: () => void, signal: AbortSignal): void;
}

/** What the parts of the page share. */
export interface Scoring {
  page: Page;
  state: State;
  phone: Phone;
  device?: Device;
  askQuestion: AskQuestion;
  /** Changes the open game or the state, and draws the page. */
  act(change: Change): void;
  /** Opens a new game, or this phone's copy of it. */
  start(record: GameRecord, match?: MatchSoFar): void;
}

export const shownRecord = (game: KeptGame) => game.draft?.record ?? game.record;

export const mayScore = (state: State, game: KeptGame) => !state.noScoring || game.isScorer;

export function modeOf(state: State, game: KeptGame): Mode {
  const isBeside =
    game.scorer === "other" && !game.isScorer && !game.draft && !game.trouble && !game.held;
  const isClosed = game.closed && !game.held && !game.draft && !isUnsaved(game);
  if (!mayScore(state, game) || isClosed || isBeside || game.isRemoving) {
    if (state.selected !== null) return "looking";
    if (!mayScore(state, game) || game.isRemoving) return "watching";
    return isClosed ? "closed" : "beside";
  }
  if (state.choice) return "choosing";
  if (state.placing) return "placing";
  if (game.draft) return "drafting";
  if (state.selected !== null) return "selected";
  return isOver(game.record) ? "over" : "playing";
}

/** The bed after the selected move, or before it while another is placed, or else the last. */
export function shownBed({ selected, placing }: State, game: KeptGame) {
  const record = shownRecord(game);
  const turns = turnsOf(record);
  const count = Math.min(selected === null ? Infinity : selected + Number(!placing), turns.length);
  const after = (moves: number): Scene => (moves > 0 ? turns[moves - 1] : startOf(record));
  return { turns, count, position: after(count), before: after(count - 1) };
}

/** The game may have changed under the selected move, or under a choice. */
export function fitToGame(state: State, game: KeptGame) {
  const { length } = shownRecord(game).moves;
  if (state.selected !== null) {
    state.selected =
      length || game.draft ? Math.max(Math.min(state.selected, length - 1), 0) : null;
  }
  if (state.selected === null) state.placing = null;
  if (state.choice && !isEqual(state.choice.from, shownBed(state, game).position))
    state.choice = null;
}
