// A phone's own copy of a game, and how it takes in what the server has.

import type { Draft } from "../core/correction";
import { goesOnFrom, hasSameCourse, isSame, merged, sharedMoves } from "../core/merging";
import { type Ending, isOver, newRecord, withTags } from "../core/record";
import { counted } from "../core/words";
import type {
  GameRecord,
  MatchSoFar,
  Receipt,
  Saved,
  ShownLoss,
  View,
  WrittenMove,
} from "../replies";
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
  loss?: ShownLoss;
  /** What the organiser last did to its board. */
  change?: string;
  trouble?: Trouble;
  /** Why the last try failed. It is tried again. */
  refusal?: string;
  /** Why only the desk can change the game. */
  closed?: string;
  /** A game that is held is sent only on a tap. `asked` is what last went to the desk. */
  held?: { why: string; asked?: GameRecord; answer?: View["request"] };
  redo: { moves: WrittenMove[]; comments: string[]; ending: Ending | null }[];
  draft?: Draft;
  match?: MatchSoFar;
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
  !game.trouble && !game.held && Boolean(game.sent || game.claim || isUnsaved(game));

/** Says whether a game cannot go out until something changes on the server. */
export const isWaiting = (game: KeptGame) => Boolean(game.trouble || game.held) && isUnsaved(game);

const isAsAsked = ({ held, record }: KeptGame) =>
  Boolean(held?.asked && isSame(held.asked, record));

/** Says how a held game stands with the desk, or nothing if the desk has not seen it so. */
export function heldWords(game: KeptGame) {
  if (!isAsAsked(game) || !isUnsaved(game)) return "";
  if (game.held?.answer === "declined") return "The desk has not taken your change.";
  return game.held?.answer === "open" ? "The desk has your request." : "";
}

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
  game.closed = view.closed ?? undefined;
  if (saved) game.match = view.match ?? undefined;
  game.trouble = undefined;
  game.answers++;
  if (game.held) {
    game.held.answer = view.request;
    const isGranted = view.request === "granted" && isAsAsked(game);
    if (saved && (isGranted || (game.held.asked && isSame(saved.record, game.record)))) {
      Object.assign(game, { held: undefined, record: saved.record, base: saved });
    }
  }
  // Nothing is merged into a change that is for the desk to decide.
  const hasChanges = game.isRemoving || !isSame(game.record, baseOf(game));
  if ((game.held || view.closed) && hasChanges) return;
  if (!saved) {
    const kind = view.closed ? "closed" : "missing";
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
  const isFree = !scorer && !view.closed && !isOver(record); // as after a restart of the server
  if (isFree && game.isScorer) game.claim ??= "keep";
}

export function takeReceipt(game: KeptGame, sent: Sent, receipt: Receipt) {
  const { saved, outcome } = receipt;
  game.sent = undefined;
  if (receipt.for_desk) {
    game.isRemoving = false;
    game.claim = undefined;
    // What was tapped while this was on its way has not been refused yet, and goes out first.
    if (isSame(game.record, sent.record)) game.held = { why: receipt.for_desk, asked: sent.record };
    return reconcile(game, receipt);
  }
  if (outcome === "refused" || !saved) {
    game.isRemoving = false;
    if (sent.claim !== "keep" && !receipt.closed) game.claim ??= sent.claim;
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
