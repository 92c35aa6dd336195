// The opening explorer: which moves a set of games played in a position. It needs no Python, and a
// test checks that it agrees with `boop openings`.

import type { Color, Explored, GameRecord, Rules } from "../replies";
import { rulesOf, startOf, turnsOf, WINS } from "./record";
import { BED, opponentOf, type Position, type Square } from "./rules";
import { SYMMETRIES, turned } from "./symmetry";

/** A game, with its players and result as the tournament's standings count them. */
export type CountedGame = { record: GameRecord; explored: Explored };
/** A game's arrival at a position after `ply` moves, and the move that was played there. */
type Visit<Game> = { game: Game; ply: number; notation: string; mover: Color };
export type NextMove = {
  move: string;
  games: number;
  wins: number;
  draws: number;
  losses: number;
  own: number | null;
};

/**
 * Return a game's players and result straight from its tags, for a game that Python has not
 * counted.
 */
export const asItStands = ({ tags }: GameRecord): Explored => ({
  counts: true,
  orange: tags.Orange ?? "",
  gray: tags.Gray ?? "",
  result: tags.Result ?? "*",
});

/**
 * Return a lookup key for a position that is the same whichever color is to move. `from` rotates or
 * mirrors the bed, by giving the square to read in place of each square.
 */
function keyOf(
  { pieces, pools, turn }: Position,
  rules: Rules,
  from: (square: Square) => Square = (square) => square,
) {
  const mover = turn ?? "orange";
  const letters = BED.map((square) => {
    const piece = pieces[from(square)];
    return piece
      ? "kKcC"[Number(piece.startsWith(mover)) + 2 * Number(piece.endsWith("cat"))]
      : ".";
  });
  return [...letters, pools[mover][1], pools[opponentOf(mover)][1], rules === "kittens"].join("");
}

export class Explorer<Game extends CountedGame> {
  readonly #visits = new Map<string, Visit<Game>[]>();

  add(game: Game) {
    const { record, explored } = game;
    let position: Position = startOf(record);
    (explored.counts ? turnsOf(record) : []).forEach((turn, ply) => {
      const key = keyOf(position, rulesOf(record));
      const visits = this.#visits.get(key) ?? [];
      visits.push({ game, ply, notation: turn.notation, mover: position.turn! });
      this.#visits.set(key, visits);
      position = turn;
    });
  }

  /**
   * Return each game's first visit to a position, with its move rotated or mirrored to match the
   * position. Moves that are mirror images of each other get the same name.
   */
  visitsTo(position: Position, rules: Rules, isWanted: (game: Game) => boolean = () => true) {
    const first = new Map<Game, Visit<Game>>();
    for (const symmetry of position.turn ? SYMMETRIES : []) {
      for (const visit of this.#visits.get(keyOf(position, rules, symmetry)) ?? []) {
        const [known, notation] = [first.get(visit.game), turned(visit.notation, symmetry)];
        const isEarlier =
          !known || visit.ply < known.ply || (visit.ply === known.ply && notation < known.notation);
        if (isEarlier && isWanted(visit.game)) first.set(visit.game, { ...visit, notation });
      }
    }
    return [...first.values()];
  }
}

/**
 * Tally the moves played in the visits, the most common first. Wins and losses are the mover's, or,
 * if `colorIn` is given, those of the player whose color it returns.
 */
export function nextMoves<Game extends CountedGame>(
  visits: Visit<Game>[],
  colorIn?: (game: Game) => Color | undefined,
) {
  const rows = new Map<string, NextMove>();
  for (const { game, notation: move, mover } of visits) {
    const row = rows.get(move) ?? { move, games: 0, wins: 0, draws: 0, losses: 0, own: null };
    const [{ result }, player] = [game.explored, colorIn?.(game)];
    row.games++;
    if (player) row.own = (row.own ?? 0) + Number(player === mover);
    if (result === "1/2-1/2") row.draws++;
    else if (result !== "*") row[result === WINS[player ?? mover] ? "wins" : "losses"]++;
    rows.set(move, row);
  }
  return [...rows.values()].sort(
    (one, other) => other.games - one.games || (one.move < other.move ? -1 : 1),
  );
}
