// A dialog whose answers are buttons.

import { button, type Child, controlAt, partsIn } from "./dom";
import markup from "./question.html";

/**
 * Shows a question with buttons for its answers, and resolves when the dialog closes, answered or
 * not. `leaving` is the label of the button that closes it without an answer.
 */
export type AskQuestion = (
  question: string,
  answers: HTMLElement[],
  shown?: Child,
  leaving?: string,
) => Promise<void>;

/** Add the question dialog to a page if it is not there yet, and return the function that asks. */
export function questionDialog(root: Element): AskQuestion {
  if (!root.querySelector("#question")) root.insertAdjacentHTML("beforeend", markup);
  const parts = partsIn(root, {
    question: "dialog",
    asked: "strong",
    "asked-about": "div",
    answers: "div",
    unasked: "button",
  });
  // Close the dialog before the answer's handler runs, since that may ask the next question.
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

/** Ask a question, and return the key of the label that was tapped, or undefined after Cancel. */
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
