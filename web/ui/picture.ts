// Draws a position as an SVG diagram, or as a picture to share. The pieces' artwork comes from the
// document.

import { drawingsIn } from "../core/drawings";
import { playersOf } from "../core/record";
import { BED, COLORS, type Scene } from "../core/rules";
import { commentsOf, type Step } from "../core/tree";
import type { GameRecord } from "../replies";
import { coordinates, drawingShapes, tracesOf } from "./bed";
import { svgElement, element } from "./dom";
import { poolOf } from "./players";

const WIDTH = 680;
const HEIGHT = 820;
const LONGEST_NAME = 20;

const centre = (square: string) => coordinates(square).map((steps) => 50 + 100 * steps);

function words(text: string, attributes: Record<string, string | number>) {
  const made = svgElement("text", attributes);
  made.append(text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ")); // XML cannot hold these
  return made;
}

function squareAt(square: string, { placed, winning }: Scene) {
  const [x, y] = centre(square);
  const plain = (x + y) % 200 ? "#e9f2f9" : "#d6e6f2";
  const fill = winning.includes(square) ? "#b9ebc4" : placed?.[0] === square ? "#fff3c4" : plain;
  return [
    svgElement("rect", { x: x - 48, y: y - 48, width: 96, height: 96, rx: 11, fill }),
    words(square, { x: x - 43, y: y + 43, "font-size": 17, fill: "#53697d" }),
  ];
}

function playersAround(record: GameRecord, scene: Scene) {
  return COLORS.flatMap((color) => {
    const [y, name] = [color === "gray" ? -40 : 642, [...playersOf(record)[color]]];
    const cut = name.length > LONGEST_NAME ? [...name.slice(0, LONGEST_NAME - 1), "…"] : name;
    const pool = poolOf(scene, color).map((piece, at, { length }) =>
      svgElement("use", {
        href: `#${piece}`,
        transform: `translate(${620 - 36 * (length - at)} ${y}) scale(0.42)`,
      }),
    );
    return [words(cut.join(""), { y: y + 9, "font-size": 26 }), ...pool];
  });
}

export function diagramOf(record: GameRecord, step: Step, caption: string) {
  const scene = step.position;
  const svg = svgElement("svg", {
    width: WIDTH,
    height: HEIGHT,
    viewBox: `-40 -85 ${WIDTH} ${HEIGHT}`,
    fill: "#2b2622",
    "font-family": "system-ui, sans-serif",
  });
  svg.append(
    svgElement("rect", { x: -40, y: -85, width: WIDTH, height: HEIGHT, fill: "#fffaf2" }),
    svgElement("rect", { x: -10, y: -10, width: 620, height: 620, rx: 20, fill: "#7fa6c4" }),
    ...BED.flatMap((square) => squareAt(square, scene)),
    ...tracesOf(scene, centre),
    ...Object.entries(scene.pieces).map(([square, piece]) =>
      svgElement("use", { href: `#${piece}`, transform: `translate(${centre(square)})` }),
    ),
    ...drawingShapes(drawingsIn(commentsOf(step)), centre),
    ...playersAround(record, scene),
    words(caption, { y: 705, "font-size": 28, "font-weight": 600 }),
  );
  return svg;
}

export async function pictureOf(record: GameRecord, step: Step, caption: string) {
  const svg = diagramOf(record, step, caption);
  svg.prepend(document.querySelector(".artwork defs")?.cloneNode(true) ?? "");
  const source = encodeURIComponent(new XMLSerializer().serializeToString(svg));
  const image = element("img", { src: `data:image/svg+xml,${source}` });
  await image.decode();
  const canvas = element("canvas", {
    width: WIDTH,
    height: HEIGHT,
    role: "img",
    ariaLabel: caption,
  });
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  return canvas;
}
