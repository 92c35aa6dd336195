// Reads and writes the comment commands for circles, arrows and diagrams. `record/drawings.py`
// reads the same commands.

import type { Square } from "./rules";

export const PENS = {
  G: { name: "Green", ink: "#15781b" },
  R: { name: "Red", ink: "#c62d22" },
  Y: { name: "Yellow", ink: "#d98600" },
  B: { name: "Blue", ink: "#1f4fa8" },
};
export type Pen = keyof typeof PENS;
/** A colored arrow between two squares, or a circle if `from` and `to` are the same. */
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

/** Return only the circle, arrow and diagram commands of the comments, joined into one string. */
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

/**
 * Return the comments with a drawing added, replacing any other on the same squares. If that very
 * drawing is already there, remove it instead.
 */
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
