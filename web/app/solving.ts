// The screen for solving puzzles, lessons and the user's own mistakes. It needs no Python.

import { Attempt, HELPS } from "../core/attempt";
import { turnsOnTap } from "../core/placing";
import { newRecord, YOU } from "../core/record";
import type { Kind, Square, Turn } from "../core/rules";
import { capital } from "../core/words";
import { joinFacts } from "../study/view";
import { attemptView, paragraph, REPLY_SEARCH } from "../ui/attempt";
import { Bed } from "../ui/bed";
import { element, partsIn } from "../ui/dom";
import { mountPage, type Page } from "../ui/page";
import { drawKindKey, frameView, removalChoice } from "../ui/placing";
import { showPlayers } from "../ui/players";
import type { App } from "./app";
import { faultCard } from "./keeping";
import { keyOf, noteTry } from "./progress";
import { type Exercise, type Run, runFor } from "./runs";
import markup from "./solving.html";

/**
 * How far the user has got in a series of exercises. The URL holds it, so a reload stays at the
 * same task.
 */
interface RunState {
  done: string[];
  found: number;
  length: number;
  current?: { exercise: Exercise; attempt: Attempt };
}

function begun(exercise: Exercise | undefined, help?: string | null) {
  if (!exercise) return undefined;
  const attempt = new Attempt(exercise.task);
  attempt.help = HELPS.find((one) => one === help) ?? "";
  return { exercise, attempt };
}

const following = (run: Run, done: string[], length: number) =>
  done.length < length ? run.after(done) : undefined;

function runStateIn(run: Run, address: URLSearchParams): RunState {
  const done = address.getAll("done");
  const length = Number(address.get("of")) || run.length;
  const exercise = run.at(address.get("at") ?? "") ?? following(run, done, length);
  return {
    done,
    length,
    found: Math.min(Number(address.get("found")) || 0, done.length),
    current: begun(exercise, address.get("help")),
  };
}

function addressFor({ done, found, length, current }: RunState) {
  const task = current
    ? [
        ["at", keyOf(current.attempt.task)],
        ["help", current.attempt.help],
      ]
    : [];
  return `#${new URLSearchParams([...done.map((key) => ["done", key]), ["found", `${found}`], ["of", `${length}`], ...task])}`;
}

function solve(page: Page, run: Run, state: RunState) {
  const parts = partsIn(page.root, {
    home: "a",
    title: "h1",
    facts: "p",
    seats: "section",
    beside: "div",
    bed: "div",
    heading: "p",
    said: "div",
    leads: "div",
    keys: "div",
    cat: "button",
    answer: "button",
    onward: "button",
    choice: "div",
  });
  let placing: { kind: Kind; choice?: Turn[] } = { kind: "kitten" };
  const drawFrame = frameView(new Bed(parts.bed, tap));
  const drawChoice = removalChoice(parts.choice, parts.keys, play);
  const drawAttempt = attemptView(page, {
    said: parts.said,
    hint: parts.answer,
    onward: parts.onward,
    draw,
    async search(position) {
      const { rules } = state.current!.attempt.task;
      const answer = await page.ask("lines", {
        ...REPLY_SEARCH,
        text: "",
        played: [],
        position,
        rules,
      });
      return answer?.ok ? answer.reply : null;
    },
    onOutcome({ task }, outcome) {
      const { difficulty } = state.current!.exercise;
      noteTry(page.storage, { position: keyOf(task), outcome, run: run.name, difficulty });
    },
    goOn() {
      const { attempt } = state.current!;
      const done = [...state.done, keyOf(attempt.task)];
      const found = state.found + Number(attempt.outcome === "found");
      state = { ...state, done, found, current: begun(following(run, done, state.length)) };
      play(null);
    },
  });

  function tap(square: Square) {
    const { attempt } = state.current ?? {};
    if (!attempt) return;
    if (attempt.stage !== "trying") {
      attempt.beginTrying();
      return draw();
    }
    const { position, task } = attempt;
    const { turns } = turnsOnTap(
      position,
      task.rules,
      placing.choice,
      square,
      attempt.kindOn(square, placing.kind),
    );
    if (turns.length === 1) return play(turns[0]);
    if (turns.length) placing.choice = turns;
    draw();
  }

  function play(turn: Turn | null) {
    if (turn) state.current?.attempt.answerWith(turn);
    placing = { kind: "kitten" };
    draw();
  }

  function drawEnding() {
    const { heading, words, links } = run.ending(state.found, state.done.length);
    const keys = links.map(({ label, address }) =>
      element("a", { className: "button", href: address }, label),
    );
    keys.at(-1)?.classList.add("primary");
    parts.facts.textContent = "";
    parts.heading.replaceChildren(element("strong", {}, heading));
    parts.said.replaceChildren(paragraph("", words) || "");
    parts.leads.replaceChildren(...keys);
    parts.seats.hidden = parts.keys.hidden = true;
  }

  function draw() {
    page.navigation.rewrite(addressFor(state));
    if (!state.current) return drawEnding();
    const [{ attempt, exercise }, number] = [state.current, state.done.length + 1];
    const { position, frame, task, stage } = attempt;
    const solver = capital(position.turn!);
    parts.facts.textContent = joinFacts(
      state.length > 1 && `${number} of ${state.length}`,
      exercise.about,
    );
    parts.heading.replaceChildren(
      element("strong", {}, stage === "solved" ? "Solved" : `You are ${solver}`),
    );
    drawFrame(placing.choice ? { position, hints: [] } : frame, placing.choice);
    showPlayers(page.root, newRecord({ [solver]: YOU }), frame.position, stage === "solved");
    drawKindKey(parts.cat, "cat", { position, rules: task.rules, wanted: placing.kind });
    drawChoice(placing.choice);
    drawAttempt(attempt, number < state.length ? "Next" : "Finish");
  }

  parts.home.textContent = run.home.label;
  parts.home.setAttribute("href", run.home.address);
  parts.title.textContent = run.title;
  parts.seats.hidden = parts.beside.hidden = false;
  parts.cat.onclick = () => {
    placing.kind = placing.kind === "cat" ? "kitten" : "cat";
    draw();
  };
  draw();
}

export function mountSolving(parent: Element, app: App) {
  const page = mountPage(parent, app, "playing study-page solving-page", markup);
  const { searchParams, hash } = app.navigation.here();
  const address = new URLSearchParams(hash.slice(1));
  runFor(app, searchParams).then(
    (run) => page.signal.aborted || solve(page, run, runStateIn(run, address)),
    (fault: Error) => page.root.querySelector("header")?.after(faultCard(app, fault)),
  );
  return page.unmount;
}
