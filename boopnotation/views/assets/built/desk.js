/* Generated from web/ by `npm run build`. Do not edit. */

// ui/storage.ts
var IN_TAB = "boop ";
function browserStore() {
  const unstored = window.name.startsWith(IN_TAB) ? JSON.parse(window.name.slice(IN_TAB.length)) : {};
  const isAllStored = () => Object.keys(unstored).length === 0;
  return {
    isAllStored,
    tab: tabMemory(),
    recall(name) {
      try {
        return JSON.parse(
          name in unstored ? JSON.stringify(unstored[name]) : localStorage.getItem(name) ?? "null"
        );
      } catch {
        return null;
      }
    },
    remember(name, value) {
      try {
        if (value === null) localStorage.removeItem(name);
        else localStorage.setItem(name, JSON.stringify(value));
        if (!(name in unstored)) return;
        delete unstored[name];
      } catch {
        unstored[name] = value;
      }
      window.name = isAllStored() ? "" : IN_TAB + JSON.stringify(unstored);
    },
    names() {
      try {
        return Object.keys({ ...localStorage, ...unstored });
      } catch {
        return Object.keys(unstored);
      }
    },
    onChange(listener, signal) {
      addEventListener("storage", ({ key }) => listener(key), { signal });
    }
  };
}
function tabMemory() {
  return {
    recall(name) {
      try {
        return JSON.parse(sessionStorage.getItem(name) ?? "null");
      } catch {
        return null;
      }
    },
    remember(name, value) {
      try {
        if (value === null) sessionStorage.removeItem(name);
        else sessionStorage.setItem(name, JSON.stringify(value));
      } catch {
      }
    }
  };
}

// browser/dialogs.ts
var UNDER = "under a dialog";
var OVER = "over a dialog";
var openDialog = () => [...document.querySelectorAll("dialog[open]:not([data-has-address])")].pop();
function closeDialogsOnBack(ifAllowed2) {
  let last = { state: history.state, link: location.href };
  const noteAddress = () => void (last = { state: history.state, link: location.href });
  function guard() {
    if (!openDialog() || history.state === OVER) return;
    ifAllowed2(() => {
      history.replaceState(UNDER, "");
      history.pushState(OVER, "");
    });
    noteAddress();
  }
  new MutationObserver(guard).observe(document.body, { subtree: true, attributeFilter: ["open"] });
  addEventListener("popstate", (event) => {
    if (history.state !== UNDER) return noteAddress();
    event.stopImmediatePropagation();
    if (last.state !== OVER) return history.forward();
    const dialog = openDialog();
    history.replaceState(dialog ? null : UNDER, "", last.link);
    noteAddress();
    if (dialog) dialog.close();
    else history.back();
  });
  return noteAddress;
}

// browser/http-service.ts
var SHORTEST_TIME_LIMIT = 4e3;
var LONGEST_TIME_LIMIT = 12e3;
var INVALID = [413, 422];
var ROUTES = {
  access: { method: "GET", path: "/api/access" },
  hall: { method: "GET", path: "/api/hall" },
  standings: { method: "GET", path: "/standings", isSlow: true, as: "text" },
  game: { method: "GET", path: "/api/game" },
  submit: { method: "POST", path: "/api/game" },
  names: { method: "GET", path: "/api/names" },
  twins: { method: "GET", path: "/api/twins" },
  removed: { method: "GET", path: "/api/removed" },
  bringBack: { method: "POST", path: "/api/removed" },
  settle: { method: "POST", path: "/api/losses" },
  desk: { method: "GET", path: "/api/desk" },
  order: { method: "POST", path: "/api/desk", isSlow: true },
  read: { method: "POST", path: "/api/study/read", isSlow: true },
  count: { method: "POST", path: "/api/study/count", isSlow: true },
  write: { method: "POST", path: "/api/study/write", isSlow: true, as: "blob" },
  rewrite: { method: "POST", path: "/api/study/rewrite", isSlow: true, as: "blob" },
  save: { method: "POST", path: "/api/study/save", isSlow: true },
  move: { method: "POST", path: "/api/study/move", isSlow: true },
  lines: { method: "POST", path: "/api/study/lines", isSlow: true },
  review: { method: "POST", path: "/api/study/review", isSlow: true },
  repairs: { method: "POST", path: "/api/study/repairs", isSlow: true }
};
async function send(route, request, key, signal) {
  const { method, path, as = "json" } = route;
  const query = method === "GET" ? String(new URLSearchParams(request)) : "";
  const response = await fetch(query ? `${path}?${query}` : path, {
    method,
    body: method === "POST" ? JSON.stringify(request) : void 0,
    headers: {
      "Content-Type": "application/json",
      ...key && { Authorization: `Bearer ${key.secret}` }
    },
    signal
  });
  if (response.ok)
    return { ok: true, reply: response.status === 204 ? null : await response[as]() };
  const { error } = await response.json();
  return { ok: false, error, isInvalid: INVALID.includes(response.status) };
}
function httpService(currentKey) {
  const changes = new EventTarget();
  let isUp = true;
  let timeLimit = SHORTEST_TIME_LIMIT;
  return {
    async ask(name, request, watch) {
      const [route, timeOut, start] = [ROUTES[name], new AbortController(), Date.now()];
      if (!route) throw new Error(`The server has no route for ${name}.`);
      const timer = route.isSlow ? void 0 : setTimeout(() => timeOut.abort(), timeLimit);
      const answer = await send(
        route,
        request,
        currentKey(),
        watch?.signal ?? timeOut.signal
      ).catch(() => null);
      clearTimeout(timer);
      if (watch?.signal.aborted) return null;
      if (!route.isSlow)
        timeLimit = Math.min(
          Math.max(2 * (Date.now() - start), SHORTEST_TIME_LIMIT),
          LONGEST_TIME_LIMIT
        );
      if (isUp !== Boolean(answer)) {
        isUp = Boolean(answer);
        changes.dispatchEvent(new Event("change"));
      }
      return answer;
    },
    isUp: () => isUp,
    onUpOrDown: (listener, signal) => changes.addEventListener("change", listener, { signal }),
    role: () => currentKey()?.role ?? null
  };
}

