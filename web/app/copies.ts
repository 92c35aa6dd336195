// Comparing and merging an imported copy of a game with the saved game. Both records must have had
// their engine reviews removed.

import { goesOnFrom, isEqual, setupOf, sharedMoves } from "../core/merging";
import { tagIn, type Tags, withTags } from "../core/record";
import { withoutReviewCommands } from "../core/record-words";
import { exchanged } from "../core/two-players";
import type { GameRecord, Line, WrittenMove } from "../replies";

/** The tags about a game's setup and result. `goesOnFrom` compares those, along with the moves. */
const SETUP_AND_RESULT_TAGS = ["Rules", "First", "Position", "Result", "Termination", "MatchScore"];
const UNCOMPARED = [
  ...SETUP_AND_RESULT_TAGS,
  "FinalPosition",
  "GameId",
  "Format",
  "DrawOffer",
  "Seat",
  "Exchanged",
];

/**
 * Return the tags that matter when two copies of a game are compared. A player who is named just
 * "Orange" or "Gray" counts as unnamed.
 */
export const statedTags = ({ tags }: GameRecord): Tags =>
  Object.fromEntries(
    Object.entries(tags).filter(([name, value]) => !UNCOMPARED.includes(name) && value !== name),
  );

/** Return a comment without review commands and with single spaces, since files rewrap lines. */
const wordsOf = (comment: string) => withoutReviewCommands(comment).replace(/\s+/g, " ");
const hasComments = (own: string[], copied: string[]) =>
  copied.map(wordsOf).every((words) => !words || own.map(wordsOf).includes(words));

function hasNotes(own: WrittenMove, copied: WrittenMove): boolean {
  const hasLine = (line: Line) => (other: Line) =>
    line.moves.every(({ notation }, at) => other.moves[at]?.notation === notation) &&
    hasNotesOfLine(other, line);
  return (
    (["mark", "clock", "eval"] as const).every(
      (name) => copied[name] === null || isEqual(copied[name], own[name]),
    ) &&
    hasComments(own.comments, copied.comments) &&
    copied.variations.every((line) => own.variations.some(hasLine(line)))
  );
}

const hasNotesOfLine = (own: Line, copied: Line) =>
  hasComments(own.preface, copied.preface) &&
  own.moves.every((move, at) => !copied.moves[at] || hasNotes(move, copied.moves[at]));

/**
 * Compare a copy with the saved game. Return `behind` if the copy adds nothing, `ahead` if it only
 * continues the game, and otherwise `different`.
 */
export function standingOf(copy: GameRecord, own: GameRecord) {
  const hasTags = Object.entries(statedTags(copy)).every(([name, is]) => tagIn(own, name) === is);
  if (!hasTags || !hasNotesOfLine(own, copy)) return "different";
  if (goesOnFrom(own, copy)) return "behind";
  return goesOnFrom(copy, own) ? "ahead" : "different";
}

/** Return the copy, with missing tags and notes on shared moves filled in from the saved game. */
export function filledFrom(copy: GameRecord, own: GameRecord): GameRecord {
  const shared = setupOf(copy) === setupOf(own) ? sharedMoves(copy, own) : 0;
  const comments = (mine: string[], copied: string[]) =>
    hasComments(mine, copied) ? mine : copied;
  const moves = copy.moves.map((move, at) => {
    const mine = own.moves[at];
    if (at >= shared) return move;
    if (hasNotes(mine, move)) return mine;
    return {
      ...move,
      mark: move.mark ?? mine.mark,
      clock: move.clock ?? mine.clock,
      eval: move.eval ?? mine.eval,
      comments: comments(mine.comments, move.comments),
      variations: move.variations.length ? move.variations : mine.variations,
    };
  });
  const { Orange, Gray, GameId, Seat = copy.tags.Seat } = own.tags;
  const tags = { Orange, Gray, ...statedTags(own), ...statedTags(copy), GameId, Seat };
  const filled = withTags({ ...copy, preface: comments(own.preface, copy.preface), moves }, tags);
  return Seat ? exchanged(filled) : filled;
}
