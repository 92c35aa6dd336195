import assert from "node:assert/strict";
import { test } from "node:test";
import {
  Clock,
  clockFace,
  type ClockState,
  recordedTimes,
  timeControlIn,
  timeTaken,
} from "./clock";
import { undone, withEnding, withLastClock, withMove } from "./editing";
import { newRecord } from "./record";

const MOVES = ["a1", "f6", "a3", "f4", "a5", "f2"];

/** A game and its clock, driven by a fake time, with a way to simulate reloading the page. */
class Table {
  record = newRecord({ TimeControl: "60+5" });
  now = { date: 1e12, uptime: 0, isHidden: false };
  #stored: ClockState | null = null;
  clock = this.#newClock();

  #newClock() {
    const keeper = {
      recall: () => this.#stored,
      remember: (state: ClockState | null) => void (this.#stored = state),
    };
    return new Clock(keeper, () => ({ ...this.now }));
  }

  pass(seconds: number, uptime = seconds) {
    this.now = {
      ...this.now,
      date: this.now.date + 1000 * seconds,
      uptime: this.now.uptime + 1000 * uptime,
    };
    return this;
  }

  /** Simulate the device sleeping. The clock is first read while hidden, as a timer would do. */
  sleep(seconds: number) {
    this.now.isHidden = true;
    this.clock.read(this.record);
    this.clock.read(this.record);
    this.pass(seconds, 0).now.isHidden = false;
    return this;
  }

  reload() {
    this.now.uptime = 0;
    this.clock = this.#newClock();
    return this;
  }

  move() {
    const time = this.clock.press(this.record);
    this.record = withLastClock(withMove(this.record, MOVES[this.record.moves.length]), time);
    return this;
  }

  get reading() {
    return this.clock.read(this.record);
  }

  get times() {
    return Object.values(this.reading.times);
  }
}

test("only seconds and an increment are a time control", () => {
  assert.deepEqual(timeControlIn("600+5"), { seconds: 600, increment: 5 });
  for (const text of ["600", "10 min", "0+5", "600+5 each", "-", undefined])
    assert.equal(timeControlIn(text), undefined);
  assert.deepEqual([0, 0.1, 59.2, 3600].map(clockFace), ["0:00", "0:01", "1:00", "1:00:00"]);
});

test("the first move starts the clock, and each move gains the increment", () => {
  const table = new Table().pass(100).move().pass(7.25).move().pass(20).move().pass(1);
  assert.deepEqual(
    table.record.moves.map(({ clock }) => clock),
    [65, 57.8, 50],
  );
  assert.deepEqual(table.times, [50, 56.8]);
  assert.deepEqual(
    [0, 2].map((index) => timeTaken(table.record, index)),
    [0, 20],
  );
});

test("a pause costs nothing, through a reload too, and a move ends it", () => {
  const table = new Table().move().pass(10);
  table.clock.pause(table.record);
  assert.deepEqual(table.pass(5000).reload().times, [65, 50]);
  table.clock.resume(table.record);
  assert.deepEqual(table.pass(10).times, [65, 40]);
  table.clock.pause(table.record);
  assert.deepEqual(table.pass(99).move().pass(5).times, [60, 45]);
});

test("undo gives both players their time back, and takes the increment away", () => {
  const table = new Table().move().pass(10).move().pass(30).move().pass(8);
  table.record = undone(table.record);
  assert.deepEqual(table.times, [65, 55]);
  assert.deepEqual(table.pass(2).times, [63, 55]);
});

test("time passes during a reload, and while the device sleeps", () => {
  const table = new Table().move().pass(10);
  assert.deepEqual(table.reload().times, [65, 50]);
  assert.deepEqual(table.sleep(30).times, [65, 20]);
});

test("a flag is shown and ends nothing, and a move made in time can still be tapped in", () => {
  const table = new Table().move();
  assert.equal(table.pass(59.9).reading.flagged, undefined);
  assert.deepEqual([table.pass(9).reading.flagged, table.record.tags.Result], ["gray", "*"]);
  assert.deepEqual([table.move().times, table.reading.flagged], [[65, 5], undefined]);
});

const JUMPS: Record<string, (table: Table) => unknown> = {
  "forward on the screen": (table) => table.pass(30, 0.2),
  "back on the screen": (table) => table.pass(-30, 0.2),
  "back during a reload": (table) => table.pass(-30, 0).reload(),
  "by a day while it is locked": (table) => table.sleep(86_400),
};
for (const [name, jump] of Object.entries(JUMPS)) {
  test(`if the date jumps ${name}, the clock stops at the last known times and asks`, () => {
    const table = new Table().move().pass(10);
    assert.deepEqual(table.times, [65, 50]);
    jump(table);
    assert.deepEqual([table.times, table.reading.isRunning], [[65, 50], false]);
    assert.ok(table.pass(5).reload().reading.jump);
    table.clock.resume(table.record, 20_000);
    assert.deepEqual([table.pass(1).times, table.reading.jump], [[65, 29], undefined]);
  });
}

test("the time after a resignation does not count if that is undone", () => {
  const table = new Table().move().pass(10);
  table.record = withEnding(table.record, { Result: "1-0", Termination: "resignation" });
  assert.deepEqual(table.times, [65, 50]);
  table.pass(500).record = undone(table.record);
  assert.deepEqual([table.times, table.reading.isRunning], [[65, 50], false]);
});

test("a game that has a time control and no clocks shows no times", () => {
  assert.equal(recordedTimes(withMove(new Table().record, "a1")), undefined);
  assert.deepEqual(recordedTimes(new Table().move().record), { orange: 65, gray: 60 });
});
