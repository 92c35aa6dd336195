import assert from "node:assert/strict";
import { test } from "node:test";
import type { GameRecord } from "../replies";
import { withComments, withMove } from "./editing";
import { keepingBoth, merged } from "./merging";
import { newRecord, withTags, type Tags } from "./record";
import { lineText } from "./record-text";

const game = (moves: string, tags: Tags = {}) => moves.split(" ").reduce(withMove, newRecord(tags));
const textOf = (record: GameRecord | null) => record && lineText(record, record, 0);

test("new moves join a name and a comment from elsewhere", () => {
  const theirs = withComments(game("a1 f6", { Gray: "Bo" }), 1, ["Odd."]);
  const record = merged(game("a1 f6"), game("a1 f6 c3"), theirs);
  assert.equal(textOf(record), "1. a1 {Odd.} 1... f6 2. c3");
  assert.equal(record?.tags.Gray, "Bo");
});

test("the longer of two games that agree stands, whoever has it", () => {
  const [base, shorter, longer] = [game("a1"), game("a1 f6"), game("a1 f6 c3")];
  assert.deepEqual(merged(base, shorter, longer), longer);
  assert.deepEqual(merged(base, longer, shorter), longer);
});

test("an undo stands, unless the move was commented on meanwhile", () => {
  const base = game("a1 f6");
  assert.equal(textOf(merged(base, game("a1"), withTags(base, { Gray: "Bo" }))), "1. a1");
  assert.equal(merged(base, game("a1"), withComments(base, 2, ["Odd."])), null);
});

test("of two new names the phone's stands, and a comment keeps the other", () => {
  const [base, mine, theirs] = ["B", "Bo", "Bob"].map((Gray) => game("a1", { Gray }));
  const record = merged(base, mine, theirs);
  assert.equal(record?.tags.Gray, "Bo");
  assert.deepEqual(record?.preface, ["Gray was also given as Bob."]);
});

test("games that part are for a person to settle, and the other line is kept", () => {
  const [base, mine, theirs] = [game("a1"), game("a1 f6"), game("a1 c3")];
  assert.equal(merged(base, mine, theirs), null);
  assert.equal(
    textOf(keepingBoth(base, mine, theirs, "the file")),
    "1. a1 f6 ({Not chosen, from the file.} 1... c3)",
  );
});
