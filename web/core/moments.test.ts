import assert from "node:assert/strict";
import { test } from "node:test";
import { keyMoments } from "./moments";
import { newMove, newRecord } from "./record";
import { pastedPosition } from "./setup";
import { stepsOf } from "./tree";

const QUIET_MOVES = "a1 f6 a3 f4 a5 f2 c1 d6 c3 e4 c5 e1 e6 a6 b6".split(" ");

/** Return the plies of Orange's key moments. Each mistake is given as `theme:before after`. */
function momentsOf(mistakes: Record<number, string>, summary = "") {
  const moves = QUIET_MOVES.slice(0, 13).map((move, at) => {
    const [theme, fall] = mistakes[at + 1]?.split(":") ?? [];
    const comment = `[%theme ${theme}] [%better d2] [%fall ${fall}] [%auto mark]`;
    return { ...newMove(move), mark: theme ? "??" : null, comments: theme ? [comment] : [] };
  });
  const record = { ...newRecord({}), moves, preface: [`${summary} [%auto]`] };
  return keyMoments(record, stepsOf(record), "orange").map(({ ply }) => ply);
}

const MISTAKES = {
  1: "edge:50 38",
  2: "missed-win:100 0",
  3: "lost-piece:60 20",
  5: "ignored-threat:70 20",
  7: "missed-boop:99 85",
  9: "missed-threat:60 35",
  11: "booped-into-line:60 30",
};

test("the moments are one player's costliest, and hold their turning point and their lesson", () => {
  assert.deepEqual(momentsOf(MISTAKES), [3, 5, 9, 11]);
  assert.deepEqual(momentsOf(MISTAKES, "[%turning 4. c1]"), [3, 5, 7, 11]);
  assert.deepEqual(momentsOf(MISTAKES, "[%turning 1... f6] [%lesson Orange edge]"), [1, 3, 5, 11]);
  assert.deepEqual(momentsOf({ 2: "edge:50 20" }), []);
  assert.deepEqual(momentsOf({ 1: "other:70 20", 5: "edge:50 38" }), [5]);
});

test("a chance that is missed twice running is one moment, and a missed win always counts", () => {
  const twice = { 3: "missed-graduation:90 50", 5: "missed-graduation:90 40" };
  assert.deepEqual(momentsOf(twice), [5]);
  assert.deepEqual(
    momentsOf({ ...MISTAKES, 13: "missed-win:100 100", 9: "edge:50 40" }),
    [3, 5, 11, 13],
  );
});

test("a record is never taken for a position, which would lose its moves", () => {
  const text = "6/6/6/6/6/GG4 o 0 1";
  assert.equal(pastedPosition(` “${text}”\r\n`)?.text, text);
  for (const record of [`1. c3 d4\n${text}`, `[Position "${text}"] c3`, "c3 d4 1/2-1/2"]) {
    assert.equal(pastedPosition(record), null);
  }
});
