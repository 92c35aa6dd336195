// What the app's screens share.

import type { Compared, Repairs } from "../replies";
import type { Service } from "../service";
import type { Context, Navigation } from "../ui/page";
import type { Built } from "./built";
import type { EventStore } from "./event-store";
import type { Installation } from "./installing";
import type { Jobs } from "./jobs";
import type { Library } from "./library";
import type { Puzzle } from "./puzzles";

export type Screen =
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
  found?: { compared: Compared; repairs?: Repairs };
}

export interface App extends Context {
  navigation: Navigation;
  library: Library;
  events: EventStore;
  python: Jobs;
  installation: Installation;
  built: Built;
  fetchPuzzles(): Promise<Puzzle[]>;
  /** The last that was written, with the revisions of its events. */
  website?: { source: string; files: Record<string, string> };
  /** What was dropped or pasted on one screen, while the next one opens. */
  handed?: File[] | string;
  /** What the next game's screen is to say when it opens. */
  greeting?: string;
  /** The form of Compare and its answer, as they were left. */
  comparison?: Comparison;
}

/** Returns a service that answers from workers, and so is never out of reach. */
export const serviceOf = (ask: (...asked: Parameters<Service["ask"]>) => Promise<unknown>) =>
  ({ ask, isUp: () => true, onUpOrDown() {}, role: () => null }) as Service;

/** Relative, so that the app works under any path. */
export function addressOf(screen: Screen, query: Record<string, string> = {}) {
  return screen === "home" ? "./" : `./?${new URLSearchParams({ page: screen, ...query })}`;
}

/** The name under which the browser keeps the name of the club. */
export const CLUB_NAME = "club name";
