// Setting up a position, by tapping pieces onto a bed or as text.

import { positionText } from "../core/record-text";
import { COLORS, countOf, type Piece, PIECES, type Scene, type Square } from "../core/rules";
import { positionOf, readSetup, recordFrom, type Setup, whyImpossible } from "../core/setup";
import { capital, counted } from "../core/words";
import type { Color, Rules } from "../replies";
import { Bed, pieceIcon } from "../ui/bed";
import { button, partsIn, say } from "../ui/dom";
import type { StudyView } from "./view";

const PALETTE: Piece[] = ["orange-kitten", "orange-cat", "gray-kitten", "gray-cat"];

const emptySetup = (): Setup => ({ pieces: {}, cats: { orange: 0, gray: 0 }, turn: "orange" });

const setupFromScene = ({ pieces, pools, turn }: Scene): Setup => ({
  pieces: { ...pieces },
  cats: { orange: pools.orange[1], gray: pools.gray[1] },
  turn: turn ?? "orange",
});

export function setupView({ page, study, tell }: StudyView) {
  const parts = partsIn(page.root, {
    "set-up": "button",
    setup: "dialog",
    "setup-form": "form",
    "setup-bed": "div",
    palette: "div",
    impossible: "p",
    "orange-pool": "select",
    "gray-pool": "select",
    mover: "select",
    "setup-rules": "select",
    position: "input",
    clear: "button",
    "setup-done": "button",
  });
  const bed = new Bed(parts["setup-bed"], place);
  const rules = () => parts["setup-rules"].value as Rules;
  let setup = emptySetup();
  let [inHand] = PALETTE;

  const paletteKeys = PALETTE.map((piece) => {
    const key = button("", () => {
      inHand = piece;
      draw();
    });
    key.ariaLabel = key.title = capital(piece.replace("-", " "));
    key.append(pieceIcon(piece));
    return key;
  });
  parts.palette.append(...paletteKeys);

  /**
   * Put the chosen piece on a square, or remove it if it is already there. The pool loses a cat
   * only if it has no kitten left.
   */
  function place(square: Square) {
    if (setup.pieces[square] === inHand) delete setup.pieces[square];
    else setup.pieces[square] = inHand;
    for (const color of COLORS) setup.cats[color] = Math.min(setup.cats[color], inPool(color));
    drawAll();
  }

  const inPool = (color: Color) => Math.max(PIECES - countOf(setup.pieces, color), 0);

  function drawPool(color: Color) {
    const [count, chosen] = [inPool(color), setup.cats[color]];
    const options = Array.from({ length: Math.max(count, chosen) + 1 }, (_, cats) => {
      const words = `${counted(Math.max(count - cats, 0), "kitten")}, ${counted(cats, "cat")}`;
      return new Option(words, String(cats), false, cats === chosen);
    });
    parts[`${color}-pool`].replaceChildren(...options);
  }

  /** Draw the set-up dialog from its position text. Return an error message if that is invalid. */
  function draw() {
    const read = readSetup(parts.position.value);
    if (typeof read !== "string") setup = read;
    const fault = typeof read === "string" ? read : whyImpossible(setup, rules());
    bed.show(positionOf(setup));
    paletteKeys.forEach((key, at) => key.setAttribute("aria-pressed", `${PALETTE[at] === inHand}`));
    COLORS.forEach(drawPool);
    parts.mover.value = setup.turn;
    say(parts.impossible, fault);
    parts["setup-done"].disabled = Boolean(fault);
    return fault;
  }

  function drawAll() {
    parts.position.value = positionText(positionOf(setup));
    draw();
  }

  function start() {
    study.addGame(recordFrom(setup, rules()));
    tell("Tap a square to play on from this position.");
    scrollTo(0, 0);
  }

  parts["set-up"].onclick = () => {
    setup = setupFromScene(study.shown.position);
    parts["setup-rules"].value = study.rules;
    drawAll();
    parts.setup.showModal();
  };
  parts.clear.onclick = () => {
    setup = emptySetup();
    drawAll();
  };
  for (const select of [parts["orange-pool"], parts["gray-pool"], parts.mover]) {
    select.onchange = () => {
      setup.turn = parts.mover.value as Color;
      for (const color of COLORS) setup.cats[color] = Number(parts[`${color}-pool`].value);
      drawAll();
    };
  }
  parts["setup-rules"].onchange = parts.position.oninput = draw;
  parts["setup-form"].onsubmit = start;

  /** Start a game from a pasted position, or show the position for correction if it is invalid. */
  return function openPosition(pasted: { text: string; rules: Rules }) {
    setup = emptySetup();
    parts.position.value = pasted.text;
    parts["setup-rules"].value = pasted.rules;
    if (draw()) parts.setup.showModal();
    else start();
  };
}

export type OpenPosition = ReturnType<typeof setupView>;
