// A phone's own copy of a game, and how it takes in what the server has.

import { goesOnFrom, hasSameCourse, isSame, merged, sharedMoves } from "../core/merging";
import { type Ending, isOver, newRecord, withTags, type Tags } from "../core/record";
import { counted } from "../core/words";
import type { GameRecord, Match, Receipt, Saved, View, WrittenMove } from "../replies";
import type { WholeGame } from "../service";

/** A comment that is being typed, for the move after `count` moves. */
export type Remark = { count: number; move: string; text: string };
/** `request` is for the phone to match the answer with. */
export type Sent = Required<Pick<WholeGame, "record" | "claim" | "remove">> & { request: string };
export type Trouble =
  | { kind: "parted" | "taken" | "overwritten"; saved: Saved }
  | { kind: "missing" }
  | { kind: "broken"; error: string };

/** Phones hold these from earlier releases, so the fields keep their names. */
export interface KeptGame {
  key: string;
  id: string;
  folder: string;
  /** As it was tapped. */
  record: GameRecord;
  /** As the server last confirmed it. */
  base: Saved | null;
  /** Sent again and again until it is answered. */
  sent?: Sent;
  claim?: Sent["claim"];
  isScorer: boolean;
  isRemoving?: boolean;
  insteadOf?: string;
  /** Counts what was taken in from the server, to tell an answer that is out of date. */
  answers: number;
  known?: string;
  scorer?: View["scorer"];
  lost?: GameRecord;
  trouble?: Trouble;
  refusal?: string;
  redo: { moves: WrittenMove[]; comments: string[]; ending: Ending | null }[];
  draft?: { from: GameRecord; record: GameRecord; selected: number };
  match?: Match;
  /** The comments that were typed here. */
  entered?: string[];
  /** The tags' values that were typed over here. */
  replaced?: Tags;
  remark?: Remark;
  /** Quarter turns of the bed. */
  turns: number;
  touched: number;
}

export function isUnsaved({ record, base, sent, isRemoving }: KeptGame) {
  return (
    Boolean(isRemoving) ||
    !base ||
    !isSame(record, base.record) ||
    !isSame(record, sent?.record ?? record)
  );
}

export const needsSending = (game: KeptGame) =>
  !game.trouble && Boolean(game.sent || game.claim || isUnsaved(game));

export function unsavedWords(game: KeptGame) {
  const count =
    game.record.moves.length - (game.base ? sharedMoves(game.record, game.base.record) : 0);
  return isUnsaved(game) ? `${count ? counted(count, "move") : "Changes"} not saved yet` : "";
}

/** A new game starts from nothing, although another phone may have started it too. */
export const baseOf = ({ base, record }: KeptGame) =>
  base?.record ?? withTags(newRecord(record.tags), { Termination: "" });

export const allComments = (record: GameRecord) =>
  [record.preface, ...record.moves.map((move) => move.comments)].flat();

/** Whether the file lacks something that this phone saved in it. */
function isOverwritten(
  { record, entered = [], replaced = {} }: KeptGame,
  file: GameRecord,
  base: GameRecord,
) {
  const lacksMoves = sharedMoves(file, base) < base.moves.length || (isOver(base) && !isOver(file));
  const [before, now] = [allComments(base), allComments(file)];
  const lacksComment =
    now.length < before.length &&
    entered.some((text) => before.includes(text) && !now.includes(text));
  const hasOldTag = Object.entries(replaced).some(
    ([name, old]) => (file.tags[name] ?? "") === old && (base.tags[name] ?? "") !== old,
  );
  return (lacksMoves && !hasSameCourse(file, record)) || lacksComment || hasOldTag;
}

/** Takes in what the server has, or notes why a person must decide. */
export function reconcile(game: KeptGame, view: View, isInDoubt = game.trouble?.kind === "parted") {
  const { saved, scorer } = view;
  const base = baseOf(game);
  game.known = view.known;
  game.scorer = scorer;
  game.lost = view.lost?.record;
  game.match = view.match ?? undefined;
  game.trouble = undefined;
  game.answers++;
  if (!saved) {
    game.trouble = view.error ? { kind: "broken", error: view.error } : { kind: "missing" };
    return;
  }
  const isOthers = scorer === "other";
  if (game.isScorer && !isOthers && !view.by_scorer && isOverwritten(game, saved.record, base)) {
    game.trouble = { kind: "overwritten", saved };
    return;
  }
  const record =
    isInDoubt && !goesOnFrom(game.record, saved.record)
      ? null
      : merged(base, game.record, saved.record);
  const needsTheBoard =
    isOthers && record && !hasSameCourse(record, saved.record) && (game.claim ?? "keep") === "keep";
  if (!record || needsTheBoard) {
    game.trouble = { kind: isOthers ? "taken" : "parted", saved };
    return;
  }
  if (!isSame(record, game.record)) game.redo = [];
  game.record = record;
  game.base = saved;
  game.id = saved.link.id ?? view.lost?.record.tags.GameId ?? game.id;
  if (isOthers && game.claim !== "take") {
    game.isScorer = false;
    game.claim = isSame(record, saved.record) ? undefined : "leave"; // only notes
  }
  if (!scorer && game.isScorer && !isOver(record)) game.claim ??= "keep"; // the server has restarted
}

export function takeReceipt(game: KeptGame, sent: Sent, receipt: Receipt) {
  const { saved, outcome } = receipt;
  game.sent = undefined;
  if (outcome === "refused" || !saved) {
    game.isRemoving = false;
    if (sent.claim !== "keep") game.claim ??= sent.claim;
    // An earlier try may have been saved, and changed since.
    // Merging could then undo what was tapped after it.
    const mayBeOurs =
      saved && goesOnFrom(saved.record, sent.record) && !goesOnFrom(game.record, sent.record);
    return reconcile(game, receipt, Boolean(mayBeOurs));
  }
  game.record = isSame(game.record, sent.record)
    ? saved.record
    : withTags(game.record, { GameId: game.id });
  game.base = saved;
  game.insteadOf = undefined;
  game.isScorer ||= sent.claim !== "leave";
  reconcile(game, receipt);
}