// browser/context.ts
var REMEMBERED = "has a way back";
var PATHS = {
  hall: "/",
  score: "/board",
  replay: "/view",
  study: "/study",
  standings: "/standings",
  desk: "/desk",
  sheets: "/sheets"
};
function ifAllowed(change) {
  try {
    change();
  } catch (error) {
    console.warn(error);
  }
}
function browserNavigation() {
  const noteAddress = closeDialogsOnBack(ifAllowed);
  function changeAddress(change) {
    ifAllowed(change);
    noteAddress();
  }
  return {
    here: () => new URL(location.href),
    linkTo(page, query = "") {
      const text = typeof query === "string" ? query : String(new URLSearchParams(query));
      return text ? `${PATHS[page]}?${text}` : PATHS[page];
    },
    go: (link) => location.assign(link),
    replace: (link) => location.replace(link),
    rewrite(link) {
      if (new URL(link, location.href).href === location.href) return;
      changeAddress(() => history.replaceState(history.state, "", link));
    },
    remember: () => changeAddress(() => history.pushState(REMEMBERED, "")),
    forget: () => history.state === REMEMBERED && history.back(),
    reload: () => location.reload(),
    setTitle: (title) => document.title = title,
    onHashChange(listener, signal) {
      const onChange = ({ newURL }) => newURL === location.href && listener();
      addEventListener("hashchange", onChange, { signal });
    }
  };
}
function storedKey(storage, folder) {
  const desk = storage.recall(`desk ${folder}`);
  if (desk) return { role: "organiser", secret: desk };
  const key = storage.recall(`key ${folder}`);
  return key ? { role: "scorer", secret: key } : null;
}
function takeKeyFromLink(storage, folder) {
  const link = new URLSearchParams(location.hash.slice(1));
  const [key, desk] = [link.get("key"), link.get("desk")];
  if (!key && !desk) return false;
  if (desk) storage.remember(`desk ${folder}`, desk);
  const oldKey = storage.recall(`key ${folder}`);
  if (key && key !== oldKey) {
    if (oldKey) storage.remember(`desk ${folder}`, null);
    storage.remember(`key ${folder}`, key);
  }
  if (storage.isAllStored()) history.replaceState(null, "", location.pathname + location.search);
  return true;
}
function folderContext() {
  const { folderId: id = "", folderName: name = "" } = document.body.dataset;
  const storage = browserStore();
  takeKeyFromLink(storage, id);
  addEventListener("hashchange", () => {
    if (takeKeyFromLink(storage, id)) location.reload();
  });
  const service = httpService(() => storedKey(storage, id));
  return { service, storage, navigation: browserNavigation(), folder: { id, name } };
}

// ui/dom.ts
function partsIn(root, wanted) {
  const parts = Object.entries(wanted).map(([id, tag]) => {
    const part = root.querySelector(`${tag}#${id}`);
    if (!part) throw new Error(`The page has no ${tag}#${id}.`);
    return [id, part];
  });
  return Object.fromEntries(parts);
}
var fieldOf = (form, name) => form.elements.namedItem(name);
var controlAt = (target) => target instanceof Element ? target.closest("button, a") : null;
function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  for (const child of children) if (child) made.append(child);
  return made;
}
function svgElement(tag, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  return made;
}
var button = (label, onclick, className = "") => element("button", { type: "button", className, onclick }, label);
function say(line, text) {
  if (line.textContent !== (text || "")) line.textContent = text || "";
  line.hidden = !text;
}
function refill(parent, shown, make) {
  const source = JSON.stringify(shown);
  if (parent.filled?.source === source && parent.filled.first === parent.firstChild) return;
  parent.replaceChildren(...make().flatMap((child) => child || []));
  parent.filled = { source, first: parent.firstChild };
}
function onClicks(root, handlers) {
  for (const [id, handler] of Object.entries(handlers)) {
    partsIn(root, { [id]: "button" })[id].onclick = () => void handler();
  }
}

// core/drawings.ts
var PENS = {
  G: { name: "Green", ink: "#15781b" },
  R: { name: "Red", ink: "#c62d22" },
  Y: { name: "Yellow", ink: "#d98600" },
  B: { name: "Blue", ink: "#1f4fa8" }
};
var CIRCLE = "[GRYB][a-f][1-6]";
var ARROW = `${CIRCLE}[a-f][1-6]`;
var DRAWING = new RegExp(
  String.raw` ?\[%(?:csl\s+${CIRCLE}(?:\s*,\s*${CIRCLE})*|cal\s+${ARROW}(?:\s*,\s*${ARROW})*)\s*\]`,
  "g"
);

// core/rules.ts
var RULE_SETS = [
  "instant-win",
  "kittens",
  "own-turn",
  "instant-graduation"
];
var BED = [..."abcdef"].flatMap((file) => [..."123456"].map((rank) => file + rank));
function stepFrom(square, files, ranks) {
  const [file, rank] = ["abcdef"[square.charCodeAt(0) - 97 + files], Number(square[1]) + ranks];
  return file && rank >= 1 && rank <= 6 ? file + rank : null;
}
var LINES = BED.flatMap(
  (square) => [
    [0, 1],
    [1, -1],
    [1, 0],
    [1, 1]
  ].map(
    ([files, ranks]) => [0, 1, 2].flatMap((steps) => stepFrom(square, steps * files, steps * ranks) ?? [])
  ).filter((line) => line.length === 3)
);

// core/record.ts
var OVERRULING = ["forfeit", "time", "adjudication"];
var OFF_THE_BED = [...OVERRULING, "resignation", "agreement", "repetition", "bye", "unrecorded"];

// core/record-words.ts
var RULE_WORDS = {
  "instant-win": {
    name: "The usual game",
    meaning: "Three cats in a row win at once, whoever booped them there."
  },
  kittens: {
    name: "Kittens only",
    meaning: "For young players: there are no cats, and three kittens in a row win."
  },
  "own-turn": {
    name: "Win only on your move",
    meaning: "Three cats in a row win only at the end of their owner's move."
  },
  "instant-graduation": {
    name: "Graduate on any move",
    meaning: "As usual, but a line graduates at once, whoever booped it together."
  }
};

// ui/taps.ts
var DOUBLE_TAP = 500;
var SLOW_DOUBLE_TAP = 650;
var FINGERTIP = 32;
function dropStrayTaps(root, tab) {
  let lastTapped;
  let lastTap = tab.recall("tap") ?? { x: 0, y: 0, time: 0 };
  function dropIfStray(event) {
    if (!event.detail) return;
    const time = performance.timeOrigin + event.timeStamp;
    const [control, tap] = [controlAt(event.target), { x: event.clientX, y: event.clientY, time }];
    const within = control === lastTapped && control?.hasAttribute("data-square") ? SLOW_DOUBLE_TAP : DOUBLE_TAP;
    const isClose = Math.abs(tap.time - lastTap.time) < within && Math.hypot(tap.x - lastTap.x, tap.y - lastTap.y) < FINGERTIP;
    const hasMoved = controlAt(document.elementFromPoint(lastTap.x, lastTap.y)) !== lastTapped;
    if (control && isClose && (control === lastTapped ? !control.hasAttribute("data-repeats") : hasMoved)) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    [lastTapped, lastTap] = [control, tap];
  }
  root.addEventListener("click", dropIfStray, true);
  return () => tab.remember("tap", lastTap);
}

