// A dialog whose answers are buttons.

import { controlAt, partsIn } from "./dom";
import markup from "./question.html";

export type AskQuestion = (question: string, answers: HTMLElement[]) => void;

/** Adds the dialog to a page. */
export function questionDialog(root: Element): AskQuestion {
  root.insertAdjacentHTML("beforeend", markup);
  const parts = partsIn(root, {
    question: "dialog",
    asked: "strong",
    answers: "div",
    unasked: "button",
  });
  parts.answers.onclick = (event) => {
    if (controlAt(event.target)) parts.question.close();
  };
  return (question, answers) => {
    parts.asked.textContent = question;
    parts.answers.replaceChildren(...answers);
    parts.unasked.textContent = answers.length ? "Cancel" : "Close";
    parts.question.showModal();
  };
}
