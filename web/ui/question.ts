// A dialog whose answers are buttons.

import { button, type Child, controlAt, partsIn } from "./dom";
import markup from "./question.html";

/**
 * The promise is kept once the dialog has closed, with an answer or without. `leaving` is the
 * label of the key that gives none.
 */
export type AskQuestion = (
  question: string,
  answers: HTMLElement[],
  shown?: Child,
  leaving?: string,
) => Promise<void>;

/** Adds the dialog to a page, unless that has it already. */
export function questionDialog(root: Element): AskQuestion {
  if (!root.querySelector("#question")) root.insertAdjacentHTML("beforeend", markup);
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
  return (question, answers, shown, leaving = answers.length ? "Cancel" : "Close") => {
    parts["asked-about"].replaceChildren(...(shown ? [shown] : []));
    parts.asked.textContent = question;
    parts.answers.replaceChildren(...answers);
    parts.unasked.textContent = leaving;
    if (!parts.question.open) parts.question.showModal();
    return new Promise((resume) => {
      parts.question.onclose = () => parts.question.open || resume();
    });
  };
}

/** Returns the name of the choice whose label was tapped, or nothing after Cancel. */
export async function choose<Choice extends string>(
  askQuestion: AskQuestion,
  question: string,
  labels: Partial<Record<Choice, string>>,
  shown?: Child,
) {
  let chosen: Choice | undefined;
  const choices = Object.keys(labels) as Choice[];
  const answers = choices.map((choice) => button(labels[choice]!, () => (chosen = choice)));
  await askQuestion(question, answers, shown);
  return chosen;
}
