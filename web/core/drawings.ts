// Circles, arrows and the call for a diagram, in comments. `record/drawings.py` reads the same.

import type { Square } from "./rules";

export const PENS = {
  G: { name: "Green", ink: "#15781b" },
  R: { name: "Red", ink: "#c62d22" },
  Y: { name: "Yellow", ink: "#d98600" },
  B: { name: "Blue", ink: "#1f4fa8" },
};
export type Pen = keyof typeof PENS;
/** A circle has the same square twice. */
export type Drawing = { pen: Pen; from: Square; to: Square };

const CIRCLE = "[GRYB][a-f][1-6]";
const ARROW = `${CIRCLE}[a-f][1-6]`;
const DRAWING = new RegExp(
  String.raw` ?\[%(?:csl\s+${CIRCLE}(?:\s*,\s*${CIRCLE})*|cal\s+${ARROW}(?:\s*,\s*${ARROW})*)\s*\]`,
  "g",
);
const DIAGRAM = / ?(?:\[%diagram\]|\[#\])/g;

export const withoutPictures = (comment: string) =>
  comment.replace(DRAWING, "").replace(DIAGRAM, "");

/** Returns just the drawings and the call for a diagram that some comments have, as one text. */
export const picturesIn = (comments: string[]) =>
  [DRAWING, DIAGRAM]
    .flatMap((kind) => comments.flatMap((text) => text.match(kind) ?? []))
    .map((one) => one.trim())
    .join("");

export const asksForDiagram = (comments: string[]) => comments.some((text) => text.match(DIAGRAM));

export function drawingsIn(comments: string[]): Drawing[] {
  const shapes = comments.flatMap(
    (text) =>
      text
        .match(DRAWING)
        ?.join()
        .match(/[GRYB]\w+/g) ?? [],
  );
  return [...new Set(shapes)].map((one) => ({
    pen: one[0] as Pen,
    from: one.slice(1, 3),
    to: one.slice(-2),
  }));
}

const replacing = (comments: string[], kind: RegExp, command: string) =>
  [
    ...comments.map((text) => (text.match(kind) ? text.replace(kind, "").trim() : text)),
    command,
  ].filter(Boolean);

/** Adds a drawing in the place of any on the same squares, or takes it away if it is there. */
export function withDrawingToggled(comments: string[], { pen, from, to }: Drawing) {
  const all = drawingsIn(comments);
  const there = all.find((one) => one.from === from && one.to === to);
  const kept = [
    ...all.filter((one) => one !== there),
    ...(there?.pen === pen ? [] : [{ pen, from, to }]),
  ];
  const circles = kept.filter((one) => one.from === one.to).map((one) => one.pen + one.from);
  const arrows = kept
    .filter((one) => one.from !== one.to)
    .map((one) => one.pen + one.from + one.to);
  const commands = [circles.length && `[%csl ${circles}]`, arrows.length && `[%cal ${arrows}]`];
  return replacing(comments, DRAWING, commands.filter(Boolean).join(""));
}

export const withDiagramToggled = (comments: string[]) =>
  replacing(comments, DIAGRAM, asksForDiagram(comments) ? "" : "[%diagram]");
