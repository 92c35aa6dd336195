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
function browserContext() {
  return {
    service: httpService(() => null),
    storage: browserStore(),
    navigation: browserNavigation()
  };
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
var isInField = ({ target }) => target instanceof Element && target.matches(":is(input, textarea, select):not(dialog:not([open]) *)");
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
var DIAGRAM = / ?(?:\[%diagram\]|\[#\])/g;
var withoutPictures = (comment) => comment.replace(DRAWING, "").replace(DIAGRAM, "");
var asksForDiagram = (comments) => comments.some((text) => text.match(DIAGRAM));
function drawingsIn(comments) {
  const shapes = comments.flatMap(
    (text) => text.match(DRAWING)?.join().match(/[GRYB]\w+/g) ?? []
  );
  return [...new Set(shapes)].map((one) => ({
    pen: one[0],
    from: one.slice(1, 3),
    to: one.slice(-2)
  }));
}
var replacing = (comments, kind, command) => [
  ...comments.map((text) => text.match(kind) ? text.replace(kind, "").trim() : text),
  command
].filter(Boolean);
function withDrawingToggled(comments, { pen, from, to }) {
  const all = drawingsIn(comments);
  const there = all.find((one) => one.from === from && one.to === to);
  const kept = [
    ...all.filter((one) => one !== there),
    ...there?.pen === pen ? [] : [{ pen, from, to }]
  ];
  const circles = kept.filter((one) => one.from === one.to).map((one) => one.pen + one.from);
  const arrows = kept.filter((one) => one.from !== one.to).map((one) => one.pen + one.from + one.to);
  const commands = [circles.length && `[%csl ${circles}]`, arrows.length && `[%cal ${arrows}]`];
  return replacing(comments, DRAWING, commands.filter(Boolean).join(""));
}
var withDiagramToggled = (comments) => replacing(comments, DIAGRAM, asksForDiagram(comments) ? "" : "[%diagram]");

// core/rules.ts
var RULE_SETS = [
  "instant-win",
  "kittens",
  "own-turn",
  "instant-graduation"
];
var PIECES = 8;
var BED = [..."abcdef"].flatMap((file) => [..."123456"].map((rank) => file + rank));
var KINDS = ["kitten", "cat"];
var COLORS = ["orange", "gray"];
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
var opponentOf = (color) => color === "orange" ? "gray" : "orange";
var partsOf = (piece) => piece.split("-");
var emptyBed = (turn) => ({
  pieces: {},
  pools: { orange: [PIECES, 0], gray: [PIECES, 0] },
  turn,
  winning: []
});
var countOf = (pieces, wanted) => Object.values(pieces).filter((piece) => piece.startsWith(wanted)).length;
function groupsOf(pieces, wanted) {
  const own = Object.keys(pieces).filter((square) => pieces[square].startsWith(wanted)).sort();
  const lines = own.length < 3 ? [] : LINES.filter((line) => line.every((square) => own.includes(square)));
  return own.length === PIECES ? [...lines, ...own.map((square) => [square])] : lines;
}
function placement(position, square, piece) {
  const [color, kind] = partsOf(piece);
  const pieces = { ...position.pieces, [square]: piece };
  const pools = {
    orange: [...position.pools.orange],
    gray: [...position.pools.gray]
  };
  pools[color][KINDS.indexOf(kind)]--;
  const boops = [];
  for (const [files, ranks] of [-1, 0, 1].flatMap(
    (files2) => [-1, 0, 1].map((ranks2) => [files2, ranks2])
  )) {
    const [origin, target] = [
      stepFrom(square, files, ranks),
      stepFrom(square, 2 * files, 2 * ranks)
    ];
    const neighbour = origin && position.pieces[origin];
    if (!origin || !neighbour || target && pieces[target]) continue;
    const [owner, itsKind] = partsOf(neighbour);
    if (itsKind === "cat" && kind === "kitten") continue;
    delete pieces[origin];
    if (target) pieces[target] = neighbour;
    else pools[owner][KINDS.indexOf(itsKind)]++;
    boops.push([origin, target, neighbour]);
  }
  const notation = (kind === "cat" ? "C" : "") + square;
  const turn = opponentOf(color);
  return {
    pieces,
    pools,
    turn,
    winning: [],
    notation,
    placed: [square, piece],
    boops,
    removed: [],
    groups: []
  };
}
function withRemoval(turn, group) {
  const [owner] = partsOf(turn.pieces[group[0]]);
  const [kittens, cats] = turn.pools[owner];
  return {
    ...turn,
    pieces: Object.fromEntries(
      Object.entries(turn.pieces).filter(([square]) => !group.includes(square))
    ),
    pools: { ...turn.pools, [owner]: [kittens, cats + group.length] },
    notation: `${turn.notation}=${group.length === 1 ? group[0] : `${group[0]}-${group[2]}`}`,
    removed: [...turn.removed, ...group],
    groups: [...turn.groups, group]
  };
}
function winIn(pieces, mover, rules) {
  for (const winner of rules === "own-turn" ? [mover] : [mover, opponentOf(mover)]) {
    const groups = groupsOf(pieces, rules === "kittens" ? winner : `${winner}-cat`);
    if (groups.length)
      return { winner, winning: groups[0].length === 3 ? groups[0] : groups.flat() };
  }
  return null;
}
function completions(position, rules, square, kind) {
  const mover = position.turn;
  if (!mover || position.pieces[square] || !position.pools[mover][KINDS.indexOf(kind)]) return [];
  const booped = placement(position, square, `${mover}-${kind}`);
  const win = winIn(booped.pieces, mover, rules);
  if (win) return [{ ...booped, ...win, turn: null, notation: `${booped.notation}#` }];
  let turns = [booped];
  for (const color of rules === "instant-graduation" ? [mover, opponentOf(mover)] : [mover]) {
    const groups = groupsOf(booped.pieces, color);
    if (groups.length)
      turns = turns.flatMap((turn) => groups.map((group) => withRemoval(turn, group)));
  }
  return turns;
}
var legalTurns = (position, rules) => KINDS.flatMap((kind) => BED.flatMap((square) => completions(position, rules, square, kind)));

// core/words.ts
var capital = (word) => word[0].toUpperCase() + word.slice(1);
var counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
var listed = (words2) => words2.length > 1 ? `${words2.slice(0, -1).join(", ")} and ${words2.at(-1)}` : words2.join();
var sentence = (words2) => `${/^.\d/.test(words2) ? words2 : capital(words2)}.`;

// core/record.ts
var WINS = { orange: "1-0", gray: "0-1" };
var OVERRULING = ["forfeit", "time", "adjudication"];
var OFF_THE_BED = [...OVERRULING, "resignation", "agreement", "repetition", "bye", "unrecorded"];
var newMove = (notation) => ({
  notation,
  mark: null,
  comments: [],
  clock: null,
  eval: null,
  variations: []
});
var newRecord = (tags) => ({
  tags: { ...tags, Result: "*" },
  setup: null,
  first_number: 1,
  preface: [],
  moves: []
});
function wholeLine({ preface, moves }) {
  return {
    preface,
    moves: moves.map(
      (move) => typeof move === "string" ? newMove(move) : { ...move, variations: move.variations.map(wholeLine) }
    )
  };
}
var spelledOut = (terse) => ({ ...terse, ...wholeLine(terse) });
var rulesOf = (record) => record.tags.Rules ?? "instant-win";
var firstOf = (record) => record.tags.First === "Gray" ? "gray" : "orange";
var startOf = (record) => record.setup ?? emptyBed(firstOf(record));
var isOver = (record) => record.tags.Result !== "*";
var YOU = "You";
function playersOf({ tags }) {
  const nameOf2 = (own, other) => tags[own] ?? (tags.Computer === other ? YOU : own);
  return { orange: nameOf2("Orange", "Gray"), gray: nameOf2("Gray", "Orange") };
}
function seenByOthers(record) {
  const own = COLORS.find((color) => playersOf(record)[color] === YOU && record.tags.Computer);
  return own ? withTags(record, { [capital(own)]: capital(own) }) : record;
}
var isSamePlayer = (one = "", other = "") => new Intl.Collator("en", { sensitivity: "accent", ignorePunctuation: true }).compare(
  one,
  other
) === 0;
function seatedIn({ tags, moves }) {
  const present = COLORS.filter(
    (color) => !/^[-([\s]*(bye|n\/a|none|nobody|no.?show)?[-)\]\s]*$/i.test(tags[capital(color)] ?? "")
  );
  const isAlone = present.length === 1 && tags.Orange && tags.Gray && !moves.length;
  return isAlone || tags.Termination === "bye" ? [present[0] ?? "orange"] : COLORS;
}
function labelOf(record, index) {
  const count = index + Number(startOf(record).turn !== firstOf(record));
  return `${record.first_number + Math.floor(count / 2)}${count % 2 ? "..." : "."}`;
}
function turnFor(position, rules, notation) {
  const isCat = notation.startsWith("C");
  const turns = completions(
    position,
    rules,
    notation.slice(+isCat, +isCat + 2),
    isCat ? "cat" : "kitten"
  );
  return turns.length === 1 ? turns[0] : turns.find((turn) => turn.notation === notation);
}
function turnsOf(record, moves = record.moves, start = startOf(record)) {
  const turns = [];
  for (const { notation } of moves) {
    const turn = turnFor(turns.at(-1) ?? start, rulesOf(record), notation);
    if (!turn) break;
    turns.push(turn);
  }
  return turns;
}
function withTags(record, changes) {
  const all = [...Object.entries(record.tags), ...Object.entries(changes)];
  const latest = new Map(all.map((tag) => [tag[0].toLowerCase(), tag]));
  return { ...record, tags: Object.fromEntries([...latest.values()].filter(([, value]) => value)) };
}
function endingOf(record) {
  const { Result, Termination, MatchScore } = record.tags;
  const isOnBed = record.moves.at(-1)?.notation.endsWith("#") && !OFF_THE_BED.includes(Termination ?? "");
  return isOver(record) && !isOnBed ? { Result, Termination, MatchScore } : null;
}

// core/record-words.ts
var COMMANDS = /\[%(?:auto|sum|own eval|review|turning|lesson|outdated|theme|cause|better|fall|only|better-line|refutation)(?:\s[^\]]*)?\]/g;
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
var unusualRules = (record) => rulesOf(record) === "instant-win" ? "" : RULE_WORDS[rulesOf(record)].name;
var withoutReviewCommands = (comment) => comment.replace(COMMANDS, "").trim();
var visible = (comment) => withoutReviewCommands(withoutPictures(comment));
function titleOf(record) {
  const names = seatedIn(record).map((color) => playersOf(record)[color]);
  return names[1] ? names.join(" – ") : `${names[0]} (bye)`;
}
function detailsOf({ tags }) {
  const numbered = ["Round", "Board", "Game"].map(
    (name) => tags[name]?.replace(/^\d/, `${name} $&`)
  );
  return [tags.Event, ...numbered, tags.Date].filter(Boolean).join(" · ");
}
function outcomeOf(record) {
  const winner = COLORS.find((color) => WINS[color] === record.tags.Result);
  if (!winner) return record.tags.Result === "0-0" ? "Both lose" : "Drawn";
  const name = playersOf(record)[winner];
  return name === YOU ? "You win" : `${name} wins`;
}
function verdictOf(record) {
  const { Termination } = record.tags;
  const [first, second] = seatedIn(record);
  if (!second) return `${playersOf(record)[first]} has a bye.`;
  const how = Termination && ({ time: " on time", unrecorded: ", and the record stops early" }[Termination] ?? ` by ${Termination}`);
  return isOver(record) ? `${outcomeOf(record)}${how ?? ""}.` : "";
}
function turnWords({ placed, boops, groups, winning }) {
  const [color, kind] = partsOf(placed[1]);
  const pushed = boops.map(([origin, target]) => `${origin} ${target ? `to ${target}` : "off"}`).join(", ");
  const removals = groups.map(
    (group) => ` ${group.join(" ")} ${group.length > 1 ? "graduate" : "is lifted"}.`
  );
  const win = winning.length ? winning.length > 3 ? " All eight are on the bed." : ` ${winning.join(" ")} are three in a row.` : "";
  return `${capital(color)}'s ${kind} boops ${pushed || "nothing"}.${removals.join("")}${win}`;
}

// core/authorship.ts
var AUTO = "[%auto]";
var AUTO_MARK = "[%auto mark]";
var OWN_EVALUATION = "[%own eval]";
var SIGNED = /^(.*)\[%sum ([0-9a-f]{6})(?: ([^\s[\]]+))?\]\s*\[%auto(?: mark)?\]/s;
function checksum(text) {
  let crc = ~0;
  const bytes = encodeURIComponent(text.replace(new RegExp("\\s|\\p{Cs}", "gu"), "")).match(/%..|./g) ?? [];
  for (const byte of bytes) {
    crc ^= byte.length > 1 ? parseInt(byte.slice(1), 16) : byte.charCodeAt(0);
    for (let bit = 0; bit < 8; bit++) crc = crc >>> 1 ^ (crc & 1 ? 3988292384 : 0);
  }
  return (~crc & 16777215).toString(16).padStart(6, "0");
}
var saysAutomatic = (comment) => comment.includes(AUTO) || comment.includes(AUTO_MARK);
function isAutomatic(comment) {
  if (!comment.includes("[%sum ")) return saysAutomatic(comment);
  const [signed, words2, sum] = SIGNED.exec(comment) ?? [];
  return signed === comment && sum === checksum(words2);
}
function reworded(comment, change) {
  const [, words2] = SIGNED.exec(comment) ?? [];
  if (!words2) return change(comment);
  const signature = comment.slice(words2.length).replace(/[0-9a-f]{6}/, checksum(change(words2)));
  return change(words2) + signature;
}
var isPersonal = (comment) => !isAutomatic(comment) && Boolean(visible(comment));
var isPersonsWork = (comment) => !isAutomatic(comment) && Boolean(withoutReviewCommands(comment));
var vouchedIn = (comment) => SIGNED.exec(comment)?.[3];
var hasReviewsMark = ({ comments, mark }) => comments.some((comment) => comment.includes(AUTO_MARK) && (vouchedIn(comment) ?? mark) === mark);
function isReviewsLine({ preface, moves }) {
  const hasNotes = (move) => move.mark || move.variations.length || move.comments.some(isPersonsWork);
  if (!preface.some(isAutomatic) || preface.some(isPersonal) || moves.some(hasNotes)) return false;
  const sum = checksum(moves.map(({ notation }) => notation).join(""));
  return preface.every((comment) => (vouchedIn(comment) ?? sum) === sum);
}
var personsComments = (comments) => comments.filter((comment) => !(SIGNED.test(comment) && isAutomatic(comment))).map(withoutReviewCommands).filter(Boolean);
var withoutReview = ({ preface, moves }, isReviewed) => ({
  preface: personsComments(preface),
  moves: moves.map((move) => ({
    ...move,
    mark: hasReviewsMark(move) ? null : move.mark,
    eval: isReviewed && !move.comments.join().includes(OWN_EVALUATION) ? null : move.eval,
    comments: personsComments(move.comments),
    variations: move.variations.filter((line) => !isReviewsLine(line)).map((line) => withoutReview(line, false))
  }))
});

// core/record-text.ts
var TAG_ORDER = "Format Event Site Date Round Board Game Orange Gray First Rules Position TimeControl Annotator Result Termination FinalPosition".split(
  " "
);
var escaped = (text) => text.replace(/[\\{}]/g, "\\$&");
function decimal(number) {
  const [, sign, digits, zeros] = String(number).replace(".", "").match(/^(-?)(\d+)e-(\d+)$/) ?? [];
  return digits ? `${sign}0.${"0".repeat(+zeros - 1)}${digits}` : String(number);
}
function evaluationText({ score, win_in }) {
  const [whole, fraction = ""] = decimal(score ?? 0).split(".");
  return win_in ? `#${win_in}` : `${whole}.${fraction.padEnd(2, "0")}`;
}
function clockText(seconds) {
  const [whole, fraction] = decimal(seconds).split(".");
  const twoDigits = [Math.floor(+whole / 60) % 60, +whole % 60].map(
    (part) => String(part).padStart(2, "0")
  );
  return [Math.floor(+whole / 3600), ...twoDigits].join(":") + (fraction ? `.${fraction}` : "");
}
function commentsText(move) {
  const bodies = move.comments.map((text) => escaped(text).replace(/\[(?=%(?:clk|eval))/g, "\\["));
  const data = [
    ...move.eval ? [`[%eval ${evaluationText(move.eval)}]`] : [],
    ...move.clock === null ? [] : [`[%clk ${clockText(move.clock)}]`]
  ];
  if (data.length) bodies.push([...bodies.splice(-1), ...data].join(" "));
  return bodies.map((body) => `{${body}}`);
}
function lineText(record, line, first, betweenPairs = " ") {
  const parts = line.preface.map((text) => `{${escaped(text)}}`);
  let isInterrupted = false;
  line.moves.forEach((move, at) => {
    const label = labelOf(record, first + at);
    const notes = [
      ...commentsText(move),
      ...move.variations.map((inner) => `(${lineText(record, inner, first + at)})`)
    ];
    const start = at && label.endsWith("...") ? [parts.pop(), ...isInterrupted ? [label] : []] : [label];
    parts.push([...start, move.notation + (move.mark ?? ""), ...notes].join(" "));
    isInterrupted = notes.length > 0;
  });
  return parts.join(betweenPairs);
}
function recordText(record) {
  const names = new Set(
    [...TAG_ORDER, ...Object.keys(record.tags)].filter((name) => record.tags[name])
  );
  const tags = Array.from(
    names,
    (name) => `[${name} "${record.tags[name]?.replace(/[\\"]/g, "\\$&")}"]
`
  );
  return `${tags.join("")}
${`${lineText(record, record, 0, "\n")}
${record.tags.Result}`.trim()}
`;
}
function positionText({ pieces, pools, turn, placed }) {
  const letter = (piece) => !piece ? "." : piece.endsWith("cat") ? piece[0].toUpperCase() : piece[0];
  const ranks = [..."654321"].map(
    (rank) => [..."abcdef"].map((file) => letter(pieces[file + rank])).join("")
  );
  const isGrays = turn ? turn === "gray" : placed?.[1].startsWith("orange");
  const bed = ranks.join("/").replace(/\.+/g, (empty) => String(empty.length));
  return `${bed} ${isGrays ? "g" : "o"} ${pools.orange[1]} ${pools.gray[1]}`;
}

// core/editing.ts
function withEnding(record, ending) {
  const last = turnsOf(record).at(-1);
  const stands = ending && (!last?.winner || OVERRULING.includes(ending.Termination ?? ""));
  const Result = last?.winner ? WINS[last.winner] : "*";
  const isAsBefore = !endingOf(record) && Result === record.tags.Result;
  const FinalPosition = record.tags.FinalPosition && positionText(last ?? startOf(record));
  const cleared = {
    FinalPosition,
    ...isAsBefore && !stands ? {} : { Termination: "", MatchScore: "" }
  };
  return withTags(record, { ...cleared, ...stands ? ending : { Result } });
}
function withPlayersKept(before, now) {
  const [was, is] = [before.tags, now.tags];
  const hasMoved = (one, other) => Boolean(one) && isSamePlayer(one, other);
  const hasStayed = hasMoved(was.Orange, is.Orange) || hasMoved(was.Gray, is.Gray);
  const isSwapped = !hasStayed && (hasMoved(was.Orange, is.Gray) || hasMoved(was.Gray, is.Orange));
  const turned2 = (score) => score?.split("-").reverse().join("-");
  return isSwapped && endingOf(before) ? withTags(now, { Result: turned2(was.Result), MatchScore: turned2(was.MatchScore) }) : now;
}
var commentsAt = (record, count) => count ? record.moves[count - 1].comments : record.preface;
function withComments(record, count, comments) {
  if (!count) return { ...record, preface: comments };
  return {
    ...record,
    moves: record.moves.map((move, at) => at === count - 1 ? { ...move, comments } : move)
  };
}
var withMoreComments = (record, count, comments) => withComments(record, count, [...commentsAt(record, count), ...comments]);
var spliced = (record, index, taken, put) => ({
  ...record,
  moves: [...record.moves.slice(0, index), ...put, ...record.moves.slice(index + taken)]
});
var personsPart = (record, line) => withoutReview(line, record.preface.some(isAutomatic));
var asComment = (record, line, index) => lineText(record, personsPart(record, line), index);
function withoutMove(record, index) {
  const alone = personsPart(record, { preface: [], moves: [record.moves[index]] });
  const { notation, comments, variations } = alone.moves[0];
  const remarks = [...comments, ...variations.map((line) => lineText(record, line, index))];
  const told = remarks.map(
    (text) => /^On \d/.test(text) ? text : `On ${labelOf(record, index)} ${notation}: ${text}`
  );
  return withMoreComments(spliced(record, index, 1, []), index, told);
}
function undone(record) {
  const shorter = endingOf(record) || !record.moves.length ? record : withoutMove(record, record.moves.length - 1);
  return withEnding(shorter, null);
}
function fitsAsWritten(record, line, start) {
  const turns = turnsOf(record, line.moves, start);
  return line.moves.every(
    (move, index) => move.notation === turns[index]?.notation && move.variations.every((inner) => fitsAsWritten(record, inner, turns[index - 1] ?? start))
  );
}
function madeLegal(draft, ending) {
  const turns = turnsOf(draft);
  const setAside = (line, index) => `No longer fits: ${asComment(draft, line, index)}`;
  const moves = turns.map(({ notation }, index) => {
    const move = draft.moves[index];
    const variations = move.variations.filter(
      (line) => fitsAsWritten(draft, line, turns[index - 1] ?? startOf(draft))
    );
    const unfit = move.variations.filter((line) => !variations.includes(line) && !isReviewsLine(line)).map((line) => setAside(line, index));
    return { ...move, notation, variations, comments: [...move.comments, ...unfit] };
  });
  const rest = draft.moves.slice(moves.length);
  const remarks = rest.length ? [setAside({ preface: [], moves: rest }, moves.length)] : [];
  return withEnding(withMoreComments({ ...draft, moves }, moves.length, remarks), ending);
}

// core/merging.ts
var MAIN_LINE_TAGS = [
  "Rules",
  "First",
  "Position",
  "Result",
  "Termination",
  "MatchScore",
  "FinalPosition"
];
var isEqual = (one, other) => JSON.stringify(one) === JSON.stringify(other);
var comparableParts = ({ tags, preface, moves }) => [
  Object.entries(tags).sort(),
  preface,
  moves
];
var isSame = (one, other) => isEqual(comparableParts(one), comparableParts(other));
var setupOf = (record) => `${rulesOf(record)} ${firstOf(record)} ${record.tags.Position}`;
function courseOf(record) {
  const ending = endingOf(record);
  return [
    setupOf(record),
    ...record.moves.map((move) => move.notation),
    ...ending ? [JSON.stringify(ending)] : []
  ];
}
var goesOnFrom = (longer, shorter) => isEqual(courseOf(longer).slice(0, courseOf(shorter).length), courseOf(shorter));
var hasSameCourse = (one, other) => isEqual(courseOf(one), courseOf(other));
function sharedMoves(one, other) {
  const apart2 = one.moves.findIndex(
    (move, index) => move.notation !== other.moves[index]?.notation
  );
  return apart2 < 0 ? one.moves.length : apart2;
}
function mergedList(base, one, other) {
  const has = (list, item) => list.some((own) => isEqual(own, item));
  const kept = one.filter((item) => has(other, item) || !has(base, item));
  return [...kept, ...other.filter((item) => !has(one, item) && !has(base, item))];
}
function withChangesOf(base, lead, other) {
  const [shared, old] = [sharedMoves(lead, other), sharedMoves(lead, base)];
  const moves = lead.moves.map((move, index) => {
    if (index >= shared) return move;
    const [before, theirs] = [index < old ? base.moves[index] : newMove(""), other.moves[index]];
    const latest = (name) => (isEqual(move[name], before[name]) ? theirs : move)[name];
    const comments = mergedList(before.comments, move.comments, theirs.comments);
    const fitting = setupOf(lead) === setupOf(other) ? theirs.variations : before.variations;
    const variations = mergedList(before.variations, move.variations, fitting);
    return {
      ...move,
      mark: latest("mark"),
      comments,
      clock: latest("clock"),
      eval: latest("eval"),
      variations
    };
  });
  const names = Object.keys({ ...base.tags, ...other.tags });
  const left = names.filter(
    (name) => !MAIN_LINE_TAGS.includes(name) && lead.tags[name] === base.tags[name]
  );
  const preface = mergedList(base.preface, lead.preface, other.preface);
  return withTags(
    { ...lead, preface, moves },
    Object.fromEntries(left.map((name) => [name, other.tags[name]]))
  );
}
function withTagsSettled(record, base, mine, theirs) {
  const clashing = Object.keys(theirs.tags).filter(
    (name) => ![...MAIN_LINE_TAGS, "GameId"].includes(name) && new Set([base, mine, theirs].map(({ tags }) => tags[name])).size > 2
  );
  const own = Object.fromEntries(clashing.map((name) => [name, mine.tags[name]]));
  const remarks = clashing.map((name) => `${name} was also given as ${theirs.tags[name]}.`);
  return withMoreComments(withTags(record, { ...own, GameId: theirs.tags.GameId }), 0, remarks);
}
function merged(base, mine, theirs) {
  if (isSame(mine, base)) return theirs;
  if (isSame(theirs, base)) return mine;
  const orders = [
    [mine, theirs],
    [theirs, mine]
  ];
  for (const [lead, other] of orders) {
    const isAhead = hasSameCourse(lead, other) || goesOnFrom(other, base) && goesOnFrom(lead, other);
    const shared = sharedMoves(lead, other);
    const isUntouched = hasSameCourse(other, base) && isEqual(other.moves.slice(shared), base.moves.slice(shared));
    if (isAhead || isUntouched)
      return withTagsSettled(withChangesOf(base, lead, other), base, mine, theirs);
  }
  return null;
}
function keepingBoth(base, chosen, other, whose) {
  if (hasSameCourse(chosen, other)) return withChangesOf(base, chosen, other);
  const record = withChangesOf({ ...base, preface: [], moves: [] }, chosen, other);
  const shared = setupOf(chosen) === setupOf(other) ? sharedMoves(chosen, other) : 0;
  const [move, moves] = [record.moves[shared], other.moves.slice(shared)];
  const ending = `${endingOf(other) ? ` ${verdictOf(other)}` : ""}`;
  const line = { preface: [`Not chosen, from ${whose}.${ending}`], moves };
  if (move && moves.length && setupOf(chosen) === setupOf(other)) {
    return spliced(record, shared, 1, [{ ...move, variations: [...move.variations, line] }]);
  }
  const text = asComment(other, { preface: [], moves }, shared);
  return text || ending ? withMoreComments(record, shared, [`Not chosen, from ${whose}: ${(text + ending).trim()}`]) : record;
}

// core/clock.ts
var MOST_DRIFT = 2e3;
var LONGEST_SLEEP = 15 * 6e4;
var STORED_EVERY = 1e3;
function timeControlIn(text) {
  const [, seconds, increment] = text?.match(/^([1-9]\d{0,5})\+(\d{1,5})$/) ?? [];
  return seconds ? { seconds: Number(seconds), increment: Number(increment) } : void 0;
}
function duration(seconds) {
  const [minutes, rest] = [Math.floor(Math.round(seconds) / 60), Math.round(seconds) % 60];
  return [minutes && `${minutes} min`, (rest || !minutes) && `${rest} s`].filter(Boolean).join(" ");
}
function clockFace(seconds) {
  const whole = Math.ceil(Math.max(seconds, 0));
  const [hours, minutes, rest] = [
    Math.floor(whole / 3600),
    Math.floor(whole / 60) % 60,
    whole % 60
  ];
  const twoDigits = (part) => String(part).padStart(2, "0");
  return hours ? `${hours}:${twoDigits(minutes)}:${twoDigits(rest)}` : `${minutes}:${twoDigits(rest)}`;
}
function moverOf(record, index = record.moves.length) {
  const first = startOf(record).turn ?? firstOf(record);
  return index % 2 ? opponentOf(first) : first;
}
function timesAfter(record, count = record.moves.length) {
  const control = timeControlIn(record.tags.TimeControl);
  if (!control) return void 0;
  const times = { orange: control.seconds, gray: control.seconds };
  for (const [index, { clock }] of record.moves.slice(0, count).entries())
    if (clock !== null) times[moverOf(record, index)] = clock;
  return times;
}
function recordedTimes(record, count = record.moves.length) {
  const { moves } = record;
  if (moves.length && moves.every(({ clock }) => clock === null)) return void 0;
  const times = timesAfter(record, count);
  const loser = COLORS.find((color) => WINS[opponentOf(color)] === record.tags.Result);
  if (times && loser && count === moves.length && record.tags.Termination === "time")
    times[loser] = 0;
  return times;
}
function timeTaken({ tags, moves }, index) {
  const control = timeControlIn(tags.TimeControl);
  const [before, after] = [
    index > 1 ? moves[index - 2].clock : control?.seconds,
    moves[index].clock
  ];
  if (!control || typeof before !== "number" || after === null) return void 0;
  return after > before + control.increment ? void 0 : before + control.increment - after;
}
var Clock = class {
  #keeper;
  #now;
  #lastRead;
  constructor(keeper, now) {
    this.#keeper = keeper;
    this.#now = now;
  }
  /** Advance the clock to the present, and return both players' times and who is out of time. */
  read(record) {
    const { used, readAt, jump } = this.#advanced(record);
    const [times, mover] = [timesAfter(record), moverOf(record)];
    times[mover] = Math.max(times[mover] - used / 1e3, 0);
    const flagged = times[mover] || isOver(record) ? void 0 : mover;
    return { times, mover, flagged, jump, isRunning: readAt !== null };
  }
  /**
   * End the current move and start the opponent's time. Return the mover's remaining seconds, to be
   * recorded with the move.
   */
  press(record) {
    const { times, mover } = this.read(record);
    const { increment } = timeControlIn(record.tags.TimeControl);
    this.#keeper.remember({ moves: record.moves.length + 1, used: 0, readAt: this.#now().date });
    return Math.round(10 * (times[mover] + increment)) / 10;
  }
  pause(record) {
    this.#keeper.remember({ ...this.#advanced(record), readAt: null });
  }
  /** Start the clock, charging the mover `counted` extra milliseconds for a jump of the date. */
  resume(record, counted2 = 0) {
    const { moves, used } = this.#advanced(record);
    this.#keeper.remember({ moves, used: used + counted2, readAt: this.#now().date });
  }
  #advanced(record) {
    const [now, last, moves] = [this.#now(), this.#lastRead, record.moves.length];
    const kept = this.#keeper.recall() ?? { moves, used: 0, readAt: null };
    this.#lastRead = now;
    let state = kept;
    if (kept.moves !== moves) {
      state = { moves, used: 0, readAt: kept.readAt === null ? null : now.date };
    } else if (kept.readAt !== null) {
      const passed = now.date - kept.readAt;
      const unexplained = last ? now.date - last.date - (now.uptime - last.uptime) : passed;
      const most = !last || last.isHidden || now.isHidden ? LONGEST_SLEEP : MOST_DRIFT;
      state = passed < -MOST_DRIFT || unexplained < -MOST_DRIFT || unexplained > most ? { ...kept, readAt: null, jump: passed } : { moves, used: kept.used + Math.max(passed, 0), readAt: now.date };
    }
    if (isOver(record) && state.readAt !== null) state = { ...state, readAt: null };
    const hasOnlyTicked = state.moves === kept.moves && state.readAt !== null && state.used - kept.used < STORED_EVERY;
    if (state !== kept && !hasOnlyTicked)
      this.#keeper.remember(isOver(record) && !state.used ? null : state);
    return state;
  }
};

// core/two-players.ts
var FACE_TO_FACE = "face to face";
var BY_LINK = "by link";
var ABANDONED = "abandoned";
var colorNamed = (name) => COLORS.find((color) => color === name?.toLowerCase());
var hasClock = ({ tags }) => Boolean(timeControlIn(tags.TimeControl)) && !tags.Computer && tags.Played !== ABANDONED;
var isContested = (record) => isOver(record) ? linkStanding(record.tags, record.moves.length) === "unsent" : hasClock(record) || record.tags.Played === BY_LINK;
var abandoned = (record) => withTags(record, { Played: ABANDONED, DrawOffer: "" });
var isAbandoned = ({ tags }) => tags.Played === ABANDONED;
var seatIn = (tags) => tags.Played === BY_LINK ? colorNamed(tags.Seat) : void 0;
var stateOf = ({ Result, DrawOffer }, moves) => [moves, Result, DrawOffer].join(" ").trim();
var exchanged = (record) => withTags(record, { Exchanged: stateOf(record.tags, record.moves.length) });
function withoutUnsent(record) {
  const [count = "0", , DrawOffer] = record.tags.Exchanged?.split(" ") ?? [];
  const open = withEnding(record, null);
  const { length } = open.moves;
  const isMine = length > Number(count) && moverOf(open, length - 1) === seatIn(open.tags);
  return withTags(isMine ? undone(open) : open, { DrawOffer });
}
function linkStanding(tags, moves) {
  const seat = seatIn(tags);
  if (!seat) return void 0;
  if (tags.Result === "*" && moverOf(newRecord(tags), moves) === seat) return "mine";
  if (stateOf(tags, moves) !== tags.Exchanged) return "unsent";
  return tags.Result === "*" ? "theirs" : "over";
}
var withDrawOffered = (record) => withTags(record, { DrawOffer: record.tags.Seat });
var isDrawOffered = ({ tags }) => Boolean(tags.DrawOffer) && tags.DrawOffer !== tags.Seat && tags.Result === "*";
var withDrawAgreed = (record) => withTags(withEnding(record, { Result: "1/2-1/2", Termination: "agreement" }), { DrawOffer: "" });
function rematchOf(record) {
  const { Orange, Gray, Rules, TimeControl, Played } = record.tags;
  const First = capital(opponentOf(firstOf(record)));
  return withTags(newRecord({}), { Orange, Gray, Rules, TimeControl, Played, First });
}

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

// core/deeds.ts
var DEEDS_BY_IMPORTANCE = ["win", "row", "stop", "threat", "off", "boop"];
function scoringSquares(before, turn) {
  if (turn.winner) return turn.winner === before.turn ? turn.winning : [];
  const [row = []] = turn.groups;
  if (row.length < 3) return [];
  const { pieces } = placement(before, ...turn.placed);
  return row.some((square) => pieces[square] === `${before.turn}-kitten`) ? row : [];
}
var helpersOf = (before, turn) => scoringSquares(before, turn).filter((square) => square !== turn.placed[0]).map((square) => turn.boops.find(([, target]) => target === square)?.[0] ?? square);
function threatsIn(position, rules) {
  const passed = { ...position, turn: position.turn && opponentOf(position.turn) };
  const moves = scoringMoves(passed, rules);
  return { moves, squares: moves.slice(0, 1).flatMap((move) => helpersOf(passed, move)) };
}
function scoringMoves(position, rules) {
  const moves = legalTurns(position, rules).filter((turn) => scoringSquares(position, turn).length);
  return moves.some(({ winner }) => winner) ? moves.filter(({ winner }) => winner) : moves;
}
var aimOf = ({ winner }) => winner ? "to win" : "three in a row";
function deedOf(before, turn, rules) {
  const other = opponentOf(partsOf(turn.placed[1])[0]);
  if (scoringSquares(before, turn).length) {
    const squares2 = helpersOf(before, turn);
    const isStanding = squares2.length === 3 && !turn.boops.some(([from]) => squares2.includes(from));
    if (isStanding && !turn.winner)
      return {
        kind: "row",
        words: "takes back a row",
        idea: "You have a row. Leave it standing.",
        squares: squares2
      };
    return turn.winner ? { kind: "win", words: "wins", idea: "You can win at once.", squares: squares2 } : { kind: "row", words: "makes three in a row", idea: "You can make a row.", squares: squares2 };
  }
  if (turn.winner) return void 0;
  const danger = threatsIn(before, rules);
  const [[feared], [left]] = [danger.moves, scoringMoves(turn, rules)];
  const isCarriedOut = !feared?.winner && turn.removed.some((one) => danger.squares.includes(one));
  if (feared && !isCarriedOut && (!left || feared.winner && !left.winner)) {
    const idea2 = `${capital(other)} threatens ${aimOf(feared)}. Stop that.`;
    return { kind: "stop", words: "stops the threat", idea: idea2, squares: danger.squares };
  }
  const made = threatsIn(turn, rules);
  const [had] = scoringMoves(before, rules);
  if (made.moves.length && (!had || made.moves[0].winner && !had.winner)) {
    const aim = aimOf(made.moves[0]);
    const origins = made.squares.map((at) => turn.boops.find(([, to]) => to === at)?.[0] ?? at);
    const squares2 = origins.filter((square) => before.pieces[square]);
    return { kind: "threat", words: `threatens ${aim}`, idea: `You can threaten ${aim}.`, squares: squares2 };
  }
  const theirs = turn.boops.filter(([, , piece]) => piece.startsWith(other));
  const off = theirs.flatMap(([origin, target]) => target ? [] : origin);
  if (off.length) {
    const idea2 = `You can boop ${capital(other)} off the bed.`;
    return { kind: "off", words: `boops ${listed(off)} off the bed`, idea: idea2, squares: off };
  }
  const squares = theirs.map(([origin]) => origin);
  const idea = `Boop ${capital(other)} out of the way.`;
  return theirs.length ? { kind: "boop", words: `boops ${listed(squares)} away`, idea, squares } : void 0;
}
function ideaOf(before, turn, rules) {
  const quiet = { idea: "A quiet move is best: one that boops none of theirs.", squares: [] };
  const { idea, squares } = deedOf(before, turn, rules) ?? quiet;
  const isEighth = turn.groups[0]?.length === 1;
  return {
    idea: isEighth ? `${idea} Your eighth piece lets you take one back, as a cat.` : idea,
    squares
  };
}
function mostObviousMove(position, rules) {
  const deeds = legalTurns(position, rules).map((turn) => ({
    turn,
    kind: deedOf(position, turn, rules)?.kind
  }));
  return DEEDS_BY_IMPORTANCE.flatMap((kind) => deeds.filter((one) => one.kind === kind))[0]?.turn;
}
var named = ({ placed: [square, piece] }) => piece.endsWith("cat") ? `a cat on ${square}` : square;
function wholeMove(before, turn, rules) {
  const [square, kind] = [turn.placed[0], partsOf(turn.placed[1])[1]];
  const others = completions(before, rules, square, kind);
  const chosen = turn.groups.filter(
    (group, at) => others.some(({ groups }) => `${groups[at]}` !== `${group}`)
  );
  const taken = chosen.length ? `, then take back ${listed(chosen.flat())}` : "";
  return `Place a ${kind} on ${square}${taken}.`;
}

// core/hints.ts
var MOST_THREATS = 3;
var hintAt = (kind, { placed: [square, piece] }) => ({
  kind,
  square,
  piece
});
var outlined = (kind, squares) => [...new Set(squares)].map((square) => ({ kind, square }));
function ringsAndOutlines(kind, turns, squares) {
  const rings = new Map(turns.map((turn) => [turn.placed[0], hintAt(kind, turn)]));
  if (rings.size > MOST_THREATS) rings.clear();
  const others = squares.filter((square) => !rings.has(square));
  return [...outlined(kind, others), ...rings.values()];
}

// ../boopnotation/record/released_wording.json
var released_wording_default = {
  about: "Version 1.1 wrote its reviews in words alone. Each pattern gives the command that such a comment stands for. Python and the pages both read this table.",
  wording: [
    {
      pattern: "(?:^|\\()(Orange|Gray)\\)?: accuracy ([0-9]{1,3})%, ([0-9,]{1,7}) inaccurac\\w+ \\(\\?!\\), ([0-9,]{1,7}) mistakes? \\(\\?\\), ([0-9,]{1,7}) blunders? \\(\\?\\?\\)\\. \\[%auto\\]$",
      command: "review"
    },
    { pattern: "^Turning point: (\\S+ \\S+), where .* \\[%auto\\]$", command: "turning" },
    { pattern: "^The moves have changed since this review, .* \\[%auto\\]$", command: "outdated" },
    { pattern: "Better was (\\S{2,20})\\. .{0,1000}\\[%auto", command: "better" },
    { pattern: "^Also good: (.+?)\\. \\[%auto", command: "better" },
    { pattern: "chances fall from ([0-9]{1,3})% to ([0-9]{1,3})%.{0,1000}\\[%auto", command: "fall" },
    { pattern: "^Better:", command: "better-line" },
    { pattern: "^Refutation:", command: "refutation" }
  ]
};

// core/review.ts
var REVIEW_COMMANDS = [
  "review",
  "turning",
  "lesson",
  "outdated",
  "theme",
  "cause",
  "better",
  "fall",
  "only",
  "better-line",
  "refutation"
];
var OUTDATED = `The moves have changed since this review, so its summary is out of date. [%outdated] ${AUTO}`;
var COMMAND = /\[%([^[\]]*)\]/g;
var RUN_OF_COMMANDS = /(?:\[%[^[\]]*\]\s*)+/g;
var MARKS = {
  "!!": "Brilliant",
  "!": "Good",
  "!?": "Interesting",
  "?!": "Inaccuracy",
  "?": "Mistake",
  "??": "Blunder"
};
var MISTAKES = ["?", "??"];
var LONGEST_EXACT_WIN = 4;
var splitAtSpaces = (text) => text.split(/\s+/).filter(Boolean);
var isReviewCommand = (name) => REVIEW_COMMANDS.some((known) => known === name);
function commandsIn(comment) {
  const commands = {};
  const lastRun = comment.match(RUN_OF_COMMANDS)?.at(-1) ?? "";
  for (const [, inside] of lastRun.matchAll(COMMAND)) {
    const [name, ...values] = splitAtSpaces(inside);
    if (isReviewCommand(name)) commands[name] = values;
  }
  if (Object.keys(commands).length) return commands;
  for (const { pattern, command } of released_wording_default.wording) {
    const found = comment.match(pattern);
    if (found && isReviewCommand(command)) {
      commands[command] = splitAtSpaces(found.slice(1).join(" ").replaceAll(",", ""));
    }
  }
  return commands;
}
var saysOutdated = (comment) => Boolean(commandsIn(comment).outdated);
var turningPointIn = (comment) => commandsIn(comment).turning?.join(" ");
var isMistake = (move) => MISTAKES.includes(move?.mark ?? "");
function betterMoves(move) {
  if (!isMistake(move) && move.mark !== "?!") return [];
  const lines = move.variations.filter(
    ({ moves }) => moves.length && moves[0].notation !== move.notation
  );
  const reviews = lines.filter(({ preface }) => preface.some((comment) => commandsIn(comment)["better-line"])).map(({ moves }) => moves[0]);
  const named3 = [move, ...reviews].flatMap(({ comments }) => comments.filter(isAutomatic)).flatMap((comment) => commandsIn(comment).better ?? []);
  const reviewed = [...reviews.map(({ notation }) => notation), ...named3];
  const personal = lines.map(({ moves }) => moves[0]).filter(({ mark }) => mark ? mark.startsWith("!") : !reviewed.length);
  return [.../* @__PURE__ */ new Set([...reviewed, ...personal.map(({ notation }) => notation)])];
}
var personalText = (comments) => comments.filter(isPersonal).map(visible).join("\n\n");
function withPersonalText(comments, text) {
  const hidden = comments.filter(isPersonal).flatMap((comment) => comment.match(/\[%[^[\]]*\]|\[#\]/g) ?? []).filter((command) => !visible(command) && !/^\[%(auto|sum)/.test(command));
  const own = text.replace(/\[%(?=auto)/g, "[");
  const written = [own.trim(), ...hidden].join(" ").trim();
  const others = comments.filter((comment) => !isPersonal(comment));
  const place = Math.max(comments.findIndex(isPersonal), 0);
  return [...others.slice(0, place), written, ...others.slice(place)].filter(Boolean);
}
function adoptLine(line) {
  line.preface = line.preface.map((text) => text.replace(AUTO, "").trim()).filter(Boolean);
}
function adoptMark(move) {
  move.comments = move.comments.map((text) => text.replace(AUTO_MARK, AUTO));
}
function outdateReview({ preface }) {
  const summary = preface.findIndex(isAutomatic);
  if (summary >= 0 && !preface.some(saysOutdated)) preface.splice(summary, 0, OUTDATED);
}
function winningChance({ score, win_in }, logOdds) {
  if (win_in) return win_in > 0 ? 100 : 0;
  return 100 / (1 + Math.exp(-logOdds * (score ?? 0)));
}
var unprovenPercent = (chance) => Math.min(Math.max(Math.round(chance), 1), 99);
function evaluationWords(evaluation, logOdds, color, name) {
  const [{ win_in }, isOrange] = [evaluation, color === "orange"];
  if (win_in) {
    const bound = Math.abs(win_in) > LONGEST_EXACT_WIN ? "at most " : "";
    const verb = (win_in > 0 === isOrange ? "win" : "lose") + (name === YOU ? "" : "s");
    return `${name} ${verb} in ${bound}${Math.abs(win_in)}`;
  }
  const percent = unprovenPercent(winningChance(evaluation, logOdds));
  return `${name} ${isOrange ? percent : 100 - percent}%`;
}

// ../boopnotation/record/themes.json
var themes_default = {
  about: "The causes of mistakes. A title opens a review's note, a skill names the theme's puzzles, a task sets one, and a habit is the advice. Python and the pages both read this table.",
  themes: {
    "missed-win": {
      title: "Missed win",
      skill: "Win at once",
      task: "Win with this move.",
      habit: "Before anything else, look for a move that wins at once."
    },
    "allowed-win": {
      title: "Allowed win",
      skill: "Stop the win",
      task: "Find the best way to stop their win.",
      habit: "Before you place, look where your opponent would win next."
    },
    "missed-forced-win": {
      title: "Missed forced win",
      skill: "Force the win",
      task: "Find the move that wins by force.",
      habit: "Close to a win, try your threats first, and see what can answer them."
    },
    "allowed-forced-win": {
      title: "Allowed forced win",
      skill: "Hold on",
      task: "They are close to winning. Find the defence.",
      habit: "When their winning pieces gather, boop them away before you build."
    },
    "missed-graduation": {
      title: "Missed graduation",
      skill: "Graduate",
      task: "Find the best way to turn kittens into cats.",
      habit: "Each turn, look first for a move that puts three kittens in a row."
    },
    "ignored-threat": {
      title: "Ignored threat",
      skill: "Stop the row",
      task: "Find the best way to stop three in a row.",
      habit: "After their move, look for two in line. Block them, or boop them apart."
    },
    "booped-into-line": {
      title: "Booped into line",
      skill: "Boop with care",
      task: "Find the best move. A careless boop hands them a row.",
      habit: "Before you place, picture where each neighbour will land."
    },
    "missed-unstoppable-threat": {
      title: "Missed unstoppable threat",
      skill: "Be unstoppable",
      task: "Make a threat that cannot be stopped.",
      habit: "Look for two pairs at once, or a pair that cannot be booped apart."
    },
    "allowed-unstoppable-threat": {
      title: "Allowed unstoppable threat",
      skill: "See it coming",
      task: "An unstoppable threat is coming. Prevent it.",
      habit: "When their pieces gather, scatter them before they threaten."
    },
    "missed-threat": {
      title: "No threat made",
      skill: "Make a threat",
      task: "Find the strongest threat.",
      habit: "Look for a move that lines up two of yours, and forces an answer."
    },
    "allowed-threat": {
      title: "Allowed threat",
      skill: "Stay ahead of threats",
      task: "Find the best move. A careless one lets them threaten.",
      habit: "Ask what they will line up next, and spoil it now."
    },
    "lost-piece": {
      title: "Lost piece",
      skill: "Stay on the bed",
      task: "Find the best move. A careless one gets you booped off.",
      habit: "Check what of yours can be booped off, by your move or by the answer."
    },
    "missed-boop": {
      title: "Missed boop",
      skill: "Boop them away",
      task: "Find the strongest boop.",
      habit: "Look for a boop that pushes them off the bed, or out of the middle."
    },
    edge: {
      title: "Too near the edge",
      skill: "Take the middle",
      task: "Find the strongest square.",
      habit: "Keep your pieces near the middle, where they are hard to boop off."
    }
  }
};

// core/themes.ts
var THEMES = Object.entries(themes_default.themes).map(([name, words2]) => ({ name, ...words2 }));
var themeNamed = (name) => THEMES.find((theme) => theme.name === name);
var enginesCommands = (comments) => comments.filter(isAutomatic).map(commandsIn);
var themeOf = ({ comments }) => themeNamed(enginesCommands(comments).find(({ theme }) => theme)?.theme?.[0]);
function lessonFor({ preface }, color) {
  const own = enginesCommands(preface).find(({ lesson }) => lesson?.[0] === capital(color));
  return themeNamed(own?.lesson?.[1]);
}

// core/tree.ts
function stepsOf(record) {
  const steps = [
    { position: startOf(record), line: record, lineNumber: 0, index: -1, ply: 0, children: [] }
  ];
  let lines = 0;
  function grow(line, start, replaces) {
    const lineNumber = lines++;
    let parent = start;
    line.moves.forEach((move, index) => {
      const position = turnFor(parent.position, rulesOf(record), move.notation);
      if (!position) throw new RangeError(`Its move ${move.notation} cannot be played.`);
      const ply = parent.ply + 1;
      const step = { position, move, line, lineNumber, index, ply, parent, replaces, children: [] };
      parent.children.push(step);
      steps.push(step);
      for (const variation of move.variations) grow(variation, parent, step);
      parent = step;
    });
  }
  grow(record, steps[0]);
  return steps;
}
function lastOf(step) {
  while (step.children[0]) [step] = step.children;
  return step;
}
function triedStep(parent, position) {
  const line = parent.isTried ? parent.line : { preface: [], moves: [] };
  const [move, ply] = [newMove(position.notation), parent.ply + 1];
  const step = { position, move, line, lineNumber: -1, index: -1, ply, parent, children: [] };
  const tried = { ...step, isTried: true };
  if (parent.isTried) parent.children = [tried];
  return tried;
}
function trialOf(step) {
  if (!step.isTried || !step.parent) return { from: step, moves: [] };
  const { from, moves } = trialOf(step.parent);
  return { from, moves: [...moves, step.move.notation] };
}
var stepAt = (steps, { ply, lineNumber }) => steps.find((step) => step.ply === ply && step.lineNumber === lineNumber);
function addTried(record, tried) {
  const { from, moves } = trialOf(tried);
  return moves.reduce(
    (step, notation) => {
      const added = addMove(record, step, notation);
      return stepsOf(record).find(({ move }) => move === added);
    },
    stepAt(stepsOf(record), from)
  );
}
function onMainLine(step) {
  const { from } = trialOf(step);
  return from.replaces ? onMainLine(from.replaces) : from;
}
var isOffMainLine = (step) => step.lineNumber !== 0;
var startsVariation = (step) => Boolean(step.replaces) && step.index === 0;
var endsMainLine = (step) => !isOffMainLine(step) && !step.children.length;
var commentsOf = ({ move, line }) => move ? move.comments : line.preface;
var numberedMove = (record, { move, ply }) => `${labelOf(record, ply - 1)} ${move.notation}`;
var stepName = (record, step) => step.move ? numberedMove(record, step) + (step.move.mark ?? "") : "Start";
function lineTo(record, step) {
  const moves = [];
  for (let at = step; at.parent; at = at.parent) moves.push(newMove(at.move.notation));
  const { Orange, Gray, First, Rules, Position } = record.tags;
  const tags = { Orange, Gray, First, Rules, Position, Result: "*" };
  return withEnding({ ...record, tags, preface: [], moves: moves.reverse() }, null);
}
function followerOf(step, notation) {
  const twins = step.parent?.children.filter((other) => other.move.notation === step.move?.notation) ?? [];
  return [step, ...twins].flatMap((one) => one.children).find((child) => child.move.notation === notation);
}
function betterTurns({ move, parent }, rules) {
  if (!move) return [];
  return betterMoves(move).flatMap((notation) => turnFor(parent.position, rules, notation) ?? []);
}
function stepsInLine(step) {
  while (step.parent.move && step.parent.line === step.line) step = step.parent;
  const steps = [step];
  while (step.children[0]) steps.push(step = step.children[0]);
  const repeats = steps[0].move.notation === steps[0].replaces?.move.notation;
  return repeats && steps.length > 1 ? steps.slice(1) : steps;
}
var kindOfLine = ({ line }) => ["better-line", "refutation"].find(
  (kind) => line.preface.some((comment) => commandsIn(comment)[kind])
);
var variationsOf = (step) => step.parent?.children.filter(({ replaces }) => replaces === step) ?? [];
function refutationOf(step) {
  const first = variationsOf(step).find((other) => kindOfLine(other) === "refutation");
  return first ? stepsInLine(first) : [];
}
function adoptLineOf({ line, replaces }) {
  if (replaces) adoptLine(line);
}
function addMove(record, step, notation) {
  const [move, next] = [newMove(notation), step.children[0]];
  if (next) {
    next.move.variations.push({ preface: [], moves: [move] });
  } else if (step.move && !step.replaces && isOver(record)) {
    step.move.variations.push({ preface: [], moves: [newMove(step.move.notation), move] });
  } else {
    step.line.moves.push(move);
    adoptLineOf(step);
  }
  return move;
}
function promoteLine(sinking, variation) {
  const { line, index, move } = sinking;
  const [rising] = variation.moves;
  adoptLineOf(sinking);
  let preface = [];
  if (startsVariation(sinking)) [line.preface, preface] = [variation.preface, line.preface];
  else rising.comments.unshift(...variation.preface);
  const moves = line.moves.splice(index, Infinity, ...variation.moves);
  const alternatives = move.variations.map((one) => one === variation ? { preface, moves } : one);
  move.variations = rising.variations;
  rising.variations = alternatives;
}
function deleteMove(step) {
  const { line, index, move, replaces } = step;
  adoptLineOf(step);
  move.variations = move.variations.filter((variation) => !isReviewsLine(variation));
  const order = move.variations.findIndex((variation) => variation.moves.length);
  if (order >= 0) {
    promoteLine(step, move.variations[order]);
    line.moves[index].variations.splice(order, 1, ...move.variations);
  } else if (replaces && index === 0) {
    const { variations } = replaces.move;
    variations.splice(variations.indexOf(line), 1, ...move.variations);
  } else {
    line.moves.splice(index);
  }
}
function setMark(move, mark) {
  move.mark = mark;
  adoptMark(move);
}
var mainLineOf = (record) => record.moves.map((move) => move.notation).join();
function keepingTagsTrue(record, change) {
  const [before, ending] = [mainLineOf(record), endingOf(record)];
  const value = change();
  if (mainLineOf(record) !== before) record.tags = withEnding(record, ending).tags;
  return value;
}

// core/moments.ts
var MOST_MOMENTS = 4;
var mistakesOf = (record, steps, color) => steps.filter(
  (step) => step.lineNumber === 0 && isMistake(step.move) && step.parent?.position.turn === color && betterTurns(step, rulesOf(record)).length > 0
);
var fallAt = ({ move }) => move.comments.flatMap((comment) => commandsIn(comment).fall ?? []).map(Number);
function weightOf(step) {
  const [from = step.move.mark === "??" ? 65 : 60, to = 50] = fallAt(step);
  const open = (chance) => Math.min(Math.max(chance, 15), 85);
  const weight = open(from) - open(to) + (from - to) / 10;
  return themeOf(step.move)?.name === "missed-win" ? weight + 20 : weight;
}
var isTurningPoint = (record, step) => record.preface.map(turningPointIn).includes(numberedMove(record, step));
function lessonMoment(record, moments, color) {
  const lesson = lessonFor(record, color);
  const own = moments.filter(({ move }) => lesson && themeOf(move) === lesson);
  return own.sort((one, other) => weightOf(other) - weightOf(one)).at(0);
}
function keyMoments(record, steps, color) {
  const mistakes = mistakesOf(record, steps, color);
  const chosen = /* @__PURE__ */ new Set([
    ...mistakes.filter((step) => isTurningPoint(record, step)),
    ...[lessonMoment(record, mistakes, color) ?? []].flat()
  ]);
  for (const step of [...mistakes].sort((one, other) => weightOf(other) - weightOf(one))) {
    const isRepeat = [...chosen].some(
      ({ ply, move }) => Math.abs(ply - step.ply) === 2 && themeOf(move) === themeOf(step.move)
    );
    const most = themeOf(step.move) || !mistakes.some(({ move }) => themeOf(move)) ? MOST_MOMENTS : 0;
    if (chosen.size < most && !isRepeat) chosen.add(step);
  }
  return mistakes.filter((step) => chosen.has(step));
}
function notesOn({ move }) {
  const title = `${themeOf(move)?.title}. `;
  const givesAway = (comment) => !isAutomatic(comment) || commandsIn(comment).better;
  const told = (comments) => {
    const words2 = comments.map(visible).map((one) => one.startsWith(title) ? one.slice(title.length) : one);
    const squares = comments.flatMap((comment) => commandsIn(comment).cause ?? []);
    return words2.join("") ? { words: words2.join(" "), squares: squares.filter(isSquare) } : void 0;
  };
  return {
    harm: told(move.comments.filter((comment) => !givesAway(comment))),
    advice: told(move.comments.filter(givesAway))
  };
}
var isSquare = (word) => /^[a-f][1-6]$/.test(word);
var turnsIn = (steps) => steps.map(({ position }) => position);
function taskAt(record, step) {
  const [rules, { position }] = [rulesOf(record), step.parent];
  const answers = betterTurns(step, rules);
  const better = variationsOf(step).find((first) => kindOfLine(first) === "better-line");
  const { harm, advice } = notesOn(step);
  const [from, to] = fallAt(step);
  const taken = timeTaken(record, step.index);
  const time = taken === void 0 ? "" : ` after ${duration(taken)}`;
  const fall = from > to ? ` (chances ${from}% → ${to}%)` : "";
  return {
    position,
    rules,
    question: `${playersOf(record)[position.turn]} played ${named(step.position)}${time}${fall}.`,
    answers,
    line: better?.move.notation === answers[0].notation ? turnsIn(stepsInLine(better)) : [answers[0]],
    advice,
    theme: themeOf(step.move),
    mistake: { line: turnsIn([step, ...refutationOf(step)]), mark: step.move.mark ?? "", harm }
  };
}
function taskOfPuzzle(record, steps) {
  const line = turnsIn(steps.filter((step) => !step.lineNumber && !!step.move));
  const position = startOf(record);
  return {
    position,
    rules: rulesOf(record),
    question: record.tags.Source ?? `${capital(position.turn)} to move.`,
    answers: [line[0]],
    line,
    isPlayedOut: true
  };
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
function tracesOf({ placed, boops, removed }, centre2) {
  if (!placed) return [];
  const away = boops.map(
    ([origin]) => figure("booped", centre2(origin), angleBetween(centre2(placed[0]), centre2(origin)))
  );
  return [...away, ...removed.map((square) => figure("graduated", centre2(square)))];
}
var drawingShapes = (drawings, centre2) => drawings.map(({ pen, from, to }) => {
  const [[x, y], [toX, toY], { ink }] = [centre2(from), centre2(to), PENS[pen]];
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
    const icons = {};
    for (const [name, piece] of Object.entries(scene.pieces)) icons[name] = this.#put(name, piece);
    const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (from && scene.placed && !isCalm) this.#animate(scene, from, icons);
  }
  #turned([column, row]) {
    for (let turn = 0; turn < this.quarterTurns; turn++) [column, row] = [5 - row, column];
    return [column, row];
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
  #hint({ kind, square, piece, badge: badge2 }, isTaken) {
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
    if (!badge2) return hint;
    const text = svgElement("text", { x: 31, y: -23 });
    text.append(badge2);
    hint.append(svgElement("circle", { cx: 31, cy: -31, r: 19 }), text);
    hint.dataset.mark = badge2;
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
    const centre2 = coordinates(placed);
    for (const [origin, target, piece] of scene.boops) {
      const start = coordinates(origin);
      const end = start.map((value, axis) => 2 * value - centre2[axis]);
      const stop = target ? end : start.map((value, axis) => value + (end[axis] - value) / 4);
      const icon = target ? icons[target] : leaving(origin, piece, 200);
      icon.animate(
        { translate: [this.#offset(start), this.#offset(stop)] },
        { delay: 100, duration: 280, easing: "ease-out", fill: "both" }
      );
    }
  }
};
function pictureOfBed(scene, className = "bed") {
  const picture = element("div", { className });
  new Bed(picture).show(scene);
  return picture;
}

// core/placing.ts
function kindToPlace({ pools, turn }, wanted) {
  return !turn || pools[turn][KINDS.indexOf(wanted)] ? wanted : wanted === "cat" ? "kitten" : "cat";
}
function turnsOnTap(position, rules, choice, square, wanted) {
  const turns = choice?.filter((turn) => turn.removed.includes(square)) ?? completions(position, rules, square, kindToPlace(position, wanted));
  return {
    turns,
    refusal: turns.length ? "" : choice ? "Tap one of the marked pieces." : `${square} is not empty.`
  };
}
function sceneDuringChoice(position, choice) {
  const scene = choice ? placement(position, ...choice[0].placed) : position;
  return { scene, marked: choice?.flatMap((turn) => turn.removed) ?? scene.winning };
}

// ui/placing.ts
function frameView(bed) {
  let drawn = { scene: "", whole: "" };
  return function draw({ position, before, hints, drawings }, choice) {
    const { scene, marked } = sceneDuringChoice(position, choice);
    const now = {
      scene: JSON.stringify(scene),
      whole: JSON.stringify([scene, marked, hints, drawings])
    };
    const from = before && JSON.stringify(before) === drawn.scene ? before : null;
    if (now.whole !== drawn.whole)
      bed.show(scene, { marked, from, hints: choice ? [] : hints, drawings });
    drawn = now;
  };
}
function drawKindKey(key, kind, { position, rules, wanted }) {
  const mover = position.turn;
  refill(key, [mover], () => [pieceIcon(`${mover ?? "orange"}-${kind}`), capital(kind)]);
  key.hidden = rules === "kittens";
  key.disabled = !mover || !position.pools[mover][KINDS.indexOf(kind)];
  key.setAttribute("aria-pressed", String(kind === kindToPlace(position, wanted)));
}
function removalChoice(box, keys, onChosen2) {
  const options = element("div", { className: "options" });
  box.append(element("p", {}, element("strong", {}, "What is taken off the bed?")), options);
  const label = (turn) => turn.groups.map((group) => group.join(" ")).join(" and ");
  return function draw(choice) {
    box.hidden = !choice;
    keys.hidden = Boolean(choice);
    refill(options, choice ?? [], () => [
      ...(choice ?? []).map((turn) => button(label(turn), () => onChosen2(turn))),
      button("Cancel", () => onChosen2(null))
    ]);
  };
}

// ui/players.ts
function poolOf({ pools }, color) {
  const [kittens, cats] = pools[color];
  return [...Array(cats).fill(`${color}-cat`), ...Array(kittens).fill(`${color}-kitten`)];
}
function showPlayers(root, record, scene, hasEnded = false) {
  const seats = partsIn(root, { orange: "div", gray: "div" });
  for (const color of COLORS) {
    const name = playersOf(record)[color];
    const [kittens, cats] = scene.pools[color];
    const pool = element("span", { className: "pool", role: "img" });
    pool.ariaLabel = `Pool: ${counted(kittens, "kitten")}, ${counted(cats, "cat")}`;
    pool.append(...poolOf(scene, color).map(pieceIcon));
    const side = name === capital(color) ? "" : element("small", {}, capital(color));
    const parts = [
      element("span", { className: name.length > 20 ? "name long" : "name" }, `${name} `, side),
      pool
    ];
    seats[color].replaceChildren(...seatedIn(record).includes(color) ? parts : []);
    seats[color].classList.toggle("to-move", scene.turn === color && !hasEnded);
  }
}

// study/bed-view.ts
var markOn = ({ move, position }) => move?.mark ? [{ kind: "mark", square: position.placed[0], badge: move.mark }] : [];
function reviewHints(step, rules) {
  if (!step.move) return [];
  const { harm, advice } = notesOn(step);
  const replies = refutationOf(step).map(({ position }) => position).slice(0, 1);
  const feared = [
    ...harm?.squares ?? [],
    ...replies.flatMap((one) => helpersOf(step.position, one))
  ];
  return [
    ...ringsAndOutlines("threat", replies, feared),
    ...ringsAndOutlines(
      "better",
      betterTurns(step, rules).slice(0, 1),
      !harm && advice?.squares || []
    )
  ];
}
function bedView({ page, study }) {
  const parts = partsIn(page.root, {
    bed: "div",
    choice: "div",
    keys: "div",
    first: "button",
    back: "button",
    forward: "button",
    last: "button",
    cat: "button",
    turn: "button"
  });
  const bed = new Bed(parts.bed, tap);
  const drawChoice = removalChoice(
    parts.choice,
    parts.keys,
    (turn2) => turn2 ? study.play(turn2) : study.cancelChoice()
  );
  const turnsName = `turns ${study.games.place}`;
  const drawFrame = frameView(bed);
  parts.first.onclick = () => study.goTo(study.steps[0]);
  parts.back.onclick = () => study.goTo(study.step.parent);
  parts.forward.onclick = () => study.goTo(study.step.children[0]);
  parts.last.onclick = () => study.goTo(lastOf(study.step));
  parts.cat.onclick = () => study.toggleCat();
  parts.turn.onclick = turn;
  bed.turn(page.storage.tab.recall(turnsName) ?? 0);
  function turn() {
    bed.turn();
    page.storage.tab.remember(turnsName, bed.quarterTurns);
  }
  function tap(square, kind) {
    const before = study.choice;
    study.tap(square, kind);
    if (study.choice && study.choice !== before) {
      parts.choice.querySelector("button")?.focus({ preventScroll: true });
    }
  }
  function drawKeys(position) {
    drawKindKey(parts.cat, "cat", { position, rules: study.rules, wanted: study.kind });
    drawChoice(study.choice);
  }
  function drawCorrection({ record, bed: { turns, count, position }, choice }) {
    drawFrame({ position, before: turns[count - 2], hints: [] }, choice);
    showPlayers(page.root, record, position);
  }
  function drawStep(enginesHints) {
    const { step, record } = study;
    const hints = [...enginesHints ?? reviewHints(step, study.rules), ...markOn(step)];
    drawFrame(
      {
        position: step.position,
        before: step.parent?.position,
        hints,
        drawings: drawingsIn(commentsOf(step))
      },
      study.choice
    );
    parts.first.disabled = parts.back.disabled = !step.parent;
    parts.forward.disabled = parts.last.disabled = !step.children.length;
    drawKeys(step.position);
    showPlayers(page.root, record, step.position, endsMainLine(step) && Boolean(verdictOf(record)));
  }
  function drawPractice({ frame, attempt, isLesson }) {
    drawFrame(study.choice ? { position: attempt.position, hints: [] } : frame, study.choice);
    drawKeys(attempt.position);
    parts.cat.hidden ||= isLesson;
    showPlayers(page.root, study.record, frame.position, attempt.stage === "solved");
  }
  return { squares: bed.squares, turn, tap, drawStep, drawPractice, drawCorrection };
}

// ui/move-list.ts
function moveList(record, keyOf2) {
  const note = (content) => element("p", { className: "note" }, ...content);
  const remarks = (comments) => comments.filter(isPersonal).map((comment) => [visible(comment)]);
  const linesOf = ({ variations }) => variations.filter((line) => !isReviewsLine(line));
  function variation(line, first) {
    let isInterrupted = true;
    const moves = line.moves.flatMap((move, at) => {
      const label = labelOf(record, first + at);
      const number = isInterrupted || !label.endsWith("...") ? `${label} ` : "";
      const notes = [
        ...remarks(move.comments),
        ...linesOf(move).map((inner) => ["(", ...variation(inner, first + at), ")"])
      ];
      isInterrupted = notes.length > 0;
      return [
        [element("span", { className: "numbered" }, number, keyOf2(move, first + at, false))],
        ...notes
      ];
    });
    return [...remarks(line.preface), ...moves].flatMap((part, at) => at ? [" ", ...part] : part);
  }
  let needsNumber = true;
  const rows = record.moves.flatMap((move, count) => {
    const [label, key] = [labelOf(record, count), keyOf2(move, count, true)];
    key.classList.toggle("second", label.endsWith("..."));
    const number = needsNumber || !label.endsWith("...") ? [element("span", { className: "number" }, label)] : [];
    const notes = [
      ...remarks(move.comments),
      ...linesOf(move).map((line) => variation(line, count))
    ];
    needsNumber = notes.length > 0;
    return [...number, key, ...notes.map(note)];
  });
  return [...remarks(record.preface).map(note), ...rows];
}
function tappableMoves(record, selected, onTap) {
  const turns = turnsOf(record);
  return moveList(record, (move, index, isMain) => {
    if (!isMain) return element("span", {}, move.notation + (move.mark ?? ""));
    const notation = turns[index]?.notation ?? move.notation;
    const key = button(
      notation + (move.mark ?? ""),
      () => onTap(index),
      turns[index] ? "" : "unfit"
    );
    key.ariaLabel = `${labelOf(record, index)} ${notation}`;
    if (index === selected) key.setAttribute("aria-current", "step");
    return key;
  });
}

// ui/correction.html
var correction_default = '<div class="keys" id="correction-keys">\n  <button id="place-kitten"></button>\n  <button id="place-cat"></button>\n  <button id="unplace" class="two">Back</button>\n  <button id="change">Change</button>\n  <button id="insert" class="two">Insert before</button>\n  <button id="delete-move">Delete</button>\n  <button id="earlier" data-repeats aria-label="Previous move" data-icon="back"></button>\n  <button id="later" data-repeats aria-label="Next move" data-icon="forward"></button>\n  <button id="comment-here">Comment</button>\n  <button id="done" class="primary">Done</button>\n  <button id="drop-draft">Discard</button>\n  <button id="save-draft" class="primary">Save</button>\n</div>\n<div class="choice" id="correction-choice" hidden></div>\n<p class="advice" id="advice" aria-live="polite"></p>\n<div class="card moves" id="corrected"></div>\n';

// ui/correction.ts
function adviceFor(correction) {
  const { record, selected, placing, draft, unfit, bed } = correction;
  const named3 = (index) => `${labelOf(record, index)} ${bed.turns[index]?.notation ?? record.moves[index].notation}`;
  if (placing === "insert") return "Tap the square of the missing move.";
  if (placing) return `Tap the right square for ${named3(selected)}.`;
  if (unfit)
    return `${named3(bed.turns.length)} does not fit now. Put it right, or an earlier move.`;
  if (draft)
    return `All moves fit. ${correction.changeOfResult || "Check the bed, make any other change, and Save."}`;
  return record.moves.length ? `${named3(selected)}: ${turnWords(bed.turns[selected])}` : "";
}
function correctionPanel(root, host) {
  const { correction, askQuestion } = host;
  root.innerHTML = correction_default;
  const parts = partsIn(root, {
    "correction-keys": "div",
    "correction-choice": "div",
    "place-kitten": "button",
    "place-cat": "button",
    change: "button",
    insert: "button",
    "delete-move": "button",
    earlier: "button",
    later: "button",
    done: "button",
    advice: "p",
    corrected: "div"
  });
  function act(change) {
    change();
    host.draw();
  }
  function confirmSave() {
    const { unfit, changeOfResult } = correction;
    const save = () => act(() => correction.save());
    if (!unfit && !changeOfResult) return save();
    const lost = `The last ${unfit > 1 ? `${unfit} moves no longer fit` : "move no longer fits"}.`;
    const label = unfit ? `Save, and keep ${counted(unfit, "move")} in a comment` : "Save all the same";
    askQuestion(`${unfit ? lost : ""} ${changeOfResult}`.trim(), [button(label, save, "primary")]);
  }
  function select(index) {
    act(() => correction.select(index));
    scrollTo(0, 0);
  }
  const drawChoice = removalChoice(
    parts["correction-choice"],
    parts["correction-keys"],
    (turn) => act(() => turn ? correction.place(turn) : correction.stopPlacing())
  );
  onClicks(root, {
    "place-kitten": () => act(() => correction.kind = "kitten"),
    "place-cat": () => act(() => correction.kind = "cat"),
    unplace: () => act(() => correction.stopPlacing()),
    change: () => act(() => correction.startPlacing("change")),
    insert: () => act(() => correction.startPlacing("insert")),
    "delete-move": () => act(() => correction.deleteSelected()),
    earlier: () => select(correction.selected - 1),
    later: () => select(correction.selected + 1),
    "comment-here": () => host.comment?.(),
    done: () => act(() => correction.close()),
    "drop-draft": () => act(() => correction.close()),
    "save-draft": confirmSave
  });
  function shownKeys(mayEdit) {
    if (!mayEdit) return ["earlier", "later", "done"];
    if (correction.placing) return ["place-kitten", "place-cat", "unplace"];
    const ends = correction.draft ? ["drop-draft", "save-draft"] : ["done", ...host.comment ? ["comment-here"] : []];
    return ["change", "insert", "delete-move", "earlier", "later", ...ends];
  }
  return function draw(mayEdit = true) {
    root.hidden = !correction.isOpen;
    if (root.hidden) return;
    const { record, selected, kind: wanted, choice, refusal } = correction;
    const { turns, position } = correction.bed;
    const shown = shownKeys(mayEdit);
    for (const kind of KINDS)
      drawKindKey(parts[`place-${kind}`], kind, { position, rules: rulesOf(record), wanted });
    for (const key of parts["correction-keys"].querySelectorAll("button"))
      key.hidden = !shown.includes(key.id) || key.id.startsWith("place-") && key.hidden;
    parts.done.classList.toggle("two", !shown.includes("comment-here"));
    const hasNoBed = selected > turns.length || Boolean(turns[selected - 1]?.winner);
    parts.change.disabled = hasNoBed || !record.moves.length;
    parts.insert.disabled = hasNoBed;
    parts["delete-move"].disabled = !record.moves.length;
    parts.earlier.disabled = selected <= 0;
    parts.later.disabled = selected >= record.moves.length - 1;
    drawChoice(choice);
    say(parts.advice, refusal || !choice && adviceFor(correction));
    refill(parts.corrected, [record, selected], () => tappableMoves(record, selected, select));
  };
}

// core/endings.ts
var LONGEST_NAME = 20;
var KEPT_AT_EACH_END = 8;
function withShortNames(record) {
  const short = (name = "", letters = [...name]) => letters.length > LONGEST_NAME ? `${letters.slice(0, KEPT_AT_EACH_END).join("")}… ${letters.slice(-KEPT_AT_EACH_END).join("")}` : name;
  const [Orange, Gray] = [short(record.tags.Orange), short(record.tags.Gray)];
  return Orange === Gray ? record : withTags(record, { Orange, Gray });
}
function endingsFor(record) {
  const players = playersOf(withShortNames(record));
  const isWon = Boolean(turnsOf(record).at(-1)?.winner);
  const offer = (label, Result, Termination) => ({
    label,
    ending: { Result, Termination }
  });
  const [alone, opponent] = seatedIn(record);
  if (!opponent) return [offer(`${players[alone]} has a bye`, WINS[alone])];
  const forEach = (words2, wins, how) => COLORS.map(
    (color) => offer(`${players[color]} ${words2}`, WINS[wins ? color : opponentOf(color)], how)
  );
  const played = record.moves.length ? [
    ...forEach("resigned", false, "resignation"),
    ...forEach("won, moves missing", true, "unrecorded")
  ] : [...forEach("won", true), ...forEach("resigned", false, "resignation")];
  const offers = [
    ...isWon ? [] : played,
    ...forEach("ran out of time", false, "time"),
    ...forEach("forfeited", false, "forfeit"),
    ...isWon ? forEach("won by a ruling", true, "adjudication") : [],
    isWon ? offer("Draw by a ruling", "1/2-1/2", "adjudication") : offer("Draw by agreement", "1/2-1/2", "agreement"),
    offer("Both forfeited", "0-0", "forfeit")
  ];
  const open = { label: isWon ? "As won on the bed" : "Not finished", ending: null };
  return endingOf(record) ? [...offers, open] : offers;
}

// ui/details.html
var details_default = '<dialog id="about" aria-labelledby="about-title">\n  <form id="about-form">\n    <strong class="wide" id="about-title"></strong>\n    <div class="wide names">\n      <label\n        >Orange player <input name="Orange" maxlength="100" autocomplete="off" list="names"\n      /></label>\n      <button\n        type="button"\n        id="swap-names"\n        class="quiet"\n        data-icon="swap"\n        aria-label="Swap the colors"\n        title="Swap the colors"\n        data-repeats\n      ></button>\n      <label\n        >Gray player <input name="Gray" maxlength="100" autocomplete="off" list="names"\n      /></label>\n    </div>\n    <datalist id="names"></datalist>\n    <label class="wide" id="ending-field"\n      >Result\n      <select id="ending"></select\n    ></label>\n    <label class="half">Event <input name="Event" maxlength="100" autocomplete="off" /></label>\n    <label class="half">Date <input name="Date" type="date" max="9999-12-31" /></label>\n    <label class="third">Round <input name="Round" maxlength="20" autocomplete="off" /></label>\n    <label class="third"\n      >Board <input name="Board" maxlength="20" inputmode="numeric" autocomplete="off"\n    /></label>\n    <label class="third"\n      >Game no. <input name="Game" maxlength="20" inputmode="numeric" autocomplete="off"\n    /></label>\n    <label class="third"\n      >Starts\n      <select name="First">\n        <option>Orange</option>\n        <option>Gray</option>\n      </select></label\n    >\n    <label class="most"\n      >Rules\n      <select name="Rules" data-rule-sets></select\n    ></label>\n    <p class="wide soft" id="rule-words"></p>\n    <details class="wide soft" id="other-tags">\n      <summary>More about this game</summary>\n      <dl id="tags"></dl>\n    </details>\n    <div class="wide caution" id="twin" role="alert" hidden></div>\n    <div class="wide row">\n      <button type="button" data-closes>Cancel</button>\n      <button type="button" id="result-only" hidden>Result only</button>\n      <button class="primary" id="go"></button>\n    </div>\n  </form>\n</dialog>\n';

// ui/details.ts
var FIELDS = ["Orange", "Gray", "Event", "Date", "Round", "Board", "Game", "First", "Rules"];
var UNLISTED = [
  ...FIELDS,
  ..."Result Termination GameId Format Computer Level Seat Exchanged".split(" ")
];
var USUAL = { First: "Orange", Rules: "instant-win" };
var typed = (text) => text.replace(new RegExp("\\p{Surrogate}", "gu"), "").trim();
var offeredEndings = (record, isInEvent = false) => endingsFor(record).filter(({ ending }) => !isInEvent || ending?.Termination !== "adjudication");
function askResult(askQuestion, { record, isInEvent }, onChosen2) {
  const answers = offeredEndings(record, isInEvent).map(
    ({ label, ending }) => button(label, () => onChosen2(ending))
  );
  askQuestion("How did the game end?", answers);
}
function detailsForm(page, knownNames) {
  addMarkup(page.root, page, details_default);
  const parts = partsIn(page.root, {
    about: "dialog",
    "about-title": "strong",
    "about-form": "form",
    "swap-names": "button",
    names: "datalist",
    "ending-field": "label",
    ending: "select",
    "rule-words": "p",
    "other-tags": "details",
    tags: "dl",
    twin: "div",
    "result-only": "button",
    go: "button"
  });
  const form = parts["about-form"];
  const field = (name) => fieldOf(form, name);
  function fill({ record, newGame, needsNames = false, isInEvent }) {
    for (const name of FIELDS) {
      const isFixed = name in USUAL ? Boolean(record.setup) : name === record.tags.Computer;
      field(name).value = record.tags[name] ?? USUAL[name] ?? "";
      field(name).disabled = isFixed || Boolean(isInEvent && name !== "First");
    }
    field("Orange").required = field("Gray").required = needsNames;
    parts["swap-names"].disabled = field("Orange").disabled || field("Gray").disabled;
    parts["about-title"].textContent = newGame ?? "The game's details";
    parts.go.textContent = newGame ? "Start game" : "Save details";
    parts["ending-field"].hidden = Boolean(newGame);
    parts["result-only"].hidden = !needsNames;
    const others = Object.entries(record.tags).filter(([name]) => !UNLISTED.includes(name));
    parts["other-tags"].hidden = !others.length;
    parts.tags.replaceChildren(
      ...others.flatMap(([name, value]) => [element("dt", {}, name), element("dd", {}, value)])
    );
  }
  function open(asked) {
    fill(asked);
    const before = FIELDS.map((name) => field(name).value);
    let offers = [];
    let chosen;
    function withFields(record) {
      const changed = FIELDS.filter((name, at) => field(name).value !== before[at]);
      const tags = Object.fromEntries(changed.map((name) => [name, typed(field(name).value)]));
      return withPlayersKept(record, withTags(record, tags));
    }
    function draw() {
      const record = withFields(asked.record);
      const place = offers.findIndex((offer) => offer === chosen);
      offers = offeredEndings(record, asked.isInEvent);
      chosen &&= offers.find(({ label }) => label === chosen?.label) ?? offers[place];
      parts.ending.replaceChildren(
        new Option(verdictOf(withShortNames(record)) || "Not finished"),
        ...offers.map((offer) => new Option(offer.label, offer.label, false, offer === chosen))
      );
      const { Orange, Gray } = record.tags;
      const isRenamed = Orange !== asked.record.tags.Orange || Gray !== asked.record.tags.Gray;
      const isTwice = isRenamed && Boolean(Orange) && isSamePlayer(Orange, Gray);
      field("Gray").setCustomValidity(isTwice ? "Name two different players." : "");
      parts["rule-words"].textContent = RULE_WORDS[rulesOf(record)].meaning;
      parts.twin.hidden = true;
    }
    function finish(isResultOnly) {
      if (!form.reportValidity()) return;
      const ended = (record) => chosen ? withEnding(record, chosen.ending) : record;
      asked.onDone((record) => ended(withFields(record)), isResultOnly);
    }
    form.oninput = ({ target }) => {
      if (target === parts.ending) chosen = offers[parts.ending.selectedIndex - 1];
      else draw();
    };
    parts["swap-names"].onclick = () => {
      [field("Orange").value, field("Gray").value] = [field("Gray").value, field("Orange").value];
      draw();
    };
    form.onsubmit = (event) => {
      event.preventDefault();
      finish(false);
    };
    parts["result-only"].onclick = () => finish(true);
    draw();
    parts.about.showModal();
    if (asked.record.tags.Orange || asked.record.tags.Gray) parts.go.focus();
    knownNames().then(
      (names) => parts.names.replaceChildren(...names.map((value) => element("option", { value })))
    );
  }
  return { open, dialog: parts.about, warning: parts.twin, key: parts.go };
}

// study/recording-view.ts
var LAST_PLAYERS = "last players";
var HOW = "Tap the square where each piece is placed. The boops follow by themselves.";
function recordingView({ page, study, askQuestion }, askDetails) {
  const parts = partsIn(page.root, {
    "undo-move": "button",
    "redo-move": "button",
    finish: "button",
    heading: "p",
    said: "div",
    onwards: "div"
  });
  parts["redo-move"].onclick = () => study.redoMove();
  function finish() {
    askResult(askQuestion, study, (ending) => study.change((record) => withEnding(record, ending)));
  }
  function nameKeys() {
    const lastPair = page.storage.recall(LAST_PLAYERS);
    const [Orange, Gray] = lastPair ?? [];
    const again = () => study.change((record) => withTags(record, { Orange, Gray }));
    return [
      lastPair && button(`${Orange} – ${Gray}`, again),
      button(isOver(study.record) ? "Add the names" : "Names and rules", askDetails)
    ];
  }
  return function drawRecording() {
    const { record, step } = study;
    const [{ turn }, hasEnded] = [step.position, isOver(record)];
    const asksNames = !record.tags.Orange && !record.tags.Gray && (hasEnded || !step.move);
    const headline = turn && !hasEnded ? `${playersOf(record)[turn]} to move` : verdictOf(record);
    const last = step.move ? `${stepName(record, step)}: ${turnWords(step.position)}` : HOW;
    parts.heading.replaceChildren(element("strong", {}, headline));
    const words2 = asksNames && hasEnded ? "Who played?" : !study.isFaceToFace && last;
    parts.said.replaceChildren(element("p", {}, words2));
    const again = () => study.addGame(rematchOf(study.record), true);
    refill(parts.onwards, [asksNames, hasEnded], () => [
      ...asksNames ? nameKeys() : [],
      study.isFaceToFace && hasEnded && button("Play again", again)
    ]);
    parts["undo-move"].onclick = () => study.undoMove();
    parts.finish.onclick = finish;
    parts["undo-move"].disabled = !step.move && !hasEnded;
    parts["redo-move"].disabled = !study.movesUndone;
    parts.finish.textContent = hasEnded ? "Result" : "Finish";
  };
}

// study/details-view.ts
function detailsView({ page, study, askQuestion, draw, tell }) {
  const { correction, host } = study;
  const parts = partsIn(page.root, { correction: "div", correct: "button", mend: "button" });
  const form = detailsForm(page, async () => host?.names() ?? []);
  const drawPanel = correctionPanel(parts.correction, { correction, askQuestion, draw });
  function askDetails() {
    form.open({
      record: study.record,
      onDone(change) {
        form.dialog.close();
        correction.propose(change);
        const { Orange, Gray, Computer } = study.record.tags;
        if (host?.own && Orange && Gray && !Computer)
          page.storage.remember(LAST_PLAYERS, [Orange, Gray]);
        draw();
      }
    });
  }
  function askNewGame() {
    form.open({
      record: newRecord({}),
      newGame: "New game",
      onDone(change) {
        form.dialog.close();
        study.addGame(change(newRecord({})));
        scrollTo(0, 0);
      }
    });
  }
  function correct() {
    if (host?.own && study.isReviewed) tell("Once a move changes, the game needs a new review.");
    correction.select(Math.max(onMainLine(study.step).index, 0));
    draw();
    scrollTo(0, 0);
  }
  onClicks(page.root, { rename: askDetails, new: askNewGame, correct, mend: correct });
  return {
    askDetails,
    draw() {
      parts.correct.hidden = !study.record.moves.length || study.step.lineNumber !== 0;
      parts.mend.disabled = !study.record.moves.length;
      drawPanel();
    }
  };
}

// study/drawing-view.ts
var RIGHT_BUTTON = 2;
var penHeld = ({ shiftKey, ctrlKey, altKey }) => ["G", "R", "B", "Y"][Number(shiftKey || ctrlKey) + 2 * Number(altKey)];
var squareAt = ({ clientX, clientY }) => document.elementFromPoint(clientX, clientY)?.closest("#bed [data-square]")?.dataset.square;
function drawingView({ page, study, draw, tell }) {
  const parts = partsIn(page.root, { bed: "div", pens: "div", diagram: "button" });
  let chosen;
  let begun;
  const penInHand = () => study.isEditing && study.mode === "looking" ? chosen : void 0;
  const keys = Object.keys(PENS).map((pen) => {
    const key = button("", () => {
      chosen = chosen === pen ? void 0 : pen;
      tell(
        chosen ? "Tap a square for a circle, or drag for an arrow. The same again takes it away." : ""
      );
      draw();
    });
    key.ariaLabel = key.title = `Draw in ${PENS[pen].name.toLowerCase()}`;
    key.style.setProperty("--ink-of-pen", PENS[pen].ink);
    return { pen, key };
  });
  parts.pens.prepend(...keys.map(({ key }) => key));
  parts.diagram.onclick = () => study.changeComments(withDiagramToggled);
  parts.bed.oncontextmenu = (event) => study.mode === "looking" && event.preventDefault();
  parts.bed.onpointerdown = (event) => {
    const isRight = event.button === RIGHT_BUTTON && study.mode === "looking";
    const [pen, from] = [penInHand() ?? (isRight ? penHeld(event) : void 0), squareAt(event)];
    begun = pen && from ? { pen, from } : void 0;
  };
  parts.bed.onpointerup = (event) => {
    const [start, to] = [begun, squareAt(event)];
    begun = void 0;
    if (!start || !to) return;
    if (study.step.isTried) return tell("Keep these moves first, to draw on them.");
    study.changeComments((comments) => withDrawingToggled(comments, { ...start, to }));
  };
  function drawInstead(event) {
    const [pen, from] = [penInHand(), event.target.dataset.square];
    if (!pen) return;
    event.stopPropagation();
    if (!event.detail && from)
      study.changeComments((all) => withDrawingToggled(all, { pen, from, to: from }));
  }
  parts.bed.addEventListener("click", drawInstead, true);
  return function drawKeys() {
    if (!study.isEditing) chosen = void 0;
    parts.bed.classList.toggle("drawn-on", Boolean(penInHand()));
    for (const { pen, key } of keys) key.setAttribute("aria-pressed", String(pen === chosen));
    parts.diagram.setAttribute("aria-pressed", String(asksForDiagram(commentsOf(study.step))));
    parts.diagram.disabled = Boolean(study.step.isTried);
  };
}

// study/editing-view.ts
function keepAsTyped(study, field, on) {
  let isTyping = false;
  field.oninput = () => {
    study.writeComment(on, field.value.replace(new RegExp("\\p{Cs}", "gu"), "�"), isTyping);
    isTyping = true;
  };
  field.onblur = () => isTyping = false;
}
function editingView(view) {
  const { page, study } = view;
  const parts = partsIn(page.root, {
    editor: "section",
    edit: "button",
    edited: "button",
    comment: "textarea",
    opening: "textarea",
    marks: "div",
    promote: "button",
    delete: "button",
    undo: "button",
    redo: "button",
    discard: "button"
  });
  const markKeys = Object.entries(MARKS).map(([mark, title]) => {
    const key = button(mark, () => study.toggleMark(mark));
    return Object.assign(key, { title, ariaLabel: `${title} (${mark})` });
  });
  parts.marks.append(...markKeys);
  const editingName = `editing ${study.games.place}`;
  function showEditor(isShown) {
    study.isEditing = isShown;
    page.storage.tab.remember(editingName, isShown || null);
    view.draw();
  }
  study.isEditing = Boolean(page.storage.tab.recall(editingName));
  parts.edit.onclick = () => {
    if (study.computer) study.stopPlaying();
    study.keepTried();
    showEditor(true);
    parts.editor.scrollIntoView({ block: "nearest" });
  };
  parts.edited.onclick = () => showEditor(false);
  keepAsTyped(study, parts.comment, "move");
  keepAsTyped(study, parts.opening, "line");
  parts.promote.onclick = () => study.promote();
  parts.delete.onclick = () => study.deleteMove();
  parts.undo.onclick = () => study.undoOrRedo("undo");
  parts.redo.onclick = () => study.undoOrRedo("redo");
  parts.discard.onclick = () => study.discardChanges();
  function drawField(field, comments) {
    const text = personalText(comments);
    if (field !== document.activeElement || field.value.trim() !== text) field.value = text;
    field.readOnly = study.isSaving || Boolean(study.step.isTried);
  }
  return function draw() {
    const { step, record, game, history: history2 } = study;
    const isWritten = Boolean(step.move) && !step.isTried;
    parts.editor.hidden = !study.isEditing;
    const opening = startsVariation(step) ? step.line.preface : [];
    drawField(parts.comment, step.move?.comments ?? record.preface);
    drawField(parts.opening, opening);
    parts.opening.hidden = !opening.some(isPersonal) && parts.opening !== document.activeElement;
    parts.comment.placeholder = `Your comment on ${step.move ? stepName(record, step) : "the game"}`;
    for (const key of markKeys) {
      key.disabled = !isWritten;
      key.setAttribute("aria-pressed", String(key.textContent === step.move?.mark));
    }
    parts.promote.disabled = !step.replaces;
    parts.delete.disabled = !isWritten;
    parts.undo.disabled = !history2.undo.length;
    parts.redo.disabled = !history2.redo.length;
    parts.discard.hidden = !game.changed || Boolean(study.host?.own);
    parts.discard.textContent = game.original ? "Discard changes" : "Discard game";
  };
}

// core/finding.ts
var UNNUMBERED = 1e9;
function numberIn(text) {
  if (!text) return 0;
  return Number(text.match(/^(?:round|rnd|rd|r|game|g)?\W*(\d+(?:\.\d+)?)/i)?.[1] ?? UNNUMBERED);
}
function roundName(round) {
  if (!round) return "";
  return numberIn(round) === UNNUMBERED ? round : `Round ${numberIn(round)}`;
}
var FIRST_UNSPACED = "⺀";
var wordsIn = (text = "") => text.normalize("NFKD").toLowerCase().replace(new RegExp("\\p{M}", "gu"), "").replace(/[øłđ]/g, (letter) => "old"["øłđ".indexOf(letter)]).match(/[\p{L}\p{N}]+/gu) ?? [];
function fitsWord(typed2, word) {
  if (/^\d+$/.test(typed2)) return word === typed2;
  return typed2 > FIRST_UNSPACED ? word.includes(typed2) : word.startsWith(typed2);
}
function searchable(tags) {
  const names = { orange: wordsIn(tags.Orange), gray: wordsIn(tags.Gray) };
  const anyName = [...names.orange, ...names.gray, ...wordsIn(tags.Solver)];
  return ({ player, round, result }) => {
    const typed2 = wordsIn(player);
    const fits = (name) => typed2.every((part) => name.some((word) => fitsWord(part, word)));
    if (!fits(anyName) || round && round !== roundName(tags.Round)) return false;
    const own = COLORS.filter((color) => fits(names[color]));
    if (result === "won") return own.some((color) => tags.Result === WINS[color]);
    if (result === "lost") return own.some((color) => tags.Result === WINS[opponentOf(color)]);
    return !result || result === tags.Result;
  };
}

// study/games.ts
var MOST_SAVED_KEPT = 20;
var addedGame = (changed) => ({
  id: "",
  file: null,
  original: null,
  changed
});
var recordOf = ({ changed, original }) => changed ?? original?.record ?? newRecord({});
var textOf = (game) => !game.changed && game.original ? game.original.text : recordText(recordOf(game));
function isRewritten({ original, changed }) {
  if (!original || !changed) return false;
  return isOver(original.record) && mainLineOf(original.record) !== mainLineOf(changed);
}
var isPuzzle = ({ tags, setup, moves }) => Boolean(tags.WinIn && setup && moves.length % 2 && moves.at(-1)?.notation.endsWith("#"));
function nameOf(record) {
  if (!isPuzzle(record)) return titleOf(record);
  return `${capital(startOf(record).turn ?? "")} wins in ${(record.moves.length + 1) / 2}`;
}
var aboutOf = (record) => isPuzzle(record) && record.tags.Source || detailsOf(record);
var findFrom = (all, at, fits) => all[at] && fits(all[at]) ? all[at] : all.find(fits);
var Games = class {
  all = [];
  originals = [];
  files = [];
  problems;
  /** The name that sets this page's entries in browser storage apart from those of other pages. */
  place;
  #memory;
  #own;
  /** If `own` is given, the page has only that saved game, and stores changes through it. */
  constructor(given2, memory, place, own) {
    this.#own = own;
    this.place = place;
    this.#memory = memory;
    const opened = memory.recall(`opened ${place}`) ?? given2;
    this.problems = opened.problems;
    this.take(opened, this.storedChanges());
  }
  take({ games: games2, files = [], problems }, changes) {
    this.files = files;
    this.problems = problems;
    this.originals = games2.map((one) => ({
      ...one,
      record: spelledOut(one.record)
    }));
    this.restore(changes);
  }
  /** Replace the page's games with those of newly opened files. Changed games are kept. */
  open(opened) {
    this.#memory.remember(`opened ${this.place}`, opened);
    this.take(opened, this.changes());
    this.storeChanges();
  }
  /**
   * Rebuild the games from the originals and `changes`. A change whose original is gone or
   * different becomes a separate game.
   */
  restore(changes) {
    const all = this.originals.map((original) => ({
      id: original.id,
      file: original.file,
      original,
      changed: null
    }));
    for (const { at, id, file, record } of changes) {
      const game = findFrom(
        all,
        at,
        (one) => one.original?.id === id && one.file === file && !one.changed
      );
      const text = id && recordText(record);
      if (game) {
        game.changed = text === game.original?.text ? null : record;
      } else if (!this.originals.some((one) => one.text === text)) {
        all.push({ id, file, original: null, changed: record });
      }
    }
    this.all = all.length ? all : [addedGame(null)];
  }
  /** Add a new game, which replaces the blank placeholder of a page without games. */
  add(record) {
    const added = addedGame(record);
    this.all = [...this.all.filter((game) => game.original || game.changed), added];
    this.storeChanges();
    return added;
  }
  discard(game) {
    game.changed = null;
    this.restore(this.changes());
    this.storeChanges();
  }
  changes() {
    return this.all.flatMap(
      ({ id, file, changed }, at) => changed ? [{ at, id, file, record: changed }] : []
    );
  }
  storedChanges() {
    if (this.#own) return [{ at: 0, id: "", file: null, record: this.#own.load() }];
    return this.#memory.recall(`changes ${this.place}`) ?? [];
  }
  storeChanges() {
    const changes = this.changes();
    if (!this.#own)
      return this.#memory.remember(`changes ${this.place}`, changes.length ? changes : null);
    this.#own.save(changes[0].record);
    this.all[0].changed = this.#own.load();
  }
  withText(text, at) {
    return findFrom(this.all, at, (game) => textOf(game) === text);
  }
  /**
   * Return the file that a game is from, and all games of that file; for a game without a file, all
   * such games. The blank placeholder gets the first open file, whose games were all faulty.
   */
  downloadWith(game) {
    const files = new Map(this.files.map((file2) => [file2.key, file2]));
    const fileOf = ({ original }) => files.get(original?.file ?? "");
    const file = game.original || game.changed ? fileOf(game) : this.files.at(0);
    return { file, own: this.all.filter((other) => fileOf(other) === file) };
  }
  /**
   * Return the games sorted by event, date (if all have one), round, board and game number. Ties
   * keep their order.
   */
  inPlayingOrder() {
    const tags = this.all.map((game) => recordOf(game).tags);
    const byFirstUse = (name) => new Map([...new Set(tags.map((own) => own[name]))].map((value, at) => [value, at]));
    const [events, rounds] = [byFirstUse("Event"), byFirstUse("Round")];
    const isDated = tags.every(({ Date: Date2 }) => /^\d{4}-\d\d-\d\d$/.test(Date2 ?? ""));
    const ranked = tags.map(({ Event: Event2, Date: Date2, Round, Board, Game }, at) => ({
      game: this.all[at],
      event: events.get(Event2) ?? 0,
      day: isDated ? Number(Date2?.replaceAll("-", "")) : 0,
      round: numberIn(Round),
      namedRound: numberIn(Round) < UNNUMBERED ? 0 : rounds.get(Round) ?? 0,
      board: numberIn(Board),
      gameOfMatch: Board ? numberIn(Game) : 0
    }));
    ranked.sort(
      (one, other) => one.event - other.event || one.day - other.day || one.round - other.round || one.namedRound - other.namedRound || one.board - other.board || one.gameOfMatch - other.gameOfMatch
    );
    return ranked.map(({ game }) => game);
  }
  /**
   * Return the first wanted game in playing order, preferring one that has moves and is not a
   * solved puzzle.
   */
  first(isWanted = () => true) {
    const [wanted, solved] = [this.inPlayingOrder().filter(isWanted), this.solvedIds()];
    return wanted.find((game) => recordOf(game).moves.length && !solved.includes(game.id)) ?? wanted[0];
  }
  puzzleAfter(game) {
    const ordered = this.inPlayingOrder();
    return ordered.slice(ordered.indexOf(game) + 1).find((later) => isPuzzle(recordOf(later)));
  }
  solvedIds() {
    return this.#memory.recall(`solved ${this.place}`) ?? [];
  }
  markSolved({ id }) {
    this.#memory.remember(`solved ${this.place}`, [.../* @__PURE__ */ new Set([...this.solvedIds(), id])]);
  }
  // A text editor that had a file open may overwrite what was saved here. The browser then has the
  // only copy.
  /**
   * Keep copies of games that were just saved, in case their file is overwritten. Each copy keeps
   * the id from before its first save, which is the id that a text editor's old version has.
   */
  rememberSaved(latest) {
    const before = this.#saved();
    const firsts = latest.map(
      ({ id, file }) => before.find((one) => one.savedAs === id && one.file === file)
    );
    const renewed = latest.map((one, at) => ({ ...one, id: firsts[at]?.id ?? one.id }));
    const others = before.filter((one) => !firsts.includes(one));
    this.#memory.remember(`saved ${this.place}`, [...others, ...renewed].slice(-MOST_SAVED_KEPT));
  }
  overwritten() {
    return this.#saved().filter((one) => this.#isOverwritten(one));
  }
  forgetOverwritten() {
    const intact = this.#saved().filter((one) => !this.#isOverwritten(one));
    this.#memory.remember(`saved ${this.place}`, intact);
  }
  #saved() {
    return this.#memory.recall(`saved ${this.place}`) ?? [];
  }
  #isOverwritten({ file, savedAs }) {
    const there = this.originals.filter((one) => one.file === file);
    const isFileOpen = there.length > 0 || !this.originals.length;
    return isFileOpen && !there.some(({ id }) => id === savedAs);
  }
};

// study/engine-view.ts
var FAIR_PLAY = "The engine is off until this game ends, or you abandon it in the menu.";
function engineView(view) {
  const { page, study } = view;
  const parts = partsIn(page.root, {
    "lines-on": "button",
    lines: "div",
    review: "button",
    "review-again": "button",
    now: "section"
  });
  const answers = /* @__PURE__ */ new Map();
  let isOn = false;
  let isAsking = false;
  parts["lines-on"].hidden = !study.setting.has_engine;
  parts.review.onclick = parts["review-again"].onclick = () => {
    if (study.isPlaying) study.follow(study.linkToGame(study.game));
    reviewGameAt(study.games.all.indexOf(study.game));
  };
  parts["lines-on"].onclick = () => {
    if (!study.hasEngine) return view.tell(FAIR_PLAY);
    isOn = !isOn;
    for (const [text, answer] of answers) if (typeof answer === "string") answers.delete(text);
    view.draw();
    if (isOn) scrollTo(0, 0);
  };
  async function reviewGameAt(place) {
    const { games: games2 } = study;
    const text = textOf(games2.all[place]);
    study.isReviewing = true;
    view.draw();
    view.tell("");
    const reply = await view.request("review", { text });
    study.isReviewing = false;
    const game = games2.withText(text, place);
    if (reply && game) study.takeReview(game, reply.record);
    else if (reply && games2.all[place]) return reviewGameAt(place);
    view.draw();
    if (reply) parts.now.scrollIntoView({ block: "nearest" });
  }
  async function askForLines(text) {
    isAsking = true;
    const reply = await view.search({}, (why) => answers.set(text, why));
    if (reply) answers.set(text, reply.lines);
    isAsking = false;
    view.draw();
  }
  function chanceWords(evaluation) {
    const color = study.step.position.turn ?? "orange";
    return evaluationWords(evaluation, study.logOdds, color, playersOf(study.record)[color]);
  }
  function lineWords({ moves: [first, ...rest], eval: evaluation }) {
    return `${first} · ${chanceWords(evaluation)} · ${rest.join(" ")}`;
  }
  function drawLines() {
    const { step, record, rules } = study;
    const text = recordText(lineTo(record, step));
    const answer = step.position.turn ? answers.get(text) : "The game is over.";
    if (!answer && !isAsking) askForLines(text);
    const found = Array.isArray(answer) ? answer : [];
    const reviewed = step.move?.eval;
    const sawFurther = reviewed?.win_in && found.length > 0 && !found[0].eval.win_in;
    const proven = sawFurther ? chanceWords(reviewed) : "";
    const lines = proven ? found.slice(0, 2) : found;
    const turns = lines.flatMap(({ moves }) => turnFor(step.position, rules, moves[0]) ?? []);
    refill(parts.lines, [text, answer, proven], () => [
      proven && element("p", {}, `The review saw further: ${proven}.`),
      !lines.length && element("p", {}, String(answer ?? "Thinking…")),
      ...lines.map(
        (line, at) => button(`${at + 1}) ${lineWords(line)}`, () => study.play(turns[at], true))
      )
    ]);
    return turns;
  }
  return function draw() {
    isOn &&= study.hasEngine;
    parts["lines-on"].setAttribute("aria-pressed", String(isOn));
    parts.lines.hidden = !isOn;
    const { hasEngine, step, isReviewed, isReviewing } = study;
    parts["review-again"].hidden = !hasEngine || !isReviewed || isReviewing || !!step.move;
    if (!isOn) return null;
    return drawLines().map((turn, at) => ({ ...hintAt("engine", turn), badge: String(at + 1) })).filter(({ square }, at, all) => all.findIndex((other) => other.square === square) === at);
  };
}

// ../boopnotation/analysis/book/cats.json
var cats_default = {
  about: "Searched and played by the engine, with benchmarks/make_book.py. Do not edit.",
  positions: {
    "/": "d4 59 1244 0 820,e5 55 1111 0 882,d5 53 1022 0 906,e1 50 1008 0 1022,c1 49 984 0 1010,f1 49 978 0 1013",
    "/c3": "d4 46 110 0 136,b5 46 104 0 139,b4 45 122 0 155,d3 45 112 0 157,e4 45 108 0 144,b2 42 100 0 164,b3 40 89 0 184,f1 39 75 0 165",
    "/b2": "c3 51 192 0 168,e2 47 156 0 163,c1 46 162 0 192,d4 45 156 0 198,b3 45 168 0 209,c4 43 147 0 213,b4 43 142 0 207,d5 41 127 0 215",
    "/c2": "c3 52 165 0 148,d3 51 196 0 182,e2 48 170 0 174,c4 48 154 0 163,b3 48 168 0 179,b5 48 172 0 193,d4 45 144 0 183,b4 44 135 0 196",
    "/a1": "b2 55 138 0 95,a2 51 132 0 115,d5 50 121 0 119,c3 49 114 0 116,d3 49 126 0 127,e5 49 121 0 122,d4 49 134 0 144,b5 48 127 0 140",
    "/b1": "c4 52 169 0 135,b2 52 142 0 118,d4 51 137 0 128,c3 50 150 0 146,c2 49 140 0 150,d3 49 135 0 148,a2 48 141 0 158,a1 47 123 0 157",
    "/c1": "c3 53 148 0 115,d4 52 130 0 111,d2 51 119 0 114,b2 50 115 0 117,c2 50 122 0 121,d3 50 118 0 117,c4 49 135 0 145,a1 48 123 0 144",
    "c3/e2": "b2 54 26 0 14,d4 53 34 0 22,c2 53 35 0 27,d3 52 26 0 22,c4 51 25 0 28",
    "c2/c4": "d4 53 67 0 56,e5 52 76 0 64,d5 52 54 0 50,b2 52 59 0 39,d2 50 64 0 57",
    "b2/d4": "c5 58 79 0 40,c4 54 79 0 48,b5 51 59 0 62,d5 51 61 0 59,e5 51 56 0 57",
    "c2/e4": "d4 56 36 0 16,e5 53 35 0 29,c5 53 36 0 27,d5 52 34 0 35,b5 52 24 0 25",
    "c3/e4": "d5 55 34 0 20,b5 55 34 0 20,e5 54 27 0 24,d4 53 28 0 22,c5 53 21 0 22",
    "c3/e3": "d4 57 34 0 14,d3 56 42 0 20,c2 56 36 0 16,c4 56 37 0 20,e5 56 35 0 19",
    "c3/f1": "e2 59 33 0 6,e5 59 36 0 9,b2 57 34 0 21,d4 56 29 0 21,d5 56 33 0 18",
    "c3/e5": "d4 58 49 0 15,d5 57 39 0 16,f5 54 34 0 23,e3 54 44 0 28,e2 52 28 0 35",
    "a1/c3": "c4 50 59 0 63,d2 50 64 0 52,b5 50 59 0 60,d4 49 52 0 62,b3 46 50 0 69",
    "b2/e2": "c4 54 34 0 30,d4 53 36 0 28,d2 52 39 0 36,b5 52 33 0 27,d3 49 30 0 42",
    "b2/e4": "e2 56 43 0 26,d4 56 45 0 24,e5 55 51 0 28,d3 55 40 0 26,d5 53 36 0 23",
    "b2/d3": "d4 56 52 0 27,e4 55 38 0 24,e5 54 43 0 27,c4 54 39 0 35,e2 53 41 0 34",
    "c1/a3": "d4 56 35 0 25,b5 53 41 0 33,b4 53 42 0 30,c3 52 32 0 31,d3 51 42 0 43",
    "b2/d2": "b5 56 39 0 23,e2 55 43 0 26,e3 55 41 0 30,d3 55 43 0 32,d4 55 41 0 31",
    "b1/b3": "c3 57 40 0 22,b5 52 46 0 30,d4 52 46 0 38,e5 51 43 0 39,d5 49 34 0 39",
    "c1/c3": "d3 51 56 0 51,d4 49 50 0 52,c4 47 63 0 78,e4 47 51 0 67,e5 47 43 0 65",
    "b1/d3": "c3 52 87 0 72,d4 51 61 0 56,e5 49 58 0 67,e4 48 64 0 67,d5 48 60 0 69",
    "c2/b5": "c4 52 42 0 42,d5 52 35 0 24,b4 51 41 0 32,d4 51 39 0 31,e5 49 36 0 43",
    "c2/b4": "d4 57 48 0 19,b5 54 52 0 34,e5 53 30 0 18,c4 52 27 0 26,c3 52 39 0 38",
    "c2/d4": "c4 54 38 0 23,d5 53 45 0 26,b5 52 33 0 27,c5 52 39 0 38,e3 49 28 0 30",
    "c2/e2": "d2 53 44 0 32,d3 52 33 0 37,c4 51 30 0 28,f2 50 34 0 40,b2 49 40 0 39",
    "c1/e3": "d3 54 46 0 28,d4 52 31 0 31,c3 51 33 0 33,e5 49 32 0 38,e2 49 37 0 38",
    "a1/d4": "c3 51 32 0 27,e4 50 34 0 27,b5 48 27 0 26,c4 48 24 0 24,e5 48 27 0 30",
    "a1/e4": "d5 52 32 0 24,c3 51 19 0 22,d4 51 24 0 23,d3 50 23 0 21,e5 49 21 0 31",
    "a1/d3": "d4 52 29 0 29,e5 52 30 0 19,c3 50 25 0 23,e4 50 26 0 29,d5 47 17 0 26",
    "a1/e2": "d3 53 31 0 29,e3 50 28 0 19,f3 49 21 0 21,c3 49 32 0 30,d4 48 28 0 28",
    "a1/e5": "d4 54 30 0 17,e4 50 27 0 20,c3 50 21 0 24,f4 49 28 0 32,b5 47 16 0 28",
    "b1/d4": "c4 49 27 0 25,b5 49 22 0 20,c3 48 31 0 30,d3 48 21 0 26,e2 47 27 0 36",
    "b1/c3": "d3 51 29 0 26,d4 51 28 0 30,e4 49 36 0 29,c4 49 20 0 28,d2 48 33 0 37",
    "c1/a1": "b2 53 59 0 38,c3 52 66 0 52,e2 52 61 0 43,d4 52 70 0 57,b1 49 45 0 56",
    "b1/c4": "d4 52 35 0 30,d5 51 34 0 23,c3 49 27 0 34,e5 49 23 0 31,f6 44 16 0 51",
    "c1/d4": "e5 50 21 0 18,c4 49 35 0 31,b5 48 21 0 29,d3 48 17 0 21,d5 47 17 0 31",
    "c1/d3": "c3 52 22 0 16,e4 51 29 0 20,c4 50 33 0 21,d4 49 17 0 18,e5 46 16 0 43",
    "c1/c4": "d4 52 36 0 30,d5 49 35 0 29,e4 49 32 0 22,e5 49 25 0 27,c3 47 17 0 27",
    "a1/c3e3": "d3 47 13 0 18,d2 46 17 0 14,d4 46 15 0 19,c4 44 19 0 17",
    "b2/c4e2": "d3 49 37 0 35,d4 46 24 0 36,f3 44 28 0 46,d1 44 32 0 55",
    "b2/d2d4": "c4 47 34 0 43,d3 47 35 0 26,b5 45 30 0 43,b4 44 21 0 30",
    "c2/c4e3": "d2 48 27 0 27,d4 46 18 0 22,c3 45 21 0 36,b2 43 23 0 43",
    "c2/b3e4": "d4 50 20 0 18,d2 47 16 0 16,b5 47 22 0 25,c3 44 9 0 22",
    "c3/b5e3": "c4 48 41 0 37,d4 48 50 0 54,d3 47 37 0 51,b2 45 40 0 55",
    "c3/e2e4": "d4 50 62 0 52,d3 50 53 0 61,c4 46 41 0 67,b2 46 36 0 66",
    "c2/b5e4": "e5 46 23 0 24,d4 45 19 0 33,c4 44 16 0 31,a4 43 20 0 33",
    "c3/e2e5": "d4 49 37 0 33,d5 48 46 0 37,d6 46 33 0 44,d1 45 31 0 46",
    "c2/c4e5": "d4 47 21 0 27,b5 45 29 0 35,e4 44 23 0 32,d6 42 22 0 35",
    "c3/b2e5": "d4 51 22 0 18,d5 48 19 0 22,f4 47 17 0 16,e3 45 23 0 18",
    "c1/c3e4": "d3 46 7 0 6,d4 45 5 0 10,b4 42 3 0 13,d5 41 3 0 9",
    "c2/b4e2": "d3 48 11 0 9,d4 46 9 0 11,c4 46 5 0 7,c3 45 6 0 10",
    "c1/b4e3": "c4 48 11 0 9,c3 46 6 0 8,e5 45 15 0 15,d3 45 5 0 6",
    "c2/b4e4": "d4 50 19 0 21,b5 48 14 0 18,d5 47 17 0 17,e5 47 18 0 23",
    "c1/c4e3": "c3 45 2 0 6,d3 44 11 0 8,d4 44 7 0 11,e5 39 6 0 18",
    "c2/c4e2": "d4 45 36 0 52,d3 43 28 0 35,d5 43 27 0 42,f3 42 23 0 45",
    "c2/b4d4": "b5 45 20 0 31,c5 45 17 0 24,c4 44 21 0 30,d2 42 10 0 30",
    "c1/c3e5": "d4 46 28 0 41,d3 40 22 0 37",
    "c2/b5d4": "c4 47 13 0 9,e5 44 3 0 9,c5 44 5 0 15,c6 44 4 0 7",
    "b1/b5d3": "c4 45 3 0 7,d4 42 4 0 9,c6 42 3 0 8,c3 41 4 0 10",
    "c1/c3c5": "d4 47 6 0 12,c4 45 6 0 8,b4 44 4 0 9,d3 43 4 0 13",
    "/c3e2": "d3 44 4 0 13,c4 39 2 0 9,d1 39 0 0 11",
    "a1/c4e2": "d3 45 15 0 24,f3 41 10 0 26,c3 41 13 0 24,d4 39 13 0 25",
    "a1/c4e3": "d4 47 4 0 6,d3 46 8 0 8,c3 44 3 0 11,d2 41 3 0 8",
    "a1/c3e5": "d4 43 2 0 13,d3 41 8 0 10,d6 41 4 0 14,d2 40 3 0 12",
    "b1/b3d4": "c3 46 5 0 7,d3 43 2 0 10,c4 43 5 0 10,e2 40 4 0 12",
    "b2/d4e2": "e3 47 27 0 28,d3 47 33 0 22,c4 45 20 0 32,d2 45 24 0 26",
    "c2/a2d4": "b2 48 21 0 24,e3 46 14 0 16,b3 46 14 0 16,b1 45 12 0 24",
    "c2/a1c4": "b1 49 17 0 9,b2 49 18 0 18,d5 48 15 0 13,d4 47 13 0 19",
    "b2/a1d4": "e3 52 19 0 7,e2 49 15 0 14,c4 48 14 0 18,c3 48 14 0 13",
    "c3/a1e2": "b2 54 28 0 15,e3 50 16 0 14,d4 50 23 0 22,f3 50 22 0 24",
    "c3/e3f1": "e2 53 18 0 17,c4 52 30 0 13,d3 51 16 0 12,c2 49 21 0 20",
    "c2/e4f1": "e2 51 25 0 22,d5 51 14 0 21,d4 50 16 0 16,c4 47 14 0 25",
    "b1/b3b5": "c3 47 19 0 18,c4 47 19 0 18,d3 44 13 0 24,c5 43 17 0 23",
    "a1/c3e2": "d3 49 14 0 7,c4 45 12 0 10,d2 44 10 0 7,e3 42 6 0 6",
    "b2/e2e5": "d4 48 6 0 6,c4 46 9 0 11,d5 46 7 0 11,f4 45 7 0 9",
    "c2/e2e5": "d4 45 15 0 20,d2 44 14 0 18,d6 43 11 0 20,b5 42 11 0 30",
    "b1/d3e5": "d4 46 8 0 11,d5 45 6 0 10,c3 43 3 0 10,f4 41 9 0 9",
    "c2/b5e2": "c4 46 12 0 11,b4 44 9 0 8,d4 44 8 0 14,f3 42 6 0 23",
    "c1/b5e3": "c4 47 7 0 8,c5 43 6 0 8,c6 43 6 0 11,d3 42 4 0 10",
    "c2/b2e4": "d5 46 6 0 8,d4 46 6 0 10,e5 45 6 0 13,c1 45 9 0 12",
    "c3/b5e2": "d3 47 11 0 9,e5 45 7 0 12,c2 44 6 0 11,b4 42 5 0 18",
    "c1/a3d4": "b4 46 7 0 6,b5 46 7 0 8,d3 45 6 0 11,b3 45 5 0 10",
    "c1/a3e2": "d3 49 9 0 8,b4 46 14 0 15,b2 46 7 0 9,f3 46 6 0 9",
    "/a3d2": "b4 46 10 0 10,b2 46 6 0 7,e3 46 6 0 14,c3 46 8 0 11",
    "c1/a3c4": "b2 48 9 0 7,c3 48 16 0 8,b3 46 7 0 7,b4 45 11 0 20",
    "c1/a3c3": "c4 49 8 0 9,d4 48 8 0 8,b4 48 7 0 9,b3 46 8 0 6",
    "c1/c3e2": "d3 49 13 0 3,e3 43 7 0 11,d4 43 5 0 16,f3 41 7 0 13",
    "c1/b2e3": "d4 47 5 0 8,c3 45 7 0 12,c4 45 10 0 10,d3 44 8 0 11",
    "c2/b2e2": "d3 48 7 0 8,c1 46 8 0 8,a3 44 8 0 13,c4 44 3 0 14",
    "c1/a2c3": "b3 45 3 0 10,b2 45 6 0 9,b4 44 5 0 10,c4 44 8 0 11",
    "c2/a2e5": "d4 52 12 0 8,b2 49 13 0 10,e4 47 15 0 14,b1 46 9 0 18",
    "c2/a2e2": "b2 49 6 0 9,c1 48 10 0 11,c3 48 8 0 12,b1 47 6 0 14",
    "c2/a2e4": "d4 49 15 0 13,b1 49 21 0 18,b2 48 16 0 17,b3 47 10 0 21",
    "c2/a3c4": "b2 49 12 0 12,b4 48 11 0 14,c3 47 18 0 17,d2 46 10 0 13",
    "b2/c1d4": "c5 51 13 0 9,b5 50 18 0 9,c3 48 9 0 12,d2 47 12 0 20",
    "c3/c1e5": "d4 53 28 0 16,f4 51 24 0 15,b2 50 18 0 16,b5 48 17 0 24",
    "c2/c1c4": "d5 51 17 0 15,d4 51 19 0 20,d2 50 24 0 15,b2 50 18 0 13",
    "c3/c1e4": "c2 53 18 0 9,b2 53 15 0 10,d4 52 18 0 17,e2 51 16 0 15",
    "c2/c4e1": "d4 52 13 0 7,d2 49 17 0 16,e2 48 14 0 17,d5 47 12 0 21",
    "c2/a5c4": "b5 50 26 0 19,d5 47 20 0 26,b6 47 15 0 22,b4 47 11 0 20",
    "c3/a5e2": "d1 51 24 0 15,d3 51 20 0 16,b5 49 18 0 13,e3 48 17 0 30",
    "c2/b1e4": "d4 52 24 0 18,d5 51 20 0 13,b2 49 15 0 18,d3 48 18 0 23",
    "c3/a5e3": "d4 52 18 0 20,b5 52 26 0 20,d2 51 22 0 13,d3 49 18 0 18",
    "b1/b3c5": "c4 50 8 0 7,c3 49 11 0 15,d4 48 8 0 11,d3 44 5 0 8",
    "b2/b4e3": "d3 51 6 0 8,e5 48 6 0 4,d4 48 5 0 11,d2 47 7 0 12",
    "b2/b5e3": "d3 50 14 0 5,d4 49 11 0 7,e5 48 9 0 6,c4 46 9 0 18",
    "b2/c4e3": "d3 50 16 0 11,d4 48 9 0 15,d2 48 12 0 16,e5 45 9 0 16",
    "c2/b5e3": "c4 47 4 0 3,b2 46 8 0 8,e5 45 3 0 6,c5 44 3 0 13",
    "b1/d3f3": "d4 49 13 0 6,e4 48 8 0 10,e2 46 8 0 9,e3 46 9 0 14",
    "c1/c3e3": "d3 49 18 0 16,d4 47 8 0 11",
    "c2/b3e2": "d3 49 13 0 10,c3 46 11 0 10,f3 45 8 0 19,d2 44 2 0 13",
    "c2/c4e4": "d4 51 21 0 17,e2 45 17 0 16,b2 44 11 0 23,d2 43 11 0 27",
    "c3/b5e4": "d4 50 6 0 3,b2 48 11 0 12,a4 48 4 0 7,e5 46 6 0 11",
    "c3/b4e3": "e5 49 8 0 10,d3 48 9 0 13,d4 48 3 0 9,b2 48 6 0 13",
    "c2/c5e4": "c4 52 12 0 6,d4 50 10 0 13,b4 48 6 0 6,e5 47 9 0 9",
    "a1/c3e1": "d3 48 13 0 11,e2 47 5 0 9,d2 47 7 0 6,d4 46 12 0 7",
    "c2/a2d2": "b5 50 10 0 4,d3 50 13 0 9,c1 48 12 0 13,c3 48 5 0 8",
    "b2/c2e2": "d3 50 13 0 9,d4 49 12 0 8,e5 48 13 0 15,c3 48 10 0 14",
    "c1/a4c3": "d4 49 5 0 14,b5 48 7 0 7,c4 46 10 0 13,b4 45 6 0 12",
    "b1/a4d3": "c3 48 8 0 4,b5 47 10 0 2,d4 47 10 0 14,b4 46 3 0 11",
    "c2/a4c4": "b5 49 13 0 14,b4 49 16 0 13,e3 48 10 0 11,c3 46 10 0 17",
    "c2/a4e2": "d3 52 13 0 9,b5 50 9 0 7,b4 49 8 0 6,d2 48 8 0 10",
    "c2/e2f4": "e5 50 16 0 10,c4 50 7 0 9,e4 49 8 0 8,e3 49 7 0 10",
    "b2/d4f6": "e5 50 11 0 11,f5 49 14 0 13,d3 46 11 0 10,d5 45 15 0 19",
    "c3/c5f1": "e2 51 14 0 19,d4 50 9 0 7,f2 49 17 0 9,c4 48 13 0 16",
    "c2/c4f6": "e5 51 7 0 7,d4 49 7 0 4,e6 48 5 0 8,f5 46 5 0 5",
    "c3/e2f6": "e5 52 10 0 6,d1 50 7 0 9,d4 49 7 0 3,f5 47 2 0 9",
    "c3/a1e5": "d4 52 7 0 6,e4 50 9 0 7,b2 50 10 0 10,f4 50 10 0 11",
    "c2/d4f6": "e5 49 6 0 4,f5 47 6 0 7,e6 47 3 0 5,c4 46 7 0 3",
    "c1/c3f6": "e5 50 7 0 4,d4 47 7 0 8,e6 46 3 0 4,f5 46 6 0 8",
    "c2/a6e2": "b5 51 8 0 1,d2 51 10 0 5,f3 47 9 0 10,d3 47 4 0 5",
    "c1/a6e3": "b5 49 6 0 7,d3 48 7 0 9,d4 47 7 0 9,c4 47 4 0 7",
    "b1/d3f6": "e5 50 10 0 8,c3 48 3 0 3,d4 46 4 0 4,e6 46 4 0 8",
    "c2/c4f1": "d4 48 6 0 5,e2 48 5 0 5,d5 48 10 0 11,e1 46 8 0 8",
    "c2/a1e4": "d2 50 7 0 8,b2 49 6 0 5,d5 49 5 0 6,b1 49 11 0 7",
    "c2/a6c4": "b5 49 8 0 6,b6 47 4 0 8,d5 47 7 0 7,d4 47 4 0 4",
    "c3/b5f1": "a4 49 7 0 6,c4 49 2 0 7,e2 48 6 0 10,c6 48 6 0 8",
    "a1/c3f1": "d3 49 11 0 3,e2 47 8 0 12,c4 45 7 0 7,b5 45 3 0 9",
    "b1/b3f1": "c3 51 4 0 9,e2 49 6 0 7,d3 49 8 0 5,f2 47 1 0 7",
    "c1/a3f1": "c3 52 8 0 4,e2 50 2 0 4,d4 49 4 0 6,f2 48 7 0 7",
    "b2/d3f1": "e2 52 7 0 8,e4 49 9 0 7,f2 47 9 0 8,e1 46 5 0 9",
    "b2/c4f1": "e2 51 5 0 8,f2 50 10 0 7,e1 49 6 0 5,d3 49 7 0 8",
    "a1/c3f6": "e5 48 4 0 5,d2 45 3 0 7,d3 44 7 0 8,d4 43 3 0 10",
    "c1/a3f6": "e5 51 7 0 4,d3 50 8 0 8,d4 49 10 0 8,f5 49 7 0 8",
    "b1/b3f6": "c3 49 7 0 6,d4 48 6 0 5,e5 48 7 0 10,f5 47 0 0 6",
    "b2/e2f6": "e5 52 11 0 2,e3 49 5 0 6,d4 49 7 0 4,d2 48 5 0 4",
    "c3/b5f5": "e4 51 6 0 6,e5 51 10 0 12,e6 49 6 0 5,c4 49 6 0 9",
    "c2/c4f5": "e5 52 10 0 6,d4 48 11 0 18,e6 48 6 0 7,e4 47 7 0 13",
    "b2/d4f5": "e4 51 10 0 4,e5 51 5 0 7,d3 49 7 0 11,e6 49 8 0 9",
    "c2/c4e6": "d5 53 9 0 4,e5 52 8 0 3,d4 50 4 0 5,f5 47 5 0 9",
    "c3/e2f5": "d3 52 18 0 10,e5 51 8 0 8,d1 51 9 0 4,d2 47 6 0 11",
    "b2/b1d4": "c3 49 7 0 5,c4 49 10 0 9,e2 49 8 0 8,c5 49 5 0 6",
    "c2/a2c4": "d4 51 7 0 8,b2 50 8 0 4,b1 48 5 0 10,e5 46 6 0 7",
    "c2/b1c4": "d4 51 4 0 4,b2 50 11 0 6,d5 50 7 0 3,e5 47 6 0 7",
    "c3/b1e4": "b2 53 9 0 5,c2 51 6 0 10,e2 51 12 0 17,e5 51 9 0 10",
    "c2/e4f2": "e2 52 14 0 8,d4 52 8 0 9,b2 48 13 0 11,d2 48 2 0 5",
    "a1/c1c3": "d3 50 16 0 18,d2 48 13 0 11,c2 48 12 0 16,b2 44 11 0 21",
    "a1/c1d4": "c4 48 16 0 13,c3 47 13 0 19,b5 47 12 0 19,c5 47 16 0 19",
    "/b1d1": "c2 50 15 0 13,c4 49 11 0 7,b2 49 16 0 13,d3 48 14 0 12",
    "a1/c1e2": "d3 51 18 0 11,e3 47 9 0 15,c4 47 8 0 17,c3 47 8 0 18",
    "c2/c4f2": "e3 49 11 0 5,e2 48 7 0 9,d5 48 7 0 10,e1 45 5 0 11",
    "c3/b5f2": "c6 50 8 0 6,c4 50 8 0 4,e3 50 8 0 5,a4 49 7 0 8",
    "c2/b6c4": "d4 50 10 0 3,c5 50 11 0 8,d5 50 6 0 9,b5 49 7 0 7",
    "c3/a6f2": "e2 54 16 0 1,b5 53 15 0 4,e3 52 7 0 7,d4 51 13 0 4",
    "c3/b5f4": "e4 52 9 0 3,e5 52 10 0 6,c6 50 5 0 4,a4 50 5 0 8",
    "c3/a4e3": "d4 52 12 0 3,b3 52 5 0 5,b5 51 6 0 3,e5 50 8 0 6",
    "c2/c4d6": "d5 53 10 0 5,d4 51 3 0 3,e5 50 3 0 8,c5 50 5 0 1",
    "c2/c4f4": "e5 52 10 0 6,d4 49 7 0 13,e3 48 8 0 7,d5 48 6 0 9",
    "c3/a4e2": "f3 52 13 0 1,e3 51 12 0 3,d1 51 8 0 2,b5 49 10 0 10",
    "c2/c1e4": "d5 51 6 0 6,e5 51 6 0 7,c4 50 6 0 7,d3 49 2 0 9",
    "c2/c4d1": "d4 51 5 0 3,d2 49 4 0 3,d5 49 8 0 5,c3 47 1 0 6",
    "b2/d1d4": "c5 51 4 0 7,e2 51 3 0 8,c4 50 9 0 7,b5 47 5 0 11",
    "c2/c4f3": "d4 49 13 0 13,e4 49 8 0 5,e2 48 6 0 7,e3 47 3 0 11",
    "c3/b5f3": "e4 51 4 0 6,a4 50 7 0 5,c4 49 9 0 7,d4 49 7 0 7",
    "c2/a3e4": "d4 52 9 0 10,d5 51 8 0 8,b4 51 6 0 7,d3 48 6 0 10",
    "c2/c4c6": "d4 52 5 0 4,d5 52 6 0 8,c5 50 8 0 1,b5 50 8 0 4",
    "c3/c5f3": "e4 53 7 0 7,d4 51 3 0 7,e3 51 7 0 12,e5 51 5 0 6",
    "a3e3/c3f1": "e2 52 8 0 3,c4 51 3 0 7,f2 50 7 0 3",
    "a2e2/c4f1": "d5 54 6 0 6,d3 54 3 0 4,c3 54 10 0 5",
    "a3e3/c5f6": "c3 56 5 0 3,e5 54 7 0 5,c4 53 2 0 9",
    "b3d2/d4f1": "a3 56 8 0 6,e2 56 6 0 5,e1 53 3 0 8",
    "b5f1/b2d3": "c3 53 21 0 10,c2 50 12 0 15,d4 50 16 0 19",
    "b4e2/b2d4": "d3 53 26 0 18,c3 53 25 0 19,c4 52 27 0 19",
    "a4d3/b2c6": "c3 54 11 0 10,a3 54 26 0 12,d5 53 17 0 13",
    "a4d3/c6e5": "d4 57 22 0 7,d5 55 23 0 11,c5 52 10 0 14",
    "b3d2/b5d4": "a3 54 22 0 10,c4 52 17 0 12,b4 50 11 0 16",
    "b3d3/b5e5": "a3 55 17 0 10,e3 53 20 0 14,d4 52 15 0 17",
    "a3e3/b5c3": "c4 53 13 0 9,c5 47 13 0 26",
    "b3d3/b5d5": "e2 56 24 0 12,c4 55 28 0 19,b2 54 24 0 19",
    "a3d3/c5e5": "e3 52 11 0 10,c3 52 15 0 15,c4 51 17 0 14",
    "b4f2/c2d4": "d3 54 10 0 6,b3 52 12 0 12",
    "b4d2/d4f4": "e5 55 18 0 8,d3 55 14 0 7,a5 54 10 0 8",
    "b4d3/c5e5": "b3 55 16 0 10,e2 54 19 0 8,d4 54 10 0 6",
    "a4e3/c4d2": "c3 52 5 0 7,d5 47 8 0 7,d3 47 5 0 6",
    "b4e3/b2c5": "c3 54 21 0 13,b3 53 17 0 10,c4 50 9 0 16",
    "b4e3/c2e2": "c3 52 9 0 8,e4 51 4 0 8,d3 51 5 0 6",
    "a4e3/c4c6": "d5 56 13 0 6,e5 52 16 0 6,c5 50 5 0 6",
    "a4e2/c4e4": "c3 52 19 0 9,d3 52 19 0 11,d5 49 13 0 17",
    "a5e2/c3e5": "d4 54 28 0 21,d3 50 18 0 21,c4 50 15 0 19",
    "b4f1/d3d5": "d4 51 16 0 15,e4 50 16 0 13,b2 46 8 0 17",
    "b4e2/c3e5": "d4 55 24 0 12,d3 54 24 0 14,d5 53 16 0 16",
    "a1e1/c3c5": "c4 51 20 0 19,d3 49 26 0 24,b4 47 25 0 28",
    "b2d1/b5d3": "c4 52 27 0 21,d4 49 19 0 19,e4 46 11 0 24",
    "b2d2/b5d3": "e5 53 42 0 22,c4 51 33 0 31,d4 51 25 0 21",
    "b2d2/b4d4": "e1 54 32 0 17,a1 52 28 0 19,b5 52 34 0 28",
    "a3e2/c3d5": "c4 54 12 0 8,d4 52 12 0 4,e5 49 9 0 7",
    "b3f1/d3d5": "d4 54 17 0 15,e4 52 28 0 18",
    "b4e2/b2d5": "d4 55 13 0 11,c4 55 18 0 11,c3 54 8 0 8",
    "b3d1/d5f3": "e4 56 16 0 7,d4 55 4 0 6,e3 54 13 0 7",
    "b2f1/b5d3": "c4 52 18 0 15,d4 51 15 0 21,b4 48 15 0 26",
    "b2d1/c4f3": "e3 53 21 0 11,e4 52 12 0 10,d4 52 11 0 12",
    "b2d1/d4f3": "e3 56 20 0 7,d3 54 13 0 8,e4 51 13 0 16",
    "b2e1/c4e3": "d4 52 16 0 11,d3 51 14 0 18,c3 47 7 0 17",
    "b3f1/c5d3": "b4 51 11 0 6,d4 50 11 0 9,e4 47 9 0 13",
    "c3e2/b4e5": "c5 56 16 0 6,d4 54 16 0 13,f1 53 16 0 13",
    "c3e1/c5e3": "d4 56 9 0 6,c4 54 13 0 9,d3 53 10 0 8",
    "a3d3/c1d5": "c4 57 14 0 5,c3 56 12 0 9,e3 56 11 0 9",
    "b5f1/c4d3": "d4 51 6 0 1,e4 48 6 0 11,e2 47 6 0 10",
    "a5e2/c5d3": "d4 53 5 0 6,c4 53 8 0 4,e4 49 9 0 9",
    "a4e2/c6d3": "c3 54 8 0 5,d5 53 5 0 5,b2 50 3 0 7",
    "b5e2/b3d3": "d4 56 5 0 7,c3 55 13 0 13,c2 54 11 0 9",
    "a4e2/c4d1": "c3 56 3 0 0,d4 54 2 0 2,d3 53 5 0 3",
    "b4f2/c6d4": "b5 56 1 0 1,d5 53 5 0 6",
    "b3d2/a4d5": "e4 58 7 0 0,b5 58 4 0 0,e1 56 2 0 3",
    "a3d3/c5d1": "c4 58 5 0 1,e5 56 1 0 0,e2 56 3 0 2",
    "b4f1/b1d3": "c2 54 2 0 1,e5 50 5 0 2,b2 50 2 0 8",
    "b4e2/c2d4": "b3 55 22 0 15,c3 54 24 0 22,f1 53 30 0 21",
    "a4e2/c2c4": "c3 54 2 0 1,e5 52 2 0 1,d4 50 3 0 3",
    "a5e2/c1c3": "b2 56 5 0 3,c2 54 2 0 2,e4 50 3 0 1",
    "a4e3/c1c4": "c3 52 3 0 6,d5 52 2 0 1,b2 52 4 0 4",
    "b4f2/d4d6": "e5 54 1 0 1,d5 53 3 0 2,c4 50 4 0 3",
    "b4e3/c1e5": "e4 56 9 0 4,d4 55 10 0 8,b2 53 8 0 7",
    "a4e3/c4d6": "d5 55 2 0 2,e5 53 1 0 2,e4 51 3 0 1",
    "a3e3/c3d5": "e4 50 21 0 11,c4 50 10 0 19,d4 48 20 0 17",
    "b4e3/b2d5": "c3 54 12 0 4,c4 52 8 0 7,f2 51 4 0 7",
    "a4e3/c2d5": "e4 53 9 0 10,c3 53 4 0 6,c4 52 14 0 6",
    "b4f2/c1d4": "d3 54 3 0 3,c2 52 5 0 2,b2 52 3 0 2",
    "a4e2/c4d6": "d5 57 8 0 5,e5 55 6 0 6,c5 53 4 0 4",
    "b4d3/b2d6": "e2 60 4 0 2,d5 59 10 0 2,a4 57 4 0 2",
    "a4d3/b3c6": "c3 57 15 0 6,c4 57 15 0 7,e5 56 15 0 10",
    "b3e2/c2d5": "d4 58 21 0 11,c3 55 14 0 9,e4 54 7 0 7",
    "b5f1/b1d3": "c2 58 8 0 6,b2 56 17 0 16,c3 55 10 0 6",
    "b4d3/b2c5": "e2 56 14 0 8,f1 55 12 0 6,a5 54 5 0 6",
    "a3e3/c3c5": "c4 53 11 0 9,e2 49 10 0 5,e4 48 9 0 7",
    "a3e3/c2c5": "c3 56 10 0 9,c4 54 14 0 8",
    "b5f1/a4d3": "c4 54 15 0 10,d4 53 18 0 16,b3 53 16 0 9",
    "b4e2/c6d4": "b5 59 17 0 8,d5 57 12 0 9,f1 56 8 0 5",
    "c3e2/b3e5": "d4 56 5 0 1,d3 55 4 0 2,f1 55 6 0 4",
    "b4f2/d2d5": "d3 58 14 0 4,d4 54 14 0 4",
    "a3d3/c1c5": "c4 57 5 0 2,c3 56 2 0 0,e3 56 0 0 2",
    "b5f1/a2d3": "b2 57 1 0 0,d4 57 1 0 3,e4 55 5 0 0",
    "a4d3/b1c6": "b2 58 3 0 1,c5 56 3 0 1,c4 56 2 0 1",
    "b4e2/a2d4": "b2 59 5 0 2,b3 58 2 0 1,d3 55 2 0 1",
    "b4e2/d4e6": "e5 58 3 0 0,d5 57 6 0 2,b5 53 1 0 2",
    "a2e2/c4f3": "f1 53 7 0 1,e5 51 2 0 2,c3 51 3 0 3",
    "a3e3/c3f3": "c4 55 6 0 0,e4 51 1 0 3,e2 51 1 0 3",
    "a3e3/c5f4": "c3 56 3 0 3,e5 55 4 0 0,e4 54 2 0 1",
    "b3d2/d4f3": "a3 57 7 0 1,e2 56 2 0 3,e4 55 4 0 0",
    "b3f1/d3": "d4 56 4 0 1,c3 54 4 0 1,e4 54 5 0 2",
    "b2d2/d4": "b5 59 4 0 0,c5 58 2 0 0,c4 58 3 0 2",
    "a3d3/c1": "d4 61 6 0 0,d2 60 3 0 0,c4 58 2 0 0",
    "b5f1/a1d3": "b2 57 8 0 5,c2 53 8 0 3,e5 52 8 0 7",
    "a4d3/a1c6": "b2 59 8 0 3,c4 57 10 0 4,e2 57 8 0 3",
    "b4e2/d4f6": "e5 57 3 0 6,f5 55 12 0 4,e6 55 9 0 3",
    "b4e2/a1d4": "b2 60 14 0 7,a5 55 11 0 6",
    "b4f2/a1d4": "d3 53 4 0 1,b2 51 1 0 1,a2 51 1 0 2",
    "a4e2/c4f6": "e5 55 3 0 3,d3 52 2 0 4,c3 51 3 0 1",
    "b4d2/d4f6": "e5 54 3 0 2,f5 53 4 0 0,a5 52 4 0 1",
    "a3d3/c5f6": "e5 57 1 0 1,c4 57 6 0 0,e3 56 1 0 2",
    "b5f1/a6d3": "c4 56 8 0 2,c3 56 8 0 2,e4 55 7 0 1",
    "a4d3/c6f1": "c4 58 6 0 1,e2 57 4 0 1,e1 56 4 0 2",
    "b4e2/a6d4": "b5 58 4 0 1,a5 56 6 0 3,d3 56 0 0 4",
    "b3e2/a6d5": "b5 59 7 0 1,e4 58 5 0 1,a5 57 0 0 1",
    "a4e2/b6c4": "c5 52 3 0 2,d5 51 5 0 1,b5 49 0 0 2",
    "b4d2/d4f2": "e2 56 4 0 0,e1 55 3 0 0,c4 52 5 0 3",
    "b4f2/d4e1": "d3 56 2 0 2,e5 52 3 0 2,e2 52 5 0 1",
    "b4d3/b6e5": "e2 59 3 0 2,a5 58 5 0 1,f3 58 4 0 1",
    "b4f2/d2e5": "d4 54 16 0 10,d3 52 4 0 7,e4 50 8 0 10",
    "b2d2/b5d4": "a1 53 15 0 5,c4 52 10 0 7,c5 51 9 0 9",
    "b3f1/d3e5": "d4 54 11 0 9,d5 49 5 0 13,e4 47 6 0 11",
    "c3e1/e3e5": "d3 55 13 0 10,d4 52 9 0 11,b3 51 10 0 11",
    "c3/e3e5": "d4 53 32 0 20,d5 52 26 0 20,d3 49 27 0 25",
    "b3e1/d5e3": "d4 54 5 0 4,d3 53 6 0 5,c4 50 5 0 5",
    "c3/d5f3": "e4 55 6 0 6,e3 54 4 0 3,e2 53 6 0 5",
    "c3/d3f5": "e4 55 11 0 6,d4 53 7 0 3,e5 51 6 0 3",
    "c2f1/c4e3": "d4 51 6 0 6,d2 51 3 0 4,d3 50 10 0 3",
    "c3/d4f2": "e3 52 5 0 2,e2 52 8 0 8,b2 50 6 0 12",
    "a1c2/b3e4": "d4 52 1 0 2,c3 52 7 0 9,e2 51 6 0 4",
    "b3f1/d5e2": "d2 50 4 0 5,d4 50 1 0 4,f3 46 2 0 10",
    "c4f1/b2e2": "c3 52 4 0 1,e3 50 5 0 10,a3 49 6 0 5",
    "b4f1/d4e2": "d3 51 5 0 5,d2 50 8 0 4,f3 49 5 0 5",
    "b5f1/d3e2": "d2 52 9 0 6,d1 46 4 0 8",
    "b2f1/c4e2": "e3 50 10 0 7,d2 49 5 0 9,d1 48 7 0 7",
    "a1d1/c3f3": "e4 50 8 0 8,b5 49 5 0 9,d3 49 11 0 8",
    "a1e1/c3e3": "d3 49 4 0 10,e5 48 9 0 10,d4 47 3 0 6",
    "c2/d4e2": "c4 48 6 0 7,d2 45 8 0 6,d3 44 4 0 9",
    "a1c1/c3c5": "d4 49 2 0 2,c4 48 6 0 7,b4 45 4 0 7",
    "a1c2/b4d4": "e2 51 15 0 13,c4 48 13 0 19,d2 46 5 0 19",
    "a1c1/b4e3": "d3 49 9 0 6,c4 48 6 0 3,c5 47 10 0 8",
    "c2/e2e4": "c4 48 11 0 12,d2 47 10 0 18,d4 45 11 0 20",
    "a1d1/b4d3": "c3 51 6 0 4,c4 50 4 0 5,d4 46 6 0 7",
    "c2f1/c4e4": "d4 52 12 0 3,d2 51 9 0 6,b2 51 4 0 5",
    "b2d1/d3f2": "e3 53 7 0 3,e2 52 4 0 3,e4 51 7 0 13",
    "a1e1/c3f2": "c4 52 7 0 5,d3 52 4 0 10,b5 49 7 0 4",
    "b2d2/d4f2": "e3 55 16 0 6,e2 53 7 0 9,c4 53 9 0 6",
    "c2e1/a2e3": "b2 56 8 0 8,d3 54 7 0 4,b1 54 8 0 5",
    "b3f1/a1d3": "d4 51 2 0 7,b2 50 4 0 9,e5 49 4 0 9",
    "b2d2/d4f1": "c5 55 2 0 4,d5 54 6 0 4,e2 54 2 0 4",
    "b4f2/a1d2": "d3 56 2 0 3,b2 54 2 0 3,b5 53 3 0 4",
    "c3e1/a1e3": "d4 58 2 0 2,b2 57 2 0 3,e5 56 2 0 1",
    "b2e2/b5d4": "b4 55 7 0 3,c4 53 2 0 4,c5 51 4 0 4",
    "b2e1/b5e3": "d3 53 3 0 3,c4 52 5 0 2,d4 52 3 0 2",
    "a3e2/c1e5": "c3 56 1 0 1,d4 55 3 0 1,c2 54 5 0 5",
    "b2f1/b4d3": "d4 53 4 0 2,c4 53 8 0 6,c3 51 8 0 7",
    "b2e1/e3e5": "d4 54 8 0 3,d3 52 4 0 4,b5 50 6 0 7",
    "b2d1/b4f3": "d3 57 7 0 1,c4 56 9 0 7,e4 54 4 0 3",
    "b2e2/b5e4": "d4 58 10 0 2,d3 56 10 0 1,c4 53 10 0 8",
    "b3f1/a5d3": "d4 54 6 0 4,b5 52 5 0 4,b4 51 4 0 4",
    "c3e1/a5e3": "d3 56 4 0 1,d4 55 3 0 3,b4 54 3 0 2",
    "b2d2/d4f5": "c5 57 2 0 1,e4 55 4 0 1,a1 55 4 0 1",
    "a3d3/c1f5": "e5 61 4 0 4,c4 57 3 0 1,e2 57 2 0 4",
    "b5f1/b3d3": "c3 53 9 0 10,e5 51 13 0 8,c2 51 7 0 9",
    "b5e2/c2d4": "d3 56 0 0 3,c4 56 7 0 5,f1 55 7 0 0",
    "a4e2/b3c6": "d5 57 6 0 2,c4 57 6 0 3,c3 56 11 0 1",
    "a5e2/c5e4": "c4 55 3 0 2,d4 54 3 0 2,d3 53 2 0 5",
    "b4f1/d3d6": "d5 53 3 0 5,e4 52 8 0 4,e5 51 4 0 2",
    "a4e3/c1c6": "c4 57 4 0 0,d5 56 3 0 1,b2 55 4 0 5",
    "b4f2/d2d6": "d3 58 5 0 2,e5 56 1 0 1,d5 55 2 0 3",
    "b3e2/b5d2": "d4 55 8 0 3,c4 54 0 0 1,c3 52 5 0 2",
    "a3e2/c5d2": "c4 54 4 0 4,c3 53 3 0 2,d4 51 1 0 0",
    "a4e2/c4d2": "c3 56 5 0 4,d3 53 5 0 2,d5 50 5 0 3",
    "b5e2/b2d4": "c4 55 4 0 3,b3 53 5 0 3,c3 53 5 0 1",
    "a5e2/c5e3": "c4 57 6 0 2,d4 57 5 0 0,d3 55 7 0 3",
    "c3/c5f4": "e5 54 8 0 5,b4 53 12 0 6,e4 53 6 0 7",
    "a4d2/c6d4": "c5 55 3 0 2,c4 53 6 0 1,b5 50 2 0 3",
    "c3/d5f4": "e4 55 3 0 0,e3 54 3 0 1,e5 54 4 0 4",
    "a3f1/c1d3": "c3 51 3 0 2,c4 50 3 0 2,e5 48 2 0 5",
    "a3d1/c1f3": "e4 54 2 0 2,c3 53 5 0 1,d3 52 2 0 3",
    "b2/d1e4": "e2 56 6 0 2,d5 52 5 0 6,e5 52 4 0 6",
    "a3c1/e3": "d4 54 6 0 3,d3 52 4 0 1,c3 51 4 0 2",
    "a3e1/c3": "c4 53 5 0 4,d4 51 3 0 0,d3 51 3 0 4",
    "b3d1/d3f3": "e4 51 4 0 9,d4 50 8 0 11,a4 49 13 0 14",
    "c2/d6e4": "d5 53 4 0 2,e5 53 2 0 2,c5 52 1 0 3",
    "a3c2/c1c4": "e5 52 4 0 6,c3 51 4 0 1,d2 51 1 0 1",
    "b2c1/a3d4": "e3 52 3 0 2,e4 50 4 0 3,e2 50 1 0 3",
    "c2/d1e4": "e2 52 10 0 2,d5 52 4 0 4,e5 50 7 0 7",
    "c3/d1e3": "d4 56 7 0 3,c2 54 6 0 4,d2 52 3 0 4",
    "b3f1/c1d3": "d2 54 1 0 2,c3 50 1 0 5,b2 50 1 0 6",
    "b2e2/c4d1": "d5 58 6 0 1,d4 56 5 0 2,e5 54 5 0 2",
    "c3e1/c1e3": "d3 57 5 0 2,b2 57 3 0 1,c2 56 3 0 4",
    "c3d1/c1f3": "e5 60 3 0 1,b2 59 8 0 2,b4 57 2 0 4",
    "a2e2/c4d1": "d4 54 6 0 4,d5 54 5 0 5,c3 54 8 0 4",
    "b3f1/d1d3": "d2 55 8 0 1,b4 52 2 0 2,c3 52 2 0 4",
    "b3e2/d1d4": "f1 57 6 0 1,c5 53 1 0 6,d3 53 3 0 3",
    "a3e2/c3d1": "d4 54 5 0 2,e5 49 4 0 2,d3 49 2 0 4",
    "b2f1/b1d3": "c3 54 3 0 2,d2 54 0 0 1,c4 52 5 0 4",
    "a3e2/c1c3": "d4 54 10 0 4,b2 52 6 0 7,b5 51 6 0 9",
    "b2e2/c2c4": "c3 56 9 0 1,d4 51 3 0 0,b4 50 2 0 2",
    "b2d1/d2f3": "e3 57 6 0 1,c4 55 4 0 4,c3 54 3 0 3",
    "a2d2/b4c1": "e5 55 7 0 1,c3 54 2 0 1,e1 54 1 0 3",
    "a2c2/c1c4": "d5 57 5 0 1,d2 53 2 0 4,c3 52 4 0 3",
    "a5f1/c5d3": "d4 49 4 0 3,c4 49 6 0 7,c3 47 5 0 11",
    "b2/e3e5": "d4 51 5 0 2,d3 48 1 0 5,b5 46 4 0 6",
    "b2/d3f5": "e5 53 7 0 2,e4 52 5 0 3,d4 52 6 0 4",
    "a5e1/c5e3": "c4 52 5 0 4,d4 51 1 0 5,b2 49 8 0 6",
    "a2e2/c1c3": "b2 53 7 0 2,e4 51 7 0 7,d3 51 9 0 9",
    "b2/c3e1": "e2 54 7 0 3,c4 52 5 0 3,d3 51 2 0 0",
    "a4f2/c4d2": "d3 52 11 0 7,c3 47 2 0 8",
    "c2/d3f5": "d4 51 13 0 12,e5 50 7 0 7,e6 48 5 0 13",
    "c2/e3e5": "d4 52 19 0 11,d5 48 10 0 15,b5 47 11 0 11",
    "c2/d5f3": "e4 53 7 0 3,c4 52 11 0 2,d4 50 4 0 9",
    "c3/c5e4": "e5 52 30 0 22,d4 52 25 0 19,c4 49 17 0 21",
    "c3d1/e2e4": "b5 54 6 0 3,d4 54 4 0 5,c4 52 6 0 5",
    "b3d1/d5e2": "d4 51 3 0 5,e5 48 3 0 2,d3 47 3 0 8",
    "a4d3/b5e5": "d4 51 6 0 4,c4 50 1 0 9,e2 50 3 0 5",
    "a4e2/a6c4": "c3 52 10 0 4,a5 51 11 0 8,d5 50 10 0 10",
    "a4f1/b5d3": "c3 49 4 0 6,d4 48 8 0 11,e4 45 4 0 11",
    "b2/c3e5": "d4 51 18 0 16,c4 48 9 0 9,e2 46 5 0 9",
    "a4f3/c4d1": "c3 49 8 0 5,e2 47 2 0 7,c2 47 5 0 12",
    "a4e2/c4e5": "c3 51 16 0 15,d4 50 10 0 16,d5 49 14 0 16",
    "a3d2/b3d4": "c4 50 11 0 8,c2 49 5 0 5,c3 48 4 0 6",
    "a3c2/b3e4": "d4 48 5 0 5,c1 48 8 0 10,c3 47 4 0 8",
    "c2/c3e5": "d4 48 9 0 9,c4 45 3 0 7,f4 43 4 0 11",
    "a4d1/c4e2": "c3 49 5 0 3,d4 48 7 0 7,d3 47 5 0 8",
    "a4d2/b2c4": "d4 49 5 0 8,c3 48 5 0 4,c1 46 6 0 7",
    "b4e1/c2d4": "b3 50 2 0 3,d3 49 4 0 7,c3 47 1 0 3",
    "b3e1/c2d5": "c3 52 5 0 2,d4 52 7 0 4,b2 49 9 0 6",
    "c3/d2e5": "d4 50 18 0 16,d6 48 19 0 27,b2 45 17 0 28",
    "c3/a2e3": "d4 53 9 0 11,b2 53 15 0 5,e5 51 6 0 3",
    "c2e1/b3e4": "b2 52 12 0 8,d4 51 7 0 7,b5 49 7 0 5",
    "a4f2/c6d4": "b5 50 4 0 7,c5 49 2 0 7,c3 49 9 0 10",
    "a5e1/c3e3": "d3 51 10 0 5,c4 50 9 0 4,d4 47 11 0 8",
    "a5f1/b3d3": "c3 51 8 0 4,c2 47 6 0 10,d4 47 2 0 6",
    "b2/d3e5": "d4 51 13 0 9,d5 46 12 0 13,f4 46 8 0 12",
    "a4e1/c4d2": "d3 49 5 0 4,d4 47 6 0 12,e3 47 7 0 8",
    "a3e1/c5d2": "d3 51 5 0 5,c4 49 6 0 6,e3 49 7 0 10",
    "a5e1/c3d2": "d3 51 4 0 6,e3 48 10 0 5,d4 47 9 0 7",
    "a5f2/b2d4": "d3 48 12 0 11,c4 46 7 0 5,c2 44 5 0 10",
    "a3f2/c5e3": "d3 52 4 0 5,c4 47 3 0 10,d4 46 6 0 7",
    "a4f2/c4e4": "d3 50 6 0 3,d4 48 4 0 8,d5 48 8 0 7",
    "b3d1/d3f2": "e2 50 9 0 3,e3 49 5 0 7,e4 48 1 0 1",
    "a3e1/c3f2": "c4 52 2 0 2,e3 50 4 0 1,d4 47 1 0 5",
    "a2d2/c4f2": "e1 51 4 0 2,d3 50 4 0 3,f1 50 3 0 3",
    "b3d2/d4f2": "e2 56 3 0 2,a3 55 8 0 2,e1 54 3 0 3",
    "a4e3/c4e5": "c3 49 6 0 5,e4 48 1 0 1,d3 47 4 0 1",
    "b4f2/b2d4": "d3 53 10 0 5,b3 49 15 0 7,c4 49 11 0 7",
    "b4e3/b2e5": "b3 52 2 0 1,d3 52 2 0 3,f3 52 0 0 2",
    "a3e3/c5e5": "c4 52 8 0 1,c3 52 3 0 3,e4 51 1 0 3",
    "b4f1/d3e5": "d4 53 6 0 3,e4 49 3 0 4,d5 48 9 0 2",
    "b4e2/b2e5": "d4 55 5 0 1,c4 51 1 0 4,c3 51 0 0 4",
    "b4d3/b2e5": "a4 55 12 0 6,d4 53 3 0 1,e2 52 1 0 2",
    "b4e2/c5e5": "e4 54 4 0 3,b2 54 2 0 3,b3 52 2 0 2",
    "a3c2/c4e1": "d2 52 1 0 2,d4 50 3 0 6,e2 49 2 0 5",
    "c3/e5f2": "e2 54 4 0 2,d4 51 3 0 0,e3 51 2 0 6",
    "c3/b1e3": "c2 55 8 0 2,b2 53 5 0 3,e5 51 1 0 4",
    "a3e3/c3d1": "e5 51 7 0 6,d5 51 5 0 6,e2 51 4 0 6",
    "b3f1/b1d3": "d4 52 4 0 6,c3 51 5 0 6,b2 50 7 0 10",
    "b3d1/c2f3": "c3 53 8 0 3,e5 52 5 0 2,d4 52 6 0 3",
    "b3f2/b2d2": "d3 57 7 0 1,c3 53 6 0 1",
    "b3d3/c5e5": "d4 55 16 0 8,e2 53 24 0 15,c4 53 21 0 7",
    "a3e2/c3e5": "d4 50 7 0 4,c4 49 2 0 2,e4 49 0 0 3",
    "b3e2/c3e5": "b5 52 3 0 5,d4 52 8 0 4,c4 51 8 0 6",
    "b3d1/d4f3": "e3 53 2 0 1,e4 51 4 0 2,d3 51 1 0 1",
    "b4e3/b2d4": "e2 52 18 0 5,c3 51 13 0 5,c4 50 13 0 12",
    "a4e3/c4e4": "d3 50 3 0 3,d5 50 7 0 2,d4 49 3 0 4",
    "b3d1/d3d5": "e4 50 13 0 10,c3 49 8 0 6,d4 48 8 0 15",
    "a3e1/c3d5": "c4 51 5 0 0,d4 48 5 0 5,d3 47 3 0 5",
    "a3c2/c5e4": "d4 54 2 0 0,c4 52 2 0 4,b4 49 2 0 2",
    "b4d2/b2e4": "d3 54 3 0 2,d4 52 2 0 2,e5 52 4 0 5",
    "b3e1/a1d3": "b2 53 7 0 2,a2 50 3 0 3,e5 50 1 0 8",
    "b2e1/a1d4": "c3 54 4 0 3,c5 54 2 0 4,b5 52 1 0 5",
    "a2d1/b1d3": "c3 52 5 0 6,c4 49 1 0 2,b5 48 3 0 5",
    "a2d2/b5c2": "c3 51 2 0 2,c4 51 1 0 3,c6 49 1 0 5",
    "b3f2/d1d3": "b2 51 4 0 3,b4 51 6 0 5,c3 51 3 0 4",
    "a2e1/c1c3": "d3 52 6 0 2,c2 48 1 0 1,d2 47 1 0 2",
    "a1e1/c3e2": "c4 49 0 0 4,d3 48 6 0 6,d4 47 3 0 3",
    "b2d2/b5e2": "a1 52 6 0 4,e1 51 6 0 3,c4 50 3 0 6",
    "b2d1/d3f1": "e2 53 14 0 6,e4 51 10 0 6,b5 49 8 0 6",
    "b2d2/c4e2": "d1 52 2 0 5,e1 50 3 0 5,f3 49 3 0 2",
    "b2d1/a3d4": "b5 52 5 0 2,a1 51 5 0 1,c3 50 4 0 2",
    "c3/a3e2": "b2 53 4 0 4,d3 52 2 0 0,d1 50 3 0 4",
    "b3d1/a3d3": "e4 55 8 0 3,c3 52 3 0 3,e5 51 2 0 4",
    "c3/e1e4": "d5 54 4 0 0,e2 53 4 0 1,d4 51 3 0 2",
    "a4e3/b1c3": "b2 51 1 0 1,c2 50 2 0 5,a2 48 1 0 2",
    "a4d2/b1d4": "c2 55 7 0 3,b2 50 6 0 3,c4 50 1 0 4",
    "c3/e1e5": "e2 54 3 0 2,d4 52 3 0 5,b2 49 1 0 5",
    "c1c3/d5e3": "d4 52 5 0 3,e5 52 3 0 4,c4 51 3 0 3",
    "a3c2/c4c6": "d4 53 6 0 1,b5 53 4 0 6,c5 52 7 0 3",
    "a4f1/b1d3": "b2 50 4 0 6,c3 49 1 0 4,c2 48 4 0 3",
    "b2/d2e5": "d4 50 3 0 4,d6 47 4 0 9,e2 47 1 0 4",
    "b2/d2e4": "d3 50 3 0 1,d4 50 1 0 0,d5 50 2 0 7",
    "a4f2/b2d2": "c3 52 4 0 0,d3 51 4 0 2,d4 47 2 0 6",
    "b2d1/b4d4": "c4 50 2 0 6,c3 50 6 0 0,b5 49 1 0 1",
    "b1/b3d2": "c3 52 0 0 0,c4 48 5 0 3,e3 48 5 0 4",
    "b2/b4d2": "c4 51 3 0 1,d4 51 2 0 2,c5 49 3 0 5",
    "b2/b4e2": "d3 51 2 0 4,d4 48 5 0 6,c4 48 3 0 6",
    "c3/b1e5": "d4 52 12 0 4,b2 50 6 0 6,f4 49 4 0 12",
    "a1c2/c4e5": "d4 54 4 0 5,d2 51 3 0 1,e4 50 3 0 5",
    "c3f1/b5e3": "d4 56 8 0 5,c4 53 4 0 2,d3 53 7 0 8",
    "a5f1/c3e5": "d3 50 2 0 5,c4 49 7 0 9,d4 46 2 0 8",
    "a4f1/c4e4": "d3 52 10 0 5,d5 51 5 0 5,d4 49 1 0 3",
    "c3/c5f2": "e3 52 7 0 4,d4 52 3 0 2,e2 52 4 0 4",
    "a1d1/d4f3": "b5 50 3 0 3,e4 49 4 0 2,e3 49 2 0 2",
    "b2/c4e1": "e2 53 7 0 2,d4 51 2 0 3,d2 49 5 0 3",
    "a6f1/c4e2": "e3 47 2 0 2,d3 46 1 0 4,d1 45 3 0 1",
    "a4f1/c6d3": "c3 51 13 0 5,d4 49 7 0 7,e5 48 3 0 9",
    "c3/c2e5": "d4 51 2 0 4,d6 48 4 0 2,e2 47 2 0 3",
    "c3/a2e4": "b2 52 3 0 1,e5 51 2 0 1,d4 51 0 0 1",
    "a1c2/c4e4": "d4 53 1 0 2,d5 51 1 0 3,d2 50 3 0 4",
    "c3/a3f5": "e4 55 0 0 1,e2 53 2 0 1,e5 52 2 0 1",
    "c3/c1f5": "e4 54 2 0 2,d2 52 3 0 1,e5 52 3 0 3",
    "a5f1/c5e5": "c4 50 1 0 4,d4 50 2 0 2,e4 49 2 0 4",
    "a4f1/b3c6": "c3 52 4 0 2,e5 52 2 0 2,c4 52 4 0 5",
    "a6f1/b1d3": "c2 52 1 0 1,b2 51 2 0 3,d4 49 2 0 0",
    "c2/a4e5": "b5 51 2 0 1,d5 50 3 0 2,d4 50 2 0 3",
    "a4f1/c4d6": "d5 52 2 0 1,d3 52 3 0 2,e5 52 4 0 4",
    "a5f1/c3d6": "c4 52 4 0 2,d5 52 3 0 5,e5 51 2 0 0",
    "c2f1/a5c4": "b5 53 1 0 0,b4 52 2 0 1,c3 52 0 0 2",
    "c3/a5f2": "b2 53 5 0 2,d4 53 3 0 1,e5 53 0 0 1",
    "b3f1/c2d5": "c3 52 4 0 1,d4 52 4 0 2,e4 50 3 0 7",
    "b4f1/c2d4": "b3 53 1 0 1,d3 53 3 0 3,c4 50 1 0 2",
    "c3/e3f5": "e5 53 7 0 4,d5 52 8 0 6,d3 52 4 0 3",
    "b4f1/c2e2": "e4 51 2 0 2,d3 49 3 0 2,e5 49 3 0 3",
    "a3f1/c5d2": "d3 52 4 0 3,c3 50 5 0 2,c4 49 0 0 1",
    "a1c2/c4e3": "d2 54 2 0 1,d4 54 1 0 1,e2 49 1 0 2",
    "c2f1/b3e4": "d4 54 3 0 2,b2 52 3 0 2,d3 49 1 0 3",
    "a6f1/b3d3": "c2 51 3 0 1,c3 50 3 0 0,d4 48 1 0 1",
    "a4f1/c6d4": "c5 52 6 0 1,b5 50 2 0 5,c3 49 6 0 9",
    "a4f1/c3c6": "c4 52 4 0 1,d5 52 2 0 2,d3 50 2 0 3",
    "c3f1/a1b5": "b2 56 3 0 0,d5 53 2 0 1,c4 52 4 0 2",
    "c2f1/a1c4": "d4 52 3 0 3,b2 52 3 0 3,d5 51 1 0 1",
    "a3f1/b1c3": "d3 51 4 0 0,d2 49 2 0 1,c2 48 3 0 3",
    "c2/a2b5": "c4 51 3 0 2,b2 50 2 0 0,c5 49 2 0 4",
    "c2/a2b6": "b2 54 4 0 0,b1 52 1 0 0,b5 51 2 0 1",
    "a3f1/c1c3": "d2 49 2 0 4,e5 49 1 0 4,d4 48 1 0 0",
    "c1/a3b5": "c4 50 3 0 0,b4 49 1 0 1,c5 47 1 0 1",
    "a3f1/c1d4": "c3 53 3 0 1,c4 51 2 0 2,d3 50 1 0 1",
    "c1/a3b6": "c4 52 4 0 0,b5 51 0 0 3,a5 50 3 0 4",
    "c2f1/b2e4": "d3 50 4 0 3,d4 50 1 0 3,c4 49 2 0 3",
    "c3/a2e2": "b2 53 4 0 1,f3 50 2 0 3,d1 50 2 0 5",
    "c3/b1e2": "b2 53 0 0 2,c2 51 6 0 3,d3 50 3 0 0",
    "b3f1/a6d5": "b5 56 2 0 0,e4 54 3 0 1,d4 54 2 0 2",
    "b4f1/a6d4": "d3 57 2 0 3,b5 56 2 0 1,a5 52 4 0 3",
    "c1/a3e5": "d4 50 1 0 4,b4 47 5 0 3,b3 45 2 0 3",
    "c1/a3e6": "e5 51 3 0 4,c4 50 4 0 1,c3 50 1 0 2",
    "a4f1/b6c4": "c5 49 3 0 3,b5 48 3 0 1,d4 48 0 0 3",
    "b4f1/b6d3": "b5 52 1 0 3,c3 49 3 0 1,a5 49 2 0 2",
    "c2/a2e6": "b2 52 2 0 0,e5 51 2 0 0,d5 51 2 0 0",
    "b2/b5e2": "d3 48 0 0 6,e5 46 2 0 3,d4 45 0 0 2",
    "a2f1/b5c2": "c3 53 2 0 2,c4 52 3 0 2,c6 48 1 0 1",
    "a1e1/e3e5": "d3 52 2 0 1,d4 52 1 0 2,c4 50 1 0 2",
    "a2f1/d3d5": "d4 51 3 0 2,e4 50 3 0 0,c3 49 3 0 4",
    "b3f2/c5d3": "b4 53 9 0 3,d4 50 6 0 5,e4 47 3 0 3",
    "c3/c5e3": "d4 52 8 0 5,e5 51 8 0 7,d3 50 2 0 3",
    "a2c2/c4e5": "d2 51 2 0 3,d4 49 4 0 1,e4 48 5 0 3",
    "b3e1/c5d3": "c4 49 2 0 2,b4 48 2 0 1,d4 48 1 0 1",
    "b1d1/d4f3": "e4 49 2 0 2,e3 48 2 0 4,e2 48 0 0 3",
    "b1e1/c5e3": "c4 52 7 0 1,d4 50 3 0 2,b4 49 1 0 3",
    "b4e1/d4e2": "d3 52 3 0 4,f3 48 4 0 4,e3 48 2 0 2",
    "c4e1/b2e2": "c3 54 4 0 2,d3 53 3 0 5,e3 50 1 0 1",
    "b3e1/d5e2": "d4 51 1 0 0,e4 50 3 0 0,e5 49 2 0 5",
    "a5e2/a6c4": "b3 51 2 0 2,d5 50 1 0 1,b5 49 2 0 4",
    "c2e1/c4e3": "d3 48 14 0 19,b2 48 12 0 11,d4 48 9 0 13",
    "c3e1/b5e3": "d4 53 7 0 4,d3 52 5 0 5,c4 51 8 0 9",
    "a2d2/b3d4": "c3 49 4 0 2,c2 49 0 0 2,c4 48 0 0 0",
    "a2c2/b3e4": "c3 51 1 0 0,d2 50 1 0 3,e5 50 1 0 4",
    "c3f2/b5e3": "c4 53 1 0 0,d3 51 5 0 2,c2 49 1 0 4",
    "b4e1/b2d3": "b3 50 6 0 3,c3 49 8 0 2,c4 47 3 0 7",
    "b3e1/b5d3": "c6 49 8 0 4,c4 48 6 0 11,d4 47 7 0 8",
    "b1d1/b4d3": "c3 49 4 0 4,c4 48 2 0 0,e4 46 3 0 4",
    "c2e1/e3e5": "d4 51 13 0 11,c4 50 13 0 9,f4 50 9 0 5",
    "a3c2/a1c4": "c3 50 6 0 5,d2 50 6 0 5,b2 49 6 0 6",
    "a4d3/a6e5": "e2 52 10 0 4,d4 51 7 0 5,c4 51 2 0 3",
    "b3d1/d5f1": "e2 54 7 0 5,e5 51 9 0 6,d4 51 3 0 5",
    "a4d2/a6d4": "c4 52 4 0 5,b5 52 5 0 7,b6 49 4 0 4",
    "c1/e2": "d3 51 4 0 8,c3 48 5 0 4,e5 48 4 0 4",
    "b1d1/d3": "c4 53 6 0 1,e4 51 3 0 5,e5 50 3 0 8",
    "b1d1/c4": "d4 52 4 0 3,e5 52 1 0 3,d5 51 2 0 5",
    "a1d1/c3f1": "c4 50 5 0 2,b5 47 5 0 9,e2 46 1 0 7",
    "b1d1/b3f1": "c4 53 6 0 0,c3 51 7 0 4,b5 50 2 0 5",
    "b2d1/d4f1": "c5 53 10 0 0,c4 52 4 0 2,e2 51 3 0 6",
    "b3f2/c2d5": "d3 51 5 0 3,e4 51 2 0 3,d4 50 3 0 1",
    "a4f2/c3c6": "c4 51 1 0 1,d3 50 1 0 1,b5 50 4 0 6",
    "b2/c4e4": "d4 51 4 0 4,d3 48 1 0 2,d5 47 1 0 4",
    "a5f1/d3d5": "d4 51 1 0 2,e4 50 3 0 2,c4 47 0 0 4",
    "a4e1/c6d4": "c5 51 3 0 1,c4 51 3 0 2,b5 50 2 0 4",
    "a2d2/b4e3": "d1 50 4 0 3,e5 50 4 0 1,c4 49 1 0 2",
    "a2c2/c4e3": "d2 50 1 0 7,d5 49 1 0 1,d4 49 1 0 2",
    "c3/b3e3": "d3 51 2 0 4,e5 49 6 0 7,b2 47 2 0 13",
    "a1/c4e4": "d4 49 5 0 4,d5 46 2 0 2,d3 44 0 0 1",
    "a1/d3e5": "d4 48 0 0 6,c3 44 1 0 3,d5 43 0 0 7",
    "b1/c4e5": "d4 48 2 0 4,e4 42 1 0 5,c3 42 1 0 6",
    "a3d1/d4f3": "e4 50 3 0 0,d3 49 3 0 3,e3 49 2 0 2",
    "a3f3/c1c4": "c3 51 2 0 2,d4 49 2 0 3,c2 48 0 0 0",
    "c2/c3c5": "d4 49 2 0 1,b4 47 1 0 4,c4 46 2 0 2",
    "a4f2/b2d4": "c4 48 1 0 3,d3 47 2 0 6,c3 44 0 0 3",
    "a4e3/c3e5": "c4 49 2 0 2,e4 48 5 0 3,d5 46 1 0 3",
    "b3d1/c5d3": "c4 49 1 0 0,e4 48 2 0 2,b4 48 0 0 1",
    "a4e3/c5d2": "c4 53 4 0 0,c3 52 1 0 1,d3 51 4 0 5",
    "a4f3/c3d1": "e2 50 0 0 1,d2 49 0 0 1,d3 48 2 0 6",
    "a4d1/c3f3": "e2 50 0 0 3,e4 49 0 0 5,c4 47 1 0 5",
    "a4e1/c3e3": "d3 50 1 0 1,c4 46 2 0 5,d4 45 0 0 6",
    "b3d1/b5d2": "c3 49 2 0 1,a4 49 1 0 2,c4 48 4 0 3",
    "a3d1/c5d2": "c4 49 2 0 2,c3 49 1 0 1,e5 48 3 0 4",
    "a4e1/a5c3": "d3 50 4 0 1,c4 50 2 0 0,b5 50 3 0 1",
    "a4d2/b4d4": "c3 50 4 0 0,c5 49 1 0 2,c4 48 2 0 4",
    "a4d2/b3d4": "c4 48 1 0 0,c3 47 1 0 2,c5 47 1 0 3",
    "a4e3/a3c3": "b4 52 2 0 0,c4 52 4 0 0,b2 51 0 0 1",
    "b3d1/c2d5": "c3 52 4 0 5,d3 51 0 0 2,d4 50 1 0 1",
    "a3c2/b5e4": "c4 50 0 0 2,d4 49 5 0 4,e5 49 6 0 3",
    "a3d2/b5d4": "c4 49 3 0 6,d3 48 5 0 0,c6 47 2 0 3",
    "a3d3/b5e5": "e3 51 3 0 0,c3 51 2 0 3,d4 51 6 0 2",
    "a4e3/c3d5": "c4 52 6 0 1,e4 49 6 0 6,d3 48 1 0 6",
    "a4d1/d4f3": "d3 51 2 0 1,c3 50 1 0 1,e3 50 2 0 5",
    "a4f1/d3d5": "d4 51 3 0 4,e4 48 2 0 2,c3 46 2 0 3",
    "a4e2/c3e5": "c4 52 2 0 1,d4 50 1 0 2,d6 49 4 0 4",
    "a4f3/c4d2": "d4 48 5 0 3,c3 47 1 0 1,d3 47 4 0 5",
    "a3f3/c5d2": "d4 50 4 0 1,c3 49 3 0 7,c4 49 2 0 2",
    "a4f2/b6d4": "c5 51 5 0 0,b5 50 3 0 3,d3 50 2 0 3",
    "a3c2/c4e3": "d2 49 2 0 1,d4 49 1 0 3,c3 47 1 0 1",
    "a4e1/c3e5": "d4 49 3 0 2,d5 46 2 0 0,e4 45 2 0 1",
    "a4d2/b2d4": "c4 48 3 0 2,d3 48 1 0 2,c3 47 2 0 1",
    "c2f1/a3c4e3": "b2 50 6 0 0,d3 48 1 0 3",
    "c3/a3e2e4": "b2 49 8 0 9,d3 49 20 0 11",
    "c3/a3d4f2": "e3 51 2 0 2,b2 49 1 0 5",
    "b5f1/a2d3e2": "d2 44 1 0 2,f3 42 3 0 1",
    "b3f1/a2d5e2": "e3 47 3 0 5,b2 46 3 0 1",
    "b4f1/d4e2e6": "e5 46 3 0 4,d2 44 2 0 6",
    "c2f1/a4c4e4": "d5 45 3 0 3,c3 45 2 0 3",
    "c2/a4e2e4": "b5 47 4 0 6,b4 43 2 0 10",
    "a1d1/b4d3f4": "c4 46 7 0 0,e5 46 2 0 2",
    "c3f1/d4d6e3": "d2 45 4 0 4,b2 39 2 0 4",
    "c3/d5e2e4": "c4 44 4 0 3,d3 44 6 0 8",
    "c3/d4d5f2": "c4 47 11 0 6",
    "b4f2/a1d2e5": "d3 49 7 0 5,d4 47 8 0 7",
    "b3f1/a1d3e5": "b2 46 6 0 9,d4 45 4 0 12",
    "b2d2/b5d4f1": "a1 49 15 0 9,e2 49 4 0 7",
    "b4e2/c2d4f6": "f5 46 9 0 10,d3 45 9 0 16",
    "b5f1/b1d3e5": "b2 48 11 0 9,c3 46 12 0 16",
    "b4e2/b2d4f4": "b3 46 9 0 16,d3 46 10 0 11",
    "a3f1/c1d3d5": "c4 46 10 0 11",
    "b2/c4d1e4": "e2 46 5 0 6,d2 45 8 0 11",
    "a3f3/c1c4e1": "d4 48 9 0 13,c3 47 3 0 13",
    "a1d1/c3c5f3": "c4 43 5 0 9,b4 43 2 0 13",
    "b1/b3c6d3": "c3 45 5 0 10,b5 41 6 0 13",
    "b2/c4d2f3": "d3 46 5 0 6,e3 43 9 0 4",
    "c3e2/c5d4f4": "f1 48 5 0 6,b3 45 5 0 16",
    "c3e1/c5e3e5": "d4 52 10 0 5,d3 48 6 0 6",
    "b3f1/c5d3f5": "b4 49 9 0 10,d4 47 3 0 7",
    "b2e2/a4c4d4": "c3 45 2 0 8,c5 42 8 0 9",
    "b2e2/b4c4e4": "c3 47 14 0 20",
    "b2f1/b4d3d5": "d4 50 10 0 7,c4 44 7 0 8",
    "b3f1/c1c5d3": "b2 46 4 0 5,c4 45 5 0 8",
    "c3e1/c1c5e3": "d3 53 11 0 7,b4 52 15 0 10",
    "b2d2/b4c3e5": "d4 45 9 0 13,c5 42 3 0 11",
    "a1e1/a5c3e5": "b4 47 9 0 7,d4 41 10 0 21",
    "b2d2/b3b5d4": "c4 46 9 0 10,e2 46 10 0 14",
    "b2d2/b4d4f4": "a1 50 17 0 16,e3 48 15 0 14",
    "b2d1/b5d3f4": "e4 48 6 0 8,c4 46 8 0 9",
    "b4f2/c2d4e6": "f5 48 4 0 6,b3 46 2 0 4",
    "a3d3/b1c5e5": "d4 48 9 0 7,c4 47 6 0 6",
    "c3/b4d2e5": "d4 43 4 0 12,b5 40 6 0 10",
    "c1c3/b6d4e3": "d3 48 2 0 3,c4 46 6 0 7",
    "a3c2/c4c6e3": "d4 45 3 0 7,d5 41 4 0 7",
    "a1e1/c3c5e3": "d3 45 5 0 5,d4 42 1 0 5",
    "b2d2/c4e2e4": "d4 46 6 0 7,d3 42 4 0 9",
    "b2d2/b5d3e3": "e2 47 1 0 4,d1 42 7 0 15",
    "b4f2/c6d2d4": "b5 49 8 0 6",
    "b3d2/a4d5e3": "b4 51 5 0 4,d4 50 4 0 5",
    "a4e2/c4c6d1": "d5 53 6 0 7,c2 50 5 0 2",
    "b3f1/b1d3d5": "b2 46 10 0 15,d4 45 13 0 22",
    "b3f2/b2d2d5": "d3 49 4 0 6,c3 43 6 0 11",
    "a3e2/c1c3d5": "d4 52 16 0 9",
    "b2d1/b3d3f5": "d4 48 3 0 4,e5 47 5 0 5",
    "b2d2/b3b4e4": "c3 48 3 0 2,d4 48 5 0 2",
    "a1e1/a3c3e4": "b4 47 4 0 3,d5 43 2 0 2",
    "c2/c5d1e4": "e2 45 4 0 10,d2 45 4 0 5",
    "c1c3/a3e2e4": "c4 48 4 0 7,b2 48 5 0 15",
    "c3/c5d1e3": "d4 50 3 0 4,d2 48 3 0 1",
    "b3d2/b5d4f3": "a3 49 6 0 6,c4 46 3 0 13",
    "a2e2/a6c4f3": "c3 48 7 0 12,b6 48 9 0 17",
    "a3e3/b2c5f4": "c3 49 10 0 6,e4 48 8 0 7",
    "b5f1/a2d3e5": "d4 48 13 0 13,e4 47 8 0 15",
    "b4e2/a2d4f6": "e5 51 12 0 8,b3 50 14 0 12",
    "b4e2/b2d4e6": "b3 49 12 0 9,d5 48 7 0 6",
    "a3e3/c3c5f1": "c4 49 9 0 9,e2 48 6 0 7",
    "a3e3/c2c5f6": "e5 48 7 0 5,c3 48 6 0 11",
    "b3d3/c5e5f1": "e2 53 20 0 11,f2 52 16 0 11",
    "b5f1/b2d3d5": "c3 45 6 0 13,d4 42 7 0 16",
    "c4e1/b2d5e3": "d3 49 9 0 10,c3 47 7 0 6",
    "b4e2/b3d4f6": "d3 46 9 0 11,e6 44 5 0 13",
    "a3e3/c3f1f5": "e2 50 10 0 11,e4 49 9 0 9",
    "b3d2/d4f1f5": "a3 51 16 0 11,e2 48 8 0 15",
    "a3e3/c5f2f6": "e5 52 14 0 16,e2 50 14 0 9",
    "b5f1/a4b2d3": "c3 48 11 0 13,b3 48 10 0 14",
    "b4e2/a4b2d4": "b3 51 10 0 9,c3 50 9 0 10",
    "b3e2/a4b2d5": "c3 54 25 0 10,a3 53 19 0 10",
    "b5f1/b2b4d3": "c3 50 23 0 16,c4 46 14 0 20",
    "c4e2/b2b4e5": "d4 46 15 0 19,c2 45 12 0 26",
    "c4e2/b2b4d4": "c2 47 13 0 12,e4 45 8 0 13",
    "b3d3/b5c4e6": "d5 49 7 0 15,e3 45 10 0 17",
    "b3d3/a6c4d5": "b5 49 15 0 16,d4 47 4 0 12",
    "b4d3/b2b5d5": "c4 49 20 0 21,c3 47 10 0 15",
    "b4f2/b2c6d4": "b5 46 6 0 7,c4 43 2 0 5",
    "a4e2/c4d1e5": "d3 47 4 0 6,d4 46 0 0 6",
    "b3d3/b5d1e5": "e2 50 5 0 8,f4 48 4 0 5",
    "a3e3/c3d5f1": "e2 46 6 0 6,c4 46 9 0 11",
    "a3e3/c5d2f6": "c3 48 15 0 19,e5 48 12 0 16",
    "a4e2/c2c4e5": "d4 43 8 0 10,e4 40 9 0 19",
    "a5e2/c1c3e5": "c2 46 9 0 12,e4 42 2 0 6",
    "b4f1/b1d3e5": "b2 46 2 0 2,d4 44 6 0 6",
    "a3d1/c3d5f3": "c4 44 3 0 1,d4 44 3 0 3",
    "c1/b4d6e3": "c5 44 3 0 4,e5 43 4 0 12",
    "c2/b4c6e4": "b5 48 3 0 4,d5 46 4 0 9",
    "b5f1/a6b2d3": "b3 47 7 0 5,c2 46 8 0 13",
    "b4e2/a6b2d4": "b5 50 14 0 5,c4 48 7 0 10",
    "c4e1/a6e3e5": "d3 53 20 0 14,b5 51 20 0 13",
    "a4e3/c3c6e5": "e4 47 8 0 6,c4 47 5 0 7",
    "c3/d5e2f4": "e5 46 7 0 9,d3 45 4 0 12",
    "c3/c5e2f4": "e5 46 13 0 12,e4 46 13 0 13",
    "c2/b5d6e4": "c4 45 3 0 11,e5 44 4 0 9",
    "b3d1/d3e5f3": "e4 48 5 0 3,e2 44 3 0 10",
    "a4e2/b6c4e5": "c5 48 7 0 10,d4 45 14 0 7",
    "b4f2/b2d4e1": "d3 48 5 0 8,b3 45 6 0 8",
    "b4d2/d4f2f6": "e1 53 9 0 5,e5 51 8 0 2",
    "b4f2/a6c2d4": "d3 49 5 0 5,b5 48 4 0 6",
    "a3d3/c5e5f1": "c4 48 3 0 5,e2 47 3 0 6",
    "b3e3/a6c2d5": "b5 52 5 0 3,a3 51 9 0 7",
    "b3f1/b5d3e5": "d4 45 25 0 28",
    "b3e2/c4d4f6": "c5 45 7 0 10,d3 43 6 0 6",
    "a5e1/c3e5f2": "e3 44 3 0 4,d3 42 3 0 8",
    "a4d2/c4e4f2": "d3 46 4 0 8,e1 46 5 0 5",
    "a4d2/b6c4e4": "d4 48 5 0 7,c5 44 3 0 3",
    "a4e3/c2c4c6": "d4 44 9 0 8,d3 44 9 0 15",
    "a4f2/b2c6d4": "c3 44 5 0 6,c4 42 0 0 8",
    "b4d2/b5d4f1": "e1 50 0 0 5,e2 46 1 0 1",
    "b3d3/a6d5e2": "b5 53 7 0 1,e3 51 4 0 5",
    "c4d3/b5e2": "a5 52 5 0 2,c5 52 5 0 4",
    "b4f2/b5d4e1": "d3 46 3 0 3,c4 45 3 0 2",
    "a4d3/b6c4e2": "e3 48 3 0 7,b5 46 1 0 1",
    "b3e3/b5d5e1": "e2 52 5 0 1,e4 48 4 0 8",
    "a4d2/c6d4e2": "c4 46 4 0 4,b5 43 1 0 4",
    "c3/b2c5f4": "e4 47 2 0 3,e5 46 3 0 2",
    "a4d3/c6e2e5": "f3 50 1 0 2,d4 49 6 0 1",
    "b3d2/b5d4e2": "c4 45 4 0 1,a3 44 3 0 4",
    "a3e3/b5c3e2": "c4 46 13 0 13",
    "a3e3/b2c5e5": "c3 46 5 0 8,e4 44 6 0 11",
    "a4e3/b5c3d1": "e2 46 0 0 3,c5 42 0 0 0",
    "a4d2/b5d1d4": "e2 47 2 0 1,c2 47 0 0 1",
    "a4e2/a6c4d1": "a5 46 4 0 6,c3 46 1 0 4",
    "c3/a5e2e4": "b5 47 1 0 0,d4 44 0 0 1",
    "c3/a2c5e4": "b2 47 4 0 9,b3 47 5 0 1",
    "a3c1/c5d2e4": "d3 42 0 0 4,c4 42 0 0 3",
    "c2/c5e2e4": "d4 43 0 0 1,c4 43 0 0 3",
    "a3d2/b4c4e6": "c3 45 0 0 1,b5 40 3 0 1",
    "a4f3/b5c1d3": "c4 42 0 0 1,c3 42 1 0 4",
    "c2/a4c3e5": "d4 44 2 0 1,b4 41 0 0 2",
    "a4e3/c1c4e5": "b2 45 0 0 1,e4 44 0 0 0",
    "c2/c5e4f1": "e2 46 0 0 0,c4 45 1 0 2",
    "c3/a1e2e4": "b2 51 22 0 7,d4 46 15 0 11",
    "c3e1/a1b5e4": "b2 49 1 0 3,d4 48 1 0 2",
    "a4e2/b2c4e6": "d4 46 12 0 12,e5 45 10 0 12",
    "a3d3/b2c5e5": "d4 48 15 0 18,c3 45 9 0 15",
    "b4d3/a1c3d5": "e4 46 13 0 16,d2 45 8 0 14",
    "a3e3/b5c3d1": "e2 45 1 0 1,a4 44 0 0 1",
    "b3d2/b5d1d4": "e1 49 2 0 2,e2 48 1 0 1",
    "c3/b5e5f2": "e2 46 2 0 2,e3 45 1 0 3",
    "c3/b1e3e5": "d4 47 1 0 1,c2 44 1 0 1",
    "c1c3/a5e2e4": "b5 49 1 0 1,d4 48 0 0 2",
    "a3e3/c3c5d1": "e2 49 5 0 2,d4 43 1 0 1",
    "a3c2/c5d1e4": "e2 48 1 0 1,d2 47 0 0 1",
    "c3/a3b5e4": "b4 49 4 0 0,b2 48 3 0 5",
    "c3/b4e5f2": "d4 48 1 0 0,e3 47 0 0 1",
    "a3c2/c4c6e1": "d4 47 3 0 3,c5 47 0 0 1",
    "a4f1/b1d3d5": "b2 44 5 0 4,c4 42 3 0 6",
    "a4f2/b2d2d5": "c3 44 2 0 2,d3 43 2 0 7",
    "b2/b4e3e5": "d4 48 7 0 8",
    "c3d1/a3e3e5": "b4 49 8 0 5,d4 48 5 0 11",
    "b4f2/c2c6d4": "c5 49 9 0 2,b5 48 10 0 8",
    "a3d3/c5d1e5": "d4 50 11 0 12,e2 45 9 0 24",
    "a4e2/c4d1e6": "d5 54 10 0 4,e5 48 7 0 16",
    "b4f1/b1d3d5": "b2 47 1 0 3,d4 43 3 0 9",
    "b4e2/c2c4e6": "d3 48 3 0 1,e5 44 4 0 3",
    "a5e2/c1c3d5": "d2 47 2 0 2,e4 47 5 0 6",
    "a4e3/c2c4d6": "e5 46 3 0 1,c3 45 3 0 3",
    "a3e3/c1c5e5": "d4 48 4 0 5,c2 46 6 0 5",
    "b4f2/c2d4d6": "c5 47 4 0 10,b3 47 3 0 10",
    "a4e3/b1c3d5": "c4 46 2 0 2,e4 45 1 0 1",
    "c3/c5e1e4": "d4 48 1 0 3,e2 47 1 0 2",
    "c3/a5e3e5": "d4 49 2 0 2,b5 47 1 0 2",
    "c2/b5d1e4": "e2 43 3 0 5,d2 42 4 0 9",
    "c3/a3e2e5": "b2 45 7 0 4,d6 42 2 0 5",
    "c3/b5d1e3": "e2 46 4 0 3,d2 45 2 0 4",
    "a4e2/c2c3e5": "d3 40 2 0 4",
    "b2/c4d2e4": "d3 41 1 0 7,c3 40 1 0 3",
    "a4e2/c1c3d4": "d2 43 2 0 0,d3 39 0 0 4",
    "a3d2/b5c1d4": "c2 45 8 0 9,c4 42 2 0 6",
    "a3d1/c1d3d5": "c3 45 3 0 8,c4 44 3 0 7",
    "a3e1/c1c3e5": "d4 45 7 0 12,c2 41 3 0 9",
    "a4e3/c4d2e5": "d3 43 7 0 9,c3 41 4 0 12",
    "a4e3/b2c4c6": "b5 44 4 0 6,d3 41 5 0 8",
    "a3e3/c5d2e5": "c3 43 3 0 3,d4 43 5 0 6",
    "c2/b5e4f1": "e2 43 4 0 4,c4 40 2 0 4",
    "c3/a1e2e5": "b2 44 10 0 13,d4 43 11 0 13",
    "b3e1/a1d3e5": "b2 45 1 0 6,d4 43 5 0 4",
    "b3e2/c2c3e5": "d3 43 3 0 9,b4 40 5 0 5",
    "b3e2/b1d3d4": "c3 46 6 0 5",
    "b3e2/c2d4f6": "d3 47 3 0 5,f5 45 3 0 7",
    "a3e3/c3d1d5": "e2 46 7 0 10,d4 45 10 0 15",
    "b3d3/c5d1e5": "e2 52 17 0 17,d4 51 12 0 17",
    "a3e3/c1c3c5": "d4 44 7 0 3,d3 42 4 0 9",
    "a4d2/b5d4f1": "e2 47 7 0 11,e1 47 9 0 7",
    "a4e2/a6c4f1": "b5 48 2 0 4,c3 47 8 0 11",
    "c3/a1e3e5": "d4 48 8 0 11,d5 46 9 0 18",
    "c3/b5e2e4": "d4 42 1 0 10,d3 40 9 0 13",
    "c3/b2c5e4": "a3 43 4 0 6,d4 42 7 0 12",
    "c3d1/a6c4e3": "d5 45 3 0 6,b3 44 2 0 2",
    "b4e2/c4d4f6": "d3 43 2 0 6,e4 42 4 0 4",
    "b4f1/b5d3e5": "d4 44 1 0 2,e4 39 0 0 3",
    "a3e3/b1c3d5": "e4 45 1 0 6,d3 41 3 0 8",
    "a3e3/c3c5e1": "c4 47 3 0 7,e2 47 1 0 7",
    "a3f3/b5c1d3": "c4 44 2 0 3,c3 42 0 0 2",
    "a2d2/b5d4f1": "e2 45 2 0 1,c4 44 1 0 0",
    "a2c2/b5e4f1": "e2 48 0 0 3,d2 43 0 0 3",
    "c1/a3b5d4": "b4 41 2 0 5,c4 41 2 0 6",
    "b1/a4c5d3": "c4 43 1 0 2,b4 42 0 0 1",
    "a3f2/c1c3e5": "d4 46 0 0 2,d3 42 1 0 0",
    "c3/b5e3e5": "d4 43 3 0 14,d3 39 6 0 9",
    "b4e1/c2d4f6": "d3 44 1 0 1,e6 43 0 0 1",
    "c3/b4e2e5": "d4 43 3 0 2,d1 41 3 0 4",
    "b1c3/b5e2e4": "c4 48 1 0 1,d4 43 1 0 0",
    "a4d3/a6c4f5": "b5 48 1 0 4,e5 47 0 0 3",
    "a4d3/b2b5f5": "e5 49 2 0 2,c4 48 0 0 0",
    "a4d2/b5d4f5": "d3 47 1 0 3,e5 46 2 0 0",
    "a3d2/b3d4f3": "e3 44 0 0 3,c3 44 0 0 3",
    "a3d2/b4d4f4": "c4 44 3 0 1,d3 44 0 0 2",
    "c2/a4e3e5": "b5 45 2 0 1,d4 45 0 0 2",
    "c3d1/d4d6e3": "d3 43 0 0 4,e4 42 1 0 3",
    "c3/c5d2e4": "d4 48 0 0 2,d3 45 0 0 2",
    "c2/a1c4e3": "b2 45 1 0 2,d2 43 0 0 2",
    "c2/a1c4c6": "d5 48 0 0 1,d4 46 1 0 3",
    "c2/b3e4f1": "e2 45 3 0 5,c3 43 1 0 6",
    "c2/b3b5e4": "c5 40 0 0 0,c4 39 0 0 2",
    "c2/c4e3e5": "d4 40 1 0 1,d5 40 1 0 2",
    "c1/a3d2d4": "c3 40 0 0 4,b4 40 0 0 2",
    "/c2c4f3": "b3 40 0 0 2,e4 38 0 0 1",
    "c1/a3c4e2": "c3 42 0 0 1,d3 41 0 0 1",
    "b4f1/a1d2e5": "b2 47 2 0 4,d3 46 1 0 4",
    "c3f1/a1b5e5": "b2 48 4 0 4,d4 47 3 0 8",
    "a3f1/c1c3e5": "d4 44 2 0 8,d5 43 5 0 10",
    "c3/b1b5e3": "b2 47 0 0 3,c2 44 3 0 6",
    "c3/a2b5e3": "b2 46 2 0 6,b3 45 2 0 6",
    "c4f1/b1d3e5": "d4 45 3 0 6,c3 44 3 0 5",
    "b4f1/c2d4e6": "f5 47 1 0 2,b3 45 0 0 2",
    "c3/a5e3f5": "d3 49 0 0 0,e5 48 2 0 1",
    "b2f1/a3d4f6": "a1 48 2 0 1,d3 48 2 0 1",
    "c2f1/a3c4e5": "b2 48 1 0 2,d6 44 0 0 1",
    "a1c3/c5d4f2": "c4 45 6 0 6,d5 43 0 0 7",
    "c3/b1c5e3": "d4 47 0 0 3,c2 46 0 0 1",
    "c2/a4d4e2": "b5 43 0 0 1,b4 40 1 0 0",
    "a1d1/b5d3f4": "c4 45 0 0 3,e4 43 0 0 3",
    "b5f1/a6d3e2": "d2 46 1 0 2,f3 43 1 0 6",
    "b4f1/a6d4e2": "d2 45 1 0 4,b5 44 1 0 4",
    "b3f1/a6d5e2": "b5 45 1 0 3,d1 42 0 0 4",
    "c1/a3c3e5": "d4 43 0 0 3,b4 41 1 0 1",
    "a4f1/c4c6e2": "d3 44 1 0 3,f3 43 0 0 3",
    "c1/a3d4e6": "d5 44 1 0 2,e5 44 1 0 2",
    "c2f1/a6c4e3": "c3 45 3 0 1,d4 44 4 0 1",
    "c3/b5d4f2": "d3 44 2 0 3,e2 44 1 0 3",
    "a1c1/b4e3e5": "d4 43 0 0 2,c5 41 1 0 3",
    "c2/b5e2e4": "c4 40 1 0 5,d2 39 0 0 2",
    "c2/b5e4f2": "e2 43 1 0 0,d4 41 0 0 0",
    "a2d2/b4c1e5": "d4 49 1 0 8,c3 48 5 0 6",
    "c3/c5e2e4": "d3 44 1 0 5,c4 43 0 0 3",
    "c3/c5d4f2": "c4 43 0 0 0,b2 41 0 0 3",
    "c2e1/c4c6e3": "d5 49 3 0 3,d4 48 0 0 2",
    "b3f2/c5d3e1": "e4 45 1 0 2,c3 41 1 0 0",
    "c3e1/b4e5f2": "d4 49 2 0 2,d6 49 0 0 1",
    "b2e1/b5d3e3": "d4 39 2 0 2,e4 36 0 0 1",
    "b2e1/a4c4e3": "d2 45 0 0 3,c3 43 1 0 1",
    "b2/c4d4f2": "d3 42 1 0 5",
    "a3e2/b1c3d5": "a2 47 3 0 4,e4 47 4 0 0",
    "b3f2/b1d2d5": "d3 50 6 0 2,a2 49 4 0 6",
    "c3e2/c5d4f6": "b4 46 3 0 9,c4 45 2 0 6",
    "b3f1/c5d3e5": "d4 46 3 0 2,e4 44 4 0 8",
    "b4f2/c5d2e5": "d4 48 5 0 1,d3 47 4 0 8",
    "b3f1/a1c5d3": "b4 46 5 0 4,b2 46 4 0 7",
    "c3e1/a1c5e3": "d4 50 6 0 3,b2 49 7 0 2",
    "b4f2/a1c5d2": "d3 52 5 0 4,b2 47 6 0 2",
    "b2d1/d3d5f2": "e4 47 5 0 4,e1 43 5 0 9",
    "a1e1/c3e5f2": "d3 45 10 0 9,d4 42 4 0 8",
    "b2d2/d3d5f2": "e2 49 6 0 7,e1 48 5 0 3",
    "a1e1/c3e5": "d4 45 12 0 21,d5 45 10 0 19",
    "b2d1/d3d5": "d4 51 7 0 11,e4 50 18 0 16",
    "a3e1/c3d5f2": "c4 47 3 0 2,d3 42 1 0 3",
    "b3d1/d3d5f2": "d4 48 4 0 2,e4 42 1 0 4",
    "a2d2/c4e6f2": "e1 51 2 0 3,e5 49 3 0 2",
    "c2/c3e4": "d4 46 3 0 5,b4 46 3 0 6",
    "c3/c4e2": "d5 48 2 0 2,d4 48 1 0 4",
    "b4f2/c2d4f1": "d3 49 3 0 4,b3 46 3 0 2",
    "a3d3/a6c5e5": "c4 48 2 0 0,a5 47 2 0 3",
    "a4e2/a6c4e6": "c3 49 0 0 5,d5 49 3 0 5",
    "c3/d4e2": "c4 48 4 0 3,d3 47 4 0 5",
    "c3e1/d4e5": "d5 51 9 0 4,c5 50 10 0 5",
    "a4e3/c4d2f1": "d3 46 1 0 1,e2 44 1 0 0",
    "a4e3/a6c4c6": "d5 49 6 0 3,b5 48 3 0 4",
    "b4e3/b2d2f1": "d3 49 3 0 1,f2 48 1 0 5",
    "a3e2/c3d5f1": "d4 49 2 0 0,c4 49 2 0 1",
    "b3e1/d5e3f1": "d3 50 3 0 4,c4 48 2 0 0",
    "a3e3/a1c1c5": "b2 53 11 0 8,c3 52 7 0 4",
    "b2f1/a1d3d5": "d4 50 1 0 3,e4 47 0 0 1",
    "b2e1/c4e3f1": "d3 49 4 0 2,e2 47 6 0 3",
    "b2d1/a1d4f3": "e3 50 2 0 3,e2 49 5 0 5",
    "b3e2/c5d3f1": "c3 49 2 0 4,d4 48 3 0 1",
    "c3e1/c5e3f1": "b4 50 1 0 4,e2 48 3 0 4",
    "a3d3/a1c1d5": "e3 54 2 0 2,c3 54 3 0 3",
    "c3e1/b5e3f1": "d3 48 3 0 6,b4 47 3 0 3",
    "c1c3/a1a3e5": "b5 52 4 0 1,c5 51 4 0 3",
    "c4e1/e3e5f1": "d3 51 8 0 1,b5 47 1 0 4",
    "c4e1/b2e3f1": "c3 49 6 0 1,d3 49 1 0 9",
    "a4d3/a6c6e5": "b5 52 2 0 3,d4 49 5 0 4",
    "c3/a1d1e4": "b2 50 6 0 4,d4 50 2 0 4",
    "a3d3/c1e5f1": "e2 50 4 0 2,d6 50 5 0 3",
    "a3e3/c1c3f1": "e2 51 6 0 3,f2 47 2 0 8",
    "a3e3/b1c3f1": "e2 51 8 0 0,f2 46 2 0 4",
    "b3d3/b1b5f1": "a3 53 7 0 3,a2 51 3 0 6",
    "a2e2/b1c4f1": "e5 50 4 0 1,c3 50 2 0 2",
    "b3f1/d3f5": "e4 55 6 0 2,d4 54 3 0 2",
    "a2e2/c4f1f3": "e4 52 1 0 1,b4 51 1 0 1",
    "a3e3/c3f1f3": "c4 52 4 0 2,e2 51 3 0 4",
    "a3e3/c5f4f6": "e5 55 5 0 1,b4 50 2 0 3",
    "b3d3/a6c5e5": "c4 51 14 0 15,a3 50 10 0 13",
    "a3e3/a6c3c5": "c4 53 13 0 7,b5 47 6 0 6",
    "b3d3/a6b5d5": "b6 53 10 0 3,c5 47 9 0 2",
    "a4e3/c4d6f6": "e5 53 2 0 7,d3 49 4 0 2",
    "a4e3/a1c1c4": "b2 52 1 0 3,c3 51 2 0 3",
    "b2d1/b4d3": "d4 54 9 0 5,c4 51 11 0 6",
    "b4f2/c6d4f6": "f5 49 4 0 5,e5 49 0 0 1",
    "a4e2/a1c4d1": "b2 51 2 0 3,c3 50 3 0 1",
    "b4d2/a1d1d4": "e1 54 5 0 4,a5 51 2 0 2",
    "a3e3/a6c3d5": "e4 48 1 0 4,c4 47 2 0 8",
    "a2d2/b4c1e2": "e1 49 7 0 3,d3 48 6 0 4",
    "c3/b2d1e3": "d4 47 1 0 2,d2 44 2 0 5",
    "b3f2/a1d3e1": "b2 46 6 0 0,e2 44 4 0 4",
    "a2d2/b1d4f1": "e2 48 2 0 3,e1 46 3 0 4",
    "c3f2/a1b5e1": "a2 50 3 0 6,b2 49 2 0 3",
    "c3/e2e4e5": "d4 49 13 0 9",
    "c2/b5c6e4": "c4 45 3 0 9,d5 43 3 0 7",
    "c2e1/c4e3e5": "d4 47 6 0 9",
    "c2/a2b3b5": "b1 46 8 0 8",
    "c2/a2a5c3": "b2 46 1 0 3,b4 45 4 0 5",
    "a3f2/b1c3e1": "d2 47 3 0 4,b2 47 1 0 3",
    "c2f1/a1c4e3": "b2 50 4 0 0,d2 46 3 0 2",
    "c3f1/a1b5e3": "d4 50 5 0 2,b2 49 4 0 2",
    "a1c2/b3b5e4": "c4 44 1 0 1,d4 43 3 0 1",
    "a1c3/b3b5e3": "c5 47 1 0 0,e5 47 3 0 6",
    "a1d1/b4d3f2": "c3 42 1 0 0,d4 42 2 0 2",
    "c2/a2e2e4": "b2 46 1 0 1,b3 42 2 0 1",
    "c2f1/a2e3e5": "d4 48 2 0 1,b2 48 2 0 2",
    "a2f1/b1c4e2": "c3 42 1 0 1,e3 42 1 0 1",
    "c2/a2b5d3": "b2 44 2 0 3,b1 39 2 0 2",
    "b3f1/b1b5d3": "c3 45 0 0 2,b2 42 1 0 0",
    "c3e1/b5e3e5": "b4 46 2 0 4,d5 44 3 0 6",
    "b4f2/b5d2e5": "d3 49 1 0 2,d4 46 3 0 2",
    "a5e2/b6c3e5": "c4 48 3 0 6,d3 47 3 0 4",
    "b4f1/b6d3e5": "d4 45 1 0 4,e4 42 1 0 1",
    "a4e2/b2c4c6": "d3 45 1 0 1,f1 41 0 0 0",
    "a4f1/b2c6d3": "c3 44 1 0 1,d5 43 0 0 2",
    "b2/b5d5f4": "b4 47 5 0 2,c4 46 0 0 3",
    "a4e2/b2c4f1": "c3 46 3 0 3,d3 45 3 0 5",
    "b4d2/b2d4f1": "e1 46 1 0 1,e2 46 1 0 3",
    "b4f2/a6d4f6": "e5 49 4 0 4,b5 48 3 0 4",
    "b2d1/d3e5f2": "e4 47 3 0 3,e3 47 1 0 1",
    "b2d2/b5e5f2": "e2 49 4 0 3,e1 47 3 0 3",
    "a4e3/c4c6e5": "d5 44 1 0 4,d4 43 0 0 3",
    "a4f3/b2c4d1": "c2 45 6 0 2,c3 42 1 0 7",
    "c2/c5e2f4": "e5 45 2 0 4,d4 43 1 0 0",
    "a3e2/b5c3e5": "e4 43 1 0 4,c4 42 1 0 6",
    "a2e2/a6c4e5": "d4 43 1 0 4,c3 41 0 0 6",
    "b4e1/a6c2d4": "b3 48 1 0 3,c3 47 3 0 3",
    "a4f2/b6c4e4": "d4 45 0 0 3,d5 44 1 0 1",
    "a5f2/b2d4e1": "d3 46 3 0 2,c3 44 0 0 1",
    "c2/a2b3d5": "b2 45 1 0 1,b1 44 1 0 2",
    "c2e1/b3b5e4": "d4 45 1 0 1,b2 44 0 0 1",
    "b1c3/d4e3f6": "d3 45 1 0 3,e4 44 0 0 1",
    "c1/a3d3e5": "c3 40 0 0 3,d4 39 4 0 1",
    "a4e1/b2c6d4": "c3 44 3 0 1,c4 43 2 0 4",
    "a3e3/b5c3f1": "c4 46 4 0 5,e2 45 6 0 4",
    "a3e3/b2c5f6": "c3 50 6 0 4,e5 47 3 0 3",
    "b3d3/b5e5f1": "f2 51 11 0 7,e2 50 10 0 11",
    "b4f2/b2d4f6": "d3 46 1 0 0,f5 40 2 0 0",
    "b4d2/b2d4f6": "e1 45 3 0 2,e6 45 2 0 5",
    "b4d3/a1c3e5": "d2 46 0 0 1,b5 43 0 0 6",
    "a3d1/c1d3e5": "c3 46 1 0 4,c4 39 0 0 7",
    "b3d1/b5d3f2": "a4 44 1 0 0,e4 43 1 0 3",
    "a3e1/b5c3f2": "c4 45 2 0 3",
    "a2d2/a6c4f2": "e1 47 1 0 1,c3 45 4 0 1",
    "c3/a1c5e4": "d4 48 2 0 3,b2 48 4 0 1",
    "a4e3/c2c5f6": "e5 49 1 0 3,c4 48 3 0 5",
    "c3/a1b5e4": "b2 48 1 0 2,d4 46 1 0 2",
    "c1/a4d5e3": "b5 44 1 0 2,d4 43 0 0 1",
    "a3f3/c5d1d3": "c4 46 0 0 0,c3 42 0 0 4",
    "c1/a3b5e4": "b4 44 3 0 1,d4 42 2 0 3",
    "a3f3/c5d3e1": "f2 41 1 0 2,c3 41 1 0 3",
    "c2/a2b5e4": "b2 42 0 0 1,b1 41 1 0 0",
    "c2/a2c5e4": "d4 46 1 0 0,b2 45 2 0 2",
    "b4e2/b5c2d4": "c4 47 11 0 14,c3 45 4 0 13",
    "b4f1/b1b5d3": "a4 46 1 0 0,c2 46 0 0 0",
    "a5e2/b5c1c3": "b2 45 1 0 2,d3 45 1 0 3",
    "a4e3/c4d6e2": "d5 46 2 0 3,f3 45 2 0 1",
    "b4f2/d4d6e2": "e5 48 1 0 3,c4 46 1 0 0",
    "b4f2/b5c1d4": "d3 48 0 0 0,b2 46 0 0 1",
    "b4f2/c6d4e2": "b5 46 1 0 2,c3 43 3 0 3",
    "b3d2/a4d5e2": "e4 51 2 0 2,d1 47 1 0 3",
    "b4e2/b2d4f6": "d3 45 1 0 1,f5 45 2 0 3",
    "c4e1/b2e3e5": "d3 48 10 0 10,d4 47 3 0 5",
    "b5f1/b2d3e5": "c3 46 1 0 5",
    "a4d2/b6c4e2": "c5 44 0 0 2,d4 43 2 0 4",
    "a5e1/b5c3f2": "d3 44 0 0 2,c4 44 0 0 3",
    "a4d2/a6c4f2": "e1 46 1 0 2,c3 45 2 0 5",
    "a3c1/c5e3": "d4 48 7 0 7,c4 46 1 0 11",
    "c2/b3d6e4": "d4 47 0 0 1,c5 44 2 0 2",
    "b3d1/c5d3f3": "e4 47 0 0 3,c4 44 1 0 3",
    "b3d1/a1d3f3": "e4 49 3 0 1,b2 46 4 0 3",
    "c3d1/a1b5f3": "b2 51 2 0 1,c5 50 3 0 1",
    "c1/a3d1e4": "e2 46 1 0 1,c3 46 1 0 1",
    "a3d1/c1d3f3": "c3 46 2 0 7,c4 44 2 0 6",
    "a3d1/c1c3f3": "d4 48 1 0 1,d2 45 2 0 1",
    "a3c1/b5e3": "c4 47 4 0 3,d4 47 2 0 2",
    "a3c2/b5e2": "d2 49 4 0 1,c4 48 2 0 3",
    "b1/a4c6d3": "c3 46 1 0 1,b5 46 2 0 5",
    "c1/a4c3c6": "b5 48 1 0 2,d4 48 0 0 2",
    "c2/a4c4c6": "b5 49 0 0 1,b4 46 2 0 3",
    "c2/a3c4e1": "c3 47 1 0 2,d2 46 3 0 3",
    "c2/a5c1c4": "c3 50 4 0 0,b5 48 0 0 3",
    "b2/a3d4e1": "e2 49 0 0 1,b4 46 0 0 2",
    "c2/b3d1e4": "d2 48 6 0 2,c3 46 3 0 2",
    "a3c2/c1c4e3": "c3 50 8 0 4,d2 49 3 0 4",
    "c1c3/a3b4d6": "b2 50 6 0 3,c5 50 8 0 10",
    "a3d3/b3c1e5": "c2 48 4 0 4,c4 47 2 0 0",
    "c3/d1e2e4": "c2 48 1 0 0,d2 47 2 0 2",
    "a3e3/b3c1c3": "c2 47 1 0 2,b2 46 0 0 2",
    "b3d1/d5e2f3": "e4 48 2 0 2,d3 48 0 0 1",
    "c3d1/c5e2f3": "e4 49 2 0 2,c4 48 1 0 2",
    "a4d3/b5c6e5": "c4 48 3 0 1,d5 48 1 0 0",
    "a3c1/b4e3": "d3 48 2 0 3,c4 47 2 0 1",
    "a3c2/b4e2": "c4 49 6 0 5,d1 49 3 0 5",
    "a2c1/c4e2": "d3 45 1 0 5,d4 42 2 0 2",
    "c1/c5e3": "d4 48 2 0 4,c4 47 5 0 6",
    "c3/d5e3f1": "d3 45 1 0 3,e1 44 2 0 6",
    "b3d1/b2d5e2": "d4 44 1 0 2,a3 42 0 0 4",
    "a4d2/b2b5d4": "c4 44 1 0 3,e1 40 1 0 2",
    "a4d3/b2b5e5": "c4 44 2 0 3,e2 44 0 0 2",
    "a3d1/b1c3e3": "d3 43 1 0 4,c2 39 1 0 1",
    "c2/a2b4d4": "b2 44 2 0 0,b1 44 2 0 3",
    "a3d1/b5c1d3": "c3 43 1 0 1,c4 41 0 0 2",
    "c1/a3b5d3": "c4 41 2 0 3,c3 38 0 0 5",
    "a3d1/c1c2e4": "b2 40 2 0 0,d2 39 2 0 2",
    "b3d1/a2d5e2": "b2 45 3 0 2,d4 44 2 0 3",
    "a4d2/b1b5d4": "c2 47 0 0 2,b2 44 4 0 4",
    "a4e3/b1b5c3": "c4 46 2 0 3,b2 46 2 0 5",
    "a3c2/a1c4c6": "d5 47 1 0 1,b5 46 3 0 1",
    "c1c3/a1e2e4": "b2 49 2 0 1,b1 47 0 0 1",
    "a3d3/a1c3c5": "c4 43 1 0 2,e2 40 0 0 4",
    "a3c2/b2c5e4": "c1 47 5 0 0,c4 46 1 0 1",
    "a3e3/a1c3c5": "c4 47 2 0 1,a2 44 1 0 2",
    "b2d1/a3d4e2": "e3 46 2 0 3,c3 46 0 0 2",
    "b3d1/a3d3f1": "c3 49 2 0 0,e2 48 2 0 2",
    "c3d1/a3e2e5": "c4 51 1 0 1,b4 48 1 0 3",
    "c4e1/a1c2e2": "c3 49 1 0 0,a2 48 0 0 0",
    "b3e1/a1d3f1": "c3 47 1 0 2,b2 46 1 0 1",
    "b2e1/a1d4e2": "c3 47 3 0 1,d3 47 1 0 4",
    "b2c1/a3d4e2": "d3 46 4 0 6,e3 45 0 0 4",
    "c1c3/a3b5e2": "c4 49 5 0 2,f3 48 4 0 4",
    "a3e3/a1b5c3": "b2 46 0 0 3,c4 41 1 0 6",
    "b3d2/b2b5d4": "a3 49 0 0 3",
    "c1/b2d1e3": "d4 43 0 0 5,d3 43 1 0 1",
    "a3c2/c1d4e2": "d1 46 3 0 2,d3 46 1 0 2",
    "a2c1/a3a6c4": "b5 46 2 0 0,a5 45 1 0 3",
    "a3e1/a5b1c3": "b5 45 1 0 0,b2 44 0 0 2",
    "a3d2/b1b4e5": "d4 46 0 0 4,e4 45 1 0 3",
    "a3d2/a5b1c3": "b2 47 3 0 0,b5 46 0 0 1",
    "a3c2/b1b3e4": "c1 47 1 0 0,b2 45 0 0 5",
    "c3/e1e2e4": "d2 47 1 0 1,f2 43 3 0 1",
    "a3e3/b1b3c3": "c2 47 1 0 2,b2 46 2 0 2",
    "a4e2/b6c4f1": "c5 51 6 0 3,b5 49 1 0 3",
    "b4f2/a6d4e1": "b5 51 2 0 3,d3 50 1 0 1",
    "b4d2/a6d4f2": "e1 52 9 0 5,a5 51 2 0 0",
    "b2d1/d3e5": "d4 51 5 0 1,e4 49 0 0 0",
    "b2d2/b5e5": "d4 50 2 0 1,c6 50 4 0 3",
    "a4d2/b6c4f2": "e2 48 2 0 1,e1 48 2 0 4",
    "a5e1/b6c3f2": "e3 49 4 0 0,c4 48 1 0 1",
    "b4d2/b6e5f2": "d4 52 3 0 3,a5 51 3 0 5",
    "a3c2/a6b1c4": "b5 49 5 0 6,c3 47 4 0 3",
    "c1c3/a2e2e4": "b1 49 10 0 11,b5 49 5 0 6",
    "c3/b2e2": "d3 47 2 0 3,c1 46 1 0 4",
    "c2e1/b2c4": "a3 48 0 0 3,d4 47 3 0 2",
    "b3e1/b2d3": "c3 51 0 0 1,d4 47 0 0 1",
    "a4e2/b6c4d1": "c2 48 3 0 6,c5 47 4 0 5",
    "b4f2/c6d4e1": "b5 51 3 0 1,c5 48 5 0 1",
    "b3e1/b4d3": "c4 49 5 0 6,b2 48 7 0 7",
    "c3/b4e2": "d3 50 4 0 4,d1 48 3 0 3",
    "c3/b4f2": "c5 51 3 0 5,e2 51 10 0 0",
    "a1e1/c3e4": "d3 49 7 0 10,b4 47 4 0 9",
    "c2e1/b4e3": "b2 51 5 0 4,c4 51 10 0 6",
    "b2d2/b5e4": "a1 55 6 0 9,e5 53 6 0 4",
    "a2d1/c4e4": "d4 50 1 0 4,c3 47 1 0 7",
    "a3d1/c3e4": "d3 50 6 0 3,d4 49 3 0 1",
    "b4d2/b2d4": "d3 49 19 0 22,c3 47 12 0 18",
    "a3e1/c3e5": "c4 48 10 0 11,d4 46 9 0 14",
    "b2d1/a3b5d3": "c4 46 2 0 3,b4 45 3 0 1",
    "b2d2/a3c4e5": "e2 47 2 0 2,a1 47 1 0 4",
    "b2d2/a3b4d4": "c3 47 4 0 1,e2 46 1 0 5",
    "a3e2/c3d5f3": "e4 48 3 0 2,d4 48 2 0 1",
    "b3f1/d3d5f3": "d4 52 4 0 1,e4 51 4 0 2",
    "b4e2/b2d5f3": "e4 52 1 0 1,c4 50 1 0 2",
    "b2f1/b5d3f3": "e4 48 9 0 8,e3 44 7 0 5",
    "b2f1/a3d3d5": "d4 49 3 0 2,e4 49 1 0 4",
    "b2e2/b5d3f3": "d4 49 3 0 2,e4 48 2 0 1",
    "a1c2/a3c4e5": "d2 49 4 0 10",
    "c3/b1d1e5": "d4 50 7 0 7,b2 50 1 0 4",
    "c2f1/b5d1e4": "c4 51 9 0 6,d2 51 9 0 7",
    "b4e2/a6d4f3": "b5 53 3 0 1,d3 51 3 0 3",
    "b4e2/a6d1d4": "b5 52 4 0 2,a5 52 7 0 6",
    "b3e2/a6d1d5": "b5 55 8 0 2,e4 52 3 0 2",
    "c4f1/b5d3": "e4 50 9 0 7,d4 47 7 0 11",
    "b4e2/b5d4": "c4 53 4 0 4,d3 52 5 0 5",
    "c4e2/b2b5": "a5 55 6 0 4,c3 54 3 0 1",
    "a4e3/c3c6d1": "d5 49 3 0 7,e2 49 2 0 1",
    "c3/a3c5f4": "e5 53 8 0 3,b4 52 4 0 2",
    "b3f1/a3d3e5": "d4 51 9 0 6,b4 47 7 0 4",
    "b2d2/b5d4f3": "e2 49 11 0 11,e3 48 4 0 5",
    "b4f2/a3d2e5": "d3 50 8 0 6,d4 50 8 0 8",
    "b4f2/c2d4f3": "d3 49 4 0 9,b3 48 4 0 2",
    "a3d3/a4c5e5": "d4 52 3 0 4,e3 49 2 0 1",
    "b4e2/a4c4e6": "d4 53 5 0 1,b5 51 1 0 3",
    "a4e3/c4d2f3": "d3 51 3 0 4,c3 50 2 0 1",
    "b4e3/d1d3f3": "e2 53 16 0 7,d2 48 2 0 5",
    "b5f1/b4d3": "c3 52 5 0 6,e4 51 4 0 3",
    "c4e2/b4d4": "c5 55 3 0 2,e4 54 4 0 1",
    "a4d3/c6e3": "e5 57 8 0 4,d5 55 3 0 0",
    "b4e2/c6d4f3": "b5 53 1 0 3,c3 51 2 0 2",
    "b4e2/a4d1d4": "b3 53 4 0 2,b5 53 3 0 5",
    "b5f1/a4d1d3": "c3 53 3 0 3,b3 51 5 0 2",
    "b2d2/b4d1d4": "e1 50 5 0 3,d3 49 3 0 2",
    "b3f1/c1d3f5": "e5 52 3 0 3,b2 51 1 0 2",
    "c3d1/c1d5f3": "e4 55 5 0 1,b2 52 2 0 5",
    "a3d3/a2c5e5": "d4 50 3 0 3,e3 47 1 0 3",
    "b4f2/c2d4f5": "d3 49 3 0 1,e4 47 4 0 3",
    "a4e2/a2c4e6": "e5 51 2 0 0,b2 48 1 0 1",
    "a4e3/c4d2f5": "c3 47 2 0 3,d3 47 2 0 4",
    "a4e3/a2c4c6": "b2 48 2 0 3,b5 48 0 0 2",
    "b3e3/a2b5d5": "c4 51 3 0 4,b4 50 3 0 5",
    "b3f1/b5d3": "b4 48 12 0 14,c3 48 17 0 20",
    "b3d1/c4f3": "e4 52 11 0 6,e3 51 16 0 13",
    "b3e2/b5d3": "d4 55 19 0 12,e5 52 12 0 8",
    "a2f2/c4e2": "c3 47 5 0 3,d3 47 6 0 6",
    "c2/b5d3": "c4 45 4 0 9,d4 44 4 0 11",
    "b3f2/b5d3": "b4 48 3 0 2,d4 47 1 0 6",
    "b3e3/b6c5e5": "d6 46 6 0 5,b4 45 2 0 7",
    "a4e3/b1c4d2": "c3 48 3 0 4,b2 46 4 0 3",
    "b4e3/b1d2e5": "b2 50 3 0 2,e4 47 2 0 5",
    "c2/b1d6e4": "e5 52 6 0 2,d5 49 1 0 5",
    "b2d1/a5d4f3": "b5 50 5 0 5,e3 49 5 0 4",
    "a3e3/b1c3f5": "e4 50 2 0 5,e5 46 3 0 5",
    "b3d2/b1d4f5": "a3 49 3 0 3,b2 48 1 0 6",
    "a2e2/b1c4f5": "e5 54 3 0 3,e4 49 5 0 8",
    "a3e3/a5c3f1": "b5 49 2 0 3,e2 48 2 0 5",
    "a3e3/a2c5f6": "c3 52 4 0 1,e5 49 6 0 5",
    "b3d2/a5d4f1": "a3 53 6 0 1,e2 50 0 0 1",
    "a3d3/c1e5": "c3 54 6 0 3,e3 54 6 0 5",
    "a4e2/a5c4d1": "c3 52 2 0 2,c2 48 2 0 3",
    "b4d2/a4d4e1": "a5 55 8 0 2,e2 54 4 0 4",
    "a3d3/a5c5d1": "d2 53 4 0 3,c4 53 4 0 4",
    "a4e3/a5c1c4": "c3 51 3 0 1,c2 48 2 0 4",
    "a4e3/c4d6f2": "e2 51 2 0 3,d4 48 4 0 3",
    "a3e3/a5c1c5": "b5 51 3 0 3,c4 50 7 0 4",
    "b3d1/a5d3e1": "b5 49 3 0 2,b4 48 3 0 2",
    "c1c3/a5e1e3": "b5 53 1 0 5,d4 52 4 0 5",
    "b2d2/a5d4e1": "b5 54 3 0 5,a1 52 4 0 4",
    "b4e2/b1d4e6": "d5 52 2 0 5,e5 50 9 0 7",
    "b4e2/a2d4f5": "b3 51 4 0 1,b2 50 1 0 6",
    "c4e1/b1e3e6": "d3 55 5 0 4,b2 55 5 0 1",
    "a4d2/a5c4f4": "e3 48 2 0 1,e4 48 3 0 3",
    "a4d2/c4d6e1": "d5 51 7 0 3,e2 50 3 0 0",
    "b4e1/a5c3f4": "b5 52 4 0 1,d3 50 3 0 5",
    "a2e2/a5c4f3": "c3 49 0 0 3,e4 48 3 0 3",
    "a3e3/a5c3f3": "b5 52 6 0 5,b4 51 6 0 2",
    "a3e3/a2c5f4": "c3 52 1 0 4,e4 52 6 0 4",
    "c3/b3d1e3": "d3 52 5 0 1,e2 49 2 0 4",
    "a2d2/b4c1e3": "c3 51 1 0 0,e1 48 0 0 1",
    "a2d2/b1d4f3": "e2 50 1 0 0,d3 49 1 0 2",
    "c3/a3e1e3": "b2 52 0 0 1,e2 51 1 0 3",
    "a2e2/b1c4f3": "c3 52 1 0 0,f1 50 4 0 1",
    "c3/d3e1f5": "e4 49 1 0 2,e5 48 1 0 2",
    "a5e2/c4c6f5": "d4 50 1 0 1,e5 50 2 0 3",
    "a4d3/a6c5f5": "c4 52 2 0 2,a5 51 1 0 1",
    "c3e1/d4d6e3": "d3 46 2 0 6,b2 45 0 0 2",
    "b2d2/b4d4f3": "e2 49 3 0 3,a1 49 2 0 3",
    "c3e1/a3e3e5": "d3 52 1 0 1,b3 51 0 0 0",
    "b2e2/a4c4f3": "b5 54 0 0 1,b4 53 1 0 3",
    "b4e2/c2d4e6": "b3 48 3 0 6,c4 47 2 0 4",
    "b4e2/a2d4f4": "b2 52 3 0 3,b3 51 7 0 9",
    "c4e1/a2e3e5": "b2 51 3 0 7,d3 51 4 0 8",
    "a5e2/c2c5e5": "d4 49 1 0 1,c4 47 0 0 1",
    "b5e2/a3c3e4": "f1 50 3 0 2,d5 49 2 0 0",
    "b2d1/b4d3f4": "c4 48 0 0 3,e4 45 1 0 5",
    "c2e1/a4e3e5": "b5 49 1 0 0,b4 48 2 0 1",
    "b3f1/a1d3d5": "b2 47 3 0 1,d4 43 0 0 5",
    "b4f2/a1d2d5": "d3 50 2 0 2,b2 48 2 0 1",
    "c3e1/a1d5e3": "d4 51 1 0 4,b2 49 1 0 5",
    "b5e2/b2d4f4": "a6 50 2 0 1,e4 48 2 0 0",
    "b5e2/c1c3d4": "d2 45 1 0 4,d3 43 5 0 8",
    "b5f1/b3d3d5": "c4 44 1 0 2,d4 44 0 0 1",
    "b5e2/b2d4e4": "d3 47 2 0 1",
    "c2e1/b3e3e5": "d4 45 3 0 4,d3 44 0 0 0",
    "b2d2/b5e3e5": "d4 47 1 0 1,c4 46 2 0 1",
    "b2d2/b5e2e4": "c4 46 2 0 1,d3 45 0 0 1",
    "b4e1/a3c2d4": "b3 50 4 0 1,b2 46 2 0 2",
    "c3/d1e3e5": "d4 52 2 0 1,d5 48 3 0 1",
    "c3d1/a3d5e3": "b3 51 1 0 3,b4 50 5 0 2",
    "c2e1/a1c4e3": "b2 48 1 0 1,d2 44 5 0 3",
    "b3e1/a1d3f3": "e4 49 4 0 3,b2 45 2 0 2",
    "a3d2/c1c4e3": "c2 47 2 0 2,d3 47 1 0 4",
    "a3d2/b5c1e3": "d3 47 2 0 2,c2 47 0 0 3",
    "b2d1/b3d3f2": "c3 44 0 0 4,d4 43 1 0 3",
    "a1e1/a3c3f2": "c4 48 1 0 3,b4 46 0 0 3",
    "a1e1/c3c5e4": "d3 47 5 0 8,c4 43 3 0 8",
    "b2d2/b5d3e4": "e2 47 27 0 32,c4 45 16 0 29",
    "b2d1/b5d3f5": "e4 47 3 0 12,c4 45 4 0 9",
    "b4e2/b2c6d4": "c3 50 1 0 2,b5 48 1 0 0",
    "b5f1/a4d3e5": "d4 49 2 0 4,e4 48 2 0 3",
    "c4e1/a4e3e5": "d4 52 4 0 1,d3 51 2 0 0",
    "b5f1/b2c5d3": "c3 47 4 0 3,c4 44 0 0 5",
    "b4e2/b2b6d4": "c4 50 4 0 4,b5 48 2 0 4",
    "c2/b4d6e4": "d5 47 1 0 1,e5 47 0 0 1",
    "c3/c5d2f4": "e5 50 5 0 5,e4 47 3 0 10",
    "b3d1/d3d5f3": "e4 49 1 0 1,d4 47 0 0 0",
    "b4e2/b3d4f4": "c2 49 6 0 6,e3 49 6 0 7",
    "c4e2/b2b4e4": "a3 50 5 0 8,d3 49 3 0 12",
    "b5f1/b1d3d5": "b2 50 5 0 6,c3 43 0 0 7",
    "a2e2/a4c4f3": "b3 50 2 0 0,c3 49 1 0 3",
    "a3e3/b3c5f4": "c4 51 2 0 3,e5 49 0 0 4",
    "b3d2/d4d6f3": "e2 51 3 0 3,e4 50 3 0 5",
    "a3e3/c3d5f3": "e4 49 11 0 4,c4 49 4 0 4",
    "a3e3/c5d2f4": "c3 49 6 0 9,e5 48 6 0 6",
    "b4f2/a2c6d4": "b5 51 0 0 1,b2 47 0 0 4",
    "a4e2/c4d1f5": "c3 52 3 0 3,d3 50 2 0 2",
    "b4d2/d1d4f5": "e2 53 4 0 1,c2 53 1 0 2",
    "a3e1/c3d5f4": "c4 50 0 0 1,d4 47 0 0 1",
    "b3d1/d3d5f4": "e4 49 0 0 0,d4 48 4 0 2",
    "a5e2/c1c3e4": "d3 49 2 0 2,c2 44 0 0 1",
    "a4e2/c2c4e4": "d3 48 0 0 1,c3 44 2 0 1",
    "b3e2/b5c2e4": "c3 52 5 0 1,c4 48 0 0 3",
    "c3/b1e2e4": "b2 49 1 0 2,c2 47 1 0 5",
    "c3f1/b1b5e3": "e5 50 8 0 1,c2 50 5 0 1",
    "c3/b1d4f2": "b2 51 2 0 2,e2 47 1 0 1",
    "b3f1/b1d5e2": "e3 47 1 0 2,b2 47 3 0 0",
    "b5f1/b1d3e2": "d2 47 2 0 2,c2 45 1 0 2",
    "c4f1/b1e2e5": "b2 48 3 0 0,c2 46 2 0 1",
    "b3e1/c1d3f2": "c2 47 3 0 2,b2 45 3 0 3",
    "b2e1/c1d4f2": "e3 51 1 0 1,d3 48 1 0 0",
    "c3e1/c1e5f2": "d4 51 2 0 0,b2 50 3 0 3",
    "a3e2/a5b1c3": "b2 49 1 0 2,b4 48 1 0 0",
    "b3f1/b1b4d3": "b2 49 3 0 0,c3 48 0 0 1",
    "b3d1/b1b4f3": "e4 51 1 0 0,c3 50 4 0 1",
    "a3c2/b1c4c6": "b5 49 2 0 3,d4 48 2 0 0",
    "a3c2/a5b1c4": "b5 49 1 0 3,d1 48 1 0 3",
    "c3/e1e3f5": "d4 50 1 0 1,e5 48 0 0 0",
    "c2/e1e4": "d5 52 1 0 1,e2 51 1 0 0",
    "b2d2/b1d4f1": "e5 49 2 0 0,e2 49 2 0 0",
    "b3f1/a1d3e1": "b2 51 2 0 2,a2 50 4 0 4",
    "b2e2/b1c4f1": "a1 52 2 0 0,d4 52 1 0 3",
    "b5e2/a1c3d2": "b2 49 1 0 2,d3 46 3 0 4",
    "b4e2/b6d4e5": "c5 48 3 0 3,e4 45 0 0 3",
    "c2f1/b2d1e4": "d3 48 1 0 5,c1 48 5 0 5",
    "a1c3/c1e2e5": "d5 50 2 0 4,f4 49 4 0 4",
    "a4d3/c4c6e5": "e2 47 2 0 1,c5 46 3 0 1",
    "b4d3/b6d4e5": "a5 50 1 0 1,c5 48 4 0 2",
    "a4d3/b2b4c6": "c3 52 1 0 0,d5 49 1 0 3",
    "a4d3/b2b5d6": "c3 49 2 0 3,c5 49 0 0 2",
    "a4e2/a6c4d6": "e5 50 2 0 1,d5 49 0 0 3",
    "a4d3/a6c4d6": "d5 51 1 0 3,b5 49 0 0 2",
    "a3f1/b3d3": "d4 48 0 0 2,c4 47 0 0 0",
    "a3f3/c3d1": "d4 49 2 0 0,c2 48 2 0 3",
    "a3c2/b3d1e4": "d2 45 2 0 5,e2 44 1 0 3",
    "a3e3/b3c3d1": "c2 47 3 0 3",
    "a3d3/b3d1e5": "d4 49 0 0 1,e2 49 4 0 1",
    "a2c1/c4e3": "d4 49 0 0 2,d3 46 0 0 2",
    "a2d1/b5d3": "c4 49 1 0 2,c3 48 1 0 1",
    "c3/b4e5f3": "d4 48 0 0 1,e3 47 2 0 0",
    "c3/a3c5e4": "d4 49 2 0 0,b4 49 3 0 2",
    "c3/a2a4e3": "b3 52 2 0 0,d4 50 0 0 1",
    "c3/b5d5f3": "c4 46 0 0 2,d4 45 3 0 5",
    "b4e1/c2d4f4": "d3 49 3 0 1,e3 46 1 0 0",
    "c3/c5e5f3": "e4 52 2 0 1,d4 47 1 0 5",
    "a2f1/b5d3": "c3 47 1 0 0,c4 46 4 0 3",
    "a2e2/b5d3": "c4 51 3 0 1,c6 49 2 0 0",
    "b4d2/b2d4f4": "d3 48 1 0 1,e3 46 3 0 2",
    "a3e1/c3e5f4": "d4 48 3 0 5",
    "a2d2/c4e4f4": "e5 49 1 0 2,d4 43 2 0 1",
    "c3/d2e5f3": "e2 47 4 0 3,d5 46 2 0 1",
    "a3c2/c4d1e3": "d2 49 1 0 1,d3 45 0 0 5",
    "c3/b3c1e3": "b2 49 1 0 3,d3 48 2 0 4",
    "c3/a1e2f4": "e3 51 4 0 0,b2 49 2 0 4",
    "b3e1/a1d3f4": "b2 52 3 0 0,e5 51 1 0 1",
    "c2/c6e4f1": "d5 53 3 0 4",
    "b3d1/b5f3": "e3 51 4 0 1,e4 51 5 0 3",
    "b4e2/b2b5": "c3 54 4 0 0,a4 53 0 0 1",
    "a3c2/c5e2": "d4 49 2 0 0,c4 49 5 0 2",
    "a3e1/b5c3": "c4 50 1 0 2,d3 46 0 0 1",
    "b3d1/b5d3": "c4 48 4 0 9,d4 47 2 0 6",
    "b2d1/a4d3f2": "e3 48 0 0 2,b5 47 2 0 2",
    "a1e1/a4c3f2": "b5 50 0 0 0,c4 47 0 0 4",
    "b2d2/a4d4f2": "b5 55 3 0 2,a1 53 3 0 0",
    "a3e3/b5c3d6": "c4 50 2 0 2,c5 50 4 0 0",
    "b4d3/b2b5d6": "c3 49 1 0 0,c4 49 0 0 1",
    "a2e2/a6c4d6": "b5 51 0 0 2,c5 50 0 0 4",
    "a3e1/b1c3": "d3 48 0 0 0,c2 48 0 0 0",
    "a2d2/b1c4": "d5 53 2 0 1,d4 52 1 0 4",
    "a3c2/a2c5": "d4 53 3 0 3,c4 52 1 0 2",
    "a3d2/b2c5": "d4 52 2 0 2,c4 51 3 0 1",
    "b4f1/b2d3": "d4 49 0 0 1,c3 49 4 0 1",
    "a4e2/b2c4": "c3 55 6 0 3",
    "a5f1/b5d3": "c4 49 3 0 6,c3 47 1 0 6",
    "a4f2/c6d3": "d4 52 5 0 1,c3 50 7 0 3",
    "b3f1/a6c5d3": "c4 45 3 0 2,b5 44 2 0 2",
    "c3e2/a6b5d5": "b6 49 1 0 1,c6 46 0 0 2",
    "c3e1/a6c5e3": "b5 52 1 0 1,c4 51 4 0 2",
    "a5e2/a6c3e5": "b5 45 2 0 4,d6 43 3 0 4",
    "b4f1/a6d3d5": "a5 45 2 0 3,b5 44 0 0 1",
    "a4e2/a6c4e4": "c3 47 2 0 0,d4 47 6 0 7",
    "b4e2/a1d4e6": "d5 52 5 0 3,b2 50 4 0 4",
    "b5f1/a1d3e6": "e5 53 4 0 0,b2 52 4 0 2",
    "a3e3/a1c5f4": "c3 49 1 0 4,e4 49 4 0 1",
    "a3e3/a6c3f3": "b5 51 2 0 1,c4 50 1 0 0",
    "a5e1/c3e5": "d4 49 4 0 6,e4 45 3 0 5",
    "c3d1/b5f3f6": "e5 50 2 0 1,c4 50 1 0 2",
    "c3/c5f1f4": "e2 51 0 0 2,b4 47 2 0 2",
    "c2/a6d6e4": "b5 52 2 0 1,d5 48 0 0 1",
    "b4e1/b2d4": "d3 49 4 0 2,c3 48 1 0 0",
    "c4e1/a6e3f1": "d3 54 1 0 0,b5 51 1 0 2",
    "b5e2/a6d3f1": "c3 54 1 0 0,c2 51 3 0 1",
    "a4d3/a6c6f1": "b5 56 0 0 2,e2 54 1 0 1",
    "a4d2/c6d4f1": "c5 49 4 0 6,e1 48 1 0 7",
    "a4e3/c3c6f1": "c4 49 4 0 2,e2 49 3 0 5",
    "a4d3/b2c6f1": "e2 52 4 0 2,d5 52 5 0 1",
    "b4f1/b5d3": "e4 48 3 0 1,d4 48 1 0 1",
    "a4d2/c6d3": "d4 52 2 0 2,c2 51 0 0 2",
    "b4e2/b2c4": "c3 53 4 0 3,d3 52 2 0 3",
    "a4f2/c4e2": "d3 50 1 0 0,c3 46 0 0 0",
    "a3e3/c3d5f6": "e5 45 2 0 1,d4 44 0 0 0",
    "a3e3/c5d2f1": "e2 48 1 0 1,f2 47 2 0 0",
    "b3d3/c5e5f6": "e6 49 3 0 1,e4 46 1 0 2",
    "c1/c3d5": "d4 48 0 0 0,d3 46 1 0 0",
    "a4f2/c4e5": "d3 46 1 0 0,c3 45 0 0 2",
    "b1/c5e3": "d4 48 1 0 1,c4 47 0 0 2",
    "b2d1/a6d3f2": "e3 49 1 0 1,b5 48 3 0 0",
    "a1e1/a6c3f2": "b5 50 2 0 1,d3 50 0 0 1",
    "c2e1/a2e3f6": "e5 52 1 0 1,b2 51 3 0 1",
    "a3d2/b5c1f6": "e5 46 2 0 1,d4 44 0 0 1",
    "a3e1/c1c3f6": "e5 47 4 0 1,c2 45 1 0 3",
    "a3d1/c1d3f6": "e5 49 1 0 0,c3 46 1 0 4",
    "c2/a6e4f1": "e2 48 1 0 0,b5 47 0 0 1",
    "c3/a1e2f6": "e5 49 1 0 2,b2 48 2 0 0",
    "c2e1/a1c4f6": "b2 51 0 0 1,e5 49 0 0 1",
    "b2/b5e4": "d4 49 1 0 2,d3 48 0 0 0",
    "a3f1/c5d3": "d4 49 1 0 1,e4 47 2 0 1",
    "a3f2/c5d2": "d3 52 3 0 2,c4 49 1 0 2",
    "c2/a6d1e4": "e2 48 0 0 1,b5 47 1 0 1",
    "b2d1/a3d4f6": "e5 46 1 0 0,f5 46 1 0 3",
    "c3/a3e2f6": "b2 48 2 0 0,e5 48 2 0 4",
    "a4e3/b1c3f6": "b2 47 2 0 2,c2 46 0 0 2",
    "c3/a5d5f1": "b5 48 5 0 3,e2 47 0 0 0",
    "c3/a5e5f1": "e2 49 0 0 1,b5 47 0 0 1",
    "c3/a1d2e5": "d4 48 0 0 0,b2 46 0 0 1",
    "c3/c5e4f1": "e2 47 0 0 1,d3 45 1 0 1",
    "a2c2/c4c6f6": "d5 48 1 0 0,b5 47 1 0 0",
    "a4e3/a1c4c6": "d5 49 0 0 3,b2 48 1 0 1",
    "a4e3/c4d2f6": "c3 48 1 0 2,e5 46 1 0 2",
    "a3d3/a1c5e5": "e3 46 1 0 0,c3 46 0 0 1",
    "b4f2/c2d4f6": "d3 48 3 0 1,f5 48 0 0 2",
    "b4d2/a1d4f4": "e5 51 2 0 1,a5 50 0 0 0",
    "b1d1/d3d5": "d4 49 2 0 1,e4 48 1 0 3",
    "b2d2/a1b4e4": "e2 50 1 0 1,c3 49 1 0 1",
    "b2d2/a1b5e4": "b4 50 2 0 1,e2 50 1 0 2",
    "b2e1/a1c3e4": "d3 50 1 0 3,d4 48 1 0 0",
    "a4e3/a6c1c4": "b2 49 2 0 2,c3 47 1 0 2",
    "b4f2/d4d6f1": "e5 50 0 0 2,c5 46 2 0 3",
    "a4e3/c4d6f1": "e2 51 1 0 0,e5 49 0 0 0",
    "a3d3/c5e5f6": "e6 45 0 0 1,d4 40 1 0 1",
    "b4f2/a1c2d4": "b2 46 1 0 0,c3 44 0 0 1",
    "b3d3/b5d5f6": "e3 51 2 0 0,f5 50 0 0 1",
    "a4e3/a1c4d2": "c3 48 0 0 1,b2 46 2 0 2",
    "b3e3/a6c5e5": "c4 48 0 0 2,f3 46 2 0 1",
    "b4f2/b6d4f6": "d3 50 3 0 0,e5 49 0 0 1",
    "a3e3/a1c5f6": "c3 50 1 0 2,e5 48 0 0 1",
    "a3e3/a6c3f1": "b5 49 0 0 2,e2 48 0 0 1",
    "b3d2/a6d4f1": "a3 52 1 0 0,e2 49 0 0 1",
    "c2/a1d6e4": "d5 49 1 0 3,b2 48 0 0 3",
    "b2d1/a6d4f3": "e3 51 5 0 3,b5 50 4 0 3",
    "c3/a4d5f1": "b5 48 0 0 0,d4 46 2 0 2",
    "a3e3/c1c3f6": "e5 49 0 0 1,d2 46 1 0 3",
    "a3d2/c1d4f6": "e5 50 3 0 1,e6 48 0 0 1",
    "b2/c4e2f6": "e5 45 0 0 2,d4 43 0 0 1",
    "b2f1/b4d3f6": "d4 49 1 0 1,c4 47 0 0 1",
    "a1f1/a6b3d3": "b5 47 2 0 0,c2 44 0 0 4",
    "c2f1/c4e3f6": "d4 48 1 0 0,e5 46 2 0 3",
    "c3/e2e4f6": "d4 48 2 0 3,e6 44 1 0 0",
    "a1c2/a6b3e4": "d2 49 1 0 1,b5 48 0 0 0",
    "a2c2/a6c1c4": "b5 52 0 0 2,d2 50 0 0 2",
    "a2d2/a6b4c1": "b5 50 3 0 1,b6 49 1 0 2",
    "c3/d1e3f6": "d2 52 3 0 3,e5 51 4 0 3",
    "b2/e2e4": "d4 49 0 0 1,d2 48 0 0 1",
    "b1e1/b3e3": "c4 50 1 0 0,d3 50 3 0 2",
    "b1/b5d5": "c4 48 0 0 3,d4 46 0 0 1",
    "b1/b6d4": "b5 48 0 0 1,c5 47 0 0 0",
    "b1/b3e2": "d3 48 1 0 1,c3 48 0 0 1",
    "c1c3/a3e5f1": "e2 51 2 0 0,b5 50 2 0 1",
    "c2/d1e4f6": "e5 50 3 0 2,d2 48 1 0 0",
    "b2c1/a3d4f1": "e2 50 0 0 1,f2 46 0 0 0",
    "b1/b3c6": "c3 52 0 0 1,d5 50 1 0 0",
    "b1d1/b3f3": "e4 54 1 0 0,c3 51 0 0 1",
    "a4e2/a1c4c6": "b5 48 0 0 3,b2 47 1 0 0",
    "a4d2/a1c6d4": "c5 49 1 0 0,c4 48 1 0 2",
    "a4e3/a1c3c6": "b2 50 1 0 1,a2 47 0 0 0",
    "a2d1/c3f3": "b4 50 2 0 5,e4 49 1 0 1",
    "c1/a3e1": "c3 51 4 0 2,e2 50 0 0 1",
    "a5e2/a1c3e1": "b2 50 2 0 2,c4 50 1 0 2",
    "a4e2/a1c4d2": "c3 51 2 0 1,d3 47 1 0 0",
    "b4e2/a1d2d4": "c3 49 3 0 1,b2 49 0 0 1",
    "a3f2/c1d3": "c3 50 2 0 2,c4 50 3 0 0",
    "c2/a6e2e4": "b5 47 0 0 0,d2 44 0 0 2",
    "a1c1/b4e3f6": "e5 45 1 0 1,c5 44 0 0 2",
    "a1d1/b4d3f6": "e5 46 1 0 1,d4 45 1 0 1",
    "c3/b5d5f1": "e2 45 0 0 1,c4 43 1 0 1",
    "c3/a6d4f2": "b5 47 1 0 2,e3 46 2 0 2",
    "b2/c5f4": "e5 54 3 0 5,e3 53 0 0 0",
    "b2/d5f4": "e5 54 2 0 2,e4 52 1 0 0",
    "a4e1/c3c6": "d5 52 0 0 2,d3 51 1 0 2",
    "a4e1/c4c6": "d5 52 0 0 0,d3 50 2 0 1",
    "c3/a4c5f1": "e2 51 2 0 2,d4 49 1 0 1",
    "a2c2/c1c4f6": "d2 51 2 0 0,e5 51 1 0 0",
    "c3/a1d3f5": "e4 52 1 0 1,e5 49 1 0 1",
    "b4e1/a6d4f2": "d3 51 1 0 1,a5 49 0 0 2",
    "b1/c5e5": "d4 49 0 0 1,c4 44 0 0 1",
    "b1/b3e5": "d4 48 0 0 1,c3 45 0 0 1",
    "b1/b3e4": "c3 49 0 0 1,d4 49 0 0 1",
    "b5e2/b2e5": "d3 56 3 0 1,f1 56 0 0 1",
    "a3e2/a6b1c3": "b2 49 2 0 2,b5 48 0 0 0",
    "b3f1/a6b1d3": "d4 49 1 0 1,b5 48 1 0 2",
    "b3d1/a6b1f3": "a2 53 0 0 0,b5 53 1 0 1",
    "b2d1/d3f2f6": "e3 47 1 0 0,e5 47 0 0 2",
    "a1e1/c3f2f6": "e5 48 1 0 1,d3 45 1 0 0",
    "b2d2/c4f2f6": "e5 53 0 0 1,e2 51 2 0 0",
    "a3e3/c3e6f1": "f2 47 1 0 0,e2 46 1 0 3",
    "a3e3/c5e1f6": "f2 50 0 0 3,e2 49 0 0 0",
    "b3d2/d4e6f1": "e1 51 3 0 2,a3 49 1 0 1",
    "a3d3/c5e1e5": "d4 48 1 0 7,e2 47 2 0 2",
    "b4f2/b6c2d4": "d3 49 1 0 3,b5 48 4 0 3",
    "b3e3/b6c2d5": "b5 51 2 0 3,c3 48 1 0 0",
    "a4d2/c4e4": "c3 51 2 0 0,d3 49 1 0 2",
    "c3e2/a5b5d5": "b4 49 2 0 1,d4 49 1 0 1",
    "b3f1/a5c5d3": "b4 50 0 0 0,b5 44 1 0 4",
    "c3e1/a5c5e3": "d4 53 2 0 2,b4 51 1 0 3",
    "a4e2/c4e6f2": "e5 51 2 0 1,d5 51 0 0 1",
    "a3d3/c5e5f2": "e3 52 0 0 0,c4 49 1 0 2",
    "b4f2/a5c2d4": "d3 52 0 0 0,c3 50 1 0 1",
    "c3/c5f2f4": "e3 52 2 0 0,e5 50 0 0 2",
    "c2/b6d6e4": "c5 52 3 0 0,b5 52 1 0 2",
    "a4d2/c4f2f5": "e2 49 0 0 4,c3 49 1 0 3",
    "a5e1/c3f2f5": "e5 49 1 0 1,c4 47 1 0 2",
    "a3d2/c5f2f5": "e5 50 1 0 0,e1 49 2 0 1",
    "b3f1/c5d3f2": "d4 48 4 0 2,e4 43 0 0 1",
    "b4e2/c5d2f2": "e3 51 0 0 1,d4 50 2 0 1",
    "a3d3/a2c1d5": "d2 50 2 0 2,c4 49 2 0 2",
    "b2f1/b1d3d5": "c4 47 0 0 4,d4 46 2 0 0",
    "b2f1/b5d3e1": "b4 49 3 0 1,d2 48 2 0 2",
    "b2e2/c4e1e3": "d3 50 1 0 0,f1 49 0 0 1",
    "a3e2/c3d5f2": "c4 49 0 0 1,d4 48 0 0 0",
    "a4e2/c2d5f2": "c4 51 0 0 1,d3 49 0 0 2",
    "b4e2/b2d5f2": "c4 50 3 0 1,c3 48 2 0 1",
    "c2f1/b5e4f2": "c4 50 0 0 1,d4 48 2 0 1",
    "c2f1/b5e1e4": "d2 51 0 0 1,c4 48 1 0 0",
    "a4e2/b6c4e6": "d5 51 9 0 5,e5 50 10 0 9",
    "b4d3/b6c5e5": "a5 52 8 0 4,e2 45 4 0 9",
    "b4f2/c2d4e1": "d3 52 13 0 9",
    "a4e2/b6c4e4": "c5 48 2 0 2,d5 45 3 0 3",
    "b4f1/b6d3d5": "d4 47 7 0 3,b5 44 2 0 5",
    "a3d3/a5c5e5": "d4 52 2 0 0,e3 48 0 0 0",
    "a4e2/a5c4e6": "c3 50 1 0 2,d5 49 1 0 2",
    "b4e3/c2d4f2": "e2 51 0 0 0,d3 49 0 0 0",
    "a4e3/a5c4c6": "d5 49 0 0 0,c5 49 0 0 1",
    "b4e3/c2e2f2": "e1 49 1 0 1,d3 47 2 0 0",
    "b3e3/b5d2f2": "d3 50 3 0 0,e2 49 1 0 1",
    "b4f1/a5d3d5": "d4 46 0 0 0,c3 44 0 0 1",
    "a4e2/a5c4e4": "c3 48 1 0 4,d5 44 1 0 1",
    "b4e2/a5d3d5": "d4 50 2 0 0,b5 49 2 0 1",
    "c3e1/b1e3e5": "d3 52 3 0 3,d5 49 0 0 3",
    "b2e2/a4c4e1": "f1 52 4 0 1,b5 51 3 0 2",
    "b3f1/b1d3f5": "b2 52 2 0 4,e5 51 0 0 4",
    "b5f1/a5b1d3": "c2 53 7 0 1,b2 50 4 0 5",
    "a4d3/b3c6e1": "d5 53 0 0 4,d2 52 4 0 4",
    "b4e2/a5c2d4": "c3 56 3 0 3,d3 53 5 0 4",
    "b4f2/c6d4e6": "d5 53 2 0 1,b5 50 2 0 3",
    "a4e2/b1c4d1": "c2 51 0 0 1,d4 49 0 0 1",
    "b3d2/a2a4d5": "e1 55 2 0 3,a3 53 2 0 0",
    "a1e1/c3e4f2": "d3 46 11 0 13",
    "a3e3/c1e4f2": "c3 49 2 0 3,d3 49 3 0 6",
    "b2d2/c4e4f2": "e2 52 5 0 7,d4 48 4 0 6",
    "b3f1/d1d3f3": "e4 50 2 0 5,e3 49 3 0 1",
    "c3f1/d1e2e4": "d2 51 3 0 2,c2 48 2 0 4",
    "a1f1/c3c5f3": "c4 48 3 0 4,b4 45 2 0 3",
    "a3f1/c3d5f3": "d4 49 3 0 2,c4 47 2 0 1",
    "b4f1/b2d5f3": "c4 49 2 0 2,d3 48 4 0 7",
    "b3f1/c5d3f3": "d4 48 4 0 3,e4 47 1 0 1",
    "c3/c5e1f3": "e2 52 0 0 1,d4 50 4 0 3",
    "a1/c3d1": "d4 50 6 0 3,e2 49 2 0 1",
    "b2/d1d3": "e2 52 4 0 1,c3 47 0 0 4",
    "b2/a4e2": "b5 53 4 0 2,d3 52 0 0 2",
    "b2/c1d4e1": "d2 48 0 0 3,e2 47 1 0 3",
    "c2/b1d1e4": "b2 48 4 0 2,d5 48 1 0 1",
    "c3/a3a5e2": "b2 49 3 0 2,d3 49 5 0 1",
    "c3/b5f2f4": "e3 49 2 0 1,c6 48 1 0 0",
    "c2/a2a4e4": "b3 49 4 0 1,d4 47 1 0 1",
    "c2/c4f2f4": "e3 48 2 0 2,e2 47 1 0 2",
    "c2f1/a1c4d1": "d4 49 1 0 0,b2 48 1 0 5",
    "c3f1/a1b5d1": "a2 51 5 0 2,b1 51 4 0 3",
    "a2f1/b1c4d1": "d4 49 0 0 3,c2 48 0 0 3",
    "a3f1/b1c3d1": "d2 49 1 0 3,c2 48 3 0 4",
    "b3f1/b1b5d1": "a2 51 4 0 0,c2 49 1 0 2",
    "c2f1/c4e5f3": "d4 49 1 0 2,e4 47 1 0 2",
    "a1c2/a3b5e4": "d5 47 0 0 5,d4 46 0 0 5",
    "a3e3/c5d2e6": "c3 48 2 0 1,e5 48 1 0 1",
    "b4f2/d2d4e6": "d3 49 0 0 2,c4 44 3 0 3",
    "a4e3/c4d2e6": "d5 47 1 0 0,e5 46 0 0 3",
    "a3e3/c1c3e6": "d5 49 1 0 1,e5 49 0 0 0",
    "a3d2/c1d4e6": "e5 50 0 0 0,d5 47 1 0 1",
    "a3e3/c3e5": "c4 47 3 0 2,d4 46 1 0 2",
    "a2e2/c4e5": "c3 51 1 0 0,d4 49 2 0 1",
    "a3e3/c5e2": "c3 51 2 0 0,c4 49 2 0 1",
    "a3e3/b6c3f1": "b5 49 1 0 0,e2 49 1 0 1",
    "a3e3/b1c5f6": "c3 50 1 0 3,e5 49 1 0 0",
    "a2e2/b6c4f1": "b5 53 1 0 0,c5 50 3 0 0",
    "b3d1/b6d3f3": "e4 48 2 0 1,b5 48 0 0 2",
    "c2/a2d6e4": "d5 48 1 0 2,b2 48 0 0 1",
    "b4e3/a2d1d3": "b2 50 1 0 2,e2 49 2 0 2",
    "a4e3/a2c4d2": "c3 51 1 0 1,b2 46 1 0 0",
    "b4e3/a2d2e5": "b3 50 0 0 4,b2 50 1 0 0",
    "a3d3/c5e5f5": "e4 49 2 0 0,e6 46 5 0 1",
    "b3e3/c5d2f2": "e2 54 1 0 1,d4 51 0 0 0",
    "b4f2/a2c2d4": "b3 52 1 0 1,d3 48 1 0 0",
    "a3e3/c3d3": "c4 49 0 0 1,d4 48 4 0 1",
    "b3e3/b5d3": "e5 51 2 0 3,b4 50 5 0 3",
    "a3e3/c3f6": "e5 51 3 0 3,c4 51 1 0 2",
    "a3e3/c5f1": "e2 56 1 0 1,c3 52 1 0 1",
    "a2e2/c4f6": "c3 55 1 0 0,e5 54 0 0 0",
    "b3f1/a6d3": "b5 53 4 0 0,d4 51 2 0 0",
    "c3e1/a6e3": "d3 57 4 0 0,b3 56 3 0 0",
    "b2d2/d4f6": "e5 55 2 0 0,e6 55 1 0 1",
    "b3f1/b6d3": "c5 52 1 0 1,b5 51 3 0 1",
    "c3e1/b6e3": "d4 56 3 0 0,d3 55 2 0 1",
    "b2d2/d4e6": "c4 58 5 0 1,c5 57 1 0 0",
    "c3/c5d1f4": "e2 51 0 0 1,e5 50 0 0 2",
    "c2/a4d6e4": "b5 52 2 0 1,d5 51 0 0 1",
    "b3d1/d3d6f3": "e4 50 0 0 1,c5 48 3 0 2",
    "a3e3/c1c3c6": "d5 49 2 0 2,b5 49 0 0 0",
    "a3d2/c1c6d4": "b5 52 1 0 2,c5 49 2 0 0",
    "c3/a4c5f4": "b4 52 2 0 0,e5 52 1 0 2",
    "a2e2/c4e3": "c3 51 0 0 0,d4 51 1 0 2",
    "a3e3/c5e4": "d3 52 2 0 0,c3 52 2 0 1",
    "a3d3/c3e3": "d2 53 2 0 1,c4 50 0 0 1",
    "b4e2/c1d4e6": "d5 52 4 0 1,e5 51 2 0 1",
    "b5f1/a2d3f4": "e4 54 1 0 0,b2 52 2 0 0",
    "b4e2/c2d4d6": "c4 50 2 0 2,b3 49 0 0 0",
    "c4e1/a3e3e5": "d3 54 0 0 1,b2 52 3 0 4",
    "c4e1/c2d6e3": "d3 55 2 0 0,e5 51 1 0 1",
    "a4e2/c4e6f3": "d5 50 0 0 1,e4 49 0 0 0",
    "a3d3/c5e5f3": "e3 52 0 0 0,d4 50 1 0 0",
    "b3e3/c5d2f4": "e5 51 1 0 2,f3 51 4 0 0",
    "a4e3/c4c6d2": "d5 47 0 0 2,d3 47 0 0 2",
    "a4e3/c4c6d1": "e2 49 1 0 1,d5 48 4 0 3",
    "b3d1/a4d3f3": "e4 52 2 0 0,b5 48 4 0 2",
    "c2/c1d6e4": "d5 51 1 0 0,e5 49 0 0 0",
    "c3/a4d1e4": "d5 50 3 0 0,e2 49 2 0 0",
    "a3d2/c1d4f4": "e3 51 4 0 1,e5 50 1 0 0",
    "a3e3/b1c3f4": "e4 49 1 0 0,c2 48 0 0 1",
    "b3d2/b1d4f4": "a3 54 3 0 2,b2 50 2 0 0",
    "a2e2/b1c4f4": "e5 55 4 0 0,c3 50 2 0 0",
    "a4e3/c6e4f3": "d3 50 2 0 1,e2 50 0 0 0",
    "a5e2/a4c1c3": "b2 51 1 0 1,b3 49 0 0 1",
    "b4f1/a4b1d3": "c2 50 2 0 1,b2 50 1 0 3",
    "a4e3/c4d6f3": "e2 51 2 0 1,e4 51 0 0 1",
    "b4f2/d4d6f3": "e5 51 0 0 0,d5 49 1 0 1",
    "b4e3/a4c1e5": "b5 53 3 0 1,b3 53 1 0 2",
    "c2e1/a5c4d1": "b5 49 0 0 3,b4 48 1 0 1",
    "b3e1/a5d1d3": "b5 49 0 0 0,b4 49 0 0 2",
    "a2e2/a3c4e6": "e5 51 0 0 0,c3 48 0 0 4",
    "a3e3/a4c5d2": "c3 51 2 0 0,c4 49 0 0 1",
    "b3e3/c5d3f3": "e4 54 2 0 2,d4 49 2 0 0",
    "b4f2/c2d4f4": "d3 49 0 0 0,e4 47 0 0 1",
    "a4e2/a3c4e6": "e5 52 1 0 0,b2 48 1 0 1",
    "b3e3/a4c5d2": "b4 55 2 0 1,b5 52 1 0 0",
    "a3c2/a4c4e3": "d2 48 0 0 2,b3 43 0 0 2",
    "a4e3/a3c4c6": "c5 48 4 0 2,b5 48 1 0 2",
    "b4f2/d2d4f4": "d3 51 2 0 0",
    "a4e3/c4d2f4": "c3 49 1 0 1,d3 48 0 0 0",
    "b3f1/d3d5f4": "d4 51 2 0 0,e4 51 0 0 0",
    "a3e2/c3d5f4": "c4 54 2 0 4,e5 49 2 0 1",
    "b4e2/b2d5f4": "e4 53 2 0 4,c4 51 1 0 2",
    "b3f1/c5d3f4": "b4 50 3 0 1,d4 49 3 0 2",
    "a3d3/a4c1d5": "b5 54 2 0 1,c4 54 1 0 1",
    "b2d2/a4d4d6": "c5 52 0 0 2,b5 51 0 0 3",
    "b2e2/a4c4e4": "c3 46 1 0 5,a1 43 2 0 0",
    "b2f1/a4d3d5": "b5 49 0 0 7,d4 49 3 0 4",
    "a3d3/c1c5e5": "d4 50 5 0 8,d2 49 7 0 3",
    "b4d2/a3d4f4": "a5 52 1 0 1,b3 52 5 0 0",
    "b3d1/c6d3f3": "e4 48 1 0 1,b5 48 0 0 1",
    "b2d1/c6d4f3": "b5 50 1 0 0,d5 49 0 0 1",
    "c2/a3d6e4": "d5 51 2 0 1,b2 48 3 0 1",
    "a3e3/c3c6f1": "b5 50 3 0 0,e2 48 1 0 3",
    "a3e3/c1c5f6": "e5 51 1 0 0,c3 49 1 0 2",
    "b3d2/c6d4f1": "e1 52 2 0 1,c5 51 1 0 1",
    "b4e2/b2d4d6": "c4 48 1 0 1,d5 48 0 0 1",
    "b5f1/a3d3e5": "d4 50 1 0 1,e4 48 1 0 0",
    "a4d3/b2c6f4": "e3 51 3 0 2,d5 51 1 0 2",
    "b4d2/a4d4f3": "e2 53 1 0 2,e3 52 2 0 3",
    "b4f2/c6d1d4": "b5 52 0 0 1,c5 49 1 0 0",
    "b4f2/d1d4d6": "e5 52 3 0 2,c5 50 4 0 1",
    "a4e3/c4d1d6": "e2 51 1 0 1,d5 48 1 0 1",
    "b4f2/c1c6d4": "d5 51 0 0 2,b5 50 1 0 2",
    "c2e1/a5c4f3": "b2 49 2 0 1,b5 49 1 0 1",
    "a3d3/c5e5f4": "e3 51 1 0 4,d4 51 5 0 2",
    "b4f2/a3c2d4": "b3 52 0 0 1,d3 51 3 0 0",
    "b4d2/d4d6f4": "e5 54 1 0 0,a5 51 0 0 1",
    "b5f1/a2d3d6": "e5 52 1 0 1,b2 52 1 0 2",
    "c4e1/a2d6e3": "d3 56 0 0 2,b2 55 0 0 0",
    "c4e1/a3e3e6": "b2 55 1 0 1,d3 54 0 0 1",
    "b4e2/c2d4f4": "d3 52 12 0 14,e4 51 12 0 8",
    "b4e2/c1d4f4": "c2 53 0 0 1,b2 52 2 0 0",
    "b5f1/b1d3f4": "b2 52 0 0 0,e5 52 1 0 2"
  }
};

// ../boopnotation/analysis/book/kittens.json
var kittens_default = {
  about: "Searched and played by the engine, with benchmarks/make_book.py. Do not edit.",
  positions: {
    "/": "c4 90 1882 0 111,b5 81 1621 0 307,b4 61 1264 0 800,d1 37 714 0 1280,f1 30 546 0 1445,f2 20 322 0 1708",
    "/c2": "d3 49 622 0 656,c3 32 369 0 895",
    "/c3": "d4 31 80 0 242,b5 22 21 0 294,e3 17 4 0 326,b3 16 1 0 325,d3 16 1 0 347,e4 16 4 0 348",
    "/b2": "d4 26 633 0 1922,c3 11 174 0 2368",
    "/a1": "b2 75 545 0 99,e2 64 473 0 197,c4 59 427 0 250",
    "/b1": "b2 81 1708 0 322",
    "/c1": "b2 74 416 0 79,d4 65 329 0 145,d2 57 287 0 191,d3 48 248 0 299",
    "b1/d3": "d4 67 335 0 92,e4 56 260 0 183,c4 31 61 0 347",
    "c1/c3": "c4 73 505 0 139,d4 60 390 0 230",
    "b2/d4": "e2 75 610 0 123,e4 70 511 0 178,d3 68 512 0 212,c5 68 531 0 200",
    "c3/e2": "c4 78 148 0 10,c2 77 146 0 11",
    "c2/c4": "d4 87 347 0 1",
    "c3/e3": "c5 92 651 0 5",
    "c3/e4": "d3 79 76 0 0,d5 77 81 0 0,c2 77 73 0 0,e3 77 69 0 3,c4 75 49 0 1",
    "a1/c3": "d3 90 2368 0 174",
    "a1/d3": "d4 54 195 0 150,c4 34 55 0 277",
    "a1/e2": "f3 49 75 0 84,c4 42 34 0 136,c3 41 44 0 130,d3 41 44 0 123",
    "c1/d4": "b5 44 43 0 61,c5 40 26 0 70,e5 40 28 0 61,c3 39 27 0 53,c4 34 21 0 84",
    "c1/d3": "c4 56 169 0 126,d4 53 130 0 122",
    "b2/d4e1": "e2 70 347 0 61",
    "c2/b1e4": "d4 64 144 0 81,d5 43 39 0 179",
    "c2/c4e1": "d4 44 79 0 137,d2 31 13 0 198",
    "c2/c1c4": "d5 50 111 0 104,d2 29 16 0 200,b2 29 12 0 201",
    "b2/c1d4": "d2 55 230 0 113,d5 20 0 0 277",
    "c2/c4e5": "d4 48 202 0 154,d6 18 10 0 358",
    "c3/b5e3": "c4 47 180 0 189,d5 25 24 0 377",
    "c3/e2e5": "d4 35 163 0 403,d3 22 74 0 543,d5 21 59 0 569",
    "c2/b5e4": "c4 44 195 0 237,d4 23 44 0 387",
    "b2/d2d4": "d3 19 23 0 168,c3 16 1 0 195",
    "c2/c4e3": "d4 19 0 0 180,d3 18 1 0 167",
    "c2/c4e4": "d3 7 6 0 773",
    "b1/d3d5": "d4 24 0 0 76",
    "c1/c4e3": "c3 27 0 0 34,d3 24 0 0 47",
    "c2/a1c4": "b2 11 174 0 2368",
    "b2/d4f1": "e2 70 413 0 89",
    "c2/c4f1": "d4 44 41 0 32,e2 43 54 0 22,d5 41 44 0 47,e1 31 11 0 94",
    "b2/d3f1": "f2 59 77 0 6,e4 55 53 0 38",
    "c1/a3f1": "e2 57 53 0 29,b2 48 31 0 46",
    "a1/c3f1": "e2 60 123 0 44",
    "c3/b5f4": "e4 58 33 0 7,e3 52 19 0 15,c6 48 9 0 21",
    "c2/a4e4": "b5 60 70 0 26",
    "c3/c1e5": "d4 62 36 0 5,c2 55 25 0 23",
    "b2/d4f4": "e4 61 30 0 14,e3 56 23 0 13",
    "c2/c4f4": "e4 63 28 0 1,e5 59 25 0 12,e3 57 31 0 8",
    "b2/d1d4": "e2 62 126 0 20,c4 30 0 0 149",
    "c2/c4d1": "d5 58 113 0 5,d2 36 9 0 125",
    "a4e1/c4d2": "d3 51 81 0 144",
    "a3e1/c5d2": "e3 59 179 0 39",
    "b4e1/c2d4": "c3 52 77 0 35,d3 52 60 0 44",
    "c3/e2e4": "d3 91 3092 0 224",
    "a3c2/b3e4": "c4 52 104 0 111",
    "c3/e3e5": "d4 47 135 0 284",
    "c3d1/c5e2": "b4 94 277 0 0",
    "b3f1/c5d3": "b4 64 154 0 15,d4 31 0 0 187",
    "a3d3/c1d5": "e3 87 181 0 4,c3 87 177 0 6",
    "b4e2/c2d4": "f1 84 430 0 27",
    "b4f1/d3d5": "d4 63 159 0 45,e4 39 30 0 135",
    "b2f1/b5d3": "c4 67 437 0 183",
    "b2f1/d3d5": "d4 79 543 0 74",
    "b2e1/c4e3": "d3 83 569 0 59",
    "b3f1/d3d5": "d4 55 237 0 195",
    "a3e2/c3d5": "d4 82 387 0 44",
    "a2e2/a6c4": "b5 87 195 0 1",
    "a3e3/b5c3": "c4 79 168 0 23",
    "b4f2/c2d4": "d3 85 180 0 0",
    "a4e2/c4e6": "d5 80 54 0 1,e5 80 52 0 0,d3 77 61 0 0",
    "a2e2/c4e6": "d5 89 279 0 3,e5 87 260 0 0,d4 86 234 0 3",
    "a3e3/c3f5": "e5 80 76 0 0",
    "b4d2/d4f4": "e4 90 34 0 0",
    "a4e2/c4d6": "d5 80 28 0 0,e5 77 19 0 0",
    "b4f1/c2d4": "b3 62 32 0 41",
    "b3f1/c2d5": "c3 63 47 0 44",
    "c3/e3f5": "e4 71 46 0 4,e5 66 48 0 7",
    "c2f1/b2e4": "c1 47 28 0 25,d3 38 10 0 28",
    "c3/a2e2": "d1 45 1 0 33,f3 44 9 0 54,b2 39 1 0 50",
    "c1/a3b5": "b4 47 23 0 22,c4 43 6 0 31",
    "c3/a1e2": "e5 52 20 0 34,a2 51 19 0 29,b1 42 5 0 60",
    "b2/c4e3": "d3 46 7 0 33",
    "b2/c4e4": "d4 47 38 0 44",
    "a3f3/c1c4": "c3 55 21 0 9",
    "a4f1/b5d3": "e4 46 2 0 7,d4 41 3 0 14,c3 40 0 0 15",
    "c3/c5e3": "d5 46 1 0 28",
    "c3/c5e4": "b4 41 5 0 6,d4 40 1 0 13,e5 36 2 0 12",
    "a3d2/b5d4": "c3 74 149 0 0",
    "b3d1/c2d5": "c3 41 5 0 113",
    "a4e2/a5c4d1": "c3 46 144 0 81",
    "a3e3/a5c1c5": "b5 53 35 0 80,c2 46 4 0 99",
    "b4f2/c2d4f5": "d3 48 44 0 60",
    "a4e2/a2c4e6": "e5 35 35 0 77",
    "a1e1/c3c5": "c4 9 224 0 3092",
    "b4f2/d2d4f3": "d3 59 111 0 104",
    "a1e1/c3e5": "d3 56 284 0 135",
    "a3e2/c5e3f3": "f4 6 0 0 277",
    "b4f2/a6c2d4": "d3 66 187 0 0",
    "a3d3/c5e5f1": "f2 41 14 0 73,e2 36 1 0 81",
    "a4e3/c2c4c6": "d3 9 10 0 358",
    "b4d3/a1c3d5": "e4 15 27 0 430",
    "a3e3/c3c5f1": "c4 31 45 0 159",
    "a3e3/c2c5f6": "e5 65 135 0 30",
    "b5f1/a6b2d3": "c4 34 183 0 437",
    "a3e3/c3e5f1": "c4 18 74 0 543",
    "a4e2/b6c4e5": "c5 15 59 0 569",
    "a3e3/c3d5f1": "c4 42 195 0 237",
    "a4e2/c4d1e5": "d3 24 44 0 387",
    "c3/b2e5f2": "a2 14 1 0 91,e3 13 0 0 104",
    "b3f1/c1c5d3": "c2 19 23 0 168",
    "b4f2/c2d4e6": "c4 6 0 0 180",
    "c2/b5d1e4": "d2 17 1 0 82",
    "c3/a3e2e5": "b4 24 0 0 71",
    "b2e1/a3d4f6": "b4 20 0 0 22,e3 18 0 0 39",
    "c2/b1b5e4": "b2 12 3 0 279",
    "b3e1/a5d3e5": "c4 11 3 0 234",
    "c3/a5e2e5": "b6 14 0 0 121,b4 13 0 0 139",
    "c3/a3e3e5": "b2 21 0 0 76",
    "c3/c2c5e4": "b4 9 0 0 15,d4 5 0 0 19",
    "a3d3/a1c5e5": "d4 43 41 0 3,b1 31 0 0 29",
    "a4e3/a1c4c6": "d5 41 44 0 47",
    "b2/b4d3": "d4 38 4 0 46",
    "c2/c4e2": "d3 27 5 0 23,d4 22 2 0 25",
    "a4e3/c4c6f6": "d5 50 25 0 28",
    "a5e2/a1c3e1": "c4 58 28 0 10",
    "a2d1/c3f3": "d3 63 54 0 9",
    "a3f2/c1d3": "c4 62 33 0 1",
    "b2/c4e2": "d3 67 50 0 1",
    "b1/b3c6": "c3 54 22 0 23",
    "a1d1/c3f3": "d3 61 31 0 6",
    "b2/d3f2": "e2 55 19 0 3,e3 52 10 0 16",
    "b2/d3e1": "f2 58 60 0 5",
    "a4e2/c4e5": "d3 60 33 0 7",
    "a3e3/c3e5": "c4 52 44 0 38",
    "a3e3/c1c3c6": "c5 51 9 0 21",
    "b3e2/a6d1d5": "c4 68 1 0 2,e4 67 6 0 0",
    "b4e2/a6d1d4": "d3 69 9 0 0,b5 67 5 0 3",
    "b4e2/a6d4f3": "a5 62 15 0 0",
    "a3e1/c3e5": "d4 51 13 0 1",
    "a3c2/c5e3": "d4 52 6 0 0,e4 49 0 0 5",
    "b4d2/b2d4": "c3 67 58 0 6",
    "b2e2/b6d4f4": "d3 29 0 0 149",
    "a4e3/a3c4c6": "d3 61 113 0 5"
  }
};

// core/symmetry.ts
var SYMMETRIES = [0, 1, 2, 3, 4, 5, 6, 7].map((way) => (square) => {
  const axes = [square.charCodeAt(0) - 97, Number(square[1]) - 1];
  const [file, rank] = (way & 4 ? axes.reverse() : axes).map(
    (at, axis) => way & 1 << axis ? 5 - at : at
  );
  return "abcdef"[file] + (rank + 1);
});
var turned = (notation, symmetry) => notation.replace(/[a-f][1-6]/g, symmetry).replace(/(\w\d)-(\w\d)/g, (_, ...ends) => ends.slice(0, 2).sort().join("-"));
var symmetriesOf = ({ pieces }) => SYMMETRIES.filter(
  (symmetry) => BED.every((square) => pieces[square] === pieces[symmetry(square)])
);
var commonName = (notation, position) => symmetriesOf(position).map((symmetry) => turned(notation, symmetry)).sort()[0];

// core/book.ts
function bookMoves(position, rules) {
  const { pieces, pools, turn } = position;
  const hasCats = pools.orange[1] || pools.gray[1] || Object.values(pieces).some((one) => one.endsWith("cat"));
  if (!turn || hasCats) return [];
  const rows = (rules === "kittens" ? kittens_default : cats_default).positions;
  for (const from of SYMMETRIES) {
    const squaresOf = (color) => BED.filter((square) => pieces[from(square)]?.startsWith(color)).join("");
    const row = rows[`${squaresOf(turn)}/${squaresOf(opponentOf(turn))}`];
    if (!row) continue;
    return row.split(",").map((entry) => {
      const [notation, ...figures] = entry.split(" ");
      const [percent, wins, draws, losses] = figures.map(Number);
      const move = commonName(turned(notation, from), position);
      return { move, games: wins + draws + losses, wins, draws, losses, own: null, percent };
    });
  }
  return [];
}

// core/explorer.ts
var asItStands = ({ tags }) => ({
  counts: true,
  orange: tags.Orange ?? "",
  gray: tags.Gray ?? "",
  result: tags.Result ?? "*"
});
function keyOf({ pieces, pools, turn }, rules, from = (square) => square) {
  const mover = turn ?? "orange";
  const letters = BED.map((square) => {
    const piece = pieces[from(square)];
    return piece ? "kKcC"[Number(piece.startsWith(mover)) + 2 * Number(piece.endsWith("cat"))] : ".";
  });
  return [...letters, pools[mover][1], pools[opponentOf(mover)][1], rules === "kittens"].join("");
}
var Explorer = class {
  #visits = /* @__PURE__ */ new Map();
  add(game) {
    const { record, explored } = game;
    let position = startOf(record);
    (explored.counts ? turnsOf(record) : []).forEach((turn, ply) => {
      const key = keyOf(position, rulesOf(record));
      const visits = this.#visits.get(key) ?? [];
      visits.push({ game, ply, notation: turn.notation, mover: position.turn });
      this.#visits.set(key, visits);
      position = turn;
    });
  }
  /**
   * Return each game's first visit to a position, with its move rotated or mirrored to match the
   * position. Moves that are mirror images of each other get the same name.
   */
  visitsTo(position, rules, isWanted = () => true) {
    const first = /* @__PURE__ */ new Map();
    for (const symmetry of position.turn ? SYMMETRIES : []) {
      for (const visit of this.#visits.get(keyOf(position, rules, symmetry)) ?? []) {
        const [known, notation] = [first.get(visit.game), turned(visit.notation, symmetry)];
        const isEarlier = !known || visit.ply < known.ply || visit.ply === known.ply && notation < known.notation;
        if (isEarlier && isWanted(visit.game)) first.set(visit.game, { ...visit, notation });
      }
    }
    return [...first.values()];
  }
};
function nextMoves(visits, colorIn) {
  const rows = /* @__PURE__ */ new Map();
  for (const { game, notation: move, mover } of visits) {
    const row = rows.get(move) ?? { move, games: 0, wins: 0, draws: 0, losses: 0, own: null };
    const [{ result }, player] = [game.explored, colorIn?.(game)];
    row.games++;
    if (player) row.own = (row.own ?? 0) + Number(player === mover);
    if (result === "1/2-1/2") row.draws++;
    else if (result !== "*") row[result === WINS[player ?? mover] ? "wins" : "losses"]++;
    rows.set(move, row);
  }
  return [...rows.values()].sort(
    (one, other) => other.games - one.games || (one.move < other.move ? -1 : 1)
  );
}

// study/explorer-view.ts
var AT_A_TIME = 25;
var MOST_LINKED = 20;
var NO_GAME = "No game goes on from here.";
var isSameName = (one, other) => one === other || Boolean(one && other) && isSamePlayer(one, other);
function exploredOf({ original, changed }) {
  if (!original?.explored?.counts || !changed) return original?.explored;
  const isAsCounted = ["Orange", "Gray", "Result"].every(
    (name) => changed.tags[name] === original.record.tags[name]
  );
  return isAsCounted ? original.explored : null;
}
function explorerView(view) {
  const { page, study } = view;
  const parts = partsIn(page.root, {
    explore: "button",
    explorer: "section",
    explored: "select",
    unexplore: "button",
    "next-moves": "div"
  });
  let explorer;
  let bookOption;
  let waiting = "";
  const exploringName = `exploring ${study.games.place}`;
  function wait(words2) {
    waiting = words2;
    draw();
  }
  async function withCount(games2) {
    let count = games2.map(({ explored }) => explored);
    if (games2.length > 1 && study.setting.place && !count.some(Boolean)) {
      wait(`Counting ${counted(games2.length, "game")}…`);
      const text = games2.map(({ record }) => recordText(record)).join("\n");
      const reply = await view.request("count", { text }, wait);
      if (!reply) return null;
      count = reply.games;
    }
    return games2.map((game, at) => ({ ...game, explored: count[at] ?? asItStands(game.record) }));
  }
  async function open() {
    const own = explorer = new Explorer();
    const games2 = study.games.all.filter((game) => !study.isLeftOver(game));
    const usesPageGames = games2.length > 1 || !study.host;
    const sources = await withCount(
      usesPageGames ? games2.map((game) => ({
        record: recordOf(game),
        link: study.linkToGame(game),
        explored: exploredOf(game)
      })) : await study.host.myGames()
    );
    if (!sources || explorer !== own) return;
    const names = new Set(sources.flatMap(({ explored }) => [explored.orange, explored.gray]));
    const players = [...names].filter(Boolean).sort(new Intl.Collator().compare).filter((name, at, sorted) => !at || !isSameName(name, sorted[at - 1])).map((name) => new Option(`Games of ${name}`, name));
    bookOption = new Option("The engine's book", "");
    parts.explored.replaceChildren(
      new Option(usesPageGames ? "All games" : "All my games", ""),
      bookOption,
      ...players
    );
    for (const [at, source] of sources.entries()) {
      if (at % AT_A_TIME === 0) {
        wait(`${counted(sources.length - at, "game")} still to read…`);
        await page.pause(0);
      }
      if (explorer !== own) return;
      own.add(source);
    }
    wait("");
  }
  function show(isShown) {
    parts.explorer.hidden = !isShown;
    page.storage.tab.remember(exploringName, isShown || null);
    if (isShown) open().catch(({ message }) => wait(message));
    else explorer = void 0;
  }
  function moveKey({
    move,
    games: games2,
    wins,
    draws,
    losses,
    own,
    percent
  }) {
    const turn = turnFor(study.step.position, study.rules, move);
    const key = button("", () => turn && study.play(turn, true));
    const results = [`${wins} won`, draws && `${draws} drawn`, `${losses} lost`].filter(Boolean);
    const chance = percent === void 0 ? "" : ` · ${percent}%`;
    const whose = own === null ? chance : ` · ${own} their own move`;
    key.append(
      element("strong", {}, `${move} `),
      element("span", {}, `${counted(games2, "game")} `),
      element("span", { className: "soft" }, results.join(", ") + whose)
    );
    return key;
  }
  function gameLink({ record, link, explored }, ply) {
    const words2 = [titleOf(record), explored.result, detailsOf(record)].join(" ");
    return element("a", { href: `${link}&ply=${ply}` }, words2);
  }
  const note = (words2) => element("p", { className: "soft" }, words2);
  function bookRows(isAsked) {
    const rows = bookMoves(study.step.position, study.rules);
    if (!rows.length) return [note(isAsked ? "The book does not have this position." : NO_GAME)];
    const about = "The book's games are the engine's, and the chance is the mover's.";
    return [...rows.map(moveKey), note(isAsked ? about : `${NO_GAME} ${about}`)];
  }
  function draw() {
    if (explorer && isContested(study.record)) show(false);
    if (!explorer) return;
    const name = parts.explored.value;
    const isBookChosen = Boolean(bookOption?.selected);
    const colorIn = ({ explored }) => COLORS.find((color) => name && isSameName(explored[color], name));
    const { position } = study.step;
    refill(parts["next-moves"], [position, study.rules, name, isBookChosen, waiting], () => {
      if (waiting) return [element("p", {}, waiting)];
      if (isBookChosen) return bookRows(true);
      const visits = explorer.visitsTo(position, study.rules, (game) => !name || !!colorIn(game));
      if (!visits.length) return name ? [note(NO_GAME)] : bookRows(false);
      const links = visits.slice(-MOST_LINKED).reverse().map(({ game, ply }) => gameLink(game, ply));
      return [...nextMoves(visits, colorIn).map(moveKey), ...links];
    });
  }
  parts.explore.onclick = () => {
    study.stopPlaying();
    show(true);
  };
  parts.unexplore.onclick = () => show(false);
  parts.explored.onchange = draw;
  if (page.storage.tab.recall(exploringName))
    queueMicrotask(() => show(!isContested(study.record)));
  return draw;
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
var TYPES = {
  txt: "text/plain",
  csv: "text/csv",
  html: "text/html",
  png: "image/png",
  zip: "application/zip"
};
function onPasteOrDrop(take, signal) {
  let isDraggingFromPage = false;
  function takeFrom(data) {
    const text = data?.getData("text/plain");
    if (data?.files.length) take([...data.files]);
    else if (text?.trim()) take(text);
  }
  function onDrag(event) {
    if (isInField(event) && !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop" && !isDraggingFromPage) takeFrom(event.dataTransfer);
  }
  addEventListener("dragover", onDrag, { signal });
  addEventListener("drop", onDrag, { signal });
  addEventListener("dragstart", () => isDraggingFromPage = true, { signal });
  addEventListener("dragend", () => isDraggingFromPage = false, { signal });
  addEventListener("paste", (event) => isInField(event) || takeFrom(event.clipboardData), {
    signal
  });
}
function fileName(title, extension) {
  const name = title.replace(/[^\p{L}\p{N}_]+/gu, "-").slice(0, 80).replace(/^-|-$/g, "");
  return `${name || "games"}.${extension}`;
}
var fileLink = (content, name) => ({
  href: URL.createObjectURL(new Blob([content], { type: "application/octet-stream" })),
  download: name
});
var isInstalled = () => "standalone" in navigator && navigator.standalone === true || matchMedia("(display-mode: standalone)").matches;
async function deliver(content, name, isRetry = false) {
  const files = [new File([content], name, { type: TYPES[name.split(".").pop()] ?? "" })];
  if (isInstalled() && navigator.canShare?.({ files })) {
    const refusal = await navigator.share({ files }).catch((error) => error);
    if (!refusal || refusal.name === "AbortError") return !refusal;
    if (!isRetry) {
      let retry;
      const key = button("Save it", () => retry = deliver(content, name, true), "primary");
      const root = document.querySelector("#question")?.parentElement ?? document.body;
      await questionDialog(root)(`${name} is ready.`, [key]);
      return retry ?? false;
    }
  }
  element("a", fileLink(content, name)).click();
  return true;
}
function onChosen(field, take) {
  field.onchange = () => {
    const files = [...field.files ?? []];
    field.value = "";
    if (files.length) take(files);
  };
}
var FORMATS = [
  ["boop", "Text (.boop)"],
  ["json", "JSON"],
  ["xlsx", "Workbook (.xlsx)"],
  ["csv", "CSV"],
  ["html", "A page (.html)"]
];
var bytesOf = (base64) => Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
function base64Of(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onerror = reject;
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.readAsDataURL(file);
  });
}
var inMebibytes = (bytes) => `${bytes / 2 ** 20} MiB`;
function distinctName(name, at, names) {
  return names.indexOf(name) === at ? name : name.replace(/(\.[^.]*)?$/, ` (${at + 1})$&`);
}
async function toSend(files, mostBytes) {
  if (files.reduce((sum, { size }) => sum + size, 0) > mostBytes)
    return `That is too large: at most ${inMebibytes(mostBytes)} can be opened here.`;
  const names = files.map(({ name }) => name).map(distinctName);
  const reading = files.map(async (file, at) => ({ name: names[at], data: await base64Of(file) }));
  return Promise.all(reading).catch(
    () => "That cannot be read. If it is a folder, choose the files in it."
  );
}

// ui/picture.ts
var WIDTH = 680;
var HEIGHT = 820;
var LONGEST_NAME2 = 20;
var centre = (square) => coordinates(square).map((steps) => 50 + 100 * steps);
function words(text, attributes) {
  const made = svgElement("text", attributes);
  made.append(text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " "));
  return made;
}
function squareAt2(square, { placed, winning }) {
  const [x, y] = centre(square);
  const plain2 = (x + y) % 200 ? "#e9f2f9" : "#d6e6f2";
  const fill = winning.includes(square) ? "#b9ebc4" : placed?.[0] === square ? "#fff3c4" : plain2;
  return [
    svgElement("rect", { x: x - 48, y: y - 48, width: 96, height: 96, rx: 11, fill }),
    words(square, { x: x - 43, y: y + 43, "font-size": 17, fill: "#53697d" })
  ];
}
function playersAround(record, scene) {
  return COLORS.flatMap((color) => {
    const [y, name] = [color === "gray" ? -40 : 642, [...playersOf(record)[color]]];
    const cut = name.length > LONGEST_NAME2 ? [...name.slice(0, LONGEST_NAME2 - 1), "…"] : name;
    const pool = poolOf(scene, color).map(
      (piece, at, { length }) => svgElement("use", {
        href: `#${piece}`,
        transform: `translate(${620 - 36 * (length - at)} ${y}) scale(0.42)`
      })
    );
    return [words(cut.join(""), { y: y + 9, "font-size": 26 }), ...pool];
  });
}
function diagramOf(record, step, caption) {
  const scene = step.position;
  const svg = svgElement("svg", {
    width: WIDTH,
    height: HEIGHT,
    viewBox: `-40 -85 ${WIDTH} ${HEIGHT}`,
    fill: "#2b2622",
    "font-family": "system-ui, sans-serif"
  });
  svg.append(
    svgElement("rect", { x: -40, y: -85, width: WIDTH, height: HEIGHT, fill: "#fffaf2" }),
    svgElement("rect", { x: -10, y: -10, width: 620, height: 620, rx: 20, fill: "#7fa6c4" }),
    ...BED.flatMap((square) => squareAt2(square, scene)),
    ...tracesOf(scene, centre),
    ...Object.entries(scene.pieces).map(
      ([square, piece]) => svgElement("use", { href: `#${piece}`, transform: `translate(${centre(square)})` })
    ),
    ...drawingShapes(drawingsIn(commentsOf(step)), centre),
    ...playersAround(record, scene),
    words(caption, { y: 705, "font-size": 28, "font-weight": 600 })
  );
  return svg;
}
async function pictureOf(record, step, caption) {
  const svg = diagramOf(record, step, caption);
  svg.prepend(document.querySelector(".artwork defs")?.cloneNode(true) ?? "");
  const source = encodeURIComponent(new XMLSerializer().serializeToString(svg));
  const image = element("img", { src: `data:image/svg+xml,${source}` });
  await image.decode();
  const canvas = element("canvas", {
    width: WIDTH,
    height: HEIGHT,
    role: "img",
    ariaLabel: caption
  });
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  return canvas;
}

// study/exporting-view.ts
function offerDownloads({ page, study, tell, askQuestion, request }) {
  const parts = partsIn(page.root, { download: "button", "save-as": "button" });
  const { games: games2, setting } = study;
  async function download(content, name, own, remark = "") {
    if (!await deliver(content, name)) return;
    const left = games2.changes().length - own.filter(({ changed }) => changed).length;
    const others = left && !study.host?.own ? ` Not in it: ${counted(left, "other changed game")}. Choose one under Games to download it.` : "";
    tell(`Downloading ${name}.${remark}${others}`);
  }
  async function saveAs(to) {
    const { file, own } = games2.downloadWith(study.game);
    const text = own.map(textOf).join("\n");
    const content = to === "boop" ? text : await request("write", { text, to });
    const title = own.length > 1 ? setting.title ?? "" : nameOf(study.record);
    const name = file ? `${file.name.replace(/(.)\.[^.]*$/, "$1")}.${to}` : fileName(title, to);
    const leftOut = file && games2.problems.errors ? " Games with errors are not in it." : "";
    if (content) download(content, name, own, leftOut);
  }
  async function downloadOpenedFile({ name, data }, own) {
    const changed = own.filter((game) => game.changed).map((game) => ({ text: textOf(game), id: game.id, number: game.original?.number }));
    const offerText = (why) => {
      const leftOut = games2.problems.errors ? ", without those that have errors" : "";
      askQuestion(`${why} You can have the games as a new text file${leftOut}.`, [
        button("Download as text", () => saveAs("boop"), "primary")
      ]);
    };
    const content = changed.length ? await request("rewrite", { name, data, games: changed }, offerText) : bytesOf(data);
    if (content) download(content, name, own);
  }
  parts.download.onclick = () => {
    const { file, own } = games2.downloadWith(study.game);
    return file ? downloadOpenedFile(file, own) : saveAs("boop");
  };
  parts["save-as"].hidden = !setting.place;
  parts["save-as"].onclick = () => {
    const answers = FORMATS.map(([to, label]) => button(label, () => saveAs(to)));
    askQuestion(`Save ${counted(games2.downloadWith(study.game).own.length, "game")} as`, answers);
  };
  return function draw() {
    parts.download.hidden = Boolean(study.host) && !study.game.file && !games2.files.length;
  };
}
var hasComments = ({ preface, moves }) => preface.some(isPersonal) || moves.some((move) => move.comments.some(isPersonal) || move.variations.some(hasComments));
var EMBEDDING = "Copy this into your page's HTML. The frame shows the board at this position.";
function offerSharing({ page, study, tell }) {
  const parts = partsIn(page.root, {
    share: "button",
    copy: "button",
    sharing: "dialog",
    picture: "div",
    shared: "textarea",
    "copy-shared": "button",
    "save-picture": "button",
    "left-out": "p",
    "comments-choice": "label",
    "with-comments": "input",
    send: "button",
    "send-picture": "button",
    embed: "button"
  });
  let isEmbedding = false;
  function offerSending(key, message) {
    key.hidden = !navigator.canShare?.(message);
    key.onclick = () => navigator.share(message).then(() => parts.sharing.close(), console.warn);
  }
  function show(text, picture, linked) {
    parts.embed.hidden = !linked?.embedding;
    parts.embed.onclick = () => {
      isEmbedding = true;
      show(linked.embedding, picture, { remark: EMBEDDING });
    };
    parts.shared.value = text;
    parts.picture.replaceChildren(picture?.canvas ?? "", linked?.code ?? "");
    say(parts["left-out"], linked?.remark);
    parts["save-picture"].hidden = !picture;
    parts["save-picture"].onclick = () => picture && deliver(picture.file, picture.file.name);
    offerSending(parts.send, { text });
    offerSending(parts["send-picture"], { files: picture ? [picture.file] : [] });
    parts["comments-choice"].hidden = !linked || !hasComments(study.record);
    if (!parts.sharing.open) parts.sharing.showModal();
  }
  function copyShown() {
    parts.shared.select();
    parts.shared.setSelectionRange(0, parts.shared.value.length);
    if (!document.execCommand("copy")) return;
    parts.sharing.close();
    tell("Copied.");
  }
  function whereToFind() {
    const { game, shown, setting } = study;
    const here = page.navigation.here();
    const isHosted = setting.is_linkable && here.protocol.startsWith("http");
    return isHosted && game.original && !game.changed ? new URL(study.linkTo(shown), here).href : positionText(shown.position);
  }
  parts["copy-shared"].onclick = copyShown;
  parts.copy.onclick = () => {
    show(textOf(study.game));
    copyShown();
  };
  parts["with-comments"].onchange = share;
  parts.share.onclick = () => {
    parts["with-comments"].checked = isEmbedding = false;
    share();
  };
  async function share() {
    const withComments2 = parts["with-comments"].checked;
    const { rules } = study;
    const record = seenByOthers(structuredClone(study.record));
    const shown = addTried(record, study.shown);
    const { turn, winner } = shown.position;
    const onBed = `${capital(turn ?? winner ?? "")} ${turn ? "to move" : "has won"}.`;
    const verdict = turn && !isPuzzle(record) ? verdictOf(record) : "";
    const state = verdict ? `${onBed} In the end: ${verdict}` : onBed;
    const after = shown.move ? `After ${stepName(record, shown)}, ` : "";
    const title = isPuzzle(record) && shown.move ? "Puzzle" : nameOf(record);
    const ruleSet = rules === "instant-win" ? "" : `Rules: ${rules}. `;
    const linked = await study.host?.share(record, shown, withComments2);
    const text = `${title}. ${ruleSet}${after}${state}
${linked?.link ?? whereToFind()}`;
    const canvas = await pictureOf(record, shown, after + onBed);
    canvas.toBlob((png) => {
      const file = png && new File([png], fileName(`${title} ${after}`, "png"), { type: png.type });
      if (withComments2 !== parts["with-comments"].checked) return;
      show(text, file ? { canvas, file } : void 0, linked);
      if (isEmbedding) parts.embed.click();
    });
  }
}

// ui/repairs.ts
function repairCards({ games: games2, left }, onChosen2) {
  const cards = games2.map(
    (slips) => element(
      "div",
      { className: "card repairs" },
      element("strong", {}, slips.headline),
      ...slips.candidates.map(
        ({ share, edits, record }, at) => element(
          "div",
          {},
          ...edits.map((edit) => element("p", {}, edit)),
          button(
            share ? `Take this game (${share} likely)` : "Take the true game",
            () => onChosen2(record, slips),
            at ? "" : "primary"
          )
        )
      ),
      ...slips.caveats.map((caveat) => element("p", {}, caveat))
    )
  );
  const rest = left ? `Not searched: ${counted(left, "more faulty game")}.` : "";
  const remark = rest || (cards.length ? "" : "No slip in the moves was found.");
  return remark ? [...cards, element("p", {}, remark)] : cards;
}

// study/faults-view.ts
var NEEDS_A_TERMINAL = /`boop | --\w/;
var withCommandLines = (text) => text.split(/`(boop [^`]+)`/).map((part, at) => at % 2 ? element("code", {}, part) : part);
function markedExcerpt({ excerpt, offset, width }) {
  const part = (from, to) => [...excerpt].slice(from, to).join("");
  const mark = element("mark", {}, part(offset, offset + width) || " ");
  return element("pre", {}, part(0, offset), mark, part(offset + width));
}
function problemCard(problem, hasTerminal) {
  const { severity, headline, subject, excerpt, message, scene } = problem;
  const hint = hasTerminal || !NEEDS_A_TERMINAL.test(problem.hint ?? "") ? problem.hint : null;
  return element(
    "div",
    { className: `card ${severity}` },
    element("strong", {}, hasTerminal ? headline : subject),
    excerpt.trim() && markedExcerpt(problem),
    element("p", {}, message),
    hint && element("p", {}, "Hint: ", ...withCommandLines(hint)),
    scene && pictureOfBed(scene)
  );
}
var hasFaultyGame = ({ shown }) => shown.some(({ severity, game }) => severity === "error" && game);
function faultsView({ page, study, tell, askQuestion, request }) {
  const { games: games2, setting, host } = study;
  const parts = partsIn(page.root, {
    problems: "button",
    "fault-dialog": "dialog",
    faults: "div",
    repair: "button"
  });
  const refuse = (why) => void askQuestion(why, []);
  function showCards(cards, mayRepair) {
    parts.repair.hidden = !mayRepair;
    parts.faults.replaceChildren(...cards);
    parts["fault-dialog"].showModal();
    parts["fault-dialog"].scrollTop = 0;
  }
  function showProblems(problems = games2.problems) {
    const cards = problems.shown.map((problem) => problemCard(problem, !host));
    showCards(cards, hasFaultyGame(problems) && games2.files.length > 0);
  }
  function addAsNew(record) {
    if (host) host.keep([record], askQuestion);
    else study.addGame(record);
  }
  async function putBack(record, { id, number }, file) {
    const mended = [{ text: recordText(record), id, number, file: file.key }];
    const offerNew = (why) => void askQuestion(why, [button("Keep it as a new game", () => addAsNew(record))]);
    if (setting.saves) {
      const reply = await request("save", { place: games2.place, games: mended }, offerNew);
      if (reply?.refusals[0]) offerNew(reply.refusals[0]);
      else if (reply) {
        study.takeMended(reply, file.key, number);
        tell(`${file.name} is mended.`);
      }
      return;
    }
    const content = await request("rewrite", { ...file, games: mended }, offerNew);
    if (!content) return;
    const data = await base64Of(content);
    const files = games2.files.map((one) => one === file ? { ...file, data } : one);
    const opened = await request("read", { files }, refuse);
    if (!opened) return;
    study.takeMended({ ...opened, files }, file.key, number);
    askQuestion(`The game is repaired here. To keep it so, download a new ${file.name}.`, [
      button("Download the file", () => deliver(content, file.name), "primary")
    ]);
  }
  function offerPlaces(record, slips) {
    const file = games2.files[slips.file];
    parts["fault-dialog"].close();
    if (!setting.saves && !setting.opens) return addAsNew(record);
    askQuestion("Where is the repaired game to go?", [
      button(`Back into ${file.name}`, () => putBack(record, slips, file), "primary"),
      button(host ? "To my games" : "Into a new game", () => addAsNew(record))
    ]);
  }
  parts.problems.onclick = () => showProblems();
  parts.repair.onclick = async () => {
    parts["fault-dialog"].close();
    const found = await request("repairs", { files: games2.files }, refuse);
    if (found) showCards(repairCards(found, offerPlaces), false);
  };
  function draw() {
    const { errors, warnings } = games2.problems;
    const found = [
      errors && counted(errors, "error"),
      warnings && counted(warnings, "warning")
    ].filter(Boolean);
    say(parts.problems, found.length > 0 && `Show ${found.join(" and ")}`);
    parts.problems.classList.toggle("notice", errors > 0);
  }
  return { draw, showProblems };
}

// ui/working.ts
async function askPatiently(page, words2, name, request) {
  const stopping = new AbortController();
  const stop = () => stopping.abort();
  const [label, progress] = [element("span", {}, words2), element("progress", { ariaLabel: words2 })];
  const bar = element("div", { className: "card working", role: "status" }, label, progress);
  bar.append(button("Stop", stop));
  page.root.append(bar);
  page.signal.addEventListener("abort", stop, { signal: stopping.signal });
  const answer = await page.ask(name, request, {
    signal: stopping.signal,
    onProgress(share) {
      label.textContent = share === null ? "Getting ready…" : words2;
      if (share) progress.value = share;
    }
  });
  page.signal.removeEventListener("abort", stop);
  bar.remove();
  return stopping.signal.aborted ? "stopped" : answer;
}

// study/view.ts
var DOING = {
  read: "Reading…",
  write: "Writing…",
  rewrite: "Writing…",
  review: "Reviewing…",
  repairs: "Looking for slips…"
};
function studyView(page, study) {
  const parts = partsIn(page.root, { message: "p", bed: "div" });
  let messages = 0;
  async function tell(text) {
    const own = ++messages;
    say(parts.message, text);
    await page.pause(2500 + 60 * text.length);
    if (own === messages) say(parts.message, "");
  }
  const request = async (name, asked, onRefusal = tell) => {
    const words2 = DOING[name];
    const answer = await (words2 ? askPatiently(page, words2, name, asked) : page.ask(name, asked));
    if (answer === "stopped") return null;
    if (answer?.ok) return answer.reply;
    onRefusal(answer?.error ?? "The server does not answer. Your work is still here.");
    return null;
  };
  function shownLine(step = study.step) {
    const { record, rules } = study;
    const line = lineTo(record, step);
    return { text: recordText(line), position: step.position, played: turnsOf(line), rules };
  }
  return {
    page,
    study,
    draw: () => study.listener.draw(),
    tell,
    askQuestion: questionDialog(page.root),
    request,
    search: (effort, onRefusal, step) => request("lines", { ...effort, ...shownLine(step) }, onRefusal),
    computerMove(level, onRefusal) {
      const seed = Math.floor(Math.random() * 2 ** 32);
      return request("move", { level, seed, ...shownLine() }, onRefusal);
    },
    linkTo(step, ...content) {
      const link = element("a", { href: study.linkTo(step) }, ...content);
      link.onclick = (event) => {
        if (event.ctrlKey || event.metaKey) return;
        event.preventDefault();
        study.goTo(step);
        parts.bed.scrollIntoView({ block: "nearest" });
      };
      return link;
    }
  };
}
function oncePerRecord(study, draw) {
  let drawn;
  return () => {
    if (drawn !== study.steps) draw();
    drawn = study.steps;
  };
}
var joinFacts = (...facts) => facts.filter(Boolean).join(" · ");

// study/finder-view.ts
function changeWords(study, game) {
  if (study.isOrphaned(game)) return "your version";
  return study.isLeftOver(game) ? "changed, of an earlier file" : "changed";
}
function rowFor(study, game, isSolved) {
  const record = recordOf(game);
  const facts = joinFacts(
    aboutOf(study.setting.title ? withTags(record, { Event: "" }) : record),
    !isPuzzle(record) && counted(record.moves.length, "move"),
    game.changed && changeWords(study, game)
  );
  const row = element(
    "a",
    { href: study.linkToGame(game) },
    element("strong", {}, nameOf(record)),
    element("b", {}, isPuzzle(record) ? isSolved && "Solved" : record.tags.Result),
    element("small", {}, facts)
  );
  if (game === study.game) row.setAttribute("aria-current", "true");
  return row;
}
function finderView(view) {
  const { page, study } = view;
  const parts = partsIn(page.root, {
    find: "button",
    finder: "dialog",
    filters: "form",
    player: "input",
    round: "select",
    result: "select",
    count: "p",
    found: "div"
  });
  let listed2 = [];
  function listGames() {
    const [games2, solved] = [study.games.inPlayingOrder(), study.games.solvedIds()];
    listed2 = games2.map((game) => ({
      row: rowFor(study, game, solved.includes(game.id)),
      fits: searchable(recordOf(game).tags)
    }));
    const rounds = new Set(
      games2.map((game) => roundName(recordOf(game).tags.Round)).filter(Boolean)
    );
    const chosen = parts.round.value;
    parts.round.replaceChildren(
      new Option("Any round", ""),
      ...Array.from(rounds, (name) => new Option(name, name, false, name === chosen))
    );
  }
  function filterGames() {
    const search = {
      player: parts.player.value,
      round: parts.round.value,
      result: parts.result.value
    };
    const found = listed2.filter(({ fits }) => fits(search));
    parts.found.replaceChildren(...found.map(({ row }) => row));
    parts.count.textContent = `${found.length.toLocaleString("en")} of ${listed2.length.toLocaleString("en")} games`;
  }
  function show() {
    listGames();
    filterGames();
    parts.finder.showModal();
    parts.found.querySelector("[aria-current]")?.scrollIntoView({ block: "center" });
  }
  parts.find.onclick = () => {
    page.navigation.remember();
    study.isListing = true;
    view.draw();
  };
  parts.finder.onclose = () => {
    if (!study.isListing || parts.finder.open) return;
    study.isListing = false;
    view.draw();
    page.navigation.forget();
  };
  parts.filters.oninput = filterGames;
  parts.filters.onsubmit = (event) => {
    event.preventDefault();
    parts.found.querySelector("a")?.click();
  };
  parts.found.onclick = (event) => {
    const link = controlAt(event.target);
    if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    study.visit(link.hash);
    scrollTo(0, 0);
  };
  return function draw() {
    parts.find.hidden = study.games.all.length < 2;
    if (!study.isListing) parts.finder.close();
    else if (!parts.finder.open) show();
  };
}

// study/graph-view.ts
var hasEvaluations = (record) => record.moves.some((move) => move.eval);
function chanceAt({ move, parent, position }, logOdds) {
  if (move?.eval) return winningChance(move.eval, logOdds);
  if (position.winner && parent?.move?.eval) return position.winner === "orange" ? 100 : 0;
  return null;
}
function judgedRuns({ mainSteps, logOdds }) {
  const runs = [[]];
  for (const step of mainSteps) {
    const chance = chanceAt(step, logOdds);
    if (chance === null) runs.push([]);
    else runs[runs.length - 1].push({ ply: step.ply, y: 100 - chance });
  }
  return runs.filter((run) => run.length);
}
function graphView({ page, study, linkTo }) {
  const parts = partsIn(page.root, {
    graph: "figure",
    curve: "svg",
    cursor: "div",
    "graph-marks": "div",
    axis: "div",
    now: "section",
    "orange-name": "span",
    "orange-chance": "b",
    "gray-name": "span",
    "gray-chance": "b"
  });
  parts.curve.onclick = ({ clientX }) => {
    const { left, width } = parts.curve.getBoundingClientRect();
    study.goTo(study.mainSteps[Math.ceil(study.record.moves.length * (clientX - left) / width)]);
  };
  const xOf = (ply) => 100 * Math.max(ply - 0.5, 0) / study.record.moves.length;
  function areasOf(run) {
    const [first, last] = [run[0], run[run.length - 1]];
    const [left, right] = [xOf(first.ply - 0.5), xOf(last.ply + 0.5)];
    const curve = [
      [left, first.y],
      ...run.map(({ ply, y }) => [xOf(ply), y]),
      [right, last.y]
    ].join(" ");
    return [
      svgElement("polygon", { class: "orange", points: `${left},100 ${curve} ${right},100` }),
      svgElement("polygon", { class: "gray", points: `${left},0 ${curve} ${right},0` })
    ];
  }
  function markAt(step) {
    const chance = chanceAt(step, study.logOdds);
    if (!step.move?.mark || chance === null) return [];
    const [link, name] = [linkTo(step, step.move.mark), stepName(study.record, step)];
    Object.assign(link, { tabIndex: -1, title: name, ariaLabel: `Graph: ${name}` });
    link.dataset.mark = step.move.mark;
    link.style.left = `${xOf(step.ply)}%`;
    link.style.top = `${100 - chance}%`;
    return link;
  }
  function numberAt({ ply }) {
    const every = 5 * Math.ceil(study.record.moves.length / 80);
    const label = labelOf(study.record, ply - 1);
    const isRound = !label.endsWith("...") && parseInt(label) % every === 0;
    if (ply !== 1 && !(isRound && ply > every)) return [];
    const number = element("span", {}, String(parseInt(label)));
    number.style.left = `${xOf(ply)}%`;
    return number;
  }
  const drawCurve = oncePerRecord(study, () => {
    const isShown = hasEvaluations(study.record);
    parts.graph.hidden = !isShown;
    parts.now.classList.toggle("reviewed", isShown);
    if (!isShown) return;
    const middle = svgElement("line", { x2: 100, y1: 50, y2: 50 });
    parts.curve.replaceChildren(...judgedRuns(study).flatMap(areasOf), middle);
    parts["graph-marks"].replaceChildren(...study.mainSteps.flatMap(markAt));
    parts.axis.replaceChildren(...study.mainSteps.flatMap(numberAt));
  });
  function percentsAt(step) {
    const chance = chanceAt(step, study.logOdds);
    if (chance === null) return null;
    const isProven = step.move?.eval?.win_in || step.position.winner;
    const orange = isProven ? chance : unprovenPercent(chance);
    return { orange: `${orange}%`, gray: `${100 - orange}%` };
  }
  function drawCursor() {
    const { step, record } = study;
    const percents = isOffMainLine(step) ? null : percentsAt(step);
    parts.cursor.style.left = `${xOf(onMainLine(step).ply)}%`;
    for (const color of COLORS) {
      parts[`${color}-name`].textContent = playersOf(record)[color];
      parts[`${color}-chance`].textContent = percents?.[color] ?? "";
    }
  }
  return function draw() {
    drawCurve();
    drawCursor();
  };
}

// study/keyboard.ts
var PAUSE = 1500;
var IGNORED_KEYS = ["shift", "capslock", "backspace", "dead"];
var PART_OF_WRITING = ["enter", "delete"];
var DIRECTIONS = {
  arrowleft: [-1, 0],
  arrowright: [1, 0],
  arrowup: [0, -1],
  arrowdown: [0, 1]
};
function shortcutsOf({ page, study }, bed) {
  const { comment } = partsIn(page.root, { comment: "textarea" });
  const always = (id) => {
    const key = partsIn(page.root, { [id]: "button" })[id];
    return () => key.hidden || key.click();
  };
  const studying = (id) => () => study.isBusy || always(id)();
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
      "ctrl s": always(study.setting.saves ? "save" : "download")
    })
  );
}
function typingReader(shortcuts) {
  let letters = "";
  let lastTime = 0;
  const areWords = () => !/^(c?[a-f][1-6]?|[^\p{L}]*)$/u.test(letters) && !shortcuts.has(letters);
  return (name) => {
    if (areWords() && Date.now() - lastTime > PAUSE) letters = "";
    if (areWords() && PART_OF_WRITING.includes(name)) return { isInWords: true };
    if (name.length > 1) {
      [letters, lastTime] = ["", 0];
      return {};
    }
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
function typedMoves({ study }, bed) {
  let run = { undoable: 0, from: study.step, steps: study.steps, time: 0 };
  const goesOn = () => run.steps === study.steps && Date.now() - run.time < 2 * PAUSE;
  return {
    play(square, kind) {
      const start = goesOn() ? run : { undoable: study.history.undo.length, from: study.step };
      bed.tap(square, kind);
      run = { ...start, steps: study.steps, time: Date.now() };
    },
    takeBack() {
      if (goesOn() && study.step.isTried) study.goTo(run.from);
      const count = goesOn() ? study.history.undo.length - run.undoable : 0;
      for (let undone2 = 0; undone2 < count; undone2++) study.undoOrRedo("undo");
      if (study.choice) study.cancelChoice();
    }
  };
}
function makeOneTabStop(squares) {
  for (const [name, square] of squares) {
    square.tabIndex = name === "c3" ? 0 : -1;
    square.onfocus = () => squares.forEach((other) => other.tabIndex = other === square ? 0 : -1);
    square.addEventListener("click", ({ detail }) => detail && square.blur());
  }
}
function moveOnBed(squares, from, [right, down]) {
  const row = ({ style }) => parseInt(style.gridRowStart);
  const column = ({ style }) => parseInt(style.gridColumnStart);
  for (const square of squares.values()) {
    if (row(square) === row(from) + down && column(square) === column(from) + right) square.focus();
  }
}
function keyName({ key, ctrlKey, metaKey, altKey, shiftKey }) {
  const name = key?.toLowerCase();
  if (!name || IGNORED_KEYS.includes(name) || altKey && name.length > 1) return null;
  if ((ctrlKey || metaKey) && !altKey) return shiftKey ? `ctrl shift ${name}` : `ctrl ${name}`;
  return shiftKey && name === "arrowup" ? `shift ${name}` : name;
}
function listenToKeyboard(view, bed) {
  const { page, study } = view;
  const shortcuts = shortcutsOf(view, bed);
  const moves = typedMoves(view, bed);
  const readTyping = typingReader(shortcuts);
  function shortcutFor(name) {
    const hasAlternatives = (study.step.parent?.children.length ?? 0) > 1;
    if (["arrowup", "arrowdown"].includes(name) && !hasAlternatives) return void 0;
    return shortcuts.get(name);
  }
  function onKey(event) {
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

// study/link-view.ts
function linkView({ page, study, askQuestion, tell }) {
  const parts = partsIn(page.root, {
    heading: "p",
    said: "div",
    onwards: "div",
    "undo-move": "button",
    "redo-move": "button",
    "offer-draw": "button",
    mend: "button",
    finish: "button"
  });
  const field = (ariaLabel, value = "") => element("textarea", { className: "link", rows: 4, ariaLabel, value, readOnly: Boolean(value) });
  function news() {
    const { record, step } = study;
    const players = playersOf(record);
    const move = step.move && `${players[step.parent.position.turn]} played ${named(step.position)}.`;
    const offerer = record.tags.DrawOffer?.toLowerCase();
    const offer = offerer && !isOver(record) && `${players[offerer]} offers a draw.`;
    return [!endingOf(record) && move, offer, verdictOf(record)].filter(Boolean).join(" ");
  }
  async function send2(seat) {
    const { steps, record, step } = study;
    const link = await study.host.linkForTurn(record, step, opponentOf(seat));
    if (!link) return tell("This game has grown too long for a link.");
    const text = `boop. ${news()}
${link}`;
    const markSent = () => steps === study.steps && study.change(exchanged);
    if (navigator.canShare?.({ text })) {
      const refusal = await navigator.share({ text }).catch((error) => error);
      if (!refusal) return markSent();
      if (refusal.name === "AbortError") return;
    }
    const shown = field("The message for your friend", text);
    shown.oncopy = markSent;
    const copy = async () => {
      await navigator.clipboard.writeText(text);
      markSent();
      tell("Copied. Paste it into your chat.");
    };
    const refuse = () => tell("This browser lets nothing be copied for you. Select the message, and copy it.");
    askQuestion(
      "Send this to your friend",
      [button("Copy it", () => copy().catch(refuse), "primary")],
      shown
    );
  }
  function askForLink() {
    const shown = field("Your friend's link");
    const open = () => shown.value.trim() && study.host.opensElsewhere(shown.value);
    askQuestion("Paste your friend's message", [button("Open it", open, "primary")], shown);
  }
  function resign(seat) {
    const ending = { Result: WINS[opponentOf(seat)], Termination: "resignation" };
    const key = button(
      "Resign",
      () => study.change((record) => withEnding(record, ending)),
      "primary"
    );
    askQuestion("Give up this game?", [key]);
  }
  parts["offer-draw"].onclick = () => study.change(withDrawOffered);
  return function draw(seat) {
    const { record } = study;
    parts["offer-draw"].hidden = !seat;
    parts["redo-move"].hidden = parts.mend.hidden = Boolean(seat);
    parts.finish.disabled = Boolean(seat) && isOver(record);
    if (!seat) return;
    const standing = linkStanding(record.tags, record.moves.length);
    const friend = playersOf(record)[opponentOf(seat)];
    const what = isOver(record) ? "the result" : "my move";
    const sendKey = (label, className = "") => button(label, () => send2(seat), className);
    const { headline, keys } = {
      unsent: { headline: "Not sent yet", keys: () => [sendKey(`Send ${what}`, "primary")] },
      mine: {
        headline: `Your turn, as ${capital(seat)}`,
        keys: () => [
          isDrawOffered(record) && button("Accept the draw", () => study.change(withDrawAgreed))
        ]
      },
      theirs: {
        headline: `Waiting for ${friend}`,
        keys: () => [sendKey("Send again"), button("Paste their link", askForLink)]
      },
      over: { headline: "The game is over", keys: () => [sendKey("Send again")] }
    }[standing];
    const words2 = news() || "Tap a square, and then send your move.";
    parts.heading.replaceChildren(element("strong", {}, headline));
    parts.said.replaceChildren(
      element("p", {}, words2),
      element("p", { className: "soft" }, study.host?.linkAdvice)
    );
    refill(parts.onwards, [standing, record.tags], keys);
    parts["undo-move"].disabled = standing !== "unsent";
    parts["offer-draw"].disabled = isOver(record) || standing === "mine" || Boolean(record.tags.DrawOffer);
    parts.finish.textContent = "Resign";
    parts.finish.onclick = () => resign(seat);
    parts["undo-move"].onclick = () => study.change(withoutUnsent);
  };
}

// core/levels.ts
var LEVELS = [
  { number: 1, depth: 1, ranks: 8192, notices: 1, misjudges: 300, name: "Sleepy" },
  { number: 1.5, depth: 1, ranks: 8192, notices: 2, misjudges: 260, name: "" },
  { number: 2, depth: 1, ranks: 8192, notices: 3, misjudges: 200, name: "Playful" },
  { number: 2.5, depth: 1, ranks: 8192, notices: 5, misjudges: 140, name: "" },
  { number: 2.8, depth: 1, ranks: 8192, notices: 7, misjudges: 105, name: "" },
  { number: 3, depth: 1, ranks: 8192, notices: 9, misjudges: 80, name: "Curious" },
  { number: 3.2, depth: 1, ranks: 8192, notices: 13, misjudges: 58, name: "" },
  { number: 3.5, depth: 1, ranks: 8192, notices: 18, misjudges: 45, name: "" },
  { number: 3.8, depth: 2, ranks: 8192, notices: 17, misjudges: 45, name: "" },
  { number: 4, depth: 2, ranks: 8192, notices: 22, misjudges: 35, name: "Clever" },
  { number: 4.2, depth: 2, ranks: 8192, notices: 33, misjudges: 28, name: "" },
  { number: 4.5, depth: 2, ranks: 8192, notices: 48, misjudges: 22, name: "" },
  { number: 4.7, depth: 2, ranks: 3, notices: 3, misjudges: 17, name: "" },
  { number: 4.9, depth: 3, ranks: 3, notices: 3, misjudges: 23, name: "" },
  { number: 5, depth: 4, ranks: 3, notices: 3, misjudges: 12, name: "Sharp" },
  { number: 5.2, depth: 6, ranks: 3, notices: 3, misjudges: 10, name: "" },
  { number: 5.5, depth: 8, ranks: 3, notices: 3, misjudges: 8, name: "" },
  { number: 5.7, depth: 10, ranks: 3, notices: 3, misjudges: 7, name: "" },
  { number: 5.8, depth: 11, ranks: 3, notices: 3, misjudges: 4, name: "" },
  { number: 6, depth: 14, ranks: 3, notices: 3, misjudges: 1, name: "Full strength" }
];

// core/opponent.ts
var levelNumbered = (level) => LEVELS.find(({ number }) => number === level);
var levelsBeside = (level) => ({
  easier: LEVELS.filter(({ number }) => number < level).at(-1)?.number,
  harder: LEVELS.find(({ number }) => number > level)?.number
});
function computerIn({ tags }) {
  const [color, level] = [COLORS.find((one) => capital(one) === tags.Computer), Number(tags.Level)];
  return color && levelNumbered(level) ? { color, level } : null;
}
function gameAgainst({ color, level }, rules, from) {
  const start = from && positionText(from);
  const isSetUp = from && start !== positionText(emptyBed("orange"));
  const setup = isSetUp ? { pieces: from.pieces, pools: from.pools, turn: from.turn, winning: [] } : null;
  return withTags(
    { ...newRecord({}), setup },
    {
      [capital(color)]: `Computer, level ${level}`,
      Rules: rules === "instant-win" ? "" : rules,
      Position: isSetUp ? start : "",
      Computer: capital(color),
      Level: String(level)
    }
  );
}

// ui/attempt.ts
var PACE = 1300;
var REPLY_SEARCH = { depth: 6, count: 1 };
var paragraph = (className, ...content) => content.some(Boolean) && element("p", { className }, ...content);
var habitWords = (habit, label = "Next time: ") => paragraph("habit", element("strong", {}, label), habit);
function cardOf(attempt, replayKey) {
  const { stage, said, hintWords, isAnswered, task } = attempt;
  const { question, mistake, advice, theme } = task;
  if (stage === "seeing")
    return [paragraph("", `${question} ${mistake?.harm?.words} `, replayKey("Again"))];
  if (stage === "refuted") return [paragraph("wrong", said)];
  if (!isAnswered) {
    const asked = mistake ? `${question} Find a better move.` : question;
    return [paragraph("right", said), paragraph("", asked), paragraph("idea", hintWords)];
  }
  const isSolved = stage === "solved";
  const verdict = element("strong", {}, `${isSolved ? said : hintWords} `);
  const goesOn = isSolved && attempt.frames.length > 1 && !task.isPlayedOut && task.line.length > 1;
  return [
    paragraph(
      "right",
      verdict,
      advice && `${advice.words} `,
      goesOn && "The bed plays it out. ",
      isSolved && replayKey("Watch")
    ),
    mistake && theme && habitWords(theme.habit)
  ];
}
function attemptView(page, setting) {
  const { said, hint, onward, draw } = setting;
  let shown = {};
  async function playOn(attempt) {
    const { frame, frames } = attempt;
    if (attempt.frameNumber + 1 >= frames.length) return;
    await page.pause(PACE);
    if (shown.attempt !== attempt || attempt.frame !== frame) return;
    attempt.frameNumber++;
    draw();
  }
  async function answer(attempt, turn) {
    const [best] = (turn.winner ? null : await setting.search(turn))?.lines ?? [];
    const move = best && turnFor(turn, attempt.task.rules, best.moves[0]);
    const isWinning = (best?.eval.win_in ?? 0) * (turn.turn === "orange" ? 1 : -1) > 0;
    attempt.refute(turn, move && { turn: move, isWinning });
    if (shown.attempt === attempt) draw();
  }
  return function drawAttempt(attempt, next) {
    const { stage, frame, outcome, unanswered, hinted, isAnswered } = attempt;
    const before = shown.attempt === attempt ? shown : {};
    shown = { attempt, frame, outcome, asked: unanswered };
    const change = (work) => () => {
      work();
      draw();
    };
    const replayKey = (label) => {
      const key = button(
        label,
        change(() => attempt.replay()),
        "replay"
      );
      key.dataset.icon = "forward";
      return key;
    };
    const { position, question } = attempt.task;
    refill(
      said,
      [position, question, stage, hinted, attempt.said],
      () => cardOf(attempt, replayKey)
    );
    const retry = { seeing: "Let me try", refuted: "Try again", trying: "", solved: "" }[stage];
    hint.textContent = hinted === "nothing" ? "Hint" : "Show answer";
    hint.disabled = stage === "solved" || hinted === "move" && stage === "trying";
    hint.onclick = change(() => attempt.hint());
    onward.textContent = retry || (isAnswered ? next : "Skip");
    onward.classList.toggle("primary", Boolean(retry) || isAnswered);
    onward.onclick = retry ? change(() => attempt.beginTrying()) : setting.goOn;
    if (outcome && outcome !== before.outcome) {
      setting.onOutcome(attempt, outcome);
      if (stage === "solved") onward.focus({ preventScroll: true });
    }
    if (frame !== before.frame) playOn(attempt);
    if (unanswered && unanswered !== before.asked) answer(attempt, unanswered);
  };
}

// study/notes-view.ts
var NUMBERED_MOVE = /(\d+\.+ C?[a-f][1-6][-=#a-f1-6]*)/;
var LINE_NAMES = { "better-line": "Better", refutation: "It allows" };
var KEY_TO_MARKS = "?! inaccuracy · ? mistake · ?? blunder";
var LONGEST_ROW = 12;
function badge(mark, words2 = mark) {
  const made = element("b", { className: "badge", title: MARKS[mark] }, words2);
  made.dataset.mark = mark;
  return made;
}
function lineRow({ page, study, linkTo }, inLine) {
  const { record, step: current } = study;
  const [steps, kind] = [stepsInLine(inLine), kindOfLine(inLine)];
  const from = Math.max(steps.findIndex((step) => step === current) - LONGEST_ROW / 2, 0);
  const links = steps.slice(from, from + LONGEST_ROW).flatMap((step, at) => {
    const name2 = kind ? named(step.position).replace(/^a /, "") : stepName(record, step);
    const link = linkTo(step, at ? name2.replace(/^\d+\.\.\. /, "") : name2);
    if (step === current) link.setAttribute("aria-current", "step");
    return [" ", link];
  });
  const beyond = steps[from + LONGEST_ROW];
  if (beyond) links.push(" ", linkTo(beyond, "…"));
  async function play() {
    for (const step of [steps[0].parent, ...steps]) {
      study.goTo(step);
      await page.pause(step === steps[0].parent ? PACE / 2 : PACE);
      if (study.step !== step || study.isBusy) return;
    }
  }
  const own = visible(inLine.line.preface.find(isAutomatic) ?? "");
  const name = kind ? button(LINE_NAMES[kind], play, "replay") : element("b", {}, own || (inLine.isTried ? "Trying:" : "Instead:"));
  if (kind) name.dataset.icon = "forward";
  return element("p", { className: `line ${kind ?? ""}` }, name, ...links);
}
var scoreWords = (score = null) => score !== null && `${score < 0 ? "" : "+"}${score.toFixed(2)}`;
function commentsOn(step) {
  const { move, line } = step;
  const opening = startsVariation(step) ? line.preface.filter(isPersonal) : [];
  return [...opening, ...move ? move.comments : line.preface].filter(visible);
}
function figuresRow(record, comment) {
  const [side, accuracy, ...counts] = isAutomatic(comment) && commandsIn(comment).review || [];
  const color = COLORS.find((one) => capital(one) === side);
  if (!color || counts.length !== 3) return null;
  return element(
    "p",
    { className: "figures" },
    element("span", { className: `side ${color}` }, playersOf(record)[color]),
    element("span", {}, element("b", {}, `${accuracy}%`), " accuracy"),
    ...["?!", "?", "??"].map(
      (mark, at) => element("span", { className: +counts[at] ? "" : "none" }, ` ${counts[at]} `, badge(mark))
    )
  );
}
function notesView(view) {
  const { page, study, linkTo } = view;
  const parts = partsIn(page.root, {
    now: "section",
    heading: "p",
    said: "div",
    "main-line": "button",
    moves: "section",
    "keep-tried": "button"
  });
  const links = /* @__PURE__ */ new Map();
  let current;
  parts["main-line"].onclick = () => study.goTo(onMainLine(study.step));
  parts["keep-tried"].onclick = () => study.keepTried();
  function linkedWords(comment) {
    const { record } = study;
    if (!isAutomatic(comment) || !record.preface.includes(comment)) return [visible(comment)];
    const pieces = visible(comment).split(NUMBERED_MOVE);
    const turningPoint = turningPointIn(comment);
    if (turningPoint && !pieces.includes(turningPoint)) pieces.push(" ", turningPoint);
    return pieces.map((piece) => {
      const step = study.mainSteps.find((one) => one.move && numberedMove(record, one) === piece);
      return step ? linkTo(step, piece) : piece;
    });
  }
  function moveLink(step, move) {
    const link = linkTo(step, move.notation, move.mark && badge(move.mark));
    Object.assign(link, {
      className: "move",
      ariaLabel: stepName(study.record, step),
      tabIndex: -1
    });
    links.set(move, link);
    return link;
  }
  const drawRecord = oncePerRecord(study, () => {
    const { record, steps } = study;
    const stepOf = new Map(steps.map((step) => [step.move, step]));
    links.clear();
    const list = moveList(record, (move) => moveLink(stepOf.get(move) ?? steps[0], move));
    const ending = verdictOf(record) || (record.moves.length ? "Unfinished." : "No moves yet.");
    parts.moves.replaceChildren(...list, element("p", { className: "ending" }, ending));
  });
  function markCurrentMove() {
    current?.removeAttribute("aria-current");
    current = links.get(study.step.move) ?? links.get(onMainLine(study.step).move);
    current?.setAttribute("aria-current", "step");
    parts.moves.scrollTop = (current?.offsetTop ?? 0) - parts.moves.clientHeight / 2;
  }
  function howToBegin() {
    const { record, setting } = study;
    if (record.preface.some(isAutomatic)) return "";
    if (record.moves.length) return "Step through the game below, or tap a square to try a move.";
    if (isOver(record)) return "";
    const orOpen = setting.opens && study.isBlank ? ", or drop or paste a record here" : "";
    return `Tap a square to ${study.host ? "try a" : "make the first"} move${orOpen}.`;
  }
  function chanceWords({ move, parent }) {
    const players = playersOf(study.record);
    const color = COLORS.find((one) => players[one] === YOU) ?? parent?.position.turn;
    if (!move?.eval || !color) return "";
    return evaluationWords(move.eval, study.logOdds, color, players[color]).replace(
      /%$/,
      "% to win"
    );
  }
  function drawHeading() {
    const { step, record } = study;
    const isSummary = !step.move && record.preface.some((comment) => commandsIn(comment).review);
    const taken = step.move && !isOffMainLine(step) ? timeTaken(record, step.index) : void 0;
    const facts = joinFacts(
      chanceWords(step),
      !study.host && scoreWords(step.move?.eval?.score),
      taken !== void 0 && `took ${duration(taken)}`,
      taken === void 0 && typeof step.move?.clock === "number" && `${clockText(step.move.clock)} left`,
      isSummary && verdictOf(record)
    );
    parts.heading.replaceChildren(
      element("strong", {}, isSummary ? "Review" : stepName(record, step)),
      " ",
      step.move?.mark ? badge(step.move.mark, MARKS[step.move.mark]) : "",
      " ",
      element("span", { className: "soft" }, facts)
    );
  }
  function drawSaid() {
    const { step, record } = study;
    const { winner } = step.position;
    const won = isOffMainLine(step) && winner && `${capital(winner)} wins.`;
    const isForComputer = (comment) => record.tags.Computer && commandsIn(comment).lesson?.[0] === record.tags.Computer;
    const comments = commentsOn(step).filter((comment) => !isForComputer(comment));
    const lines = [...step.move && isOffMainLine(step) ? [step] : [], ...variationsOf(step)];
    const paragraphs = [
      element("p", { className: "ending" }, won || endsMainLine(step) && verdictOf(record)),
      ...comments.map(
        (comment) => figuresRow(record, comment) ?? element(
          "p",
          { className: saysOutdated(comment) ? "caution" : "" },
          ...linkedWords(comment)
        )
      ),
      element(
        "p",
        { className: "soft" },
        comments.some((one) => commandsIn(one).review) && KEY_TO_MARKS
      ),
      ...lines.map((inLine) => lineRow(view, inLine)),
      element("p", { className: "soft" }, step.move ? turnWords(step.position) : howToBegin())
    ];
    parts.said.replaceChildren(...paragraphs.filter((paragraph2) => paragraph2.textContent));
    parts.now.scrollTop = 0;
  }
  return function draw() {
    parts["main-line"].hidden = !isOffMainLine(study.step) || study.isBlank;
    parts["keep-tried"].hidden = !study.step.isTried;
    drawRecord();
    drawHeading();
    drawSaid();
    markCurrentMove();
  };
}

// core/attempt.ts
var HELPS = ["", "retried", "shown"];
function framesOf({ position, rules }, line, from = position) {
  const kindOf = ({ placed }) => placed[1].startsWith(position.turn) ? "better" : "threat";
  return line.map((turn, at) => {
    const [before, next] = [line[at - 1] ?? from, line[at + 1]];
    if (next)
      return {
        position: turn,
        before,
        hints: ringsAndOutlines(kindOf(next), [next], helpersOf(turn, next))
      };
    const isThreat = deedOf(before, turn, rules)?.kind === "threat";
    const { moves, squares } = isThreat ? threatsIn(turn, rules) : { moves: [], squares: turn.removed };
    return {
      position: turn,
      before,
      hints: ringsAndOutlines(kindOf(turn), moves.slice(0, 1), squares)
    };
  });
}
var Attempt = class {
  task;
  /**
   * How far the attempt has got. In `seeing`, the player first watches what the mistake allowed.
   */
  stage = "trying";
  help = "";
  /** How much of the answer the hints have given away so far. */
  hinted = "nothing";
  /** The feedback on the last move that the player tried. */
  said = "";
  /** A wrong move whose refutation is not known yet. */
  unanswered;
  /** The frames that the bed shows one after another. The last frame stays on the bed. */
  frames = [];
  frameNumber = 0;
  /** How many moves of the task's line have been played. */
  #played = 0;
  constructor(task, beginsWithHarm = false) {
    this.task = task;
    if (beginsWithHarm && task.mistake?.harm) this.stage = "seeing";
    this.replay();
  }
  /** The position in which the player has to find a move now. */
  get position() {
    return this.task.line[this.#played - 1] ?? this.task.position;
  }
  get answer() {
    return this.task.line[this.#played];
  }
  /** How many moves the solver still has to make, in a task that is played out to the win. */
  get movesLeft() {
    return (this.task.line.length - this.#played + 1) / 2;
  }
  get outcome() {
    if (this.stage === "solved") return this.help ? "helped" : "found";
    return this.help ? "missed" : void 0;
  }
  /** Whether the task is over: it is solved, or its answer was shown and need not be played out. */
  get isAnswered() {
    return this.stage === "solved" || this.hinted === "move" && !this.task.isPlayedOut;
  }
  get frame() {
    return this.frames[this.frameNumber] ?? { position: this.position, hints: this.#hints() };
  }
  #hints() {
    const { position, answer, task } = this;
    if (this.hinted === "move") return this.answerFrame.hints;
    if (this.hinted === "idea")
      return outlined("engine", ideaOf(position, answer, task.rules).squares);
    const { line: [played] = [], mark: badge2 } = task.mistake ?? {};
    return played ? [{ kind: "mark", square: played.placed[0], badge: badge2 }] : [];
  }
  /** The frame that highlights the correct move and the pieces that make it work. */
  get answerFrame() {
    const { position, answer, task } = this;
    const cause = task.advice?.squares.length ? task.advice : ideaOf(position, answer, task.rules);
    return { position, hints: ringsAndOutlines("better", [answer], cause.squares) };
  }
  get hintWords() {
    const { position, answer, task, hinted } = this;
    if (hinted === "nothing") return "";
    return hinted === "idea" ? ideaOf(position, answer, task.rules).idea : wholeMove(position, answer, task.rules);
  }
  #show(frames) {
    this.frames = frames;
    this.frameNumber = 0;
  }
  /**
   * Restart the animation: the answer's line if the task is solved, or the mistake and its
   * refutation if the player is watching those.
   */
  replay() {
    const { task } = this;
    if (this.stage === "solved") {
      this.#played = 0;
      this.#show([this.answerFrame, ...framesOf(task, task.line)]);
    } else if (this.stage === "seeing" && task.mistake) {
      const { line, mark: badge2, harm } = task.mistake;
      const [played, ...rest] = framesOf(task, line);
      const mark = { kind: "mark", square: line[0].placed[0], badge: badge2 };
      const lit = ringsAndOutlines("threat", line.slice(1, 2), harm?.squares ?? []);
      this.#show([
        { position: task.position, hints: [] },
        { ...played, hints: [...lit, mark] },
        ...rest
      ]);
    } else {
      this.frameNumber = 0;
    }
  }
  beginTrying() {
    if (this.stage === "solved") return;
    this.stage = "trying";
    this.said = "";
    this.unanswered = void 0;
    this.#show([]);
  }
  /**
   * Return the kind of piece that a tap on `square` places. That is `wanted`, unless the answer is
   * shown on that square: then it is the answer's kind.
   */
  kindOn(square, wanted) {
    const [shownOn, piece] = this.answer.placed;
    return this.hinted === "move" && square === shownOn ? partsOf(piece)[1] : wanted;
  }
  /** Give the next hint: first the idea behind the answer, then the whole move. */
  hint() {
    this.beginTrying();
    this.hinted = this.hinted === "nothing" ? "idea" : "move";
    this.help = this.hinted === "move" ? "shown" : this.help || "retried";
  }
  answerWith(turn) {
    const { task, position, answer } = this;
    const answers = this.#played ? [answer] : task.answers;
    const isWin = turn.winner === position.turn;
    this.#show(framesOf(task, [turn], position));
    if (!isWin && !answers.some(({ notation }) => notation === turn.notation)) {
      this.stage = "refuted";
      this.help ||= "retried";
      this.said = this.#nearMiss(turn, answers);
      this.unanswered = turn;
      return;
    }
    const rest = task.line.slice(this.#played);
    if (task.isPlayedOut && !isWin) {
      this.#show([this.frames[0], { position: rest[1], before: turn, hints: [] }]);
      this.#played += 2;
      this.hinted = "nothing";
      this.said = `Right. The reply is ${named(rest[1])}.`;
      return;
    }
    this.stage = "solved";
    this.said = "Right!";
    if (turn.notation === answer.notation) this.#show(framesOf(task, rest, position));
    else if (!isWin) this.said = `Right! That is about as good as ${named(answer)}.`;
  }
  #nearMiss(turn, answers) {
    const onSameSquare = answers.filter(({ placed }) => placed[0] === turn.placed[0]);
    if (onSameSquare.some(({ placed }) => placed[1] === turn.placed[1]))
      return "The right square, but take back something else.";
    if (onSameSquare.length)
      return `The right square, but it takes a ${partsOf(onSameSquare[0].placed[1])[1]}.`;
    if (turn.notation === this.task.mistake?.line[0].notation) return "That was the mistake.";
    const { kind } = deedOf(this.position, this.answer, this.task.rules) ?? {};
    if (kind === "win") return "That misses a win.";
    if (kind === "row" && !turn.removed.length) return "That misses a row.";
    return this.task.isPlayedOut ? `That does not win in ${this.movesLeft}.` : "Not quite.";
  }
  /**
   * Show how the opponent punishes a wrong move, with the engine's reply if there is one and
   * otherwise with the most obvious reply.
   */
  refute(turn, enginesReply) {
    const { task, position } = this;
    if (this.unanswered !== turn) return;
    this.unanswered = void 0;
    const other = capital(opponentOf(position.turn));
    const reply = enginesReply?.turn ?? mostObviousMove(turn, task.rules);
    if (turn.winner) this.said += ` It leaves ${other} with a winning row.`;
    if (!reply) return;
    const [own, theirs] = [deedOf(position, turn, task.rules), deedOf(turn, reply, task.rules)];
    const wins = enginesReply?.isWinning && !reply.winner ? ` ${other} then wins by force.` : "";
    const start = own ? `${named(turn)} ${own.words}, but` : `after ${named(turn)},`;
    const which = theirs ? `, which ${theirs.words}` : "";
    this.said += ` ${sentence(`${start} ${other} can answer with ${named(reply)}${which}`)}${wins}`;
    this.#show(framesOf(task, [turn, reply], position));
  }
};

// study/practice.ts
var MOMENTS_OF = { guide: keyMoments, retry: mistakesOf };
var Practice = class _Practice {
  attempt;
  /** The step of the mistaken move, or the start of a puzzle. */
  step;
  course;
  isLesson;
  #game;
  constructor({ record, steps }, step, course, isLesson = false) {
    const task = step.move ? taskAt(record, step) : taskOfPuzzle(record, steps);
    this.attempt = new Attempt(task, course?.kind === "guide");
    this.step = step;
    this.course = course;
    this.isLesson = isLesson;
    this.#game = { record, steps };
  }
  static begun(game, kind, color) {
    const moments = MOMENTS_OF[kind](game.record, game.steps, color);
    return new _Practice(game, moments[0], { kind, color, moments, found: 0 });
  }
  /**
   * Return the practice that a URL's parameters ask for at a step, or null. The start of a puzzle
   * always opens as practice.
   */
  static linked(game, step, wanted) {
    const [asked, color] = [wanted.get("practice"), step.parent?.position.turn];
    const kind = asked === "guide" ? "guide" : "retry";
    const moments = asked && color ? MOMENTS_OF[kind](game.record, game.steps, color) : [];
    const found = Math.min(Number(wanted.get("found")) || 0, moments.length);
    const isMoment = color && moments.some((one) => one === step);
    if (!isMoment && (step.move || !isPuzzle(game.record))) return null;
    const course = isMoment ? { kind, color, moments, found } : void 0;
    const practice = new _Practice(game, step, course, Boolean(course) && wanted.has("lesson"));
    practice.attempt.help = HELPS.find((one) => one === wanted.get("help")) ?? "";
    return practice;
  }
  /** The URL parameters, apart from the step, that restore this practice after a reload. */
  get link() {
    const { course, attempt, isLesson } = this;
    return [
      course && `&practice=${course.kind}&found=${course.found}`,
      attempt.help && `&help=${attempt.help}`,
      isLesson ? "&lesson" : ""
    ].join("");
  }
  /** The number of the current mistake in its series, counted from 1. */
  get number() {
    return (this.course?.moments.findIndex((moment) => moment === this.step) ?? 0) + 1;
  }
  get frame() {
    return this.isLesson ? this.attempt.answerFrame : this.attempt.frame;
  }
  /**
   * Return the practice for the next mistake, or the closing lesson after the last, or else null.
   */
  next() {
    const { course, attempt } = this;
    if (!course || this.isLesson) return null;
    const { moments, color } = course;
    const after = { ...course, found: course.found + Number(attempt.outcome === "found") };
    const next = moments[this.number];
    const step = next ?? lessonMoment(this.#game.record, moments, color) ?? this.step;
    return new _Practice(this.#game, step, after, !next);
  }
};

// study/practice-view.ts
function learnersIn({ record, host }) {
  const computer = computerIn(record);
  const own = computer ? opponentOf(computer.color) : host?.coach.colorIn(record);
  return own ? [own] : COLORS;
}
function practiceView(view) {
  const { page, study, tell } = view;
  const coach = study.host?.coach;
  const parts = partsIn(page.root, {
    guide: "button",
    retry: "button",
    answer: "button",
    onward: "button",
    stop: "button",
    heading: "p",
    said: "div"
  });
  const drawAttempt = attemptView(page, {
    said: parts.said,
    hint: parts.answer,
    onward: parts.onward,
    draw: view.draw,
    search: async (turn) => study.hasEngine && study.practice?.course ? view.search(REPLY_SEARCH, () => {
    }, triedStep(study.shown, turn)) : null,
    onOutcome({ task, stage, help }, outcome) {
      if (task.isPlayedOut && stage === "solved" && help !== "shown")
        study.games.markSolved(study.game);
      if (task.mistake) coach?.noteTry(task, outcome);
    },
    goOn: () => study.practice?.course ? practise(study.practice.next()) : goToNextPuzzle()
  });
  parts.guide.onclick = () => askWhose("guide");
  parts.retry.onclick = () => isPuzzle(study.record) ? study.visit(study.linkToGame(study.game)) : askWhose("retry");
  parts.stop.onclick = () => practise(null);
  function begin(kind, color) {
    study.listener.remember();
    tell("");
    practise(Practice.begun(study, kind, color));
  }
  function practise(practice) {
    study.practise(practice);
    scrollTo(0, 0);
  }
  function askWhose(kind) {
    const { record, steps, mainSteps } = study;
    const [learners, noun] = [learnersIn(study), kind === "guide" ? "moment" : "mistake"];
    const counts = learners.map((color) => MOMENTS_OF[kind](record, steps, color).length);
    if (!counts.some(Boolean)) {
      return tell(
        "No better move is written beside the mistakes. Add one as a variation, or have the game reviewed."
      );
    }
    if (learners.length === 1) return begin(kind, learners[0]);
    const answers = learners.map((color, at) => {
      const label = `${playersOf(record)[color]}: ${counted(counts[at], noun)}`;
      return Object.assign(
        button(label, () => begin(kind, color)),
        { disabled: !counts[at] }
      );
    });
    const all = mainSteps.filter((step) => isMistake(step.move)).length;
    const without = kind === "retry" ? all - counts[0] - counts[1] : 0;
    const leftOut = without ? ` ${without} with no better move written beside it will be left out.` : "";
    view.askQuestion(`Which player's ${noun}s?${leftOut}`, answers);
  }
  function goToNextPuzzle() {
    const { games: games2 } = study;
    const next = games2.puzzleAfter(study.game);
    if (next) return study.visit(study.linkToGame(next));
    practise(null);
    const puzzles = games2.all.filter((game) => isPuzzle(recordOf(game)));
    const solvedIds = games2.solvedIds();
    const solved = puzzles.filter(({ id }) => solvedIds.includes(id));
    tell(`You have solved ${solved.length} of ${puzzles.length}.`);
  }
  function headingOf({ attempt, step, course, number }) {
    const { task, stage, help, movesLeft } = attempt;
    if (!course || !step.move) {
      const solved = help === "shown" ? "That was the answer" : "Solved";
      const asked = `${capital(task.position.turn ?? "")} to win in ${movesLeft}`;
      return [element("strong", {}, stage === "solved" ? solved : asked)];
    }
    const move = `Move ${parseInt(numberedMove(study.record, step))}`;
    return [
      element("strong", {}, task.theme?.title ?? "A stronger move"),
      " ",
      isTurningPoint(study.record, step) ? badge("??", "Turning point") : "",
      " ",
      element(
        "span",
        { className: "soft" },
        joinFacts(move, `${number} of ${course.moments.length}`)
      )
    ];
  }
  function claimKey(color) {
    const name = study.record.tags[capital(color)];
    if (!coach || !study.host?.own || !name || learnersIn(study).length === 1) return null;
    return button(
      `I am ${name}: count this in my progress`,
      () => {
        coach.claim(name);
        view.draw();
      },
      "replay"
    );
  }
  function drawLesson({ kind, color, moments, found }) {
    const { record, steps } = study;
    const lesson = lessonFor(record, color);
    const count = MOMENTS_OF.retry(record, steps, color).filter(
      ({ move }) => themeOf(move) === lesson
    ).length;
    const often = lesson ? `“${lesson.title}” cost you most${count > 1 ? `, ${count} times` : ""}. ` : "";
    parts.heading.replaceChildren(element("strong", {}, lesson ? "The lesson" : "That was all"));
    refill(parts.said, [color, found, learnersIn(study)], () => [
      lesson && habitWords(lesson.habit, "One habit: "),
      paragraph("soft", `${often}You found ${found} of ${moments.length} at the first try.`),
      claimKey(color)
    ]);
    Object.assign(parts.answer, {
      textContent: "Done",
      disabled: false,
      onclick: () => practise(null)
    });
    parts.onward.classList.add("primary");
    parts.onward.textContent = lesson && coach ? "Practise it" : kind === "guide" ? "Retry all" : "Again";
    parts.onward.onclick = () => lesson && coach ? coach.practise(lesson) : begin("retry", color);
  }
  return function draw(practice) {
    const { attempt, course, number } = practice;
    parts.stop.ariaLabel = parts.stop.title = course ? "Stop" : "Study it";
    if (course && practice.isLesson) return drawLesson(course);
    parts.heading.replaceChildren(...headingOf(practice));
    const isLast = course ? number === course.moments.length : !study.games.puzzleAfter(study.game);
    drawAttempt(attempt, isLast ? "Finish" : "Next");
  };
}

// study/menu-view.ts
function offered(study) {
  const { record, setting, host, mainSteps, hasEngine } = study;
  const learners = learnersIn(study);
  const isOwnMistake = ({ move, parent }) => isMistake(move) && learners.some((color) => color === parent?.position.turn);
  return {
    guide: learners.some((color) => mistakesOf(record, mainSteps, color).length),
    retry: isPuzzle(record) || mainSteps.some(isOwnMistake),
    review: hasEngine && record.moves.length > 0 && !study.isReviewed,
    play: hasEngine,
    explore: !isContested(record),
    "set-up": !isContested(record),
    abandon: setting.has_engine && isContested(record) && !isOver(record),
    open: setting.opens > 0 && (!host || study.isBlank),
    new: !host
  };
}
function likeliest(study, offers) {
  const { record, step } = study;
  if (step.move && !(endsMainLine(step) && isOver(record))) return null;
  const wanted = isPuzzle(record) ? "retry" : offers.review ? "review" : "guide";
  const choice = study.isBlank ? "open" : wanted;
  return offers[choice] ? choice : null;
}
function menuView({ page, study, askQuestion }) {
  const parts = partsIn(page.root, {
    more: "button",
    menu: "dialog",
    next: "button",
    resume: "button"
  });
  const entries = partsIn(page.root, {
    guide: "button",
    retry: "button",
    review: "button",
    play: "button",
    explore: "button",
    "set-up": "button",
    abandon: "button",
    open: "button",
    new: "button"
  });
  parts.resume.onclick = () => study.visit(`${study.linkToGame(study.game)}&play`);
  entries.abandon.onclick = () => {
    const abandon = () => {
      study.change(abandoned);
      study.history.clear();
      study.stopPlaying();
    };
    const question = "Abandon this game? It cannot go on, and the engine can be used on it. No message is sent.";
    askQuestion(question, [button("Abandon", abandon, "primary")]);
  };
  parts.more.onclick = () => parts.menu.showModal();
  parts.menu.addEventListener(
    "click",
    ({ target, clientX, clientY }) => {
      const { left, right, top, bottom } = parts.menu.getBoundingClientRect();
      const isInside = clientX > left && clientX < right && clientY > top && clientY < bottom;
      if (controlAt(target) || target === parts.menu && !isInside) parts.menu.close();
    },
    true
    // before a choice opens a dialog of its own
  );
  return function draw() {
    const offers = offered(study);
    for (const [id, entry] of Object.entries(entries))
      entry.hidden = !offers[id];
    entries.retry.textContent = isPuzzle(study.record) ? "Solve the puzzle" : "Retry my mistakes";
    entries.review.disabled = study.isReviewing;
    parts.resume.hidden = !study.mayPlay || isOver(study.record) && !isContested(study.record);
    const choice = likeliest(study, offers);
    parts.next.hidden = !choice || study.isReviewing;
    if (!choice) return;
    parts.next.textContent = entries[choice].textContent;
    parts.next.dataset.icon = entries[choice].dataset.icon;
    parts.next.onclick = () => entries[choice].click();
  };
}

// core/setup.ts
var BY_LETTER = {
  o: "orange-kitten",
  O: "orange-cat",
  g: "gray-kitten",
  G: "gray-cat"
};
var PASTED = /^(?:([^]*(?:to move|has won)\.)\s+)?["“'`]?(\w*(?:\/\w*){3,}(?:\s+\w+){0,3})["”'`.]{0,2}$/;
var LONGEST_PASTED = 1e3;
function positionOf({ pieces, cats, turn }) {
  const pool = (color) => [
    Math.max(PIECES - countOf(pieces, color) - cats[color], 0),
    cats[color]
  ];
  return { pieces, pools: { orange: pool("orange"), gray: pool("gray") }, turn, winning: [] };
}
function readSetup(text) {
  const [bed, turn, ...counts] = text.trim().split(/\s+/);
  if (counts.length !== 2) {
    return "A position has four parts: the bed, who moves, and the cats in each pool.";
  }
  const [ranks, pieces] = [bed.split("/"), {}];
  if (ranks.length !== 6) return `The bed has six ranks, and this position has ${ranks.length}.`;
  for (const [at, row] of ranks.entries()) {
    const [unknown] = row.match(/[^oOgG1-6]/u) ?? [];
    if (unknown) return `Rank ${6 - at} holds '${unknown}'; it takes o, O, g, G and 1 to 6.`;
    const letters = [...row.replace(/\d/g, (empty) => ".".repeat(+empty))];
    if (letters.length !== 6) return `Rank ${6 - at} has ${letters.length} squares, not six.`;
    letters.forEach((letter, file) => {
      if (BY_LETTER[letter]) pieces["abcdef"[file] + (6 - at)] = BY_LETTER[letter];
    });
  }
  const mover = COLORS.find((color) => color[0] === turn.toLowerCase());
  if (!mover) return `The color to move is o or g, not '${turn}'.`;
  const wrong = counts.findIndex((count) => !/^[0-8]$/.test(count));
  if (wrong >= 0) {
    return `The cats in ${capital(COLORS[wrong])}'s pool are 0 to 8, not '${counts[wrong]}'.`;
  }
  return { pieces, cats: { orange: +counts[0], gray: +counts[1] }, turn: mover };
}
function whyImpossible({ pieces, cats, turn }, rules) {
  for (const color of COLORS) {
    const total = countOf(pieces, color) + cats[color];
    if (total > PIECES) {
      return `${capital(color)} has ${total} pieces on the bed and in the pool, not eight.`;
    }
  }
  if (rules === "kittens" && COLORS.some((one) => cats[one] + countOf(pieces, `${one}-cat`))) {
    return "The position has cats, and there are none under the kittens rules.";
  }
  const win = winIn(pieces, opponentOf(turn), rules);
  if (win) {
    const how = win.winning.length > 3 ? "all eight on the bed" : win.winning.join(" ");
    return `${capital(win.winner)} has already won, with ${how}.`;
  }
  const full = COLORS.find((color) => countOf(pieces, color) === PIECES);
  return full ? `All eight of ${capital(full)}'s pieces are on the bed. Lift one first.` : "";
}
function recordFrom(setup, rules) {
  const position = positionOf(setup);
  const tags = { Rules: rules === "instant-win" ? "" : rules, Position: positionText(position) };
  return withTags({ ...newRecord({}), setup: position }, tags);
}
function pastedPosition(pasted) {
  const [, caption = "", text] = pasted.length < LONGEST_PASTED && pasted.trim().match(PASTED) || [];
  const rules = RULE_SETS.find((one) => caption.includes(`Rules: ${one}.`)) ?? "instant-win";
  return text ? { text, rules } : null;
}

// study/opening-view.ts
function offerOpening({ page, study, tell, askQuestion, request }, openPosition, showProblems) {
  const parts = partsIn(page.root, {
    open: "button",
    opener: "dialog",
    "most-opened": "span",
    "paste-form": "form",
    file: "input",
    pasted: "textarea"
  });
  const { opens } = study.setting;
  async function openFiles(files) {
    if (!opens)
      return tell("This page has its own games. To open others, run boop study without a file.");
    const sent = await toSend(files, opens);
    if (typeof sent === "string") return askQuestion(sent, []);
    const opened = await request("read", { files: sent }, (why) => askQuestion(why, []));
    if (!opened) return;
    const { games: games2, problems } = opened;
    if (games2.length || hasFaultyGame(problems)) {
      study.open({ ...opened, files: sent.map((file) => ({ ...file, key: file.name })) });
      scrollTo(0, 0);
    }
    if (problems.errors) showProblems(problems);
    else tell(`Opened ${counted(games2.length, "game")}.`);
  }
  async function open(given2) {
    for (const dialog of page.root.querySelectorAll("dialog")) dialog.close();
    const position = typeof given2 === "string" && pastedPosition(given2);
    if (position) return openPosition(position);
    if (await study.host?.opensElsewhere(given2)) return;
    const files = typeof given2 === "string" ? [new File([given2], "pasted.txt")] : given2;
    const changed = opens && study.games.all.find((game) => game.original && game.changed);
    const { file } = changed ? study.games.downloadWith(changed) : {};
    if (!file) return openFiles(files);
    askQuestion(
      `This closes ${file.name}. What you changed in it stays under Games, but to have the whole file with your changes, download it first.`,
      [button("Open all the same", () => openFiles(files))]
    );
  }
  onPasteOrDrop(open, page.signal);
  onChosen(parts.file, open);
  parts["most-opened"].textContent = inMebibytes(opens);
  parts.open.onclick = () => parts.opener.showModal();
  parts["paste-form"].onsubmit = () => void open(parts.pasted.value);
  return open;
}

// study/play-view.ts
var USUAL_GAME = "computer";
var LEAST_THINKING = 700;
var HINT = { depth: 9, count: 1 };
var usualGame = (memory) => memory.recall(USUAL_GAME) ?? { color: "gray", level: 1, rules: "instant-win" };
function playView(view) {
  const { page, study } = view;
  const parts = partsIn(page.root, {
    play: "button",
    hint: "button",
    "take-back": "button",
    resign: "button",
    leave: "button",
    heading: "p",
    said: "div",
    onwards: "div",
    challenge: "dialog",
    "challenge-form": "form",
    level: "select",
    "own-color": "select",
    "play-rules": "select",
    from: "select"
  });
  let asked;
  let hint;
  let failure;
  parts.level.append(
    ...LEVELS.map(({ number, name }) => new Option(joinFacts(`${number}`, name), `${number}`))
  );
  function begin({ rules, ...computer }, from) {
    page.storage.remember(USUAL_GAME, { ...computer, rules });
    study.addGame(gameAgainst(computer, rules, from), true);
    view.tell("");
    scrollTo(0, 0);
  }
  function askForGame(from) {
    const usual = { ...usualGame(page.storage), ...study.computer };
    const mayGoOn = Boolean(from.turn && Object.keys(from.pieces).length);
    const isFromHere = () => parts.from.value === "here";
    parts.level.value = String(usual.level);
    parts["own-color"].value = !study.computer && mayGoOn && from.turn || opponentOf(usual.color);
    parts.from.value = mayGoOn ? "here" : "start";
    parts.from.parentElement.hidden = !mayGoOn;
    const fitRules = () => {
      parts["play-rules"].disabled = isFromHere();
      parts["play-rules"].value = isFromHere() || study.computer ? study.rules : usual.rules;
    };
    parts.from.onchange = fitRules;
    fitRules();
    parts["challenge-form"].onsubmit = () => {
      const color = opponentOf(parts["own-color"].value);
      const rules = parts["play-rules"].value;
      begin({ color, level: +parts.level.value, rules }, isFromHere() ? from : void 0);
    };
    parts.challenge.showModal();
  }
  async function reply({ level }) {
    const { steps } = study;
    asked = steps;
    const [found] = await Promise.all([
      view.computerMove(level, (why) => failure = { steps, why }),
      page.pause(LEAST_THINKING)
    ]);
    if (steps !== study.steps) return;
    if (found && study.computer) {
      study.play(turnFor(study.step.position, study.rules, found.move));
    } else if (found) asked = void 0;
    else view.draw();
  }
  document.addEventListener("visibilitychange", () => study.isPlaying && view.draw(), {
    signal: page.signal
  });
  parts.play.onclick = () => askForGame(study.shown.position);
  parts.leave.onclick = () => study.stopPlaying();
  parts["take-back"].onclick = () => study.takeBack();
  parts.resign.onclick = () => view.askQuestion("Give up this game?", [button("Resign", () => study.resign(), "primary")]);
  parts.hint.onclick = async () => {
    const { steps, step, rules } = study;
    if (hint?.steps === steps && hint.turn) {
      hint.isWhole = true;
      study.kind = partsOf(hint.turn.placed[1])[1];
    } else {
      const [best] = (await view.search(HINT))?.lines ?? [];
      hint = { steps, turn: best && turnFor(step.position, rules, best.moves[0]) };
    }
    view.draw();
  };
  function hinted() {
    const { steps, step, rules } = study;
    const turn = hint?.steps === steps && hint.turn;
    if (!turn) return null;
    const { idea, squares } = ideaOf(step.position, turn, rules);
    return hint?.isWhole ? {
      words: wholeMove(step.position, turn, rules),
      lit: ringsAndOutlines("better", [turn], squares),
      isWhole: true
    } : { words: idea, lit: outlined("engine", squares) };
  }
  function tryAgain() {
    asked = failure = void 0;
    view.draw();
  }
  function headline({ color }) {
    const { record, step } = study;
    if (!isOver(record)) return step.position.turn === color ? "Thinking…" : "Your move";
    if (record.tags.Result === WINS[color]) return "The computer wins";
    return record.tags.Result === WINS[opponentOf(color)] ? "You win!" : "Drawn";
  }
  function offers(computer, hasBegun) {
    const { record, rules } = study;
    const start = startOf(record);
    if (failure?.steps === study.steps) return [button("Try again", tryAgain, "primary")];
    if (!isOver(record))
      return hasBegun ? [] : [button("Change level, color or rules", () => askForGame(start))];
    const { easier, harder } = levelsBeside(computer.level);
    const play = (words2, level) => button(words2, () => begin({ ...computer, level, rules }, start));
    if (record.tags.Result === WINS[opponentOf(computer.color)] && harder)
      return [play(`Play level ${harder}`, harder)];
    const again = play("Play again", computer.level);
    const hasLost = record.tags.Result === WINS[computer.color];
    return hasLost && easier ? [again, play(`Try level ${easier}`, easier)] : [again];
  }
  return function draw(computer) {
    const { record, step, steps } = study;
    const own = opponentOf(computer.color);
    const isOwnTurn = !isOver(record) && step.position.turn === own;
    const hasBegun = Boolean(study.lastOwnMove);
    const help = hinted();
    const goal = study.rules === "kittens" ? "kittens" : "cats";
    const said = [
      failure?.steps === steps && failure.why,
      step.move && !isOver(record) && `${stepName(record, step)}: ${turnWords(step.position)}`,
      !hasBegun && `You are ${capital(own)}. Tap a square to place. Three ${goal} in a row win.`,
      help?.words
    ];
    parts.heading.replaceChildren(element("strong", {}, headline(computer)));
    parts.said.replaceChildren(...said.flatMap((text) => text ? element("p", {}, text) : []));
    refill(parts.onwards, [record.tags, hasBegun, said[0]], () => offers(computer, hasBegun));
    parts.hint.disabled = !isOwnTurn || Boolean(help?.isWhole);
    parts.hint.textContent = help ? "Show move" : "Hint";
    parts["take-back"].disabled = !hasBegun && record.tags.Termination !== "resignation";
    parts.resign.disabled = isOver(record);
    if (!isOver(record) && !isOwnTurn && asked !== steps && !document.hidden) reply(computer);
    return help?.lit ?? [];
  };
}

// core/article.ts
var KEY_MOMENTS = 4;
var paragraphsOf = (comments) => comments.flatMap((comment) => visible(comment).split(/\n\s*\n/)).map((text) => text.replace(/\s+/g, " ").trim()).filter(Boolean);
var wordsOf = (comments) => paragraphsOf(comments).map((text) => ({ kind: "words", text }));
function lineFrom(first) {
  const steps = [];
  for (let step = first; step; step = step.children[0]) steps.push(step);
  return steps;
}
function named2(record, { ply, move }, isFirst) {
  const label = labelOf(record, ply - 1);
  return `${isFirst || !label.endsWith("...") ? `${label} ` : ""}${move.notation}${move.mark ?? ""}`;
}
var diagramAt = (record, step) => ({
  kind: "diagram",
  text: step.move ? `After ${named2(record, step, true)}` : "Start",
  shows: { record, step }
});
function movesWorthDiagrams(record, moves) {
  const cost = (step) => fallAt(step).reduce((from, to) => from - to);
  const mistakes = moves.filter(
    (step) => step.move.comments.some(isAutomatic) && fallAt(step).length === 2
  );
  const ranked = [
    ...moves.filter((step) => isTurningPoint(record, step)),
    ...mistakes.sort((one, other) => cost(other) - cost(one))
  ];
  return [...new Set(ranked)].slice(0, KEY_MOMENTS);
}
function variationParts(record, first) {
  let isInterrupted = true;
  const moves = lineFrom(first).flatMap((step) => {
    const name = named2(record, step, isInterrupted);
    const words2 = paragraphsOf(step.move.comments);
    const dash = words2.length ? ["—"] : [];
    const notes = [
      ...asksForDiagram(step.move.comments) ? [diagramAt(record, step)] : dash,
      ...words2,
      ...variationsOf(step).flatMap((inner) => ["(", ...variationParts(record, inner), ")"])
    ];
    isInterrupted = notes.length > 0;
    return [name, ...notes];
  });
  return [...paragraphsOf(first.line.preface), ...moves];
}
function variationBlocks(record, first) {
  const blocks = [{ kind: "variation", text: "" }];
  for (const part of variationParts(record, first)) {
    const last = blocks.at(-1);
    if (typeof part !== "string") blocks.push(part, { kind: "variation", text: "" });
    else last.text += !last.text || last.text.endsWith("(") || part === ")" ? part : ` ${part}`;
  }
  return blocks;
}
function gameBlocks(record) {
  const steps = stepsOf(record);
  const [start, moves, { Event: Event2, Orange, Gray }] = [
    steps[0],
    lineFrom(steps[0].children[0]),
    record.tags
  ];
  const hasDiagram = steps.some(
    (step) => asksForDiagram([...commentsOf(step), ...step.line.preface])
  );
  const end = moves.at(-1) ?? (record.setup && start);
  const unasked = hasDiagram ? [] : [...movesWorthDiagrams(record, moves), end];
  const diagram = (step) => asksForDiagram(commentsOf(step)) || unasked.includes(step) ? [diagramAt(record, step)] : [];
  const isStudy = Event2 && !Orange && !Gray;
  const blocks = [
    { kind: "heading", text: isStudy ? Event2 : titleOf(record) },
    { kind: "about", text: detailsOf(isStudy ? withTags(record, { Event: "" }) : record) },
    ...wordsOf(record.preface),
    ...diagram(start)
  ];
  let run = [];
  for (const step of moves) {
    run.push(named2(record, step, !run.length));
    const variations = variationsOf(step).flatMap((first) => variationBlocks(record, first));
    const notes = [...diagram(step), ...wordsOf(step.move.comments), ...variations];
    if (!notes.length) continue;
    blocks.push({ kind: "moves", text: run.join(" ") }, ...notes);
    run = [];
  }
  blocks.push({ kind: "moves", text: run.join(" ") }, { kind: "result", text: verdictOf(record) });
  return blocks.filter(({ text }) => text);
}
function articleOf(records) {
  const answers = [];
  const blocks = records.flatMap((record) => {
    if (!record.tags.WinIn || !record.setup) return gameBlocks(record);
    const [[start], title] = [stepsOf(record), `Puzzle ${answers.length + 1}`];
    const moves = lineFrom(start.children[0]).map((step, at) => named2(record, step, !at));
    answers.push({ kind: "words", text: `${title}: ${moves.join(" ")}` });
    const task = `${capital(startOf(record).turn)} to move, and win in ${record.tags.WinIn}.`;
    return [
      { kind: "heading", text: title },
      diagramAt(record, start),
      { kind: "words", text: task }
    ];
  });
  return answers.length ? [...blocks, { kind: "heading", text: "Answers" }, ...answers] : blocks;
}

// study/printing-view.ts
var MOST_PRINTED = 200;
function paragraphOf({ kind, text, shows }) {
  if (!shows) return element(kind === "heading" ? "h2" : "p", { className: `of-${kind}` }, text);
  return element(
    "div",
    { className: "of-diagram", role: "img", ariaLabel: text },
    diagramOf(shows.record, shows.step, text)
  );
}
function offerPrinting({ page, study }) {
  const parts = partsIn(page.root, { article: "div", print: "button", sharing: "dialog" });
  function setArticle() {
    const { all } = study.games;
    const blocks = articleOf((all.length > MOST_PRINTED ? [study.game] : all).map(recordOf));
    const boxes = [];
    for (const [at, block] of blocks.entries()) {
      const staysWithLast = at && (block.shows || ["heading", "about"].includes(blocks[at - 1].kind));
      if (!staysWithLast) boxes.push(element("div"));
      boxes.at(-1).append(paragraphOf(block));
    }
    parts.article.replaceChildren(...boxes);
  }
  addEventListener("beforeprint", setArticle, { signal: page.signal });
  parts.print.onclick = () => {
    parts.sharing.close();
    setArticle();
    print();
  };
}

// study/saving-view.ts
var MOST_TOLD = 3;
var TO_SAVE = " To save, start boop study again with the same files.";
function inShort(sentences) {
  const more = sentences.length - MOST_TOLD;
  const rest = more > 0 ? ` The like holds for ${counted(more, "more game")}.` : "";
  return sentences.slice(0, MOST_TOLD).join(" ") + rest;
}
function savingView({ page, study, tell, askQuestion, request }) {
  const parts = partsIn(page.root, { save: "button", keep: "button", keeping: "p" });
  const { games: games2, setting, host } = study;
  function cautionFor(game) {
    const name = nameOf(recordOf(game));
    if (study.isOrphaned(game))
      return `Your version of ${name} will be added beside the one in the file.`;
    if (isRewritten(game)) return `The moves that were played in ${name} will be changed.`;
    if (!game.original && game.changed?.setup && !game.changed.moves.length)
      return "A position that you set up, with no moves, will be added. Discard game takes it away.";
    return [];
  }
  async function save() {
    const outcomes = await study.save(
      (sent) => request(
        "save",
        sent,
        (why) => askQuestion(`Not saved. ${why}${page.service.isUp() ? "" : TO_SAVE}`, [])
      )
    );
    if (!outcomes) return;
    const refusals = outcomes.filter(({ refusal }) => refusal).map(({ record, refusal }) => `${nameOf(record)} was not saved. ${refusal}`);
    if (refusals.length) return askQuestion(inShort(refusals), []);
    tell(`Saved ${counted(outcomes.length, "game")}.`);
    offerOverwritten();
  }
  function offerOverwritten() {
    const overwritten = games2.overwritten();
    if (!overwritten.length) return;
    const names = overwritten.map(({ record }) => nameOf(record)).join("; ");
    askQuestion(
      `Since you saved here, something else has changed or removed this in the file: ${names}.`,
      [
        button("Bring back what I saved", () => study.bringBack(overwritten)),
        button("The file is right", () => games2.forgetOverwritten())
      ]
    );
  }
  function warnOfLoss(event) {
    if (!page.storage.isAllStored() && games2.changes().length) event.preventDefault();
  }
  addEventListener("beforeunload", warnOfLoss, { signal: page.signal });
  parts.save.onclick = () => {
    const cautions = [...new Set(games2.all.flatMap(cautionFor))];
    if (cautions.length) askQuestion(inShort(cautions), [button("Save anyway", save)]);
    else save();
  };
  const together = () => games2.downloadWith(study.game).own;
  parts.keep.onclick = () => {
    study.keepTried();
    host?.keep(together().map(recordOf), askQuestion);
  };
  function keepingWords(count) {
    if (host?.own) return "";
    if (study.isOrphaned(study.game)) {
      const onSave = setting.saves ? " Save adds it to the file as one more game." : "";
      return `This is your version of a game that has changed or gone since.${onSave}`;
    }
    if (!count) return host?.remark ?? "";
    if (host)
      return study.game.changed ? "Your changes are not in My games until you add them." : "";
    const where = page.storage.isAllStored() ? "in this browser" : "only while this tab is open";
    const rewritten = games2.all.filter(isRewritten).map((game) => `The moves that were played in ${nameOf(recordOf(game))} are changed.`);
    return [
      inShort(rewritten),
      `${counted(count, "game")} changed, and kept ${where}.`,
      setting.saves ? "Save writes to the file." : "Download, in the menu, gives you a file."
    ].join(" ").trim();
  }
  function draw() {
    const count = games2.changes().length;
    const { length } = together();
    parts.keep.hidden = !host || Boolean(host.own) || study.isBlank && !study.step.isTried;
    parts.keep.textContent = `Add ${length > 1 ? `all ${length} ` : ""}to my games`;
    parts.save.hidden = !setting.saves || !count;
    parts.save.disabled = study.isSaving;
    parts.keeping.classList.toggle(
      "caution",
      !page.storage.isAllStored() || games2.all.some(isRewritten)
    );
    say(parts.keeping, keepingWords(count));
  }
  return { draw, offerOverwritten };
}

// study/setup-view.ts
var PALETTE = ["orange-kitten", "orange-cat", "gray-kitten", "gray-cat"];
var emptySetup = () => ({ pieces: {}, cats: { orange: 0, gray: 0 }, turn: "orange" });
var setupFromScene = ({ pieces, pools, turn }) => ({
  pieces: { ...pieces },
  cats: { orange: pools.orange[1], gray: pools.gray[1] },
  turn: turn ?? "orange"
});
function setupView({ page, study, tell }) {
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
    "setup-done": "button"
  });
  const bed = new Bed(parts["setup-bed"], place);
  const rules = () => parts["setup-rules"].value;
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
  function place(square) {
    if (setup.pieces[square] === inHand) delete setup.pieces[square];
    else setup.pieces[square] = inHand;
    for (const color of COLORS) setup.cats[color] = Math.min(setup.cats[color], inPool(color));
    drawAll();
  }
  const inPool = (color) => Math.max(PIECES - countOf(setup.pieces, color), 0);
  function drawPool(color) {
    const [count, chosen] = [inPool(color), setup.cats[color]];
    const options = Array.from({ length: Math.max(count, chosen) + 1 }, (_, cats) => {
      const words2 = `${counted(Math.max(count - cats, 0), "kitten")}, ${counted(cats, "cat")}`;
      return new Option(words2, String(cats), false, cats === chosen);
    });
    parts[`${color}-pool`].replaceChildren(...options);
  }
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
      setup.turn = parts.mover.value;
      for (const color of COLORS) setup.cats[color] = Number(parts[`${color}-pool`].value);
      drawAll();
    };
  }
  parts["setup-rules"].onchange = parts.position.oninput = draw;
  parts["setup-form"].onsubmit = start;
  return function openPosition(pasted) {
    setup = emptySetup();
    parts.position.value = pasted.text;
    parts["setup-rules"].value = pasted.rules;
    if (draw()) parts.setup.showModal();
    else start();
  };
}

// core/correction.ts
var Correction = class {
  /** What the next tap on the bed does to the selected move. */
  placing = null;
  kind = "kitten";
  /** A message that says why the last tap on the bed did nothing, or "". */
  refusal = "";
  #selected = null;
  #choice;
  #store;
  #drafts;
  constructor(store, drafts) {
    this.#store = store;
    this.#drafts = drafts;
  }
  get draft() {
    return this.#drafts.recall();
  }
  get isOpen() {
    return this.#selected !== null || Boolean(this.draft);
  }
  get record() {
    return this.draft?.record ?? this.#store.load();
  }
  /** The index of the selected move, kept in range since the game may have lost moves meanwhile. */
  get selected() {
    const wanted = this.#selected ?? this.draft?.selected ?? 0;
    return Math.max(Math.min(wanted, this.record.moves.length - 1), 0);
  }
  /**
   * The position to show: after the selected move, or before it while a new move is being placed.
   */
  get bed() {
    const { record, selected, placing } = this;
    const turns = turnsOf(record);
    const count = Math.min(selected + Number(!placing), turns.length);
    const position = turns[count - 1] ?? startOf(record);
    return { turns, count, position };
  }
  /**
   * The moves that the user must still choose among, which differ in the pieces they remove.
   * Undefined if the position has changed since the tap.
   */
  get choice() {
    return isEqual(this.#choice?.from, this.bed.position) ? this.#choice?.turns : void 0;
  }
  select(index) {
    this.#selected = index;
    this.stopPlacing();
  }
  startPlacing(placing) {
    const replaced = placing === "change" ? this.record.moves[this.selected] : null;
    this.placing = placing;
    this.refusal = "";
    this.kind = replaced?.notation.startsWith("C") ? "cat" : "kitten";
  }
  stopPlacing() {
    this.placing = null;
    this.#choice = void 0;
    this.refusal = "";
  }
  tap(square) {
    if (!this.placing) return void (this.refusal = "Tap Change or Insert before first.");
    const { position } = this.bed;
    const found = turnsOnTap(position, rulesOf(this.record), this.choice, square, this.kind);
    this.refusal = found.refusal;
    if (found.turns.length === 1) this.place(found.turns[0]);
    else if (found.turns.length) this.#choice = { turns: found.turns, from: position };
  }
  place({ notation }) {
    const { record, selected } = this;
    const old = this.placing === "change" ? record.moves[selected] : null;
    this.#keep(spliced(record, selected, old ? 1 : 0, [{ ...old ?? newMove(""), notation }]));
  }
  deleteSelected() {
    this.#keep(withoutMove(this.record, this.selected));
  }
  /**
   * Save a change to the game's tags. A change of rules or of the first player stays in the draft
   * if it makes moves illegal or changes the result.
   */
  propose(change) {
    const from = this.#store.load();
    const record = change(from);
    if (setupOf(record) === setupOf(from)) return this.#store.save(record, from);
    const { First, Rules } = from.tags;
    this.#store.save(withTags(record, { First, Rules }), from);
    this.#keep(withTags(this.record, { First: record.tags.First, Rules: record.tags.Rules }));
    if (!this.unfit && !this.changeOfResult) this.save();
  }
  /** How many of the draft's last moves cannot be played. */
  get unfit() {
    return this.record.moves.length - turnsOf(this.record).length;
  }
  /** A warning that saving the draft would change the game's result, or "" if it would not. */
  get changeOfResult() {
    const { draft } = this;
    if (!draft || !isOver(draft.from)) return "";
    const saved = madeLegal(draft.record, endingOf(draft.from));
    if (saved.tags.Result === draft.from.tags.Result) return "";
    const verdict = verdictOf(saved) || "The game is not over.";
    return `This takes away the result “${verdictOf(draft.from).slice(0, -1)}”. ${verdict}`;
  }
  save() {
    const { draft } = this;
    if (draft) this.#store.save(madeLegal(draft.record, endingOf(draft.from)), draft.from);
    this.close();
  }
  /** Close the correction and discard its draft. */
  close() {
    this.select(null);
    this.#drafts.remember(void 0);
  }
  #keep(record) {
    const { selected } = this;
    this.select(selected);
    this.#drafts.remember({ from: this.draft?.from ?? this.#store.load(), record, selected });
  }
};

// core/review-beside.ts
var isPersons = (comment) => !isAutomatic(comment);
var saysOwn = (comment) => comment.includes(OWN_EVALUATION);
function namedAsIn({ tags }, comment) {
  const [color] = commandsIn(comment).review ?? [];
  if (!color) return comment;
  const who = (tags[color] ?? color) === color ? color : `${tags[color]} (${color})`;
  return reworded(comment, (words2) => words2.replace(/^.*(?=: accuracy \d)/s, () => who));
}
function personsMoves({ moves }, hasEnginesEvaluation) {
  return moves.map((move) => ({
    ...move,
    mark: hasReviewsMark(move) ? null : move.mark,
    eval: hasEnginesEvaluation(move) && !move.comments.some(saysOwn) ? null : move.eval,
    comments: move.comments.filter(isPersons),
    variations: move.variations.filter((line) => !isReviewsLine(line)).map((line) => ({
      preface: line.preface,
      moves: personsMoves(line, ({ comments }) => comments.some(isAutomatic))
    }))
  }));
}
function apart(whole) {
  const summary = whole.preface.filter(isAutomatic);
  const moves = personsMoves(whole, () => summary.length > 0);
  const record = { ...whole, preface: whole.preface.filter(isPersons), moves };
  if (isSame(record, whole)) return { record };
  const { Rules, First, Position } = whole.tags;
  const review = withTags(newRecord({}), { Rules, First, Position });
  review.preface = summary.map((comment) => namedAsIn(review, comment));
  review.moves = whole.moves.map((move, at) => ({
    ...move,
    clock: null,
    mark: moves[at].mark ? null : move.mark,
    eval: moves[at].eval ? null : move.eval,
    comments: move.comments.filter(isAutomatic),
    variations: move.variations.filter(isReviewsLine)
  }));
  return { record, review };
}

// study/undo.ts
var STEPS_THROUGH_RELOAD = 20;
var UndoHistory = class {
  undo = [];
  redo = [];
  #games;
  #tab;
  /**
   * Restore the undo history from the tab's own storage. It is kept there so that it never uses up
   * the space that the changed games need.
   */
  constructor(games2, tab) {
    this.#games = games2;
    this.#tab = tab;
    const stored = tab.recall(
      `undo ${games2.place}`
    );
    if (stored?.state !== this.#stateOfGames()) return;
    this.undo = stored.undo;
    this.redo = stored.redo;
  }
  store() {
    this.#tab.remember(`undo ${this.#games.place}`, {
      state: this.#stateOfGames(),
      undo: this.undo.slice(-STEPS_THROUGH_RELOAD),
      redo: this.redo.slice(-STEPS_THROUGH_RELOAD)
    });
  }
  /** Add an undo step before a change, unless the change `continuesLast` and shares that step. */
  beforeChange(link, continuesLast) {
    if (!continuesLast || !this.undo.length) this.undo.push(this.#snapshot(link));
    this.redo = [];
  }
  /**
   * Undo or redo one step. Return the link to the position then shown, or null if there is no step.
   */
  undoOrRedo(direction, link) {
    const then = this[direction].pop();
    if (!then) return null;
    this[direction === "undo" ? "redo" : "undo"].push(this.#snapshot(link));
    this.#games.restore(JSON.parse(then.changes));
    this.#games.storeChanges();
    return then.link;
  }
  clear() {
    this.undo = [];
    this.redo = [];
  }
  /**
   * Rewrite the history after a save, so that its steps apply to the games as they are now saved.
   */
  afterSave(saved) {
    const places = new Map(this.#games.all.map((game, at) => [game, at]));
    for (const then of [...this.undo, ...this.redo]) {
      const all = JSON.parse(then.changes);
      const others = new Map(all.map((change) => [`${change.at} ${change.id}`, change]));
      const renewed = saved.flatMap(({ at, old, now }) => {
        const record = others.get(`${at} ${old.id}`)?.record ?? old.original?.record;
        others.delete(`${at} ${old.id}`);
        return record && now ? { at: places.get(now), id: now.id, file: now.file, record } : [];
      });
      then.changes = JSON.stringify([...others.values(), ...renewed]);
    }
  }
  #snapshot(link) {
    return { changes: JSON.stringify(this.#games.changes()), link };
  }
  #stateOfGames() {
    return JSON.stringify([this.#games.originals.map(({ id }) => id), this.#games.changes()]);
  }
};

// study/state.ts
var Study = class {
  setting;
  games;
  history;
  host;
  /** Press the game clock for a move, and return the time to record with the move, if any. */
  pressClock = () => null;
  listener = { draw() {
  }, tell() {
  }, remember() {
  } };
  game = addedGame(null);
  /** A working copy of the shown game's record, which edits change in place. */
  record = newRecord({});
  /** The record's tree of positions, as a list that is replaced whenever the record changes. */
  steps = stepsOf(this.record);
  step = this.steps[0];
  kind = "kitten";
  /** The moves that the user must choose among, when a placement allows several removals. */
  choice;
  practice = null;
  /** Whether the game is being played or recorded at the end of its main line, and not studied. */
  isPlaying = false;
  /** Whether the editor for comments and variations is open. */
  isEditing = false;
  isListing = false;
  isSaving = false;
  isReviewing = false;
  /** The number of undone moves that Redo can restore while a game is being recorded. */
  movesUndone = 0;
  /**
   * The store that loads and saves the shown game. A game from My games is loaded without its
   * review, which is stored separately.
   */
  store = {
    load: () => this.host?.own ? apart(this.record).record : this.record,
    save: (record, from) => {
      const now = this.store.load();
      this.#replace(merged(from, record, now) ?? keepingBoth(from, record, now, "another tab"));
    }
  };
  correction;
  constructor(setting, games2, storage, host) {
    this.host = host;
    this.setting = setting;
    this.games = games2;
    this.history = new UndoHistory(games2, storage.tab);
    const name = () => `draft ${games2.place} ${this.game.id || games2.all.indexOf(this.game)}`;
    this.correction = new Correction(this.store, {
      recall: () => storage.recall(name()),
      remember: (draft) => storage.remember(name(), draft ?? null)
    });
  }
  get mode() {
    if (this.practice) return "practising";
    if (this.correction.isOpen) return "correcting";
    if (!this.isPlaying) return "looking";
    return this.computer ? "playing" : "recording";
  }
  /** Whether the page has no game yet, and shows an empty bed in its place. */
  get isBlank() {
    return !this.game.original && !this.game.changed;
  }
  get isReviewed() {
    const { moves, preface } = this.record;
    return moves.some((move) => move.eval) && !preface.some(saysOutdated);
  }
  /** Whether play can continue here: against the computer, or in a saved game not abandoned. */
  get mayPlay() {
    return computerIn(this.record) ? this.setting.has_engine : Boolean(this.host?.own) && !isAbandoned(this.record);
  }
  /** Whether the engine may be used. It is off during a game with a clock or by link. */
  get hasEngine() {
    return this.setting.has_engine && !isContested(this.record);
  }
  /** Whether the two players sit on either side of the device. */
  get isFaceToFace() {
    return this.mode === "recording" && this.record.tags.Played === FACE_TO_FACE;
  }
  get rules() {
    return rulesOf(this.record);
  }
  get logOdds() {
    return this.setting.log_odds[this.rules];
  }
  /** The steps of the main line, beginning with the start position. */
  get mainSteps() {
    return this.steps.filter((step) => step.lineNumber === 0);
  }
  /** The step whose position is on the board. In practice, it is the step before the mistake. */
  get shown() {
    return this.practice?.step.parent ?? this.step;
  }
  /**
   * Return whether a game is the user's edit of an original that has since changed or gone. On a
   * page that opens files, such a game is `isLeftOver` instead.
   */
  isOrphaned({ id, original }) {
    return Boolean(id && !original && !this.setting.opens);
  }
  /** Return whether a game is the user's edit of a game in a previously opened file. */
  isLeftOver({ id, original }) {
    return Boolean(id && !original && this.setting.opens);
  }
  // Navigation.
  linkToGame(game) {
    return `#game=${this.games.all.indexOf(game) + 1}`;
  }
  /** Return a link such as `#game=2&ply=17&line=3`, with any tried moves as `&try=c3,d4`. */
  linkTo(step = this.step) {
    const { from, moves } = trialOf(step);
    const line = from.lineNumber ? `&line=${from.lineNumber}` : "";
    const tried = moves.length ? `&try=${moves.map(encodeURIComponent)}` : "";
    return `${this.linkToGame(this.game)}&ply=${from.ply}${line}${tried}`;
  }
  /** The URL fragment that restores the current state after a reload or Back. */
  get address() {
    const task = this.practice?.link ?? (this.isPlaying ? "&play" : "");
    return this.linkTo() + task + (this.isListing ? "&list" : "");
  }
  /** Follow a link, adding a history entry so that Back returns to the current state. */
  visit(link) {
    this.listener.remember();
    this.follow(link);
  }
  follow(link) {
    const wanted = new URLSearchParams(link.slice(1));
    const numberOf = (name) => Number(wanted.get(name));
    const game = this.games.all[numberOf("game") - 1] ?? this.games.first();
    if (game !== this.game) {
      this.listener.tell("");
      this.correction.select(null);
    }
    this.game = game;
    this.#load();
    let step = stepAt(this.steps, { ply: numberOf("ply"), lineNumber: numberOf("line") }) ?? this.steps[0];
    for (const notation of wanted.get("try")?.match(/C?[a-f][1-6][^,]*/g) ?? []) {
      const turn = turnFor(step.position, this.rules, notation);
      if (turn) step = triedStep(step, turn);
    }
    this.isListing = wanted.has("list");
    this.isPlaying = wanted.has("play") && this.mayPlay;
    this.practice = this.isPlaying ? null : Practice.linked(this, step, wanted);
    this.goTo(
      this.isPlaying || wanted.has("end") && !this.practice ? lastOf(this.steps[0]) : step
    );
  }
  #load() {
    this.record = structuredClone(recordOf(this.game));
    this.steps = stepsOf(this.record);
  }
  /**
   * Replay here the moves that lead to `step` in another record, and return the step reached. Moves
   * that this record lacks are skipped.
   */
  #stepLike(record, step) {
    const { moves } = lineTo(record, step);
    return moves.reduce((at, { notation }) => followerOf(at, notation) ?? at, this.steps[0]);
  }
  goTo(step) {
    if (!step) return;
    if (step !== lastOf(this.steps[0])) this.isPlaying = false;
    this.step = step;
    this.kind = "kitten";
    this.choice = void 0;
    this.listener.draw();
  }
  goToAlternative(offset) {
    const all = this.step.parent?.children ?? [];
    this.goTo(all[(all.indexOf(this.step) + offset + all.length) % all.length]);
  }
  goToNeighbouringGame(offset) {
    const ordered = this.games.inPlayingOrder();
    const game = ordered[ordered.indexOf(this.game) + offset];
    if (game) this.visit(this.linkToGame(game));
  }
  practise(practice) {
    this.practice = practice;
    this.isPlaying = false;
    this.goTo(practice?.step ?? this.step);
  }
  // Playing and recording.
  /** Stop playing or recording, and study the game as it stands. */
  stopPlaying() {
    this.isPlaying = false;
    this.listener.draw();
  }
  undoMove() {
    const count = this.movesUndone;
    this.change(undone);
    this.movesUndone = count + 1;
    this.listener.draw();
  }
  redoMove() {
    const count = this.movesUndone;
    this.undoOrRedo("undo");
    this.movesUndone = count - 1;
    this.listener.draw();
  }
  get computer() {
    return this.isPlaying ? computerIn(this.record) : null;
  }
  /**
   * Whether stepping and editing are off: in practice, a correction or a game with the computer.
   */
  get isBusy() {
    return this.mode !== "looking" && this.mode !== "recording";
  }
  get lastOwnMove() {
    const { color } = this.computer ?? {};
    return this.mainSteps.filter(({ parent }) => parent && parent.position.turn !== color).pop();
  }
  /** Take back a resignation, or else the user's last move and the computer's reply. */
  takeBack() {
    const { record, lastOwnMove } = this;
    this.#edit(() => {
      if (record.tags.Termination === "resignation") record.tags = withEnding(record, null).tags;
      else if (lastOwnMove) record.moves.splice(lastOwnMove.index);
      return record.moves.at(-1);
    });
    this.listener.tell("");
  }
  resign() {
    if (!this.computer) return;
    const ending = { Result: WINS[this.computer.color], Termination: "resignation" };
    this.change((record) => withEnding(record, ending));
  }
  // Playing a move.
  toggleCat() {
    this.kind = this.kind === "cat" ? "kitten" : "cat";
    this.listener.draw();
  }
  tap(square, kind = this.kind) {
    const { tell } = this.listener;
    const { attempt } = this.practice ?? {};
    const { position } = attempt ?? this.step;
    if (this.mode === "correcting") {
      this.correction.tap(square);
      return this.listener.draw();
    }
    if (this.mode === "recording" && isOver(this.record))
      return tell("The game is over. Undo reopens it.");
    const seat = this.mode === "recording" && seatIn(this.record.tags);
    if (seat && seat !== position.turn) return tell("It is your friend's turn.");
    if (this.practice?.isLesson) return;
    if (attempt && attempt.stage !== "trying") {
      attempt.beginTrying();
      return this.listener.draw();
    }
    if (this.computer && (isOver(this.record) || position.turn === this.computer.color)) return;
    if (!position.turn) return tell("The game is won here. Step back to try another move.");
    if (isOver(this.record) && !this.record.moves.length && !this.#onlyTries) {
      return tell("This record has only a result. To play moves, start a new game.");
    }
    const { turns, refusal } = turnsOnTap(
      position,
      this.rules,
      this.choice,
      square,
      attempt?.kindOn(square, kind) ?? kind
    );
    if (refusal) return tell(refusal);
    tell("");
    if (turns.length === 1) return this.play(turns[0]);
    this.choice = turns;
    this.listener.draw();
  }
  cancelChoice() {
    this.choice = void 0;
    this.listener.draw();
  }
  /**
   * Whether a new move is only tried out, and not added to the game. In the app, moves are added
   * only while the user is playing or editing.
   */
  get #onlyTries() {
    return Boolean(this.host && (this.step.isTried || !(this.isPlaying || this.isEditing)));
  }
  /**
   * Play a move on the board. In the app, a move that `isSuggested` by the engine or the explorer
   * is only tried out, and not added to the game.
   */
  play(turn, isSuggested = false) {
    const { practice, step } = this;
    this.kind = "kitten";
    this.choice = void 0;
    if (practice) {
      practice.attempt.answerWith(turn);
      return this.listener.draw();
    }
    const known = followerOf(step, turn.notation);
    if (known) this.goTo(known);
    else if (this.#onlyTries || this.host && isSuggested) this.goTo(triedStep(step, turn));
    else this.#edit(() => this.#addPlayed(turn));
  }
  #addPlayed({ notation }) {
    const { record, step } = this;
    const clock = this.mode === "recording" ? this.pressClock() : null;
    if (this.mode === "recording") delete record.tags.DrawOffer;
    return Object.assign(addMove(record, step, notation), { clock });
  }
  keepTried() {
    const { step, record } = this;
    if (!step.isTried) return;
    this.step = trialOf(step).from;
    this.#edit(() => addTried(record, step).move);
  }
  // Editing the game that is shown.
  toggleMark(mark) {
    const { move } = this.step;
    if (!move) return;
    this.#edit(() => {
      setMark(move, move.mark === mark ? null : mark);
      return move;
    });
  }
  /**
   * Set the user's comment on the current move or on its line. At the start position, both mean the
   * comment on the whole game.
   */
  writeComment(on, text, continuesLast = false) {
    const { move, line } = this.step;
    this.#edit(() => {
      if (move && on === "move") move.comments = withPersonalText(move.comments, text);
      else line.preface = withPersonalText(line.preface, text);
      return move;
    }, continuesLast);
  }
  /** Change the comments on the current move, or at the start position those on the whole game. */
  changeComments(changed) {
    const { move, line } = this.step;
    this.#edit(() => {
      if (move) move.comments = changed(move.comments);
      else line.preface = changed(line.preface);
      return move;
    });
  }
  promote() {
    const { replaces, line, move } = this.step;
    if (!replaces) return;
    this.#edit(() => {
      promoteLine(replaces, line);
      return move;
    });
  }
  deleteMove() {
    const { step, record } = this;
    if (!step.move) return;
    if (step.children.length) {
      this.listener.tell(
        `Deleted ${stepName(record, step)} and the moves after it. Undo brings them back.`
      );
    }
    this.#edit(() => {
      deleteMove(step);
      return step.parent.move;
    });
  }
  change(changed) {
    this.#replace(changed(this.store.load()));
  }
  /**
   * Replace the shown game's record. Stay at the same move of the main line, or go to its end
   * during play.
   */
  #replace(record) {
    if (isSame(record, this.store.load()) || !this.#beginChange()) return;
    const { ply } = onMainLine(this.step);
    this.#commit(structuredClone(record), mainLineOf(this.record));
    this.goTo(!this.isPlaying && this.mainSteps[ply] || lastOf(this.steps[0]));
  }
  /**
   * Store a changed record. Mark its review as outdated if its main line differs from `played`, the
   * main line before the change.
   */
  #commit(record, played) {
    const { game } = this;
    if (played !== mainLineOf(record)) outdateReview(record);
    const isAsGiven = game.original && recordText(record) === recordText(game.original.record);
    game.changed = isAsGiven ? null : record;
    this.games.storeChanges();
    this.#load();
  }
  /**
   * Make an undoable edit. `change` alters the record in place, and returns the move to show
   * afterwards, or undefined for the start.
   */
  #edit(change, continuesLast = false) {
    if (this.step.isTried || !this.#beginChange(continuesLast)) return;
    const { record } = this;
    const [result, played] = [record.tags.Result, mainLineOf(record)];
    const shown = keepingTagsTrue(record, change);
    const step = stepsOf(record).find(({ move }) => move === shown);
    const hasOtherMoves = played !== mainLineOf(record);
    this.#commit(record, played);
    this.goTo(
      isSame(record, this.record) ? stepAt(this.steps, step) : this.#stepLike(record, step)
    );
    if (result !== "*" && hasOtherMoves) {
      const now = record.tags.Result;
      const ending = result === now ? "" : ` Its result was ${result}, and is now ${now}.`;
      this.listener.tell(`That changed the game as it was played.${ending} Undo takes it back.`);
    } else if (hasOtherMoves && !this.isPlaying && this.#isRealGame) {
      this.listener.tell("That changed the unfinished game itself. Undo takes it back.");
    }
  }
  /** Whether the record is of a game that was really played, and not one made up on this board. */
  get #isRealGame() {
    const { GameId, Computer } = this.record.tags;
    return Boolean(GameId || Computer);
  }
  /** Add an undo step and return true, or return false if a save in progress forbids changes. */
  #beginChange(continuesLast = false) {
    if (this.isSaving) return false;
    this.movesUndone = 0;
    this.history.beforeChange(this.linkTo(), continuesLast);
    return true;
  }
  // Changing whole games.
  undoOrRedo(direction) {
    if (this.isSaving) return;
    this.movesUndone = 0;
    const link = this.history.undoOrRedo(direction, this.linkTo());
    if (link) this.follow(link + (this.isPlaying ? "&play" : ""));
  }
  /** Add a game to the page and show it. In the app, the game is stored only if it `isToPlay`. */
  addGame(record, isToPlay = false) {
    if (this.host) return isToPlay ? this.host.begin(record) : this.host.show(record);
    if (this.#beginChange())
      this.visit(this.linkToGame(this.games.add(record)) + (isToPlay ? "&play" : ""));
  }
  discardChanges() {
    if (!this.#beginChange()) return;
    const link = this.linkTo(onMainLine(this.step));
    this.games.discard(this.game);
    this.follow(link);
    this.listener.tell("Discarded. Undo brings it back.");
  }
  /** Replace a game's record with its reviewed version, staying at the same position if shown. */
  takeReview(game, reviewed) {
    if (!this.#beginChange()) return;
    game.changed = reviewed;
    this.games.storeChanges();
    if (game !== this.game) return this.listener.tell(`${nameOf(reviewed)} is reviewed.`);
    const { record, step } = this;
    this.follow(this.linkToGame(game));
    this.goTo(this.#stepLike(record, step));
    const turningPoint = reviewed.preface.find(turningPointIn);
    if (this.step.move) this.listener.tell(`Reviewed. ${visible(turningPoint ?? "")}`);
  }
  open(opened) {
    this.games.open(opened);
    this.#startAfresh(this.linkToGame(this.games.first(({ original }) => Boolean(original))));
  }
  /** Reload the games after a repair, and show the repaired game, which is `number` in `file`. */
  takeMended(opened, file, number) {
    const { games: games2, setting } = this;
    if (setting.opens) games2.open(opened);
    else games2.take(opened, games2.changes());
    const isMended = ({ original }) => original?.file === file && original.number === number;
    this.#startAfresh(this.linkToGame(games2.first(isMended)));
  }
  takeOtherTabsChanges() {
    const link = this.address;
    this.games.restore(this.games.storedChanges());
    this.#startAfresh(link);
  }
  /** Clear the undo history, which no longer fits the reloaded games, and follow a link. */
  #startAfresh(link) {
    this.history.clear();
    this.movesUndone = 0;
    this.follow(link);
  }
  bringBack(overwritten) {
    const { games: games2 } = this;
    if (!this.#beginChange()) return;
    games2.restore([...games2.changes(), ...overwritten]);
    games2.storeChanges();
    games2.forgetOverwritten();
    const first = games2.all.find(({ changed }) => changed === overwritten[0].record);
    this.follow(this.linkToGame(first ?? this.game));
  }
  /**
   * Save the changed games to their files. Return each record with the reason if it was refused, or
   * null if there was nothing to save, a save was under way, or the request failed.
   */
  async save(send2) {
    const { games: games2 } = this;
    const link = this.linkTo() + (this.isPlaying ? "&play" : "");
    const [unsaved, before] = [games2.changes(), games2.all];
    if (this.isSaving || !unsaved.length) return null;
    const sent = unsaved.map(({ at, id, file, record }) => {
      const { original } = before[at];
      return { file, id: original ? id : "", number: original?.number, text: recordText(record) };
    });
    this.isSaving = true;
    this.listener.draw();
    const reply = await send2({ place: games2.place, games: sent });
    this.isSaving = false;
    if (!reply) {
      this.listener.draw();
      return null;
    }
    games2.take(
      reply,
      unsaved.filter((_, at) => reply.refusals[at])
    );
    games2.storeChanges();
    const successorOf = (old, at = before.indexOf(old)) => games2.withText(textOf(old), at);
    const saved = unsaved.filter((_, at) => !reply.refusals[at]).map((change) => ({
      change,
      old: before[change.at],
      now: successorOf(before[change.at], change.at)
    }));
    this.history.afterSave(saved.map(({ change, old, now }) => ({ at: change.at, old, now })));
    games2.rememberSaved(
      saved.flatMap(
        ({ change, now }) => now ? { ...change, file: now.file, savedAs: now.id } : []
      )
    );
    const [refused, same] = [games2.all.find(({ changed }) => changed), successorOf(this.game)];
    if (refused) this.follow(this.linkToGame(refused));
    else this.follow(same ? link.replace(/^[^&]*/, this.linkToGame(same)) : link);
    return unsaved.map(({ record }, at) => ({ record, refusal: reply.refusals[at] }));
  }
};

// ui/clock.ts
var TICK = 200;
var HOUR = 36e5;
function screenKeeper({ signal }) {
  let lock;
  function keepAwake(isWanted) {
    if (isWanted) lock ??= navigator.wakeLock?.request("screen").catch(() => void 0);
    else {
      lock?.then((held) => held?.release());
      lock = void 0;
    }
  }
  const renew = () => {
    const wasWanted = Boolean(lock);
    if (document.hidden) return;
    keepAwake(false);
    keepAwake(wasWanted);
  };
  document.addEventListener("visibilitychange", renew, { signal });
  signal.addEventListener("abort", () => keepAwake(false));
  return keepAwake;
}
function clockView(page, { running, end }) {
  const parts = partsIn(page.root, {
    orange: "div",
    gray: "div",
    pause: "button",
    "clock-notice": "div"
  });
  const faces = { orange: faceOf("orange"), gray: faceOf("gray") };
  const storedAs = () => `clock ${running()?.name}`;
  const clock = new Clock(
    {
      recall: () => page.storage.recall(storedAs()),
      remember: (state) => page.storage.remember(storedAs(), state)
    },
    () => ({ date: Date.now(), uptime: performance.now(), isHidden: document.hidden })
  );
  let recorded;
  function timed() {
    const record = running()?.record;
    return record && hasClock(record) ? record : void 0;
  }
  const act = (work) => () => {
    const record = timed();
    if (record) work(record);
    tick();
  };
  function noticeOf(record, flagged, jump) {
    if (jump !== void 0) {
      const goOn = (counted2) => act((now) => clock.resume(now, counted2));
      const times = COLORS.map((color) => faces[color].textContent).join(" and ");
      return [
        element(
          "p",
          {},
          `The date has jumped, or this device slept long. The clock stopped at ${times}.`
        ),
        button("Go on from there", goOn(0), "primary"),
        jump > 0 && button(`Count ${jump > HOUR ? "all that time" : duration(jump / 1e3)}`, goOn(jump))
      ];
    }
    if (!flagged) return [];
    const [name, ending] = [
      playersOf(record)[flagged],
      { Result: WINS[opponentOf(flagged)], Termination: "time" }
    ];
    return [
      element("p", {}, `${name} is out of time, unless the move was made.`),
      button("Lost on time", () => end(ending), "primary")
    ];
  }
  function tick() {
    const record = timed();
    const reading = record && clock.read(record);
    const isLive = Boolean(record && !isOver(record));
    for (const color of COLORS) {
      const seconds = (reading?.times ?? recorded)?.[color];
      say(faces[color], seconds !== void 0 && clockFace(seconds));
      faces[color].classList.toggle("runs", Boolean(reading?.isRunning && reading.mover === color));
      faces[color].classList.toggle("fallen", Boolean(reading) && seconds === 0);
    }
    const { flagged, jump } = isLive && reading || {};
    parts["clock-notice"].hidden = !flagged && jump === void 0;
    refill(
      parts["clock-notice"],
      [flagged, jump],
      () => record ? noticeOf(record, flagged, jump) : []
    );
    say(
      parts.pause,
      isLive && (reading?.isRunning ? "Pause" : record?.moves.length ? "Resume" : "Start")
    );
    parts.pause.dataset.icon = reading?.isRunning ? "pause" : "forward";
    parts.pause.classList.toggle("primary", !reading?.isRunning && Boolean(record?.moves.length));
  }
  parts.pause.onclick = act(
    (record) => clock.read(record).isRunning ? clock.pause(record) : clock.resume(record)
  );
  document.addEventListener("visibilitychange", tick, {
    signal: page.signal
  });
  const timer = setInterval(tick, TICK);
  page.signal.addEventListener("abort", () => clearInterval(timer));
  return {
    /** Put the clocks into the players' rows. If no clock runs on this page, show `times`. */
    draw(times) {
      recorded = times;
      for (const color of COLORS) parts[color].append(faces[color]);
      tick();
    },
    pause: act((record) => clock.pause(record)),
    /**
     * Press the clock for a move, and return the time to record with it, or null if the game has no
     * clock.
     */
    press() {
      const record = timed();
      return record ? clock.press(record) : null;
    }
  };
}
var faceOf = (color) => element("span", { className: "clock", role: "timer", ariaLabel: `${capital(color)}'s time` });

// study/table-view.ts
function tableView({ page, study }) {
  const seats = partsIn(page.root, { orange: "div", gray: "div" });
  const catKey = () => button("", () => study.toggleCat(), "cat");
  const cats = { orange: catKey(), gray: catKey() };
  const keepAwake = screenKeeper(page);
  const clock = clockView(page, {
    running: () => study.isPlaying ? { record: study.record, name: study.games.place } : void 0,
    end: (ending) => study.change((record) => withEnding(record, ending))
  });
  study.pressClock = clock.press;
  return function draw() {
    const { record, step, rules, kind, mode, isFaceToFace } = study;
    const isGoingOn = mode === "recording" && !isOver(record);
    page.root.classList.toggle("at-table", isFaceToFace && isGoingOn);
    for (const color of isFaceToFace && isGoingOn ? COLORS : []) {
      const isMover = step.position.turn === color;
      const position = { ...step.position, turn: color };
      drawKindKey(cats[color], "cat", { position, rules, wanted: isMover ? kind : "kitten" });
      cats[color].disabled ||= !isMover;
      seats[color].append(cats[color]);
    }
    if (mode === "correcting") clock.pause();
    const isShown = mode === "looking" || mode === "recording";
    clock.draw(isShown ? recordedTimes(record, onMainLine(step).ply) : void 0);
    keepAwake(isGoingOn && (isFaceToFace || hasClock(record)));
  };
}

// study/study.html
var study_default = `<main>
  <header>
    <a class="button quiet tab" id="home" data-icon="back" hidden></a>
    <div>
      <p class="soft" id="club" hidden></p>
      <h1 id="title"></h1>
      <p class="soft" id="facts"><span id="saving" hidden></span><span id="details"></span></p>
    </div>
    <button id="save" class="primary" title="Save (Ctrl-S)">Save</button>
    <button id="find" class="quiet tab" data-icon="games" title="Find a game (/)">Games</button>
    <button
      id="rename"
      class="quiet tab"
      data-icon="tag"
      data-in="looking recording playing"
      title="Names, result, date and event"
    >
      Details
    </button>
    <button
      id="more"
      class="quiet tab"
      data-icon="menu"
      data-in="looking recording playing practising"
      aria-haspopup="dialog"
    >
      Menu
    </button>
  </header>
  <section class="seats" aria-label="Position">
    <div class="player" id="gray"></div>
    <div class="bed" id="bed"></div>
    <div class="player" id="orange"></div>
  </section>
  <div id="beside">
    <div class="caution" id="clock-notice" role="alert" hidden></div>
    <div id="correction" hidden></div>
    <button id="problems" data-in="looking"></button>
    <div id="lines" class="card" data-in="looking" aria-label="Best lines" role="group"></div>
    <section id="explorer" class="card" data-in="looking" aria-label="Explorer" hidden>
      <div class="row">
        <select id="explored" aria-label="Whose games"></select>
        <button
          id="unexplore"
          class="quiet"
          data-icon="close"
          aria-label="Close the explorer"
        ></button>
      </div>
      <div id="next-moves"></div>
    </section>
    <section id="editor" class="card" data-in="looking recording" aria-label="Editing" hidden>
      <textarea id="opening" rows="1" aria-label="Comment on the variation"></textarea>
      <textarea id="comment" rows="2" aria-label="Comment" title="Comment ({)"></textarea>
      <div class="keys" id="marks" role="group" aria-label="Marks"></div>
      <div class="keys" id="pens" data-in="looking" role="group" aria-label="Drawing">
        <button id="diagram" class="two" title="An article shows the bed here">Diagram</button>
      </div>
      <div class="keys" id="edits">
        <button
          id="promote"
          data-icon="promote"
          title="Let this variation take the place of the line that it leaves (Shift-↑)"
        >
          Promote
        </button>
        <button id="delete" data-icon="delete" title="Delete this move and those after it (Del)">
          Delete
        </button>
        <button id="undo" data-icon="undo" data-repeats title="Undo (Ctrl-Z)">Undo</button>
        <button id="redo" data-icon="redo" data-repeats title="Redo (Ctrl-Y)">Redo</button>
        <button id="edited" data-icon="close">Close</button>
      </div>
    </section>
    <section
      class="card"
      id="now"
      data-in="looking recording playing practising"
      aria-label="This move"
    >
      <div id="asides">
        <button id="main-line" data-in="looking" data-icon="undo" title="Back to the main line (M)">
          Back to the game
        </button>
        <button id="keep-tried" data-in="looking" title="Keep these moves in the game">Keep</button>
        <button
          id="correct"
          data-in="looking"
          data-icon="edit"
          title="Change, insert or delete a move"
        >
          Correct
        </button>
        <button id="stop" class="quiet" data-in="practising" data-icon="close"></button>
        <button
          id="leave"
          class="quiet"
          data-in="playing recording"
          data-icon="close"
          aria-label="Stop playing, and look at the game"
          title="Stop playing, and look at the game"
        ></button>
      </div>
      <div aria-live="polite">
        <p id="heading"></p>
        <div id="said"></div>
      </div>
      <button id="review-again" class="quiet" data-in="looking" data-icon="review">
        Review again
      </button>
      <div id="onwards" class="row" data-in="playing recording"></div>
    </section>
    <figure id="graph" class="card" data-in="looking" aria-label="Winning chances through the game">
      <figcaption>
        <span class="side orange" id="orange-name"></span><b id="orange-chance"></b>
        <small>to win</small>
        <span class="side gray" id="gray-name"></span><b id="gray-chance"></b>
      </figcaption>
      <div class="plot">
        <svg id="curve" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true"></svg>
        <div id="cursor"></div>
        <div id="graph-marks"></div>
      </div>
      <div id="axis" aria-hidden="true"></div>
    </figure>
    <section
      class="card moves"
      id="moves"
      data-in="looking recording"
      aria-label="The whole game"
      tabindex="0"
    ></section>
    <p class="soft" id="keeping" data-in="looking"></p>
    <button id="discard" class="quiet" data-in="looking" data-icon="undo"></button>
    <div id="bar">
      <div role="status" id="messages"><p id="message" hidden></p></div>
      <div id="leads">
        <button id="keep" data-in="looking" data-icon="new"></button>
        <button id="resume" class="primary" data-in="looking">Continue</button>
        <button id="next" class="primary" data-in="looking recording playing"></button>
      </div>
      <div id="keys" data-in="looking recording playing practising">
        <button id="cat" class="quiet" title="Place a cat next"></button>
        <button
          id="lines-on"
          class="quiet"
          data-in="looking"
          data-icon="engine"
          aria-label="Best moves"
          title="Best moves (L)"
        ></button>
        <button
          id="first"
          class="quiet"
          data-in="looking"
          data-icon="first"
          data-repeats
          aria-label="Start"
          title="Start (Home)"
        ></button>
        <button
          id="back"
          data-in="looking"
          data-icon="back"
          data-repeats
          aria-label="Previous move"
          title="Previous move (←)"
        ></button>
        <button
          id="forward"
          data-in="looking"
          data-icon="forward"
          data-repeats
          aria-label="Next move"
          title="Next move (→)"
        ></button>
        <button
          id="last"
          class="quiet"
          data-in="looking"
          data-icon="last"
          data-repeats
          aria-label="End"
          title="End (End)"
        ></button>
        <button id="undo-move" class="tab" data-in="recording" data-icon="undo" data-repeats>
          Undo
        </button>
        <button id="redo-move" class="tab" data-in="recording" data-icon="redo" data-repeats>
          Redo
        </button>
        <button id="pause" class="tab" data-in="recording" hidden></button>
        <button id="offer-draw" class="tab" data-in="recording" data-icon="swap">Offer draw</button>
        <button id="mend" class="tab" data-in="recording" data-icon="edit">Correct</button>
        <button id="finish" class="tab" data-in="recording" data-icon="flag"></button>
        <button id="hint" class="tab" data-in="playing" data-icon="engine">Hint</button>
        <button id="take-back" class="tab" data-in="playing" data-icon="undo" data-repeats>
          Take back
        </button>
        <button id="resign" class="tab" data-in="playing" data-icon="flag">Resign</button>
        <button id="answer" data-in="practising"></button>
        <button id="onward" data-in="practising"></button>
      </div>
      <div class="choice" id="choice" hidden></div>
    </div>
  </div>
</main>
<dialog id="menu" aria-label="Menu">
  <div class="choices">
    <button id="guide" data-in="looking recording playing" data-icon="paw">Guided review</button>
    <button id="retry" data-in="looking recording playing" data-icon="retry"></button>
    <button id="review" data-in="looking recording playing" data-icon="review">
      Review this game
    </button>
    <button id="edit" data-in="looking recording playing" data-icon="comment">
      Comment and edit
    </button>
    <button id="explore" data-in="looking recording playing" data-icon="standings">
      Explore openings
    </button>
    <button id="abandon" data-in="looking recording" data-icon="close">Abandon the game</button>
    <button id="play" data-icon="computer">Play the computer</button>
    <button id="set-up" data-icon="setup">Set up a position</button>
    <button id="turn" data-icon="turn" title="Turn the bed (T)">Turn the bed</button>
    <button id="share" data-icon="share">Share</button>
    <button id="download" data-icon="download">Download</button>
    <button id="save-as" data-icon="copy">Save as…</button>
    <button id="open" data-icon="open">Open a record</button>
    <button id="new" data-icon="new">New game</button>
    <a class="button" id="scoring" data-icon="flag" hidden>Open for scoring</a>
  </div>
  <details id="shortcuts">
    <summary>Keyboard</summary>
    <dl>
      <dt>← → Home End</dt>
      <dd>Step</dd>
      <dt>↓ ↑</dt>
      <dd>The variations of this move</dd>
      <dt>M</dt>
      <dd>Back to the game</dd>
      <dt>c3, Cc3</dt>
      <dd>Place a kitten, or a cat</dd>
      <dt>{ then Esc</dt>
      <dd>Comment</dd>
      <dt>Shift-↑, Del</dt>
      <dd>Promote, delete</dd>
      <dt>Ctrl-Z, Ctrl-Y</dt>
      <dd>Undo, redo</dd>
      <dt>/ [ ]</dt>
      <dd>Find a game, the one before, the next</dd>
      <dt>L, T</dt>
      <dd>Best moves, turn the bed</dd>
    </dl>
  </details>
  <div class="row"><button data-closes>Close</button></div>
</dialog>
<dialog id="setup" aria-label="Set up a position">
  <form method="dialog" id="setup-form">
    <div class="bed" id="setup-bed"></div>
    <div>
      <div class="keys" id="palette" role="group" aria-label="What a tap puts on the bed"></div>
      <p class="caution" id="impossible" role="alert"></p>
      <div class="sides">
        <label
          >Orange's pool
          <select id="orange-pool"></select
        ></label>
        <label
          >Gray's pool
          <select id="gray-pool"></select
        ></label>
        <label
          >To move
          <select id="mover">
            <option value="orange">Orange</option>
            <option value="gray">Gray</option>
          </select></label
        >
        <label
          >Rules
          <select id="setup-rules" data-rule-sets></select
        ></label>
      </div>
      <label
        >As text <input id="position" autocomplete="off" autocapitalize="off" spellcheck="false"
      /></label>
    </div>
    <div class="row">
      <button type="button" data-closes>Cancel</button>
      <button type="button" id="clear">Clear</button>
      <button class="primary" id="setup-done">Study it</button>
    </div>
  </form>
</dialog>
<dialog id="challenge" aria-label="Play the computer">
  <form method="dialog" id="challenge-form">
    <strong>Play the computer</strong>
    <div class="sides">
      <label
        >Level
        <select id="level"></select
      ></label>
      <label
        >You are
        <select id="own-color">
          <option value="orange">Orange</option>
          <option value="gray">Gray</option>
        </select></label
      >
      <label
        >Rules
        <select id="play-rules" data-rule-sets></select
      ></label>
      <label
        >From
        <select id="from">
          <option value="here">This position</option>
          <option value="start">An empty bed</option>
        </select></label
      >
    </div>
    <div class="row">
      <button type="button" data-closes>Cancel</button><button class="primary">Play</button>
    </div>
  </form>
</dialog>
<dialog id="finder" data-has-address aria-label="Find a game">
  <form id="filters">
    <input
      id="player"
      type="search"
      placeholder="Player"
      aria-label="Player"
      autocomplete="off"
      autofocus
    />
    <button type="button" data-closes>Close</button>
    <select id="round" aria-label="Round"></select>
    <select id="result" aria-label="Result">
      <option value="">Any result</option>
      <option value="won">That player won</option>
      <option value="lost">That player lost</option>
      <option value="1-0">1-0, Orange won</option>
      <option value="0-1">0-1, Gray won</option>
      <option value="1/2-1/2">Drawn</option>
      <option value="0-0">0-0, both lost</option>
      <option value="*">Unfinished</option>
    </select>
    <button hidden></button>
  </form>
  <p class="soft" id="count" role="status"></p>
  <div id="found"></div>
</dialog>
<dialog id="opener" aria-label="Open a record">
  <form method="dialog" id="paste-form">
    <strong>Open a record</strong>
    <label class="button file" data-icon="open"
      >Choose a file <input id="file" type="file" multiple
    /></label>
    <p class="soft">Text, JSON, CSV or a workbook, of up to <span id="most-opened"></span>.</p>
    <label
      >Or paste a link, a record or a position
      <textarea id="pasted" rows="5" required autocapitalize="off" spellcheck="false"></textarea>
    </label>
    <div class="row">
      <button type="button" data-closes>Cancel</button><button class="primary">Open text</button>
    </div>
  </form>
</dialog>
<dialog id="fault-dialog" aria-label="What is wrong with the record">
  <div id="faults" tabindex="-1" autofocus></div>
  <div class="row">
    <button data-closes>Close</button><button id="repair" class="primary">Look for the slip</button>
  </div>
</dialog>
<dialog id="sharing" aria-label="Share">
  <form method="dialog">
    <div id="picture" tabindex="-1" autofocus></div>
    <label id="comments-choice" class="tick" hidden>
      <input type="checkbox" id="with-comments" /> Send my comments too
    </label>
    <p class="soft" id="left-out"></p>
    <textarea id="shared" rows="3" aria-label="The text to send" readonly></textarea>
    <div class="ways">
      <button type="button" id="send" class="primary" data-icon="share">Send text</button>
      <button type="button" id="send-picture" data-icon="share">Send picture</button>
      <button type="button" id="copy-shared" data-icon="copy">Copy text</button>
      <button type="button" id="save-picture" data-icon="download">Save picture</button>
      <button type="button" id="copy" title="The whole record as text, with all its notes">
        Copy the game
      </button>
      <button type="button" id="embed" title="HTML that puts this board into a blog">Embed</button>
      <button type="button" id="print" title="The games as an article, on paper or as a PDF">
        Print
      </button>
      <button>Close</button>
    </div>
  </form>
</dialog>
<div id="article"></div>
`;

// study/study.ts
var SHORTEST_WIN = 5;
var ADDRESS_BUTTONS = ["open", "set-up", "review", "share", "explore"];
function headerView({ page, study }, { club, home, board }) {
  const parts = partsIn(page.root, {
    club: "p",
    home: "a",
    scoring: "a",
    title: "h1",
    details: "span",
    saving: "span"
  });
  say(parts.club, club);
  if (home) Object.assign(parts.home, { href: home[0], textContent: home[1], hidden: false });
  if (board) Object.assign(parts.scoring, { href: board, hidden: false });
  return function draw() {
    const { record, games: games2, host } = study;
    const event = games2.all.length > 1 && study.setting.title;
    const ownEvent = (record.tags.Event || isPuzzle(record)) && event;
    const puzzleNumber = isPuzzle(record) && games2.inPlayingOrder().indexOf(study.game) + 1;
    parts.title.textContent = ownEvent || (study.isBlank ? "An empty bed" : nameOf(record));
    say(parts.saving, study.correction.draft ? "Not saved yet" : host?.own?.saving());
    parts.details.textContent = joinFacts(
      puzzleNumber !== false && `Puzzle ${puzzleNumber} of ${games2.all.length}`,
      ownEvent ? detailsOf(withTags(record, { Event: "" })) : !isPuzzle(record) && detailsOf(record),
      unusualRules(record)
    );
    const title = event || joinFacts(nameOf(record), record.tags.Event);
    page.navigation.setTitle(club ? `${title} · ${club}` : title);
  };
}
function followOtherTabs({ page, study }, drawHeader) {
  const [{ place }, own] = [study.games, study.host?.own];
  own?.onChange(() => {
    if (isSame(own.load(), recordOf(study.game))) drawHeader();
    else study.takeOtherTabsChanges();
  }, page.signal);
  page.storage.onChange((name) => {
    if (name === `opened ${place}` || name === `saved ${place}`) page.navigation.reload();
    if (name === `changes ${place}`) study.takeOtherTabsChanges();
  }, page.signal);
}
function mountStudy(parent, context) {
  const { setting, storage, navigation, host } = context;
  const given2 = { games: context.games, files: setting.files, problems: setting.problems };
  const games2 = new Games(given2, storage, setting.place ?? navigation.here().pathname, host?.own);
  const study = new Study(setting, games2, storage, host);
  const { hash } = navigation.here();
  const page = mountPage(parent, context, "playing study-page", study_default);
  const view = studyView(page, study);
  const bed = bedView(view);
  const drawEngine = engineView(view);
  const faults = faultsView(view);
  const open = offerOpening(view, setupView(view), faults.showProblems);
  const details = detailsView(view);
  const drawRecording = recordingView(view, details.askDetails);
  const saving = savingView(view);
  const drawDownloads = offerDownloads(view);
  const drawHeader = headerView(view, context);
  const drawFinder = finderView(view);
  const drawGraph = graphView(view);
  const drawNotes = notesView(view);
  const drawMenu = menuView(view);
  const drawEditing = editingView(view);
  const drawPractice = practiceView(view);
  const drawExplorer = explorerView(view);
  const drawPlay = playView(view);
  const drawPens = drawingView(view);
  const drawTable = tableView(view);
  const drawLink = linkView(view);
  function draw() {
    const { mode, practice, computer, correction } = study;
    page.root.dataset.mode = mode;
    drawHeader();
    drawFinder();
    faults.draw();
    saving.draw();
    drawDownloads();
    details.draw();
    drawGraph();
    drawMenu();
    if (practice) {
      bed.drawPractice(practice);
      drawPractice(practice);
    } else if (mode === "correcting") {
      bed.drawCorrection(correction);
    } else if (computer) {
      bed.drawStep(drawPlay(computer));
    } else {
      bed.drawStep(mode === "looking" ? drawEngine() : []);
      drawEditing();
      drawExplorer();
      drawNotes();
      const seat = mode === "recording" ? seatIn(study.record.tags) : void 0;
      if (mode === "recording" && !seat) drawRecording();
      drawLink(seat);
    }
    drawTable();
    drawPens();
    const mayEndSoon = study.isPlaying && (!seatIn(study.record.tags) || isOver(study.record));
    if (mayEndSoon && study.record.moves.length >= SHORTEST_WIN) host?.coach.prepare();
    navigation.rewrite(study.address);
  }
  study.listener = { draw, tell: view.tell, remember: navigation.remember };
  offerSharing(view);
  offerPrinting(view);
  listenToKeyboard(view, bed);
  followOtherTabs(view, drawHeader);
  page.onLeave(() => study.history.store());
  navigation.onHashChange(() => {
    for (const dialog of page.root.querySelectorAll("dialog"))
      if (dialog.id !== "finder") dialog.close();
    study.follow(navigation.here().hash);
  }, page.signal);
  study.follow(hash);
  const first = ADDRESS_BUTTONS.find((id) => id === new URLSearchParams(hash.slice(1)).get("do"));
  if (first) partsIn(page.root, { [first]: "button" })[first].click();
  const { turn } = study.step.position;
  if (host?.greeting && !study.isBusy && (turn || host.own))
    view.tell(host.own ? host.greeting : `${capital(turn)} to move. ${host.greeting}`);
  if (host?.given) open(host.given);
  else if (!first && games2.problems.errors && !games2.originals.length) faults.showProblems();
  saving.offerOverwritten();
  const orphaned = games2.all.filter((game) => study.isOrphaned(game)).length;
  if (orphaned) {
    view.tell(
      `You had changed ${counted(orphaned, "game")} that this page no longer has as it was. Your version is under Games.`
    );
  }
  return page.unmount;
}

// study/main.ts
var { plain, given } = partsIn(document.body, { plain: "div", given: "script" });
var games = Array.from(plain.querySelectorAll("script"), ({ text }) => JSON.parse(text));
plain.hidden = true;
mountStudy(document.body, { ...browserContext(), ...JSON.parse(given.text), games });
