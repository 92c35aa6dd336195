// What the study board's views share: the page, the state, and helpers for messages and requests.

import { turnsOf } from "../core/record";
import { recordText } from "../core/record-text";
import { lineTo, type Step } from "../core/tree";
import type { Job, ReplyTo, RequestFor } from "../service";
import { type Child, element, partsIn, say } from "../ui/dom";
import type { Page } from "../ui/page";
import { type AskQuestion, questionDialog } from "../ui/question";
import { askPatiently } from "../ui/working";
import type { Study } from "./state";

/** The progress message to show during each slow job. */
const DOING: Partial<Record<Job, string>> = {
  read: "Reading…",
  write: "Writing…",
  rewrite: "Writing…",
  review: "Reviewing…",
  repairs: "Looking for slips…",
};

export interface StudyView {
  page: Page;
  study: Study;
  draw(): void;
  /** Show a message for a few seconds, wherever the page is scrolled to. */
  tell(text: string): void;
  askQuestion: AskQuestion;
  /**
   * Send a request and return its reply. Return null if the user stopped it or it failed; a
   * failure's message goes to `onRefusal`, which by default shows it.
   */
  request<Name extends Job>(
    name: Name,
    request: RequestFor<Name>,
    onRefusal?: (why: string) => void,
  ): Promise<ReplyTo<Name> | null>;
  /** Ask the engine for the best lines at a step, by default the current one. */
  search(
    effort: { depth?: number; count?: number },
    onRefusal?: (why: string) => void,
    step?: Step,
  ): Promise<ReplyTo<"lines"> | null>;
  /** Ask for the computer's move at the current step. */
  computerMove(level: number, onRefusal: (why: string) => void): Promise<ReplyTo<"move"> | null>;
  linkTo(step: Step, ...content: Child[]): HTMLAnchorElement;
}

export function studyView(page: Page, study: Study): StudyView {
  const parts = partsIn(page.root, { message: "p", bed: "div" });
  let messages = 0;

  async function tell(text: string) {
    const own = ++messages;
    say(parts.message, text);
    await page.pause(2500 + 60 * text.length);
    if (own === messages) say(parts.message, "");
  }

  const request: StudyView["request"] = async (name, asked, onRefusal = tell) => {
    const words = DOING[name];
    const answer = await (words ? askPatiently(page, words, name, asked) : page.ask(name, asked));
    if (answer === "stopped") return null;
    if (answer?.ok) return answer.reply;
    onRefusal(answer?.error ?? "The server does not answer. Your work is still here.");
    return null;
  };

  function shownLine(step = study.step) {
    const { record, rules } = study;
    const line = lineTo(record, step);
    return { text: recordText(line), position: step.position, played: turnsOf(line), rules };
  }

  return {
    page,
    study,
    draw: () => study.listener.draw(),
    tell,
    askQuestion: questionDialog(page.root),
    request,

    search: (effort, onRefusal, step) =>
      request("lines", { ...effort, ...shownLine(step) }, onRefusal),

    computerMove(level, onRefusal) {
      const seed = Math.floor(Math.random() * 2 ** 32);
      return request("move", { level, seed, ...shownLine() }, onRefusal);
    },

    linkTo(step, ...content) {
      const link = element("a", { href: study.linkTo(step) }, ...content);
      link.onclick = (event) => {
        if (event.ctrlKey || event.metaKey) return;
        event.preventDefault();
        study.goTo(step);
        parts.bed.scrollIntoView({ block: "nearest" });
      };
      return link;
    },
  };
}

/** Wrap `draw` so that it runs only if the record has changed since its last run. */
export function oncePerRecord(study: Study, draw: () => void) {
  let drawn: Step[] | undefined;
  return () => {
    if (drawn !== study.steps) draw();
    drawn = study.steps;
  };
}

export const joinFacts = (...facts: (string | false | null | undefined)[]) =>
  facts.filter(Boolean).join(" · ");
