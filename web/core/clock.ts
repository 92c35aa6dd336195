// A game's clock. The record holds each player's time at their last move, so the clock itself only
// measures the current move. The caller supplies the time, through `now`.

import type { Color, GameRecord } from "../replies";
import { firstOf, isOver, startOf, WINS } from "./record";
import { COLORS, opponentOf } from "./rules";

const MOST_DRIFT = 2000; // how far the date may drift from the measured time, in milliseconds
const LONGEST_SLEEP = 15 * 60_000; // a longer sleep cannot be told from a jump of the date
const STORED_EVERY = 1000; // in milliseconds; not more often, since each write wakes the other tabs

type TimeControl = { seconds: number; increment: number };

/** Parse a `TimeControl` tag such as `600+5`. Return undefined for any other text. */
export function timeControlIn(text: string | null | undefined): TimeControl | undefined {
  const [, seconds, increment] = text?.match(/^([1-9]\d{0,5})\+(\d{1,5})$/) ?? [];
  return seconds ? { seconds: Number(seconds), increment: Number(increment) } : undefined;
}

/** Format a number of seconds as `45 s`, `10 min` or `1 min 30 s`. */
export function duration(seconds: number) {
  const [minutes, rest] = [Math.floor(Math.round(seconds) / 60), Math.round(seconds) % 60];
  return [minutes && `${minutes} min`, (rest || !minutes) && `${rest} s`].filter(Boolean).join(" ");
}

export const timeControlWords = ({ seconds, increment }: TimeControl) =>
  duration(seconds) + (increment ? ` + ${increment} s` : "");

/** Format seconds for a clock's display, rounding up so that 0:00 means that time has run out. */
export function clockFace(seconds: number) {
  const whole = Math.ceil(Math.max(seconds, 0));
  const [hours, minutes, rest] = [
    Math.floor(whole / 3600),
    Math.floor(whole / 60) % 60,
    whole % 60,
  ];
  const twoDigits = (part: number) => String(part).padStart(2, "0");
  return hours
    ? `${hours}:${twoDigits(minutes)}:${twoDigits(rest)}`
    : `${minutes}:${twoDigits(rest)}`;
}

export function moverOf(record: GameRecord, index = record.moves.length) {
  const first = startOf(record).turn ?? firstOf(record);
  return index % 2 ? opponentOf(first) : first;
}

/** Return each player's remaining seconds after `count` moves, if the game has a time control. */
function timesAfter(record: GameRecord, count = record.moves.length) {
  const control = timeControlIn(record.tags.TimeControl);
  if (!control) return undefined;
  const times = { orange: control.seconds, gray: control.seconds };
  for (const [index, { clock }] of record.moves.slice(0, count).entries())
    if (clock !== null) times[moverOf(record, index)] = clock;
  return times;
}

/**
 * Return the players' remaining seconds to display after `count` moves, or undefined if the game
 * was recorded without clock times.
 */
export function recordedTimes(record: GameRecord, count = record.moves.length) {
  const { moves } = record;
  if (moves.length && moves.every(({ clock }) => clock === null)) return undefined;
  const times = timesAfter(record, count);
  const loser = COLORS.find((color) => WINS[opponentOf(color)] === record.tags.Result);
  if (times && loser && count === moves.length && record.tags.Termination === "time")
    times[loser] = 0;
  return times;
}

/** Return how many seconds a move took, or undefined if the recorded clock times do not show it. */
export function timeTaken({ tags, moves }: GameRecord, index: number) {
  const control = timeControlIn(tags.TimeControl);
  const [before, after] = [
    index > 1 ? moves[index - 2].clock : control?.seconds,
    moves[index].clock,
  ];
  if (!control || typeof before !== "number" || after === null) return undefined;
  return after > before + control.increment ? undefined : before + control.increment - after;
}

/** The state of a clock, as the browser stores it. Times are in milliseconds. */
export interface ClockState {
  /** How many moves the game had when the current move began. */
  moves: number;
  used: number;
  /** The date at which the clock was last read, or null while the clock is stopped. */
  readAt: number | null;
  /** How far the device's date jumped, if such a jump is what stopped the clock. */
  jump?: number;
}

interface Now {
  date: number;
  /**
   * A monotonic time. It does not jump with the date, but may stand still while the device sleeps.
   */
  uptime: number;
  /** Whether the page is hidden, in which case the device may go to sleep. */
  isHidden: boolean;
}

interface ClockStorage {
  recall(): ClockState | null | undefined;
  remember(state: ClockState | null): void;
}

export class Clock {
  readonly #keeper: ClockStorage;
  readonly #now: () => Now;
  #lastRead?: Now;

  constructor(keeper: ClockStorage, now: () => Now) {
    this.#keeper = keeper;
    this.#now = now;
  }

  /** Advance the clock to the present, and return both players' times and who is out of time. */
  read(record: GameRecord) {
    const { used, readAt, jump } = this.#advanced(record);
    const [times, mover] = [timesAfter(record)!, moverOf(record)];
    times[mover] = Math.max(times[mover] - used / 1000, 0);
    const flagged: Color | undefined = times[mover] || isOver(record) ? undefined : mover;
    return { times, mover, flagged, jump, isRunning: readAt !== null };
  }

  /**
   * End the current move and start the opponent's time. Return the mover's remaining seconds, to be
   * recorded with the move.
   */
  press(record: GameRecord) {
    const { times, mover } = this.read(record);
    const { increment } = timeControlIn(record.tags.TimeControl)!;
    this.#keeper.remember({ moves: record.moves.length + 1, used: 0, readAt: this.#now().date });
    return Math.round(10 * (times[mover] + increment)) / 10;
  }

  pause(record: GameRecord) {
    this.#keeper.remember({ ...this.#advanced(record), readAt: null });
  }

  /** Start the clock, charging the mover `counted` extra milliseconds for a jump of the date. */
  resume(record: GameRecord, counted = 0) {
    const { moves, used } = this.#advanced(record);
    this.#keeper.remember({ moves, used: used + counted, readAt: this.#now().date });
  }

  #advanced(record: GameRecord): ClockState {
    const [now, last, moves] = [this.#now(), this.#lastRead, record.moves.length];
    const kept = this.#keeper.recall() ?? { moves, used: 0, readAt: null };
    this.#lastRead = now;
    let state = kept;
    if (kept.moves !== moves) {
      // After an undo the move starts afresh, with the time that its player had before.
      state = { moves, used: 0, readAt: kept.readAt === null ? null : now.date };
    } else if (kept.readAt !== null) {
      const passed = now.date - kept.readAt;
      const unexplained = last ? now.date - last.date - (now.uptime - last.uptime) : passed;
      const most = !last || last.isHidden || now.isHidden ? LONGEST_SLEEP : MOST_DRIFT;
      state =
        passed < -MOST_DRIFT || unexplained < -MOST_DRIFT || unexplained > most
          ? { ...kept, readAt: null, jump: passed }
          : { moves, used: kept.used + Math.max(passed, 0), readAt: now.date };
    }
    if (isOver(record) && state.readAt !== null) state = { ...state, readAt: null };
    const hasOnlyTicked =
      state.moves === kept.moves && state.readAt !== null && state.used - kept.used < STORED_EVERY;
    if (state !== kept && !hasOnlyTicked)
      this.#keeper.remember(isOver(record) && !state.used ? null : state);
    return state;
  }
}
