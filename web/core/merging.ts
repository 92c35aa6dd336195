// A three-way merge of two records that were edited from the same base, losing nothing of either.

import type { GameRecord } from "../replies";
import { asComment, spliced, withMoreComments } from "./editing";
import { endingOf, firstOf, newMove, rulesOf, withTags } from "./record";
import { verdictOf } from "./record-words";

const MAIN_LINE_TAGS = [
  "Rules",
  "First",
  "Position",
  "Result",
  "Termination",
  "MatchScore",
  "FinalPosition",
];

export const isEqual = (one: unknown, other: unknown) =>
  JSON.stringify(one) === JSON.stringify(other);
const comparableParts = ({ tags, preface, moves }: GameRecord) => [
  Object.entries(tags).sort(),
  preface,
  moves,
];
export const isSame = (one: GameRecord, other: GameRecord) =>
  isEqual(comparableParts(one), comparableParts(other));
export const setupOf = (record: GameRecord) =>
  `${rulesOf(record)} ${firstOf(record)} ${record.tags.Position}`;

/** Return a game's setup, moves and ending as one list, which only grows as the game goes on. */
function courseOf(record: GameRecord) {
  const ending = endingOf(record);
  return [
    setupOf(record),
    ...record.moves.map((move) => move.notation),
    ...(ending ? [JSON.stringify(ending)] : []),
  ];
}

/** Return whether `longer` continues `shorter`, or has the same setup, moves and ending. */
export const goesOnFrom = (longer: GameRecord, shorter: GameRecord) =>
  isEqual(courseOf(longer).slice(0, courseOf(shorter).length), courseOf(shorter));
/** Return whether two games have the same setup, moves and ending, whatever their notes. */
export const hasSameCourse = (one: GameRecord, other: GameRecord) =>
  isEqual(courseOf(one), courseOf(other));

export function sharedMoves(one: GameRecord, other: GameRecord) {
  const apart = one.moves.findIndex(
    (move, index) => move.notation !== other.moves[index]?.notation,
  );
  return apart < 0 ? one.moves.length : apart;
}

/** Merge two edited copies of a list: keep what either added, and drop what either removed. */
function mergedList<Item>(base: Item[], one: Item[], other: Item[]) {
  const has = (list: Item[], item: Item) => list.some((own) => isEqual(own, item));
  const kept = one.filter((item) => has(other, item) || !has(base, item));
  return [...kept, ...other.filter((item) => !has(one, item) && !has(base, item))];
}

/**
 * Return `lead`, with the changes that `other` made since `base` to the tags and to the notes of
 * the moves they share. The moves and the result stay those of `lead`.
 */
export function withChangesOf(base: GameRecord, lead: GameRecord, other: GameRecord): GameRecord {
  const [shared, old] = [sharedMoves(lead, other), sharedMoves(lead, base)];
  const moves = lead.moves.map((move, index) => {
    if (index >= shared) return move;
    const [before, theirs] = [index < old ? base.moves[index] : newMove(""), other.moves[index]];
    const latest = <Name extends "mark" | "clock" | "eval">(name: Name) =>
      (isEqual(move[name], before[name]) ? theirs : move)[name];
    const comments = mergedList(before.comments, move.comments, theirs.comments);
    const fitting = setupOf(lead) === setupOf(other) ? theirs.variations : before.variations;
    const variations = mergedList(before.variations, move.variations, fitting);
    return {
      ...move,
      mark: latest("mark"),
      comments,
      clock: latest("clock"),
      eval: latest("eval"),
      variations,
    };
  });
  const names = Object.keys({ ...base.tags, ...other.tags });
  const left = names.filter(
    (name) => !MAIN_LINE_TAGS.includes(name) && lead.tags[name] === base.tags[name],
  );
  const preface = mergedList(base.preface, lead.preface, other.preface);
  return withTags(
    { ...lead, preface, moves },
    Object.fromEntries(left.map((name) => [name, other.tags[name]])),
  );
}

/**
 * Resolve the tags that both sides changed: the value in `mine` wins, and a comment records the
 * other value.
 */
function withTagsSettled(
  record: GameRecord,
  base: GameRecord,
  mine: GameRecord,
  theirs: GameRecord,
) {
  const clashing = Object.keys(theirs.tags).filter(
    (name) =>
      ![...MAIN_LINE_TAGS, "GameId"].includes(name) &&
      new Set([base, mine, theirs].map(({ tags }) => tags[name])).size > 2,
  );
  const own = Object.fromEntries(clashing.map((name) => [name, mine.tags[name]]));
  const remarks = clashing.map((name) => `${name} was also given as ${theirs.tags[name]}.`);
  return withMoreComments(withTags(record, { ...own, GameId: theirs.tags.GameId }), 0, remarks);
}

/**
 * Merge two records that were edited from `base`. Return null if their moves or endings conflict,
 * so that a person must choose.
 */
export function merged(base: GameRecord, mine: GameRecord, theirs: GameRecord) {
  if (isSame(mine, base)) return theirs;
  if (isSame(theirs, base)) return mine;
  const orders = [
    [mine, theirs],
    [theirs, mine],
  ];
  for (const [lead, other] of orders) {
    const isAhead =
      hasSameCourse(lead, other) || (goesOnFrom(other, base) && goesOnFrom(lead, other));
    const shared = sharedMoves(lead, other);
    const isUntouched =
      hasSameCourse(other, base) && isEqual(other.moves.slice(shared), base.moves.slice(shared));
    if (isAhead || isUntouched)
      return withTagsSettled(withChangesOf(base, lead, other), base, mine, theirs);
  }
  return null;
}

/**
 * Return the `chosen` record, with the differing moves of `other` kept as a variation, or in a
 * comment where no variation is possible. `whose` names the source of `other`.
 */
export function keepingBoth(
  base: GameRecord,
  chosen: GameRecord,
  other: GameRecord,
  whose: string,
) {
  if (hasSameCourse(chosen, other)) return withChangesOf(base, chosen, other);
  const record = withChangesOf({ ...base, preface: [], moves: [] }, chosen, other);
  const shared = setupOf(chosen) === setupOf(other) ? sharedMoves(chosen, other) : 0;
  const [move, moves] = [record.moves[shared], other.moves.slice(shared)];
  const ending = `${endingOf(other) ? ` ${verdictOf(other)}` : ""}`;
  const line = { preface: [`Not chosen, from ${whose}.${ending}`], moves };
  if (move && moves.length && setupOf(chosen) === setupOf(other)) {
    return spliced(record, shared, 1, [{ ...move, variations: [...move.variations, line] }]);
  }
  const text = asComment(other, { preface: [], moves }, shared);
  return text || ending
    ? withMoreComments(record, shared, [`Not chosen, from ${whose}: ${(text + ending).trim()}`])
    : record;
}
