// Undo and redo, which last through a save and a reload.

const STEPS_THROUGH_RELOAD = 20;

/** @type {Record<"undo" | "redo", { changes: string, link: string }[]>} */
const earlier = { undo: [], redo: [] };

const snapshot = () => ({ changes: JSON.stringify(changes()), link: linkTo() });

/** Whether a change may be made, which can then be undone. */
function beginChange(isSameEdit = false) {
  if (view.isSaving) return false;
  if (!isSameEdit) earlier.undo.push(snapshot());
  earlier.redo.length = 0;
  return true;
}

/** @param {"undo" | "redo"} way */
function travel(way) {
  const then = !view.isSaving && earlier[way].pop();
  if (!then) return;
  earlier[way === "undo" ? "redo" : "undo"].push(snapshot());
  restore(JSON.parse(then.changes));
  keepChanges();
  follow(then.link);
}

/** After the games themselves have changed, earlier states no longer fit them. @param {string} link */
function startAfresh(link) {
  earlier.undo.length = earlier.redo.length = 0;
  follow(link);
}

/** A saved game's earlier states become changes to it as it is now. @param {number} place @param {StudyGame} old @param {StudyGame} [now] */
function keepUndoable(place, old, now) {
  for (const then of [...earlier.undo, ...earlier.redo]) {
    /** @type {Change[]} */
    const all = JSON.parse(then.changes);
    const own = all.find(({ at, id }) => id === old.id && at === place);
    const record = own?.record ?? old.original?.record;
    const moved = record && now ? [{ at: games.indexOf(now), id: now.id, file: now.file, record }] : [];
    then.changes = JSON.stringify([...all.filter((change) => change !== own), ...moved]);
  }
}

// In the tab's own storage, so that they never take the room of the changes themselves.
addEventListener("pagehide", () => {
  const [undo, redo] = [earlier.undo, earlier.redo].map((steps) => steps.slice(-STEPS_THROUGH_RELOAD));
  try {
    sessionStorage.setItem(`undo ${PLACE}`, JSON.stringify({ state: stateOfGames(), undo, redo }));
  } catch {
    // Blocked or full: only the way back is lost.
  }
});

const stateOfGames = () => JSON.stringify([originals.map(({ id }) => id), changes()]);

/** Unless the games have changed meanwhile, in their file or in another tab. */
function resumeUndoing() {
  try {
    const { state, undo, redo } = JSON.parse(sessionStorage.getItem(`undo ${PLACE}`) ?? "{}");
    if (state === stateOfGames()) Object.assign(earlier, { undo, redo });
  } catch {
    // Blocked.
  }
}
