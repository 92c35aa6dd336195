// Draws a task's card and buttons, and plays its lines on the bed at a steady pace.

import type { Attempt, AttemptOutcome, EngineReply } from "../core/attempt";
import { turnFor } from "../core/record";
import type { Turn } from "../core/rules";
import type { ReplyTo } from "../service";
import { button, type Child, element, refill } from "./dom";
import type { Page } from "./page";

/** Milliseconds for which each position of a line stays on the bed. */
export const PACE = 1300;
export const REPLY_SEARCH = { depth: 6, count: 1 };

interface AttemptHost {
  said: HTMLElement;
  hint: HTMLButtonElement;
  onward: HTMLButtonElement;
  draw(): void;
  /** Ask the engine for the best line after a move. Resolve to null if there is no engine. */
  search(turn: Turn): Promise<ReplyTo<"lines"> | null>;
  onOutcome(attempt: Attempt, outcome: AttemptOutcome): void;
  /** Leave the task, whether or not it is solved. */
  goOn(): void;
}

export const paragraph = (className: string, ...content: Child[]) =>
  content.some(Boolean) && element("p", { className }, ...content);

export const habitWords = (habit: string, label = "Next time: ") =>
  paragraph("habit", element("strong", {}, label), habit);

function cardOf(attempt: Attempt, replayKey: (label: string) => Child): Child[] {
  const { stage, said, hintWords, isAnswered, task } = attempt;
  const { question, mistake, advice, theme } = task;
  if (stage === "seeing")
    return [paragraph("", `${question} ${mistake?.harm?.words} `, replayKey("Again"))];
  if (stage === "refuted") return [paragraph("wrong", said)];
  if (!isAnswered) {
    const asked = mistake ? `${question} Find a better move.` : question;
    return [paragraph("right", said), paragraph("", asked), paragraph("idea", hintWords)];
  }
  const isSolved = stage === "solved";
  const verdict = element("strong", {}, `${isSolved ? said : hintWords} `);
  const goesOn = isSolved && attempt.frames.length > 1 && !task.isPlayedOut && task.line.length > 1;
  return [
    paragraph(
      "right",
      verdict,
      advice && `${advice.words} `,
      goesOn && "The bed plays it out. ",
      isSolved && replayKey("Watch"),
    ),
    mistake && theme && habitWords(theme.habit),
  ];
}

/**
 * Return the function that draws an attempt. Its parameter `next` is the label of the button that
 * leaves an answered task.
 */
export function attemptView(page: Page, setting: AttemptHost) {
  const { said, hint, onward, draw } = setting;
  let shown: { attempt?: Attempt; frame?: unknown; outcome?: AttemptOutcome; asked?: Turn } = {};

  async function playOn(attempt: Attempt) {
    const { frame, frames } = attempt;
    if (attempt.frameNumber + 1 >= frames.length) return;
    await page.pause(PACE);
    if (shown.attempt !== attempt || attempt.frame !== frame) return;
    attempt.frameNumber++;
    draw();
  }

  async function answer(attempt: Attempt, turn: Turn) {
    const [best] = (turn.winner ? null : await setting.search(turn))?.lines ?? [];
    const move = best && turnFor(turn, attempt.task.rules, best.moves[0]);
    const isWinning = (best?.eval.win_in ?? 0) * (turn.turn === "orange" ? 1 : -1) > 0;
    attempt.refute(turn, move && ({ turn: move, isWinning } satisfies EngineReply));
    if (shown.attempt === attempt) draw();
  }

  return function drawAttempt(attempt: Attempt, next: string) {
    const { stage, frame, outcome, unanswered, hinted, isAnswered } = attempt;
    const before = shown.attempt === attempt ? shown : {};
    shown = { attempt, frame, outcome, asked: unanswered };
    const change = (work: () => void) => () => {
      work();
      draw();
    };
    const replayKey = (label: string) => {
      const key = button(
        label,
        change(() => attempt.replay()),
        "replay",
      );
      key.dataset.icon = "forward";
      return key;
    };
    const { position, question } = attempt.task;
    refill(said, [position, question, stage, hinted, attempt.said], () =>
      cardOf(attempt, replayKey),
    );

    const retry = { seeing: "Let me try", refuted: "Try again", trying: "", solved: "" }[stage];
    hint.textContent = hinted === "nothing" ? "Hint" : "Show answer";
    hint.disabled = stage === "solved" || (hinted === "move" && stage === "trying");
    hint.onclick = change(() => attempt.hint());
    onward.textContent = retry || (isAnswered ? next : "Skip");
    onward.classList.toggle("primary", Boolean(retry) || isAnswered);
    onward.onclick = retry ? change(() => attempt.beginTrying()) : setting.goOn;

    if (outcome && outcome !== before.outcome) {
      setting.onOutcome(attempt, outcome);
      if (stage === "solved") onward.focus({ preventScroll: true });
    }
    if (frame !== before.frame) playOn(attempt);
    if (unanswered && unanswered !== before.asked) answer(attempt, unanswered);
  };
}
