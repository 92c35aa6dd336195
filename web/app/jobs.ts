// Running jobs in a web worker.

import type { Job, Watch } from "../service";
import type { Answered, FromWorker, ToWorker } from "./messages";

const NOT_LOADED =
  "This part of the app could not be loaded. It needs a connection until the first screen says that it works offline.";

type Waiting = { sent: ToWorker; watch?: Watch; resolve(answer: Answered | null): void };

/**
 * A web worker with its pending jobs. The worker starts with the first job. A busy worker cannot
 * receive messages, so a job is stopped by terminating the worker and resending the other jobs.
 */
export class JobWorker {
  readonly #script: string;
  readonly #waiting = new Map<number, Waiting>();
  #worker?: Worker;
  #count = 0;
  #hasStartedEarly = false;

  constructor(script: string) {
    this.#script = script;
  }

  ask(name: Job, request: object, watch?: Watch, event?: Uint8Array) {
    return new Promise<Answered | null>((resolve) => {
      const sent = { id: ++this.#count, name, request, event };
      this.#waiting.set(sent.id, { sent, watch, resolve });
      watch?.signal.addEventListener("abort", () => this.#stop(sent.id));
      if (!this.#worker) watch?.onProgress(null);
      this.#send(sent);
    });
  }

  /** Warm up the worker with a job that loads what later jobs need. Only the first call does so. */
  startWith(name: Job, request: object) {
    if (!this.#worker && !this.#hasStartedEarly) this.ask(name, request);
    this.#hasStartedEarly = true;
  }

  #send(sent: ToWorker) {
    if (!this.#worker) {
      // The worker's name carries the number of touch points, by which Pyodide detects an iPad.
      this.#worker = new Worker(this.#script, {
        type: "module",
        name: `${navigator.maxTouchPoints}`,
      });
      this.#worker.onmessage = ({ data }) => this.#take(data);
      this.#worker.onerror = () => this.#fail();
    }
    this.#worker.postMessage(sent);
  }

  #take({ id, share, answer }: FromWorker) {
    if (answer) this.#finish(id, answer);
    else this.#waiting.get(id)?.watch?.onProgress(share ?? null);
  }

  #finish(id: number, answer: Answered | null) {
    this.#waiting.get(id)?.resolve(answer);
    this.#waiting.delete(id);
  }

  #end() {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  #stop(id: number) {
    if (!this.#waiting.has(id)) return;
    this.#finish(id, null);
    this.#end();
    for (const { sent } of this.#waiting.values()) this.#send(sent);
  }

  #fail() {
    this.#end();
    for (const id of [...this.#waiting.keys()])
      this.#finish(id, { ok: false, error: NOT_LOADED, isInvalid: false });
  }
}
