// My record of progress: every try at a puzzle, a lesson or a mistake of my own. All else is worked
// out from the tries, so two devices' records join without loss. Later releases must read it.

import type { Outcome, Task } from "../core/attempt";
import { today } from "../core/record";
import { positionText } from "../core/record-text";
import type { Memory } from "../ui/storage";

export const TRIES = "tries";
/** My name in games between people. */
export const MY_NAME = "my name";

const DAY = 86_400_000; // milliseconds
const OUTCOMES: Outcome[] = ["found", "helped", "missed"];
/** Strength and difficulty count the computer's levels that fail. */
const FIRST_STRENGTH = 4.5;
const SPREAD = 1.5; // a puzzle that is so much easier than I am strong is solved 3 times in 4
const SETTLING = 10; // puzzles, during which strength moves twice as fast
const STEP = 0.7;
/** Days until a mistake comes again, by how often in a row I have found its answer. */
const WAITS = [2, 5, 14];

export interface Try {
  /** The key of the task's position. */
  position: string;
  at: number;
  /** The date where I was. */
  day: string;
  outcome: Outcome;
  /** `daily`, `mistakes`, `lesson`, `review` or `puzzles`. */
  run: string;
  difficulty?: number;
}

export function isTry(value: unknown): value is Try {
  const { position, at, day, outcome, run, difficulty = 0 } = Object(value);
  const areTexts = [position, day, run].every((one) => typeof one === "string");
  return areTexts && [at, difficulty].every(Number.isFinite) && OUTCOMES.includes(outcome);
}

export const keyOf = ({ position, rules }: Pick<Task, "position" | "rules">) =>
  positionText(position) + (rules === "instant-win" ? "" : ` ${rules}`);

/** Returns the tries of both, the oldest first. */
export function joined(one: Try[], other: Try[]) {
  const all = [...one, ...other].map((tried) => [`${tried.at} ${tried.position}`, tried] as const);
  return [...new Map(all).values()].sort((earlier, later) => earlier.at - later.at);
}

export const dayNumber = (day: string) => Math.round(Date.parse(day) / DAY);

/** My tries as they are stored when it is made. */
export class Progress {
  readonly tries: Try[];
  readonly #byPosition = new Map<string, Try[]>();

  constructor(memory: Memory) {
    this.tries = memory.recall<Try[]>(TRIES) ?? [];
    for (const one of this.tries)
      this.#byPosition.set(one.position, [...this.at(one.position), one]);
  }

  at(position: string) {
    return this.#byPosition.get(position) ?? [];
  }

  isSolved(position: string) {
    return this.at(position).some(({ outcome }) => outcome !== "missed");
  }

  /** The first try at each of the app's puzzles. */
  get firstTries() {
    const firsts = [...this.#byPosition.values()].map(([first]) => first);
    return firsts.filter(({ difficulty }) => difficulty !== undefined);
  }

  get solvedCount() {
    const isPuzzle = ({ run }: Try) => run === "daily" || run === "puzzles";
    const solved = this.tries.filter((one) => isPuzzle(one) && one.outcome !== "missed");
    return new Set(solved.map(({ position }) => position)).size;
  }

  /** The difficulty of a puzzle that I solve at the first try as often as not. */
  get strength() {
    return this.firstTries.reduce((strength, { outcome, difficulty = 0 }, at) => {
      const expected = 1 / (1 + 3 ** ((difficulty - strength) / SPREAD));
      return strength + STEP * (at < SETTLING ? 2 : 1) * (Number(outcome === "found") - expected);
    }, FIRST_STRENGTH);
  }

  /** Returns whether the day's puzzle is solved, and for how many days in a row it has been. */
  daily(day = today()) {
    const solved = this.tries.filter(({ run, outcome }) => run === "daily" && outcome !== "missed");
    const days = new Set(solved.map((one) => dayNumber(one.day)));
    const isDone = days.has(dayNumber(day));
    let streak = 0;
    while (days.has(dayNumber(day) - Number(!isDone) - streak)) streak++;
    return { isDone, streak };
  }

  /** Returns the number of the day on which a mistake comes again. One that is learnt never does. */
  dueDay(position: string, madeOn: string) {
    const [tries, found] = [this.at(position), new Set<string>()];
    for (const { outcome, day, run } of tries) {
      if (outcome !== "found") found.clear();
      else if (run === "mistakes") found.add(day);
    }
    const last = tries.at(-1);
    const wait = last?.run === "mistakes" && !found.size ? 1 : (WAITS[found.size] ?? Infinity);
    return dayNumber(last?.day ?? madeOn) + wait;
  }
}

/** Stores a try. After a slip or a hint on the same day, a reload does not make it a first try again. */
export function noteTry(memory: Memory, tried: Omit<Try, "at" | "day">, day = today()) {
  const progress = new Progress(memory);
  const earlier = progress.at(tried.position).filter((one) => one.day === day);
  const hasSlipped = earlier.some(({ outcome }) => outcome !== "found");
  const outcome = hasSlipped && tried.outcome === "found" ? "helped" : tried.outcome;
  if (earlier.some((one) => one.outcome === outcome && one.run === tried.run)) return;
  const at = Math.max(Date.now(), (progress.tries.at(-1)?.at ?? 0) + 1);
  memory.remember(TRIES, [...progress.tries, { ...tried, outcome, at, day }]);
}
