// What the app's screens share.

import type { Context, Navigation } from "../ui/page";
import type { Built } from "./built";
import type { EventStore } from "./event-store";
import type { Installation } from "./installing";
import type { Jobs } from "./jobs";
import type { Library } from "./library";

export type Screen =
  | "home"
  | "games"
  | "score"
  | "study"
  | "open"
  | "puzzles"
  | "compare"
  | "rules"
  | "events"
  | "desk"
  | "site"
  | "sheets";

export interface App extends Context {
  navigation: Navigation;
  library: Library;
  events: EventStore;
  python: Jobs;
  installation: Installation;
  built: Built;
  /** The last that was written, with the revisions of its events. */
  website?: { source: string; files: Record<string, string> };
  /** What was dropped or pasted on one screen, while the next one opens. */
  handed?: File[] | string;
}

/** Relative, so that the app works under any path. */
export function addressOf(screen: Screen, query: Record<string, string> = {}) {
  return screen === "home" ? "./" : `./?${new URLSearchParams({ page: screen, ...query })}`;
}
