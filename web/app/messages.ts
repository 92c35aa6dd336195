// What the app and its workers say to each other.

import type { Answer, Job } from "../service";

/** A question about an event comes with its zip. */
export type ToWorker = { id: number; name: Job; request: object; event?: Uint8Array };

/** `changed` is the event's zip, after an order. */
export type Answered = Answer<Job> & { changed?: Uint8Array<ArrayBuffer> };

/** The share that is done, or at last the answer. */
export type FromWorker = { id: number; share?: number | null; answer?: Answered };
