import assert from "node:assert/strict";
import { test } from "node:test";
import { withComments } from "../core/editing";
import { withTags } from "../core/record";
import type { GameRecord } from "../replies";
import { type Backup, backupText, readBackup, restoreProgress } from "./backup";
import { TestDevice, game, movesOf, whileFailing } from "./device.test-support";
import { type ImportChoice, importGames } from "./importing";
import { revised } from "./kept";
import { erase, setDeleted } from "./own-game";

const MINE = withComments(game("c3 d4", { GameId: "1", Orange: "Ana" }), 1, ["Mine"]);
MINE.moves[1].clock = 55;
const copy = (moves: string, tags = {}) => game(moves, { GameId: "1", Orange: "Ana", ...tags });

async function withMine() {
  const device = new TestDevice();
  await device.add(MINE);
  return device;
}

/** Import records and return their outcomes. Without a `choice`, any question fails the test. */
async function bringIn(
  { library }: TestDevice,
  records: GameRecord[],
  choice?: ImportChoice | "none",
) {
  const ask = async () => (choice === "none" ? undefined : (choice ?? assert.fail("It asked.")));
  const done = await importGames(
    library,
    records.map((record) => ({ record })),
    ask,
  );
  return done?.taken.map(({ outcome }) => outcome).join(" ") ?? "cancelled";
}

test("a copy that only adds moves extends mine, which keeps its notes and clocks", async () => {
  const device = await withMine();
  assert.equal(await bringIn(device, [copy("c3"), copy("c3 d4 a1")]), "known extended");
  assert.deepEqual(await device.records(), [
    { ...MINE, moves: [...MINE.moves, ...game("a1").moves] },
  ]);
});

const DIFFERENT = {
  name: copy("c3 d4", { Orange: "Anna" }),
  "name for Gray": copy("c3", { Gray: "Bo" }),
  move: copy("c3 e5"),
  comment: withComments(copy("c3 d4 a1"), 1, ["Theirs"]),
  "rule set": copy("c3 d4", { Rules: "kittens" }),
};
for (const [what, other] of Object.entries(DIFFERENT)) {
  test(`a copy with another ${what} is asked about once, and both versions are kept`, async () => {
    for (const [choice, listed] of [
      ["mine", 1],
      ["theirs", 1],
      ["both", 2],
    ] as const) {
      const device = await withMine();
      assert.equal(await bringIn(device, [game("a1"), other], "none"), "cancelled");
      assert.equal(await bringIn(device, [other], choice), choice);
      const [kept, deleted] = [await device.records(), await device.records("deleted")];
      assert.deepEqual([kept.length, deleted.length], [listed, 2 - listed]);
      const own = kept.find(({ tags }) => tags.GameId === "1")!;
      assert.equal(movesOf(own), movesOf(choice === "theirs" ? other : MINE));
      assert.match(await bringIn(device, [other, MINE]), /^(known|deleted) (known|deleted)$/);
    }
  });
}

test("taking a copy with a corrected name keeps my notes, and can be undone", async () => {
  const device = await withMine();
  const { back } = (await importGames(
    device.library,
    [{ record: DIFFERENT.name }],
    async () => "theirs",
  ))!;
  assert.deepEqual(await device.records(), [withTags(MINE, { Orange: "Anna" })]);
  await device.library.replace(back);
  assert.deepEqual([await device.records(), await device.records("deleted")], [[MINE], []]);
});

test("what I deleted or erased stays out of the list, and its later moves are not lost", async () => {
  const device = await withMine();
  await setDeleted(device.library, "1", true);
  assert.equal(await bringIn(device, [MINE, copy("c3 d4 a1")]), "deleted deleted");
  assert.deepEqual((await device.records("deleted")).map(movesOf), ["c3 d4 a1"]);
  await erase(device.library, await device.library.entries());
  assert.equal(await bringIn(device, [MINE]), "deleted");
  assert.deepEqual(await device.records(), []);
});

test("games without an id get the same on every device, and come once even after a change", async () => {
  const file = [game("c3"), game("c3"), game("d4")];
  const ids = [];
  for (const device of [new TestDevice(), new TestDevice()]) {
    assert.equal(await bringIn(device.takeUp(), file), "added added added");
    const [, , last] = await device.library.games();
    const record = { ...last.record, moves: game("d4 a1").moves };
    await device.library.save(revised(last.entry.key, { record }), last.entry.revision);
    assert.equal(await bringIn(device, file), "known known known");
    ids.push((await device.records()).map(({ tags }) => tags.GameId).sort());
  }
  assert.deepEqual([ids[0], new Set(ids[0]).size], [ids[1], 3]);
});

