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
    const text = id && !game && recordText(record);
    if (game) game.changed = record;
    else if (!originals.some((one) => one.text === text)) games.push({ id, file, original: null, changed: record });
  }
  if (!games.length) games.push(addedGame(null));
}

/** @param {GameRecord | null} changed @returns {StudyGame} */
const addedGame = (changed) => ({ id: "", file: null, original: null, changed });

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

/** `3`, `R3` and `Round 3` are one. A final has no number, and comes last. @param {string | undefined} text */
const numberIn = (text) => (text ? Number(text.match(/^(?:round|rnd|rd|r|game|g)?\W*(\d+(?:\.\d+)?)/i)?.[1] ?? 1e9) : 0);

/** By event, then by day where all have one, by round, board and game, and then as they are written. */
function inPlayingOrder() {
  const tags = games.map((game) => recordOf(game).tags);
  /** @param {string} name */
  const byFirstUse = (name) => new Map([...new Set(tags.map((own) => own[name]))].map((value, at) => [value, at]));
  const [events, rounds] = [byFirstUse("Event"), byFirstUse("Round")];
  const isDated = tags.every(({ Date }) => /^\d{4}-\d\d-\d\d$/.test(Date ?? ""));
  const keys = tags.map(({ Event, Date, Round, Board, Game }, at) => [
    events.get(Event) ?? 0,
    isDated ? Number(Date?.replaceAll("-", "")) : 0,
    numberIn(Round),
    numberIn(Round) < 1e9 ? 0 : (rounds.get(Round) ?? 0),
    numberIn(Board),
    Board ? numberIn(Game) : 0,
    at,
  ]);
  keys.sort((one, other) => one.map((value, at) => value - other[at]).find(Boolean) ?? 0);
  return keys.map((key) => games[key[6]]);
}

