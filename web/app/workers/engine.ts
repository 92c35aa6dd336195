// The worker that gives the best lines, with no Python.

import { engineOf, type Progress } from "../../core/engine";
import { positionText } from "../../core/record-text";
import type { Search } from "../../service";
import type { Built } from "../built";
import type { FromWorker } from "../messages";
import { answerJobs, fetched, kernelMaker } from "./kernel";

declare const BUILT: Built;

const THINKING = 1000; // milliseconds, if no depth is given
const DEEPEST = 63;

const loading = kernelMaker().then((make) => make());
const weights: Record<string, Promise<Uint8Array>> = {};

answerJobs(async ({ id, request }: { id: number; request: Search }) => {
  const { position, rules, depth, count = 3 } = request;
  const file = BUILT.weights[rules];
  const [kernel, own] = await Promise.all([loading, (weights[file] ??= fetched(file))]);
  new Uint8Array(kernel.memory.buffer).fill(0); // or a weak level would remember what a hint saw
  const engine = engineOf(kernel, own, rules, BUILT.logOdds[rules]);
  const until = depth ? Infinity : performance.now() + THINKING;
  let found: Progress | undefined;
  for (found of engine.search(position, depth ?? DEEPEST, count)) {
    if (found.depth && performance.now() > until) break;
  }
  const { depth: reached = 0, nodes = 0 } = found ?? {};
  const reply = {
    position: positionText(position),
    depth: reached,
    nodes,
    lines: found?.lines() ?? [],
  };
  postMessage({ id, answer: { ok: true, reply } } satisfies FromWorker);
});
