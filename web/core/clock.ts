// The clock of a game. The record has each player's time at their last move, so all that runs is
// the time used on the move in hand. It is told the time, and never asks for it.

import type { Color, GameRecord } from "../replies";
import { firstOf, isOver, startOf, WINS } from "./record";
import { COLORS, opponentOf } from "./rules";

const SKEW = 2000; // milliseconds by which the date may differ from the time that has passed
const LONGEST_SLEEP = 15 * 60_000; // beyond which a sleep cannot be told from a date that jumped
const STORED_EVERY = 1000; // milliseconds; other tabs hear of each time that it is

export type TimeControl = { seconds: number; increment: number };

/** Returns the time control of a tag such as `600+5`. Any other text is none. */
export function timeControlIn(text: string | null | undefined): TimeControl | undefined {
  const [, seconds, increment] = text?.match(/^([1-9]\d{0,5})\+(\d{1,5})$/) ?? [];
  return seconds ? { seconds: Number(seconds), increment: Number(increment) } : undefined;
}

/** Returns a time as `45 s`, `10 min` or `1 min 30 s`. */
export function duration(seconds: number) {
  const [minutes, rest] = [Math.floor(Math.round(seconds) / 60), Math.round(seconds) % 60];
  return [minutes && `${minutes} min`, (rest || !minutes) && `${rest} s`].filter(Boolean).join(" ");
}

export const timeControlWords = ({ seconds, increment }: TimeControl) =>
  duration(seconds) + (increment ? ` + ${increment} s` : "");

/** Returns seconds as a clock's face has them. It reads 0:00 only once they have run out. */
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

/** Returns each player's seconds after so many moves, if the game has a time control. */
function timesAfter(record: GameRecord, count = record.moves.length) {
  const control = timeControlIn(record.tags.TimeControl);
  if (!control) return undefined;
  const times = { orange: control.seconds, gray: control.seconds };
  for (const [index, { clock }] of record.moves.slice(0, count).entries())
    if (clock !== null) times[moverOf(record, index)] = clock;
  return times;
}

/** Returns the times to show after so many moves, which a game that was recorded without them lacks. */
export function recordedTimes(record: GameRecord, count = record.moves.length) {
  const { moves } = record;
  if (moves.length && moves.every(({ clock }) => clock === null)) return undefined;
  const times = timesAfter(record, count);
  const loser = COLORS.find((color) => WINS[opponentOf(color)] === record.tags.Result);
  if (times && loser && count === moves.length && record.tags.Termination === "time")
    times[loser] = 0;
  return times;
}

/** Returns the seconds that a move took, if its clock and its player's last one say. */
export function timeTaken({ tags, moves }: GameRecord, index: number) {
  const control = timeControlIn(tags.TimeControl);
  const [before, after] = [
    index > 1 ? moves[index - 2].clock : control?.seconds,
    moves[index].clock,
  ];
  if (!control || typeof before !== "number" || after === null) return undefined;
  return after > before + control.increment ? undefined : before + control.increment - after;
}

/** What the browser keeps of a clock. Times are in milliseconds. */
export interface ClockState {
  /** How many moves the game had when the move in hand began. */
  moves: number;
  used: number;
  /** The date at which it was last read, or null while it stands. */
  readAt: number | null;
  /** How far the date jumped, if that stopped it. */
  jump?: number;
}

export interface Now {
  date: number;
  /** Does not jump with the date, but may stand still while the device sleeps. */
  uptime: number;
  /** The device may sleep while the page is hidden. */
  isHidden: boolean;
}

interface Keeper {
  recall(): ClockState | null | undefined;
  remember(state: ClockState | null): void;
}

export class Clock {
  readonly #keeper: Keeper;
  readonly #now: () => Now;
  #lastRead?: Now;

  constructor(keeper: Keeper, now: () => Now) {
    this.#keeper = keeper;
    this.#now = now;
  }

  /** Brings the clock up to now, and returns what its faces show. */
  read(record: GameRecord) {
    const { used, readAt, jump } = this.#advanced(record);
    const [times, mover] = [timesAfter(record)!, moverOf(record)];
    times[mover] = Math.max(times[mover] - used / 1000, 0);
    const flagged: Color | undefined = times[mover] || isOver(record) ? undefined : mover;
    return { times, mover, flagged, jump, isRunning: readAt !== null };
  }

  /** Ends the move in hand and starts the opponent's time. Returns the seconds for the move's record. */
  press(record: GameRecord) {
    const { times, mover } = this.read(record);
    const { increment } = timeControlIn(record.tags.TimeControl)!;
    this.#keeper.remember({ moves: record.moves.length + 1, used: 0, readAt: this.#now().date });
    return Math.round(10 * (times[mover] + increment)) / 10;
  }

  pause(record: GameRecord) {
    this.#keeper.remember({ ...this.#advanced(record), readAt: null });
  }

  /** Starts it, after a jump of the date with the time of that jump `counted` or not. */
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
      // After an undo the move is begun again, with the time that its player had then.
      state = { moves, used: 0, readAt: kept.readAt === null ? null : now.date };
    } else if (kept.readAt !== null) {
      const passed = now.date - kept.readAt;
      const unexplained = last ? now.date - last.date - (now.uptime - last.uptime) : passed;
      const most = !last || last.isHidden || now.isHidden ? LONGEST_SLEEP : SKEW;
      state =
        passed < -SKEW || unexplained < -SKEW || unexplained > most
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