test("a link of the first version, which has no id, is known or asked about", async () => {
  const [device, moves] = [new TestDevice(), "a1 f6 c1 d6 e1 b6 a3"];
  await device.add(withComments(copy(moves), 1, ["Mine"]));
  assert.equal(await bringIn(device, [game(moves, { Orange: "Ana" })]), "known");
  assert.equal(await bringIn(device, [game(`${moves} f4`, { Orange: "Ana" })], "theirs"), "theirs");
  assert.equal(await bringIn(device, [game(moves, { Orange: "Cy" })]), "added");
});

test("an import that cannot read or write changes nothing", async () => {
  const device = await withMine();
  const importing = () => bringIn(device, [copy("c3 d4 a1"), game("f6")]);
  await whileFailing("getAll", "UnknownError", () => assert.rejects(importing, /does not answer/));
  for (const from of [1, 2, 3, 4])
    await whileFailing("put", "QuotaExceededError", () => assert.rejects(importing, /full/), from);
  assert.deepEqual(await device.records(), [MINE]);
});

test("a backup of version 1 opens for good", async () => {
  const record = { tags: { GameId: "1", Result: "*" }, setup: null, first_number: 1, preface: [] };
  const tried = { position: "p", at: 9, day: "2026-12-31", outcome: "found", run: "daily" };
  const backup = readBackup(
    JSON.stringify({
      "boopnotation backup": 1,
      games: [
        {
          touched: 5,
          isRecorded: true,
          isDeleted: false,
          record: { ...record, moves: ["c3"] },
          review: { ...record, preface: ["Fine. [%auto]"], moves: ["c3"] },
        },
      ],
      events: [{ key: "k", name: "Cup", date: "2026-12-31", zip: "UEs=" }],
      erased: ["2"],
      progress: { tries: [tried], "club name": "Cats", other: 1 },
    }),
  ) as Backup;
  const device = new TestDevice();
  await importGames(device.library, backup.games, assert.fail);
  restoreProgress(device.storage, backup);
  const [{ entry, review }] = await device.library.games();
  assert.deepEqual(
    [entry.touched, entry.isRecorded, review?.preface],
    [5, true, ["Fine. [%auto]"]],
  );
  assert.deepEqual([[...backup.events[0].zip], backup.erased], [[80, 75], ["2"]]);
  assert.deepEqual(device.storage.names().map(device.storage.recall), [[tried], "Cats"]);
});

test("a backup that is cut or newer is refused with the cause", async () => {
  const { library, events, storage } = await withMine();
  const text = await backupText(library, events, storage);
  for (let length = 0; length < text.length; length += 7)
    assert.match(String(readBackup(text.slice(0, length))), /cut short or damaged/);
  assert.match(String(readBackup(text.replace('backup":1', 'backup":2'))), /newer version/);
});

test("a backup's illegal game is named, and costs none of the others", async () => {
  const device = await withMine();
  await device.add(game("a1", { GameId: "2", Gray: "Zoë" }));
  const text = await backupText(device.library, device.events, device.storage);
  assert.match(text, /^[ -~]+$/);
  const { games, faults } = readBackup(text.replace("d4", "c3")) as Backup;
  assert.deepEqual(
    games.map(({ record }) => record.tags.Gray),
    ["Zoë"],
  );
  assert.match(faults.join(), /game 1 is faulty, and was left out. Its move c3/);
});

test("tags whose names differ only in case are one tag", async () => {
  const device = new TestDevice();
  await bringIn(device, [game("c3", { GameID: "abc", club: "A" })]);
  assert.equal(await bringIn(device, [game("c3 d4", { gameid: "abc", Club: "A" })]), "extended");
  const [{ tags }] = await device.records();
  assert.deepEqual(tags, { GameId: "abc", Club: "A", Result: "*" });
});

test("a record with only a date is listed, and so is a note on the computer's first move", async () => {
  const device = new TestDevice();
  await bringIn(device, [game("", { Date: "2026" })]);
  await device.add(withComments(game("c3", { GameId: "2", Computer: "Orange" }), 1, ["Why?"]));
  assert.equal((await device.records()).length, 2);
});

test("a version that I declined does not keep later moves from mine", async () => {
  const device = await withMine();
  await bringIn(device, [copy("c3 d4 a1", { Gray: "Bo" })], "mine");
  assert.equal(await bringIn(device, [copy("c3 d4 a1")]), "extended");
});

test("a game can be erased to make room while it, or another, waits to be stored", async () => {
  const device = await withMine();
  const { library } = device;
  await whileFailing("put", "QuotaExceededError", async () => {
    await device.add(game("a1", { GameId: "2" }));
    await setDeleted(library, "1", true);
    const { entry } = (await library.game("1"))!;
    await library.replace([{ key: "1", from: entry.revision }]);
  });
  assert.deepEqual(
    (await library.entries()).map(({ key }) => key),
    ["2"],
  );
});
