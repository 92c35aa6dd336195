// An editor that had a file open may write over what was saved here. The browser then has the last copy.

const MOST_SAVED_KEPT = 20;

const savedGames = () => recall(`saved ${PLACE}`) ?? [];

/** Each keeps the id that it had before its first save, as an editor's old copy has. @param {SavedGame[]} latest */
function keepSaved(latest) {
  const before = savedGames();
  const firsts = latest.map(({ id, file }) => before.find((one) => one.savedAs === id && one.file === file));
  const renewed = latest.map((one, at) => ({ ...one, id: firsts[at]?.id ?? one.id }));
  remember(`saved ${PLACE}`, [...before.filter((one) => !firsts.includes(one)), ...renewed].slice(-MOST_SAVED_KEPT));
}

function offerOverwritten() {
  const isLost = (/** @type {SavedGame} */ { file, savedAs }) => {
    const there = originals.filter((one) => one.file === file);
    return (there.length > 0 || !originals.length) && !there.some(({ id }) => id === savedAs);
  };
  const lost = savedGames().filter(isLost);
  if (!lost.length) return;
  const forget = () => remember(`saved ${PLACE}`, savedGames().filter((one) => !isLost(one)));
  const bringBack = () => {
    if (!beginChange()) return;
    restore([...changes(), ...lost]);
    keepChanges();
    forget();
    follow(gameLink(games.find(({ changed }) => changed === lost[0].record) ?? view.game));
  };
  const names = lost.map(({ record }) => nameOf(record)).join("; ");
  askQuestion(`Since you saved here, something else has changed or removed this in the file: ${names}.`, [
    button("Bring back what I saved", bringBack),
    button("The file is right", forget),
  ]);
}
