// Stepping, and the keyboard.

/** @param {number} steps */
function toAlternative(steps) {
  const all = view.step.parent?.children ?? [];
  goTo(all[(all.findIndex((one) => one === view.step) + steps + all.length) % all.length]);
}

byId("first").onclick = () => goTo(view.steps[0]);
byId("back").onclick = () => goTo(view.step.parent);
byId("forward").onclick = () => goTo(view.step.children[0]);
byId("last").onclick = () => goTo(lastOf(view.step));
byId("main-line").onclick = () => goTo(onMainLine(view.step));
byId("turn").onclick = () => bed.turn();
byId("cat").onclick = () => {
  view.kind = view.kind === "cat" ? "kitten" : "cat";
  draw();
};

/** A key does nothing while its button is out of sight. @param {HTMLElement} key */
const press = (key) => () => key.offsetParent && key.click();

/** No letter from a to f, which are files. @type {Record<string, () => unknown>} */
const SHORTCUTS = {
  home: press(byId("first")),
  arrowleft: press(byId("back")),
  arrowright: press(byId("forward")),
  end: press(byId("last")),
  arrowup: () => view.practice || toAlternative(-1),
  arrowdown: () => view.practice || toAlternative(1),
  m: press(byId("main-line")),
  t: press(byId("turn")),
  n: () => byId("comment").focus(),
  p: press(byId("promote")),
  delete: press(byId("delete")),
  l: press(byId("lines-on")),
  "/": press(byId("find")),
  "[": () => turnToGame(-1),
  "]": () => turnToGame(1),
  escape: () => ((view.choice = undefined), draw()),
  "ctrl z": press(byId("undo")),
  "ctrl shift z": press(byId("redo")),
  "ctrl y": press(byId("redo")),
  "ctrl s": () => (SETTING.saves ? confirmSave() : download(allText(), "boop")),
};

/** The bed is one stop for Tab. Within it the arrow keys move, as the eye sees it. @param {HTMLElement} square @param {string} key */
function moveOnBed(square, key) {
  const [right, down] = { arrowleft: [-1, 0], arrowright: [1, 0], arrowup: [0, -1], arrowdown: [0, 1] }[key] ?? [];
  const place = `${parseInt(square.style.gridRowStart) + (down ?? NaN)} ${parseInt(square.style.gridColumnStart) + (right ?? NaN)}`;
  [...bed.squares.values()].find(({ style }) => `${style.gridRowStart} ${style.gridColumnStart}` === place)?.focus();
}
for (const [name, square] of bed.squares) {
  square.tabIndex = name === "c3" ? 0 : -1;
  square.onfocus = () => bed.squares.forEach((other) => (other.tabIndex = other === square ? 0 : -1));
  square.addEventListener("click", ({ detail }) => detail && square.blur()); // after a tap, the arrow keys step
}

const PAUSE = 1500; // ms
const typing = { letters: "", last: 0 };

/** Whether a key belongs to words, such as a comment typed outside its box. Their letters are no commands. @param {string} name */
function continuesWords(name) {
  const isMoveOrCommand = (/** @type {string} */ keys) => /^(c?[a-f][1-6]?|[^\p{L}]*)$/u.test(keys) || Object.hasOwn(SHORTCUTS, keys);
  if (name.length > 1) return (typing.letters = ""), false;
  if (!isMoveOrCommand(typing.letters) && Date.now() - typing.last > PAUSE) typing.letters = "";
  Object.assign(typing, { letters: typing.letters + name, last: Date.now() });
  return !isMoveOrCommand(typing.letters);
}

onkeydown = (event) => {
  const { target, altKey, shiftKey } = event;
  const [key, isCommand] = [event.key?.toLowerCase(), (event.ctrlKey || event.metaKey) && !altKey];
  const name = isCommand ? `ctrl ${shiftKey ? "shift " : ""}${key}` : key;
  if (document.querySelector("dialog[open]") || ["shift", "capslock", "backspace", "dead"].includes(key) || (altKey && key.length > 1) || !(target instanceof HTMLElement)) return;
  if (isInField(event) && name !== "ctrl s") return void (key === "escape" && target.blur());
  if (continuesWords(name)) return tell("That is not a move. For a comment, use the text box."), event.preventDefault();
  const [, cat, square] = typing.letters.match(/^(c?)([a-f][1-6])$/) ?? [];
  if (!/[a-f]$/.test(typing.letters)) typing.letters = "";
  const isPlain = ["arrowup", "arrowdown"].includes(name) && (view.step.parent?.children.length ?? 0) < 2;
  if (square) tapSquare(square, cat ? "cat" : view.kind);
  else if (target.dataset.square && name.startsWith("arrow")) moveOnBed(target, name);
  else if (Object.hasOwn(SHORTCUTS, name) && !isPlain) SHORTCUTS[name]();
  else return;
  event.preventDefault();
};

