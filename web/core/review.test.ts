import assert from "node:assert/strict";
import { test } from "node:test";
import type { Line, WrittenMove } from "../replies";
import { newMove, newRecord } from "./record";
import {
  adoptLine,
  betterMoves,
  commandsIn,
  outdateReview,
  personalText,
  withPersonalText,
} from "./review";

const move = (notation: string, notes: Partial<WrittenMove> = {}) => ({
  ...newMove(notation),
  ...notes,
});
const line = (preface: string[], ...moves: WrittenMove[]): Line => ({ preface, moves });

test("commands are read with their arguments, whatever the words", () => {
  assert.deepEqual(commandsIn("Better was a1. [%better c3] [%fall 60 40] [%auto mark]"), {
    better: ["c3"],
    fall: ["60", "40"],
  });
  assert.deepEqual(commandsIn("Hier. [%turning 12... c3][%auto]"), { turning: ["12...", "c3"] });
  assert.deepEqual(commandsIn("Besser: [%better-line]"), { "better-line": [] });
  assert.deepEqual(commandsIn("Mine. [%cal Ga1b2] [%] [%constructor]"), {});
});

test("a player's name cannot pose as a command", () => {
  const name = "[%turning 1. a1]";
  const review = ["Orange", "91", "2", "1", "0"];
  assert.deepEqual(commandsIn(`${name} did well. [%review Orange 91 2 1 0] [%auto]`), { review });
  const counts = "2 inaccuracies (?!), 1 mistake (?), 0 blunders (??)";
  assert.deepEqual(commandsIn(`${name} (Orange): accuracy 91%, ${counts}. [%auto]`), { review });
});

test("the released wording gives the same commands", () => {
  const wording = {
    "Turning point: 13. a3, where Orange's chances fell from 37% to 23%. [%auto]": {
      turning: ["13.", "a3"],
    },
    "The moves have changed since this review, so its summary is out of date. [%auto]": {
      outdated: [],
    },
    "Better was b3. Gray's chances fall from 52% to 38%. [%auto mark]": {
      better: ["b3"],
      fall: ["52", "38"],
    },
    "Also good: c6=a4-c6, Cc3. [%auto]": { better: ["c6=a4-c6", "Cc3"] },
    "Better: [%auto]": { "better-line": [] },
    "Refutation: [%auto]": { refutation: [] },
    "Better was b3. I think so.": {},
  };
  for (const [comment, commands] of Object.entries(wording))
    assert.deepEqual(commandsIn(comment), commands);
});

test("a review's better moves come first, and then a person's that are marked good", () => {
  const better = line(
    ["A [%better-line] [%auto]"],
    move("c3", { comments: ["B [%better d4 e5] [%auto]"] }),
  );
  const others = [line([], move("f6")), line([], move("f5", { mark: "!" }))];
  const comments = ["C [%better c3] [%auto mark]", "Mine. [%better b2]"];
  const weak = move("a1", { mark: "?", comments, variations: [...others, better] });
  assert.deepEqual(betterMoves(weak), ["c3", "d4", "e5", "f5"]);
  adoptLine(better);
  assert.deepEqual(better.preface, ["A [%better-line]"]);
  assert.deepEqual(betterMoves(weak), ["c3", "d4", "e5", "f5"]);
  assert.deepEqual(betterMoves({ ...weak, mark: "!" }), []);
  assert.deepEqual(betterMoves(move("a1", { mark: "?", variations: others })), ["f6", "f5"]);
});

test("a person edits only their words, and the hidden commands stay", () => {
  const comments = ["Boops. [%auto]", "Better: [%better-line]", "See [%cal Ga1]"];
  assert.equal(personalText(comments), "Better:\n\nSee [%cal Ga1]");
  assert.deepEqual(withPersonalText(comments, "Mine "), ["Boops. [%auto]", "Mine [%better-line]"]);
  assert.deepEqual(withPersonalText(comments, ""), ["Boops. [%auto]", "[%better-line]"]);
  assert.deepEqual(withPersonalText(["Mine"], " "), []);
});

test("a summary is called out of date once, in either wording", () => {
  const record = { ...newRecord({}), preface: ["Mine", "Summary. [%auto]"] };
  outdateReview(record);
  outdateReview(record);
  assert.deepEqual(record.preface.map(commandsIn), [{}, { outdated: [] }, {}]);

  const released =
    "The moves have changed since this review, so its summary is out of date. [%auto]";
  record.preface = [released];
  outdateReview(record);
  assert.deepEqual(record.preface, [released]);
});

test("what a person pastes from a review stays theirs", () => {
  assert.deepEqual(withPersonalText([], "Why? [%auto mark]"), ["Why? [auto mark]"]);
});
