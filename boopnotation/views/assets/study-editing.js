// The keys and forms that change a game: marks, comments, lines, names, and new games.

const MARKS = { "!!": "Brilliant", "!": "Good", "!?": "Interesting", "?!": "Doubtful", "?": "Mistake", "??": "Blunder" };
const FORM_TAGS = ["Orange", "Gray", "Event", "Round", "First", "Rules"];
/** @type {Record<string, Ending | null>} */
const ENDINGS = {
  "Orange resigned": { Result: "0-1", Termination: "resignation" },
  "Gray resigned": { Result: "1-0", Termination: "resignation" },
  "Drawn by agreement": { Result: "1/2-1/2", Termination: "agreement" },
  Unfinished: null,
};

for (const [mark, title] of Object.entries(MARKS)) {
  const key = button(mark, () => {
    const { move } = view.step;
    if (move) edit(() => (setMark(move, move.mark === mark ? null : mark), move));
  });
  byId("marks").append(Object.assign(key, { title, ariaLabel: `${title} (${mark})` }));
}

/** All of a person's comments are one text, which takes the place of the first. @param {string[]} comments @param {string} text */
function withPersonal(comments, text) {
  const others = comments.filter((comment) => !isPersonal(comment));
  const place = Math.max(comments.findIndex(isPersonal), 0);
  return [...others.slice(0, place), text.trim(), ...others.slice(place)].filter(Boolean);
}

/** Each key is kept at once, and the whole is undone as one. @param {HTMLTextAreaElement} field @param {(text: string) => void} put */
function keepAsTyped(field, put) {
  let isTyping = false;
  field.oninput = () => {
    // Half of a surrogate pair is not text, and no file could hold it.
    edit(() => (put(field.value.replace(/\p{Cs}/gu, "\ufffd")), view.step.move), isTyping && earlier.undo.length > 0);
    isTyping = true;
  };
  field.onblur = () => (isTyping = false);
}
keepAsTyped(byId("comment"), (text) => {
  const { move } = view.step;
  if (move) move.comments = withPersonal(move.comments, text);
  else view.record.preface = withPersonal(view.record.preface, text);
});
keepAsTyped(byId("opening"), (text) => (view.step.line.preface = withPersonal(view.step.line.preface, text)));

function drawEditing() {
  const { step, record, game, isSaving } = view;
  const opening = step.replaces && !step.index ? step.line.preface : [];
  for (const [field, comments] of /** @type {const} */ ([[byId("comment"), step.move?.comments ?? record.preface], [byId("opening"), opening]])) {
    const text = comments.filter(isPersonal).join("\n\n");
    if (field !== document.activeElement || field.value.trim() !== text) field.value = text;
    field.readOnly = isSaving;
  }
  byId("opening").hidden = !opening.some(isPersonal) && byId("opening") !== document.activeElement;
  byId("comment").placeholder = step.move ? `Your comment on ${moveName(step)}` : "Your comment on the game";
  for (const key of byId("marks").querySelectorAll("button")) {
    key.disabled = !step.move;
    key.setAttribute("aria-pressed", String(key.textContent === step.move?.mark));
  }
  byId("promote").disabled = !step.replaces;
  byId("delete").disabled = !step.move;
  byId("undo").disabled = !earlier.undo.length;
  byId("redo").disabled = !earlier.redo.length;
  byId("discard").hidden = !game.changed;
  byId("discard").textContent = game.original ? "Discard changes" : "Discard game";
}

byId("promote").onclick = () => {
  const { replaces, line, move } = view.step;
  if (replaces) edit(() => (promoteLine(replaces, line), move));
};
byId("delete").onclick = () => {
  const { step } = view;
  if (!step.move) return;
  if (step.children.length) tell(`Deleted ${moveName(step)} and the moves after it. Undo brings them back.`);
  edit(() => (deleteMove(step), step.parent.move));
};
byId("undo").onclick = () => travel("undo");
byId("redo").onclick = () => travel("redo");
byId("discard").onclick = () => {
  if (!beginChange()) return;
  const link = linkTo(onMainLine(view.step));
  view.game.changed = null;
  restore(changes());
  keepChanges();
  follow(link);
  tell("Discarded. Undo brings it back.");
};

/** The rule set and who starts are fixed once there are moves. @param {GameRecord | null} record null for a new game */
function askForTags(record) {
  const fields = FORM_TAGS.map((name) => /** @type {HTMLInputElement} */ (byId("tag-form").elements.namedItem(name)));
  /** @type {Tags} */
  const usual = { First: "Orange", Rules: "instant-win" };
  for (const field of fields) {
    field.value = record?.tags[field.name] ?? usual[field.name] ?? "";
    field.disabled = field.name in usual && Boolean(record?.moves.length || record?.setup);
  }
  const endings = Object.keys(ENDINGS).map((words) => new Option(words));
  byId("ending").replaceChildren(new Option(record && isOver(record) ? verdictOf(record) : "As it is", ""), ...endings);
  byId("ending-field").hidden = !record || Boolean(lastOf(view.steps[0]).position.winner);
  byId("tag-title").textContent = record ? "Details" : "New game";
  byId("tag-done").textContent = record ? "Done" : "Start game";
  byId("tag-form").onsubmit = () => {
    const typed = fields.filter(({ name, value }) => value !== (record?.tags[name] ?? usual[name]));
    const tags = Object.fromEntries(typed.map(({ name, value }) => [name, value.trim()]));
    if (!record) return addGame(withTags(newRecord({}), tags));
    const ending = ENDINGS[byId("ending").value];
    edit(() => ((record.tags = withTags(ending === undefined ? record : withEnding(record, ending), tags).tags), view.step.move));
  };
  byId("tag-dialog").showModal();
}

/** @param {GameRecord} record */
function addGame(record) {
  if (!beginChange()) return;
  games = [...games.filter((game) => game.original || game.changed), addedGame(record)];
  keepChanges();
  follow(`#game=${games.length}`);
  scrollTo(0, 0);
}
byId("new").onclick = () => askForTags(null);
byId("rename").onclick = () => askForTags(view.record);

