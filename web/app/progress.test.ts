import assert from "node:assert/strict";
import { test } from "node:test";
import type { AttemptOutcome } from "../core/attempt";
import { backupText, type Backup, readBackup, restoreProgress } from "./backup";
import { TestDevice, game } from "./device.test-support";
import { takeOverFirstVersion } from "./first-version";
import { revised } from "./kept";
import { commonestThemes, resultsByLevel } from "./my-progress";
import { myMistakes, myReviews } from "./my-reviews";
import { dayNumber, keyOf, MY_NAME, noteTry, PlayerProgress } from "./progress";
import { nextPuzzle, type Puzzle, puzzleOfDay } from "./puzzles";
import shipped from "./puzzles.json";

const PUZZLES = shipped.puzzles as Puzzle[];
const day = (number: number) => `2027-01-${String(number).padStart(2, "0")}`;

test("a reload after a slip makes no first try, but the next day does", () => {
  const { storage } = new TestDevice();
  const outcomes: AttemptOutcome[] = ["missed", "missed", "found"];
  for (const outcome of outcomes)
    noteTry(storage, { position: "p", run: "daily", outcome }, day(1));
  noteTry(storage, { position: "p", run: "daily", outcome: "found" }, day(2));
  assert.deepEqual(
    new PlayerProgress(storage).tries.map(({ outcome }) => outcome),
    ["missed", "helped", "found"],
  );
});

test("a streak lasts through today, and ends with a day that is left out", () => {
  const { storage } = new TestDevice();
  for (const one of [1, 3, 4])
    noteTry(storage, { position: `${one}`, run: "daily", outcome: "helped" }, day(one));
  const streaks = [4, 5, 6].map((one) =>
    Object.values(new PlayerProgress(storage).daily(day(one))),
  );
  assert.deepEqual(streaks, [
    [true, 2],
    [false, 2],
    [false, 0],
  ]);
});

test("a year's daily puzzles are all different", () => {
  const days = Array.from({ length: 365 }, (_, at) =>
    new Date(2027, 0, 1 + at, 12).toISOString().slice(0, 10),
  );
  assert.equal(new Set(days.map((one) => puzzleOfDay(PUZZLES, one))).size, 365);
});

for (const ability of [5, 8, 12]) {
  test(`a run finds the strength of someone who solves up to difficulty ${ability}`, () => {
    const { storage } = new TestDevice();
    for (let count = 0; count < 60; count++) {
      const { position, difficulty } = nextPuzzle(PUZZLES, new PlayerProgress(storage), [])!;
      noteTry(storage, {
        position,
        difficulty,
        run: "puzzles",
        outcome: difficulty <= ability ? "found" : "missed",
      });
    }
    const { strength, firstTries } = new PlayerProgress(storage);
    assert.equal(firstTries.length, 60);
    assert.ok(Math.abs(strength - ability) < 1.6, `${strength}`);
  });
}

test("a mistake comes again ever more seldom, sooner after a miss, and at last no more", () => {
  const { storage } = new TestDevice();
  const due = () => new PlayerProgress(storage).dueDay("p", day(1)) - dayNumber(day(1)) + 1;
  const tries: [number, AttemptOutcome][] = [
    [3, "found"],
    [8, "missed"],
    [9, "found"],
    [14, "found"],
    [28, "found"],
  ];
  const dues = tries.map(([on, outcome]) => {
    noteTry(storage, { position: "p", run: "mistakes", outcome }, day(on));
    return due();
  });
  assert.deepEqual(dues, [8, 9, 14, 28, Infinity]);
});

function reviewed(GameId: string, tags: object) {
  const [record, review] = [game("a1 f6", { GameId, Date: day(1), ...tags }), game("a1 f6")];
  for (const [at, theme] of ["edge", "missed-boop"].entries())
    Object.assign(review.moves[at], {
      mark: "??",
      comments: [`[%theme ${theme}] [%better c3] [%auto mark]`],
    });
  return revised(GameId, { record, review });
}

test("only my side of a game counts, and what I solved outlasts a new game", async () => {
  const device = new TestDevice();
  const { library, storage } = device;
  const mine = async (on: number) =>
    myMistakes(await myReviews(device), new PlayerProgress(storage), day(on));
  await library.save(reviewed("1", { Orange: "Ana", Gray: "Bo" }));
  assert.deepEqual(await mine(3), []);
  storage.remember(MY_NAME, "bo");
  const [{ task, inDays }] = await mine(3);
  assert.deepEqual([task.theme?.name, inDays], ["missed-boop", 0]);
  noteTry(storage, { position: keyOf(task), run: "mistakes", outcome: "found" }, day(3));
  await library.save(reviewed("2", { Computer: "Gray", Level: "2" }));
  assert.deepEqual(
    (await mine(3)).map((one) => [one.task.theme?.name, one.inDays]),
    [
      ["edge", 0],
      ["missed-boop", 5],
    ],
  );
  assert.equal(commonestThemes(await myReviews(device)).length, 2);
});

test("results count finished games from an empty bed, for either color", () => {
  const played = [
    { Computer: "Gray", Level: "2", Result: "1-0" },
    { Computer: "Orange", Level: "2", Result: "1-0" },
    { Computer: "Orange", Level: "1.5", Result: "0-1" },
    { Computer: "Gray", Level: "2", Result: "*" },
    { Computer: "Gray", Level: "6", Result: "1-0", Position: "6/6/6/6/6/OO4 o 1 0" },
    { Result: "1-0" },
  ];
  const entries = played.map((tags) => revised("1", { record: { ...game(""), tags } }).entry);
  assert.deepEqual(resultsByLevel(entries), [
    [1.5, { won: 1, lost: 0, drawn: 0 }],
    [2, { won: 1, lost: 1, drawn: 0 }],
  ]);
});

test("a backup joins two devices' progress, however often it is restored", async () => {
  const one = new TestDevice();
  one.storage.remember("solved puzzles", ["of the first version"]);
  takeOverFirstVersion(one.library, one.storage);
  noteTry(one.storage, { position: "a", run: "daily", outcome: "found" }, day(1));
  const backup = readBackup(await backupText(one.library, one.events, one.storage)) as Backup;
  const { storage } = new TestDevice();
  noteTry(storage, { position: "b", run: "daily", outcome: "found" }, day(2));
  restoreProgress(storage, backup);
  restoreProgress(storage, backup);
  const progress = new PlayerProgress(storage);
  assert.deepEqual(
    [progress.tries.length, progress.solvedCount, progress.daily(day(2)).streak],
    [3, 3, 2],
  );
});
