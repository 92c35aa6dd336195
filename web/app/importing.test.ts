import assert from "node:assert/strict";
import { test } from "node:test";
import { newMove, newRecord, type Tags } from "../core/record";
import { newcomers } from "./importing";
import { revised } from "./library";

const game = (moves: string, tags: Tags = {}) => ({
  ...newRecord(tags),
  moves: moves.split(" ").map(newMove),
});

test("games that are written alike each come once, even after one has been changed", async () => {
  const file = [game("c3"), game("c3"), game("d4")];
  const added = await newcomers(file, []);
  assert.equal(new Set(added.map(({ entry }) => entry.key)).size, 3);
  added[2] = revised(added[2].entry.key, game("d4 a1"));
  assert.deepEqual(await newcomers(file, added), []);
});

test("an older copy adds nothing, and one with moves or notes of its own is kept", async () => {
  const own = [revised("key", game("c3 d4", { GameId: "1", Orange: "Ana" }))];
  const noted = { ...game("c3", { GameId: "1" }), preface: ["Only here"] };
  const longer = game("c3 d4 a1", { GameId: "1" });
  const added = await newcomers([game("c3", { GameId: "1" }), noted, longer], own);
  assert.deepEqual(
    added.map(({ record }) => record),
    [noted, longer],
  );
});

test("a deleted game comes back", async () => {
  const [back] = await newcomers([game("c3")], [revised("key", game("c3"), { isDeleted: true })]);
  assert.deepEqual([back.entry.key, back.entry.isDeleted], ["key", false]);
});

test("a file restores a game that has lost moves here, once", async () => {
  const file = [game("c3 d4 a1")];
  const [first] = await newcomers(file, []);
  const cut = revised(first.entry.key, game("c3"));
  const [again] = await newcomers(file, [cut]);
  assert.deepEqual(again.record, file[0]);
  assert.notEqual(again.entry.key, cut.entry.key);
  assert.deepEqual(await newcomers(file, [cut, again]), []);
});

test("a copy with names is kept, and a link to one's own game adds nothing", async () => {
  const own = [revised("key", game("c3", { GameId: "1" }))];
  assert.equal((await newcomers([game("c3", { GameId: "1", Gray: "Bo" })], own)).length, 1);
  assert.deepEqual(await newcomers([game("c3")], own), []);
});