// ui/page.ts
var Page = class {
  service;
  storage;
  navigation;
  root;
  #life = new AbortController();
  /** A signal that aborts on unmounting. Pass it to every listener outside `root`. */
  signal = this.#life.signal;
  unmount = () => this.#life.abort();
  constructor(root, context) {
    this.root = root;
    this.service = context.service;
    this.storage = context.storage;
    this.navigation = context.navigation;
  }
  async ask(name, request, watch) {
    const answer = await this.service.ask(name, request, watch);
    return this.signal.aborted ? new Promise(() => {
    }) : answer;
  }
  /** Ask the service, and retry each second until an answer comes. */
  async insist(name, request) {
    for (; ; ) {
      const answer = await this.ask(name, request);
      if (answer) return answer;
      await this.pause(1e3);
    }
  }
  pause(milliseconds) {
    return new Promise((resume) => {
      setTimeout(() => this.signal.aborted || resume(), milliseconds);
    });
  }
  /** Call `listener` when the page is unmounted, and whenever the browser leaves the page. */
  onLeave(listener) {
    addEventListener("pagehide", listener, { signal: this.signal });
    this.signal.addEventListener("abort", listener);
  }
};
function addMarkup(root, { navigation }, markup) {
  const added = element("div", { innerHTML: markup });
  for (const link of added.querySelectorAll("a[data-page]")) {
    link.href = navigation.linkTo(link.dataset.page);
  }
  for (const select of added.querySelectorAll("select[data-rule-sets]")) {
    select.append(...RULE_SETS.map((rules) => new Option(RULE_WORDS[rules].name, rules)));
  }
  for (const key of added.querySelectorAll("[data-closes]")) {
    key.addEventListener("click", () => key.closest("dialog")?.close());
  }
  root.append(...added.childNodes);
}
function mountPage(parent, context, className, markup) {
  const root = element("div", { className: `page ${className}` });
  addMarkup(root, context, markup);
  parent.append(root);
  const page = new Page(root, context);
  page.onLeave(dropStrayTaps(root, context.storage.tab));
  page.signal.addEventListener("abort", () => root.remove());
  return page;
}

// ui/question.html
var question_default = '<dialog id="question" aria-labelledby="asked">\n  <form method="dialog">\n    <strong id="asked"></strong>\n    <div id="asked-about"></div>\n    <div id="answers"></div>\n    <button id="unasked"></button>\n  </form>\n</dialog>\n';

// ui/question.ts
function questionDialog(root) {
  if (!root.querySelector("#question")) root.insertAdjacentHTML("beforeend", question_default);
  const parts = partsIn(root, {
    question: "dialog",
    asked: "strong",
    "asked-about": "div",
    answers: "div",
    unasked: "button"
  });
  const close = (event) => controlAt(event.target) && parts.question.close();
  parts.answers.addEventListener("click", close, { capture: true });
  return (question, answers, shown, leaving = answers.length ? "Cancel" : "Close") => {
    parts["asked-about"].replaceChildren(...shown ? [shown] : []);
    parts.asked.textContent = question;
    parts.answers.replaceChildren(...answers);
    parts.unasked.textContent = leaving;
    if (!parts.question.open) parts.question.showModal();
    return new Promise((resume) => {
      parts.question.onclose = () => parts.question.open || resume();
    });
  };
}

// ui/files.ts
function onChosen(field, take) {
  field.onchange = () => {
    const files = [...field.files ?? []];
    field.value = "";
    if (files.length) take(files);
  };
}
function base64Of(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onerror = reject;
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.readAsDataURL(file);
  });
}

