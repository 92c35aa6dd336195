import type { Rules } from "../replies";

/** Facts about the Python package that build.py gives the app, as the constant `BUILT`. */
export interface Built {
  version: string;
  logOdds: Record<Rules, number>;
  /** The file name of the engine's weights for each rule set. */
  weights: Record<Rules, string>;
  /** The limit on the total size of the files that are opened at once. */
  mostBytes: number;
}
