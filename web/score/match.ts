// The score of a match, and going on from one of its games to the next.

import { firstOf, isOver, newRecord, type Tags } from "../core/record";
import { opponentOf } from "../core/rules";
import { capital } from "../core/words";
import type { KeptGame } from "../phone/kept-game";
import type { GameRecord, MatchSoFar } from "../replies";

const MATCH_TAGS = [
  "Event",
  "Site",
  "Date",
  "Round",
  "Board",
  "Stage",
  "Orange",
  "Gray",
  "Rules",
  "TimeControl",
];
type GamePoints = MatchSoFar["others"][number];

const POINTS: Record<string, GamePoints> = {
  "1-0": [1, 0],
  "0-1": [0, 1],
  "1/2-1/2": [0.5, 0.5],
  "0-0": [0, 0],
};

/** Return the tags for the next game of a match, in which the other player starts. */
export function nextTags(record: GameRecord): Tags {
  const kept = MATCH_TAGS.flatMap((name) => (record.tags[name] ? [[name, record.tags[name]]] : []));
  const Game = String(Number(record.tags.Game?.match(/\d+/)?.[0] ?? 1) + 1);
  return { ...Object.fromEntries(kept), Game, First: capital(opponentOf(firstOf(record))) };
}

/** Return the match's games and score including this game, and whether the match is decided. */
function standingOf(record: GameRecord, match: MatchSoFar) {
  const games = [...match.others, ...(isOver(record) ? [POINTS[record.tags.Result ?? ""]] : [])];
  const score = [0, 1].map((side) => games.reduce((sum, game) => sum + game[side], 0));
  const [lead, left] = [Math.abs(score[0] - score[1]), Math.max(match.best_of - games.length, 0)];
  const isNoShow =
    record.tags.Termination === "forfeit" && !record.moves.length && !match.others.length;
  const isDecided = match.is_settled || isNoShow || lead > left || (!left && !match.is_playoff);
  return {
    games,
    isDecided,
    words: score.map((points) => String(points).replace(/^0?\.5|\.5/, "½")).join("–"),
  };
}

export function matchWords({ record, match }: KeptGame) {
  if (!match || (match.best_of === 1 && !match.others.length)) return "";
  const { isDecided, words } = standingOf(record, match);
  return match.is_settled
    ? "The organiser has settled the match."
    : `The match ${isDecided ? "ends" : "stands"} ${words}.`;
}

export function nextLabel({ record, match }: KeptGame) {
  return !match
    ? "Next game"
    : match.is_past || standingOf(record, match).isDecided
      ? "Back to the hall"
      : `Start game ${nextTags(record).Game}`;
}

/**
 * Return the next game of the match, or null if the match is over. Its `GameId` is derived from
 * this game's, so that two phones start the same game.
 */
export function nextInMatch({ id, record }: KeptGame, match: MatchSoFar) {
  const { games, isDecided } = standingOf(record, match);
  if (isDecided || match.is_past) return null;
  const tags = nextTags(record);
  return {
    record: newRecord({ ...tags, GameId: `${id.split("-")[0]}-${tags.Game}` }),
    match: { ...match, others: games, is_pairing: false },
  };
}
