// The changes that a scorer makes to a game: moves, undo and redo, and comments.

import {
  commentsAt,
  spliced,
  undone,
  withComments,
  withEnding,
  withLastClock,
  withMoreComments,
  withMove,
} from "../core/editing";
import { merged, withChangesOf } from "../core/merging";
import { turnsOnTap } from "../core/placing";
import { endingOf, isOver, labelOf, rulesOf } from "../core/record";
import { outdateReview } from "../core/review";
import type { Turn, Square } from "../core/rules";
import { mainLineOf } from "../core/tree";
import type { KeptGame, Remark } from "../phone/kept-game";
import type { GameRecord } from "../replies";
import { lastBed, type ScoringMode, modeOf, type ScoringState } from "./state";

const WHY_NO_MOVE: Partial<Record<ScoringMode, string>> = {
  over: "The game is over. Undo reopens it.",
  beside: "Another phone is scoring this game. Take over to score it here.",
  closed: "Only the desk can change this game now.",
};

function setRecord(game: KeptGame, record: GameRecord) {
  const next = { ...record, preface: [...record.preface] };
  if (mainLineOf(record) !== mainLineOf(game.record)) outdateReview(next);
  game.record = next;
}

export function enter(game: KeptGame, record: GameRecord) {
  setRecord(game, record);
  game.redo = [];
}

/**
 * Enter a record that was edited `from` an earlier version, merging it with later changes. If the
 * moves conflict, the scorer is asked to choose.
 */
export function enterMadeFrom(game: KeptGame, record: GameRecord, from: GameRecord) {
  const joined = merged(from, record, game.record);
  if (!joined && game.base) game.trouble = { kind: "parted", saved: game.base };
  enter(game, joined ?? withChangesOf(from, record, game.record));
}

/**
 * Return the move that a tap makes. If the tap opens a choice or is refused, note that in `state`
 * and return undefined.
 */
export function tapSquare(state: ScoringState, game: KeptGame, square: Square) {
  const mode = modeOf(state, game);
  if (mode !== "playing") {
    state.message = WHY_NO_MOVE[mode] ?? "";
    return;
  }
  const { position } = lastBed(game);
  const rules = rulesOf(game.record);
  const { turns, refusal } = turnsOnTap(position, rules, state.choice?.turns, square, state.kind);
  if (turns.length === 1) return turns[0];
  if (turns.length) state.choice = { turns, from: position };
  else state.message = refusal;
}

export function playTurn(
  state: ScoringState,
  game: KeptGame,
  { notation }: Turn,
  clock: number | null,
) {
  state.choice = null;
  state.kind = "kitten";
  enter(game, withLastClock(withMove(game.record, notation), clock));
}

export function undo(state: ScoringState, game: KeptGame) {
  const { record } = game;
  if (!record.moves.length && !isOver(record)) return;
  setRecord(game, undone(record));
  const count = game.record.moves.length;
  game.redo.push({
    moves: record.moves.slice(count),
    comments: commentsAt(record, count),
    ending: endingOf(record),
  });
  state.kind = "kitten";
}

export function redo(state: ScoringState, game: KeptGame) {
  const step = game.redo.pop();
  if (!step) return;
  const count = game.record.moves.length;
  const record = spliced(withComments(game.record, count, step.comments), count, 0, step.moves);
  game.record = withEnding(record, step.ending);
  state.kind = "kitten";
}

export function takeOver(game: KeptGame) {
  game.claim = "take";
  game.isScorer = true;
}

export function removeGame(game: KeptGame) {
  game.isRemoving = true;
  game.trouble = undefined;
}

const moveAfter = (record: GameRecord, count: number) =>
  count ? `${labelOf(record, count - 1)} ${record.moves[count - 1]?.notation}` : "";

export const isStillThere = (record: GameRecord, { count, move }: Remark) =>
  moveAfter(record, count) === move;

/**
 * Start a comment after `count` moves, or return the unfinished one. A comment stays with the move
 * on which it was begun.
 */
export function beginRemark(game: KeptGame, count: number) {
  game.remark ??= { count, move: moveAfter(game.record, count), text: "" };
  return game.remark;
}

export function saveRemark(game: KeptGame, text: string) {
  const { record, remark } = game;
  game.remark = undefined;
  if (!remark || !text) return;
  if (isStillThere(record, remark))
    return enter(game, withMoreComments(record, remark.count, [text]));
  const count = Math.min(remark.count - 1, record.moves.length);
  enter(game, withMoreComments(record, count, [`On ${remark.move}: ${text}`]));
}

export function eraseComment(game: KeptGame, remark: Remark, text: string) {
  if (!isStillThere(game.record, remark)) return;
  const others = commentsAt(game.record, remark.count).filter((one) => one !== text);
  enter(game, withComments(game.record, remark.count, others));
}
