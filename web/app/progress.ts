// The user's training progress, stored as a list of every try at a puzzle, a lesson or one of their
// own mistakes. All else is computed from the tries, so two devices' lists merge without loss.
// Later releases must read the list.

import type { AttemptOutcome, Task } from "../core/attempt";
import { today } from "../core/record";
import { positionText } from "../core/record-text";
import type { Memory } from "../ui/storage";

export const TRIES = "tries";
/**
 * The browser-storage key of the user's name, which identifies their side in games between people.
 */
export const MY_NAME = "my name";

const DAY = 86_400_000; // milliseconds
const OUTCOMES: AttemptOutcome[] = ["found", "helped", "missed"];
/**
 * A new user's puzzle strength. Strength is on the scale of a puzzle's difficulty, which is the
 * number of computer levels that fail to solve the puzzle.
 */
const FIRST_STRENGTH = 4.5;
const SPREAD = 1.5; // a puzzle this far below the user's strength is solved 3 times in 4
const SETTLING = 10; // puzzles, during which strength moves twice as fast
const STEP = 0.7;
/** The days until a mistake is practised again, by how often in a row the user has solved it. */
const WAITS = [2, 5, 14];

export interface Try {
  /** The task's position, as `keyOf` writes it. */
  position: string;
  at: number;
  /** The date of the try in the user's time zone. */
  day: string;
  outcome: AttemptOutcome;
  /** The kind of exercise: `daily`, `mistakes`, `lesson`, `review` or `puzzles`. */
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

/** Merge two lists of tries without duplicates, oldest first. */
export function joined(one: Try[], other: Try[]) {
  const all = [...one, ...other].map((tried) => [`${tried.at} ${tried.position}`, tried] as const);
  return [...new Map(all).values()].sort((earlier, later) => earlier.at - later.at);
}

export const dayNumber = (day: string) => Math.round(Date.parse(day) / DAY);

/** The user's puzzle statistics, computed from the tries that were stored when it was created. */
export class PlayerProgress {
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

  /** The user's puzzle rating: the difficulty that they solve at the first try half of the time. */
  get strength() {
    return this.firstTries.reduce((strength, { outcome, difficulty = 0 }, at) => {
      const expected = 1 / (1 + 3 ** ((difficulty - strength) / SPREAD));
      return strength + STEP * (at < SETTLING ? 2 : 1) * (Number(outcome === "found") - expected);
    }, FIRST_STRENGTH);
  }

  /** Return whether the daily puzzle is solved on `day`, and the current streak in days. */
  daily(day = today()) {
    const solved = this.tries.filter(({ run, outcome }) => run === "daily" && outcome !== "missed");
    const days = new Set(solved.map((one) => dayNumber(one.day)));
    const isDone = days.has(dayNumber(day));
    let streak = 0;
    while (days.has(dayNumber(day) - Number(!isDone) - streak)) streak++;
    return { isDone, streak };
  }

  /** Return the day number on which a mistake is next due for practice, or Infinity once learnt. */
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

/**
 * Store a try at a task, unless that day has one with the same outcome and `run`. After a miss or a
 * hint on the same day, `found` is stored as `helped`, so that reloading the page gives no new
 * first try.
 */
export function noteTry(memory: Memory, tried: Omit<Try, "at" | "day">, day = today()) {
  const progress = new PlayerProgress(memory);
  const earlier = progress.at(tried.position).filter((one) => one.day === day);
  const hasSlipped = earlier.some(({ outcome }) => outcome !== "found");
  const outcome = hasSlipped && tried.outcome === "found" ? "helped" : tried.outcome;
  if (earlier.some((one) => one.outcome === outcome && one.run === tried.run)) return;
  const at = Math.max(Date.now(), (progress.tries.at(-1)?.at ?? 0) + 1);
  memory.remember(TRIES, [...progress.tries, { ...tried, outcome, at, day }]);
}
