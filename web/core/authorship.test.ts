import assert from "node:assert/strict";
import { test } from "node:test";
import { hasReviewsMark, isAutomatic, isPersonal, isReviewsLine } from "./authorship";
import { madeLegal, withoutMove } from "./editing";
import { newMove, newRecord } from "./record";

// Comments with the checksums that Python gives them.
const SUMMARY = "Zoë 🐈 (Orange): accuracy 91%. [%review Orange 91 0 0 0] [%sum 3ae2b1] [%auto]";
const MARKED = "Better was c3. [%sum cc7cec ?] [%auto mark]";
const OPENING = "Better: [%sum d79f0e df862e] [%auto]";

const better = (...moves: string[]) => ({ preface: [OPENING], moves: moves.map(newMove) });

test("a note is the engine's only while it is untouched", () => {
  assert.ok([SUMMARY, MARKED, MARKED.replace(" was", "\nwas")].every(isAutomatic));
  assert.ok([`Hm. ${MARKED}`, `${MARKED} Hm.`, MARKED.replace("c3", "c4")].every(isPersonal));
  const marked = (mark: string) => ({ ...newMove("a1"), mark, comments: [MARKED] });
  assert.deepEqual([marked("?"), marked("??")].map(hasReviewsMark), [true, false]);
  assert.deepEqual([better("c3", "d4"), better("c3", "d4", "a1")].map(isReviewsLine), [
    true,
    false,
  ]);
});

test("what a correction keeps in a comment is a person's, and holds no review", () => {
  const weak = {
    ...newMove("a1"),
    mark: "?",
    eval: { score: 1, win_in: null },
    comments: ["Oops.", MARKED],
    variations: [better("c3", "d4")],
  };
  const record = { ...newRecord({}), preface: [SUMMARY], moves: [newMove("a1"), weak] };
  assert.deepEqual(madeLegal(record, null).moves[0].comments, ["No longer fits: 1... a1 {Oops.}"]);
  assert.deepEqual(withoutMove(record, 1).moves[0].comments, ["On 1... a1: Oops."]);
});
