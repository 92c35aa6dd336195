import assert from "node:assert/strict";
import { test } from "node:test";
import type { WrittenMove } from "../replies";
import { withMove } from "./editing";
import { newMove, newRecord } from "./record";
import { lineText, recordText } from "./record-text";

const movesText = (...moves: WrittenMove[]) => {
  const record = { ...newRecord({}), moves };
  return lineText(record, record, 0);
};

test("tags come in their order, escaped, and each pair of moves has a line", () => {
  const record = ["c3", "d4", "a1"].reduce(
    withMove,
    newRecord({ Own: "x", Gray: 'B "\\"', Event: "Cup" }),
  );
  const tags = '[Event "Cup"]\n[Gray "B \\"\\\\\\""]\n[Result "*"]\n[Own "x"]\n';
  assert.equal(recordText(record), `${tags}\n1. c3 d4\n2. a1\n*\n`);
});

test("a second move is numbered again after notes", () => {
  const variations = [{ preface: ["Or"], moves: [newMove("a1")] }];
  const first = { ...newMove("c3"), mark: "!", comments: ["{a}"], variations };
  assert.equal(movesText(first, newMove("d4")), "1. c3! {\\{a\\}} ({Or} 1. a1) 1... d4");
});

test("the evaluation and the clock go into the last comment, with no digit lost", () => {
  const move = {
    ...newMove("c3"),
    comments: ["[%clk 1]"],
    clock: 3661.25,
    eval: { score: 1e-7, win_in: null },
  };
  assert.equal(movesText(move), "1. c3 {\\[%clk 1] [%eval 0.0000001] [%clk 1:01:01.25]}");
});
