// The user's reviewed games, and the mistakes in them that are due to be practised again.

import { keyMoments, taskAt } from "../core/moments";
import { computerIn } from "../core/opponent";
import { isSamePlayer, today } from "../core/record";
import { titleOf } from "../core/record-words";
import { withReview } from "../core/review-beside";
import { COLORS, opponentOf } from "../core/rules";
import { stepsOf } from "../core/tree";
import { capital } from "../core/words";
import type { Color, GameRecord } from "../replies";
import type { Memory } from "../ui/storage";
import type { App } from "./app";
import { fittingReview } from "./kept";
import { dayNumber, keyOf, MY_NAME, PlayerProgress } from "./progress";

const LATEST = 50; // games

export type MyReview = { key: string; day: string; record: GameRecord; color: Color };

/** Return the user's color in a game: the computer's opponent, or the side with the user's name. */
export function myColorIn(record: GameRecord, memory: Memory) {
  const [computer, name] = [computerIn(record), memory.recall<string>(MY_NAME)];
  if (computer) return opponentOf(computer.color);
  return COLORS.find((color) => name && isSamePlayer(record.tags[capital(color)], name));
}

/** Return the latest reviewed games in which the user played, oldest first. */
export async function myReviews({ library, storage }: Pick<App, "library" | "storage">) {
  const mine = (await library.reviewed()).flatMap((kept): MyReview[] => {
    const color = myColorIn(kept.record, storage);
    if (!color || kept.entry.isDeleted || !fittingReview(kept.record, kept.review)) return [];
    const { Date: date = "" } = kept.record.tags;
    const day = /^\d{4}-\d\d-\d\d$/.test(date) ? date : today(kept.entry.touched);
    return [{ key: kept.entry.key, day, record: withReview(kept), color }];
  });
  return mine.sort((one, other) => one.day.localeCompare(other.day)).slice(-LATEST);
}

/**
 * Return the user's key mistakes that are not yet learnt, as practice tasks with the days until
 * each is due, soonest first.
 */
export function myMistakes(reviews: MyReview[], progress: PlayerProgress, now = today()) {
  const all = reviews.flatMap(({ record, color, day }) =>
    keyMoments(record, stepsOf(record), color).map((step) => {
      const task = taskAt(record, step);
      const inDays = progress.dueDay(keyOf(task), day) - dayNumber(now);
      return { task, inDays, about: `${titleOf(record)}, ${day}` };
    }),
  );
  const once = new Map(all.map((one) => [keyOf(one.task), one]));
  const open = [...once.values()].filter(({ inDays }) => inDays < Infinity);
  return open.sort((one, other) => one.inDays - other.inDays);
}
