// The interface through which pages ask Python, whether it runs on a server or in the app.

import type { Position, Turn } from "./core/rules";
import type { GameRecord, Questions, Rules, Submission, Summary } from "./replies";

export type Job =
  | "access"
  | "hall"
  | "standings"
  | "game"
  | "submit"
  | "names"
  | "twins"
  | "removed"
  | "bringBack"
  | "settle"
  | "desk"
  | "order"
  | "read"
  | "count"
  | "write"
  | "rewrite"
  | "save"
  | "lines"
  | "move"
  | "review"
  | "compare"
  | "repairs"
  | "website"
  | "zippedWebsite"
  | "sheetsPage";

/** The query parameters that identify a game in a page's address. */
export type GameQuery = Summary["link"];

/**
 * A phone's submission of a game, with its `record` typed. Python leaves that type open, so that
 * its validator can say what is wrong with a record.
 */
export type WholeGame = Omit<Submission, "record"> & { record: GameRecord };

/** A position as data, for the app's engine, which cannot read the text that Python is sent. */
type PositionData = { position: Position; played: Turn[]; rules: Rules };
export type LinesRequest = Questions["lines"]["request"] & PositionData;
export type MoveRequest = Questions["move"]["request"] & PositionData;

/** The requests that have a more exact type in the pages than in Python. */
type OwnRequests = {
  submit: WholeGame;
  twins: GameRecord["tags"];
  lines: LinesRequest;
  move: MoveRequest;
};

type PageRequest<Request> = Request extends null ? Record<string, never> : Request;
type PageReply<Reply> = Reply extends Uint8Array ? Blob : Reply;

/**
 * The request and reply types of each job. A reply is null if the request says that the page
 * already has all of it.
 */
type JobTypes = {
  [Name in Job]: {
    request: Name extends keyof OwnRequests
      ? OwnRequests[Name]
      : PageRequest<Questions[Name]["request"]>;
    reply: PageReply<Questions[Name]["reply"]>;
  };
};

export type RequestFor<Name extends Job> = JobTypes[Name]["request"];
export type ReplyTo<Name extends Job> = JobTypes[Name]["reply"];

/**
 * A job's reply, or its error. `isInvalid` means that the request itself is faulty, so that sending
 * it again is no use.
 */
export type Answer<Name extends Job> =
  { ok: true; reply: ReplyTo<Name> } | { ok: false; error: string; isInvalid: boolean };

/**
 * The means to stop a long job and to follow its progress. `onProgress` gets the share that is
 * done, or null while the worker starts; it may never be called.
 */
export interface Watch {
  signal: AbortSignal;
  onProgress(share: number | null): void;
}

export interface Service {
  /** Ask for a job. Resolve to null if no answer came, though the job may have been done anyway. */
  ask<Name extends Job>(
    name: Name,
    request: RequestFor<Name>,
    watch?: Watch,
  ): Promise<Answer<Name> | null>;
  /** Return whether the last request was answered. */
  isUp(): boolean;
  onUpOrDown(listener: () => void, signal: AbortSignal): void;
  /** Return the role that this browser's access key gives, or null if it has no key. */
  role(): "organiser" | "scorer" | null;
}
