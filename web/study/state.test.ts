import assert from "node:assert/strict";
import { test } from "node:test";
import { searchable } from "../core/finding";
import { newMove, newRecord, type Tags } from "../core/record";
import { recordText } from "../core/record-text";
import { mainLineOf } from "../core/tree";
import type { GameRecord, Opened, StudySetting } from "../replies";
import type { Memory, Store } from "../ui/storage";
import { Games, recordOf } from "./games";
import { Practice } from "./practice";
import { Study } from "./state";

const NO_PROBLEMS = { shown: [], errors: 0, warnings: 0 };

const game = (moves: string, tags: Tags = {}) => ({
  ...newRecord(tags),
  moves: moves.split(" ").map(newMove),
});

function newMemory(): Memory {
  const kept = new Map<string, string>();
  return {
    recall: (name) => JSON.parse(kept.get(name) ?? "null"),
    remember: (name, value) => kept.set(name, JSON.stringify(value)),
  };
}

function opened(...records: GameRecord[]) {
  const games = records.map((record, at) => {
    const text = recordText(record);
    return { id: `id of ${text}`, text, record, file: "file", number: at + 1, explored: null };
  });
  return { games, files: [], problems: NO_PROBLEMS };
}

/** Return a study page for the given games. Reusing `memory` simulates a reload. */
function load(given: Opened, memory = newMemory(), link = "") {
  const games = new Games(given, memory, "here");
  const study = new Study({ opens: 0 } as StudySetting, games, { ...memory, tab: memory } as Store);
  study.follow(link);
  return study;
}

const mainLines = ({ games }: Study) => games.all.map((one) => mainLineOf(recordOf(one)));

test("changes and their undoing last through a reload", () => {
  const [given, memory] = [opened(game("c3")), newMemory()];
  const before = load(given, memory, "#ply=1");
  before.tap("d4");
  before.writeComment("move", "w");
  before.writeComment("move", "why", true);
  before.history.store();

  const study = load(given, memory);
  assert.deepEqual(study.record.moves[1].comments, ["why"]);
  study.undoOrRedo("undo");
  assert.deepEqual(study.record.moves[1].comments, []);
  study.undoOrRedo("undo");
  assert.equal(memory.recall("changes here"), null);
  study.undoOrRedo("redo");
  assert.equal(study.linkTo(), "#game=1&ply=2");
});

test("a game that is edited back is unchanged", () => {
  const study = load(opened(game("c3")), newMemory(), "#ply=1");
  study.toggleMark("!");
  assert.equal(study.games.changes().length, 1);
  study.toggleMark("!");
  assert.deepEqual(study.games.changes(), []);
});

test("a change follows its game to another place, and outlives it", () => {
  const memory = newMemory();
  load(opened(game("c3")), memory, "#ply=1").tap("d4");
  assert.deepEqual(mainLines(load(opened(game("a1"), game("c3")), memory)), ["a1", "c3,d4"]);
  assert.deepEqual(mainLines(load(opened(game("c3 d4")), memory)), ["c3,d4"]);

  const study = load(opened(game("c3 f6")), memory);
  assert.deepEqual(mainLines(study), ["c3,f6", "c3,d4"]);
  assert.ok(study.isOrphaned(study.games.all[1]));
});

test("a save can be undone, and is offered back if it is written over", async () => {
  const [given, memory] = [opened(game("c3")), newMemory()];
  const study = load(given, memory, "#ply=1");
  study.tap("d4");
  await study.save(async () => {
    study.tap("a1"); // nothing changes meanwhile
    return { ...opened(game("c3 d4")), refusals: [null] };
  });
  assert.deepEqual([mainLines(study), study.games.changes()], [["c3,d4"], []]);

  const later = load(given, memory);
  later.bringBack(later.games.overwritten());
  assert.deepEqual([mainLines(later), later.games.overwritten()], [["c3,d4"], []]);

  study.undoOrRedo("undo");
  assert.deepEqual(mainLines(study), ["c3"]);
});

test("a change that is refused stays, beside the game in the file", async () => {
  const study = load(opened(game("c3")), newMemory(), "#ply=1");
  study.tap("d4");
  assert.equal(await study.save(async () => null), null);
  await study.save(async () => ({ ...opened(game("c3 f6")), refusals: ["Changed."] }));
  assert.deepEqual([mainLines(study), study.linkTo()], [["c3,f6", "c3,d4"], "#game=2&ply=0"]);
});

test("retrying a mistake changes nothing, and a wrong try counts after a reload", () => {
  const record = game("a1");
  Object.assign(record.moves[0], { mark: "?", comments: ["Hm. [%better c3 d4] [%auto mark]"] });
  const study = load(opened(record));
  study.practise(Practice.begun(study, "retry", "orange"));
  study.tap("a1");
  assert.match(study.practice?.attempt.said ?? "", /That was the mistake/);

  const again = load(opened(record), newMemory(), study.address);
  again.tap("d4");
  assert.equal(again.practice?.attempt.said, "Right! That is about as good as c3.");
  assert.deepEqual([again.practice?.next()?.course?.found, again.games.changes()], [0, []]);
});

test("games are in the order of their rounds and boards, with a final last", () => {
  const tags = [
    { Round: "Final" },
    { Round: "10" },
    { Round: "R2", Board: "2" },
    { Round: "2", Board: "1" },
  ];
  const { games } = load(opened(...tags.map((own) => game("c3", own))));
  assert.deepEqual(games.inPlayingOrder(), [...games.all].reverse());
});

test("a game is found by the starts of names, whole numbers, its round and who won", () => {
  const fits = searchable({ Orange: "Zoë 山田", Gray: "Bot 12", Round: "R2", Result: "1-0" });
  const finds = (player: string, result = "", round = "") => fits({ player, result, round });
  assert.ok(finds("zoe bo") && finds("田", "won") && finds("bot 12", "lost", "Round 2"));
  assert.ok(!finds("oe") && !finds("bot 1") && !finds("bot", "won") && !finds("", "", "Round 1"));
});

test("a move that is tried at the end of a recorded game is told to change it", () => {
  const told: string[] = [];
  for (const tags of [{}, { GameId: "1" }]) {
    const study = load(opened(game("c3", tags)), newMemory(), "#ply=1");
    study.listener.tell = (text) => text && told.push(text);
    study.tap("f6");
  }
  assert.deepEqual(told, ["That changed the unfinished game itself. Undo takes it back."]);
});

test("a name is found without the strokes through its letters", () => {
  const fits = searchable({ Orange: "Søren", Gray: "Łukasz" });
  assert.ok(fits({ player: "soren lukasz", round: "", result: "" }));
});
