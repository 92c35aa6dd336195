// Describes what a move achieves in a player's words, for hints and for replies to wrong tries.

import type { Rules } from "../replies";
import { completions, legalTurns, opponentOf, partsOf, placement } from "./rules";
import type { Position, Square, Turn } from "./rules";
import { capital, listed } from "./words";

const DEEDS_BY_IMPORTANCE = ["win", "row", "stop", "threat", "off", "boop"] as const;

/** The main thing that a move achieves, such as winning, stopping a threat or booping a piece. */
interface Deed {
  kind: (typeof DEEDS_BY_IMPORTANCE)[number];
  /** A phrase that can follow the move's name, such as "stops the threat". */
  words: string;
  /** A hint towards the move that does not name its square. */
  idea: string;
  /** The squares of the pieces involved, as they stand before the move. */
  squares: Square[];
}

/**
 * Return the squares with which a move wins, or else those of the row with a kitten in it that the
 * move graduates. Return an empty list if the move does neither.
 */
function scoringSquares(before: Position, turn: Turn) {
  if (turn.winner) return turn.winner === before.turn ? turn.winning : [];
  const [row = []] = turn.groups;
  if (row.length < 3) return [];
  const { pieces } = placement(before, ...turn.placed);
  return row.some((square) => pieces[square] === `${before.turn}-kitten`) ? row : [];
}

/**
 * Return the other pieces of the row that a move wins or graduates with, by their squares before
 * the move.
 */
export const helpersOf = (before: Position, turn: Turn) =>
  scoringSquares(before, turn)
    .filter((square) => square !== turn.placed[0])
    .map((square) => turn.boops.find(([, target]) => target === square)?.[0] ?? square);

/**
 * Return the moves with which the waiting player threatens to win, or else to graduate a row, and
 * the squares of the pieces that the first threat uses.
 */
export function threatsIn(position: Position, rules: Rules) {
  const passed = { ...position, turn: position.turn && opponentOf(position.turn) };
  const moves = scoringMoves(passed, rules);
  return { moves, squares: moves.slice(0, 1).flatMap((move) => helpersOf(passed, move)) };
}

function scoringMoves(position: Position, rules: Rules) {
  const moves = legalTurns(position, rules).filter((turn) => scoringSquares(position, turn).length);
  return moves.some(({ winner }) => winner) ? moves.filter(({ winner }) => winner) : moves;
}

const aimOf = ({ winner }: Turn) => (winner ? "to win" : "three in a row");

/** Return the most important thing that a move achieves, or undefined if nothing is obvious. */
export function deedOf(before: Position, turn: Turn, rules: Rules): Deed | undefined {
  const other = opponentOf(partsOf(turn.placed[1])[0]);
  if (scoringSquares(before, turn).length) {
    const squares = helpersOf(before, turn);
    const isStanding = squares.length === 3 && !turn.boops.some(([from]) => squares.includes(from));
    if (isStanding && !turn.winner)
      return {
        kind: "row",
        words: "takes back a row",
        idea: "You have a row. Leave it standing.",
        squares,
      };
    return turn.winner
      ? { kind: "win", words: "wins", idea: "You can win at once.", squares }
      : { kind: "row", words: "makes three in a row", idea: "You can make a row.", squares };
  }
  if (turn.winner) return undefined;

  const danger = threatsIn(before, rules);
  const [[feared], [left]] = [danger.moves, scoringMoves(turn, rules)];
  const isCarriedOut = !feared?.winner && turn.removed.some((one) => danger.squares.includes(one));
  if (feared && !isCarriedOut && (!left || (feared.winner && !left.winner))) {
    const idea = `${capital(other)} threatens ${aimOf(feared)}. Stop that.`;
    return { kind: "stop", words: "stops the threat", idea, squares: danger.squares };
  }
  const made = threatsIn(turn, rules);
  const [had] = scoringMoves(before, rules);
  if (made.moves.length && (!had || (made.moves[0].winner && !had.winner))) {
    const aim = aimOf(made.moves[0]);
    const origins = made.squares.map((at) => turn.boops.find(([, to]) => to === at)?.[0] ?? at);
    const squares = origins.filter((square) => before.pieces[square]);
    return { kind: "threat", words: `threatens ${aim}`, idea: `You can threaten ${aim}.`, squares };
  }
  const theirs = turn.boops.filter(([, , piece]) => piece.startsWith(other));
  const off = theirs.flatMap(([origin, target]) => (target ? [] : origin));
  if (off.length) {
    const idea = `You can boop ${capital(other)} off the bed.`;
    return { kind: "off", words: `boops ${listed(off)} off the bed`, idea, squares: off };
  }
  const squares = theirs.map(([origin]) => origin);
  const idea = `Boop ${capital(other)} out of the way.`;
  return theirs.length
    ? { kind: "boop", words: `boops ${listed(squares)} away`, idea, squares }
    : undefined;
}

export function ideaOf(before: Position, turn: Turn, rules: Rules) {
  const quiet = { idea: "A quiet move is best: one that boops none of theirs.", squares: [] };
  const { idea, squares } = deedOf(before, turn, rules) ?? quiet;
  const isEighth = turn.groups[0]?.length === 1;
  return {
    idea: isEighth ? `${idea} Your eighth piece lets you take one back, as a cat.` : idea,
    squares,
  };
}

/**
 * Return the legal move that achieves the most at once, for pages that have no engine. Return
 * undefined if no move achieves anything obvious.
 */
export function mostObviousMove(position: Position, rules: Rules): Turn | undefined {
  const deeds = legalTurns(position, rules).map((turn) => ({
    turn,
    kind: deedOf(position, turn, rules)?.kind,
  }));
  return DEEDS_BY_IMPORTANCE.flatMap((kind) => deeds.filter((one) => one.kind === kind))[0]?.turn;
}

/** Return a move's name for use in a sentence: `c3`, or `a cat on c3`. */
export const named = ({ placed: [square, piece] }: Turn) =>
  piece.endsWith("cat") ? `a cat on ${square}` : square;

/**
 * Return a sentence that tells a player how to make a move, including which pieces to take back if
 * there is a choice.
 */
export function wholeMove(before: Position, turn: Turn, rules: Rules) {
  const [square, kind] = [turn.placed[0], partsOf(turn.placed[1])[1]];
  const others = completions(before, rules, square, kind);
  const chosen = turn.groups.filter((group, at) =>
    others.some(({ groups }) => `${groups[at]}` !== `${group}`),
  );
  const taken = chosen.length ? `, then take back ${listed(chosen.flat())}` : "";
  return `Place a ${kind} on ${square}${taken}.`;
}
