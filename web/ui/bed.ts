// Draws scenes. It knows the bed's geometry and none of the rules.
// The pieces' artwork is pieces.svg, which the document holds once for all its beds.

import type { AfterMove, Piece, Scene, Square } from "../core/rules";
import { drawing, element } from "./dom";

export type Arrow = { to: Square; piece: Piece; from?: Square; label?: string };

const FILES = "abcdef";
const SQUARES = [..."654321"].flatMap((rank) => [...FILES].map((file) => file + rank));

export function pieceIcon(piece: Piece) {
  const icon = drawing("svg", { class: "piece", viewBox: "-52 -54 104 104", "aria-hidden": true });
  icon.append(drawing("use", { href: `#${piece}` }));
  return icon;
}

const coordinates = (square: Square) => [FILES.indexOf(square[0]), 6 - Number(square[1])];

/** In degrees. */
const heading = (from: number[], to: number[]) =>
  Math.round((Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI);

const figure = (name: string, place: number[], degrees = 0) =>
  drawing("use", { href: `#${name}`, transform: `translate(${place}) rotate(${degrees})` });

export class Bed {
  readonly root: HTMLElement;
  readonly squares = new Map<Square, HTMLElement>();
  readonly traces = drawing("svg", {
    class: "traces",
    viewBox: "0 0 600 600",
    "aria-hidden": true,
  });
  quarterTurns = 0;
  scene?: Scene;
  marked: Square[] = [];
  arrows: Arrow[] = [];

  /** With onTap, the squares are buttons; without, the bed is one picture. */
  constructor(root: HTMLElement, onTap?: (square: Square) => void) {
    this.root = root;
    root.role = onTap ? "group" : "img";
    for (const name of SQUARES) {
      const square = element(onTap ? "button" : "div", {}, element("span", {}, name));
      square.dataset.square = name;
      if (onTap) square.onclick = () => onTap(name);
      this.squares.set(name, square);
      root.append(square);
    }
    root.append(this.traces);
  }

  turn(quarterTurns = this.quarterTurns + 1) {
    this.quarterTurns = quarterTurns % 4;
    this.root.parentElement?.setAttribute("data-turns", String(this.quarterTurns)); // for the names
    if (this.scene) this.show(this.scene, { marked: this.marked, arrows: this.arrows });
  }

  show(
    scene: Scene,
    {
      from = null,
      marked = scene.winning,
      arrows = [],
    }: { from?: Scene | null; marked?: Square[]; arrows?: Arrow[] } = {},
  ) {
    this.scene = scene;
    this.marked = marked;
    this.arrows = arrows;
    this.traces.replaceChildren(
      ...this.#tracesOf(scene),
      ...arrows.map((arrow) => this.#arrow(arrow, scene)).reverse(),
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

  /** An arrow where each booped piece stood, and a star where each graduated. */
  #tracesOf({ placed, boops, removed }: Scene) {
    if (!placed) return [];
    const away = boops.map(([origin]) =>
      figure(
        "booped",
        this.#centre(origin),
        heading(this.#centre(placed[0]), this.#centre(origin)),
      ),
    );
    return [...away, ...removed.map((square) => figure("graduated", this.#centre(square)))];
  }

  /** A piece comes from no square, so without `from` the arrow comes from a corner of its own. */
  #arrow({ from, to, piece, label }: Arrow, scene: Scene) {
    const tip = this.#centre(to);
    const tail = from && from !== to ? this.#centre(from) : null;
    const [gap, length, degrees] = tail
      ? [20, Math.hypot(tip[0] - tail[0], tip[1] - tail[1]) - 22, heading(tail, tip)]
      : [-4, 50, 135];
    const arrow = drawing("g", {
      class: "arrow",
      "data-to": to,
      transform: `translate(${tip}) rotate(${degrees})`,
    });
    const upright = `rotate(${-degrees})`;
    if (!scene.pieces[to]) arrow.append(drawing("use", { href: `#${piece}`, transform: upright }));
    arrow.append(
      drawing("path", { d: `M${-length} -8H${-gap - 28}V-19l28 19-28 19V8H${-length}Z` }),
    );
    if (!label) return arrow;
    const text = drawing("text", { transform: `translate(${-length}) ${upright}`, y: 9 });
    text.append(label);
    arrow.append(drawing("circle", { cx: -length, r: 18 }), text);
    return arrow;
  }

  #put(square: Square, piece: Piece) {
    const icon = pieceIcon(piece);
    icon.dataset.on = square;
    icon.style.translate = this.#offset(coordinates(square));
    this.root.append(icon);
    return icon;
  }

  /** The piece lands, its neighbours slide, and then whatever leaves the bed fades. */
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
