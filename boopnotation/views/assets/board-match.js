// Going on from one game of a match to the next.

const OF_THE_MATCH = ["Event", "Site", "Date", "Round", "Board", "Stage", "Orange", "Gray", "Rules", "TimeControl"];
/** @type {Record<string, Score>} */
const POINTS = { "1-0": [1, 0], "0-1": [0, 1], "1/2-1/2": [0.5, 0.5], "0-0": [0, 0] };

/** The other player starts. @param {GameRecord} record @returns {Tags} */
function nextTags(record) {
  const kept = OF_THE_MATCH.flatMap((name) => (record.tags[name] ? [[name, record.tags[name]]] : []));
  const Game = String(Number(record.tags.Game?.match(/\d+/)?.[0] ?? 1) + 1);
  return { ...Object.fromEntries(kept), Game, First: capital(opponentOf(firstOf(record))) };
}

/** @param {GameRecord} record @param {Match} [match] */
function startGame(record, match) {
  const turns = sheetAt(page.key)?.turns ?? 0;
  const key = allSheets().find((sheet) => sheet.id === record.tags.GameId && !sheet.trouble)?.key ?? addSheet(record, null);
  changeSheet(key, (sheet) => Object.assign(sheet, { turns, match: sheet.match ?? match }));
  openSheet(key);
}

/** With this game's result. @param {GameRecord} record @param {Match} match */
function standingOf(record, match) {
  const games = [...match.others, ...(isOver(record) ? [POINTS[record.tags.Result ?? ""]] : [])];
  const score = [0, 1].map((side) => games.reduce((sum, game) => sum + game[side], 0));
  const [lead, left] = [Math.abs(score[0] - score[1]), Math.max(match.best_of - games.length, 0)];
  const isNoShow = record.tags.Termination === "forfeit" && !record.moves.length && !match.others.length;
  const isDecided = match.is_settled || isNoShow || lead > left || (!left && !match.is_playoff);
  return { games, isDecided, words: score.map((points) => String(points).replace(/^0?\.5|\.5/, "½")).join("–") };
}

/** @param {Sheet} sheet */
function matchWords({ record, match }) {
  if (!match || (match.best_of === 1 && !match.others.length)) return "";
  const { isDecided, words } = standingOf(record, match);
  return match.is_settled ? "The organiser has settled the match." : `The match ${isDecided ? "ends" : "stands"} ${words}.`;
}

/** @param {Sheet} sheet */
function nextLabel({ record, match }) {
  return !match ? "Next game" : standingOf(record, match).isDecided ? "Back to the hall" : `Start game ${nextTags(record).Game}`;
}

/** In an event nothing is asked. Two phones that do this start the same game. @param {Sheet} sheet @param {Match} match */
function goOnWithMatch({ id, record }, match) {
  const { games, isDecided } = standingOf(record, match);
  if (isDecided) return byId("hall").click();
  const tags = nextTags(record);
  startGame(newRecord({ ...tags, GameId: `${id.split("-")[0]}-${tags.Game}` }), { ...match, others: games, is_pairing: false });
}

