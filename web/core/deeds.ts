// What a move does, in a player's words: for hints, and for the answer to a wrong try.

import type { Rules } from "../replies";
import { completions, legalTurns, opponentOf, partsOf, placement } from "./rules";
import type { Position, Square, Turn } from "./rules";
import { capital, listed } from "./words";

const KINDS = ["win", "row", "stop", "threat", "off", "boop"] as const;

export interface Deed {
  kind: (typeof KINDS)[number];
  /** They can follow the move's name. */
  words: string;
  /** A nudge towards the move, which does not name it. */
  idea: string;
  /** The pieces that it is about, where they stand before the move. */
  squares: Square[];
}

/** Returns the squares with which a move wins, or graduates a row that has a kitten. */
function blowOf(before: Position, turn: Turn) {
  if (turn.winner) return turn.winner === before.turn ? turn.winning : [];
  const [row = []] = turn.groups;
  if (row.length < 3) return [];
  const { pieces } = placement(before, ...turn.placed);
  return row.some((square) => pieces[square] === `${before.turn}-kitten`) ? row : [];
}

/** Returns where the other pieces of a move's winning or graduating row stand before it. */
export const helpersOf = (before: Position, turn: Turn) =>
  blowOf(before, turn)
    .filter((square) => square !== turn.placed[0])
    .map((square) => turn.boops.find(([, target]) => target === square)?.[0] ?? square);

/** Returns how the waiting player would win, or else graduate a row, if it were their move. */
export function threatsIn(position: Position, rules: Rules) {
  const passed = { ...position, turn: position.turn && opponentOf(position.turn) };
  const blows = blowsIn(passed, rules);
  return { blows, squares: blows.slice(0, 1).flatMap((blow) => helpersOf(passed, blow)) };
}

function blowsIn(position: Position, rules: Rules) {
  const blows = legalTurns(position, rules).filter((turn) => blowOf(position, turn).length);
  return blows.some(({ winner }) => winner) ? blows.filter(({ winner }) => winner) : blows;
}

const aimOf = ({ winner }: Turn) => (winner ? "to win" : "three in a row");

/** Returns the weightiest good that a move does, if any is plain to see. */
export function deedOf(before: Position, turn: Turn, rules: Rules): Deed | undefined {
  const other = opponentOf(partsOf(turn.placed[1])[0]);
  if (blowOf(before, turn).length) {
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
  const [[feared], [left]] = [danger.blows, blowsIn(turn, rules)];
  const isCarriedOut = !feared?.winner && turn.removed.some((one) => danger.squares.includes(one));
  if (feared && !isCarriedOut && (!left || (feared.winner && !left.winner))) {
    const idea = `${capital(other)} threatens ${aimOf(feared)}. Stop that.`;
    return { kind: "stop", words: "stops the threat", idea, squares: danger.squares };
  }
  const made = threatsIn(turn, rules);
  const [had] = blowsIn(before, rules);
  if (made.blows.length && (!had || (made.blows[0].winner && !had.winner))) {
    const aim = aimOf(made.blows[0]);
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

/** Returns the move with the weightiest deed, for a page that has no engine to ask. */
export function plainestMove(position: Position, rules: Rules): Turn | undefined {
  const deeds = legalTurns(position, rules).map((turn) => ({
    turn,
    kind: deedOf(position, turn, rules)?.kind,
  }));
  return KINDS.flatMap((kind) => deeds.filter((one) => one.kind === kind))[0]?.turn;
}

/** Returns a move as `c3` or `a cat on c3`. */
export const named = ({ placed: [square, piece] }: Turn) =>
  piece.endsWith("cat") ? `a cat on ${square}` : square;

/** Returns all that a player has to do for a move, with what it takes off the bed. */
export function wholeMove(before: Position, turn: Turn, rules: Rules) {
  const [square, kind] = [turn.placed[0], partsOf(turn.placed[1])[1]];
  const others = completions(before, rules, square, kind);
  const chosen = turn.groups.filter((group, at) =>
    others.some(({ groups }) => `${groups[at]}` !== `${group}`),
  );
  const taken = chosen.length ? `, then take back ${listed(chosen.flat())}` : "";
  return `Place a ${kind} on ${square}${taken}.`;
}
