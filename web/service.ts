// All that a page may ask of Python, wherever that runs.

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

export type Link = Summary["link"];

/** Python takes any `record`, so that its validator can say what is wrong with it. */
export type WholeGame = Omit<Submission, "record"> & { record: GameRecord };

/** Python reads a request's text. The app's engine reads none, and takes these in its place. */
export type Reached = { position: Position; played: Turn[]; rules: Rules };
export type Search = Questions["lines"]["request"] & Reached;
export type Challenge = Questions["move"]["request"] & Reached;

/** Requests whose types Python leaves open. */
type OwnRequests = { submit: WholeGame; twins: GameRecord["tags"]; lines: Search; move: Challenge };

type Sent<Request> = Request extends null ? Record<string, never> : Request;
type Received<Reply> = Reply extends Uint8Array ? Blob : Reply;

/** A reply is null if the page has said that it already knows all of it. */
type Jobs = {
  [Name in Job]: {
    request: Name extends keyof OwnRequests ? OwnRequests[Name] : Sent<Questions[Name]["request"]>;
    reply: Received<Questions[Name]["reply"]>;
  };
};

export type RequestFor<Name extends Job> = Jobs[Name]["request"];
export type ReplyTo<Name extends Job> = Jobs[Name]["reply"];

/** `isInvalid` says that the fault is in the request, so that sending it again is no use. */
export type Answer<Name extends Job> =
  { ok: true; reply: ReplyTo<Name> } | { ok: false; error: string; isInvalid: boolean };

/** For a long job. The share that is done is null while its worker starts, and may never be told. */
export interface Watch {
  signal: AbortSignal;
  onProgress(share: number | null): void;
}

export interface Service {
  /** Null if no answer came. The job may have been done all the same. */
  ask<Name extends Job>(
    name: Name,
    request: RequestFor<Name>,
    watch?: Watch,
  ): Promise<Answer<Name> | null>;
  /** Whether the last request was answered. */
  isUp(): boolean;
  onUpOrDown(listener: () => void, signal: AbortSignal): void;
  /** Whose link this phone has opened, if any. */
  role(): "organiser" | "scorer" | null;
}
