// A dialog whose answers are buttons.

import { type Child, controlAt, partsIn } from "./dom";
import markup from "./question.html";

export type AskQuestion = (question: string, answers: HTMLElement[], shown?: Child) => void;

/** Adds the dialog to a page. */
export function questionDialog(root: Element): AskQuestion {
  root.insertAdjacentHTML("beforeend", markup);
  const parts = partsIn(root, {
    question: "dialog",
    asked: "strong",
    "asked-about": "div",
    answers: "div",
    unasked: "button",
  });
  // It closes before an answer acts, since that may ask the next question.
  const close = (event: Event) => controlAt(event.target) && parts.question.close();
  parts.answers.addEventListener("click", close, { capture: true });
  return (question, answers, shown) => {
    parts["asked-about"].replaceChildren(...(shown ? [shown] : []));
    parts.asked.textContent = question;
    parts.answers.replaceChildren(...answers);
    parts.unasked.textContent = answers.length ? "Cancel" : "Close";
    parts.question.showModal();
  };
}
