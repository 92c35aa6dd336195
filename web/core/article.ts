// Lays out a game for printing, as a book would. A test checks that the result matches
// `views/article.py`.

import type { GameRecord } from "../replies";
import { isAutomatic } from "./authorship";
import { asksForDiagram } from "./drawings";
import { fallAt, isTurningPoint } from "./moments";
import { labelOf, startOf, withTags } from "./record";
import { detailsOf, titleOf, verdictOf, visible } from "./record-words";
import { commentsOf, type MoveStep, type Step, stepsOf, variationsOf } from "./tree";
import { capital } from "./words";

const KEY_MOMENTS = 4;

/**
 * One paragraph or diagram of an article. For a diagram, `text` is the caption and `shows` is the
 * position.
 */
export interface Block {
  kind: "heading" | "about" | "moves" | "words" | "variation" | "diagram" | "result";
  text: string;
  shows?: { record: GameRecord; step: Step };
}

const paragraphsOf = (comments: string[]) =>
  comments
    .flatMap((comment) => visible(comment).split(/\n\s*\n/))
    .map((text) => text.replace(/\s+/g, " ").trim())
    .filter(Boolean);

const wordsOf = (comments: string[]) =>
  paragraphsOf(comments).map((text): Block => ({ kind: "words", text }));

function lineFrom(first: MoveStep | undefined) {
  const steps = [];
  for (let step = first; step; step = step.children[0]) steps.push(step);
  return steps;
}

function named(record: GameRecord, { ply, move }: MoveStep, isFirst: boolean) {
  const label = labelOf(record, ply - 1);
  return `${isFirst || !label.endsWith("...") ? `${label}\u00a0` : ""}${move.notation}${move.mark ?? ""}`;
}

const diagramAt = (record: GameRecord, step: Step): Block => ({
  kind: "diagram",
  text: step.move ? `After ${named(record, step, true)}` : "Start",
  shows: { record, step },
});

/**
 * Return the moves that get a diagram by default: the review's turning point, then its costliest
 * mistakes.
 */
function movesWorthDiagrams(record: GameRecord, moves: MoveStep[]) {
  const cost = (step: MoveStep) => fallAt(step).reduce((from, to) => from - to);
  const mistakes = moves.filter(
    (step) => step.move.comments.some(isAutomatic) && fallAt(step).length === 2,
  );
  const ranked = [
    ...moves.filter((step) => isTurningPoint(record, step)),
    ...mistakes.sort((one, other) => cost(other) - cost(one)),
  ];
  return [...new Set(ranked)].slice(0, KEY_MOMENTS);
}

/**
 * Return a variation as a list of moves, comments and diagrams. Nested variations are in brackets.
 */
function variationParts(record: GameRecord, first: MoveStep): (string | Block)[] {
  let isInterrupted = true;
  const moves = lineFrom(first).flatMap((step) => {
    const name = named(record, step, isInterrupted);
    const words = paragraphsOf(step.move.comments);
    const dash = words.length ? ["—"] : [];
    const notes = [
      ...(asksForDiagram(step.move.comments) ? [diagramAt(record, step)] : dash),
      ...words,
      ...variationsOf(step).flatMap((inner) => ["(", ...variationParts(record, inner), ")"]),
    ];
    isInterrupted = notes.length > 0;
    return [name, ...notes];
  });
  return [...paragraphsOf(first.line.preface), ...moves];
}

function variationBlocks(record: GameRecord, first: MoveStep) {
  const blocks: Block[] = [{ kind: "variation", text: "" }];
  for (const part of variationParts(record, first)) {
    const last = blocks.at(-1)!;
    if (typeof part !== "string") blocks.push(part, { kind: "variation", text: "" });
    else last.text += !last.text || last.text.endsWith("(") || part === ")" ? part : ` ${part}`;
  }
  return blocks;
}

function gameBlocks(record: GameRecord): Block[] {
  const steps = stepsOf(record);
  const [start, moves, { Event, Orange, Gray }] = [
    steps[0],
    lineFrom(steps[0].children[0]),
    record.tags,
  ];
  const hasDiagram = steps.some((step) =>
    asksForDiagram([...commentsOf(step), ...step.line.preface]),
  );
  const end = moves.at(-1) ?? (record.setup && start);
  const unasked: unknown[] = hasDiagram ? [] : [...movesWorthDiagrams(record, moves), end];
  const diagram = (step: Step) =>
    asksForDiagram(commentsOf(step)) || unasked.includes(step) ? [diagramAt(record, step)] : [];
  const isStudy = Event && !Orange && !Gray;
  const blocks: Block[] = [
    { kind: "heading", text: isStudy ? Event : titleOf(record) },
    { kind: "about", text: detailsOf(isStudy ? withTags(record, { Event: "" }) : record) },
    ...wordsOf(record.preface),
    ...diagram(start),
  ];
  let run: string[] = [];
  for (const step of moves) {
    run.push(named(record, step, !run.length));
    const variations = variationsOf(step).flatMap((first) => variationBlocks(record, first));
    const notes = [...diagram(step), ...wordsOf(step.move.comments), ...variations];
    if (!notes.length) continue;
    blocks.push({ kind: "moves", text: run.join(" ") }, ...notes);
    run = [];
  }
  blocks.push({ kind: "moves", text: run.join(" ") }, { kind: "result", text: verdictOf(record) });
  return blocks.filter(({ text }) => text);
}

/**
 * Return the blocks of an article with each game in turn. A puzzle becomes a diagram, and its
 * answer goes at the end.
 */
export function articleOf(records: GameRecord[]) {
  const answers: Block[] = [];
  const blocks = records.flatMap((record): Block[] => {
    if (!record.tags.WinIn || !record.setup) return gameBlocks(record);
    const [[start], title] = [stepsOf(record), `Puzzle ${answers.length + 1}`];
    const moves = lineFrom(start.children[0]).map((step, at) => named(record, step, !at));
    answers.push({ kind: "words", text: `${title}: ${moves.join(" ")}` });
    const task = `${capital(startOf(record).turn!)} to move, and win in ${record.tags.WinIn}.`;
    return [
      { kind: "heading", text: title },
      diagramAt(record, start),
      { kind: "words", text: task },
    ];
  });
  return answers.length
    ? [...blocks, { kind: "heading", text: "Answers" } as Block, ...answers]
    : blocks;
}
