// What the app and its workers say to each other.

import type { Answer, Job } from "../service";

export type ToWorker = { id: number; name: Job; request: object };
/** The share that is done, or at last the answer. */
export type FromWorker = { id: number; share?: number | null; answer?: Answer<Job> };
