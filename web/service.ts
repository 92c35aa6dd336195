// All that a page may ask of Python, wherever that runs.

import type {
  BestLine,
  Desk,
  GameRecord,
  Hall,
  Link,
  Opened,
  Order,
  Receipt,
  Submission,
  Summary,
  Tags,
  View,
} from "./replies";

type Nothing = Record<string, never>;

/** A reply is null if the page has said that it already knows all of it. */
interface Jobs {
  access: [request: Nothing, reply: { may_write: boolean }];
  hall: [request: { revision: string; results: string }, reply: Hall | null];
  /** The whole page, as HTML. */
  standings: [request: Nothing, reply: string];
  /** The request is a game's link, or `at` its address, with `phone` and perhaps `known`. */
  game: [request: Link, reply: View | null];
  submit: [request: Submission, reply: Receipt];
  names: [request: Nothing, reply: { names: string[] }];
  twins: [request: Tags, reply: { games: Summary[] }];
  removed: [request: Nothing, reply: { games: Summary[] }];
  bringBack: [request: { revision: string }, reply: { games: Summary[] }];
  desk: [request: Nothing, reply: Desk];
  order: [request: Order, reply: { said?: string; names?: string[] }];
  read: [request: { files: { name: string; data: string }[] }, reply: Opened];
  write: [request: { text: string; to: string }, reply: Blob];
  save: [
    request: {
      place: string;
      games: { file: string | null; id: string; number?: number | null; text: string }[];
    },
    reply: Opened & { refusals: (string | null)[] },
  ];
  lines: [request: { text: string }, reply: { lines: BestLine[] }];
  review: [request: { text: string }, reply: { record: GameRecord }];
}

export type Job = keyof Jobs;
export type RequestFor<Name extends Job> = Jobs[Name][0];
export type ReplyTo<Name extends Job> = Jobs[Name][1];

/** `isInvalid` says that the fault is in the request, so that sending it again is no use. */
export type Answer<Name extends Job> =
  { ok: true; reply: ReplyTo<Name> } | { ok: false; error: string; isInvalid: boolean };

export interface Service {
  /** Null if no answer came. The job may have been done all the same. */
  ask<Name extends Job>(name: Name, request: RequestFor<Name>): Promise<Answer<Name> | null>;
  /** Whether the last request was answered. */
  isUp(): boolean;
  onUpOrDown(listener: () => void, signal: AbortSignal): void;
  /** Whose link this phone has opened, if any. */
  role(): "organiser" | "scorer" | null;
}
