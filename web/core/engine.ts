// Runs Python's search, compiled to WebAssembly, to find the best lines. It needs no Python.

import type { BestLine, Color, Rules, Worth } from "../replies";
import type { Level } from "./opponent";
import { winningChance } from "./review";
import { BED, completions, opponentOf, partsOf } from "./rules";
import type { Position, Turn } from "./rules";
import { commonName, symmetriesOf } from "./symmetry";

type Call<Result> = (...integers: bigint[]) => Result;
type Constant =
  | ("NODES" | "LAST_NODE")
  | ("DEPTH" | "COUNT" | "BEST" | "SCALE" | "SCALE_UNIT" | "WIN" | "WON" | "INFINITY")
  | ("MOVES" | "AS_CAT" | "NO_MOVE" | "SURE" | "SLICE" | "LONGEST_GUESS")
  | ("ALL" | "EARLIER" | "REMEMBERED" | "CHEAPLY_SURE");

/** The exports of the WebAssembly module that `kernel_module` in `analysis/searcher.py` builds. */
export type Kernel = Record<Constant, { value: bigint }> & {
  memory: { buffer: ArrayBuffer };
  begin_ranking: Call<void>;
  rank: Call<bigint>;
  choose: Call<bigint>;
  expected_move: Call<bigint>;
  after_move: Call<bigint[]>;
};

export interface SearchProgress {
  depth: number;
  nodes: number;
  /** Return the best lines found so far. Calling this before the search is complete ends it. */
  lines: () => BestLine[];
}

const FLAGS = { "instant-win": 1n, "own-turn": 0n, "instant-graduation": 3n, kittens: 5n };
const GRAY_MOVES = 8n;
const HIGHEST_UNPROVEN = 0.999; // the highest chance to report for a win that is not proven

function stateOf({ pieces, pools, turn }: Position, rules: Rules, mover = turn as Color) {
  const boards = { orange: 0n, gray: 0n, cat: 0n, kitten: 0n };
  const owned = { orange: pools.orange[1], gray: pools.gray[1] };
  for (const [square, piece] of Object.entries(pieces)) {
    const [color, kind] = partsOf(piece);
    const bit = 1n << BigInt(numberOf(square));
    boards[color] |= bit;
    boards[kind] |= bit;
    if (kind === "cat") owned[color]++;
  }
  const other = opponentOf(mover);
  const flags = FLAGS[rules] | (mover === "gray" ? GRAY_MOVES : 0n);
  const counts = [owned[mover], owned[other]].map(BigInt);
  return [boards[mover], boards[other], boards.cat, ...counts, flags];
}

const numberOf = (square: string) => 8 * (Number(square[1]) - 1) + square.charCodeAt(0) - 97;

/**
 * Return an engine for one rule set. `weights` is that rule set's network file, and `logOdds` is
 * the log-odds of winning that a score of 1.00 stands for.
 */
