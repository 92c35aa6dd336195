// Migrating the data that the app's first release kept in localStorage.

import { withMoreComments } from "../core/editing";
import { withTags } from "../core/record";
import { isUnsaved, type KeptGame } from "../phone/kept-game";
import type { Store } from "../ui/storage";
import { revised } from "./kept";
import { type Library, UNSTORED } from "./library";
import { joined, PlayerProgress, TRIES, type Try } from "./progress";

const UNDER_WAY = "under way ";
/** The prefix of the storage keys under which the first release's scoring page kept games. */
const SCORED = "sheet ";
const SOLVED = "solved puzzles";

/**
 * Convert the first release's list of solved puzzles into tries. That list has only a digest of
 * each puzzle, which is enough to count it as solved.
 */
function takeSolved(storage: Store) {
  const solved = storage.recall<string[]>(SOLVED);
  if (!solved) return;
  const tries = solved.map((position): Try => ({
    position,
    at: 0,
    day: "",
    outcome: "helped",
    run: "puzzles",
  }));
  storage.remember(TRIES, joined(new PlayerProgress(storage).tries, tries));
  storage.remember(SOLVED, null);
}

function takeScored(library: Library, storage: Store, game: KeptGame) {
  const { base, remark, draft } = game;
  const key = base?.link.id ?? game.id;
  if (draft) storage.remember(`draft own ${key} 0`, draft);
  if (!isUnsaved(game) && !remark?.text) return;
  const count = Math.min(remark?.count ?? 0, game.record.moves.length);
  const noted = withMoreComments(game.record, count, remark?.text ? [remark.text] : []);
  const record = withTags(noted, { GameId: noted.tags.GameId ?? key });
  const entry = { isRecorded: true, isDeleted: Boolean(game.isRemoving), touched: game.touched };
  library.save(revised(key, { record }, entry), base?.revision);
  library.setAside();
}

export function takeOverFirstVersion(library: Library, storage: Store) {
  const named = (start: string) => storage.names().filter((name) => name.startsWith(start));
  takeSolved(storage);
  for (const name of named(UNDER_WAY)) {
    storage.remember(name.replace(UNDER_WAY, UNSTORED), storage.recall(name));
    storage.remember(name, null);
  }
  for (const name of named(SCORED)) {
    const game = storage.recall<KeptGame>(name);
    if (game?.folder !== "app") continue;
    takeScored(library, storage, game);
    storage.remember(name, null);
  }
}
