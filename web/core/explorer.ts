// What many games played in one position, for a page that has no Python. A test holds it to `openings`.

import type { Color, Explored, GameRecord, Rules } from "../replies";
import { rulesOf, startOf, turnsOf, WINS } from "./record";
import { BED, opponentOf, type Position, type Square } from "./rules";
import { SYMMETRIES, turned } from "./symmetry";

/** A game, with the players and the result that the count gives it. */
export type CountedGame = { record: GameRecord; explored: Explored };
/** `ply` counts the moves of the game before it. */
type Visit<Game> = { game: Game; ply: number; notation: string; mover: Color };
export type NextMove = {
  move: string;
  games: number;
  wins: number;
  draws: number;
  losses: number;
  own: number | null;
};

/** For a game that no count has seen. */
export const asItStands = ({ tags }: GameRecord): Explored => ({
  counts: true,
  orange: tags.Orange ?? "",
  gray: tags.Gray ?? "",
  result: tags.Result ?? "*",
});

/** The same whichever color is to move. `from` gives the square that is seen in each one's place. */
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

  /** Each game's first visit, with its move named as this bed stands. Of mirrored moves, one names all. */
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

/** The commonest first. Results are for whoever made the move, or for the player with `colorIn`. */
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
