import assert from "node:assert/strict";
import { test } from "node:test";
import { keyMoments, threatsIn } from "./moments";
import { newMove, newRecord } from "./record";
import { pastedPosition, positionOf, readSetup, type Setup } from "./setup";
import { stepsOf } from "./tree";

const QUIET_MOVES = "a1 f6 a3 f4 a5 f2 c1 d6 c3 e4 c5 e1".split(" ");

/** The plies that the guide stops at. Scores are Orange's, and the moves in `marks` have a better one. */
function momentsOf(scores: number[], marks: Record<number, string>, turningPoint = "") {
  const moves = scores.map((score, at) => ({
    ...newMove(QUIET_MOVES[at]),
    mark: marks[at + 1] ?? null,
    comments: ["[%better d2] [%auto mark]"],
    eval: { score, win_in: null },
  }));
  const record = { ...newRecord({}), moves, preface: [`[%turning ${turningPoint}] [%auto]`] };
  return keyMoments(record, stepsOf(record), 1).map(({ ply }) => ply);
}

test("the turning point is a moment, however many moves lost more", () => {
  const scores = [0, 0.3, 0.3, 2, -1, -1, -1, 1, 1, 1, -1];
  const marks = { 2: "?!", 4: "??", 5: "??", 8: "??", 11: "??" };
  assert.deepEqual(momentsOf(scores, marks), [5, 8, 11]);
  assert.deepEqual(momentsOf(scores, marks, "1... f6"), [2, 5, 8, 11]);
});

test("small slips make up three moments, and a clean game has none", () => {
  const scores = [0, 0.3, 0, 0.25, -0.1, 0.3];
  assert.deepEqual(momentsOf(scores, { 2: "?!", 4: "?!", 5: "?!", 6: "?!" }), [2, 5, 6]);
  assert.deepEqual(momentsOf(scores, {}), []);
});

test("a threat to win comes before one to graduate, and needs the piece in the pool", () => {
  const threats = (text: string) =>
    threatsIn(positionOf(readSetup(text) as Setup), "instant-win").map((turn) => turn.notation);
  assert.deepEqual(threats("gg4/6/6/6/6/GG4 o 0 1"), ["Cc1#"]);
  assert.deepEqual(threats("6/6/6/6/6/GG4 o 0 0"), ["c1=a1-c1"]);
  assert.deepEqual(threats("6/6/6/6/6/GG4 g 0 1"), []);
});

test("a record is never taken for a position, which would lose its moves", () => {
  const text = "6/6/6/6/6/GG4 o 0 1";
  assert.equal(pastedPosition(` “${text}”\r\n`)?.text, text);
  for (const record of [`1. c3 d4\n${text}`, `[Position "${text}"] c3`, "c3 d4 1/2-1/2"]) {
    assert.equal(pastedPosition(record), null);
  }
});
