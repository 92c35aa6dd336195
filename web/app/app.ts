// The state, services and addresses that all of the app's screens share.

import type { CompareReply, Repairs } from "../replies";
import type { Service } from "../service";
import type { Context, Navigation } from "../ui/page";
import type { Built } from "./built";
import type { EventStore } from "./event-store";
import type { Installation } from "./installing";
import type { JobWorker } from "./jobs";
import type { Library } from "./library";
import type { Puzzle } from "./puzzles";

export type AppScreen =
  | "home"
  | "games"
  | "game"
  | "friend"
  | "setup"
  | "open"
  | "puzzles"
  | "lessons"
  | "solve"
  | "progress"
  | "compare"
  | "rules"
  | "events"
  | "desk"
  | "site"
  | "sheets";

export type GivenSheet = { file?: File; text?: string; key?: string };

export interface Comparison {
  A: GivenSheet;
  B: GivenSheet;
  found?: { compared: CompareReply; repairs?: Repairs };
}

export interface App extends Context {
  navigation: Navigation;
  library: Library;
  events: EventStore;
  python: JobWorker;
  installation: Installation;
  built: Built;
  fetchPuzzles(): Promise<Puzzle[]>;
  /** The website that was last generated. `source` identifies its events and their revisions. */
  website?: { source: string; files: Record<string, string> };
  /** Files or text that were dropped or pasted on one screen, for the next screen to open. */
  handed?: File[] | string;
  /** A message for the next game screen to show when it opens. */
  greeting?: string;
  /** The Compare screen's inputs and result, kept so that the user can come back to them. */
  comparison?: Comparison;
}

/** Return a `Service` that sends each request to `ask`, and always reports that it is online. */
export const serviceOf = (ask: (...asked: Parameters<Service["ask"]>) => Promise<unknown>) =>
  ({ ask, isUp: () => true, onUpOrDown() {}, role: () => null }) as Service;

/** Return the URL of a screen. The URL is relative, so that the app works under any path. */
export function addressOf(screen: AppScreen, query: Record<string, string> = {}) {
  return screen === "home" ? "./" : `./?${new URLSearchParams({ page: screen, ...query })}`;
}

/** The browser-storage key of the club's name. */
export const CLUB_NAME = "club name";
