// Tests of what only the page does with the tree. Python's tests compare its edits with `Node`'s.

import assert from "node:assert/strict";
import { test } from "node:test";
import type { GameRecord } from "../replies";
import { newMove, newRecord, withTags } from "./record";
import { lineText } from "./record-text";
import {
  addMove,
  deleteMove,
  followerOf,
  lastOf,
  lineTo,
  mainLineOf,
  onMainLine,
  stepsOf,
} from "./tree";

const game = (...moves: string[]) => ({ ...newRecord({}), moves: moves.map(newMove) });
const movesOf = (record: GameRecord) => lineText(record, record, 0);

function reviewed() {
  const record = game("c3", "d4");
  record.moves[1].variations.push({
    preface: ["Try [%better-line] [%auto]"],
    moves: [newMove("f6")],
  });
  return record;
}

test("a step knows its line, and the moves that lead to it", () => {
  const record = reviewed();
  const [start, , played, tried] = stepsOf(record);
  assert.equal(lastOf(start), played);
  assert.equal(onMainLine(tried), played);
  assert.equal(mainLineOf(lineTo(record, tried)), "c3,f6");
});

test("a move after a resignation is a variation, and is found again from the last move", () => {
  const record = withTags(game("c3"), { Result: "1-0", Termination: "resignation" });
  const move = addMove(record, stepsOf(record)[1], "d4");
  assert.equal(movesOf(record), "1. c3 (1. c3 d4)");
  assert.equal(followerOf(stepsOf(record)[1], "d4")?.move, move);
});

test("a review's line goes with the move that is deleted", () => {
  const record = reviewed();
  const [, , played] = stepsOf(record);
  deleteMove(played);
  assert.equal(movesOf(record), "1. c3");
});

test("a review's line that a person adds to is theirs", () => {
  const record = reviewed();
  const [, , played, tried] = stepsOf(record);
  addMove(record, tried, "a1");
  assert.equal(movesOf(record), "1. c3 d4 ({Try [%better-line]} 1... f6 2. a1)");
  deleteMove(played);
  assert.equal(mainLineOf(record), "c3,f6,a1");
});
