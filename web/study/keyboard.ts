// The keyboard: shortcuts, typed moves, and moving about the bed.

import type { Square } from "../core/rules";
import { partsIn } from "../ui/dom";
import type { BedView } from "./bed-view";
import { isInField, type StudyView } from "./view";

type Shortcuts = Map<string, () => unknown>;

/** Milliseconds of silence after which words have ended. */
const PAUSE = 1500;
const UNHEEDED = ["shift", "capslock", "backspace", "dead"];
const DIRECTIONS: Record<string, [right: number, down: number] | undefined> = {
  arrowleft: [-1, 0],
  arrowright: [1, 0],
  arrowup: [0, -1],
  arrowdown: [0, 1],
};

/** No letter from a to f, which are files. */
function shortcutsOf({ page, study }: StudyView): Shortcuts {
  const buttonOf = (id: string) => partsIn(page.root, { [id]: "button" })[id];
  const { comment } = partsIn(page.root, { comment: "textarea" });
  /** A key does nothing while its button is out of sight. */
  function press(id: string) {
    const key = buttonOf(id);
    return () => key.offsetParent && key.click();
  }
  return new Map(
    Object.entries({
      home: press("first"),
      arrowleft: press("back"),
      arrowright: press("forward"),
      end: press("last"),
      arrowup: () => study.practice || study.goToAlternative(-1),
      arrowdown: () => study.practice || study.goToAlternative(1),
      m: press("main-line"),
      t: press("turn"),
      n: () => comment.focus(),
      p: press("promote"),
      delete: press("delete"),
      l: press("lines-on"),
      "/": press("find"),
      "[": () => study.goToNeighbouringGame(-1),
      "]": () => study.goToNeighbouringGame(1),
      escape: () => study.cancelChoice(),
      "ctrl z": press("undo"),
      "ctrl shift z": press("redo"),
      "ctrl y": press("redo"),
      "ctrl s": () => buttonOf(study.setting.saves ? "save" : "download").click(),
    }),
  );
}

/** Tells a typed move from words, such as a comment typed outside its box, whose letters are no commands. */
function typingReader(shortcuts: Shortcuts) {
  let letters = "";
  let lastTime = 0;
  const areWords = () => !/^(c?[a-f][1-6]?|[^\p{L}]*)$/u.test(letters) && !shortcuts.has(letters);

  return (name: string): { isInWords?: boolean; square?: Square; isCat?: boolean } => {
    if (name.length > 1) {
      letters = "";
      return {};
    }
    if (areWords() && Date.now() - lastTime > PAUSE) letters = "";
    letters += name;
    lastTime = Date.now();
    if (areWords()) return { isInWords: true };
    const [, cat, square] = letters.match(/^(c?)([a-f][1-6])$/) ?? [];
    if (!/[a-f]$/.test(letters)) letters = "";
    return { square, isCat: Boolean(cat) };
  };
}

function makeOneTabStop(squares: BedView["squares"]) {
  for (const [name, square] of squares) {
    square.tabIndex = name === "c3" ? 0 : -1;
    square.onfocus = () => squares.forEach((other) => (other.tabIndex = other === square ? 0 : -1));
    // After a tap, the arrow keys step.
    square.addEventListener("click", ({ detail }) => detail && square.blur());
  }
}

/** As the eye sees it, however the bed is turned. */
function moveOnBed(squares: BedView["squares"], from: HTMLElement, [right, down]: number[]) {
  const row = ({ style }: HTMLElement) => parseInt(style.gridRowStart);
  const column = ({ style }: HTMLElement) => parseInt(style.gridColumnStart);
  for (const square of squares.values()) {
    if (row(square) === row(from) + down && column(square) === column(from) + right) square.focus();
  }
}

/** Such as `a`, `home` or `ctrl shift z`. Null for a key that is the browser's, or means nothing alone. */
function keyName({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent) {
  const name = key?.toLowerCase(); // autofill sends events without one
  if (!name || UNHEEDED.includes(name) || (altKey && name.length > 1)) return null;
  if ((ctrlKey || metaKey) && !altKey) return shiftKey ? `ctrl shift ${name}` : `ctrl ${name}`;
  return name;
}

export function listenToKeyboard(view: StudyView, bed: BedView) {
  const { page, study } = view;
  const shortcuts = shortcutsOf(view);
  const readTyping = typingReader(shortcuts);

  /** Up and down scroll the page, where there is no variation to go to. */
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
    const { isInWords, square, isCat } = readTyping(name);
    const [direction, shortcut] = [DIRECTIONS[name], shortcutFor(name)];
    if (isInWords) view.tell("That is not a move. For a comment, use the text box.");
    else if (square) bed.tap(square, isCat ? "cat" : study.kind);
    else if (direction && target.dataset.square) moveOnBed(bed.squares, target, direction);
    else if (shortcut) shortcut();
    else return;
    event.preventDefault();
  }

  makeOneTabStop(bed.squares);
  addEventListener("keydown", onKey, { signal: page.signal });
}
