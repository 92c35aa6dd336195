import assert from "node:assert/strict";
import { test } from "node:test";
import type { BestLine } from "../replies";
import { computerIn, computersTurn, gameAgainst } from "./opponent";
import { newMove, newRecord, turnsOf } from "./record";

const game = (moves: string) => ({ ...newRecord({}), moves: moves.split(" ").map(newMove) });
const line = (move: string, score: number | null, win_in: number | null = null): BestLine => ({
  moves: [move],
  eval: { score, win_in },
  chance: 0.5,
});

function seeded(seed = 1) {
  return () => (seed = (seed * 48271) % 2147483647) / 2147483647;
}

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

test("full strength takes the best for its own side, and the quicker win", () => {
  const choose = (...lines: BestLine[]) => computersTurn(game("a1 f6 a6"), 6, lines, seeded());
  assert.equal(choose(line("c3", 0.2), line("d4", -0.2)).notation, "d4");
  assert.equal(choose(line("c3", -9), line("d4", null, -4), line("e3", null, -3)).notation, "e3");
});

test("it leaves a position that the game has had, even for a worse one", () => {
  const [once, lines] = ["a1 a2 a1 a2 a1 a2=a2-a4", [line("a2", 0.5), line("d4", 0)]];
  assert.equal(computersTurn(game(once), 6, lines, seeded()).notation, "a2");
  assert.equal(computersTurn(game(`${once} a2 b1`), 6, lines, seeded()).notation, "d4");
});

test("a weak level's eye is drawn to the last move", () => {
  const [record, random] = [game("a1 f6 b3"), seeded()];
  const lines = [line("c3", 0), line("f1", 0)];
  const chosen = Array.from({ length: 200 }, () => computersTurn(record, 1, lines, random));
  const near = chosen.filter(({ notation }) => notation === "c3").length;
  assert.ok(near > 140 && near < 190, `${near}`);
});
