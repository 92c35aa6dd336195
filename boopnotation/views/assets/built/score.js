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
var randomId = () => Array.from(
  crypto.getRandomValues(new Uint8Array(8)),
  (byte) => byte.toString(16).padStart(2, "0")
).join("");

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

// core/words.ts
var capital = (word) => word[0].toUpperCase() + word.slice(1);
var counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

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
function today(time = Date.now()) {
  const offset = new Date(time).getTimezoneOffset() * 6e4;
  return new Date(time - offset).toISOString().slice(0, 10);
}
var rulesOf = (record) => record.tags.Rules ?? "instant-win";
var firstOf = (record) => record.tags.First === "Gray" ? "gray" : "orange";
var startOf = (record) => record.setup ?? emptyBed(firstOf(record));
var isOver = (record) => record.tags.Result !== "*";
var YOU = "You";
function playersOf({ tags }) {
  const nameOf = (own, other) => tags[own] ?? (tags.Computer === other ? YOU : own);
  return { orange: nameOf("Orange", "Gray"), gray: nameOf("Gray", "Orange") };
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
  const [signed, words, sum] = SIGNED.exec(comment) ?? [];
  return signed === comment && sum === checksum(words);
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
  const turned = (score) => score?.split("-").reverse().join("-");
  return isSwapped && endingOf(before) ? withTags(now, { Result: turned(was.Result), MatchScore: turned(was.MatchScore) }) : now;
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
var withMove = (record, notation) => withEnding(spliced(record, record.moves.length, 0, [newMove(notation)]), null);
var withLastClock = (record, clock) => spliced(record, record.moves.length - 1, 1, [{ ...record.moves.at(-1), clock }]);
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
  const apart = one.moves.findIndex(
    (move, index) => move.notation !== other.moves[index]?.notation
  );
  return apart < 0 ? one.moves.length : apart;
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

// phone/access.ts
var MAY_SCORE = "may score";
var whyNoScoringYet = ({ storage }) => storage.recall(MAY_SCORE) ? null : "You are watching.";
async function whyNoScoring(page) {
  const answer = await page.insist("access", {});
  page.storage.remember(MAY_SCORE, answer.ok && answer.reply.may_write);
  if (!answer.ok) return answer.error;
  if (answer.reply.may_write) return null;
  return page.service.role() ? "This phone's link for scorers is out of date. To score, scan the organiser's new QR code." : "You are watching. To score, scan the organiser's QR code or open the link for scorers.";
}

// phone/kept-game.ts
function isUnsaved({ record, base, sent, isRemoving }) {
  return Boolean(isRemoving) || !base || !isSame(record, base.record) || !isSame(record, sent?.record ?? record);
}
var needsSending = (game) => !game.trouble && !game.held && Boolean(game.sent || game.claim || isUnsaved(game));
var isWaiting = (game) => Boolean(game.trouble || game.held) && isUnsaved(game);
var isAsAsked = ({ held, record }) => Boolean(held?.asked && isSame(held.asked, record));
function heldWords(game) {
  if (!isAsAsked(game) || !isUnsaved(game)) return "";
  if (game.held?.answer === "declined") return "The desk has not taken your change.";
  return game.held?.answer === "open" ? "The desk has your request." : "";
}
function unsavedWords(game) {
  const count = game.record.moves.length - (game.base ? sharedMoves(game.record, game.base.record) : 0);
  return isUnsaved(game) ? `${count ? counted(count, "move") : "Changes"} not saved yet` : "";
}
var baseOf = ({ base, record }) => base?.record ?? withTags(newRecord(record.tags), { Termination: "" });
function reconcile(game, view, isInDoubt = game.trouble?.kind === "parted") {
  const { saved, scorer } = view;
  const base = baseOf(game);
  game.known = view.known;
  game.scorer = scorer;
  game.loss = view.loss ?? void 0;
  game.change = view.change ?? void 0;
  game.closed = view.closed ?? void 0;
  if (saved) game.match = view.match ?? void 0;
  game.trouble = void 0;
  game.answers++;
  if (game.held) {
    game.held.answer = view.request;
    const isGranted = view.request === "granted" && isAsAsked(game);
    if (saved && (isGranted || game.held.asked && isSame(saved.record, game.record))) {
      Object.assign(game, { held: void 0, record: saved.record, base: saved });
    }
  }
  const hasChanges = game.isRemoving || !isSame(game.record, baseOf(game));
  if ((game.held || view.closed) && hasChanges) return;
  if (!saved) {
    const kind = view.closed ? "closed" : "missing";
    game.trouble = view.error ? { kind: "broken", error: view.error } : { kind };
    return;
  }
  const isOthers = scorer === "other";
  const agrees = (view.loss ? hasSameCourse : goesOnFrom)(saved.record, base);
  const isAsHere = agrees || view.is_confirmed || hasSameCourse(saved.record, game.record);
  if (game.isScorer && !isOthers && !isAsHere) {
    game.trouble = { kind: "overwritten", saved };
    return;
  }
  const record = isInDoubt && !goesOnFrom(game.record, saved.record) ? null : merged(base, game.record, saved.record);
  const needsTheBoard = isOthers && record && !hasSameCourse(record, saved.record) && (game.claim ?? "keep") === "keep";
  if (!record || needsTheBoard) {
    game.trouble = { kind: isOthers ? "taken" : "parted", saved };
    return;
  }
  if (!isSame(record, game.record)) game.redo = [];
  game.record = record;
  game.base = saved;
  game.id = saved.link.id ?? game.id;
  if (isOthers && game.claim !== "take") {
    game.isScorer = false;
    game.claim = isSame(record, saved.record) ? void 0 : "leave";
  }
  const isFree = !scorer && !view.closed && !isOver(record);
  if (isFree && game.isScorer) game.claim ??= "keep";
}
function takeReceipt(game, sent, receipt) {
  const { saved, outcome } = receipt;
  game.sent = void 0;
  if (receipt.for_desk) {
    game.isRemoving = false;
    game.claim = void 0;
    if (isSame(game.record, sent.record)) game.held = { why: receipt.for_desk, asked: sent.record };
    return reconcile(game, receipt);
  }
  if (outcome === "refused" || !saved) {
    game.isRemoving = false;
    if (sent.claim !== "keep" && !receipt.closed) game.claim ??= sent.claim;
    const mayBeEarlierTry = saved && goesOnFrom(saved.record, sent.record) && !goesOnFrom(game.record, sent.record);
    return reconcile(game, receipt, Boolean(mayBeEarlierTry));
  }
  game.record = isSame(game.record, sent.record) ? saved.record : withTags(game.record, { GameId: saved.record.tags.GameId });
  game.base = saved;
  game.isScorer ||= sent.claim !== "leave";
  reconcile(game, receipt);
}

// phone/phone.ts
var MOST_GAMES = 30;
var STORED_AS = "sheet ";
var Phone = class {
  id;
  folder;
  #page;
  #onChange;
  #ticket = "";
  #wake = () => {
  };
  constructor(page, folder, onChange) {
    const { storage, signal } = page;
    this.id = storage.recall("phone") ?? randomId();
    this.folder = folder;
    this.#page = page;
    this.#onChange = onChange;
    storage.remember("phone", this.id);
    storage.onChange(onChange, signal);
    addEventListener("pageshow", onChange, { signal });
    addEventListener("online", () => this.#wake(), { signal });
    const warnIfUnsaved = (event) => {
      if (!storage.isAllStored() && this.games().some(isUnsaved)) event.preventDefault();
    };
    addEventListener("beforeunload", warnIfUnsaved, { signal });
  }
  game(key) {
    return this.#page.storage.recall(STORED_AS + key);
  }
  /** Return all the stored games, the most recently changed first. */
  games() {
    return this.#page.storage.names().filter((name) => name.startsWith(STORED_AS)).flatMap((name) => this.game(name.slice(STORED_AS.length)) ?? []).sort((one, other) => other.touched - one.touched);
  }
  linkTo(game) {
    return this.#page.navigation.linkTo("score", { ...game.base?.link, sheet: game.key });
  }
  /** Store a new game and return its key. The oldest saved games are dropped to make room. */
  add(record, base) {
    const settled = this.games().filter(
      (game) => !isUnsaved(game) && !game.sent && !game.draft && !game.remark
    );
    for (const { key: key2 } of settled.slice(MOST_GAMES)) this.forget(key2);
    const [key, id] = [randomId(), (base ? base.link.id : record.tags.GameId) ?? randomId()];
    this.#store({
      key,
      id,
      folder: this.folder,
      record,
      base,
      isScorer: !base,
      answers: 0,
      turns: 0,
      redo: []
    });
    this.#wake();
    return key;
  }
  change(key, change) {
    const game = this.game(key);
    if (!game) return null;
    change(game);
    this.#store(game);
    this.#onChange();
    return game;
  }
  /** Apply a change that the scorer made to a game, and send it at once. */
  edit(key, change) {
    this.change(key, (game) => {
      change(game);
      if (game.trouble) game.known = "";
    });
    this.#wake();
  }
  async keepSending() {
    this.#keepAsking();
    for (; ; ) {
      const woken = new Promise((resume) => this.#wake = resume);
      let isMoving = false;
      for (const { key } of this.games().filter(needsSending).reverse()) {
        if (await this.#send(key)) isMoving = true;
      }
      await Promise.race([woken, this.#page.pause(isMoving ? 20 * Math.random() : 1e3)]);
    }
  }
  /**
   * Keep fetching the games whose changes cannot be sent, since the obstacle may go away while
   * another page is open.
   */
  async #keepAsking() {
    for (; ; await this.#page.pause(2e3)) {
      for (const { key } of this.games().filter(isWaiting)) await this.refresh(key);
    }
  }
  /** Fetch a game from the server, and merge in what others have changed. */
  async refresh(key) {
    const before = this.game(key);
    if (!before || before.sent || !(before.base || isWaiting(before))) return;
    if (!before.base && before.folder !== this.folder) return;
    const { base, id, known = "" } = before;
    const request = { at: base?.address ?? "", id, phone: this.id, known };
    const answer = await this.#page.ask("game", request);
    const view = answer?.ok && answer.reply;
    if (!view) return;
    this.change(key, (now) => {
      if (!now.sent && now.answers === before.answers) reconcile(now, view);
    });
    this.#wake();
  }
  /**
   * Send a game's pending submission, or a new one if none is pending. Return whether the server
   * answered without refusing it.
   */
  async #send(key) {
    const game = this.change(key, (now) => {
      if (!now.base && now.folder !== this.folder) now.trouble = { kind: "missing" };
      if (now.sent || !needsSending(now)) return;
      now.sent = {
        request: randomId(),
        record: now.record,
        claim: now.claim ?? "keep",
        remove: Boolean(now.isRemoving)
      };
      now.claim = void 0;
    });
    if (!game?.sent || game.trouble || game.held) return false;
    const { sent, id, base } = game;
    const answer = await this.#page.ask("submit", {
      ...sent,
      id,
      address: base?.address,
      is_unchanged: isSame(sent.record, baseOf(game)),
      phone: this.id,
      ticket: this.#ticket
    });
    if (!answer) return false;
    if (answer.ok) this.#ticket = answer.reply.ticket;
    if (answer.ok && answer.reply.outcome === "saved" && sent.remove) this.forget(key);
    const isStillKept = this.change(key, (now) => {
      if (now.sent?.request === sent.request) takeAnswer(now, sent, answer);
    });
    if (!isStillKept) this.#onChange();
    return answer.ok && answer.reply.outcome !== "refused";
  }
  #store(game) {
    this.#page.storage.remember(STORED_AS + game.key, { ...game, touched: Date.now() });
  }
  forget(key) {
    this.#page.storage.remember(STORED_AS + key, null);
  }
};
function takeAnswer(game, sent, answer) {
  game.refusal = answer.ok ? void 0 : answer.error;
  if (answer.ok) {
    if (answer.reply.outcome !== "again") takeReceipt(game, sent, answer.reply);
  } else if (answer.isInvalid) {
    game.sent = void 0;
    game.claim = sent.claim;
  }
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
  const forEach = (words, wins, how) => COLORS.map(
    (color) => offer(`${players[color]} ${words}`, WINS[wins ? color : opponentOf(color)], how)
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
function askResult(askQuestion, { record, isInEvent }, onChosen) {
  const answers = offeredEndings(record, isInEvent).map(
    ({ label, ending }) => button(label, () => onChosen(ending))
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
function fileName(title, extension) {
  const name = title.replace(/[^\p{L}\p{N}_]+/gu, "-").slice(0, 80).replace(/^-|-$/g, "");
  return `${name || "games"}.${extension}`;
}
var fileLink = (content, name) => ({
  href: URL.createObjectURL(new Blob([content], { type: "application/octet-stream" })),
  download: name
});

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
function pictureOfBed(scene, className = "bed") {
  const picture = element("div", { className });
  new Bed(picture).show(scene);
  return picture;
}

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

// ui/losses.ts
var TAKEN_BACK = "A save from elsewhere took back what had been entered.";
var MOST_KEYS = 3e3;
function lossKeys(page, askQuestion) {
  async function settle2(action, losses) {
    const keys = losses.slice(0, MOST_KEYS).map(({ key }) => key);
    const answer = await page.ask("settle", { action, keys });
    if (!answer?.ok) askQuestion(answer?.error ?? "There is no connection. Try again.", []);
  }
  const accept = (label, question, losses) => button(
    label,
    () => askQuestion(question, [button("Leave it so", () => settle2("accept", losses), "primary")])
  );
  return {
    forOne(loss) {
      if (loss.is_desks) return element("p", {}, "The organiser settles this at the desk.");
      const keys = [
        button("Put it back", () => settle2("put-back", [loss]), "primary"),
        accept("Accept", `${loss.title}: ${loss.what} Is that as it should be?`, [loss])
      ];
      return element(
        "div",
        {},
        sidesOf(loss.versions, keys) || element("div", { className: "row" }, ...keys),
        element("p", { className: "soft" }, "The other version goes to the hall's Removed games.")
      );
    },
    forAll: (losses) => element(
      "div",
      { className: "row" },
      button("Put all back", () => settle2("put-back", losses)),
      accept(
        `Accept all ${losses.length}`,
        `Were all ${losses.length} changed or taken away on purpose?`,
        losses
      )
    )
  };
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
function outdateReview({ preface }) {
  const summary = preface.findIndex(isAutomatic);
  if (summary >= 0 && !preface.some(saysOutdated)) preface.splice(summary, 0, OUTDATED);
}

// core/tree.ts
var mainLineOf = (record) => record.moves.map((move) => move.notation).join();

// score/state.ts
var mayScore = (state, game) => !state.noScoring || game.isScorer;
function modeOf(state, game) {
  const isIdle = !game.draft && !game.held;
  if (!mayScore(state, game) || game.isRemoving) return "watching";
  if (isIdle && game.closed && !isUnsaved(game)) return "closed";
  if (isIdle && game.scorer === "other" && !game.isScorer && !game.trouble) return "beside";
  return isOver(game.record) ? "over" : "playing";
}
var mayEdit = (mode) => mode === "playing" || mode === "over";
function lastBed({ record }) {
  const turns = turnsOf(record);
  const position = turns.at(-1) ?? startOf(record);
  return { turns, count: turns.length, position };
}

// score/changes.ts
var WHY_NO_MOVE = {
  over: "The game is over. Undo reopens it.",
  beside: "Another phone is scoring this game. Take over to score it here.",
  closed: "Only the desk can change this game now."
};
function setRecord(game, record) {
  const next = { ...record, preface: [...record.preface] };
  if (mainLineOf(record) !== mainLineOf(game.record)) outdateReview(next);
  game.record = next;
}
function enter(game, record) {
  setRecord(game, record);
  game.redo = [];
}
function enterMadeFrom(game, record, from) {
  const joined = merged(from, record, game.record);
  if (!joined && game.base) game.trouble = { kind: "parted", saved: game.base };
  enter(game, joined ?? withChangesOf(from, record, game.record));
}
function tapSquare(state, game, square) {
  const mode = modeOf(state, game);
  if (mode !== "playing") {
    state.message = WHY_NO_MOVE[mode] ?? "";
    return;
  }
  const { position } = lastBed(game);
  const rules = rulesOf(game.record);
  const { turns, refusal } = turnsOnTap(position, rules, state.choice?.turns, square, state.kind);
  if (turns.length === 1) return turns[0];
  if (turns.length) state.choice = { turns, from: position };
  else state.message = refusal;
}
function playTurn(state, game, { notation }, clock) {
  state.choice = null;
  state.kind = "kitten";
  enter(game, withLastClock(withMove(game.record, notation), clock));
}
function undo(state, game) {
  const { record } = game;
  if (!record.moves.length && !isOver(record)) return;
  setRecord(game, undone(record));
  const count = game.record.moves.length;
  game.redo.push({
    moves: record.moves.slice(count),
    comments: commentsAt(record, count),
    ending: endingOf(record)
  });
  state.kind = "kitten";
}
function redo(state, game) {
  const step = game.redo.pop();
  if (!step) return;
  const count = game.record.moves.length;
  const record = spliced(withComments(game.record, count, step.comments), count, 0, step.moves);
  game.record = withEnding(record, step.ending);
  state.kind = "kitten";
}
function takeOver(game) {
  game.claim = "take";
  game.isScorer = true;
}
function removeGame(game) {
  game.isRemoving = true;
  game.trouble = void 0;
}
var moveAfter = (record, count) => count ? `${labelOf(record, count - 1)} ${record.moves[count - 1]?.notation}` : "";
var isStillThere = (record, { count, move }) => moveAfter(record, count) === move;
function beginRemark(game, count) {
  game.remark ??= { count, move: moveAfter(game.record, count), text: "" };
  return game.remark;
}
function saveRemark(game, text) {
  const { record, remark } = game;
  game.remark = void 0;
  if (!remark || !text) return;
  if (isStillThere(record, remark))
    return enter(game, withMoreComments(record, remark.count, [text]));
  const count = Math.min(remark.count - 1, record.moves.length);
  enter(game, withMoreComments(record, count, [`On ${remark.move}: ${text}`]));
}
function eraseComment(game, remark, text) {
  if (!isStillThere(game.record, remark)) return;
  const others = commentsAt(game.record, remark.count).filter((one) => one !== text);
  enter(game, withComments(game.record, remark.count, others));
}

// score/match.ts
var MATCH_TAGS = [
  "Event",
  "Site",
  "Date",
  "Round",
  "Board",
  "Stage",
  "Orange",
  "Gray",
  "Rules",
  "TimeControl"
];
var POINTS = {
  "1-0": [1, 0],
  "0-1": [0, 1],
  "1/2-1/2": [0.5, 0.5],
  "0-0": [0, 0]
};
function nextTags(record) {
  const kept = MATCH_TAGS.flatMap((name) => record.tags[name] ? [[name, record.tags[name]]] : []);
  const Game = String(Number(record.tags.Game?.match(/\d+/)?.[0] ?? 1) + 1);
  return { ...Object.fromEntries(kept), Game, First: capital(opponentOf(firstOf(record))) };
}
function standingOf(record, match) {
  const games = [...match.others, ...isOver(record) ? [POINTS[record.tags.Result ?? ""]] : []];
  const score = [0, 1].map((side) => games.reduce((sum, game) => sum + game[side], 0));
  const [lead, left] = [Math.abs(score[0] - score[1]), Math.max(match.best_of - games.length, 0)];
  const isNoShow = record.tags.Termination === "forfeit" && !record.moves.length && !match.others.length;
  const isDecided = match.is_settled || isNoShow || lead > left || !left && !match.is_playoff;
  return {
    games,
    isDecided,
    words: score.map((points) => String(points).replace(/^0?\.5|\.5/, "½")).join("–")
  };
}
function matchWords({ record, match }) {
  if (!match || match.best_of === 1 && !match.others.length) return "";
  const { isDecided, words } = standingOf(record, match);
  return match.is_settled ? "The organiser has settled the match." : `The match ${isDecided ? "ends" : "stands"} ${words}.`;
}
function nextLabel({ record, match }) {
  return !match ? "Next game" : match.is_past || standingOf(record, match).isDecided ? "Back to the hall" : `Start game ${nextTags(record).Game}`;
}
function nextInMatch({ id, record }, match) {
  const { games, isDecided } = standingOf(record, match);
  if (isDecided || match.is_past) return null;
  const tags = nextTags(record);
  return {
    record: newRecord({ ...tags, GameId: `${id.split("-")[0]}-${tags.Game}` }),
    match: { ...match, others: games, is_pairing: false }
  };
}

// score/dialogs.ts
var USUAL_SETUP = { First: "Orange", Rules: "instant-win" };
function offerRemoval({ askQuestion, act }, { record }) {
  const question = `Remove ${titleOf(record)}, with ${counted(record.moves.length, "move")}? The hall can bring it back.`;
  askQuestion(question, [button("Remove it", () => act(removeGame), "primary")]);
}
function detailsDialog({
  page,
  state,
  phone,
  correction,
  askQuestion,
  start
}) {
  const form = detailsForm(page, async () => {
    const answer = await page.ask("names", {});
    return answer?.ok ? answer.reply.names : [];
  });
  const usualName = `usual ${phone.folder}`;
  async function unlessStartedBefore(record, goAhead) {
    form.key.disabled = true;
    const answer = page.service.isUp() ? await page.ask("twins", record.tags) : null;
    form.key.disabled = false;
    const twin = answer?.ok && answer.reply.games[0];
    if (!form.dialog.open) return;
    if (!twin) return goAhead(record);
    const addAnyway = () => goAhead(withTags(record, { GameId: "" }));
    const progress = twin.result === "*" ? `is being played, with ${counted(twin.plies, "move")}` : `has ended ${twin.result}`;
    const href = page.navigation.linkTo("score", twin.link);
    const link = element("a", { className: "button", href }, "Open that game");
    form.warning.replaceChildren(
      `${twin.title} (${twin.details}) ${progress}. For another game of their match, give it its number.`,
      element("div", { className: "row" }, link, button("Add it anyway", addAnyway))
    );
    form.warning.hidden = false;
    form.warning.scrollIntoView({ block: "center" });
  }
  function offerGame(newGame, given, after = "", onStart = () => {
  }) {
    const offered = newRecord({ ...USUAL_SETUP, ...given, Date: today() });
    const begin = (record) => {
      onStart();
      page.storage.remember(usualName, { Board: record.tags.Board, Rules: record.tags.Rules });
      start(record);
      form.dialog.close();
    };
    const askEnding = (record) => askResult(askQuestion, { record }, (ending) => begin(withEnding(record, ending)));
    form.open({
      record: offered,
      newGame,
      needsNames: true,
      onDone(change, isResultOnly) {
        const record = change(offered);
        const { Round, Game } = record.tags;
        const GameId = after && Round === given.Round ? `${after}-${Game}` : "";
        unlessStartedBefore(withTags(record, { GameId }), isResultOnly ? askEnding : begin);
      }
    });
  }
  form.dialog.onclose = () => {
    if (!state.key) page.navigation.replace(page.navigation.linkTo("hall"));
  };
  return {
    offerNewGame() {
      offerGame("New game", page.storage.recall(usualName) ?? {});
    },
    offerNextGame({ key, id, record }) {
      const Game = record.tags.Game ?? "1";
      const numberThisOne = () => phone.edit(key, (game) => game.record = withTags(game.record, { Game }));
      offerGame("Next game of the match", nextTags(record), id, numberThisOne);
    },
    edit({ record, match }) {
      form.open({
        record,
        isInEvent: Boolean(match),
        onDone(change) {
          form.dialog.close();
          correction.propose(change);
        }
      });
    }
  };
}
function commentDialog({
  page,
  state,
  phone,
  correction,
  act
}) {
  const parts = partsIn(page.root, {
    remark: "dialog",
    "remark-form": "form",
    "remark-title": "span",
    comments: "div",
    text: "input",
    unsay: "button"
  });
  function commentRow(remark, text) {
    const erase = button("Erase", () => {
      row.remove();
      act((game) => eraseComment(game, remark, text));
    });
    const row = element("p", { className: "written" }, element("span", {}, text), erase);
    return row;
  }
  parts.text.oninput = () => {
    phone.change(state.key, ({ remark }) => {
      if (remark) remark.text = parts.text.value;
    });
  };
  parts["remark-form"].onsubmit = (event) => {
    event.preventDefault();
    act((game) => saveRemark(game, typed(parts.text.value)));
    parts.remark.close();
  };
  parts.unsay.onclick = () => {
    act((game) => game.remark = void 0);
    parts.remark.close();
  };
  parts.remark.onclose = () => {
    phone.change(state.key, (game) => {
      if (!game.remark?.text) game.remark = void 0;
    });
  };
  return (game) => {
    const remark = beginRemark(
      game,
      correction.isOpen ? correction.bed.count : game.record.moves.length
    );
    const written = isStillThere(game.record, remark) ? commentsAt(game.record, remark.count) : [];
    parts["remark-title"].textContent = `Comment on ${remark.move || "the game"}`;
    parts.text.value = remark.text;
    parts.comments.replaceChildren(...written.map((text) => commentRow(remark, text)));
    parts.remark.showModal();
    parts.text.focus();
  };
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
var ABANDONED = "abandoned";
var hasClock = ({ tags }) => Boolean(timeControlIn(tags.TimeControl)) && !tags.Computer && tags.Played !== ABANDONED;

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

// ui/move-list.ts
function moveList(record, keyOf) {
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
        [element("span", { className: "numbered" }, number, keyOf(move, first + at, false))],
        ...notes
      ];
    });
    return [...remarks(line.preface), ...moves].flatMap((part, at) => at ? [" ", ...part] : part);
  }
  let needsNumber = true;
  const rows = record.moves.flatMap((move, count) => {
    const [label, key] = [labelOf(record, count), keyOf(move, count, true)];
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

// ui/placing.ts
function drawKindKey(key, kind, { position, rules, wanted }) {
  const mover = position.turn;
  refill(key, [mover], () => [pieceIcon(`${mover ?? "orange"}-${kind}`), capital(kind)]);
  key.hidden = rules === "kittens";
  key.disabled = !mover || !position.pools[mover][KINDS.indexOf(kind)];
  key.setAttribute("aria-pressed", String(kind === kindToPlace(position, wanted)));
}
function removalChoice(box, keys, onChosen) {
  const options = element("div", { className: "options" });
  box.append(element("p", {}, element("strong", {}, "What is taken off the bed?")), options);
  const label = (turn) => turn.groups.map((group) => group.join(" ")).join(" and ");
  return function draw(choice) {
    box.hidden = !choice;
    keys.hidden = Boolean(choice);
    refill(options, choice ?? [], () => [
      ...(choice ?? []).map((turn) => button(label(turn), () => onChosen(turn))),
      button("Cancel", () => onChosen(null))
    ]);
  };
}

// ui/correction.html
var correction_default = '<div class="keys" id="correction-keys">\n  <button id="place-kitten"></button>\n  <button id="place-cat"></button>\n  <button id="unplace" class="two">Back</button>\n  <button id="change">Change</button>\n  <button id="insert" class="two">Insert before</button>\n  <button id="delete-move">Delete</button>\n  <button id="earlier" data-repeats aria-label="Previous move" data-icon="back"></button>\n  <button id="later" data-repeats aria-label="Next move" data-icon="forward"></button>\n  <button id="comment-here">Comment</button>\n  <button id="done" class="primary">Done</button>\n  <button id="drop-draft">Discard</button>\n  <button id="save-draft" class="primary">Save</button>\n</div>\n<div class="choice" id="correction-choice" hidden></div>\n<p class="advice" id="advice" aria-live="polite"></p>\n<div class="card moves" id="corrected"></div>\n';

// ui/correction.ts
function adviceFor(correction) {
  const { record, selected, placing, draft, unfit, bed } = correction;
  const named = (index) => `${labelOf(record, index)} ${bed.turns[index]?.notation ?? record.moves[index].notation}`;
  if (placing === "insert") return "Tap the square of the missing move.";
  if (placing) return `Tap the right square for ${named(selected)}.`;
  if (unfit)
    return `${named(bed.turns.length)} does not fit now. Put it right, or an earlier move.`;
  if (draft)
    return `All moves fit. ${correction.changeOfResult || "Check the bed, make any other change, and Save."}`;
  return record.moves.length ? `${named(selected)}: ${turnWords(bed.turns[selected])}` : "";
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
  function shownKeys(mayEdit2) {
    if (!mayEdit2) return ["earlier", "later", "done"];
    if (correction.placing) return ["place-kitten", "place-cat", "unplace"];
    const ends = correction.draft ? ["drop-draft", "save-draft"] : ["done", ...host.comment ? ["comment-here"] : []];
    return ["change", "insert", "delete-move", "earlier", "later", ...ends];
  }
  return function draw(mayEdit2 = true) {
    root.hidden = !correction.isOpen;
    if (root.hidden) return;
    const { record, selected, kind: wanted, choice, refusal } = correction;
    const { turns, position } = correction.bed;
    const shown = shownKeys(mayEdit2);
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

// score/trouble.ts
var TROUBLES = {
  parted: "The file differs from this phone's game.",
  taken: "Another phone has taken over, with other moves.",
  overwritten: "The file lacks some of this phone's game.",
  missing: "This game is no longer in the folder.",
  closed: "This game's board is no longer in the round.",
  broken: "This game's file has an error, so nothing is saved."
};
var allComments = (record) => [record.preface, ...record.moves.map((move) => move.comments)].flat();
function withOwnChosen(base, own, file) {
  const chosen = keepingBoth(base, own, file, "the file");
  return withChangesOf({ ...chosen, preface: [], moves: [] }, chosen, {
    ...own,
    tags: chosen.tags
  });
}
function settle(game, keepsOwn) {
  const { trouble, record: own } = game;
  if (!trouble || !("saved" in trouble)) return;
  const { saved } = trouble;
  const record = keepsOwn ? withOwnChosen(baseOf(game), own, saved.record) : keepingBoth(baseOf(game), saved.record, own, "a phone");
  game.isScorer = keepsOwn || game.scorer !== "other";
  game.base = saved;
  game.id = saved.link.id ?? game.id;
  game.trouble = void 0;
  game.known = "";
  game.claim = game.isScorer ? "take" : "leave";
  enter(game, withTags(record, { GameId: saved.record.tags.GameId }));
  game.answers++;
}
function saveAsNew(game, folder) {
  if (game.trouble?.kind !== "missing") game.id = randomId();
  game.base = null;
  game.folder = folder;
  game.claim = "take";
  game.trouble = game.sent = void 0;
  game.answers++;
}
function sideOf(heading, record, other, choose) {
  const shared = sharedMoves(record, other);
  const moves = record.moves.slice(shared).map(({ notation }) => newMove(notation));
  const picture = pictureOfBed(turnsOf(record).at(-1) ?? startOf(record), "bed small");
  const about = (one) => {
    const setup = setupOf(record) !== setupOf(other) && `${rulesOf(one)}, ${capital(firstOf(one))} first`;
    return [titleOf(one), detailsOf(one), setup].filter(Boolean).join(" · ");
  };
  const ownComments = allComments(record).filter((text) => !allComments(other).includes(text));
  return element(
    "div",
    {},
    element("strong", {}, heading),
    about(record) !== about(other) && element("p", {}, about(record)),
    picture,
    element(
      "p",
      {},
      lineText(record, { preface: [], moves }, shared) || "No further moves.",
      ` ${verdictOf(record)}`
    ),
    ...ownComments.map((text) => element("p", { className: "note" }, text)),
    choose
  );
}
function troubleCard({ state, phone, act }, game, trouble) {
  const wayOut = (label, change) => button(label, () => {
    act(change);
    scrollTo(0, 0);
  });
  if ("saved" in trouble) {
    const [own, file] = [game.record, trouble.saved.record];
    const shared = sharedMoves(own, file);
    const agreed = shared ? `They agree up to ${labelOf(own, shared - 1)} ${own.moves[shared - 1].notation}. ` : "";
    const useOwn = wayOut(
      game.closed ? "Ask the desk for this one" : "Use this phone's",
      (now) => settle(now, true)
    );
    const useFile = wayOut("Use the file's", (now) => settle(now, false));
    const sides = [
      sideOf("On this phone", own, file, useOwn),
      sideOf("In the file", file, own, useFile)
    ];
    return [
      element(
        "p",
        {},
        `${agreed}Which is the game on the table? The other line is kept in the record.`
      ),
      element("div", { className: "sides" }, ...sides)
    ];
  }
  if (trouble.kind === "closed")
    return [element("p", {}, "Find the players' board in the hall, or ask the organiser.")];
  const isBroken = trouble.kind === "broken";
  const advice = isBroken ? "Ask the organiser to mend it, and it goes on by itself." : "It may have been removed on purpose.";
  const ways = [
    // In an event the broken record stays on its board, so a second one would be refused.
    !(isBroken && game.match) && wayOut(
      isBroken ? "Save in a new file" : "Put it back",
      (now) => saveAsNew(now, phone.folder)
    ),
    !isBroken && button("Leave it out", () => act(removeGame))
  ];
  return [
    isBroken && element("p", { className: "soft" }, trouble.error),
    element("p", {}, `${advice} This page still has the game as it is shown.`),
    mayScore(state, game) && element("div", { className: "row" }, ...ways)
  ];
}
function heldCard({ page, phone, act, askQuestion }, game) {
  const dropChanges = () => {
    act((now) => {
      now.held = now.draft = void 0;
      now.known = "";
      if (now.base) enter(now, now.base.record);
    });
    if (game.base) return;
    phone.forget(game.key);
    page.navigation.replace(page.navigation.linkTo("hall"));
  };
  if (!isUnsaved(game)) {
    const advice = "Make the change here, and then send it to the desk.";
    return [element("p", {}, advice), button("Cancel", dropChanges)];
  }
  const send2 = () => act((now) => now.held = void 0);
  const drop = () => askQuestion("Drop this phone's changes to the game? A request stays with the desk.", [
    button("Drop them", dropChanges, "primary")
  ]);
  const words = heldWords(game);
  return [
    element("p", {}, words || "The desk has not seen this yet.", " This phone keeps your version."),
    element(
      "div",
      { className: "row" },
      button(words ? "Send again" : "Send to the desk", send2, words ? "" : "primary"),
      button("Drop my changes", drop)
    )
  ];
}
function showTrouble(scoring, game, card) {
  const { loss, trouble, record } = game;
  const maySettle = mayScore(scoring.state, game);
  if (game.held) {
    card.hidden = false;
    refill(card, [heldWords(game), isUnsaved(game)], () => heldCard(scoring, game));
    const next = isUnsaved(game) ? "Tap here to send your change to the desk." : "Make your change.";
    return `${game.held.why} ${heldWords(game) || next}`;
  }
  const own = loss && !(loss.is_desks && trouble && "saved" in trouble) ? void 0 : trouble;
  card.hidden = !(loss || trouble);
  refill(card, [loss, own && [own, record], maySettle], () => [
    loss && element("p", {}, loss.what),
    loss && maySettle && lossKeys(scoring.page, scoring.askQuestion).forOne(loss),
    ...own ? troubleCard(scoring, game, own) : []
  ]);
  const words = loss ? TAKEN_BACK : trouble && TROUBLES[trouble.kind];
  const hasKeys = maySettle && (own ? own.kind !== "closed" : !loss?.is_desks);
  return words && words + (hasKeys ? " Tap here to settle it." : "");
}

// score/view.ts
function guidance({ game, mode, turns, count }) {
  const [{ record }, turn] = [game, turns.at(-1)];
  const verdict = isOver(record) ? `${verdictOf(record)} ${matchWords(game)}`.trim() : "";
  if (turn) return `${labelOf(record, count - 1)} ${turn.notation}: ${verdict || turnWords(turn)}`;
  if (verdict) return verdict;
  return mode === "playing" ? "Tap the square where each piece is placed. The boops follow by themselves." : "No moves yet.";
}
function savingWords({ game, mode }) {
  if (isUnsaved(game)) return game.held ? "Only on this phone" : unsavedWords(game);
  if (game.trouble) return game.trouble.kind === "closed" ? "No board" : "Not as in the file";
  if (game.draft) return "Edits wait for Save";
  return mode === "watching" || mode === "beside" ? "Watching" : "Saved";
}
function scoreView(scoring, comment) {
  const { page, state, phone, correction, askQuestion, act } = scoring;
  const { root, service, storage, navigation } = page;
  const parts = partsIn(root, {
    status: "h1",
    saving: "p",
    seats: "section",
    bed: "div",
    entering: "div",
    keys: "div",
    choice: "div",
    correction: "div",
    message: "p",
    unstored: "p",
    organised: "p",
    last: "p",
    trouble: "div",
    rest: "div",
    details: "p",
    score: "div",
    replay: "a"
  });
  const keys = partsIn(root, {
    kitten: "button",
    cat: "button",
    undo: "button",
    redo: "button",
    finish: "button",
    next: "button",
    ask: "button",
    remove: "button"
  });
  const draw = () => act(() => {
  });
  const bed = new Bed(parts.bed, tap);
  const drawCorrection = correctionPanel(parts.correction, {
    correction,
    askQuestion,
    draw,
    comment
  });
  const drawChoice = removalChoice(
    parts.choice,
    parts.keys,
    (turn) => act((game) => turn ? play(game, turn) : state.choice = null)
  );
  const keepAwake = screenKeeper(page);
  const clock = clockView(page, {
    running() {
      const game = phone.game(state.key);
      return game && mayEdit(modeOf(state, game)) ? { record: game.record, name: game.id } : void 0;
    },
    end: (ending) => act((game) => enter(game, withEnding(game.record, ending)))
  });
  let drawn = { scene: "", count: NaN };
  function play(game, turn) {
    if (turn) playTurn(state, game, turn, clock.press());
  }
  function tap(square) {
    const game = phone.game(state.key);
    if (!correction.isOpen) return act((now) => play(now, tapSquare(state, now, square)));
    if (game && mayEdit(modeOf(state, game))) correction.tap(square);
    else correction.refusal = "Tap Done to follow the game again.";
    draw();
  }
  function heading({ game: { record }, position }) {
    if (correction.isOpen) {
      const { record: shown, selected } = correction;
      return ["", `Move ${labelOf(shown, selected)} ${shown.moves[selected]?.notation ?? ""}`];
    }
    if (isOver(record) || !position.turn) return [outcomeOf(record), ""];
    return [playersOf(record)[position.turn], " to move"];
  }
  function drawHeading(shown) {
    const { game } = shown;
    const [name, words] = heading(shown);
    refill(parts.status, [name, words], () => [name && element("span", {}, name), words]);
    say(parts.saving, savingWords(shown) + (service.isUp() ? "" : " · offline"));
    parts.saving.classList.toggle(
      "behind",
      !service.isUp() || Boolean(game.trouble || game.refusal || game.held)
    );
    navigation.setTitle(titleOf(game.record));
  }
  function drawBed(shown) {
    const { isOpen, record } = correction;
    const { turns, count, position } = isOpen ? correction.bed : shown;
    const choice = isOpen ? correction.choice : state.choice?.turns;
    const { scene, marked } = sceneDuringChoice(position, choice);
    if (bed.quarterTurns !== shown.game.turns) bed.turn(shown.game.turns);
    const now = { scene: JSON.stringify([scene, marked]), count: choice ? NaN : count };
    const from = now.count === drawn.count + 1 ? turns[count - 2] ?? startOf(record) : null;
    if (now.scene !== drawn.scene) bed.show(scene, { marked, from });
    drawn = now;
    showPlayers(root, record, position, !correction.placing && isOver(record));
    clock.draw(recordedTimes(record));
    keepAwake(shown.mode === "playing" && hasClock(record));
  }
  function drawKeys({ game, mode, position }) {
    const { record } = game;
    for (const kind of KINDS)
      drawKindKey(keys[kind], kind, { position, rules: rulesOf(record), wanted: state.kind });
    for (const key of parts.keys.querySelectorAll("button")) {
      const isUnused = KINDS.some((kind) => kind === key.id) && key.hidden;
      key.hidden = isUnused || !key.dataset.in?.split(" ").includes(mode);
    }
    parts.keys.dataset.mode = mode;
    parts.keys.dataset.rules = rulesOf(record);
    keys.undo.disabled = !record.moves.length && !isOver(record);
    keys.redo.disabled = !game.redo.length;
    keys.finish.textContent = mode === "over" ? "Result" : "Finish";
    keys.next.textContent = nextLabel(game);
    keys.next.hidden ||= !isOver(record);
    keys.ask.hidden ||= !game.base || Boolean(game.trouble || record.tags.MatchScore);
    keys.remove.hidden = !mayEdit(mode) || Boolean(game.match?.is_pairing || game.held);
    drawChoice(state.choice?.turns);
  }
  function drawMessages(shown) {
    const { game, mode } = shown;
    const trouble = showTrouble(scoring, game, parts.trouble);
    const removal = game.isRemoving && !service.isUp() && "The game will be removed when the connection is back.";
    const refusal = isUnsaved(game) && game.refusal && `Not saved. ${game.refusal}`;
    say(parts.message, state.message || trouble || refusal || removal);
    say(parts.organised, game.change && `From the organiser: ${game.change}`);
    const whyNot = {
      beside: "Another phone is scoring.",
      closed: `${game.closed} Only the desk can change this game now.`,
      watching: state.noScoring
    };
    const why = whyNot[mode];
    const isQuiet = correction.isOpen || state.choice;
    say(parts.last, !isQuiet && [guidance(shown), why].filter(Boolean).join("\n"));
    parts.unstored.hidden = storage.isAllStored() || !mayScore(state, game);
  }
  function drawMoves({ game, mode }) {
    const { record } = game;
    const details = [detailsOf(record), RULE_WORDS[rulesOf(record)].name].filter(Boolean);
    const advice = record.moves.length && mayScore(state, game) && mode !== "closed" ? "Tap a move to put it right." : "";
    say(parts.details, `${details.join(" · ")}. ${matchWords(game)} ${advice}`);
    refill(parts.score, record, () => tappableMoves(record, null, showMove));
    parts.replay.hidden = !game.base;
    parts.replay.href = navigation.linkTo("replay", game.base?.link);
  }
  function showMove(index) {
    correction.select(index);
    draw();
    scrollTo(0, 0);
  }
  parts.message.onclick = () => {
    if (!parts.trouble.hidden) parts.trouble.scrollIntoView({ block: "end" });
  };
  return {
    draw(game) {
      const shown = { ...lastBed(game), game, mode: modeOf(state, game) };
      parts.seats.hidden = false;
      parts.entering.hidden = parts.rest.hidden = correction.isOpen;
      drawCorrection(mayEdit(shown.mode));
      drawHeading(shown);
      drawBed(shown);
      drawKeys(shown);
      drawMessages(shown);
      drawMoves(shown);
    },
    drawNoGame() {
      say(parts.saving, !service.isUp() && "No connection. Trying again…");
    },
    showHeading(words) {
      parts.status.textContent = words;
    },
    showDeadEnd(words, text) {
      const link = element(
        "a",
        { className: "button primary", href: navigation.linkTo("hall") },
        "See all games"
      );
      parts.status.textContent = words;
      parts.trouble.replaceChildren(element("p", {}, text), link);
      parts.trouble.hidden = false;
    }
  };
}

// score/score.html
var score_default = '<main id="main">\n  <header>\n    <a class="button quiet" id="hall" data-page="hall" data-icon="back">Hall</a>\n    <div>\n      <h1 id="status" aria-live="polite">Opening the game…</h1>\n      <p class="soft" id="saving"></p>\n    </div>\n    <button id="pause" class="tab" hidden></button>\n  </header>\n  <section class="seats" id="seats" aria-label="Position" hidden>\n    <div class="player" id="gray"></div>\n    <div class="bed" id="bed"></div>\n    <div class="player" id="orange"></div>\n  </section>\n  <section id="scoring" aria-label="Scoring">\n    <div class="caution" id="clock-notice" role="alert" hidden></div>\n    <div id="entering">\n      <div class="keys" id="keys" hidden>\n        <button id="kitten" data-in="playing"></button>\n        <button id="cat" data-in="playing"></button>\n        <button id="next" class="primary two" data-in="over closed">Next game</button>\n        <button id="undo" data-icon="undo" data-in="playing over" data-repeats>Undo</button>\n        <button id="redo" data-icon="redo" data-in="playing over" data-repeats>Redo</button>\n        <button id="take" class="primary four" data-in="beside">Take over scoring</button>\n        <button id="ask" class="two" data-in="closed">Ask the desk</button>\n        <button id="comment" data-icon="comment" data-in="playing over">Comment</button>\n        <button id="finish" data-icon="flag" data-in="playing over">Finish</button>\n        <button\n          id="turn"\n          data-icon="turn"\n          data-in="playing over watching beside closed"\n          data-repeats\n        >\n          Turn bed\n        </button>\n        <button id="edit" data-icon="tag" data-in="playing over">Details</button>\n      </div>\n      <div class="choice" id="choice" hidden></div>\n    </div>\n    <p class="notice" id="message" role="alert" hidden></p>\n    <p class="caution" id="unstored" hidden>\n      This browser stores nothing. Do not close the page until it says Saved.\n    </p>\n    <p class="caution" id="organised" role="status" hidden></p>\n    <p class="advice" id="last" aria-live="polite"></p>\n    <div id="correction" hidden></div>\n    <div class="card" id="trouble" hidden></div>\n    <div id="rest" hidden>\n      <div class="card">\n        <p class="soft" id="details"></p>\n        <div class="moves" id="score"></div>\n      </div>\n      <div class="row">\n        <a class="button" id="replay" data-icon="review">Replay</a>\n        <a class="button" id="download" data-icon="download" href="#">Download</a>\n        <button id="remove" data-icon="delete">Remove game</button>\n      </div>\n    </div>\n  </section>\n</main>\n<dialog id="remark" aria-label="Comment">\n  <form id="remark-form">\n    <div id="comments"></div>\n    <label\n      ><span id="remark-title"></span>\n      <input id="text" name="text" maxlength="2000" autocomplete="off"\n    /></label>\n    <div class="row">\n      <button type="button" id="unsay">Cancel</button><button class="primary">Save comment</button>\n    </div>\n  </form>\n</dialog>\n';

// score/score.ts
function mountScore(parent, context) {
  const page = mountPage(parent, context, "playing score-page", score_default);
  const { navigation, service } = page;
  const noScoring = whyNoScoringYet(page);
  const state = { key: "", noScoring, kind: "kitten", choice: null, message: "" };
  const phone = new Phone(page, context.folder.id, draw);
  const store = {
    load: () => phone.game(state.key)?.record ?? newRecord({}),
    save: (record, from) => act((game) => enterMadeFrom(game, record, from))
  };
  const correction = new Correction(store, {
    recall: () => phone.game(state.key)?.draft,
    remember: (draft) => act((game) => game.draft = draft)
  });
  const askQuestion = questionDialog(page.root);
  const scoring = { page, state, phone, correction, askQuestion, act, start };
  const openComment = commentDialog(scoring);
  const view = scoreView(scoring, () => act(openComment));
  const details = detailsDialog(scoring);
  const links = partsIn(page.root, { hall: "a", download: "a" });
  function draw() {
    if (!state.key) return view.drawNoGame();
    const game = phone.game(state.key);
    if (!game) return navigation.replace(navigation.linkTo("hall", "removed"));
    if (!isEqual(state.choice?.from, lastBed(game).position)) state.choice = null;
    view.draw(game);
    navigation.rewrite(phone.linkTo(game) + navigation.here().hash);
  }
  function act(change) {
    state.message = "";
    phone.edit(state.key, change);
  }
  function open(key) {
    state.key = key;
    state.kind = "kitten";
    correction.select(null);
    draw();
  }
  function start(record, match) {
    const turns = phone.game(state.key)?.turns ?? 0;
    const isIt = (game) => game.id === record.tags.GameId && (game.match || titleOf(game.record) === titleOf(record));
    const started = phone.games().find((game) => isIt(game) && !game.trouble);
    const key = started?.key ?? phone.add(record, null);
    phone.change(key, (game) => {
      game.turns = turns;
      game.match ??= match;
    });
    open(key);
  }
  function offerResult({ record, match }) {
    askResult(
      askQuestion,
      { record, isInEvent: Boolean(match) },
      (ending) => act((game) => enter(game, withEnding(game.record, ending)))
    );
  }
  function goOn() {
    const game = phone.game(state.key);
    if (!game?.match) return act(details.offerNextGame);
    const next = nextInMatch(game, game.match);
    if (next) start(next.record, next.match);
    else links.hall.click();
  }
  async function openFromServer(link) {
    for (; ; await page.pause(2e3)) {
      const answer = await page.insist("game", { ...Object.fromEntries(link), phone: phone.id });
      const found = answer.ok ? answer.reply : null;
      const saved = found?.saved;
      if (found && saved) {
        const copy = phone.games().find((game) => game.folder === phone.folder && isCopyOf(game, saved));
        const key = copy?.key ?? phone.add(saved.record, saved);
        phone.change(key, (game) => {
          if (!game.sent && !game.answers) reconcile(game, found);
        });
        return open(key);
      }
      if (found?.error)
        view.showDeadEnd(
          "This game has an error",
          `${found.error} It opens here once the organiser has mended the file.`
        );
      else if (found?.loss)
        view.showDeadEnd("This game is gone", `${TAKEN_BACK} The hall says more.`);
      else
        view.showDeadEnd(
          "No such game",
          "This game is not in the folder, or no longer. If a scorer removed it, the hall can bring it back."
        );
    }
  }
  async function askAccess() {
    state.noScoring = await whyNoScoring(page);
    draw();
  }
  async function openLink(link) {
    const kept = phone.game(link.get("sheet") ?? "");
    const access = askAccess();
    if (kept) {
      open(kept.key);
      if (kept.remark?.text) act(openComment);
      return;
    }
    await access;
    if (!link.has("new") && !link.has("start")) return openFromServer(link);
    if (state.noScoring) return view.showDeadEnd("Only scorers start games", state.noScoring);
    if (link.has("start"))
      return start(withTags(newRecord(JSON.parse(link.get("start") ?? "")), {}));
    view.showHeading("New game");
    details.offerNewGame();
  }
  async function keepInStep() {
    for (; ; await page.pause(1e3)) await phone.refresh(state.key);
  }
  const keys = {
    kitten: () => act(() => state.kind = "kitten"),
    cat: () => act(() => state.kind = "cat"),
    undo: () => act((game) => undo(state, game)),
    redo: () => act((game) => redo(state, game)),
    turn: () => act((game) => game.turns = (game.turns + 1) % 4),
    ask: () => act((game) => game.held = { why: game.closed ?? "" }),
    take: () => act(takeOver),
    comment: () => act(openComment),
    edit: () => act(details.edit),
    finish: () => act(offerResult),
    remove: () => act((game) => offerRemoval(scoring, game)),
    next: goOn
  };
  onClicks(page.root, keys);
  links.download.onclick = () => {
    const record = phone.game(state.key)?.record;
    if (!record) return;
    const name = `${titleOf(record)} ${detailsOf(record)}`;
    Object.assign(links.download, fileLink(recordText(record), fileName(name, "boop")));
  };
  page.root.addEventListener("click", (event) => {
    const link = controlAt(event.target);
    if (!(link instanceof HTMLAnchorElement) || link.download || service.isUp() && navigator.onLine)
      return;
    event.preventDefault();
    act(
      () => state.message = "That needs the server, and there is no connection. You can go on scoring here."
    );
  });
  service.onUpOrDown(draw, page.signal);
  phone.keepSending();
  openLink(navigation.here().searchParams).then(keepInStep);
  return page.unmount;
}
function isCopyOf({ id, base }, { link, revision }) {
  if (base && base.link.file !== link.file) return false;
  return link.id ? id === link.id : base?.link.game === link.game && base.revision === revision;
}

// score/main.ts
mountScore(document.body, folderContext());