export function engineOf(kernel: Kernel, weights: Uint8Array, rules: Rules, logOdds: number) {
  new Uint8Array(kernel.memory.buffer).set(weights);
  const memory = new BigInt64Array(kernel.memory.buffer);
  const constant = (name: Constant) => Number(kernel[name].value);
  const read = (name: Constant, offset = 0) => Number(memory[constant(name) + offset]);
  const [MOVES, AS_CAT, WIN, WON] = (["MOVES", "AS_CAT", "WIN", "WON"] as const).map(constant);

  function turnFor(position: Position, move: number): Turn {
    const after = kernel.after_move(...stateOf(position, rules), BigInt(move)).slice(0, 6);
    const square = BED.find((name) => numberOf(name) === move % AS_CAT)!;
    const turns = completions(position, rules, square, move & AS_CAT ? "cat" : "kitten");
    return turns.find((turn) => turn.winner || `${stateOf(turn, rules)}` === `${after}`)!;
  }

  function* ranking(position: Position, depth: number, count: number, sure: number) {
    const state = stateOf(position, rules);
    const wanted = [depth, count, -constant("INFINITY"), sure].map(BigInt);
    kernel.begin_ranking(...state, kernel.NO_MOVE.value);
    for (let isComplete = false; !isComplete;) {
      memory[constant("LAST_NODE")] = BigInt(read("NODES") + constant("SLICE"));
      isComplete = Boolean(kernel.rank(...state, ...wanted));
      yield Array.from({ length: read("COUNT") }, (_, at) => {
        const value = Math.floor(read("BEST", at) / MOVES);
        return { value, turn: turnFor(position, read("BEST", at) - value * MOVES) };
      });
    }
  }

  function proofsIn(position: Position, plies: number) {
    const ofLongWin = plies % 2 ? [1, constant("CHEAPLY_SURE")] : [constant("ALL"), 0];
    const [count, sure] = plies <= constant("SURE") ? [1, plies] : ofLongWin;
    for (let depth = Math.max(Math.min(plies, constant("SURE")), 1); ; depth++) {
      const best = [...ranking(position, depth, count, sure)].pop()!;
      const worth = Math.abs(best[0].value);
      if (worth >= WIN && (WON - worth <= plies || depth >= plies)) return best;
    }
  }

  function provenLine(turn: Turn, plies: number): Turn[] {
    let toughest: Turn[] = [];
    for (const reply of turn.winner ? [] : proofsIn(turn, plies - 1)) {
      const most = WON - Math.abs(reply.value);
      const line = most > toughest.length ? provenLine(reply.turn, most) : [];
      if (line.length > toughest.length) toughest = line;
    }
    const isShortAfterAll = toughest.length <= constant("SURE") && constant("SURE") < plies - 1;
    return isShortAfterAll ? provenLine(turn, toughest.length + 1) : [turn, ...toughest];
  }

  function expectedLine(turn: Turn, length: number): Turn[] {
    if (length <= 1) return [turn];
    const reply = turnFor(turn, Number(kernel.expected_move(...stateOf(turn, rules))));
    return reply.winner ? [turn] : [turn, ...expectedLine(reply, length - 1)];
  }

  function lineFrom(turn: Turn, value: number, length: number) {
    if (Math.abs(value) < WIN) return { turns: expectedLine(turn, length), value };
    const turns = provenLine(turn, WON - Math.abs(value));
    return { turns, value: Math.sign(value) * (WON - turns.length) };
  }

  function worthOf(value: number, mover: Color): Worth {
    const sign = mover === "orange" ? 1 : -1;
    if (Math.abs(value) >= WIN) {
      const moves = Math.floor((WON - Math.abs(value) + Number(value > 0)) / 2);
      return { score: null, win_in: sign * Math.sign(value) * Math.max(moves, 1) };
    }
    const cats = Math.abs(value * read("SCALE")) / constant("SCALE_UNIT");
    const score = Number(cats.toFixed(2));
    return { score: sign * Math.sign(value) * score + 0, win_in: null };
  }

  function described({ turns, value }: ReturnType<typeof lineFrom>, mover: Color): BestLine {
    const worth = worthOf(value, mover);
    const exact = winningChance(worth, logOdds) / 100;
    const bounded = worth.win_in
      ? exact
      : Math.min(Math.max(exact, 1 - HIGHEST_UNPROVEN), HIGHEST_UNPROVEN);
    const chance = Number(bounded.toFixed(3));
    return { moves: turns.map((one) => one.notation), eval: worth, chance };
  }

  return {
    /**
     * Search for the `count` best lines. Yield about every tenth of a second, so that the caller
     * can keep to a time limit.
     */
    *search(position: Position, depth: number, count: number): Generator<SearchProgress> {
      if (!position.turn) return;
      // Mirror images of a move rank alike, so ask for enough moves to get `count` distinct ones.
      const withImages = (count - 1) * symmetriesOf(position).length + 1;
      for (const ranked of ranking(position, depth, withImages, constant("SURE"))) {
        const names = ranked.map(({ turn }) => commonName(turn.notation, position));
        const best = ranked.filter((_, at) => names.indexOf(names[at]) === at).slice(0, count);
        const reached = read("DEPTH");
        const length = Math.min(reached, constant("LONGEST_GUESS"));
        let found: BestLine[] | undefined;
        const lines = () =>
          (found ??= best
            .map(({ turn, value }) => lineFrom(turn, value, length))
            .sort((one, other) => other.value - one.value)
            .map((line) => described(line, position.turn!)));
        yield { depth: reached, nodes: read("NODES"), lines };
        if (found) return;
      }
    },

    /** Return the computer's move at a level. `played` are the moves that led to `position`. */
    choose(position: Position, played: Turn[], level: Level, seed: number) {
      Array.from(ranking(position, level.depth, level.ranks, constant("SURE")));
      const earlier = played.slice(-constant("REMEMBERED")).flatMap((one) => stateOf(one, rules));
      memory.set(earlier, constant("EARLIER"));
      const last = played.at(-1);
      const lastSquare = last ? numberOf(last.placed[0]) : constant("NO_MOVE");
      const how = [level.notices, level.misjudges, lastSquare, seed].map(BigInt);
      return turnFor(position, Number(kernel.choose(...stateOf(position, rules), ...how)));
    },
  };
}
