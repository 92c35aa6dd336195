// The ways of changing a record's moves, comments and result. Each gives a new record.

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

/** With this ending, unless a win on the bed came first. */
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

/** A result off the bed was given to a player, so it follows them when they change colors. */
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

/** The comments after so many moves. */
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

/** A line as text for a comment, which is a person's from then on and so holds no review. */
export const asComment = (record: GameRecord, line: Line, index: number) =>
  lineText(record, personsPart(record, line), index);

/** What a person wrote about the move stays, on the one before. */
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

/** Without an ending off the bed, or else without the last move. */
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

/** A draft made legal: whatever no longer fits is kept in a comment. */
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
