// Helpers for the engine's and Python's workers: fetching files, loading the engine, queueing jobs.

import type { Kernel } from "../../core/engine";

export async function fetched(name: string) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name} could not be fetched: ${response.status}.`);
  return new Uint8Array(await response.arrayBuffer());
}

/** Compile the engine's WebAssembly, and return a function that creates an instance of 17 MB. */
export async function kernelMaker() {
  const module = await WebAssembly.compile(await fetched("kernel.wasm"));
  return () => new WebAssembly.Instance(module).exports as unknown as Kernel;
}

/**
 * Handle the worker's messages one at a time. Report any failure as an error event, on which the
 * page terminates the worker.
 */
export function answerJobs<Message>(answer: (message: Message) => Promise<void>) {
  let queue = Promise.resolve();
  self.onmessage = ({ data }) => {
    queue = queue.then(() => answer(data)).catch(reportError);
  };
}
