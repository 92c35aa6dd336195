import assert from "node:assert/strict";
import { test } from "node:test";
import { computerIn, gameAgainst, levelsBeside } from "./opponent";
import { newMove, newRecord, turnsOf } from "./record";

const game = (moves: string) => ({ ...newRecord({}), moves: moves.split(" ").map(newMove) });

test("a record says who the computer was, and where the game began", () => {
  const [from] = turnsOf(game("c3"));
  const record = gameAgainst({ color: "gray", level: 2 }, "kittens", from);
  assert.deepEqual(record.tags, {
    Result: "*",
    Gray: "Computer, level 2",
    Rules: "kittens",
    Position: "6/6/6/2o3/6/6 g 0 0",
    Computer: "Gray",
    Level: "2",
  });
  assert.deepEqual(computerIn(record), { color: "gray", level: 2 });
  assert.equal(computerIn(newRecord({ Computer: "Gray", Level: "7" })), null);
});

test("the levels beside one are the steps between the whole numbers", () => {
  assert.deepEqual(levelsBeside(1), { easier: undefined, harder: 1.5 });
  assert.deepEqual(levelsBeside(2), { easier: 1.5, harder: 2.5 });
  assert.equal(levelsBeside(6).harder, undefined);
  assert.equal(computerIn(newRecord({ Computer: "Gray", Level: "2.5" }))?.level, 2.5);
});
