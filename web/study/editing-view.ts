// The keys and forms that change a game: marks, comments, lines, names, and new games.

import { withEnding } from "../core/editing";
import { type Ending, isOver, newRecord, seatedIn, withTags, type Tags } from "../core/record";
import { verdictOf } from "../core/record-words";
import { isPersonal } from "../core/authorship";
import { MARKS, personalText } from "../core/review";
import { lastOf, startsVariation, stepName } from "../core/tree";
import type { GameRecord } from "../replies";
import { button, fieldOf, partsIn } from "../ui/dom";
import type { Study } from "./state";
import type { StudyView } from "./view";

const FORM_TAGS = ["Orange", "Gray", "Event", "Round", "First", "Rules"];
const USUAL_SETUP: Tags = { First: "Orange", Rules: "instant-win" };
const ENDINGS: Record<string, Ending | null> = {
  "Orange resigned": { Result: "0-1", Termination: "resignation" },
  "Gray resigned": { Result: "1-0", Termination: "resignation" },
  "Drawn by agreement": { Result: "1/2-1/2", Termination: "agreement" },
  Unfinished: null,
};

/** Each key is kept at once, and the whole is undone as one. */
function keepAsTyped(study: Study, field: HTMLTextAreaElement, on: "move" | "line") {
  let isTyping = false;
  field.oninput = () => {
    // Half of a surrogate pair is not text, and no file could hold it.
    study.writeComment(on, field.value.replace(/\p{Cs}/gu, "\ufffd"), isTyping);
    isTyping = true;
  };
  field.onblur = () => (isTyping = false);
}

/** `record` is null for a new game. The rule set and who starts are fixed once there are moves. */
function askForTags({ page, study }: StudyView, record: GameRecord | null) {
  const parts = partsIn(page.root, {
    "tag-dialog": "dialog",
    "tag-form": "form",
    "tag-title": "strong",
    "tag-done": "button",
    "ending-field": "label",
    ending: "select",
  });
  const fields = FORM_TAGS.map((name) => fieldOf(parts["tag-form"], name));
  const valueOf = (name: string) => record?.tags[name] ?? USUAL_SETUP[name];
  for (const field of fields) {
    field.value = valueOf(field.name) ?? "";
    field.disabled = field.name in USUAL_SETUP && Boolean(record?.moves.length || record?.setup);
  }
  parts.ending.replaceChildren(
    new Option(record && isOver(record) ? verdictOf(record) : "As it is", ""),
    ...Object.keys(ENDINGS).map((words) => new Option(words)),
  );
  const isSettled =
    !record || seatedIn(record).length < 2 || lastOf(study.steps[0]).position.winner;
  parts["ending-field"].hidden = Boolean(isSettled);
  parts["tag-title"].textContent = record ? "Names and result" : "New game";
  parts["tag-done"].textContent = record ? "Done" : "Start game";

  parts["tag-form"].onsubmit = () => {
    const typed = fields.filter(({ name, value }) => value !== valueOf(name));
    const tags = Object.fromEntries(typed.map(({ name, value }) => [name, value.trim()]));
    if (record) {
      // Another tab may have changed the game while the form was open.
      const [now, chosen] = [study.record, parts.ending.value];
      study.setTags(withTags(chosen ? withEnding(now, ENDINGS[chosen]) : now, tags).tags);
    } else {
      study.addGame(withTags(newRecord({}), tags));
      scrollTo(0, 0);
    }
  };
  parts["tag-dialog"].showModal();
}

export function editingView(view: StudyView) {
  const { page, study } = view;
  const parts = partsIn(page.root, {
    editor: "section",
    edit: "button",
    edited: "button",
    comment: "textarea",
    opening: "textarea",
    marks: "div",
    promote: "button",
    delete: "button",
    undo: "button",
    redo: "button",
    discard: "button",
    new: "button",
    rename: "button",
  });
  const markKeys = Object.entries(MARKS).map(([mark, title]) => {
    const key = button(mark, () => study.toggleMark(mark));
    return Object.assign(key, { title, ariaLabel: `${title} (${mark})` });
  });
  parts.marks.append(...markKeys);

  function showEditor(isShown: boolean) {
    parts.editor.hidden = !isShown;
    page.storage.tab.remember("editing", isShown || null);
  }

  showEditor(Boolean(page.storage.tab.recall("editing")));
  parts.edit.onclick = () => {
    showEditor(true);
    parts.editor.scrollIntoView({ block: "nearest" });
  };
  parts.edited.onclick = () => showEditor(false);
  keepAsTyped(study, parts.comment, "move");
  keepAsTyped(study, parts.opening, "line");
  parts.promote.onclick = () => study.promote();
  parts.delete.onclick = () => study.deleteMove();
  parts.undo.onclick = () => study.travel("undo");
  parts.redo.onclick = () => study.travel("redo");
  parts.discard.onclick = () => study.discardChanges();
  parts.new.onclick = () => askForTags(view, null);
  parts.rename.onclick = () => askForTags(view, study.record);

  /** While it is typed in, it keeps the spaces at its ends. */
  function drawField(field: HTMLTextAreaElement, comments: string[]) {
    const text = personalText(comments);
    if (field !== document.activeElement || field.value.trim() !== text) field.value = text;
    field.readOnly = study.isSaving;
  }

  return function draw() {
    const { step, record, game, history } = study;
    const opening = startsVariation(step) ? step.line.preface : [];
    drawField(parts.comment, step.move?.comments ?? record.preface);
    drawField(parts.opening, opening);
    parts.opening.hidden = !opening.some(isPersonal) && parts.opening !== document.activeElement;
    parts.comment.placeholder = `Your comment on ${step.move ? stepName(record, step) : "the game"}`;
    for (const key of markKeys) {
      key.disabled = !step.move;
      key.setAttribute("aria-pressed", String(key.textContent === step.move?.mark));
    }
    parts.promote.disabled = !step.replaces;
    parts.delete.disabled = !step.move;
    parts.undo.disabled = !history.undo.length;
    parts.redo.disabled = !history.redo.length;
    parts.discard.hidden = !game.changed || Boolean(study.host?.own);
    parts.discard.textContent = game.original ? "Discard changes" : "Discard game";
  };
}
