// The worker that gives the best lines and the computer's moves, with no Python.

import { engineOf, type SearchProgress } from "../../core/engine";
import { levelNumbered } from "../../core/opponent";
import { positionText } from "../../core/record-text";
import type { MoveRequest, LinesRequest } from "../../service";
import type { Built } from "../built";
import type { FromWorker } from "../messages";
import { answerJobs, fetched, kernelMaker } from "./kernel";

declare const BUILT: Built;

const THINKING = 1000; // milliseconds, if no depth is given
const DEEPEST = 63;

const loading = kernelMaker().then((make) => make());
const weights: Record<string, Promise<Uint8Array>> = {};

type Engine = ReturnType<typeof engineOf>;

function bestLines(engine: Engine, { position, depth, count = 3 }: LinesRequest) {
  const until = depth ? Infinity : performance.now() + THINKING;
  let found: SearchProgress | undefined;
  for (found of engine.search(position, depth ?? DEEPEST, count)) {
    if (found.depth && performance.now() > until) break;
  }
  const { depth: reached = 0, nodes = 0 } = found ?? {};
  return { position: positionText(position), depth: reached, nodes, lines: found?.lines() ?? [] };
}

const chosenMove = (engine: Engine, { position, played, level, seed }: MoveRequest) => ({
  move: engine.choose(position, played, levelNumbered(level)!, seed).notation,
});

answerJobs(async ({ id, request }: { id: number; request: LinesRequest | MoveRequest }) => {
  const file = BUILT.weights[request.rules];
  const [kernel, own] = await Promise.all([loading, (weights[file] ??= fetched(file))]);
  new Uint8Array(kernel.memory.buffer).fill(0); // or a weak level would reuse a hint's search
  const engine = engineOf(kernel, own, request.rules, BUILT.logOdds[request.rules]);
  const reply = "level" in request ? chosenMove(engine, request) : bestLines(engine, request);
  postMessage({ id, answer: { ok: true, reply } } satisfies FromWorker);
});
