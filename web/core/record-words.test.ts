import assert from "node:assert/strict";
import { test } from "node:test";
import { visible } from "./record-words";

test("commands are hidden, with or without arguments", () => {
  const names = [
    "auto",
    "auto mark",
    "own eval",
    "review",
    "turning",
    "outdated",
    "better",
    "fall",
    "better-line",
    "refutation",
  ];
  for (const name of names) assert.equal(visible(`[%${name}] Good. [%${name} c3 0.5]`), "Good.");
});

test("what only looks like one of them is shown", () => {
  const comment = "[%automatic] [%cal Gc3] [review]";
  assert.equal(visible(comment), comment);
});
