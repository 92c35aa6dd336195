// Where the reader is, going elsewhere, and editing there.

/** `record` is a copy of the game, which edits change in place. A link such as #game=2&ply=17&line=3 names a step. */
const view = {
  game: addedGame(null),
  record: newRecord({}),
  steps: stepsOf(newRecord({})),
  /** @type {Step} */
  step: stepsOf(newRecord({}))[0],
  /** @type {Kind} */
  kind: "kitten",
  /** @type {Turn[] | undefined} the removals still to choose among */
  choice: undefined,
  /** @type {Practice | null} */
  practice: null,
  isSaving: false,
};

/** @param {StudyGame} game */
const gameLink = (game) => `#game=${games.indexOf(game) + 1}`;
const linkTo = (step = view.step) => `${gameLink(view.game)}&ply=${step.ply}${step.lineNumber ? `&line=${step.lineNumber}` : ""}`;

/** @param {Step | undefined} step */
function goTo(step) {
  if (!step) return;
  Object.assign(view, { step, kind: "kitten", choice: undefined });
  draw();
  try {
    history.replaceState(null, "", linkTo());
  } catch {
    // Some mail programs and fast key repeats forbid it; only the link is lost.
  }
}

/** @param {string} link */
function follow(link) {
  const wanted = new URLSearchParams(link.slice(1));
  const game = games[Number(wanted.get("game")) - 1] ?? firstGame();
  if (game !== view.game) tell("");
  const record = structuredClone(recordOf(game));
  const steps = stepsOf(record);
  const step = steps.find(({ ply, lineNumber }) => ply === Number(wanted.get("ply")) && lineNumber === Number(wanted.get("line")));
  Object.assign(view, { game, record, steps, practice: isPuzzle(record) && !step?.move ? puzzleAt(steps[0]) : null });
  drawGame();
  goTo(step ?? steps[0]);
}

/** One that has moves, and is no solved puzzle. @param {(game: StudyGame) => boolean} isWanted */
function firstGame(isWanted = () => true) {
  const [all, solved] = [inPlayingOrder().filter(isWanted), solvedPuzzles()];
  return all.find((game) => recordOf(game).moves.length && !solved.includes(game.id)) ?? all[0];
}

/** @param {() => WrittenMove | undefined} change gives the move to show, or none for the start */
function edit(change, isSameEdit = false) {
  if (!beginChange(isSameEdit)) return;
  const { game, record } = view;
  const [result, played] = [record.tags.Result, mainLineOf(record)];
  const shown = keepingTagsTrue(record, change);
  const hasOtherMoves = played !== mainLineOf(record);
  if (hasOtherMoves) outdateReview(record);
  game.changed = game.original && recordText(record) === recordText(game.original.record) ? null : record;
  keepChanges();
  view.steps = stepsOf(record);
  drawGame();
  goTo(view.steps.find((step) => step.move === shown));
  const ending = result === record.tags.Result ? "" : ` Its result was ${result}, and is now ${record.tags.Result}.`;
  if (result !== "*" && hasOtherMoves) tell(`That changed the game as it was played.${ending} Undo takes it back.`);
}

/** @param {Square} square */
function tapSquare(square, kind = view.kind) {
  const { position } = view.practice?.step ?? view.step;
  if (view.practice?.isSolved) return;
  if (!position.turn) return tell("The game is won here. Step back to try another move.");
  if (isOver(view.record) && !view.record.moves.length) return tell("This record has only a result. To play moves, start a new game.");
  const { turns, refusal } = turnsOnTap(position, rulesOf(view.record), view.choice, square, kind);
  if (refusal) tell(refusal);
  else if (turns.length === 1) play(turns[0]);
  else {
    view.choice = turns;
    tell("");
    draw();
    byId("options").querySelector("button")?.focus({ preventScroll: true });
  }
}

/** @param {Turn} turn */
function play(turn) {
  Object.assign(view, { kind: "kitten", choice: undefined });
  if (view.practice) return answerWith(view.practice, turn);
  const known = followerOf(view.step, turn.notation);
  if (known) goTo(known);
  else edit(() => addMove(view.record, view.step, turn.notation));
}

