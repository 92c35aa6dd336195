// A game that two people play in the app: face to face, or by link. Its tags say how it stands.
//
// `Played` and `DrawOffer` travel with the game. `Seat`, my color, and `Exchanged`, the game as it
// was last sent or received, are this device's own.

import type { GameRecord } from "../replies";
import { moverOf, timeControlIn } from "./clock";
import { undone, withEnding } from "./editing";
import { firstOf, isOver, newRecord, type Tags, withTags } from "./record";
import { COLORS, opponentOf } from "./rules";
import { capital } from "./words";

export const FACE_TO_FACE = "face to face";
export const BY_LINK = "by link";
export const ABANDONED = "abandoned";

export const colorNamed = (name: string | null | undefined) =>
  COLORS.find((color) => color === name?.toLowerCase());

export const hasClock = ({ tags }: GameRecord) =>
  Boolean(timeControlIn(tags.TimeControl)) && !tags.Computer && tags.Played !== ABANDONED;

/** Says whether the engine and the explorer are off, since two people are still playing. */
export const isContested = (record: GameRecord) =>
  isOver(record)
    ? linkStanding(record.tags, record.moves.length) === "unsent"
    : hasClock(record) || record.tags.Played === BY_LINK;

export const abandoned = (record: GameRecord) =>
  withTags(record, { Played: ABANDONED, DrawOffer: "" });

export const isAbandoned = ({ tags }: GameRecord) => tags.Played === ABANDONED;

/** Returns my color in a game by link. */
export const seatIn = (tags: Tags) => (tags.Played === BY_LINK ? colorNamed(tags.Seat) : undefined);

const stateOf = ({ Result, DrawOffer }: Tags, moves: number) =>
  [moves, Result, DrawOffer].join(" ").trim();

/** Returns the game as one of which my friend and I have the same. */
export const exchanged = (record: GameRecord) =>
  withTags(record, { Exchanged: stateOf(record.tags, record.moves.length) });

/** Returns the game without my ending, offer and move that are not sent. */
export function withoutUnsent(record: GameRecord) {
  const [count = "0", , DrawOffer] = record.tags.Exchanged?.split(" ") ?? [];
  const open = withEnding(record, null);
  const { length } = open.moves;
  const isMine = length > Number(count) && moverOf(open, length - 1) === seatIn(open.tags);
  return withTags(isMine ? undone(open) : open, { DrawOffer });
}

/** Says who has to act in a game by link. It needs only what the list of games has. */
export function linkStanding(tags: Tags, moves: number) {
  const seat = seatIn(tags);
  if (!seat) return undefined;
  if (tags.Result === "*" && moverOf(newRecord(tags), moves) === seat) return "mine";
  if (stateOf(tags, moves) !== tags.Exchanged) return "unsent";
  return tags.Result === "*" ? "theirs" : "over";
}

export const withDrawOffered = (record: GameRecord) =>
  withTags(record, { DrawOffer: record.tags.Seat });

/** Says whether my friend has offered a draw, which my next move declines. */
export const isDrawOffered = ({ tags }: GameRecord) =>
  Boolean(tags.DrawOffer) && tags.DrawOffer !== tags.Seat && tags.Result === "*";

export const withDrawAgreed = (record: GameRecord) =>
  withTags(withEnding(record, { Result: "1/2-1/2", Termination: "agreement" }), { DrawOffer: "" });

/** Returns the next game of two who are at one device. The other one starts. */
export function rematchOf(record: GameRecord) {
  const { Orange, Gray, Rules, TimeControl, Played } = record.tags;
  const First = capital(opponentOf(firstOf(record)));
  return withTags(newRecord({}), { Orange, Gray, Rules, TimeControl, Played, First });
}
