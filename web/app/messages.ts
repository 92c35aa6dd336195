// The messages between the app and its web workers.

import type { Answer, Job } from "../service";

/** A job for a worker. A job about a club event carries the event's zip file in `event`. */
export type ToWorker = { id: number; name: Job; request: object; event?: Uint8Array };

/** A worker's answer to a job. If the job changed a club event, `changed` is the new zip file. */
export type Answered = Answer<Job> & { changed?: Uint8Array<ArrayBuffer> };

/** A message from a worker: either the fraction of a job that is done, or the job's answer. */
export type FromWorker = { id: number; share?: number | null; answer?: Answered };
