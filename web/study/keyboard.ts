// The keyboard: shortcuts, typed moves, and moving about the bed.

import type { Kind, Square } from "../core/rules";
import { isInField, partsIn } from "../ui/dom";
import type { BedView } from "./bed-view";
import type { StudyView } from "./view";

type Shortcuts = Map<string, () => unknown>;
type Typed = { isInWords?: boolean; isSpacing?: boolean; square?: Square; isCat?: boolean };

/**
 * The milliseconds without a keystroke after which the user is taken to have stopped typing words.
 */
const PAUSE = 1500;
const IGNORED_KEYS = ["shift", "capslock", "backspace", "dead"];
const PART_OF_WRITING = ["enter", "delete"];
const DIRECTIONS: Record<string, [right: number, down: number] | undefined> = {
  arrowleft: [-1, 0],
  arrowright: [1, 0],
  arrowup: [0, -1],
  arrowdown: [0, 1],
};

/**
 * Return the keyboard shortcuts. They avoid the letters a to f, which name the board's columns. No
 * letter changes the game, since it may be the start of a word.
 */
function shortcutsOf({ page, study }: StudyView, bed: BedView): Shortcuts {
  const { comment } = partsIn(page.root, { comment: "textarea" });
  const always = (id: string) => {
    const key = partsIn(page.root, { [id]: "button" })[id];
    return () => key.hidden || key.click();
  };
  const studying = (id: string) => () => study.isBusy || always(id)();
  return new Map(
    Object.entries({
      home: studying("first"),
      arrowleft: studying("back"),
      arrowright: studying("forward"),
      end: studying("last"),
      arrowup: () => study.isBusy || study.goToAlternative(-1),
      arrowdown: () => study.isBusy || study.goToAlternative(1),
      m: studying("main-line"),
      t: bed.turn,
      "{": () => {
        studying("edit")();
        comment.focus();
      },
      "shift arrowup": studying("promote"),
      delete: studying("delete"),
      l: studying("lines-on"),
      "/": always("find"),
      "[": () => study.goToNeighbouringGame(-1),
      "]": () => study.goToNeighbouringGame(1),
      escape: () => study.cancelChoice(),
      "ctrl z": studying("undo"),
      "ctrl shift z": studying("redo"),
      "ctrl y": studying("redo"),
      "ctrl s": always(study.setting.saves ? "save" : "download"),
    }),
  );
}

/**
 * Return a function that classifies each keystroke as part of a move or of ordinary words. Words,
 * such as a comment typed outside its field, must not trigger shortcuts.
 */
function typingReader(shortcuts: Shortcuts) {
  let letters = "";
  let lastTime = 0;
  const areWords = () => !/^(c?[a-f][1-6]?|[^\p{L}]*)$/u.test(letters) && !shortcuts.has(letters);

  return (name: string): Typed => {
    if (areWords() && Date.now() - lastTime > PAUSE) letters = "";
    if (areWords() && PART_OF_WRITING.includes(name)) return { isInWords: true };
    if (name.length > 1) {
      [letters, lastTime] = ["", 0];
      return {};
    }
    // A space amid typing must not press the button that has the focus.
    if (name === " " && !letters && Date.now() - lastTime < PAUSE) return { isSpacing: true };
    if (name === " " && !letters) return {};
    letters += name;
    lastTime = Date.now();
    if (areWords()) return { isInWords: true };
    const [, cat, square] = letters.match(/^(c?)([a-f][1-6])$/) ?? [];
    if (!/[a-f]$/.test(letters)) letters = "";
    return { square, isCat: Boolean(cat) };
  };
}

/**
 * Return functions to play typed moves, and to take them back if they turn out to begin a sentence
 * such as "c3 was better".
 */
function typedMoves({ study }: StudyView, bed: BedView) {
  let run = { undoable: 0, from: study.step, steps: study.steps, time: 0 };
  const goesOn = () => run.steps === study.steps && Date.now() - run.time < 2 * PAUSE;
  return {
    play(square: Square, kind: Kind) {
      const start = goesOn() ? run : { undoable: study.history.undo.length, from: study.step };
      bed.tap(square, kind);
      run = { ...start, steps: study.steps, time: Date.now() };
    },
    takeBack() {
      if (goesOn() && study.step.isTried) study.goTo(run.from);
      const count = goesOn() ? study.history.undo.length - run.undoable : 0;
      for (let undone = 0; undone < count; undone++) study.undoOrRedo("undo");
      if (study.choice) study.cancelChoice();
    },
  };
}

function makeOneTabStop(squares: BedView["squares"]) {
  for (const [name, square] of squares) {
    square.tabIndex = name === "c3" ? 0 : -1;
    square.onfocus = () => squares.forEach((other) => (other.tabIndex = other === square ? 0 : -1));
    // A tapped square gives up the focus, so that the arrow keys step through the game again.
    square.addEventListener("click", ({ detail }) => detail && square.blur());
  }
}

/** Move the focus to the next square in a direction on the screen, however the board is rotated. */
function moveOnBed(squares: BedView["squares"], from: HTMLElement, [right, down]: number[]) {
  const row = ({ style }: HTMLElement) => parseInt(style.gridRowStart);
  const column = ({ style }: HTMLElement) => parseInt(style.gridColumnStart);
  for (const square of squares.values()) {
    if (row(square) === row(from) + down && column(square) === column(from) + right) square.focus();
  }
}

/**
 * Return a keystroke's name, such as `a`, `home` or `ctrl shift z`. Return null for a key that is
 * left to the browser or means nothing alone.
 */
function keyName({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent) {
  const name = key?.toLowerCase(); // autofill sends events without a key
  if (!name || IGNORED_KEYS.includes(name) || (altKey && name.length > 1)) return null;
  if ((ctrlKey || metaKey) && !altKey) return shiftKey ? `ctrl shift ${name}` : `ctrl ${name}`;
  return shiftKey && name === "arrowup" ? `shift ${name}` : name;
}

export function listenToKeyboard(view: StudyView, bed: BedView) {
  const { page, study } = view;
  const shortcuts = shortcutsOf(view, bed);
  const moves = typedMoves(view, bed);
  const readTyping = typingReader(shortcuts);

  /**
   * Return a key's action. Up and down have none where there is no variation, so the page scrolls.
   */
  function shortcutFor(name: string) {
    const hasAlternatives = (study.step.parent?.children.length ?? 0) > 1;
    if (["arrowup", "arrowdown"].includes(name) && !hasAlternatives) return undefined;
    return shortcuts.get(name);
  }

  function onKey(event: KeyboardEvent) {
    const [name, target] = [keyName(event), event.target];
    if (!name || !(target instanceof HTMLElement) || page.root.querySelector("dialog[open]"))
      return;
    if (isInField(event) && name !== "ctrl s") {
      if (name === "escape") target.blur();
      return;
    }
    const { isInWords, isSpacing, square, isCat } = readTyping(name);
    const [direction, shortcut] = [DIRECTIONS[name], shortcutFor(name)];
    if (isInWords) {
      moves.takeBack();
      view.tell("That is not a move. To write a comment, choose Comment and edit in the menu.");
    } else if (square) moves.play(square, isCat ? "cat" : study.kind);
    else if (direction && target.dataset.square) moveOnBed(bed.squares, target, direction);
    else if (shortcut) shortcut();
    else if (!isSpacing) return;
    event.preventDefault();
  }

  makeOneTabStop(bed.squares);
  addEventListener("keydown", onKey, { signal: page.signal });
}
