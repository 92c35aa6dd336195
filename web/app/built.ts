import type { Rules } from "../replies";

/** What build.py tells the app of the package. The bundler puts it in the place of `BUILT`. */
export interface Built {
  version: string;
  logOdds: Record<Rules, number>;
  /** The name of each rule set's file. */
  weights: Record<Rules, string>;
  /** Of the files that are opened at once. */
  mostBytes: number;
}
