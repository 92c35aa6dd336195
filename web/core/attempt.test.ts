import assert from "node:assert/strict";
import { test } from "node:test";
import { Attempt, type Task } from "./attempt";
import { deedOf, threatsIn } from "./deeds";
import { turnFor } from "./record";
import type { Position } from "./rules";
import { positionOf, readSetup, type Setup } from "./setup";

const RULES = "instant-win";
const at = (text: string) => positionOf(readSetup(text) as Setup);
const move = (position: Position, notation: string) => turnFor(position, RULES, notation)!;
const lit = ({ frame }: Attempt) =>
  frame.hints.map(({ square, piece }) => (piece ? `(${square})` : square)).join(" ");

function taskAt(text: string, answers: string): Task {
  const position = at(text);
  const turns = answers.split(" ").map((one) => move(position, one));
  return { position, rules: RULES, question: "", answers: turns, line: turns.slice(0, 1) };
}

test("a threat to win comes before one to graduate, and needs the piece in the pool", () => {
  const threats = (text: string) => threatsIn(at(text), RULES).moves.map((turn) => turn.notation);
  assert.deepEqual(threats("gg4/6/6/6/6/GG4 o 0 1"), ["Cc1#"]);
  assert.deepEqual(threats("6/6/6/6/6/GG4 o 0 0"), ["c1=a1-c1"]);
  assert.deepEqual(threats("6/6/6/6/6/GG4 g 0 1"), []);
});

for (const [position, notation, words, squares] of [
  ["6/6/6/6/6/OO4 o 1 0", "Cc1", "wins", "a1 b1"],
  ["6/6/6/6/2o3/1o1o2 o 0 0", "c3", "makes three in a row", "b1 c2 d1"],
  ["6/6/2gg2/6/6/6 o 0 0", "c3", "stops the threat", "c4 d4"],
  ["6/6/6/1o1o2/6/6 o 0 0", "a3", "threatens three in a row", "b3 d3"],
  ["1g1g2/6/6/6/6/6 o 0 0", "c5", "boops b6 and d6 off the bed", "b6 d6"],
  ["6/6/2g3/6/6/6 o 0 0", "c3", "boops c4 away", "c4"],
  ["6/6/2gg2/6/6/6 o 0 0", "b4", undefined, undefined],
  ["6/6/6/6/6/oo4 o 0 0", "f6", undefined, undefined],
]) {
  test(`${notation} ${words ?? "does nothing new"}`, () => {
    const deed = deedOf(at(position!), move(at(position!), notation!), RULES);
    assert.deepEqual([deed?.words, deed?.squares.sort().join(" ")], [words, squares]);
  });
}

test("a hint gives the idea first, and then the whole move with its choice of line", () => {
  const attempt = new Attempt(taskAt("6/6/6/ooo1oo/6/6 o 0 0", "d3=d3-f3"));
  attempt.hint();
  assert.deepEqual([attempt.hintWords, lit(attempt)], ["You can make a row.", "e3 f3"]);
  attempt.hint();
  assert.match(attempt.hintWords, /kitten on d3, then take back d3, e3 and f3/);
  assert.deepEqual([lit(attempt), attempt.outcome], ["e3 f3 (d3)", "missed"]);
  attempt.answerWith(move(attempt.position, "d3=b3-d3"));
  assert.equal(attempt.said, "The right square, but take back something else.");
  attempt.answerWith(attempt.answer);
  assert.equal(attempt.outcome, "helped");
});

test("a wrong try is answered with what it allows, which is played on the bed", () => {
  const attempt = new Attempt(taskAt("6/6/2gg2/6/6/6 o 0 0", "c3 d3"));
  const wrong = move(attempt.position, "b4");
  attempt.answerWith(wrong);
  attempt.refute(wrong);
  assert.match(attempt.said, /After b4, Gray can answer with e4, which makes three in a row\.$/);
  assert.deepEqual([lit(attempt), attempt.frames.length], ["c4 d4 (e4)", 2]);
  attempt.beginTrying();
  attempt.answerWith(move(attempt.position, "d3"));
  assert.deepEqual(
    [attempt.said, attempt.outcome],
    ["Right! That is about as good as c3.", "helped"],
  );
});

test("a reply that comes after the next try has begun is dropped", () => {
  const attempt = new Attempt(taskAt("6/6/2gg2/6/6/6 o 0 0", "c3"));
  const wrong = move(attempt.position, "a1");
  attempt.answerWith(wrong);
  attempt.beginTrying();
  attempt.refute(wrong, { turn: move(wrong, "e4") });
  assert.deepEqual([attempt.said, attempt.frame.position], ["", attempt.position]);
});
