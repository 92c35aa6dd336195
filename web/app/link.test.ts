import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { newMove, newRecord, startOf } from "../core/record";
import { recordText } from "../core/record-text";
import { legalTurns, type Position } from "../core/rules";
import { stepsOf } from "../core/tree";
import type { GameRecord } from "../replies";
import { game } from "./device.test-support";
import { fragmentFor, readLink } from "./link";

const linkOf = (packed: unknown) =>
  `#g1=${deflateSync(JSON.stringify(packed)).toString("base64url")}`;
const textIn = async (link = "") => recordText((await readLink(link)) as GameRecord);

function longGame(plies: number) {
  const record = newRecord({
    Event: "Tuesday club night",
    Date: "2026-12-29",
    Orange: "Anastasia Kowalczyk",
    Gray: "Bartholomew Ødegård",
  });
  let [position, seed]: [Position, number] = [startOf(record), 1];
  while (record.moves.length < plies) {
    const turns = legalTurns(position, "instant-win").filter(({ winner }) => !winner);
    const turn = turns[(seed = (seed * 48271) % 2147483647) % turns.length];
    record.moves.push(newMove(turn.notation));
    position = turn;
  }
  return record;
}

test("a link of version 1 opens for good", async () => {
  const link =
    "#ply=0&g1=eJyLrlZySSxJVbJSMjIwMtM1NNI1slTSUQpKLS7NKQGKGuoaKNXqREfH6kQrlZTmF2Tmh5XmZwXm-yjFxuoYxgIAJn4STw";
  assert.equal(
    await textIn(`(see https://example.org/boop/${link}).`),
    '[Date "2026-12-29"]\n[Result "1-0"]\n\n1. d2 d3\n2. c3 c4\n3. b3=b3-d1 c3\n4. Cd4 d3\n5. c3 b4\n6. Cc5 c3\n7. Cb6#\n1-0\n',
  );
});

test("sixty moves of each player, with their names, take under 450 characters", async () => {
  const record = longGame(120);
  const { fragment = "" } = await fragmentFor(record, stepsOf(record)[77]);
  assert.ok(fragment.startsWith("#ply=77&g1=") && fragment.length < 450, `${fragment.length}`);
  assert.equal(await textIn(fragment), recordText(record));
});

test("a review stays behind, but not people's notes or the line that is shown", async () => {
  const record = game("c3 d4");
  const line = (moves: string, preface: string) => ({ ...game(moves), preface: [preface] });
  Object.assign(record.moves[0], { mark: "!", comments: ["Mine"] });
  Object.assign(record.moves[1], {
    mark: "?",
    comments: ["Weak. [%auto mark]"],
    variations: [line("a1", "Better: [%auto]"), line("d4 f6", "Refutation: [%auto]")],
  });
  const { fragment } = await fragmentFor(record, stepsOf(record).at(-1)!, { withComments: true });
  assert.match(fragment ?? "", /^#ply=3&line=1&/);
  assert.match(await textIn(fragment), /1\. c3! \{Mine\} 1\.\.\. d4 \(1\.\.\. d4 2\. f6\)\n/);
});

test("a link holds no comment unless that is chosen, and no tag of one's own", async () => {
  const tags = { Orange: "Ana", WinIn: "2", GameId: "1" };
  const record = { ...game("c3", { ...tags, Email: "ana@example.org" }), preface: ["Private"] };
  const { fragment } = await fragmentFor(record, stepsOf(record)[0]);
  assert.equal(await textIn(fragment), recordText(game("c3", tags)));
});

test("notes that would make it too long for a chat are left out, and that is said", async () => {
  const record = {
    ...game("c3"),
    preface: [createHash("shake128", { outputLength: 900 }).digest("hex")],
  };
  const { fragment, remark } = await fragmentFor(record, stepsOf(record)[0], {
    withComments: true,
  });
  assert.equal(await textIn(fragment), recordText(game("c3")));
  assert.match(remark, /not your comments, variations or drawings/);
});

test("no cut or changed link opens as another game", async () => {
  const record = longGame(20);
  const { fragment = "" } = await fragmentFor(record, stepsOf(record)[0]);
  for (let at = 1; at < fragment.length; at++) {
    assert.match(String(await readLink(fragment.slice(0, at))), /cut short or damaged/);
    const changed =
      fragment.slice(0, at) + (fragment[at] === "A" ? "z" : "A") + fragment.slice(at + 1);
    const read = await readLink(changed);
    if (typeof read !== "string") assert.equal(recordText(read), recordText(record));
  }
});

test("what no game can be is refused", async () => {
  const open = { Result: "*" };
  const faulty = [
    [open, [[], ["aa"]], 1],
    [open, [[], [["c3", "<b>", [], []]]], 1],
    [open, [[{}], []], 1],
    [{ ...open, Rules: "chess" }, [[], []], 1],
    [{ ...open, Position: "6/6/6/6/6/OOO3 g 0 0" }, [[], []], 1],
    [{ ...open, 'A "1"] [B': "2" }, [[], []], 1],
    [{ ...open, First: "Blue" }, [[], []], 1],
    [{ ...open, first: "Gray" }, [[], []], 1],
    [open, [[], [["z9", null, [], []]]], 1],
    [open, [[], ["a"]], 7],
  ];
  for (const packed of faulty) assert.match(String(await readLink(linkOf(packed))), /is faulty/);
  assert.match(String(await readLink(linkOf(null))), /damaged/);
  assert.match(String(await readLink(linkOf([open, [["x".repeat(3e6)], []], 1]))), /too large/);
  assert.match(String(await readLink(`#g1=${"A".repeat(1e6)}`)), /too large/);
  assert.match(String(await readLink("#g2=AAAA")), /newer version/);
});
