// Edits to a record's moves, comments and result. Each edit returns a new record.

import type { Position } from "./rules";
import type { GameRecord, Line, WrittenMove } from "../replies";
import { isAutomatic, isReviewsLine, withoutReview } from "./authorship";
import {
  type Ending,
  endingOf,
  isSamePlayer,
  labelOf,
  newMove,
  OVERRULING,
  startOf,
  turnsOf,
  WINS,
  withTags,
} from "./record";
import { lineText, positionText } from "./record-text";

/**
 * Return the record with its result tags set from `ending`. A win on the bed takes precedence,
 * except over a forfeit, a loss on time or a ruling. With null, the moves alone decide the result.
 */
export function withEnding(record: GameRecord, ending: Ending | null) {
  const last = turnsOf(record).at(-1);
  const stands = ending && (!last?.winner || OVERRULING.includes(ending.Termination ?? ""));
  const Result = last?.winner ? WINS[last.winner] : "*";
  const isAsBefore = !endingOf(record) && Result === record.tags.Result;
  const FinalPosition = record.tags.FinalPosition && positionText(last ?? startOf(record));
  const cleared = {
    FinalPosition,
    ...(isAsBefore && !stands ? {} : { Termination: "", MatchScore: "" }),
  };
  return withTags(record, { ...cleared, ...(stands ? ending : { Result }) });
}

/**
 * Return `now`, with its result reversed if the players have swapped colors since `before`. This
 * applies only to results such as a resignation, which belong to a player and not to a color.
 */
export function withPlayersKept(before: GameRecord, now: GameRecord) {
  const [was, is] = [before.tags, now.tags];
  const hasMoved = (one?: string, other?: string) => Boolean(one) && isSamePlayer(one, other);
  const hasStayed = hasMoved(was.Orange, is.Orange) || hasMoved(was.Gray, is.Gray);
  const isSwapped = !hasStayed && (hasMoved(was.Orange, is.Gray) || hasMoved(was.Gray, is.Orange));
  const turned = (score?: string) => score?.split("-").reverse().join("-");
  return isSwapped && endingOf(before)
    ? withTags(now, { Result: turned(was.Result), MatchScore: turned(was.MatchScore) })
    : now;
}

/** Return the comments after `count` moves. For 0, return those before the first move. */
export const commentsAt = (record: GameRecord, count: number) =>
  count ? record.moves[count - 1].comments : record.preface;

export function withComments(record: GameRecord, count: number, comments: string[]): GameRecord {
  if (!count) return { ...record, preface: comments };
  return {
    ...record,
    moves: record.moves.map((move, at) => (at === count - 1 ? { ...move, comments } : move)),
  };
}

export const withMoreComments = (record: GameRecord, count: number, comments: string[]) =>
  withComments(record, count, [...commentsAt(record, count), ...comments]);

export const spliced = (record: GameRecord, index: number, taken: number, put: WrittenMove[]) => ({
  ...record,
  moves: [...record.moves.slice(0, index), ...put, ...record.moves.slice(index + taken)],
});

const personsPart = (record: GameRecord, line: Line) =>
  withoutReview(line, record.preface.some(isAutomatic));

/**
 * Return a line as text to quote in a comment. The review's notes are left out, because the comment
 * will count as a person's.
 */
export const asComment = (record: GameRecord, line: Line, index: number) =>
  lineText(record, personsPart(record, line), index);

/**
 * Return the record without the move at `index`. A person's comments and variations on that move
 * are kept as comments on the previous move.
 */
export function withoutMove(record: GameRecord, index: number) {
  const alone = personsPart(record, { preface: [], moves: [record.moves[index]] });
  const { notation, comments, variations } = alone.moves[0];
  const remarks = [...comments, ...variations.map((line) => lineText(record, line, index))];
  const told = remarks.map((text) =>
    /^On \d/.test(text) ? text : `On ${labelOf(record, index)} ${notation}: ${text}`,
  );
  return withMoreComments(spliced(record, index, 1, []), index, told);
}

export const withMove = (record: GameRecord, notation: string) =>
  withEnding(spliced(record, record.moves.length, 0, [newMove(notation)]), null);

export const withLastClock = (record: GameRecord, clock: number | null) =>
  spliced(record, record.moves.length - 1, 1, [{ ...record.moves.at(-1)!, clock }]);

/** Return the game without its ending, such as a resignation, or else without its last move. */
export function undone(record: GameRecord) {
  const shorter =
    endingOf(record) || !record.moves.length
      ? record
      : withoutMove(record, record.moves.length - 1);
  return withEnding(shorter, null);
}

function fitsAsWritten(record: GameRecord, line: Line, start: Position): boolean {
  const turns = turnsOf(record, line.moves, start);
  return line.moves.every(
    (move, index) =>
      move.notation === turns[index]?.notation &&
      move.variations.every((inner) => fitsAsWritten(record, inner, turns[index - 1] ?? start)),
  );
}

/**
 * Return a draft as a legal game, with the moves and variations that can no longer be played moved
 * into comments. A review's variations that no longer fit are dropped.
 */
export function madeLegal(draft: GameRecord, ending: Ending | null) {
  const turns = turnsOf(draft);
  const setAside = (line: Line, index: number) =>
    `No longer fits: ${asComment(draft, line, index)}`;
  const moves = turns.map(({ notation }, index) => {
    const move = draft.moves[index];
    const variations = move.variations.filter((line) =>
      fitsAsWritten(draft, line, turns[index - 1] ?? startOf(draft)),
    );
    const unfit = move.variations
      .filter((line) => !variations.includes(line) && !isReviewsLine(line))
      .map((line) => setAside(line, index));
    return { ...move, notation, variations, comments: [...move.comments, ...unfit] };
  });
  const rest = draft.moves.slice(moves.length);
  const remarks = rest.length ? [setAside({ preface: [], moves: rest }, moves.length)] : [];
  return withEnding(withMoreComments({ ...draft, moves }, moves.length, remarks), ending);
}
