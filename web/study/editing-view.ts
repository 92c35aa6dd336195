// The buttons and fields for editing a game's marks, comments and variations.

import { isPersonal } from "../core/authorship";
import { MARKS, personalText } from "../core/review";
import { startsVariation, stepName } from "../core/tree";
import { button, partsIn } from "../ui/dom";
import type { Study } from "./state";
import type { StudyView } from "./view";

/**
 * Save a comment field at each keystroke. All typing until the field loses focus is one undo step.
 */
function keepAsTyped(study: Study, field: HTMLTextAreaElement, on: "move" | "line") {
  let isTyping = false;
  field.oninput = () => {
    // Half of a surrogate pair is not text, and no file could hold it.
    study.writeComment(on, field.value.replace(/\p{Cs}/gu, "\ufffd"), isTyping);
    isTyping = true;
  };
  field.onblur = () => (isTyping = false);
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
  });
  const markKeys = Object.entries(MARKS).map(([mark, title]) => {
    const key = button(mark, () => study.toggleMark(mark));
    return Object.assign(key, { title, ariaLabel: `${title} (${mark})` });
  });
  parts.marks.append(...markKeys);

  const editingName = `editing ${study.games.place}`;

  function showEditor(isShown: boolean) {
    study.isEditing = isShown;
    page.storage.tab.remember(editingName, isShown || null);
    view.draw();
  }

  study.isEditing = Boolean(page.storage.tab.recall(editingName));
  parts.edit.onclick = () => {
    if (study.computer) study.stopPlaying();
    study.keepTried();
    showEditor(true);
    parts.editor.scrollIntoView({ block: "nearest" });
  };
  parts.edited.onclick = () => showEditor(false);
  keepAsTyped(study, parts.comment, "move");
  keepAsTyped(study, parts.opening, "line");
  parts.promote.onclick = () => study.promote();
  parts.delete.onclick = () => study.deleteMove();
  parts.undo.onclick = () => study.undoOrRedo("undo");
  parts.redo.onclick = () => study.undoOrRedo("redo");
  parts.discard.onclick = () => study.discardChanges();

  /**
   * Show the user's comments in a field, without trimming spaces while the user is typing there.
   */
  function drawField(field: HTMLTextAreaElement, comments: string[]) {
    const text = personalText(comments);
    if (field !== document.activeElement || field.value.trim() !== text) field.value = text;
    field.readOnly = study.isSaving || Boolean(study.step.isTried);
  }

  return function draw() {
    const { step, record, game, history } = study;
    const isWritten = Boolean(step.move) && !step.isTried;
    parts.editor.hidden = !study.isEditing;
    const opening = startsVariation(step) ? step.line.preface : [];
    drawField(parts.comment, step.move?.comments ?? record.preface);
    drawField(parts.opening, opening);
    parts.opening.hidden = !opening.some(isPersonal) && parts.opening !== document.activeElement;
    parts.comment.placeholder = `Your comment on ${step.move ? stepName(record, step) : "the game"}`;
    for (const key of markKeys) {
      key.disabled = !isWritten;
      key.setAttribute("aria-pressed", String(key.textContent === step.move?.mark));
    }
    parts.promote.disabled = !step.replaces;
    parts.delete.disabled = !isWritten;
    parts.undo.disabled = !history.undo.length;
    parts.redo.disabled = !history.redo.length;
    parts.discard.hidden = !game.changed || Boolean(study.host?.own);
    parts.discard.textContent = game.original ? "Discard changes" : "Discard game";
  };
}
