// A phone's own copy of a game, and how it takes in what the server has.

import { goesOnFrom, hasSameCourse, isSame, merged, sharedMoves } from "../core/merging";
import { type Ending, isOver, newRecord, withTags } from "../core/record";
import { counted } from "../core/words";
import type { GameRecord, Lost, Match, Receipt, Saved, View, WrittenMove } from "../replies";
import type { WholeGame } from "../service";

/** A comment that is being typed, for the move after `count` moves. */
export type Remark = { count: number; move: string; text: string };
/** `request` is for the phone to match the answer with. */
export type Sent = Required<Pick<WholeGame, "record" | "claim" | "remove">> & { request: string };
export type Trouble =
  | { kind: "parted" | "taken" | "overwritten"; saved: Saved }
  | { kind: "missing" }
  | { kind: "closed" }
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
  /** Counts what was taken in from the server, to tell an answer that is out of date. */
  answers: number;
  known?: string;
  scorer?: View["scorer"];
  loss?: Lost;
  /** What the organiser last did to its board. */
  change?: string;
  trouble?: Trouble;
  refusal?: string;
  redo: { moves: WrittenMove[]; comments: string[]; ending: Ending | null }[];
  draft?: { from: GameRecord; record: GameRecord; selected: number };
  match?: Match;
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

/** Takes in what the server has, or notes why a person must decide. */
export function reconcile(game: KeptGame, view: View, isInDoubt = game.trouble?.kind === "parted") {
  const { saved, scorer } = view;
  const base = baseOf(game);
  game.known = view.known;
  game.scorer = scorer;
  game.loss = view.loss ?? undefined;
  game.change = view.change ?? undefined;
  if (saved) game.match = view.match ?? undefined;
  game.trouble = undefined;
  game.answers++;
  // The server will give what was played since a record of its own.
  const isPlayed = game.record.moves.length > 0 || isOver(game.record);
  const isOutdated = saved?.revision !== game.base?.revision;
  if (view.is_closed && isOutdated && isPlayed && !hasSameCourse(game.record, base)) return;
  if (!saved) {
    const kind = view.is_closed ? "closed" : "missing";
    game.trouble = view.error ? { kind: "broken", error: view.error } : { kind };
    return;
  }
  const isOthers = scorer === "other";
  // The scorer's bed stays as it is on the table, until somebody has settled which is right.
  const agrees = (view.loss ? hasSameCourse : goesOnFrom)(saved.record, base);
  const isAsHere = agrees || view.is_confirmed || hasSameCourse(saved.record, game.record);
  if (game.isScorer && !isOthers && !isAsHere) {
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
  game.id = saved.link.id ?? game.id;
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
    : withTags(game.record, { GameId: saved.record.tags.GameId });
  game.base = saved;
  game.isScorer ||= sent.claim !== "leave";
  reconcile(game, receipt);
}
