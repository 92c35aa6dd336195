// The puzzles and lessons that come with the app, and which puzzle to set next.

import type { Task } from "../core/attempt";
import { LEVELS } from "../core/levels";
import { turnFor } from "../core/record";
import type { Turn } from "../core/rules";
import { positionOf, readSetup, type Setup } from "../core/setup";
import { themeNamed } from "../core/themes";
import { dayNumber, type PlayerProgress } from "./progress";

const RULES = "instant-win";
const HARDEST_DAILY = 8.5;
const DAILY_STRIDE = 7919; // a prime, so that the days go through all puzzles, and mix their themes
const EASIER_BY = 1; // below the user's strength, so that about two in three puzzles are solved

/**
 * A task as stored in `puzzles.json` and `lessons.json`. Its `line` starts with the first answer.
 */
export interface TaskJson {
  position: string;
  answers: string[];
  line?: string[];
  advice: string;
  cause?: string[];
  theme?: string;
}

export type Puzzle = TaskJson & { theme: string; difficulty: number };

export function taskFrom(written: TaskJson, question: string): Task {
  const position = positionOf(readSetup(written.position) as Setup);
  const line: Turn[] = [];
  for (const move of written.line ?? written.answers.slice(0, 1))
    line.push(turnFor(line.at(-1) ?? position, RULES, move)!);
  return {
    position,
    rules: RULES,
    question,
    answers: written.answers.map((move) => turnFor(position, RULES, move)!),
    line,
    advice: { words: written.advice, squares: written.cause ?? [] },
    theme: themeNamed(written.theme),
  };
}

/** Return the puzzles in a fetched file. Reject with a message for the user if the fetch failed. */
export async function puzzlesIn(file: Promise<Response>): Promise<Puzzle[]> {
  try {
    return (await (await file).json()).puzzles;
  } catch {
    throw new Error(
      "The puzzles could not be loaded. They need a connection until the first screen says that the app works offline.",
    );
  }
}

/** Return the lowest computer level that usually solves a puzzle of this difficulty. */
export const levelFor = (difficulty: number) =>
  LEVELS[Math.min(Math.max(Math.round(difficulty), 0), LEVELS.length - 1)].number;

/**
 * Return the daily puzzle for a date. It is the same for all users, and never one of the hardest.
 */
export function puzzleOfDay(puzzles: Puzzle[], day: string) {
  const fair = puzzles.filter(({ difficulty }) => difficulty <= HARDEST_DAILY);
  return fair[(dayNumber(day) * DAILY_STRIDE) % fair.length];
}

/**
 * Return the untried puzzle that best suits the user's strength, or else the one tried longest ago.
 */
export function nextPuzzle(puzzles: Puzzle[], progress: PlayerProgress, passedOver: string[]) {
  const wanted = progress.strength - EASIER_BY;
  const ranked = puzzles
    .filter(({ position }) => !passedOver.includes(position))
    .map((puzzle) => ({
      puzzle,
      tried: progress.at(puzzle.position).at(-1)?.at ?? 0,
      misfit: Math.abs(puzzle.difficulty - wanted),
    }));
  return ranked.sort((one, other) => one.tried - other.tried || one.misfit - other.misfit).at(0)
    ?.puzzle;
}
