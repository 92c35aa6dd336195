// The worker that runs the boopnotation Python package, in Pyodide.

import { loadPyodide, type Lockfile } from "pyodide";
import lock from "pyodide/pyodide-lock.json";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import type { FromWorker, ToWorker } from "../messages";
import { answerJobs, fetched, kernelMaker } from "./kernel";

const TELLS_EVERY = 100; // milliseconds

// Pyodide guards against a crash on iOS, and knows an iPad from a Mac only by its touch screen.
// A worker cannot see that, so the page gives the number of touch points as the worker's name.
Object.defineProperty(navigator, "maxTouchPoints", { value: Number(self.name) });

/**
 * Wrap an instance of the WebAssembly engine in the interface that `compiled.py` uses. The engine's
 * words have 64 bits, so they are bigints.
 */
function forPython(kernel: ReturnType<Awaited<ReturnType<typeof kernelMaker>>>) {
  const [bytes, words] = [
    new Uint8Array(kernel.memory.buffer),
    new BigInt64Array(kernel.memory.buffer),
  ];
  return {
    bytes,
    wipe: () => void words.fill(0n),
    read: (at: number) => words[at],
    write: (at: number, value: number) => void (words[at] = BigInt(value)),
    run: (name: "rank", ...integers: number[]) => kernel[name](...integers.map(BigInt)),
  };
}

async function start(onProgress: (share: number) => void) {
  const indexURL = new URL("python/", self.location.href).href;
  const lockFileContents = { info: lock.info, packages: {} } as Lockfile;
  // Pyodide hangs if its own files fail to load, so they are fetched first, which caches them.
  const files = ["libraries.zip", "boopnotation.zip", "python_stdlib.zip", "pyodide.asm.wasm"];
  const [libraries, own] = await Promise.all(files.map((name) => fetched(indexURL + name)));
  const [pyodide, makeKernel] = await Promise.all([
    loadPyodide({ indexURL, lockFileContents, createPyodideModule }),
    kernelMaker(),
  ]);
  for (const archive of [libraries, own]) pyodide.unpackArchive(archive, "zip");
  pyodide.registerJsModule("worker", {
    new_kernel: () => forPython(makeKernel()),
    progress: onProgress,
  });
  return pyodide.pyimport("answering").answer;
}

let starting: ReturnType<typeof start> | undefined;
let running = { id: 0, told: 0 };

function tell(share: number) {
  if (performance.now() - running.told < TELLS_EVERY) return;
  running.told = performance.now();
  postMessage({ id: running.id, share } satisfies FromWorker);
}

type Bytes = Uint8Array<ArrayBuffer>;

answerJobs(async ({ id, name, request, event }: ToWorker) => {
  const answer = await (starting ??= start(tell));
  running = { id, told: -Infinity };
  tell(0);
  const [given, changed]: [string | Bytes, Bytes?] = answer(name, JSON.stringify(request), event);
  const answered =
    typeof given === "string" ? JSON.parse(given) : { ok: true, reply: new Blob([given]) };
  postMessage({ id, answer: { ...answered, changed } } satisfies FromWorker);
});
