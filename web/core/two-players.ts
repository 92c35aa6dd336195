// Games between two people in the app, face to face or by link. All their state is in their tags.
//
// `Played` and `DrawOffer` are sent with the game. Two tags stay on this device: `Seat` is the
// user's color, and `Exchanged` sums up the game as it was last sent or received.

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

/**
 * Return whether the engine and the explorer must stay off, because two people are playing with a
 * clock or by link. A finished game by link counts until the user has sent its ending.
 */
export const isContested = (record: GameRecord) =>
  isOver(record)
    ? linkStanding(record.tags, record.moves.length) === "unsent"
    : hasClock(record) || record.tags.Played === BY_LINK;

export const abandoned = (record: GameRecord) =>
  withTags(record, { Played: ABANDONED, DrawOffer: "" });

export const isAbandoned = ({ tags }: GameRecord) => tags.Played === ABANDONED;

/** Return the color that this device's user plays in a game by link. */
export const seatIn = (tags: Tags) => (tags.Played === BY_LINK ? colorNamed(tags.Seat) : undefined);

const stateOf = ({ Result, DrawOffer }: Tags, moves: number) =>
  [moves, Result, DrawOffer].join(" ").trim();

/**
 * Return a game by link, marked as just sent or received, so that both players have this version.
 */
export const exchanged = (record: GameRecord) =>
  withTags(record, { Exchanged: stateOf(record.tags, record.moves.length) });

/** Return a game by link without the move, draw offer and ending that the user has not sent yet. */
export function withoutUnsent(record: GameRecord) {
  const [count = "0", , DrawOffer] = record.tags.Exchanged?.split(" ") ?? [];
  const open = withEnding(record, null);
  const { length } = open.moves;
  const isMine = length > Number(count) && moverOf(open, length - 1) === seatIn(open.tags);
  return withTags(isMine ? undone(open) : open, { DrawOffer });
}

/**
 * Return how a game by link stands: the user's move (`mine`), a change to send (`unsent`), the
 * friend's move (`theirs`) or `over`. It takes only tags and a count, which the list of games has.
 */
export function linkStanding(tags: Tags, moves: number) {
  const seat = seatIn(tags);
  if (!seat) return undefined;
  if (tags.Result === "*" && moverOf(newRecord(tags), moves) === seat) return "mine";
  if (stateOf(tags, moves) !== tags.Exchanged) return "unsent";
  return tags.Result === "*" ? "theirs" : "over";
}

export const withDrawOffered = (record: GameRecord) =>
  withTags(record, { DrawOffer: record.tags.Seat });

/** Return whether the friend has offered a draw. The user's next move declines the offer. */
export const isDrawOffered = ({ tags }: GameRecord) =>
  Boolean(tags.DrawOffer) && tags.DrawOffer !== tags.Seat && tags.Result === "*";

export const withDrawAgreed = (record: GameRecord) =>
  withTags(withEnding(record, { Result: "1/2-1/2", Termination: "agreement" }), { DrawOffer: "" });

/**
 * Return a new game between the same two players at one device, in which the other player starts.
 */
export function rematchOf(record: GameRecord) {
  const { Orange, Gray, Rules, TimeControl, Played } = record.tags;
  const First = capital(opponentOf(firstOf(record)));
  return withTags(newRecord({}), { Orange, Gray, Rules, TimeControl, Played, First });
}