// ui/bed.ts
var FILES = "abcdef";
var SQUARES = [..."654321"].flatMap((rank) => [...FILES].map((file) => file + rank));
function pieceIcon(piece) {
  const icon = svgElement("svg", {
    class: "piece",
    viewBox: "-52 -54 104 104",
    "aria-hidden": true
  });
  icon.append(svgElement("use", { href: `#${piece}` }));
  return icon;
}
var coordinates = (square) => [FILES.indexOf(square[0]), 6 - Number(square[1])];
var angleBetween = (from, to) => Math.round(Math.atan2(to[1] - from[1], to[0] - from[0]) * 180 / Math.PI);
var figure = (name, place, degrees = 0) => svgElement("use", { href: `#${name}`, transform: `translate(${place}) rotate(${degrees})` });
function tracesOf({ placed, boops, removed }, centre) {
  if (!placed) return [];
  const away = boops.map(
    ([origin]) => figure("booped", centre(origin), angleBetween(centre(placed[0]), centre(origin)))
  );
  return [...away, ...removed.map((square) => figure("graduated", centre(square)))];
}
var drawingShapes = (drawings, centre) => drawings.map(({ pen, from, to }) => {
  const [[x, y], [toX, toY], { ink }] = [centre(from), centre(to), PENS[pen]];
  const length = Math.round(Math.hypot(toX - x, toY - y));
  const shape = length ? svgElement("path", {
    d: `M24-8H${length - 46}V-24L${length - 8} 0 ${length - 46} 24V8H24Z`,
    transform: `translate(${x} ${y}) rotate(${angleBetween([x, y], [toX, toY])})`,
    fill: ink,
    stroke: "#fff",
    "stroke-width": 2,
    opacity: 0.85
  }) : svgElement("circle", { cx: x, cy: y, r: 44, fill: "none", stroke: ink, "stroke-width": 8 });
  shape.dataset.drawn = pen + from + (length ? to : "");
  return shape;
});
var Bed = class {
  root;
  squares = /* @__PURE__ */ new Map();
  traces = svgElement("svg", {
    class: "traces",
    viewBox: "0 0 600 600",
    "aria-hidden": true
  });
  quarterTurns = 0;
  scene;
  marked = [];
  hints = [];
  drawings = [];
  /** Build a bed in `root`. With `onTap` its squares are buttons, and otherwise it is one image. */
  constructor(root, onTap) {
    this.root = root;
    root.role = onTap ? "group" : "img";
    for (const name of SQUARES) {
      const square = element(onTap ? "button" : "div", {}, element("span", {}, name));
      square.dataset.square = name;
      if (onTap) square.setAttribute("type", "button");
      if (onTap) square.onclick = () => onTap(name);
      this.squares.set(name, square);
      root.append(square);
    }
    root.append(this.traces);
  }
  turn(quarterTurns = this.quarterTurns + 1) {
    this.quarterTurns = quarterTurns % 4;
    this.root.parentElement?.setAttribute("data-turns", String(this.quarterTurns));
    if (this.scene)
      this.show(this.scene, { marked: this.marked, hints: this.hints, drawings: this.drawings });
  }
  show(scene, {
    from = null,
    marked = scene.winning,
    hints = [],
    drawings = []
  } = {}) {
    this.scene = scene;
    this.marked = marked;
    this.hints = hints;
    this.drawings = drawings;
    const isTaken = ({ square }, at) => [
      scene.pieces[square],
      ...hints.slice(0, at).map((one) => one.square === square && one.piece)
    ].some(Boolean);
    this.traces.replaceChildren(
      ...tracesOf(scene, (square) => this.#centre(square)),
      ...hints.map((hint, at) => this.#hint(hint, isTaken(hint, at))),
      ...drawingShapes(drawings, (square) => this.#centre(square))
    );
    const spoken = [];
    for (const [name, square] of this.squares) {
      const [column, row2] = this.#turned(coordinates(name));
      const piece = scene.pieces[name]?.replace("-", " ");
      square.style.gridArea = `${row2 + 1} / ${column + 1}`;
      square.className = "square";
      square.classList.toggle("dark", (column + row2) % 2 === 1);
      square.classList.toggle("last", scene.placed?.[0] === name);
      square.classList.toggle("marked", marked.includes(name));
      if (square.onclick) square.ariaLabel = `${name}, ${piece ?? "empty"}`;
      if (piece) spoken.push(`${piece} on ${name}`);
    }
    this.root.ariaLabel = `The bed: ${spoken.join(", ") || "empty"}`;
    this.root.querySelectorAll(".piece").forEach((piece) => piece.remove());
    const icons = {};
    for (const [name, piece] of Object.entries(scene.pieces)) icons[name] = this.#put(name, piece);
    const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (from && scene.placed && !isCalm) this.#animate(scene, from, icons);
  }
  #turned([column, row2]) {
    for (let turn = 0; turn < this.quarterTurns; turn++) [column, row2] = [5 - row2, column];
    return [column, row2];
  }
  #offset(place) {
    return this.#turned(place).map((steps) => `${100 * steps}%`).join(" ");
  }
  #centre(square) {
    return this.#turned(coordinates(square)).map((steps) => 50 + 100 * steps);
  }
  /**
   * Return the SVG of a hint. If the square is taken, the hint's piece is drawn small in a corner.
   */
  #hint({ kind, square, piece, badge }, isTaken) {
    const hint = svgElement("g", {
      class: `hint ${kind}`,
      "data-to": square,
      transform: `translate(${this.#centre(square)})`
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
  #put(square, piece) {
    const icon = pieceIcon(piece);
    icon.dataset.on = square;
    icon.style.translate = this.#offset(coordinates(square));
    this.root.append(icon);
    return icon;
  }
  /** Animate a move: the piece lands, its neighbours slide, and the pieces that leave fade out. */
  #animate(scene, before, icons) {
    const leaving = (square, piece, delay) => {
      const icon = this.#put(square, piece);
      delete icon.dataset.on;
      icon.animate({ opacity: 0 }, { delay, duration: 260, fill: "forwards" }).onfinish = () => icon.remove();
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
      const stop = target ? end : start.map((value, axis) => value + (end[axis] - value) / 4);
      const icon = target ? icons[target] : leaving(origin, piece, 200);
      icon.animate(
        { translate: [this.#offset(start), this.#offset(stop)] },
        { delay: 100, duration: 280, easing: "ease-out", fill: "both" }
      );
    }
  }
};

// ui/sides.ts
function sidesOf(records = [], keys = []) {
  const sides = records.map(({ heading, place, verdict, fault, moves, scene }, at) => {
    const picture = scene && element("div", { className: "bed small" });
    if (picture) new Bed(picture).show(scene);
    const marked = moves.flatMap((move, index) => {
      const text = index ? move.replace(/^\d+\.\.\. /, "") : move;
      const differs = records.some((other) => other.moves.length && other.moves[index] !== move);
      return [differs ? element("mark", {}, text) : text, " "];
    });
    return element(
      "div",
      {},
      element("strong", {}, heading ? `${heading}: ${verdict}` : verdict),
      place && element("p", { className: "soft" }, place),
      picture,
      element("p", {}, fault, ...marked),
      keys[at]
    );
  });
  return sides.length > 0 && element("div", { className: "sides" }, ...sides);
}

// desk/handing-in.ts
function offerHandingIn({ root, state, askQuestion, device }) {
  const parts = partsIn(root, {
    "hand-in": "button",
    handing: "dialog",
    "handing-form": "form",
    "handed-file": "input",
    "handed-label": "span",
    "handed-text": "textarea",
    unhand: "button"
  });
  async function handIn(file, seats) {
    const content = await base64Of(file);
    const done = await state.order({
      action: "hand-in",
      file: file.name,
      content,
      seats,
      round: state.round
    });
    if (done?.whose) askBoard(file, done.whose);
  }
  function askBoard(file, { game, winner, boards, is_seated }) {
    const askColors = ([round, one, other]) => {
      const key = (orange, gray) => button(winner === "gray" ? gray : orange, () => handIn(file, [round, orange, gray]));
      const keys2 = [key(one, other), key(other, one)];
      askQuestion(winner ? "Who won this game?" : "Who played Orange in this game?", keys2);
    };
    const keys = boards.map((seats) => {
      const [round, orange, gray] = seats;
      return button(
        `${state.event?.rounds[round - 1].title}: ${orange} – ${gray}`,
        () => is_seated ? handIn(file, seats) : askColors(seats)
      );
    });
    const otherwise = state.latestRound > 1 && !is_seated ? " For another round, first choose it at the desk." : "";
    const question = is_seated ? "Which board is this game for?" : "Whose game is it?";
    askQuestion(question + otherwise, keys, sidesOf([game]));
  }
  if (device) parts["handed-label"].textContent = "Or paste its link, or its text";
  parts["hand-in"].onclick = () => {
    parts["handing-form"].reset();
    parts.handing.showModal();
  };
  parts.unhand.onclick = () => parts.handing.close();
  onChosen(parts["handed-file"], ([file]) => {
    parts.handing.close();
    handIn(file);
  });
  parts["handing-form"].onsubmit = async () => {
    const pasted = parts["handed-text"].value;
    const linked = await device?.readLink(pasted);
    if (typeof linked === "string") return state.tell(linked, true);
    handIn(new File([linked?.text ?? pasted], "the pasted text"));
  };
}

// desk/seats.ts
var seatedPlayers = ({ matches }) => matches.flatMap((match) => match.players);
var waitingPlayers = ({ matches }) => matches.filter((match) => match.status === "waiting").flatMap((match) => match.players);
var isBegun = ({ players, status }) => !!players[1] && status !== "waiting";
function chooseTwo({ root, state }, action, lists) {
  const parts = partsIn(root, {
    seats: "dialog",
    swapping: "form",
    one: "select",
    other: "select",
    "one-label": "span",
    "other-label": "span",
    unswap: "button",
    reseat: "button"
  });
  const { seen } = state.event;
  const seated = new Set(seatedPlayers(state));
  const option = (name) => new Option(seated.has(name) || action === "replace" ? name : `${name} (no seat)`, name);
  for (const [at, id] of ["one", "other"].entries()) {
    const { label, names } = lists[at];
    parts[`${id}-label`].textContent = label;
    parts[id].replaceChildren(...names.map(option));
  }
  if (parts.one.value === parts.other.value) parts.other.selectedIndex = 1;
  parts.reseat.textContent = action === "swap" ? "Swap" : "Give the seat";
  parts.swapping.onsubmit = (event) => {
    event.preventDefault();
    parts.seats.close();
    state.order({ action, seen, names: [parts.one.value, parts.other.value] });
  };
  parts.unswap.onclick = () => parts.seats.close();
  parts.seats.showModal();
}
function offerSwap(desk) {
  const listed = desk.state.event.players.filter((one) => !one.is_struck).map((one) => one.name);
  const begun = desk.state.matches.filter(isBegun);
  const names = [.../* @__PURE__ */ new Set([...seatedPlayers(desk.state), ...listed])].filter(
    (name) => !begun.some(({ players }) => players.includes(name))
  );
  chooseTwo(desk, "swap", [
    { label: "This player", names },
    { label: "changes seats with", names }
  ]);
}
var offerSeat = (desk, outside, seated) => chooseTwo(desk, "replace", [
  { label: "This player", names: outside },
  { label: "takes the seat of", names: seated }
]);

// desk/players.ts
function seatingButtons(desk, name) {
  const { state } = desk;
  const { settings, players } = state.event;
  const playoffRound = state.latestRound - settings.rounds;
  const isStaying = (name2) => players.some((one) => one.name === name2 && !one.has_left);
  const byes = state.matches.filter((one) => !one.players[1] && isStaying(one.players[0]));
  const waiting = waitingPlayers(state);
  const maySwap = playoffRound > 0 ? playoffRound === 1 : settings.system === "swiss";
  const ways = [];
  if (seatedPlayers(state).includes(name)) return [];
  const opponent = byes.length === 1 ? byes[0].players[0] : "a player with a bye";
  if (byes.length && playoffRound <= 0)
    ways.push(button(`Now, against ${opponent}`, () => state.order({ action: "add-now", name })));
  if (maySwap && waiting.length)
    ways.push(button("Now, in a no-show's place", () => offerSeat(desk, [name], waiting)));
  return ways;
}
function askWhenToStart(desk, name) {
  const { state, askQuestion } = desk;
  const add = () => state.order({ action: "add", name });
  const ways = seatingButtons(desk, name);
  if (!ways.length) return add();
  if (state.latestRound <= state.event.settings.rounds && state.event.next)
    ways.push(button("From the next round", add));
  askQuestion(`When does ${name} start?`, ways);
}
function playerLine(desk, player) {
  const { name, plays, has_left, is_struck, would_lose_bye } = player;
  const { state, askQuestion } = desk;
  const { system, rounds } = state.event.settings;
  const round = state.latestRound;
  const mayStrike = system === "round-robin" && round > 0 && round <= rounds && !is_struck;
  const key = (label, onclick) => Object.assign(button(label, onclick), { ariaLabel: `${label} ${name}` });
  const strike = () => askQuestion(`Strike ${name} from the table? Their matches then count for nobody.`, [
    button("Strike them", () => state.order({ action: "strike", name }), "primary")
  ]);
  const drop = () => askQuestion(`For how long is ${name} leaving?`, [
    button("For one round", () => state.order({ action: "rest", name })),
    button(
      would_lose_bye ? "For good, losing this round's bye" : "For good",
      () => state.order({ action: "drop", name })
    )
  ]);
  const rename = () => {
    const typed = prompt(`The right spelling of ${name}`, name);
    if (typed && typed !== name) state.order({ action: "rename", name, new: typed });
  };
  const maySit = plays && round <= rounds && seatingButtons(desk, name).length > 0;
  const keys = element(
    "span",
    { className: "keys" },
    maySit && key("Seat", () => askQuestion(`When does ${name} start?`, seatingButtons(desk, name))),
    has_left && mayStrike && key("Strike", strike),
    key("Rename", rename),
    plays ? key("Drop", drop) : key("Bring back", () => askWhenToStart(desk, name))
  );
  const absence = is_struck ? "struck" : has_left ? "has left" : "not in the next round";
  const remark = plays ? maySit && "no seat in this round" : absence;
  const names = element(
    "span",
    { className: "names" },
    name,
    remark && element("small", {}, remark)
  );
  return element("div", { className: "line" }, names, keys);
}
function playersView(desk) {
  const parts = partsIn(desk.root, { players: "div", add: "form", latecomer: "input" });
  let awaited = "";
  parts.add.onsubmit = (event) => {
    event.preventDefault();
    awaited = parts.latecomer.value.trim().replace(/\s+/g, " ");
    askWhenToStart(desk, awaited);
  };
  return ({ players, settings }) => {
    const seats = desk.state.matches.map((one) => one.players);
    const round = [desk.state.latestRound, seats, waitingPlayers(desk.state).length > 0];
    refill(parts.players, [players, settings, round], () => {
      if (players.some(({ name }) => name === awaited)) {
        parts.add.reset();
        awaited = "";
      }
      return players.map((player) => playerLine(desk, player));
    });
  };
}

// desk/poster.ts
var SIZES = [36, 30, 26, 22, 20, 18];
var TURN_AFTER = 1e4;
function row({ board, players: [orange, gray], result, is_struck }) {
  return element(
    "div",
    {},
    element("b", {}, gray ? String(board) : "Bye"),
    element("span", {}, orange),
    element("span", {}, gray),
    element("small", {}, gray || is_struck ? result : "")
  );
}
function posterView({ root, state }, page) {
  const parts = partsIn(root, {
    "poster-title": "h2",
    poster: "div",
    whose: "select",
    turn: "button",
    code: "img",
    caption: "figcaption"
  });
  const { poster } = parts;
  let shown = 0;
  let turned = Date.now();
  function layOut() {
    for (const size of SIZES) {
      poster.style.setProperty("--size", `${size}px`);
      if (poster.scrollWidth <= poster.clientWidth) break;
    }
    const gap = parseFloat(getComputedStyle(poster).columnGap) || 0;
    const step = poster.getBoundingClientRect().width + gap;
    const pages = Math.ceil(poster.scrollWidth / step) || 1;
    shown %= pages;
    poster.scrollLeft = shown * step;
    say(parts.turn, pages > 1 && `Page ${shown + 1} of ${pages} ›`);
  }
  function turn() {
    shown++;
    turned = Date.now();
    layOut();
  }
  parts.whose.onchange = () => state.show("poster");
  addEventListener("resize", layOut, { signal: page.signal });
  onClicks(root, { back: () => state.show("desk"), print: () => print(), turn });
  return ({ rounds, settings }, links) => {
    const { title = "No round is paired yet", matches = [] } = rounds.at(-1) ?? {};
    const heading = `${settings.name} · ${title}. The first named is Orange, and starts.`;
    parts["poster-title"].textContent = heading;
    refill(poster, matches, () => matches.map(row));
    const hasResults = matches.some((one) => one.is_struck || one.players[1] && one.result);
    poster.classList.toggle("has-results", hasResults);
    const [link, picture] = links[parts.whose.value] ?? [];
    parts.whose.hidden = parts.code.parentElement.hidden = !link;
    if (picture && parts.code.getAttribute("src") !== picture) parts.code.src = picture;
    parts.caption.textContent = parts.whose.value === "scorers" ? "Scan, and tap your board to score it." : `Follow the games at ${link}`;
    if (Date.now() - turned > TURN_AFTER) turn();
    else layOut();
  };
}

// desk/rounds.ts
var MOST_NAMED = 8;
function askMatchResult({ state, askQuestion }, round, { board, players, result, has_desks_result, has_moves, ways }) {
  const isPlayoff = round > (state.event?.settings.rounds ?? round);
  const bestOf = state.event?.settings.best_of ?? 1;
  const needed = Math.floor(bestOf / 2) + 1;
  const enter = (text) => state.order({ action: "result", round, board, players, text });
  const answer = (label, text) => button(label, () => {
    if (!has_moves) return enter(text);
    askQuestion(
      `${players.join(" – ")} has moves on record, and stands at ${result}. Overrule that? ${label}.`,
      [button("Overrule it", () => enter(text), "primary")]
    );
  });
  const wins = Array.from({ length: bestOf - needed + 1 }, (_, lost) => {
    const score = bestOf > 1 ? ` ${needed}–${lost}` : "";
    return [
      answer(`${players[0]} won${score}`, `${needed}-${lost}`),
      answer(`${players[1]} won${score}`, `${lost}-${needed}`)
    ];
  });
  const now = result ? `Now: ${players.join(" – ")}, ${result}.` : "It has none yet.";
  askQuestion(`Board ${board}: the result of the whole match. ${now}`, [
    ...wins.flat(),
    answer(`${players[0]} did not come`, "-:+"),
    answer(`${players[1]} did not come`, "+:-"),
    ...isPlayoff ? [] : [answer("Drawn", `${bestOf / 2}-${bestOf / 2}`)],
    answer("Neither came", "0-0"),
    ...has_desks_result ? [button("Take back the desk's result", () => enter("*"))] : [],
    ...ways.map(
      ({ key, way, label }) => button(label, () => state.order({ action: "settle", key, way }))
    )
  ]);
}
function matchLine(desk, round, match) {
  const { board, players, result, status, is_struck } = match;
  const isBye = players.length < 2;
  const key = !isBye && !is_struck && button("Result", () => askMatchResult(desk, round, match));
  if (key) key.ariaLabel = `Result of board ${board}`;
  const number = element("span", { className: "number" }, isBye ? "Bye" : String(board));
  const progress = (!isBye || is_struck) && element("small", {}, result || "not started");
  const names = element("span", { className: "names" }, players.join(" – "), progress);
  return element("div", { className: `line ${is_struck ? "struck" : status}` }, number, names, key);
}
function obstacles({ rounds, disputes, doubts }) {
  const waiting = rounds.flatMap(({ title, matches }) => {
    const open = matches.filter(({ status }) => status !== "decided" && status !== "disputed");
    const numbers = open.map(({ board }) => board).join(", ");
    const boards = open.length > MOST_NAMED ? `${open.length} boards` : `boards ${numbers}`;
    return open.length ? `${title} waits for ${open[1] ? boards : `board ${numbers}`}.` : [];
  });
  const isStopped = disputes.length > 0 || doubts.some((doubt) => doubt.stops);
  return isStopped ? ["First settle what is marked in red above.", ...waiting] : waiting;
}
function roundsView(desk) {
  const { root, state, askQuestion, device } = desk;
  const parts = partsIn(root, {
    "hand-in": "button",
    download: "button",
    winners: "p",
    pair: "button",
    display: "button",
    sheets: "a",
    waiting: "p",
    undo: "button",
    unpair: "button",
    "round-title": "h2",
    rounds: "select",
    matches: "div",
    changes: "div",
    noted: "details",
    notes: "ul"
  });
  parts.rounds.onchange = () => state.showRound(parts.rounds.selectedIndex + 1);
  onClicks(root, {
    pair() {
      const [round, open] = [state.latestRound, state.event?.doubts.length ?? 0];
      const pair = () => {
        state.round = null;
        state.order({ action: "pair", round });
      };
      if (!open) return pair();
      const things = open > 1 ? `${open} things are` : "One thing is";
      askQuestion(`${things} still to settle, and may change the table or the pairing.`, [
        button("Pair all the same", pair)
      ]);
    },
    unpair() {
      const round = state.latestRound;
      askQuestion("Take back the pairing of this round?", [
        button("Unpair it", () => state.order({ action: "unpair", round }), "primary")
      ]);
    },
    undo() {
      const { seen, last_change } = state.event;
      askQuestion(`Take this back? ${last_change}`, [
        button("Take it back", () => state.order({ action: "undo", seen }), "primary")
      ]);
    },
    swap: () => offerSwap(desk),
    display: () => state.show("poster"),
    publish: () => device ? device.downloadSite() : state.order({ action: "publish" }),
    download: () => device?.downloadEvent()
  });
  return (event) => {
    const { rounds, next, winners, notes, last_change } = event;
    const waiting = obstacles(event);
    const round = Math.min(state.round ?? Infinity, rounds.length);
    const { title = "No round is paired yet", matches = [] } = rounds[round - 1] ?? {};
    const titles = rounds.map((one) => one.title);
    say(parts.winners, winners.length > 0 && `The event is won by ${winners.join(" and ")}.`);
    say(parts.pair, next && `Pair ${next.replace(/^(?!Round)/, "the ").toLowerCase()}`);
    parts.pair.disabled = waiting.length > 0;
    say(parts.waiting, waiting.join(" "));
    say(parts.undo, last_change && `Undo: ${last_change}`);
    parts.download.hidden = !device;
    parts.display.hidden = parts.sheets.hidden = parts["hand-in"].hidden = !rounds.length;
    parts["round-title"].textContent = title;
    refill(parts.rounds, titles, () => titles.map((text) => new Option(text)));
    parts.rounds.hidden = rounds.length < 2;
    parts.rounds.selectedIndex = round - 1;
    refill(
      parts.matches,
      [round, matches],
      () => matches.map((match) => matchLine(desk, round, match))
    );
    parts.changes.hidden = !matches.length || round < rounds.length;
    parts.unpair.hidden = matches.some(isBegun);
    parts.noted.hidden = !notes.length;
    refill(parts.notes, notes, () => notes.map((note) => element("li", {}, note)));
  };
}

// desk/settling.ts
function card(stops, title, lines, sides, keys) {
  return element(
    "div",
    { className: stops ? "card stops" : "card" },
    element("h3", {}, title),
    ...lines,
    sides,
    element("div", { className: "row" }, ...keys)
  );
}
function disputeCard(desk, dispute) {
  const { state, askQuestion } = desk;
  const { title, why, round, board, game, sheets, other_rulings } = dispute;
  const match = state.event.rounds[round - 1].matches.find((one) => one.board === board);
  const order = { action: "result", round, board, players: match.players, game };
  const key = ({ words, text }) => button(
    words,
    () => askQuestion(`${title}. Is this your ruling? ${words}.`, [
      button("Rule so", () => state.order({ ...order, text }), "primary")
    ])
  );
  const sides = sidesOf(
    sheets,
    sheets.map(({ ruling }) => ruling && key(ruling))
  );
  const whole = button("Settle the whole match", () => askMatchResult(desk, round, match));
  return card(true, title, [element("p", {}, why)], sides, [...other_rulings.map(key), whole]);
}
function doubtCard(desk, { title, place, details, stops, versions, level, ways }) {
  const { state, askQuestion } = desk;
  const keys = ways.map(({ key, way, label, question }) => {
    const settle = () => state.order({ action: "settle", key, way });
    return button(label, () => askQuestion(question, [button("Yes", settle, "primary")]));
  });
  const isSound = versions.every(({ fault }) => !fault);
  const sides = sidesOf(versions, isSound ? keys.splice(0, versions.length) : []);
  const choose = () => {
    const seated = seatedPlayers(state);
    const those = (areIn) => level.filter((name) => seated.includes(name) === areIn);
    offerSeat(desk, those(false), those(true));
  };
  const choice = level.length > 0 && button("Choose who plays", choose);
  const lines = details.map((line) => element("p", {}, line));
  if (place) lines.unshift(element("p", { className: "soft" }, place));
  return card(stops, title, lines, sides, [choice, ...keys]);
}
function settlingView(desk) {
  const parts = partsIn(desk.root, {
    settling: "section",
    "settling-title": "h2",
    "to-settle": "div"
  });
  return ({ disputes, doubts }) => {
    const count = disputes.length + doubts.length;
    parts.settling.hidden = !count;
    parts["settling-title"].textContent = `To settle: ${count}`;
    refill(parts["to-settle"], [disputes, doubts], () => [
      ...disputes.map((dispute) => disputeCard(desk, dispute)),
      ...doubts.map((doubt) => doubtCard(desk, doubt))
    ]);
  };
}

// core/clock.ts
var LONGEST_SLEEP = 15 * 6e4;
function timeControlIn(text) {
  const [, seconds, increment] = text?.match(/^([1-9]\d{0,5})\+(\d{1,5})$/) ?? [];
  return seconds ? { seconds: Number(seconds), increment: Number(increment) } : void 0;
}

// ui/time-fields.ts
function timeControlFrom(form) {
  const [minutes, increment] = ["minutes", "increment"].map(
    (name) => Number(fieldOf(form, name).value)
  );
  return minutes ? `${Math.max(Math.round(60 * minutes), 1)}+${increment}` : "";
}
function showTimeControl(form, text) {
  const control = timeControlIn(text);
  fieldOf(form, "minutes").value = control ? String(Number((control.seconds / 60).toFixed(3))) : "";
  fieldOf(form, "increment").value = control ? String(control.increment) : "";
}

// desk/setup.ts
var LONGEST_NAME = 100;
var TYPED_PLAYERS = "typed players";
function setupView({ root, state, askQuestion }, folderName, tab) {
  const parts = partsIn(root, {
    setup: "form",
    "setup-title": "h2",
    entrants: "div",
    names: "textarea",
    list: "input",
    read: "p",
    settings: "button",
    unset: "button",
    create: "button"
  });
  const field = (name) => fieldOf(parts.setup, name);
  const text = (name) => field(name).value;
  const number = (name) => Number(text(name));
  field("name").value = [...folderName].slice(0, LONGEST_NAME).join("");
  parts.names.value = tab.recall(TYPED_PLAYERS) ?? "";
  parts.names.oninput = () => tab.remember(TYPED_PLAYERS, parts.names.value);
  async function readNames(file, column) {
    say(parts.read, null);
    const content = await base64Of(file);
    const read = await state.order({ action: "read", file: file.name, content, column });
    if (!read) return;
    const { names = [], columns = [], warning } = read;
    if (columns.length) {
      const keys = columns.map((heading) => button(heading, () => readNames(file, heading)));
      return askQuestion(`Which column of ${file.name} has the players?`, keys);
    }
    parts.names.value = names.join("\n");
    const count = names.length === 1 ? "1 name" : `${names.length} names`;
    say(parts.read, `Read ${count} from ${file.name}. Check them above. ${warning ?? ""}`);
  }
  parts.list.onchange = () => {
    const file = parts.list.files?.[0];
    parts.list.value = "";
    if (file) readNames(file, null);
  };
  parts.setup.onsubmit = async (event) => {
    event.preventDefault();
    const isDone = await state.order({
      action: "setup",
      players: state.event ? null : parts.names.value.split("\n").filter((name) => name.trim()),
      name: text("name"),
      date: text("date") || null,
      system: text("system"),
      rules: text("rules"),
      rounds: text("rounds") ? number("rounds") : null,
      best_of: number("best_of"),
      playoff: number("playoff"),
      time_control: timeControlFrom(parts.setup) || null
    });
    if (!isDone) return;
    tab.remember(TYPED_PLAYERS, null);
    state.show("desk");
  };
  parts.settings.onclick = () => {
    const settings = state.event?.settings;
    const hasBegun = state.latestRound > 0;
    for (const [name, value] of Object.entries(settings ?? {}))
      if (name !== "players" && name !== "time_control") field(name).value = String(value);
    showTimeControl(parts.setup, settings?.time_control);
    if (settings?.system === "round-robin" && !hasBegun) field("rounds").value = "";
    for (const name of ["system", "best_of", "rules"]) field(name).disabled = hasBegun;
    state.show("settings");
  };
  parts.unset.onclick = () => state.show("desk");
  return ({ event, error }) => {
    parts.setup.hidden = Boolean(error) || Boolean(event) && state.screen !== "settings";
    parts.entrants.hidden = Boolean(event);
    parts.unset.hidden = !event;
    parts["setup-title"].textContent = event ? "Settings" : "Start an event";
    parts.create.textContent = event ? "Save settings" : "Start the event";
  };
}

// ui/live.ts
var OFFLINE = "No connection to the server. Trying again…";

// desk/state.ts
var DeskState = class {
  known = null;
  /** An error to show: why `known` may be out of date, or what is wrong with the event. */
  fault = null;
  /** The number of the round to show, or null for the latest round. */
  round = null;
  screen;
  /** The message about the last order, and whether the order was refused. */
  said = { text: "", isRefusal: false };
  #page;
  #onChange;
  #orders = 0;
  #queue = Promise.resolve();
  #waiting = /* @__PURE__ */ new Set();
  constructor(page, onChange) {
    this.#page = page;
    this.#onChange = onChange;
    this.screen = page.navigation.here().searchParams.has("pairings") ? "poster" : "desk";
  }
  get event() {
    return this.known?.event ?? null;
  }
  get latestRound() {
    return this.event?.rounds.length ?? 0;
  }
  /** The boards and byes of the latest round. */
  get matches() {
    return this.event?.rounds.at(-1)?.matches ?? [];
  }
  tell(text = "", isRefusal = false) {
    this.said = { text, isRefusal };
    this.#onChange();
  }
  show(screen) {
    const { navigation } = this.#page;
    navigation.rewrite(navigation.linkTo("desk", screen === "poster" ? "pairings" : ""));
    this.screen = screen;
    this.tell("");
  }
  showRound(round) {
    this.round = round < this.latestRound ? round : null;
    this.#onChange();
  }
  /**
   * Send an order once, after the orders before it. Resolve to its reply, or to null on failure. An
   * order equal to one that is still waiting is taken for a double tap and dropped.
   */
  order(order) {
    const text = JSON.stringify(order);
    if (this.#waiting.has(text)) return Promise.resolve(null);
    this.#waiting.add(text);
    const done = this.#queue.then(() => this.#send(order)).finally(() => this.#waiting.delete(text));
    this.#queue = done;
    return done;
  }
  async #send(order) {
    this.tell("Working…");
    const answer = await this.#page.ask("order", order);
    this.#orders++;
    await this.#refresh();
    if (answer?.ok) {
      this.tell(answer.reply.said);
      return answer.reply;
    }
    this.tell(
      answer?.error ?? "No answer came. Look whether it was done before you try again.",
      true
    );
    return null;
  }
  async keepFresh() {
    for (; ; await this.#page.pause(1e3)) if (!this.#waiting.size) await this.#refresh();
  }
  async #refresh() {
    const orders = this.#orders;
    const answer = await this.#page.ask("desk", {});
    if (orders !== this.#orders) return;
    if (answer?.ok) {
      this.known = answer.reply;
      this.fault = answer.reply.error;
    } else {
      this.fault = answer?.error ?? OFFLINE;
    }
    this.#onChange();
  }
};

// desk/desk.html
var desk_default = `<header>
  <span class="logo"></span>
  <div>
    <h1 id="name">The organiser's desk</h1>
    <p class="soft" id="about"></p>
  </div>
  <a class="button tab" id="hall" data-page="hall" data-icon="games">Hall</a>
  <a class="button tab" id="table" data-page="standings" data-icon="standings">Standings</a>
</header>
<main id="main">
  <p class="notice" id="fault" role="alert" hidden></p>
  <div id="waiting-for" class="waiting">
    <span class="logo"></span>
    <p class="soft">Getting the desk ready…</p>
  </div>
  <form class="card" id="setup" hidden>
    <h2 class="wide" id="setup-title">Start an event</h2>
    <label>Name of the event <input name="name" required maxlength="100" /></label>
    <label>Date <input name="date" type="date" /></label>
    <div class="wide" id="entrants">
      <label
        >Players, one to a line, the strongest first <textarea id="names" rows="8"></textarea>
      </label>
      <label class="button file" data-icon="open"
        >Or take them from a text file, CSV or workbook
        <input id="list" type="file" accept=".txt,.csv,.tsv,.xlsx"
      /></label>
      <p class="caution" id="read" role="status" hidden></p>
    </div>
    <label
      >System
      <select name="system">
        <option value="swiss">Swiss</option>
        <option value="round-robin">Round robin</option>
      </select></label
    >
    <label
      >Rounds <input name="rounds" type="number" min="1" placeholder="as the players need"
    /></label>
    <label
      >A match is the best of
      <input name="best_of" type="number" min="1" max="19" value="1" required
    /></label>
    <label
      >Playoff
      <select name="playoff">
        <option value="0">None</option>
        <option value="2">Top 2</option>
        <option value="4">Top 4</option>
        <option value="8">Top 8</option>
      </select></label
    >
    <label
      >Rules
      <select name="rules" data-rule-sets></select
    ></label>
    <label
      >Minutes each
      <input name="minutes" type="number" min="0" max="600" step="any" placeholder="no clock"
    /></label>
    <label
      >Seconds added <input name="increment" type="number" min="0" max="600" placeholder="0"
    /></label>
    <div class="wide row">
      <button type="button" id="unset" hidden>Cancel</button
      ><button class="primary" id="create">Start the event</button>
    </div>
  </form>
  <div class="desk" id="event" hidden>
    <section class="wide" id="settling" aria-labelledby="settling-title" hidden>
      <h2 id="settling-title"></h2>
      <div id="to-settle"></div>
    </section>
    <section aria-label="Rounds">
      <p class="caution" id="winners" hidden></p>
      <div class="row">
        <button class="primary" id="pair"></button>
        <button id="display">Show pairings</button>
        <a class="button" id="sheets" data-page="sheets" target="_blank">Score sheets</a>
        <button id="hand-in">Hand in a game</button>
        <button id="publish">Publish</button>
        <button id="download" hidden>Download event</button>
      </div>
      <p class="soft" id="waiting"></p>
      <button id="undo"></button>
      <div class="heading">
        <h2 id="round-title"></h2>
        <select id="rounds" aria-label="Round to show"></select>
      </div>
      <div id="matches"></div>
      <div class="row" id="changes">
        <button id="swap">Swap two seats</button><button id="unpair">Unpair this round</button>
      </div>
      <details class="soft" id="noted">
        <summary>All notes on the table</summary>
        <ul id="notes"></ul>
      </details>
    </section>
    <section aria-label="Players">
      <div class="heading">
        <h2>Players</h2>
        <button id="settings">Settings</button>
      </div>
      <div id="players"></div>
      <form class="row" id="add">
        <input
          id="latecomer"
          aria-label="Latecomer's name"
          placeholder="A latecomer"
          required
          maxlength="100"
        /><button>Add</button>
      </form>
    </section>
  </div>
  <section id="screen" hidden>
    <div class="row tools">
      <button id="back" data-icon="back">Desk</button>
      <select id="whose" aria-label="Whose QR code">
        <option value="scorers">Code for scorers</option>
        <option value="spectators">Code for spectators</option>
      </select>
      <button id="print">Print</button>
      <button id="turn" hidden></button>
    </div>
    <div class="poster">
      <h2 id="poster-title"></h2>
      <figure>
        <img id="code" alt="QR code" />
        <figcaption id="caption"></figcaption>
      </figure>
      <div id="poster"></div>
    </div>
  </section>
</main>
<p id="said" role="status" hidden></p>
<dialog id="seats" aria-label="Change seats">
  <form id="swapping">
    <label
      ><span id="one-label"></span
      ><select id="one"></select
    ></label>
    <label
      ><span id="other-label"></span
      ><select id="other"></select
    ></label>
    <div class="row">
      <button type="button" id="unswap">Cancel</button><button class="primary" id="reseat"></button>
    </div>
  </form>
</dialog>
<dialog id="handing" aria-label="Hand in a game">
  <form id="handing-form" method="dialog">
    <label class="button file" data-icon="open"
      >Choose the player's file <input id="handed-file" type="file"
    /></label>
    <label
      ><span id="handed-label">Or paste its text</span>
      <textarea
        id="handed-text"
        rows="4"
        required
        autocapitalize="off"
        spellcheck="false"
      ></textarea>
    </label>
    <div class="row">
      <button type="button" id="unhand">Cancel</button><button class="primary">Hand it in</button>
    </div>
  </form>
</dialog>
`;

// desk/desk.ts
function mountDesk(parent, context) {
  const page = mountPage(parent, context, "desk-page", desk_default);
  const { root } = page;
  const parts = partsIn(root, {
    name: "h1",
    hall: "a",
    table: "a",
    about: "p",
    fault: "p",
    said: "p",
    event: "div",
    "waiting-for": "div",
    screen: "section"
  });
  const state = new DeskState(page, draw);
  const desk = {
    root,
    state,
    askQuestion: questionDialog(root),
    device: context.device
  };
  if (desk.device) parts.hall.textContent = "Events";
  offerHandingIn(desk);
  const drawSetup = setupView(desk, context.folder.name, page.storage.tab);
  const drawRounds = roundsView(desk);
  const drawPlayers = playersView(desk);
  const drawSettling = settlingView(desk);
  const drawPoster = posterView(desk, page);
  function draw() {
    const { known, event, screen, said } = state;
    say(parts.fault, state.fault);
    say(parts.said, said.text);
    parts.said.classList.toggle("notice", said.isRefusal);
    parts.table.style.visibility = desk.device && !event ? "hidden" : "";
    parts["waiting-for"].hidden = Boolean(known || state.fault);
    if (!known) return;
    parts.about.textContent = "";
    drawSetup(known);
    parts.event.hidden = !event || screen !== "desk";
    parts.screen.hidden = !event || screen !== "poster";
    root.classList.toggle("is-poster", !parts.screen.hidden);
    if (!event) return;
    parts.name.textContent = event.settings.name;
    parts.about.textContent = event.about;
    drawSettling(event);
    drawRounds(event);
    drawPlayers(event);
    if (screen === "poster") drawPoster(event, known.links);
  }
  parts.said.onclick = () => state.tell("");
  draw();
  state.keepFresh();
  return page.unmount;
}

// desk/main.ts
mountDesk(document.body, folderContext());
