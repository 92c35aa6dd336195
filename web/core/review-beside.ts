// Splits a review off from its game so that the two can be stored apart, and joins them again.

import type { GameRecord, Line, WrittenMove } from "../replies";
import { hasReviewsMark, isAutomatic, isReviewsLine, OWN_EVALUATION, reworded } from "./authorship";
import { isSame, setupOf } from "./merging";
import { newRecord, withTags } from "./record";
import { commandsIn } from "./review";
import { mainLineOf } from "./tree";

const isPersons = (comment: string) => !isAutomatic(comment);
const saysOwn = (comment: string) => comment.includes(OWN_EVALUATION);

/** Rewrite a line of a review's summary to use the name that its player has in the record now. */
function namedAsIn({ tags }: GameRecord, comment: string) {
  const [color] = commandsIn(comment).review ?? [];
  if (!color) return comment;
  const who = (tags[color] ?? color) === color ? color : `${tags[color]} (${color})`;
  return reworded(comment, (words) => words.replace(/^.*(?=: accuracy \d)/s, () => who));
}

/**
 * Return a line's moves without the engine's notes. Variations keep their opening comments, and are
 * cleaned too, since a variation may once have been the reviewed main line.
 */
function personsMoves({ moves }: Line, hasEnginesEvaluation: (move: WrittenMove) => boolean) {
  return moves.map((move): WrittenMove => ({
    ...move,
    mark: hasReviewsMark(move) ? null : move.mark,
    eval: hasEnginesEvaluation(move) && !move.comments.some(saysOwn) ? null : move.eval,
    comments: move.comments.filter(isPersons),
    variations: move.variations
      .filter((line) => !isReviewsLine(line))
      .map((line) => ({
        preface: line.preface,
        moves: personsMoves(line, ({ comments }) => comments.some(isAutomatic)),
      })),
  }));
}

/**
 * Split a game into the person's `record` and its `review`, if it has one. The review is a record
 * of the same moves with only the engine's notes, and no names.
 */
export function apart(whole: GameRecord): { record: GameRecord; review?: GameRecord } {
  const summary = whole.preface.filter(isAutomatic);
  const moves = personsMoves(whole, () => summary.length > 0);
  const record = { ...whole, preface: whole.preface.filter(isPersons), moves };
  if (isSame(record, whole)) return { record };

  const { Rules, First, Position } = whole.tags;
  const review = withTags(newRecord({}), { Rules, First, Position });
  review.preface = summary.map((comment) => namedAsIn(review, comment));
  review.moves = whole.moves.map((move, at) => ({
    ...move,
    clock: null,
    mark: moves[at].mark ? null : move.mark,
    eval: moves[at].eval ? null : move.eval,
    comments: move.comments.filter(isAutomatic),
    variations: move.variations.filter(isReviewsLine),
  }));
  return { record, review };
}

export const hasSameMoves = (one: GameRecord, other: GameRecord) =>
  setupOf(one) === setupOf(other) && mainLineOf(one) === mainLineOf(other);

/**
 * Return the game with its review merged in, as `boop annotate` writes it. A review of different
 * moves is ignored.
 */
export function withReview({ record, review }: ReturnType<typeof apart>): GameRecord {
  if (!review || !hasSameMoves(record, review)) return record;
  return {
    ...record,
    preface: [...record.preface, ...review.preface.map((one) => namedAsIn(record, one))],
    moves: record.moves.map((own, at) => {
      const engines = review.moves[at];
      // `[%own eval]` goes last, since the evaluation is written into the last comment.
      const comments = [...own.comments, ...engines.comments].sort(
        (one, other) => Number(one === OWN_EVALUATION) - Number(other === OWN_EVALUATION),
      );
      return {
        ...own,
        mark: own.mark ?? engines.mark,
        eval: own.eval ?? engines.eval,
        comments,
        variations: [...own.variations, ...engines.variations],
      };
    }),
  };
}
