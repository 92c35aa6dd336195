// A scoring phone's own copy of a game, and how that copy is reconciled with the server's.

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

/**
 * A comment that is still being typed. It belongs after `count` moves, on the move named `move`.
 */
export type Remark = { count: number; move: string; text: string };
/**
 * A submission that the server has not answered yet. `request` is a random id by which the phone
 * matches the answer to it.
 */
export type PendingSubmission = Required<Pick<WholeGame, "record" | "claim" | "remove">> & {
  request: string;
};
/** Why a game cannot be saved until a person acts or the file changes. */
export type Trouble =
  | { kind: "parted" | "taken" | "overwritten"; saved: Saved }
  | { kind: "missing" }
  | { kind: "closed" }
  | { kind: "broken"; error: string };

/**
 * A game that a scoring phone stores, with its state of syncing with the server. Phones have stored
 * these in earlier releases, so the fields must keep their names.
 */
export interface KeptGame {
  key: string;
  id: string;
  folder: string;
  /** The game as the scorer entered it on this phone. */
  record: GameRecord;
  /**
   * The server's version that `record` was edited from, or null if the server has never saved it.
   */
  base: Saved | null;
  /** The submission in flight, which is sent again and again until the server answers. */
  sent?: PendingSubmission;
  claim?: PendingSubmission["claim"];
  isScorer: boolean;
  isRemoving?: boolean;
  /**
   * How many of the server's answers were applied. If this grows while the game is being fetched,
   * the fetched version is stale.
   */
  answers: number;
  known?: string;
  scorer?: View["scorer"];
  loss?: ShownLoss;
  /** A description of what the organiser last did to the game's board. */
  change?: string;
  trouble?: Trouble;
  /** Why the server refused the last submission. The phone keeps trying. */
  refusal?: string;
  /** The reason, if only the organiser's desk may change the game now. */
  closed?: string;
  /**
   * Set while a change needs the desk's approval, and is sent only when the scorer taps Send.
   * `asked` is the version that last went to the desk.
   */
  held?: { why: string; asked?: GameRecord; answer?: View["request"] };
  redo: { moves: WrittenMove[]; comments: string[]; ending: Ending | null }[];
  draft?: Draft;
  match?: MatchSoFar;
  remark?: Remark;
  /** How many quarter turns the bed is rotated by on the screen. */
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

/**
 * Return whether a game has unsaved changes that are blocked by its `trouble`, or need the desk's
 * approval.
 */
export const isWaiting = (game: KeptGame) => Boolean(game.trouble || game.held) && isUnsaved(game);

const isAsAsked = ({ held, record }: KeptGame) =>
  Boolean(held?.asked && isSame(held.asked, record));

/**
 * Return a sentence on what the desk did with a change that needs its approval, or "" if the desk
 * has not seen this version.
 */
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

/**
 * Return the record that the phone's changes were made from. For a new game that is an empty game,
 * even if another phone has started the same game.
 */
export const baseOf = ({ base, record }: KeptGame) =>
  base?.record ?? withTags(newRecord(record.tags), { Termination: "" });

/**
 * Merge the server's view of a game into the phone's copy, or set `trouble` if a person must
 * decide.
 */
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
  // Merge nothing into a change that the desk has to approve.
  const hasChanges = game.isRemoving || !isSame(game.record, baseOf(game));
  if ((game.held || view.closed) && hasChanges) return;
  if (!saved) {
    const kind = view.closed ? "closed" : "missing";
    game.trouble = view.error ? { kind: "broken", error: view.error } : { kind };
    return;
  }
  const isOthers = scorer === "other";
  // The scorer's bed must keep matching the real one until somebody settles which game is right.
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
    game.claim = isSame(record, saved.record) ? undefined : "leave"; // only notes differ
  }
  const isFree = !scorer && !view.closed && !isOver(record); // as after a restart of the server
  if (isFree && game.isScorer) game.claim ??= "keep";
}

export function takeReceipt(game: KeptGame, sent: PendingSubmission, receipt: Receipt) {
  const { saved, outcome } = receipt;
  game.sent = undefined;
  if (receipt.for_desk) {
    game.isRemoving = false;
    game.claim = undefined;
    // Moves entered during the request have not been refused yet, so send those before holding.
    if (isSame(game.record, sent.record)) game.held = { why: receipt.for_desk, asked: sent.record };
    return reconcile(game, receipt);
  }
  if (outcome === "refused" || !saved) {
    game.isRemoving = false;
    if (sent.claim !== "keep" && !receipt.closed) game.claim ??= sent.claim;
    // An earlier try of this submission may have been saved, and changed since.
    // Merging could then undo what the scorer entered after it.
    const mayBeEarlierTry =
      saved && goesOnFrom(saved.record, sent.record) && !goesOnFrom(game.record, sent.record);
    return reconcile(game, receipt, Boolean(mayBeEarlierTry));
  }
  game.record = isSame(game.record, sent.record)
    ? saved.record
    : withTags(game.record, { GameId: saved.record.tags.GameId });
  game.base = saved;
  game.isScorer ||= sent.claim !== "leave";
  reconcile(game, receipt);
}
