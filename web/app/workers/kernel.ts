// The compiled search, and the files that the workers fetch.

import type { Kernel } from "../../core/engine";

export async function fetched(name: string) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name} could not be fetched: ${response.status}.`);
  return new Uint8Array(await response.arrayBuffer());
}

/** Gives a function that makes one more, each with 17 MB of its own. */
export async function kernelMaker() {
  const module = await WebAssembly.compile(await fetched("kernel.wasm"));
  return () => new WebAssembly.Instance(module).exports as unknown as Kernel;
}

/** A worker that cannot start, or breaks, says so as an error. The page then ends it. */
export function answerJobs<Message>(answer: (message: Message) => Promise<void>) {
  let queue = Promise.resolve();
  self.onmessage = ({ data }) => {
    queue = queue.then(() => answer(data)).catch(reportError);
  };
}
