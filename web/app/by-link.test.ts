import assert from "node:assert/strict";
import { test } from "node:test";
import { withEnding, withMove } from "../core/editing";
import { type Tags, withTags } from "../core/record";
import { exchanged, isContested, linkStanding, withoutUnsent } from "../core/two-players";
import { type LinkChoice, takeLink } from "./by-link";
import { TestDevice, game, movesOf } from "./device.test-support";
import { importGames } from "./importing";
import { revised } from "./kept";

const linked = (moves: string, tags: Tags = {}) =>
  withTags(game(moves), { GameId: "1", Played: "by link", Orange: "Ana", ...tags });
const RESIGNED = { Termination: "resignation" };
const AGREED = { Result: "1/2-1/2", Termination: "agreement" };

/** I am Orange, and have sent my second move. */
async function opening(
  link: ReturnType<typeof linked>,
  choice?: LinkChoice,
  own: Tags = {},
  to: "orange" | "gray" = "orange",
) {
  const device = new TestDevice();
  await device.add(exchanged(linked("a1 f6 a3", { Seat: "Orange", ...own })));
  const asked: string[] = [];
  const open = () =>
    takeLink(device.library, link, to, async ({ why }) => (asked.push(why), choice));
  const said = (await open())?.words;
  const [mine] = await device.records();
  const standing = linkStanding(mine.tags, mine.moves.length);
  const deleted = async () => (await device.records("deleted")).map(movesOf);
  return { mine, standing, said, asked, open, deleted };
}

test("a reply goes on with my game, and brings its player's name", async () => {
  const { mine, standing, asked, open } = await opening(
    linked("a1 f6 a3 f4", { Gray: "Bo", Orange: "Rude" }),
  );
  assert.deepEqual([movesOf(mine), standing, asked], ["a1 f6 a3 f4", "mine", []]);
  assert.deepEqual([mine.tags.Orange, mine.tags.Gray], ["Ana", "Bo"]);
  assert.match((await open())!.words, /opened this link before/);
});

test("an old link and one of my own change nothing", async () => {
  const old = await opening(linked("a1 f6"));
  assert.deepEqual([old.standing, await old.deleted()], ["theirs", []]);
  assert.match(old.said!, /old one/);
  assert.match((await opening(linked("a1 f6 a3"), undefined, {}, "gray")).said!, /that you sent/);
});

for (const [moves, tags, why] of [
  ["a1 f5", {}, /Gray has sent two different replies at move 1/],
  ["a2 f6 a3 f4", {}, /earlier moves .* from move 1 on/],
  ["a1 f6 a3 f4 a5 f2", {}, /moves for you that were not made here/],
  ["a1 f6 a3", { ...RESIGNED, Result: "0-1" }, /have not agreed/],
  ["a1 f6 a3", AGREED, /have not agreed/],
  ["a1 f6 a3 f4", { Rules: "kittens" }, /other rules/],
] as const) {
  test(`a link with ${moves} ${Object.values(tags)} is asked about, and no version is lost`, async () => {
    const unanswered = await opening(linked(moves, tags));
    assert.match(unanswered.asked[0], why);
    assert.deepEqual(
      [unanswered.said, unanswered.standing, await unanswered.deleted()],
      [undefined, "theirs", []],
    );

    const kept = await opening(linked(moves, tags), "mine");
    await kept.open();
    assert.deepEqual([movesOf(kept.mine), await kept.deleted()], ["a1 f6 a3", [moves]]);
    const taken = await opening(linked(moves, tags), "theirs");
    const isHeld = moves.startsWith("a1 f6 a3") && !("Rules" in tags);
    assert.deepEqual(
      [movesOf(taken.mine), await taken.deleted()],
      [moves, isHeld ? [] : ["a1 f6 a3"]],
    );
  });
}

test("their resignation, and their acceptance of my offer, end the game unasked", async () => {
  const ends = [
    await opening(linked("a1 f6 a3", { ...RESIGNED, Result: "1-0" })),
    await opening(linked("a1 f6 a3", AGREED), undefined, { DrawOffer: "Orange" }),
  ];
  assert.deepEqual(
    ends.map(({ standing, asked }) => [standing, asked]),
    [
      ["over", []],
      ["over", []],
    ],
  );
});

test("whoever opened their own link in another browser can still take their own color there", async () => {
  const { mine, standing } = await opening(linked("a1 f6 a3 f4 a5"), "swapped", {}, "gray");
  assert.deepEqual([mine.tags.Seat, standing], ["Gray", "mine"]);
});

test("undo takes back all that is not sent, and their offer stands again", () => {
  const received = exchanged(linked("a1 f6", { Seat: "Orange", DrawOffer: "Gray" }));
  const moved = withTags(withMove(received, "a3"), { DrawOffer: "" });
  const resigned = withEnding(moved, { ...RESIGNED, Result: "0-1" });
  assert.equal(linkStanding(resigned.tags, 3), "unsent");
  assert.deepEqual(withoutUnsent(resigned), received);
});

test("a friend's file that is imported leaves me my color, and undo takes none of their moves", async () => {
  const device = new TestDevice();
  await device.add(exchanged(linked("a1 f6 a3", { Seat: "Orange" })));
  await importGames(
    device.library,
    [{ record: linked("a1 f6 a3 f4", { Seat: "Gray" }) }],
    async () => assert.fail(),
  );
  const [mine] = await device.records();
  assert.deepEqual([mine.tags.Seat, linkStanding(mine.tags, 4)], ["Orange", "mine"]);
  assert.equal(movesOf(withoutUnsent(withTags(mine, { Exchanged: "" }))), "a1 f6 a3 f4");
});

test("a resignation unlocks the engine only once it is sent", () => {
  const resigned = withEnding(exchanged(linked("a1 f6", { Seat: "Orange" })), {
    ...RESIGNED,
    Result: "0-1",
  });
  assert.deepEqual([resigned, exchanged(resigned)].map(isContested), [true, false]);
});

test("a link goes on with the version that I have brought back in the place of the first", async () => {
  const device = new TestDevice();
  const record = exchanged(linked("a1 f5 a3", { Seat: "Orange" }));
  await device.library.save(
    revised("1", { record: linked("a1 f6", { Seat: "Orange" }) }, { isDeleted: true }),
  );
  await device.add(withTags(record, { GameId: "1~2" }));
  await takeLink(device.library, linked("a1 f5 a3 f3"), "orange", async () => assert.fail());
  assert.deepEqual((await device.records()).map(movesOf), ["a1 f5 a3 f3"]);
});
