// The series of exercises, or runs, that the solving screen presents: the daily puzzle, a set of
// puzzles, the user's own mistakes, or a lesson.

import type { Task } from "../core/attempt";
import { today } from "../core/record";
import { type Theme, themeNamed } from "../core/themes";
import { counted } from "../core/words";
import { addressOf, type App } from "./app";
import table from "./lessons.json";
import { myMistakes, myReviews } from "./my-reviews";
import { keyOf, PlayerProgress } from "./progress";
import { levelFor, nextPuzzle, type Puzzle, puzzleOfDay, taskFrom } from "./puzzles";

export const LESSONS = table.lessons;
const IN_A_RUN = 5;
const SEEN = "seen puzzles";

export type Exercise = { task: Task; about?: string; difficulty?: number };
type StrategyLesson = (typeof LESSONS)[number];
type LabelledLink = { label: string; address: string };

export interface Run {
  /** The name that is stored with each try in this run, as `Try.run`. */
  name: string;
  title: string;
  home: LabelledLink;
  length: number;
  /** Return the exercise with this position, as `keyOf` writes it, to restore it after a reload. */
  at(position: string): Exercise | undefined;
  /** Return the next exercise, given the positions of those that are `done`. */
  after(done: string[]): Exercise | undefined;
  /** Return the run's closing message and the links to offer after it, with the main link last. */
  ending(found: number, count: number): { heading: string; words: string; links: LabelledLink[] };
}

const PUZZLES: LabelledLink = { label: "Puzzles", address: addressOf("puzzles") };
const MORE: LabelledLink = { label: "More puzzles", address: addressOf("solve") };

export const runOfTheme = ({ name }: Theme) => addressOf("solve", { theme: name });
export const lessonLink = ({ name }: { name: string }) => addressOf("solve", { lesson: name });
export const streakWords = (streak: number) => (streak > 1 ? `${streak} days in a row` : "");

const atFirstTry = (found: number, count: number) =>
  `You found ${found} of ${count} at the first try.`;

function exerciseOf(puzzle: Puzzle | undefined) {
  if (!puzzle) return undefined;
  const task = taskFrom(puzzle, themeNamed(puzzle.theme)?.task ?? "Find the best move.");
  return { task, about: `Level ${levelFor(puzzle.difficulty)}`, difficulty: puzzle.difficulty };
}

function inOrder(exercises: Exercise[]) {
  return {
    at: (position: string) => exercises.find(({ task }) => keyOf(task) === position),
    after: (done: string[]) => exercises.find(({ task }) => !done.includes(keyOf(task))),
  };
}

async function dailyRun({ storage, fetchPuzzles }: App): Promise<Run> {
  return {
    ...inOrder([exerciseOf(puzzleOfDay(await fetchPuzzles(), today()))!]),
    name: "daily",
    title: "Today's puzzle",
    home: { label: "Home", address: addressOf("home") },
    length: 1,
    ending() {
      const { isDone, streak } = new PlayerProgress(storage).daily();
      return {
        heading: isDone ? streakWords(streak) || "Done for today" : "Not solved yet",
        words: isDone ? "A new one comes tomorrow." : "It waits for you until midnight.",
        links: [{ label: "Home", address: addressOf("home") }, MORE],
      };
    },
  };
}

async function puzzleRun({ storage, fetchPuzzles }: App, theme: Theme | undefined): Promise<Run> {
  const puzzles = (await fetchPuzzles()).filter((one) => !theme || one.theme === theme.name);
  return {
    name: "puzzles",
    title: theme?.skill ?? "Mixed puzzles",
    home: PUZZLES,
    length: IN_A_RUN,
    at: (position) => exerciseOf(puzzles.find((one) => one.position === position)),
    after(done) {
      // A puzzle already seen in this tab comes again only when no other is left.
      const seen = [...new Set([...(storage.tab.recall<string[]>(SEEN) ?? []), ...done])];
      const next = (passedOver: string[]) =>
        nextPuzzle(puzzles, new PlayerProgress(storage), passedOver);
      const puzzle = next(seen) ?? next(done);
      storage.tab.remember(SEEN, [...seen, puzzle?.position]);
      return exerciseOf(puzzle);
    },
    ending: (found, count) => ({
      heading: atFirstTry(found, count),
      words:
        theme?.habit ??
        `Your puzzle level is now ${levelFor(new PlayerProgress(storage).strength)}.`,
      links: [PUZZLES, { label: "Five more", address: theme ? runOfTheme(theme) : MORE.address }],
    }),
  };
}

async function mistakesRun(app: App): Promise<Run> {
  const mistakes = myMistakes(await myReviews(app), new PlayerProgress(app.storage));
  // The run has the mistakes that are due or, if none is, those that will be due soonest.
  const due = mistakes.filter(({ inDays }) => inDays <= 0);
  return {
    ...inOrder(mistakes),
    name: "mistakes",
    title: "My mistakes",
    home: PUZZLES,
    length: Math.min(due.length || mistakes.length, IN_A_RUN),
    ending: (found, count) => ({
      heading: count ? atFirstTry(found, count) : "No mistakes to practise",
      words: count
        ? "Each comes again in some days, until you have found it three times in a row."
        : "Play a game and have it reviewed. Its key moments then come back here.",
      links: [PUZZLES, MORE],
    }),
  };
}

export const isLessonDone = (progress: PlayerProgress, { steps }: StrategyLesson) =>
  steps.every(({ position }) => progress.isSolved(position));

function lessonRun({ storage }: App, lesson: StrategyLesson): Run {
  const [theme, next] = [themeNamed(lesson.theme)!, LESSONS[LESSONS.indexOf(lesson) + 1]];
  const lessons: LabelledLink = { label: "Lessons", address: addressOf("lessons") };
  return {
    ...inOrder(lesson.steps.map((step) => ({ task: taskFrom(step, step.question) }))),
    name: "lesson",
    title: lesson.title,
    home: lessons,
    length: lesson.steps.length,
    ending: () => ({
      heading: isLessonDone(new PlayerProgress(storage), lesson)
        ? "Done! Make it a habit"
        : "Not done yet: a step was skipped",
      words: theme.habit,
      links: [
        next ? { label: "Next lesson", address: lessonLink(next) } : lessons,
        { label: "Practise it", address: runOfTheme(theme) },
      ],
    }),
  };
}

/** Return the run of exercises that a URL's query asks for. */
export function runFor(app: App, query: URLSearchParams) {
  const lesson = LESSONS.find(({ name }) => name === query.get("lesson"));
  if (lesson) return Promise.resolve(lessonRun(app, lesson));
  if (query.has("daily")) return dailyRun(app);
  if (query.has("mistakes")) return mistakesRun(app);
  return puzzleRun(app, themeNamed(query.get("theme")));
}

export const dueWords = (mistakes: { inDays: number }[]) => {
  const due = mistakes.filter(({ inDays }) => inDays <= 0).length;
  if (due) return `${counted(due, "mistake")} to try again`;
  if (!mistakes.length) return "They come from your reviewed games";
  return mistakes[0].inDays === 1 ? "More tomorrow" : `More in ${mistakes[0].inDays} days`;
};
