import assert from "node:assert/strict";
import { test } from "node:test";
import { withMove } from "../core/editing";
import { withTags } from "../core/record";
import { backupText } from "./backup";
import { TestDevice, game, movesOf, whileFailing } from "./device.test-support";
import { takeOverFirstVersion } from "./first-version";
import { revised } from "./kept";
import { Library } from "./library";
import { ownGame } from "./own-game";

const ONE = game("c3", { GameId: "1" });

async function opened(library: Library) {
  return ownGame(library, (await library.game("1"))!);
}

test("a read that fails is an error, and never no games or an empty backup", async () => {
  const { library, events, storage } = new TestDevice();
  await library.save(revised("1", { record: ONE }));
  await whileFailing("getAll", "UnknownError", async () => {
    await assert.rejects(library.entries(), /does not answer/);
    await assert.rejects(library.games(), /does not answer/);
    await assert.rejects(backupText(library, events, storage), /does not answer/);
  });
  await whileFailing("get", "UnknownError", () => assert.rejects(library.game("1"), /Reloading/));
  assert.equal((await library.entries()).length, 1);
});

for (const failing of [1, 2]) {
  test(`moves wait through a restart if write ${failing} of a game fails`, async () => {
    const device = new TestDevice();
    await device.add(ONE);
    const own = await opened(device.library);
    await whileFailing(
      "put",
      "QuotaExceededError",
      async () => {
        for (const move of ["a1", "f6"]) own.save(withMove(own.load(), move));
        await device.library.flush();
        assert.deepEqual(
          [own.saving(), device.library.fault],
          ["Not stored", "This device's storage is full."],
        );
        assert.deepEqual((await device.records()).map(movesOf), ["c3 a1 f6"]);
      },
      failing,
    );
    device.restart();
    await device.library.flush();
    assert.deepEqual(device.storage.names(), []);
    assert.deepEqual((await device.records()).map(movesOf), ["c3 a1 f6"]);
  });
}

test("a move that is set aside as the page ends is stored once, whether its write came or not", async () => {
  const device = new TestDevice();
  await device.add(ONE);
  const own = await opened(device.library);
  own.save(withMove(own.load(), "a1"));
  device.library.setAside();
  const [name] = device.storage.names();
  const aside = device.storage.recall(name);
  await device.library.flush();
  device.storage.remember(name, aside);
  device.restart();
  await device.library.flush();
  assert.deepEqual((await device.records()).map(movesOf), ["c3 a1"]);
});

test("two tabs that change a game at once leave both versions, under two ids", async () => {
  const device = new TestDevice();
  await device.add(ONE);
  const tabs = [device.library, new Library(device.storage)];
  const [one, other] = await Promise.all(tabs.map(opened));
  one.save(withMove(one.load(), "a1"));
  other.save(withMove(other.load(), "f6"));
  other.save(withMove(other.load(), "e1"));
  await Promise.all(tabs.map((tab) => tab.flush()));
  const records = await device.records();
  assert.deepEqual(records.map(movesOf).sort(), ["c3 a1", "c3 f6 e1"]);
  assert.equal(new Set(records.map(({ tags }) => tags.GameId)).size, 2);
});

test("a review outlasts a new name, hides while the moves differ, and is no part of the game", async () => {
  const device = new TestDevice();
  await device.add(withTags(ONE, { Orange: "Ana" }));
  const own = await opened(device.library);
  const summary = (who: string) => `${who}: accuracy 90%. [%review Orange 90 0 0 0] [%auto]`;
  own.save({ ...own.load(), preface: [summary("Ana (Orange)")] });
  own.save(withTags(own.load(), { Orange: "Anna" }));
  assert.deepEqual(own.load().preface, [summary("Anna (Orange)")]);
  own.save(withMove(own.load(), "a1"));
  assert.deepEqual(own.load().preface, []);
  own.save({ ...own.load(), moves: ONE.moves });
  assert.deepEqual(own.load().preface, [summary("Anna (Orange)")]);
  assert.deepEqual((await device.records())[0].preface, []);
});

test("what the first version's scoring page had not sent on is stored", async () => {
  const device = new TestDevice();
  await device.add(ONE);
  const [{ revision }] = await device.library.entries();
  const base = { link: { id: "1" }, revision, record: ONE };
  const remark = { count: 2, move: "1... a1", text: "Half a" };
  const sheet = { id: "1", folder: "app", base, record: withMove(ONE, "a1"), remark, touched: 5 };
  device.storage.remember("sheet x", sheet);
  device.storage.remember("sheet y", { ...sheet, record: ONE, remark: undefined });
  takeOverFirstVersion(device.library, device.storage);
  await device.library.flush();
  const [record, ...others] = await device.records();
  assert.deepEqual([movesOf(record), record.moves[1].comments, others], ["c3 a1", ["Half a"], []]);
  assert.deepEqual(device.storage.names(), []);
});

test("a screen that hears of two changes in quick succession ends on the later", async () => {
  const device = new TestDevice();
  await device.add(ONE);
  const own = await opened(device.library);
  const versions = ["c3 a1", "c3 a1 f6"].map((moves) => revised("1", { record: game(moves) }));
  device.library.game = async () => versions.shift();
  own.onChange(() => {}, new AbortController().signal);
  device.library.announce();
  device.library.announce();
  await new Promise(setImmediate);
  assert.equal(movesOf(own.load()), "c3 a1 f6");
});
