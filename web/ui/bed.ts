// Draws positions on the bed. This module knows the bed's geometry, but none of the rules.
// The pieces' artwork is pieces.svg, which the document holds once for all its beds.

import { type Drawing, PENS } from "../core/drawings";
import type { Hint } from "../core/hints";
import type { AfterMove, Piece, Scene, Square } from "../core/rules";
import { svgElement, element } from "./dom";

const FILES = "abcdef";
const SQUARES = [..."654321"].flatMap((rank) => [...FILES].map((file) => file + rank));

export function pieceIcon(piece: Piece) {
  const icon = svgElement("svg", {
    class: "piece",
    viewBox: "-52 -54 104 104",
    "aria-hidden": true,
  });
  icon.append(svgElement("use", { href: `#${piece}` }));
  return icon;
}

export const coordinates = (square: Square) => [FILES.indexOf(square[0]), 6 - Number(square[1])];

/** Return the direction from one point to another, in degrees. */
const angleBetween = (from: number[], to: number[]) =>
  Math.round((Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI);

const figure = (name: string, place: number[], degrees = 0) =>
  svgElement("use", { href: `#${name}`, transform: `translate(${place}) rotate(${degrees})` });

/**
 * Return the SVG marks that show a move's effects: an arrow where each booped piece stood, and a
 * star where each piece graduated.
 */
export function tracesOf({ placed, boops, removed }: Scene, centre: (square: Square) => number[]) {
  if (!placed) return [];
  const away = boops.map(([origin]) =>
    figure("booped", centre(origin), angleBetween(centre(placed[0]), centre(origin))),
  );
  return [...away, ...removed.map((square) => figure("graduated", centre(square)))];
}

/**
 * Return the SVG shapes of a person's circles and arrows. Unlike a boop's arrow, such an arrow runs
 * from one square to another.
 */
export const drawingShapes = (drawings: Drawing[], centre: (square: Square) => number[]) =>
  drawings.map(({ pen, from, to }) => {
    const [[x, y], [toX, toY], { ink }] = [centre(from), centre(to), PENS[pen]];
    const length = Math.round(Math.hypot(toX - x, toY - y));
    const shape = length
      ? svgElement("path", {
          d: `M24-8H${length - 46}V-24L${length - 8} 0 ${length - 46} 24V8H24Z`,
          transform: `translate(${x} ${y}) rotate(${angleBetween([x, y], [toX, toY])})`,
          fill: ink,
          stroke: "#fff",
          "stroke-width": 2,
          opacity: 0.85,
        })
      : svgElement("circle", { cx: x, cy: y, r: 44, fill: "none", stroke: ink, "stroke-width": 8 });
    shape.dataset.drawn = pen + from + (length ? to : "");
    return shape;
  });

export class Bed {
  readonly root: HTMLElement;
  readonly squares = new Map<Square, HTMLElement>();
  readonly traces = svgElement("svg", {
    class: "traces",
    viewBox: "0 0 600 600",
    "aria-hidden": true,
  });
  quarterTurns = 0;
  scene?: Scene;
  marked: Square[] = [];
  hints: Hint[] = [];
  drawings: Drawing[] = [];

  /** Build a bed in `root`. With `onTap` its squares are buttons, and otherwise it is one image. */
  constructor(root: HTMLElement, onTap?: (square: Square) => void) {
    this.root = root;
    root.role = onTap ? "group" : "img";
    for (const name of SQUARES) {
      const square = element(onTap ? "button" : "div", {}, element("span", {}, name));
      square.dataset.square = name;
      if (onTap) square.setAttribute("type", "button"); // or it would submit a form
      if (onTap) square.onclick = () => onTap(name);
      this.squares.set(name, square);
      root.append(square);
    }
    root.append(this.traces);
  }

  turn(quarterTurns = this.quarterTurns + 1) {
    this.quarterTurns = quarterTurns % 4;
    this.root.parentElement?.setAttribute("data-turns", String(this.quarterTurns)); // for the CSS
    if (this.scene)
      this.show(this.scene, { marked: this.marked, hints: this.hints, drawings: this.drawings });
  }

  show(
    scene: Scene,
    {
      from = null,
      marked = scene.winning,
      hints = [],
      drawings = [],
    }: { from?: Scene | null; marked?: Square[]; hints?: Hint[]; drawings?: Drawing[] } = {},
  ) {
    this.scene = scene;
    this.marked = marked;
    this.hints = hints;
    this.drawings = drawings;
    const isTaken = ({ square }: Hint, at: number) =>
      [
        scene.pieces[square],
        ...hints.slice(0, at).map((one) => one.square === square && one.piece),
      ].some(Boolean);
    this.traces.replaceChildren(
      ...tracesOf(scene, (square) => this.#centre(square)),
      ...hints.map((hint, at) => this.#hint(hint, isTaken(hint, at))),
      ...drawingShapes(drawings, (square) => this.#centre(square)),
    );
    const spoken = [];
    for (const [name, square] of this.squares) {
      const [column, row] = this.#turned(coordinates(name));
      const piece = scene.pieces[name]?.replace("-", " ");
      square.style.gridArea = `${row + 1} / ${column + 1}`;
      square.className = "square";
      square.classList.toggle("dark", (column + row) % 2 === 1);
      square.classList.toggle("last", scene.placed?.[0] === name);
      square.classList.toggle("marked", marked.includes(name));
      if (square.onclick) square.ariaLabel = `${name}, ${piece ?? "empty"}`;
      if (piece) spoken.push(`${piece} on ${name}`);
    }
    this.root.ariaLabel = `The bed: ${spoken.join(", ") || "empty"}`;
    this.root.querySelectorAll(".piece").forEach((piece) => piece.remove());
    const icons: Record<Square, SVGElement> = {};
    for (const [name, piece] of Object.entries(scene.pieces)) icons[name] = this.#put(name, piece);
    const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (from && scene.placed && !isCalm) this.#animate(scene, from, icons);
  }

  #turned([column, row]: number[]) {
    for (let turn = 0; turn < this.quarterTurns; turn++) [column, row] = [5 - row, column];
    return [column, row];
  }

  #offset(place: number[]) {
    return this.#turned(place)
      .map((steps) => `${100 * steps}%`)
      .join(" ");
  }

  #centre(square: Square) {
    return this.#turned(coordinates(square)).map((steps) => 50 + 100 * steps);
  }

  /**
   * Return the SVG of a hint. If the square is taken, the hint's piece is drawn small in a corner.
   */
  #hint({ kind, square, piece, badge }: Hint, isTaken: boolean) {
    const hint = svgElement("g", {
      class: `hint ${kind}`,
      "data-to": square,
      transform: `translate(${this.#centre(square)})`,
    });
    const place = piece && isTaken ? "translate(-24 -24) scale(0.52)" : "scale(1)";
    const outline = { x: -45, y: -45, width: 90, height: 90, rx: piece ? 45 : 10 };
    if (kind !== "mark") hint.append(svgElement("rect", { ...outline, transform: place }));
    if (piece)
      hint.append(svgElement("use", { href: `#${piece}`, transform: `${place} scale(0.9)` }));
    if (!badge) return hint;
    const text = svgElement("text", { x: 31, y: -23 });
    text.append(badge);
    hint.append(svgElement("circle", { cx: 31, cy: -31, r: 19 }), text);
    hint.dataset.mark = badge;
    return hint;
  }

  #put(square: Square, piece: Piece) {
    const icon = pieceIcon(piece);
    icon.dataset.on = square;
    icon.style.translate = this.#offset(coordinates(square));
    this.root.append(icon);
    return icon;
  }

  /** Animate a move: the piece lands, its neighbours slide, and the pieces that leave fade out. */
  #animate(scene: AfterMove, before: Scene, icons: Record<Square, SVGElement>) {
    const leaving = (square: Square, piece: Piece, delay: number) => {
      const icon = this.#put(square, piece);
      delete icon.dataset.on;
      icon.animate({ opacity: 0 }, { delay, duration: 260, fill: "forwards" }).onfinish = () =>
        icon.remove();
      return icon;
    };
    const [placed, placedPiece] = scene.placed;
    const booped = { ...before.pieces, [placed]: placedPiece };
    for (const [, target, piece] of scene.boops) if (target) booped[target] = piece;
    for (const square of scene.removed) icons[square] = leaving(square, booped[square], 380);
    icons[placed].animate({ opacity: [0, 1] }, 120);
    for (const trace of this.traces.children)
      trace.animate({ opacity: [0, 1] }, { delay: 380, duration: 200, fill: "backwards" });
    const centre = coordinates(placed);
    for (const [origin, target, piece] of scene.boops) {
      const start = coordinates(origin);
      const end = start.map((value, axis) => 2 * value - centre[axis]);
      // A falling piece goes only part of the way, so that it stays on the page.
      const stop = target ? end : start.map((value, axis) => value + (end[axis] - value) / 4);
      const icon = target ? icons[target] : leaving(origin, piece, 200);
      icon.animate(
        { translate: [this.#offset(start), this.#offset(stop)] },
        { delay: 100, duration: 280, easing: "ease-out", fill: "both" },
      );
    }
  }
}

export function pictureOfBed(scene: Scene, className = "bed") {
  const picture = element("div", { className });
  new Bed(picture).show(scene);
  return picture;
}
