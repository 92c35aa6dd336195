// The page's games: as it was given them, and what the reader has changed, which the browser keeps.

/** @type {StudySetting} */
const SETTING = JSON.parse(byId("setting").textContent);
const PLACE = SETTING.place ?? location.pathname;

/** @type {Original[]} */
let originals = [];
/** @type {StudyGame[]} */
let games = [];

/** @param {TerseLine} line @returns {Line} */
function spelledOut({ preface, moves }) {
  return { preface, moves: moves.map((move) => (typeof move === "string" ? newMove(move) : { ...move, variations: move.variations.map(spelledOut) })) };
}

/** @param {GivenGame[]} given @param {Change[]} changes */
function takeGames(given, changes) {
  originals = given.map((one) => ({ ...one, record: { ...one.record, ...spelledOut(one.record) } }));
  restore(changes);
}

/** A change to a game that is no longer as it was becomes a game of its own. @param {Change[]} changes */
function restore(changes) {
  games = originals.map((original) => ({ id: original.id, file: original.file, original, changed: null }));
  for (const { at, id, file, record } of changes) {
    const game = [games[at], ...games].find((one) => one?.original?.id === id && one.file === file && !one.changed);
    const text = id && recordText(record);
    if (game) game.changed = text === game.original?.text ? null : record;
    else if (!originals.some((one) => one.text === text)) games.push({ id, file, original: null, changed: record });
  }
  if (!games.length) games.push(addedGame(null));
}

/** @param {GameRecord | null} changed @returns {StudyGame} */
const addedGame = (changed) => ({ id: "", file: null, original: null, changed });

/** Whether it was made from a game that has changed or gone, other than by opening the next. @param {StudyGame} game */
const isParted = ({ id, original }) => Boolean(id && !original && !SETTING.opens);

/** @returns {Change[]} */
const changes = () => games.flatMap(({ id, file, changed }, at) => (changed ? [{ at, id, file, record: changed }] : []));
const keptChanges = () => recall(`changes ${PLACE}`) ?? [];
const keepChanges = () => remember(`changes ${PLACE}`, changes().length ? changes() : null);

/** @param {StudyGame} game */
const recordOf = ({ changed, original }) => changed ?? original?.record ?? newRecord({});
/** @param {StudyGame} game */
const textOf = (game) => (!game.changed && game.original ? game.original.text : recordText(recordOf(game)));

/** @param {GameRecord} record */
const isPuzzle = ({ tags, setup, moves }) => Boolean(tags.WinIn && setup && moves.length % 2 && moves.at(-1)?.notation.endsWith("#"));
/** @param {GameRecord} record */
const nameOf = (record) => (isPuzzle(record) ? `${capital(startOf(record).turn ?? "")} wins in ${(record.moves.length + 1) / 2}` : titleOf(record));
/** @param {GameRecord} record */
const aboutOf = (record) => (isPuzzle(record) && record.tags.Source) || detailsOf(record);

