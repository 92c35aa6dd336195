// What the scorer does to a game: moves, undo and redo, corrections, comments and details.

import {
  commentsAt,
  madeLegal,
  spliced,
  undone,
  withComments,
  withEnding,
  withMoreComments,
  withMove,
  withoutMove,
  withPlayersKept,
} from "../core/editing";
import { outdateReview } from "../core/review";
import { mainLineOf } from "../core/tree";
import { merged, setupOf, withChangesOf } from "../core/merging";
import {
  endingOf,
  isOver,
  labelOf,
  newMove,
  rulesOf,
  turnsOf,
  withTags,
  type Tags,
} from "../core/record";
import { verdictOf } from "../core/record-words";
import type { Turn, Square } from "../core/rules";
import type { KeptGame, Remark } from "../phone/kept-game";
import type { GameRecord } from "../replies";
import { turnsOnTap } from "../ui/placing";
import { type Mode, modeOf, shownBed, shownRecord, type State } from "./state";

const WHY_NO_MOVE: Partial<Record<Mode, string>> = {
  over: "The game is over. Undo reopens it.",
  beside: "Another phone is scoring this game. Take over to score it here.",
  closed: "Only the desk can change this game now.",
  selected: "Tap Change or Insert first, or Done to go on with the game.",
  drafting: "Tap Change or Insert first, or Save to go on with the game.",
  looking: "Tap Done to follow the game again.",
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

export function tapSquare(state: State, game: KeptGame, square: Square) {
  const mode = modeOf(state, game);
  if (!["playing", "placing", "choosing"].includes(mode)) {
    state.message = WHY_NO_MOVE[mode] ?? "";
    return;
  }
  const { position } = shownBed(state, game);
  const rules = rulesOf(shownRecord(game));
  const { turns, refusal } = turnsOnTap(position, rules, state.choice?.turns, square, state.kind);
  if (turns.length === 1) playTurn(state, game, turns[0]);
  else if (turns.length) state.choice = { turns, from: position };
  else state.message = refusal;
}

export function playTurn(state: State, game: KeptGame, { notation }: Turn) {
  const { selected, placing } = state;
  state.choice = null;
  stopPlacing(state);
  if (selected === null) return enter(game, withMove(game.record, notation));
  const record = shownRecord(game);
  const old = placing === "change" ? record.moves[selected] : null;
  draft(
    state,
    game,
    spliced(record, selected, old ? 1 : 0, [{ ...(old ?? newMove("")), notation }]),
  );
}

export function undo(state: State, game: KeptGame) {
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

export function redo(state: State, game: KeptGame) {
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

export function select(state: State, index: number | null) {
  state.selected = index;
  state.placing = null;
  state.choice = null;
}

export function startPlacing(state: State, game: KeptGame, placing: "change" | "insert") {
  const replaced = placing === "change" ? shownRecord(game).moves[state.selected ?? 0] : null;
  state.placing = placing;
  state.kind = replaced?.notation.startsWith("C") ? "cat" : "kitten";
}

export function stopPlacing(state: State) {
  state.placing = null;
  state.kind = "kitten";
}

export function deleteSelected(state: State, game: KeptGame) {
  draft(state, game, withoutMove(shownRecord(game), state.selected ?? 0));
}

/** One insertion swaps every later color, so edits wait for each other. */
function draft(state: State, game: KeptGame, record: GameRecord) {
  state.selected ??= 0;
  game.draft = { from: game.draft?.from ?? game.record, record, selected: state.selected };
}

export function endDraft(state: State, game: KeptGame) {
  game.draft = undefined;
  state.selected = null;
}

export function saveDraft(state: State, game: KeptGame) {
  if (!game.draft) return;
  const { from, record } = game.draft;
  const legal = madeLegal(record, endingOf(from));
  const joined = merged(from, legal, game.record);
  // Moves came in meanwhile.
  if (!joined && game.base) game.trouble = { kind: "parted", saved: game.base };
  enter(game, joined ?? withChangesOf(from, legal, game.record));
  endDraft(state, game);
}

/** What saving the draft does to the result, if anything. */
export function changeOfResult({ draft }: KeptGame) {
  if (!draft || !isOver(draft.from)) return "";
  const saved = madeLegal(draft.record, endingOf(draft.from));
  if (saved.tags.Result === draft.from.tags.Result) return "";
  const verdict = verdictOf(saved) || "The game is not over.";
  return `This takes away the result “${verdictOf(draft.from).slice(0, -1)}”. ${verdict}`;
}

/** Under other rules, or with the other player first, the moves may need putting right. */
export function changeTags(state: State, game: KeptGame, tags: Tags) {
  const { First, Rules, ...others } = { ...game.record.tags, ...tags };
  game.record = withPlayersKept(game.record, withTags(game.record, others));
  const changed = withTags(game.record, { First, Rules });
  if (setupOf(changed) === setupOf(game.record)) {
    game.record = changed;
    return;
  }
  draft(state, game, changed);
  if (turnsOf(changed).length === changed.moves.length && !changeOfResult(game))
    saveDraft(state, game);
}

const moveAfter = (record: GameRecord, count: number) =>
  count ? `${labelOf(record, count - 1)} ${record.moves[count - 1]?.notation}` : "";

export const isStillThere = (record: GameRecord, { count, move }: Remark) =>
  moveAfter(record, count) === move;

/** A comment is for the move that was there when it was begun. */
export function beginRemark(state: State, game: KeptGame) {
  const { count } = shownBed(state, game);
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
