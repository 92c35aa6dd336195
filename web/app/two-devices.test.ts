// Two devices edit, delete, export and import in a seeded random order.

import assert from "node:assert/strict";
import { test } from "node:test";
import { undone, withMoreComments, withMove } from "../core/editing";
import { rulesOf, startOf, turnsOf, withTags } from "../core/record";
import { legalTurns } from "../core/rules";
import { stepsOf } from "../core/tree";
import type { GameRecord } from "../replies";
import { type Backup, backupText, readBackup } from "./backup";
import { TestDevice, game, movesOf } from "./device.test-support";
import { type ImportChoice, type Copy, importGames } from "./importing";
import { familyOf, idOf, isListed, type LibraryGame } from "./kept";
import { fragmentFor, readLink } from "./link";
import { erase, ownGame, setDeleted } from "./own-game";

const SEEDS = Number(process.env.BOOP_GAMES ?? 25);
const STEPS = 60;

const familyOfRecord = (record: GameRecord) => familyOf(idOf({ record }));
const commentsOf = ({ preface, moves }: GameRecord) => [
  ...preface,
  ...moves.flatMap((one) => one.comments),
];

/** Return whether a stored game has all the moves, comments and the name of an earlier version. */
const holds = (stored: GameRecord, version: GameRecord) =>
  familyOfRecord(stored) === familyOfRecord(version) &&
  `${movesOf(stored)} `.startsWith(`${movesOf(version)} `.trimStart()) &&
  commentsOf(version).every((comment) => commentsOf(stored).includes(comment)) &&
  stored.tags.Orange === version.tags.Orange;

class World {
  /** Every export that was ever made, so that old ones come again. */
  readonly exports: Copy[][] = [];
  /** The number of times that "Keep both" was chosen, for each game. */
  readonly doublings = new Map<string, number>();
  #count = 0;

  constructor(private seed: number) {}

  pick<Item>(items: readonly Item[]) {
    this.seed = (this.seed * 48271) % 2147483647;
    return items[this.seed % items.length];
  }

  changed(record: GameRecord) {
    const turns = legalTurns(turnsOf(record).at(-1) ?? startOf(record), rulesOf(record));
    const move = () => withMove(record, this.pick(turns.filter((one) => !one.winner)).notation);
    return this.pick([
      move,
      move,
      () => undone(record),
      () => withTags(record, { Orange: `Name ${++this.#count}` }),
      () => withMoreComments(record, record.moves.length, [`Note ${++this.#count}`]),
    ])();
  }

  async step(device: TestDevice) {
    const { library, events, storage } = device;
    const games = await library.games();
    const kept = this.pick(games.filter(({ entry }) => isListed(entry)));
    const action = this.pick([
      "edit",
      "edit",
      "edit",
      "new",
      "delete",
      "erase",
      "backup",
      "file",
      "link",
      "import",
      "import",
      "import",
    ]);
    if (action === "import" && this.exports.length) return this.bringIn(device, games);
    if (action === "new" || !kept)
      return device.add(game("c3", { GameId: `game${++this.#count}`, Orange: "Ana" }));
    if (action === "edit") return ownGame(library, kept).save(this.changed(kept.record));
    if (action === "delete") return setDeleted(library, kept.entry.key, true);
    if (action === "erase")
      return erase(
        library,
        games.flatMap(({ entry }) => (entry.isDeleted ? [entry] : [])),
      );
    if (action === "backup")
      return this.exports.push(
        (readBackup(await backupText(library, events, storage)) as Backup).games,
      );
    if (action === "file")
      return this.exports.push((await device.records()).map((record) => ({ record })));
    const { fragment = "" } = await fragmentFor(kept.record, stepsOf(kept.record)[0]);
    this.exports.push([{ record: (await readLink(fragment)) as GameRecord }]);
  }

  async bringIn({ library }: TestDevice, before: LibraryGame[]) {
    const [copies, replaced] = [this.pick(this.exports), new Set<string>()];
    const gone = [
      ...(await library.erased()),
      ...before.filter((one) => one.entry.isDeleted).map(idOf),
    ];
    await importGames(library, copies, async (own) => {
      const [choice, family] = [
        this.pick<ImportChoice>(["mine", "theirs", "both"]),
        familyOfRecord(own),
      ];
      if (choice === "both") this.doublings.set(family, (this.doublings.get(family) ?? 0) + 1);
      if (choice === "theirs") replaced.add(family);
      return choice;
    });
    const after = await library.games();
    const listed = after.filter(({ entry }) => isListed(entry));

    for (const { record } of [...before, ...copies])
      assert.ok(
        after.some((kept) => holds(kept.record, record)),
        `${idOf({ record })} was lost`,
      );
    for (const { record, entry } of before) {
      const mayGo = entry.isDeleted || replaced.has(familyOfRecord(record));
      assert.ok(mayGo || listed.some((kept) => holds(kept.record, record)), "A game left the list");
    }
    for (const kept of listed) {
      const family = familyOfRecord(kept.record);
      const versions = listed.filter(({ record }) => familyOfRecord(record) === family);
      assert.ok(versions.length <= 1 + (this.doublings.get(family) ?? 0), `${family} was doubled`);
      assert.ok(!gone.includes(idOf(kept)), `${family} came back`);
    }
    assert.equal(new Set(after.map(idOf)).size, after.length);
    const again = await importGames(library, copies, () => assert.fail("It asked twice."));
    assert.deepEqual(again!.back, []);
  }
}

for (let seed = 1; seed <= SEEDS; seed++) {
  test(`nothing is lost or doubled unless somebody chose it, with seed ${seed}`, async () => {
    const [world, devices] = [new World(seed * 7919), [new TestDevice(), new TestDevice()]];
    for (let step = 0; step < STEPS; step++) await world.step(world.pick(devices).takeUp());
  });
}
