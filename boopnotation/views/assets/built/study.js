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

// browser/http-service.ts
var LEAST_PATIENCE = 4e3;
var MOST_PATIENCE = 12e3;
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
  write: { method: "POST", path: "/api/study/write", isSlow: true, as: "blob" },
  rewrite: { method: "POST", path: "/api/study/rewrite", isSlow: true, as: "blob" },
  save: { method: "POST", path: "/api/study/save", isSlow: true },
  lines: { method: "POST", path: "/api/study/lines", isSlow: true },
  review: { method: "POST", path: "/api/study/review", isSlow: true }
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
  let patience = LEAST_PATIENCE;
  return {
    async ask(name, request) {
      const [route, timeOut, start] = [ROUTES[name], new AbortController(), Date.now()];
      const timer = route.isSlow ? void 0 : setTimeout(() => timeOut.abort(), patience);
      const answer = await send(route, request, currentKey(), timeOut.signal).catch(() => null);
      clearTimeout(timer);
      if (!route.isSlow)
        patience = Math.min(Math.max(2 * (Date.now() - start), LEAST_PATIENCE), MOST_PATIENCE);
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
var PATHS = {
  hall: "/",
  score: "/board",
  replay: "/view",
  study: "/study",
  standings: "/standings",
  desk: "/desk",
  sheets: "/sheets"
};
function browserNavigation() {
  return {
    here: () => new URL(location.href),
    linkTo(page, query = "") {
      const text = typeof query === "string" ? query : String(new URLSearchParams(query));
      return text ? `${PATHS[page]}?${text}` : PATHS[page];
    },
    go: (link) => location.assign(link),
    replace: (link) => location.replace(link),
    rewrite(link) {
      try {
        if (new URL(link, location.href).href !== location.href)
          history.replaceState(null, "", link);
      } catch {
      }
    },
    reload: () => location.reload(),
    setTitle: (title) => document.title = title,
    onHashChange: (listener, signal) => addEventListener("hashchange", listener, { signal })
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
function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  for (const child of children) if (child) made.append(child);
  return made;
}
function drawing(tag, attributes) {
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
  if (parent.filledFrom === source) return;
  parent.filledFrom = source;
  parent.replaceChildren(...make().flatMap((child) => child || []));
}

// core/rules.ts
var RULE_SETS = [
  "instant-win",
  "own-turn",
  "instant-graduation",
  "kittens"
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
function completions(position, rules, square, kind) {
  const mover = position.turn;
  if (!mover || position.pieces[square] || !position.pools[mover][KINDS.indexOf(kind)]) return [];
  const booped = placement(position, square, `${mover}-${kind}`);
  const both = [mover, opponentOf(mover)];
  for (const winner of rules === "own-turn" ? [mover] : both) {
    const groups = groupsOf(booped.pieces, rules === "kittens" ? winner : `${winner}-cat`);
    if (!groups.length) continue;
    const winning = groups[0].length === 3 ? groups[0] : groups.flat();
    return [{ ...booped, turn: null, winner, winning, notation: `${booped.notation}#` }];
  }
  let turns = [booped];
  for (const color of rules === "instant-graduation" ? both : [mover]) {
    const groups = groupsOf(booped.pieces, color);
    if (groups.length)
      turns = turns.flatMap((turn) => groups.map((group) => withRemoval(turn, group)));
  }
  return turns;
}

// core/words.ts
var capital = (word) => word[0].toUpperCase() + word.slice(1);
var counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

// core/record.ts
var WINS = { orange: "1-0", gray: "0-1" };
var OVERRULING = ["forfeit", "time", "adjudication"];
var OFF_THE_BED = [
  ...OVERRULING,
  "resignation",
  "agreement",
  "repetition",
  "bye",
  "unrecorded"
];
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
var rulesOf = (record) => record.tags.Rules ?? "instant-win";
var firstOf = (record) => record.tags.First === "Gray" ? "gray" : "orange";
var startOf = (record) => record.setup ?? emptyBed(firstOf(record));
var isOver = (record) => record.tags.Result !== "*";
var playersOf = ({ tags }) => ({
  orange: tags.Orange ?? "Orange",
  gray: tags.Gray ?? "Gray"
});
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
  const tags = Object.entries({ ...record.tags, ...changes }).filter(([, value]) => value);
  return { ...record, tags: Object.fromEntries(tags) };
}
function endingOf(record) {
  const { Result, Termination, MatchScore } = record.tags;
  const isOnBed = record.moves.at(-1)?.notation.endsWith("#") && !OFF_THE_BED.includes(Termination ?? "");
  return isOver(record) && !isOnBed ? { Result, Termination, MatchScore } : null;
}

// core/record-words.ts
var COMMANDS = /\[%(?:auto|own eval|review|turning|outdated|better|fall|better-line|refutation)(?:\s[^\]]*)?\]/g;
var visible = (comment) => comment.replace(COMMANDS, "").trim();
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
function verdictOf(record) {
  const { Result, Termination } = record.tags;
  const [first, second] = seatedIn(record);
  if (!second) return `${playersOf(record)[first]} has a bye.`;
  const winner = COLORS.find((color) => WINS[color] === Result);
  const what = winner ? `${playersOf(record)[winner]} wins` : Result === "0-0" ? "Both lose" : "Drawn";
  const how = Termination && ({ time: " on time", unrecorded: ", and the record stops early" }[Termination] ?? ` by ${Termination}`);
  return isOver(record) ? `${what}${how ?? ""}.` : "";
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

// ui/taps.ts
var DOUBLE_TAP = 500;
var SLOW_DOUBLE_TAP = 650;
var FINGERTIP = 32;
function dropStrayTaps(root, tab) {
  let lastTapped = null;
  let lastTap = tab.recall("tap") ?? { x: 0, y: 0, time: 0 };
  function dropIfStray(event) {
    if (!event.detail) return;
    const time = performance.timeOrigin + event.timeStamp;
    const [control, tap] = [controlAt(event.target), { x: event.clientX, y: event.clientY, time }];
    const patience = control === lastTapped && control?.hasAttribute("data-square") ? SLOW_DOUBLE_TAP : DOUBLE_TAP;
    const isClose = Math.abs(tap.time - lastTap.time) < patience && Math.hypot(tap.x - lastTap.x, tap.y - lastTap.y) < FINGERTIP;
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
  /** For every listener outside `root`. */
  signal = this.#life.signal;
  unmount = () => this.#life.abort();
  constructor(root, context) {
    this.root = root;
    this.service = context.service;
    this.storage = context.storage;
    this.navigation = context.navigation;
  }
  async ask(name, request) {
    const answer = await this.service.ask(name, request);
    return this.signal.aborted ? new Promise(() => {
    }) : answer;
  }
  /** Asks until an answer comes. */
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
  /** When it is unmounted, and whenever the browser leaves it. */
  onLeave(listener) {
    addEventListener("pagehide", listener, { signal: this.signal });
    this.signal.addEventListener("abort", listener);
  }
};
function mountPage(parent, context, className, markup) {
  const root = element("div", { className: `page ${className}`, innerHTML: markup });
  for (const link of root.querySelectorAll("a[data-page]")) {
    link.href = context.navigation.linkTo(link.dataset.page);
  }
  for (const select of root.querySelectorAll("select[data-rule-sets]")) {
    select.append(...RULE_SETS.map((rules) => new Option(rules)));
  }
  parent.append(root);
  const page = new Page(root, context);
  page.onLeave(dropStrayTaps(root, context.storage.tab));
  page.signal.addEventListener("abort", () => root.remove());
  return page;
}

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
function positionText(record, { pieces, pools }) {
  const letter = (piece) => !piece ? "." : piece.endsWith("cat") ? piece[0].toUpperCase() : piece[0];
  const ranks = [..."654321"].map(
    (rank) => [..."abcdef"].map((file) => letter(pieces[file + rank])).join("")
  );
  const isGrays = startOf(record).turn === "gray" !== (record.moves.length % 2 === 1);
  const bed = ranks.join("/").replace(/\.+/g, (empty) => String(empty.length));
  return `${bed} ${isGrays ? "g" : "o"} ${pools.orange[1]} ${pools.gray[1]}`;
}

// core/editing.ts
function withEnding(record, ending) {
  const last = turnsOf(record).at(-1);
  const stands = ending && (!last?.winner || OVERRULING.includes(ending.Termination ?? ""));
  const Result = last?.winner ? WINS[last.winner] : "*";
  const isAsBefore = !endingOf(record) && Result === record.tags.Result;
  const FinalPosition = record.tags.FinalPosition && positionText(record, last ?? startOf(record));
  const cleared = {
    FinalPosition,
    ...isAsBefore && !stands ? {} : { Termination: "", MatchScore: "" }
  };
  return withTags(record, { ...cleared, ...stands ? ending : { Result } });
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
  "outdated",
  "better",
  "fall",
  "better-line",
  "refutation"
];
var AUTO = "[%auto]";
var AUTO_MARK = "[%auto mark]";
var OUTDATED = `The moves have changed since this review, so its summary is out of date. [%outdated] ${AUTO}`;
var COMMAND = /\[%([^[\]]*)\]/g;
var RUN_OF_COMMANDS = /(?:\[%[^[\]]*\]\s*)+/g;
var MISTAKES = ["?", "??"];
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
var isAutomatic = (comment) => comment.includes(AUTO) || comment.includes(AUTO_MARK);
var isPersonal = (comment) => !isAutomatic(comment) && Boolean(visible(comment));
var saysOutdated = (comment) => Boolean(commandsIn(comment).outdated);
var turningPointIn = (comment) => commandsIn(comment).turning?.join(" ");
var isMistake = (move) => MISTAKES.includes(move?.mark ?? "");
function isReviewsLine({ preface, moves }) {
  const hasNotes = (move) => move.mark || move.variations.length || move.comments.some(isPersonal);
  return preface.some(isAutomatic) && !preface.some(isPersonal) && !moves.some(hasNotes);
}
function betterMoves(move) {
  if (!isMistake(move) && move.mark !== "?!") return [];
  const lines = move.variations.filter(
    ({ moves }) => moves.length && moves[0].notation !== move.notation
  );
  const reviews = lines.filter(({ preface }) => preface.some((comment) => commandsIn(comment)["better-line"])).map(({ moves }) => moves[0]);
  const named = [move, ...reviews].flatMap(({ comments }) => comments.filter(isAutomatic)).flatMap((comment) => commandsIn(comment).better ?? []);
  const reviewed = [...reviews.map(({ notation }) => notation), ...named];
  const personal = lines.map(({ moves }) => moves[0]).filter(({ mark }) => mark ? mark.startsWith("!") : !reviewed.length);
  return [.../* @__PURE__ */ new Set([...reviewed, ...personal.map(({ notation }) => notation)])];
}
var personalText = (comments) => comments.filter(isPersonal).map(visible).join("\n\n");
function withPersonalText(comments, text) {
  const hidden = comments.filter(isPersonal).flatMap((comment) => comment.match(COMMAND) ?? []).filter((command) => !visible(command));
  const written = [text.trim(), ...hidden].join(" ").trim();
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
function evaluationWords(evaluation, logOdds) {
  const { score, win_in } = evaluation;
  if (win_in) return `${win_in > 0 ? "Orange" : "Gray"} wins in ${Math.abs(win_in)}`;
  const percent = unprovenPercent(winningChance(evaluation, logOdds));
  return `Orange ${percent}% (${(score ?? 0) < 0 ? "" : "+"}${score?.toFixed(2)})`;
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
      if (!position) throw new Error(`${move.notation} cannot be played here.`);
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
var onMainLine = (step) => step.replaces ? onMainLine(step.replaces) : step;
var startsVariation = (step) => Boolean(step.replaces) && step.index === 0;
var endsMainLine = (step) => !step.replaces && !step.children.length;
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

// ui/bed.ts
var FILES = "abcdef";
var SQUARES = [..."654321"].flatMap((rank) => [...FILES].map((file) => file + rank));
function pieceIcon(piece) {
  const icon = drawing("svg", { class: "piece", viewBox: "-52 -54 104 104", "aria-hidden": true });
  icon.append(drawing("use", { href: `#${piece}` }));
  return icon;
}
var coordinates = (square) => [FILES.indexOf(square[0]), 6 - Number(square[1])];
var heading = (from, to) => Math.round(Math.atan2(to[1] - from[1], to[0] - from[0]) * 180 / Math.PI);
var figure = (name, place, degrees = 0) => drawing("use", { href: `#${name}`, transform: `translate(${place}) rotate(${degrees})` });
var Bed = class {
  root;
  squares = /* @__PURE__ */ new Map();
  traces = drawing("svg", {
    class: "traces",
    viewBox: "0 0 600 600",
    "aria-hidden": true
  });
  quarterTurns = 0;
  scene;
  marked = [];
  arrows = [];
  /** With onTap, the squares are buttons; without, the bed is one picture. */
  constructor(root, onTap) {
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
    this.root.parentElement?.setAttribute("data-turns", String(this.quarterTurns));
    if (this.scene) this.show(this.scene, { marked: this.marked, arrows: this.arrows });
  }
  show(scene, {
    from = null,
    marked = scene.winning,
    arrows = []
  } = {}) {
    this.scene = scene;
    this.marked = marked;
    this.arrows = arrows;
    this.traces.replaceChildren(
      ...this.#tracesOf(scene),
      ...arrows.map((arrow) => this.#arrow(arrow, scene)).reverse()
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
  /** An arrow where each booped piece stood, and a star where each graduated. */
  #tracesOf({ placed, boops, removed }) {
    if (!placed) return [];
    const away = boops.map(
      ([origin]) => figure(
        "booped",
        this.#centre(origin),
        heading(this.#centre(placed[0]), this.#centre(origin))
      )
    );
    return [...away, ...removed.map((square) => figure("graduated", this.#centre(square)))];
  }
  /** A piece comes from no square, so without `from` the arrow comes from a corner of its own. */
  #arrow({ from, to, piece, label }, scene) {
    const tip = this.#centre(to);
    const tail = from && from !== to ? this.#centre(from) : null;
    const [gap, length, degrees] = tail ? [20, Math.hypot(tip[0] - tail[0], tip[1] - tail[1]) - 22, heading(tail, tip)] : [-4, 50, 135];
    const arrow = drawing("g", {
      class: "arrow",
      "data-to": to,
      transform: `translate(${tip}) rotate(${degrees})`
    });
    const upright = `rotate(${-degrees})`;
    if (!scene.pieces[to]) arrow.append(drawing("use", { href: `#${piece}`, transform: upright }));
    arrow.append(
      drawing("path", { d: `M${-length} -8H${-gap - 28}V-19l28 19-28 19V8H${-length}Z` })
    );
    if (!label) return arrow;
    const text = drawing("text", { transform: `translate(${-length}) ${upright}`, y: 9 });
    text.append(label);
    arrow.append(drawing("circle", { cx: -length, r: 18 }), text);
    return arrow;
  }
  #put(square, piece) {
    const icon = pieceIcon(piece);
    icon.dataset.on = square;
    icon.style.translate = this.#offset(coordinates(square));
    this.root.append(icon);
    return icon;
  }
  /** The piece lands, its neighbours slide, and then whatever leaves the bed fades. */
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

// ui/placing.ts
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
function bedWhile(position, choice) {
  const scene = choice ? placement(position, ...choice[0].placed) : position;
  return { scene, marked: choice?.flatMap((turn) => turn.removed) ?? scene.winning };
}
var RemovalChoice = class {
  #parts;
  #options = element("div", { id: "options" });
  constructor(root) {
    this.#parts = partsIn(root, { choice: "div", keys: "div" });
    const question = element("strong", {}, "What is taken off the bed?");
    this.#parts.choice.append(element("p", {}, question), this.#options);
  }
  /** `onChosen` is given null for Cancel. */
  show(choice, onChosen) {
    this.#parts.choice.hidden = !choice;
    this.#parts.keys.hidden = Boolean(choice);
    const label = (turn) => turn.groups.map((group) => group.join(" ")).join(" and ");
    refill(this.#options, choice ?? [], () => [
      ...(choice ?? []).map((turn) => button(label(turn), () => onChosen(turn))),
      button("Cancel", () => onChosen(null))
    ]);
  }
};

// ui/players.ts
function showPlayers(root, record, scene, hasEnded = false) {
  const seats = partsIn(root, { orange: "div", gray: "div" });
  for (const color of COLORS) {
    const name = playersOf(record)[color];
    const [kittens, cats] = scene.pools[color];
    const pieces = [...Array(cats).fill("cat"), ...Array(kittens).fill("kitten")];
    const pool = element("span", { className: "pool", role: "img" });
    pool.ariaLabel = `Pool: ${counted(kittens, "kitten")}, ${counted(cats, "cat")}`;
    pool.append(...pieces.map((piece) => pieceIcon(`${color}-${piece}`)));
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
var arrowFor = ({ placed: [to, piece] }) => ({ to, piece });
function bedView({ page, study }) {
  const parts = partsIn(page.root, {
    bed: "div",
    choice: "div",
    first: "button",
    back: "button",
    forward: "button",
    last: "button",
    cat: "button",
    turn: "button"
  });
  const bed = new Bed(parts.bed, tap);
  const removalChoice = new RemovalChoice(page.root);
  let drawn = { scene: "", whole: "" };
  parts.first.onclick = () => study.goTo(study.steps[0]);
  parts.back.onclick = () => study.goTo(study.step.parent);
  parts.forward.onclick = () => study.goTo(study.step.children[0]);
  parts.last.onclick = () => study.goTo(lastOf(study.step));
  parts.cat.onclick = () => study.toggleCat();
  parts.turn.onclick = () => bed.turn();
  function tap(square, kind) {
    const before = study.choice;
    study.tap(square, kind);
    if (study.choice && study.choice !== before) {
      parts.choice.querySelector("button")?.focus({ preventScroll: true });
    }
  }
  function drawBed(position, before, arrows) {
    const { scene, marked } = bedWhile(position, study.choice);
    const now = { scene: JSON.stringify(scene), whole: JSON.stringify([scene, marked, arrows]) };
    const from = before && JSON.stringify(before) === drawn.scene ? before : null;
    if (now.whole !== drawn.whole)
      bed.show(scene, { marked, from, arrows: study.choice ? [] : arrows });
    drawn = now;
  }
  function drawKeys(position) {
    const mover = position.turn;
    refill(parts.cat, [mover], () => [pieceIcon(`${mover ?? "orange"}-cat`), "Cat"]);
    parts.cat.disabled = !mover || !position.pools[mover][1];
    parts.cat.setAttribute("aria-pressed", String(kindToPlace(position, study.kind) === "cat"));
    removalChoice.show(study.choice, (turn) => turn ? study.play(turn) : study.cancelChoice());
  }
  function drawStep(engineArrows) {
    const { step, record } = study;
    const [better] = betterTurns(step, study.rules);
    const instead = better && step.move ? [{ ...arrowFor(better), from: step.position.placed[0] }] : [];
    drawBed(step.position, step.parent?.position, engineArrows ?? instead);
    drawKeys(step.position);
    showPlayers(page.root, record, step.position, endsMainLine(step) && Boolean(verdictOf(record)));
  }
  function drawPractice(practice) {
    const { step, isAnswerShown, isSolved } = practice;
    const tried = study.choice ? void 0 : practice.tried;
    const position = tried?.turn ?? step.position;
    const arrows = isAnswerShown && !tried ? [arrowFor(practice.answers()[0])] : [];
    drawBed(position, tried?.from ?? step.parent?.position, arrows);
    drawKeys(step.position);
    showPlayers(page.root, study.record, position, isSolved);
  }
  return { squares: bed.squares, tap, drawStep, drawPractice };
}

// study/editing-view.ts
var MARKS = {
  "!!": "Brilliant",
  "!": "Good",
  "!?": "Interesting",
  "?!": "Doubtful",
  "?": "Mistake",
  "??": "Blunder"
};
var FORM_TAGS = ["Orange", "Gray", "Event", "Round", "First", "Rules"];
var USUAL_SETUP = { First: "Orange", Rules: "instant-win" };
var ENDINGS = {
  "Orange resigned": { Result: "0-1", Termination: "resignation" },
  "Gray resigned": { Result: "1-0", Termination: "resignation" },
  "Drawn by agreement": { Result: "1/2-1/2", Termination: "agreement" },
  Unfinished: null
};
function keepAsTyped(study, field, on) {
  let isTyping = false;
  field.oninput = () => {
    study.writeComment(on, field.value.replace(new RegExp("\\p{Cs}", "gu"), "�"), isTyping);
    isTyping = true;
  };
  field.onblur = () => isTyping = false;
}
function askForTags({ page, study }, record) {
  const parts = partsIn(page.root, {
    "tag-dialog": "dialog",
    "tag-form": "form",
    "tag-title": "strong",
    "tag-done": "button",
    "ending-field": "label",
    ending: "select"
  });
  const fields = FORM_TAGS.map((name) => fieldOf(parts["tag-form"], name));
  const valueOf = (name) => record?.tags[name] ?? USUAL_SETUP[name];
  for (const field of fields) {
    field.value = valueOf(field.name) ?? "";
    field.disabled = field.name in USUAL_SETUP && Boolean(record?.moves.length || record?.setup);
  }
  parts.ending.replaceChildren(
    new Option(record && isOver(record) ? verdictOf(record) : "As it is", ""),
    ...Object.keys(ENDINGS).map((words) => new Option(words))
  );
  parts["ending-field"].hidden = !record || Boolean(lastOf(study.steps[0]).position.winner);
  parts["tag-title"].textContent = record ? "Details" : "New game";
  parts["tag-done"].textContent = record ? "Done" : "Start game";
  parts["tag-form"].onsubmit = () => {
    const typed = fields.filter(({ name, value }) => value !== valueOf(name));
    const tags = Object.fromEntries(typed.map(({ name, value }) => [name, value.trim()]));
    if (record) {
      const [now, chosen] = [study.record, parts.ending.value];
      study.setTags(withTags(chosen ? withEnding(now, ENDINGS[chosen]) : now, tags).tags);
    } else {
      study.addGame(withTags(newRecord({}), tags));
      scrollTo(0, 0);
    }
  };
  parts["tag-dialog"].showModal();
}
function editingView(view) {
  const { page, study } = view;
  const parts = partsIn(page.root, {
    comment: "textarea",
    opening: "textarea",
    marks: "div",
    promote: "button",
    delete: "button",
    undo: "button",
    redo: "button",
    discard: "button",
    new: "button",
    rename: "button"
  });
  const markKeys = Object.entries(MARKS).map(([mark, title]) => {
    const key = button(mark, () => study.toggleMark(mark));
    return Object.assign(key, { title, ariaLabel: `${title} (${mark})` });
  });
  parts.marks.append(...markKeys);
  keepAsTyped(study, parts.comment, "move");
  keepAsTyped(study, parts.opening, "line");
  parts.promote.onclick = () => study.promote();
  parts.delete.onclick = () => study.deleteMove();
  parts.undo.onclick = () => study.travel("undo");
  parts.redo.onclick = () => study.travel("redo");
  parts.discard.onclick = () => study.discardChanges();
  parts.new.onclick = () => askForTags(view, null);
  parts.rename.onclick = () => askForTags(view, study.record);
  function drawField(field, comments) {
    const text = personalText(comments);
    if (field !== document.activeElement || field.value.trim() !== text) field.value = text;
    field.readOnly = study.isSaving;
  }
  return function draw() {
    const { step, record, game, history: history2 } = study;
    const opening = startsVariation(step) ? step.line.preface : [];
    drawField(parts.comment, step.move?.comments ?? record.preface);
    drawField(parts.opening, opening);
    parts.opening.hidden = !opening.some(isPersonal) && parts.opening !== document.activeElement;
    parts.comment.placeholder = `Your comment on ${step.move ? stepName(record, step) : "the game"}`;
    for (const key of markKeys) {
      key.disabled = !step.move;
      key.setAttribute("aria-pressed", String(key.textContent === step.move?.mark));
    }
    parts.promote.disabled = !step.replaces;
    parts.delete.disabled = !step.move;
    parts.undo.disabled = !history2.undo.length;
    parts.redo.disabled = !history2.redo.length;
    parts.discard.hidden = !game.changed;
    parts.discard.textContent = game.original ? "Discard changes" : "Discard game";
  };
}

// study/games.ts
var MOST_SAVED_KEPT = 20;
var UNNUMBERED = 1e9;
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
function numberIn(text) {
  if (!text) return 0;
  return Number(text.match(/^(?:round|rnd|rd|r|game|g)?\W*(\d+(?:\.\d+)?)/i)?.[1] ?? UNNUMBERED);
}
function roundName(round) {
  if (!round) return "";
  return numberIn(round) === UNNUMBERED ? round : `Round ${numberIn(round)}`;
}
function spelledOut({ preface, moves }) {
  return {
    preface,
    moves: moves.map(
      (move) => typeof move === "string" ? newMove(move) : { ...move, variations: move.variations.map(spelledOut) }
    )
  };
}
var Games = class {
  all = [];
  originals = [];
  problems;
  /** What the browser keeps them under. */
  place;
  #memory;
  constructor(given2, memory, place) {
    this.place = place;
    this.#memory = memory;
    const opened = memory.recall(`opened ${place}`) ?? given2;
    this.problems = opened.problems;
    this.take(opened, this.storedChanges());
  }
  take({ games: games2, problems }, changes) {
    this.problems = problems;
    this.originals = games2.map((one) => ({
      ...one,
      record: { ...one.record, ...spelledOut(one.record) }
    }));
    this.restore(changes);
  }
  /** In place of the games that were opened before. Those that were changed stay. */
  open(opened) {
    this.#memory.remember(`opened ${this.place}`, opened);
    this.take(opened, this.changes());
    this.storeChanges();
  }
  /** A change to a game that is no longer as it was becomes a game of its own. */
  restore(changes) {
    const all = this.originals.map((original) => ({
      id: original.id,
      file: original.file,
      original,
      changed: null
    }));
    for (const { at, id, file, record } of changes) {
      const game = [all[at], ...all].find(
        (one) => one?.original?.id === id && one.file === file && !one.changed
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
  /** It takes the place of the blank game of a page that has none. */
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
    return this.#memory.recall(`changes ${this.place}`) ?? [];
  }
  storeChanges() {
    const changes = this.changes();
    this.#memory.remember(`changes ${this.place}`, changes.length ? changes : null);
  }
  /** Of several, the one that is still `at` its place. */
  withText(text, at) {
    return [this.all[at], ...this.all].find((game) => game && textOf(game) === text);
  }
  text() {
    return this.all.map(textOf).join("\n");
  }
  /** By event, then by day where all have one, by round, board and game, and then as they are written. */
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
  /** If possible one that has moves, and is no solved puzzle. */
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
  // An editor that had a file open may write over what was saved here. The browser then has the
  // last copy.
  /** Each keeps the id that it had before its first save, as an editor's old copy has. */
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
function engineView(view) {
  const { page, study } = view;
  const parts = partsIn(page.root, {
    "lines-on": "button",
    lines: "div",
    review: "button",
    bed: "div"
  });
  const answers = /* @__PURE__ */ new Map();
  let isOn = false;
  let isAsking = false;
  let isReviewing = false;
  const canReview = () => study.setting.has_engine && !isReviewing && study.record.moves.length > 0;
  const review = () => reviewGameAt(study.games.all.indexOf(study.game));
  parts["lines-on"].hidden = parts.review.hidden = !study.setting.has_engine;
  parts.review.onclick = review;
  parts["lines-on"].onclick = () => {
    isOn = !isOn;
    for (const [text, answer] of answers) if (typeof answer === "string") answers.delete(text);
    view.draw();
    if (!isOn) return;
    parts.lines.scrollIntoView({ block: "nearest" });
    parts.bed.scrollIntoView({ block: "nearest" });
  };
  async function reviewGameAt(place) {
    const { games: games2 } = study;
    const text = textOf(games2.all[place]);
    isReviewing = true;
    view.draw();
    view.tell("Reviewing takes about ten seconds.");
    const reply = await view.request("review", { text });
    isReviewing = false;
    const game = games2.withText(text, place);
    if (reply && game) study.takeReview(game, reply.record);
    else if (reply && games2.all[place]) return reviewGameAt(place);
    view.draw();
  }
  async function askForLines(text) {
    isAsking = true;
    const reply = await view.request("lines", { text }, (why) => answers.set(text, why));
    if (reply) answers.set(text, reply.lines);
    isAsking = false;
    view.draw();
  }
  function lineWords({ moves: [first, ...rest], eval: evaluation }) {
    return `${first} · ${evaluationWords(evaluation, study.logOdds)} · ${rest.join(" ")}`;
  }
  function drawLines() {
    const { step, record, rules, logOdds } = study;
    const text = recordText(lineTo(record, step));
    const answer = step.position.turn ? answers.get(text) : "The game is over.";
    if (!answer && !isAsking) askForLines(text);
    const found = Array.isArray(answer) ? answer : [];
    const reviewed = step.move?.eval;
    const sawFurther = reviewed?.win_in && found.length > 0 && !found[0].eval.win_in;
    const proven = sawFurther ? evaluationWords(reviewed, logOdds) : "";
    const lines = proven ? found.slice(0, 2) : found;
    const turns = lines.flatMap(({ moves }) => turnFor(step.position, rules, moves[0]) ?? []);
    refill(parts.lines, [text, answer, proven], () => [
      proven && element("p", {}, `The review saw further: ${proven}.`),
      !lines.length && element("p", {}, String(answer ?? "Thinking…")),
      ...lines.map(
        (line, at) => button(`${at + 1}) ${lineWords(line)}`, () => study.play(turns[at]))
      )
    ]);
    return turns;
  }
  function draw() {
    parts["lines-on"].setAttribute("aria-pressed", String(isOn));
    parts.lines.hidden = !isOn;
    parts.review.disabled = !canReview();
    parts.review.textContent = isReviewing ? "Reviewing…" : "Review this game";
    if (!isOn) return null;
    const arrows = drawLines().map((turn, at) => ({ ...arrowFor(turn), label: String(at + 1) }));
    return arrows.filter(({ to }, at) => arrows.findIndex((other) => other.to === to) === at);
  }
  return { draw, canReview, review };
}

// ui/question.html
var question_default = '<dialog id="question" aria-labelledby="asked">\n  <form method="dialog">\n    <strong id="asked"></strong>\n    <div id="answers"></div>\n    <button id="unasked"></button>\n  </form>\n</dialog>\n';

// ui/question.ts
function questionDialog(root) {
  root.insertAdjacentHTML("beforeend", question_default);
  const parts = partsIn(root, {
    question: "dialog",
    asked: "strong",
    answers: "div",
    unasked: "button"
  });
  parts.answers.onclick = (event) => {
    if (controlAt(event.target)) parts.question.close();
  };
  return (question, answers) => {
    parts.asked.textContent = question;
    parts.answers.replaceChildren(...answers);
    parts.unasked.textContent = answers.length ? "Cancel" : "Close";
    parts.question.showModal();
  };
}

// study/view.ts
function studyView(page, study) {
  const parts = partsIn(page.root, { message: "p", bed: "div" });
  let messages = 0;
  async function tell(text) {
    const own = ++messages;
    say(parts.message, text);
    await page.pause(2500 + 60 * text.length);
    if (own === messages) say(parts.message, "");
  }
  return {
    page,
    study,
    draw: () => study.listener.draw(),
    tell,
    askQuestion: questionDialog(page.root),
    async request(name, request, onRefusal = tell) {
      const answer = await page.ask(name, request);
      if (answer?.ok) return answer.reply;
      const toSave = study.setting.saves ? " To save, start boop study again with the same files." : "";
      onRefusal(
        answer?.error ?? `The server does not answer. Your work is still here, and Download works without it.${toSave}`
      );
      return null;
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
var isInField = ({ target }) => target instanceof Element && target.matches("input, textarea, select");

// study/finder-view.ts
var FIRST_UNSPACED = "⺀";
var wordsIn = (text = "") => text.normalize("NFKD").toLowerCase().replace(new RegExp("\\p{M}", "gu"), "").match(/[\p{L}\p{N}]+/gu) ?? [];
function fitsWord(typed, word) {
  if (/^\d+$/.test(typed)) return word === typed;
  return typed > FIRST_UNSPACED ? word.includes(typed) : word.startsWith(typed);
}
function searchable(tags) {
  const names = { orange: wordsIn(tags.Orange), gray: wordsIn(tags.Gray) };
  const anyName = [...names.orange, ...names.gray, ...wordsIn(tags.Solver)];
  return ({ player, round, result }) => {
    const typed = wordsIn(player);
    const fits = (name) => typed.every((part) => name.some((word) => fitsWord(part, word)));
    if (!fits(anyName) || round && round !== roundName(tags.Round)) return false;
    const own = COLORS.filter((color) => fits(names[color]));
    if (result === "won") return own.some((color) => tags.Result === WINS[color]);
    if (result === "lost") return own.some((color) => tags.Result === WINS[opponentOf(color)]);
    return !result || result === tags.Result;
  };
}
function rowFor(study, game, isSolved) {
  const record = recordOf(game);
  const facts = joinFacts(
    aboutOf(study.setting.title ? withTags(record, { Event: "" }) : record),
    !isPuzzle(record) && counted(record.moves.length, "move"),
    game.changed && (study.isParted(game) ? "your version" : "changed")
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
function finderView({ page, study }) {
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
  let listed = [];
  function listGames() {
    const [games2, solved] = [study.games.inPlayingOrder(), study.games.solvedIds()];
    listed = games2.map((game) => ({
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
    const found = listed.filter(({ fits }) => fits(search));
    parts.found.replaceChildren(...found.map(({ row }) => row));
    parts.count.textContent = `${found.length.toLocaleString("en")} of ${listed.length.toLocaleString("en")} games`;
  }
  parts.find.onclick = () => {
    listGames();
    filterGames();
    parts.finder.showModal();
    parts.found.querySelector("[aria-current]")?.scrollIntoView({ block: "center" });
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
    parts.finder.close();
    study.follow(link.hash);
  };
  return function draw() {
    parts.find.hidden = study.games.all.length < 2;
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
    now: "div",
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
      drawing("polygon", { class: "orange", points: `${left},100 ${curve} ${right},100` }),
      drawing("polygon", { class: "gray", points: `${left},0 ${curve} ${right},0` })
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
    const middle = drawing("line", { x2: 100, y1: 50, y2: 50 });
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
    const percents = step.replaces ? null : percentsAt(step);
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
var UNHEEDED = ["shift", "capslock", "backspace", "dead"];
var DIRECTIONS = {
  arrowleft: [-1, 0],
  arrowright: [1, 0],
  arrowup: [0, -1],
  arrowdown: [0, 1]
};
function shortcutsOf({ page, study }) {
  const buttonOf = (id) => partsIn(page.root, { [id]: "button" })[id];
  const { comment } = partsIn(page.root, { comment: "textarea" });
  function press(id) {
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
      "ctrl s": () => buttonOf(study.setting.saves ? "save" : "download").click()
    })
  );
}
function typingReader(shortcuts) {
  let letters = "";
  let lastTime = 0;
  const areWords = () => !/^(c?[a-f][1-6]?|[^\p{L}]*)$/u.test(letters) && !shortcuts.has(letters);
  return (name) => {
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
  if (!name || UNHEEDED.includes(name) || altKey && name.length > 1) return null;
  if ((ctrlKey || metaKey) && !altKey) return shiftKey ? `ctrl shift ${name}` : `ctrl ${name}`;
  return name;
}
function listenToKeyboard(view, bed) {
  const { page, study } = view;
  const shortcuts = shortcutsOf(view);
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

// ui/move-list.ts
function moveList(record, keyOf, wordsOf = (comment) => [visible(comment)]) {
  const note = (content) => element("p", { className: "note" }, ...content);
  const remarks = (comments) => comments.filter(visible).map(wordsOf);
  function variation(line, first) {
    let isInterrupted = true;
    const moves = line.moves.flatMap((move, at) => {
      const label = labelOf(record, first + at);
      const number = isInterrupted || !label.endsWith("...") ? `${label} ` : "";
      const notes = [
        ...remarks(move.comments),
        ...move.variations.map((inner) => ["(", ...variation(inner, first + at), ")"])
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
      ...move.variations.map((line) => variation(line, count))
    ];
    needsNumber = notes.length > 0;
    return [...number, key, ...notes.map(note)];
  });
  return [...remarks(record.preface).map(note), ...rows];
}

// study/notes-view.ts
var NUMBERED_MOVE = /(\d+\.+ C?[a-f][1-6][-=#a-f1-6]*)/;
function endingWords(record) {
  return [isOver(record) && record.tags.Result, verdictOf(record)].filter(Boolean).join(" ");
}
function titleOfStep(record, step) {
  const label = startsVariation(step) && step.line.preface.find(isAutomatic);
  return `${visible(label || "")} ${stepName(record, step)}`.trim();
}
function commentsOn(step) {
  const { move, line } = step;
  const comments = [...move ? move.comments : line.preface];
  if (startsVariation(step)) comments.unshift(...line.preface.filter(isPersonal));
  if (comments.some(saysOutdated)) return comments;
  return [...comments.filter(turningPointIn), ...comments.filter((text) => !turningPointIn(text))];
}
function notesView({ page, study, linkTo }, engine) {
  const parts = partsIn(page.root, {
    now: "div",
    heading: "p",
    said: "div",
    "main-line": "button",
    moves: "div",
    tags: "dl"
  });
  const links = /* @__PURE__ */ new Map();
  let current;
  parts["main-line"].onclick = () => study.goTo(onMainLine(study.step));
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
    const mark = move.mark && element("b", {}, move.mark);
    if (mark) mark.dataset.mark = mark.textContent;
    const link = linkTo(step, move.notation, mark);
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
    const list = moveList(
      record,
      (move) => moveLink(stepOf.get(move) ?? steps[0], move),
      linkedWords
    );
    const ending = endingWords(record) || (list.length ? "Unfinished." : "No moves yet.");
    parts.moves.replaceChildren(...list, element("p", { className: "ending" }, ending));
    parts.tags.replaceChildren(
      ...Object.entries(record.tags).flatMap(([name, value]) => [
        element("dt", {}, name),
        element("dd", {}, value)
      ])
    );
  });
  function markCurrentMove() {
    current?.removeAttribute("aria-current");
    current = links.get(study.step.move);
    current?.setAttribute("aria-current", "step");
    parts.moves.scrollTop = (current?.offsetTop ?? 0) - parts.moves.clientHeight / 2;
  }
  function howToBegin() {
    if (study.record.moves.length) return "Step with ›, or tap a square to try a move.";
    if (isOver(study.record)) return "";
    const orOpen = study.setting.opens ? ", or drop or paste a record here" : "";
    return `Tap a square to make the first move${orOpen}.`;
  }
  function drawHeading() {
    const { step, record, logOdds } = study;
    const facts = joinFacts(
      step.move?.eval && evaluationWords(step.move.eval, logOdds),
      typeof step.move?.clock === "number" && `${clockText(step.move.clock)} left`
    );
    parts.heading.replaceChildren(
      element("strong", {}, titleOfStep(record, step)),
      " ",
      element("span", { className: "soft" }, facts)
    );
  }
  function drawSaid() {
    const { step, record } = study;
    const { winner } = step.position;
    const won = step.replaces && winner && `${capital(winner)} wins.`;
    const others = (step.parent?.children ?? []).filter((other) => other !== step && other.replaces).flatMap((other) => [" ", linkTo(other, titleOfStep(record, other))]);
    const comments = commentsOn(step).filter(visible);
    const offersReview = !step.move && engine.canReview() && !hasEvaluations(record);
    const paragraphs = [
      element("p", { className: "ending" }, won || endsMainLine(step) && endingWords(record)),
      ...comments.map((comment) => element("p", {}, ...linkedWords(comment))),
      element("p", { className: "others" }, others.length > 0 && "Instead:", ...others),
      element("p", { className: "soft" }, step.move ? turnWords(step.position) : howToBegin()),
      element("p", {}, offersReview && button("Review this game", engine.review))
    ];
    parts.said.replaceChildren(...paragraphs.filter((paragraph) => paragraph.textContent));
    parts.now.scrollTop = 0;
  }
  return function draw() {
    parts["main-line"].hidden = !study.step.replaces;
    drawRecord();
    drawHeading();
    drawSaid();
    markCurrentMove();
  };
}

// ui/files.ts
function fileLink(content, title, extension) {
  const name = title.replace(/[^\p{L}\p{N}_]+/gu, "-").slice(0, 80).replace(/^-|-$/g, "") || "games";
  return {
    href: URL.createObjectURL(new Blob([content], { type: "application/octet-stream" })),
    download: `${name}.${extension}`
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

// study/opening-view.ts
var pastedFile = (text) => new File([text], "pasted text");
var withCommandLines = (text) => text.split(/`(boop [^`]+)`/).map((part, at) => at % 2 ? element("code", {}, part) : part);
function markedExcerpt({ excerpt, offset, width }) {
  const part = (from, to) => [...excerpt].slice(from, to).join("");
  const mark = element("mark", {}, part(offset, offset + width) || " ");
  return element("pre", {}, part(0, offset), mark, part(offset + width));
}
function pictureOf(scene) {
  const picture = element("div", { className: "bed" });
  new Bed(picture).show(scene);
  return picture;
}
function problemCard(problem) {
  const { severity, headline, excerpt, message, hint, scene } = problem;
  return element(
    "div",
    { className: `card ${severity}` },
    element("strong", {}, headline),
    excerpt.trim() && markedExcerpt(problem),
    element("p", {}, message),
    hint && element("p", {}, "Hint: ", ...withCommandLines(hint)),
    scene && pictureOf(scene)
  );
}
function openingView({ page, study, tell, askQuestion, request }) {
  const parts = partsIn(page.root, {
    open: "button",
    opener: "dialog",
    "most-opened": "span",
    "paste-form": "form",
    file: "input",
    pasted: "textarea",
    problems: "button",
    "fault-dialog": "dialog",
    faults: "div"
  });
  const { signal } = page;
  const { opens } = study.setting;
  const mostOpened = `${opens / 2 ** 20} MiB`;
  let isDraggingOurs = false;
  function showProblems({ shown }) {
    parts.faults.replaceChildren(...shown.map(problemCard));
    parts["fault-dialog"].showModal();
    parts["fault-dialog"].scrollTop = 0;
  }
  async function openFiles(files) {
    if (!opens)
      return tell("This page has its own games. To open others, run boop study without a file.");
    if (files.reduce((sum, { size }) => sum + size, 0) > opens) {
      return askQuestion(`That is too large: at most ${mostOpened} can be opened here.`, []);
    }
    const reading = files.map(async (file) => ({ name: file.name, data: await base64Of(file) }));
    const sent = await Promise.all(reading).catch(() => null);
    if (!sent)
      return askQuestion("That cannot be read. If it is a folder, choose the files in it.", []);
    tell("Reading…");
    const opened = await request("read", { files: sent }, (why) => askQuestion(why, []));
    tell("");
    if (opened?.games.length) {
      study.open(opened);
      scrollTo(0, 0);
      tell(`Opened ${counted(opened.games.length, "game")}.`);
    }
    if (opened?.problems.errors) showProblems(opened.problems);
  }
  function openGiven(given2) {
    const text = given2?.getData("text/plain");
    if (given2?.files.length) openFiles([...given2.files]);
    else if (text?.trim()) openFiles([pastedFile(text)]);
  }
  function onDrag(event) {
    if (isInField(event) && !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type !== "drop" || isDraggingOurs) return;
    parts.opener.close();
    openGiven(event.dataTransfer);
  }
  addEventListener("dragover", onDrag, { signal });
  addEventListener("drop", onDrag, { signal });
  addEventListener("dragstart", () => isDraggingOurs = true, { signal });
  addEventListener("dragend", () => isDraggingOurs = false, { signal });
  addEventListener("paste", (event) => isInField(event) || openGiven(event.clipboardData), {
    signal
  });
  parts["most-opened"].textContent = mostOpened;
  parts.open.hidden = !opens;
  parts.open.onclick = () => parts.opener.showModal();
  parts.file.onchange = async () => {
    parts.opener.close();
    await openFiles([...parts.file.files ?? []]);
    parts.file.value = "";
  };
  parts["paste-form"].onsubmit = () => openFiles([pastedFile(parts.pasted.value)]);
  parts.problems.onclick = () => showProblems(study.games.problems);
  function draw() {
    const { errors, warnings } = study.games.problems;
    const found = [
      errors && counted(errors, "error"),
      warnings && counted(warnings, "warning")
    ].filter(Boolean);
    say(parts.problems, found.length > 0 && `Show ${found.join(" and ")}`);
    parts.problems.classList.toggle("notice", errors > 0);
  }
  return { draw, showProblems };
}

// study/practice.ts
var Practice = class _Practice {
  /** Where a move is asked for. */
  step;
  /** A puzzle has none. */
  mistakes = [];
  at = 0;
  foundUnhelped = 0;
  said = "";
  /** The reader's last move, while it is on the bed. */
  tried;
  isSolved = false;
  isAnswerShown = false;
  #wasHelped = false;
  #rules;
  /** Of the puzzle that starts at `step`. */
  constructor(step, rules) {
    this.step = step;
    this.#rules = rules;
  }
  static retrying(mistakes, rules, at = 0, foundUnhelped = 0) {
    return Object.assign(new _Practice(mistakes[at].parent, rules), { mistakes, at, foundUnhelped });
  }
  get mistake() {
    return this.mistakes[this.at];
  }
  /** Of the solver, in a puzzle. */
  get movesLeft() {
    return (lastOf(this.step).ply - this.step.ply + 1) / 2;
  }
  nextMistake() {
    if (this.at + 1 >= this.mistakes.length) return null;
    return _Practice.retrying(this.mistakes, this.#rules, this.at + 1, this.foundUnhelped);
  }
  /** The first is the one that is shown as the answer. */
  answers() {
    if (this.mistake) return betterTurns(this.mistake, this.#rules);
    return this.step.children.slice(0, 1).map(({ position }) => position);
  }
  showAnswer() {
    this.isAnswerShown = true;
    this.#wasHelped = true;
    this.tried = void 0;
  }
  answerWith(turn) {
    const { step, mistake } = this;
    const answers = this.answers().map(({ notation }) => notation);
    const isWin = turn.winner === step.position.turn;
    this.tried = { turn, from: step.position };
    if (!isWin && !answers.includes(turn.notation)) {
      this.said = `${turn.notation} ${this.#whyWrong(turn)}. Try again.`;
      this.#wasHelped = true;
      return;
    }
    this.isAnswerShown = false;
    const reply = step.children[0]?.children[0];
    if (!isWin && !mistake && reply) {
      this.step = reply;
      this.said = `Right. The reply is ${reply.move.notation}.`;
      return;
    }
    this.isSolved = true;
    if (!this.#wasHelped) this.foundUnhelped++;
    if (!mistake) this.said = `Solved: ${turn.notation} wins.`;
    else if (isWin || turn.notation === answers[0]) this.said = `Right: ${turn.notation}.`;
    else this.said = `Right: ${turn.notation} is about as good as ${answers[0]}.`;
  }
  #whyWrong({ notation }) {
    if (!this.mistake) return `does not win in ${this.movesLeft}`;
    if (this.mistake.move.notation === notation) return "is the move that was played";
    return "is not among the better moves";
  }
};

// study/practice-view.ts
var GLIMPSE = 900;
function practiceView(view) {
  const { page, study, tell } = view;
  const parts = partsIn(page.root, {
    retry: "button",
    answer: "button",
    onward: "button",
    stop: "button",
    heading: "p",
    said: "div"
  });
  let lastTried;
  parts.retry.onclick = () => {
    const [start] = study.steps;
    if (isPuzzle(study.record)) practise(new Practice(start, study.rules), start);
    else askWhoseMistakes();
  };
  parts.answer.onclick = () => {
    study.practice?.showAnswer();
    view.draw();
  };
  parts.stop.onclick = stop;
  parts.onward.onclick = () => study.practice && goOn(study.practice);
  function practise(practice, step) {
    study.practise(practice, step);
    scrollTo(0, 0);
  }
  function stop() {
    practise(null, study.practice?.mistake ?? study.practice?.step);
  }
  const mistakes = () => study.mainSteps.filter((step) => isMistake(step.move));
  function askWhoseMistakes() {
    const { record, rules } = study;
    const answerable = mistakes().filter((step) => betterTurns(step, rules).length);
    if (!answerable.length) {
      return tell(
        "No better move is written beside the mistakes. Add one as a variation, or have the game reviewed."
      );
    }
    const answers = COLORS.map((color) => {
      const own = answerable.filter((step) => step.parent.position.turn === color);
      const label = `${playersOf(record)[color]}: ${counted(own.length, "mistake")}`;
      const key = button(label, () => practise(Practice.retrying(own, rules)));
      key.disabled = !own.length;
      return key;
    });
    const without = mistakes().length - answerable.length;
    const leftOut = without ? ` ${without} with no better move written beside it will be left out.` : "";
    view.askQuestion(`Whose mistakes?${leftOut}`, answers);
  }
  function goOn(practice) {
    if (!practice.mistake) return goToNextPuzzle();
    const next = practice.nextMistake();
    if (next) return practise(next);
    stop();
    tell(`You found ${practice.foundUnhelped} of ${practice.mistakes.length} at the first try.`);
  }
  function goToNextPuzzle() {
    const { games: games2 } = study;
    const next = games2.puzzleAfter(study.game);
    if (next) return study.follow(study.linkToGame(next));
    stop();
    const puzzles = games2.all.filter((game) => isPuzzle(recordOf(game)));
    const solvedIds = games2.solvedIds();
    const solved = puzzles.filter(({ id }) => solvedIds.includes(id));
    tell(`You have solved ${solved.length} of ${puzzles.length}.`);
  }
  async function afterAnswer(practice) {
    const { tried } = practice;
    if (practice.isSolved) return parts.onward.focus({ preventScroll: true });
    await page.pause(GLIMPSE);
    if (practice.tried !== tried) return;
    practice.tried = void 0;
    view.draw();
  }
  function wordsFor({ step, mistake, mistakes: mistakes2, at, isSolved, movesLeft }) {
    const { record } = study;
    const mover = step.position.turn ?? "orange";
    if (!mistake) {
      const title = isSolved ? "Solved" : `${capital(mover)} to win in ${movesLeft}`;
      return { title, source: aboutOf(record) };
    }
    const played = `${playersOf(record)[mover]} played ${stepName(record, mistake)}`;
    return {
      title: `Mistake ${at + 1} of ${mistakes2.length}`,
      task: !isSolved && `${played} Find a better move for ${capital(mover)}.`
    };
  }
  function drawTask(practice) {
    const { mistake, isSolved, isAnswerShown, tried } = practice;
    const { title, task, source } = wordsFor(practice);
    const said = isAnswerShown ? `Play ${practice.answers()[0].notation}.` : practice.said;
    const paragraphs = [
      element("p", { className: isSolved ? "right" : "" }, said),
      element("p", {}, task),
      element("p", { className: "soft" }, source)
    ];
    parts.heading.replaceChildren(element("strong", {}, title));
    parts.said.replaceChildren(...paragraphs.filter((paragraph) => paragraph.textContent));
    const next = mistake ? practice.nextMistake() : study.games.puzzleAfter(study.game);
    parts.answer.disabled = isSolved || isAnswerShown;
    if (next) parts.onward.textContent = isSolved ? "Next" : "Skip";
    else parts.onward.textContent = "Finish";
    parts.onward.classList.toggle("primary", isSolved);
    parts.stop.textContent = mistake ? "Stop" : "Study it";
    if (tried && tried !== lastTried) afterAnswer(practice);
    lastTried = tried;
  }
  return function draw() {
    const { practice, record } = study;
    if (practice) return drawTask(practice);
    parts.retry.hidden = !isPuzzle(record) && !mistakes().length;
    parts.retry.textContent = isPuzzle(record) ? "Solve the puzzle" : "Retry my mistakes";
  };
}

// study/saving-view.ts
var FORMATS = [
  ["boop", "Text (.boop)"],
  ["json", "JSON"],
  ["xlsx", "Workbook (.xlsx)"],
  ["csv", "CSV"]
];
function savingView({ page, study, tell, askQuestion, request }) {
  const parts = partsIn(page.root, { save: "button", keeping: "p" });
  const { games: games2, setting } = study;
  function cautionFor(game) {
    const name = nameOf(recordOf(game));
    if (study.isParted(game))
      return `Your version of ${name} will be added beside the one in the file.`;
    if (isRewritten(game)) return `The moves that were played in ${name} will be changed.`;
    return [];
  }
  async function save() {
    const outcomes = await study.save(
      (sent) => request("save", sent, (why) => askQuestion(`Not saved. ${why}`, []))
    );
    if (!outcomes) return;
    const refusals = outcomes.filter(({ refusal }) => refusal).map(({ record, refusal }) => `${nameOf(record)} was not saved. ${refusal}`);
    if (refusals.length) return askQuestion(refusals.join(" "), []);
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
  parts.save.hidden = !setting.saves;
  parts.save.onclick = () => {
    const cautions = games2.all.flatMap(cautionFor);
    if (cautions.length) askQuestion(cautions.join(" "), [button("Save anyway", save)]);
    else save();
  };
  function keepingWords(count) {
    if (study.isParted(study.game)) {
      const onSave = setting.saves ? " Save adds it to the file as one more game." : "";
      return `This is your version of a game that has changed or gone since.${onSave}`;
    }
    if (!count) return "";
    const where = page.storage.isAllStored() ? "in this browser" : "only while this tab is open";
    return [
      ...games2.all.filter(isRewritten).map((game) => `The moves that were played in ${nameOf(recordOf(game))} are changed.`),
      `${counted(count, "game")} changed, and kept ${where}.`,
      setting.saves ? "Save writes to the file." : "Download to have a file."
    ].join(" ");
  }
  function draw() {
    const count = games2.changes().length;
    parts.save.disabled = !count || study.isSaving;
    parts.save.textContent = count ? "Save" : "Saved";
    say(parts.keeping, keepingWords(count));
  }
  return { draw, offerOverwritten };
}
function offerDownloads({ page, study, tell, askQuestion, request }) {
  const parts = partsIn(page.root, { download: "button", "save-as": "button" });
  const { games: games2, setting } = study;
  async function download(to) {
    const content = to === "boop" ? games2.text() : await request("write", { text: games2.text(), to });
    if (!content) return;
    const title = games2.all.length > 1 ? setting.title : nameOf(study.record);
    element("a", fileLink(content, setting.name ?? title ?? "", to)).click();
    const leftOut = games2.problems.errors ? " Games with errors are not among them." : "";
    tell(`Downloading ${counted(games2.all.length, "game")}.${leftOut}`);
  }
  parts.download.onclick = () => download("boop");
  parts["save-as"].hidden = !setting.place;
  parts["save-as"].onclick = () => {
    const answers = FORMATS.map(([to, label]) => button(label, () => download(to)));
    askQuestion("Save all games as", answers);
  };
}
function offerSharing({ page, study, tell }) {
  const parts = partsIn(page.root, {
    share: "button",
    copy: "button",
    copying: "dialog",
    copied: "textarea"
  });
  function copy(text, what) {
    parts.copied.value = text;
    parts.copying.showModal();
    parts.copied.select();
    parts.copied.setSelectionRange(0, text.length);
    if (!document.execCommand("copy")) return;
    parts.copying.close();
    tell(`Copied ${what}`);
  }
  parts.copy.onclick = () => copy(textOf(study.game), "this game, with its notes.");
  parts.share.onclick = () => {
    const { game, step, record, setting } = study;
    const here = page.navigation.here();
    const isHosted = setting.is_linkable && here.protocol.startsWith("http");
    if (isHosted && game.original && !game.changed) {
      return copy(new URL(study.linkTo(), here).href, "a link to this position.");
    }
    const line = lineTo(record, lastOf(step));
    const { Result, Termination } = record.tags;
    const text = recordText(step.replaces ? line : withTags(line, { Result, Termination }));
    const why = isHosted ? "a link would not show your changes" : "a link to this page opens for nobody else";
    copy(text, `the moves of this line, since ${why}.`);
  };
}

// study/state.ts
var Study = class {
  setting;
  games;
  history;
  listener = { draw() {
  }, tell() {
  } };
  game = addedGame(null);
  /** A copy of the game, which edits change in place. */
  record = newRecord({});
  /** Made afresh whenever the record changes. */
  steps = stepsOf(this.record);
  step = this.steps[0];
  kind = "kitten";
  /** The removals still to choose among. */
  choice;
  practice = null;
  isSaving = false;
  constructor(setting, games2, history2) {
    this.setting = setting;
    this.games = games2;
    this.history = history2;
  }
  get rules() {
    return rulesOf(this.record);
  }
  get logOdds() {
    return this.setting.log_odds[this.rules];
  }
  /** The start, and the moves of the main line. */
  get mainSteps() {
    return this.steps.filter((step) => step.lineNumber === 0);
  }
  /** Whether it was made from a game that has changed or gone, other than by opening the next. */
  isParted({ id, original }) {
    return Boolean(id && !original && !this.setting.opens);
  }
  // Going elsewhere.
  linkToGame(game) {
    return `#game=${this.games.all.indexOf(game) + 1}`;
  }
  /** Such as `#game=2&ply=17&line=3`. */
  linkTo(step = this.step) {
    const line = step.lineNumber ? `&line=${step.lineNumber}` : "";
    return `${this.linkToGame(this.game)}&ply=${step.ply}${line}`;
  }
  follow(link) {
    const wanted = new URLSearchParams(link.slice(1));
    const numberOf = (name) => Number(wanted.get(name));
    const game = this.games.all[numberOf("game") - 1] ?? this.games.first();
    if (game !== this.game) this.listener.tell("");
    this.game = game;
    this.record = structuredClone(recordOf(game));
    this.steps = stepsOf(this.record);
    const step = this.steps.find(
      ({ ply, lineNumber }) => ply === numberOf("ply") && lineNumber === numberOf("line")
    ) ?? this.steps[0];
    this.practice = isPuzzle(this.record) && !step.move ? new Practice(step, this.rules) : null;
    this.goTo(step);
  }
  goTo(step) {
    if (!step) return;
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
    if (game) this.follow(this.linkToGame(game));
  }
  practise(practice, step = this.step) {
    this.practice = practice;
    this.goTo(step);
  }
  // Playing a move.
  toggleCat() {
    this.kind = this.kind === "cat" ? "kitten" : "cat";
    this.listener.draw();
  }
  tap(square, kind = this.kind) {
    const { tell } = this.listener;
    const { position } = this.practice?.step ?? this.step;
    if (this.practice?.isSolved) return;
    if (!position.turn) return tell("The game is won here. Step back to try another move.");
    if (isOver(this.record) && !this.record.moves.length) {
      return tell("This record has only a result. To play moves, start a new game.");
    }
    const { turns, refusal } = turnsOnTap(position, this.rules, this.choice, square, kind);
    if (refusal) return tell(refusal);
    if (turns.length === 1) return this.play(turns[0]);
    this.choice = turns;
    tell("");
    this.listener.draw();
  }
  cancelChoice() {
    this.choice = void 0;
    this.listener.draw();
  }
  play(turn) {
    const { practice, record, step } = this;
    this.kind = "kitten";
    this.choice = void 0;
    if (practice) {
      practice.answerWith(turn);
      if (practice.isSolved && !practice.mistake) this.games.markSolved(this.game);
      return this.listener.draw();
    }
    const known = followerOf(step, turn.notation);
    if (known) this.goTo(known);
    else this.#edit(() => addMove(record, step, turn.notation));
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
  /** At the start, the comment on the move is that on the game. */
  writeComment(on, text, continuesLast = false) {
    const { move, line } = this.step;
    this.#edit(() => {
      if (move && on === "move") move.comments = withPersonalText(move.comments, text);
      else line.preface = withPersonalText(line.preface, text);
      return move;
    }, continuesLast);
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
  setTags(tags) {
    this.#edit(() => {
      this.record.tags = tags;
      return this.step.move;
    });
  }
  /** `change` gives the move to show, or none for the start. */
  #edit(change, continuesLast = false) {
    if (!this.#beginChange(continuesLast)) return;
    const { game, record } = this;
    const [result, played] = [record.tags.Result, mainLineOf(record)];
    const shown = keepingTagsTrue(record, change);
    const hasOtherMoves = played !== mainLineOf(record);
    if (hasOtherMoves) outdateReview(record);
    const isAsGiven = game.original && recordText(record) === recordText(game.original.record);
    game.changed = isAsGiven ? null : record;
    this.games.storeChanges();
    this.steps = stepsOf(record);
    this.goTo(this.steps.find((step) => step.move === shown));
    if (result !== "*" && hasOtherMoves) {
      const now = record.tags.Result;
      const ending = result === now ? "" : ` Its result was ${result}, and is now ${now}.`;
      this.listener.tell(`That changed the game as it was played.${ending} Undo takes it back.`);
    }
  }
  /** Whether a change may be made, which can then be undone. */
  #beginChange(continuesLast = false) {
    if (this.isSaving) return false;
    this.history.beforeChange(this.linkTo(), continuesLast);
    return true;
  }
  // Changing whole games.
  travel(way) {
    if (this.isSaving) return;
    const link = this.history.travel(way, this.linkTo());
    if (link) this.follow(link);
  }
  addGame(record) {
    if (this.#beginChange()) this.follow(this.linkToGame(this.games.add(record)));
  }
  discardChanges() {
    if (!this.#beginChange()) return;
    const link = this.linkTo(onMainLine(this.step));
    this.games.discard(this.game);
    this.follow(link);
    this.listener.tell("Discarded. Undo brings it back.");
  }
  /** If it is the game that is shown, the reader stays at the same position. */
  takeReview(game, reviewed) {
    if (!this.#beginChange()) return;
    game.changed = reviewed;
    this.games.storeChanges();
    if (game !== this.game) return this.listener.tell(`${nameOf(reviewed)} is reviewed.`);
    const { moves } = lineTo(this.record, this.step);
    this.follow(this.linkToGame(game));
    this.goTo(
      moves.reduce((step, { notation }) => followerOf(step, notation) ?? step, this.steps[0])
    );
    this.listener.tell(`Reviewed. ${visible(reviewed.preface.find(turningPointIn) ?? "")}`);
  }
  open(opened) {
    this.games.open(opened);
    this.#startAfresh(this.linkToGame(this.games.first(({ original }) => Boolean(original))));
  }
  takeOtherTabsChanges() {
    const link = this.linkTo();
    this.games.restore(this.games.storedChanges());
    this.#startAfresh(link);
  }
  /** After the games themselves have changed, earlier states no longer fit them. */
  #startAfresh(link) {
    this.history.clear();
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
  /** Gives each change with why it was refused, if it was; or null if there was no saving. */
  async save(send2) {
    const { games: games2 } = this;
    const [unsaved, before, link] = [games2.changes(), games2.all, this.linkTo()];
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
    const successorOf = (old) => games2.withText(textOf(old), before.indexOf(old));
    const saved = [];
    for (const change of unsaved.filter((_, at) => !reply.refusals[at])) {
      const now = successorOf(before[change.at]);
      this.history.afterSave(change.at, before[change.at], now);
      if (now) saved.push({ ...change, file: now.file, savedAs: now.id });
    }
    games2.rememberSaved(saved);
    const [refused, same] = [games2.all.find(({ changed }) => changed), successorOf(this.game)];
    if (refused) this.follow(this.linkToGame(refused));
    else this.follow(same ? link.replace(/^[^&]*/, this.linkToGame(same)) : link);
    return unsaved.map(({ record }, at) => ({ record, refusal: reply.refusals[at] }));
  }
};

// study/undo.ts
var STEPS_THROUGH_RELOAD = 20;
var UndoHistory = class {
  undo = [];
  redo = [];
  #games;
  #tab;
  /** It is kept in the tab's own storage, so that it never takes the room of the changes themselves. */
  constructor(games2, tab) {
    this.#games = games2;
    this.#tab = tab;
    const stored = tab.recall(`undo ${games2.place}`);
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
  /** A change that `continuesLast` is undone together with it. */
  beforeChange(link, continuesLast) {
    if (!continuesLast || !this.undo.length) this.undo.push(this.#snapshot(link));
    this.redo = [];
  }
  /** Gives the link of where the reader was then, if there is a way to go. */
  travel(way, link) {
    const then = this[way].pop();
    if (!then) return null;
    this[way === "undo" ? "redo" : "undo"].push(this.#snapshot(link));
    this.#games.restore(JSON.parse(then.changes));
    this.#games.storeChanges();
    return then.link;
  }
  clear() {
    this.undo = [];
    this.redo = [];
  }
  /** A saved game's earlier states become changes to it as it is now. */
  afterSave(place, old, now) {
    for (const then of [...this.undo, ...this.redo]) {
      const all = JSON.parse(then.changes);
      const own = all.find(({ at, id }) => id === old.id && at === place);
      const changes = all.filter((change) => change !== own);
      const record = own?.record ?? old.original?.record;
      if (record && now) {
        changes.push({ at: this.#games.all.indexOf(now), id: now.id, file: now.file, record });
      }
      then.changes = JSON.stringify(changes);
    }
  }
  #snapshot(link) {
    return { changes: JSON.stringify(this.#games.changes()), link };
  }
  #stateOfGames() {
    return JSON.stringify([this.#games.originals.map(({ id }) => id), this.#games.changes()]);
  }
};

// study/study.html
var study_default = '<main>\n  <header>\n    <a class="button" id="home" hidden></a>\n    <div>\n      <h1 id="title"></h1>\n      <p class="soft" id="details"></p>\n    </div>\n    <button id="open">Open…</button>\n    <button id="find" title="Find a game (/)">Games</button>\n    <button id="save" class="primary" title="Save (Ctrl-S)"></button>\n  </header>\n  <section class="seats" aria-label="Position">\n    <div class="player" id="gray"></div>\n    <div class="bed" id="bed"></div>\n    <div class="player" id="orange"></div>\n  </section>\n  <section id="notes" aria-label="This move">\n    <div class="keys" id="keys">\n      <button id="first" class="studying" data-repeats aria-label="Start" title="Start (Home)">\n        |‹\n      </button>\n      <button\n        id="back"\n        class="studying"\n        data-repeats\n        aria-label="Previous move"\n        title="Previous move (←)"\n      >\n        ‹\n      </button>\n      <button\n        id="forward"\n        class="studying primary"\n        data-repeats\n        aria-label="Next move"\n        title="Next move (→)"\n      >\n        ›\n      </button>\n      <button id="last" class="studying" data-repeats aria-label="End" title="End (End)">›|</button>\n      <button id="answer" class="practice two">Show answer</button>\n      <button id="onward" class="practice two"></button>\n      <button id="cat" title="Place a cat next"></button>\n      <button id="turn" data-repeats aria-label="Turn the bed" title="Turn the bed (T)">↻</button>\n    </div>\n    <div id="choice" hidden></div>\n    <div class="card" id="now">\n      <button id="main-line" class="studying" title="Back to the main line (M)">Main line</button>\n      <button id="stop" class="practice"></button>\n      <div aria-live="polite">\n        <p id="heading"></p>\n        <div id="said"></div>\n      </div>\n    </div>\n    <button id="problems"></button>\n    <div class="studying">\n      <div id="lines" aria-label="Best lines" role="group"></div>\n      <figure id="graph" aria-label="Winning chances through the game">\n        <figcaption>\n          <span class="orange" id="orange-name"></span><b id="orange-chance"></b>\n          <small>to win</small>\n          <span class="gray" id="gray-name"></span><b id="gray-chance"></b>\n        </figcaption>\n        <div class="plot">\n          <svg id="curve" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true"></svg>\n          <div id="cursor"></div>\n          <div id="graph-marks"></div>\n        </div>\n        <div id="axis" aria-hidden="true"></div>\n      </figure>\n      <div class="row">\n        <button id="lines-on" title="Best moves (L)">Best moves</button>\n        <button id="review"></button>\n        <button id="retry"></button>\n      </div>\n      <textarea id="opening" rows="1" aria-label="Comment on the variation"></textarea>\n      <textarea id="comment" rows="2" aria-label="Comment" title="Comment (N)"></textarea>\n      <div class="keys" id="marks" role="group" aria-label="Marks"></div>\n      <div class="keys" id="edits">\n        <button\n          id="promote"\n          title="Let this variation take the place of the line that it leaves (P)"\n        >\n          Promote\n        </button>\n        <button id="delete" title="Delete this move and those after it (Del)">Delete</button>\n        <button id="undo" data-repeats title="Undo (Ctrl-Z)">Undo</button>\n        <button id="redo" data-repeats title="Redo (Ctrl-Y)">Redo</button>\n      </div>\n    </div>\n  </section>\n  <section id="whole" class="studying" aria-label="The whole game">\n    <div class="card moves" id="moves"></div>\n    <p class="caution" id="keeping"></p>\n    <div class="row">\n      <button id="share">Share</button>\n      <button id="copy">Copy as text</button>\n      <button id="download">Download</button>\n      <button id="save-as">Save as…</button>\n      <button id="new">New game</button>\n      <button id="rename">Details…</button>\n      <button id="discard"></button>\n      <a class="button" id="scoring" hidden>Open for scoring</a>\n    </div>\n    <details>\n      <summary>Tags</summary>\n      <dl id="tags"></dl>\n    </details>\n    <details>\n      <summary>Keyboard</summary>\n      <dl>\n        <dt>← → Home End</dt>\n        <dd>Step</dd>\n        <dt>↓ ↑</dt>\n        <dd>The variations of this move</dd>\n        <dt>M</dt>\n        <dd>Main line</dd>\n        <dt>c3, Cc3</dt>\n        <dd>Place a kitten, or a cat</dd>\n        <dt>N, then Esc</dt>\n        <dd>Comment</dd>\n        <dt>P, Del</dt>\n        <dd>Promote, delete</dd>\n        <dt>/ [ ]</dt>\n        <dd>Find a game, the one before, the next</dd>\n        <dt>T</dt>\n        <dd>Turn the bed</dd>\n      </dl>\n    </details>\n  </section>\n  <div role="status"><p id="message" hidden></p></div>\n</main>\n<dialog id="finder" aria-label="Find a game">\n  <form id="filters">\n    <input\n      id="player"\n      type="search"\n      placeholder="Player"\n      aria-label="Player"\n      autocomplete="off"\n      autofocus\n    />\n    <button type="button" data-closes>Close</button>\n    <select id="round" aria-label="Round"></select>\n    <select id="result" aria-label="Result">\n      <option value="">Any result</option>\n      <option value="won">That player won</option>\n      <option value="lost">That player lost</option>\n      <option value="1-0">1-0, Orange won</option>\n      <option value="0-1">0-1, Gray won</option>\n      <option value="1/2-1/2">Drawn</option>\n      <option value="0-0">0-0, both lost</option>\n      <option value="*">Unfinished</option>\n    </select>\n    <button hidden></button>\n  </form>\n  <p class="soft" id="count" role="status"></p>\n  <div id="found"></div>\n</dialog>\n<dialog id="tag-dialog" aria-labelledby="tag-title">\n  <form method="dialog" id="tag-form">\n    <strong id="tag-title"></strong>\n    <div class="sides">\n      <label>Orange player <input name="Orange" autocomplete="off" /></label>\n      <label>Gray player <input name="Gray" autocomplete="off" /></label>\n      <label>Event <input name="Event" autocomplete="off" /></label>\n      <label>Round <input name="Round" autocomplete="off" /></label>\n      <label\n        >First to move\n        <select name="First">\n          <option>Orange</option>\n          <option>Gray</option>\n        </select></label\n      >\n      <label\n        >Rule set\n        <select name="Rules" data-rule-sets></select\n      ></label>\n    </div>\n    <label id="ending-field"\n      >Result\n      <select id="ending"></select\n    ></label>\n    <div class="row">\n      <button type="button" data-closes>Cancel</button\n      ><button class="primary" id="tag-done"></button>\n    </div>\n  </form>\n</dialog>\n<dialog id="opener" aria-label="Open a record">\n  <form method="dialog" id="paste-form">\n    <label\n      ><span\n        >A file of text, JSON, CSV or a workbook, of up to <span id="most-opened"></span>. It can\n        also be dropped on the page.</span\n      >\n      <input id="file" type="file" multiple\n    /></label>\n    <label\n      >Or paste a record\n      <textarea id="pasted" rows="5" required autocapitalize="off" spellcheck="false"></textarea>\n    </label>\n    <div class="row">\n      <button type="button" data-closes>Cancel</button><button class="primary">Open text</button>\n    </div>\n  </form>\n</dialog>\n<dialog id="fault-dialog" aria-label="What is wrong with the record">\n  <div id="faults" tabindex="-1" autofocus></div>\n  <div class="row"><button data-closes>Close</button></div>\n</dialog>\n<dialog id="copying" aria-label="Copy">\n  <form method="dialog">\n    <label>Copy this <textarea id="copied" rows="8" readonly></textarea></label\n    ><button>Close</button>\n  </form>\n</dialog>\n';

// study/study.ts
function headerView({ page, study }, { home, board }) {
  const parts = partsIn(page.root, { home: "a", scoring: "a", title: "h1", details: "p" });
  if (home)
    Object.assign(parts.home, { href: home[0], textContent: `‹ ${home[1]}`, hidden: false });
  if (board) Object.assign(parts.scoring, { href: board, hidden: false });
  return function draw() {
    const { record, games: games2, rules } = study;
    const event = games2.all.length > 1 && study.setting.title;
    const ownEvent = (record.tags.Event || isPuzzle(record)) && event;
    const puzzleNumber = isPuzzle(record) && games2.inPlayingOrder().indexOf(study.game) + 1;
    parts.title.textContent = ownEvent || nameOf(record);
    parts.details.textContent = joinFacts(
      puzzleNumber !== false && `Puzzle ${puzzleNumber} of ${games2.all.length}`,
      ownEvent ? detailsOf(withTags(record, { Event: "" })) : !isPuzzle(record) && detailsOf(record),
      rules !== "instant-win" && `${rules} rules`
    );
    page.navigation.setTitle(event || joinFacts(nameOf(record), record.tags.Event));
  };
}
function followOtherTabs({ page, study }) {
  const { place } = study.games;
  page.storage.onChange((name) => {
    if (name === `opened ${place}` || name === `saved ${place}`) page.navigation.reload();
    if (name === `changes ${place}`) study.takeOtherTabsChanges();
  }, page.signal);
}
function mountStudy(parent, context) {
  const { setting, storage, navigation } = context;
  const given2 = { games: context.games, problems: setting.problems };
  const games2 = new Games(given2, storage, setting.place ?? navigation.here().pathname);
  const study = new Study(setting, games2, new UndoHistory(games2, storage.tab));
  const page = mountPage(parent, context, "playing study-page", study_default);
  const view = studyView(page, study);
  const bed = bedView(view);
  const engine = engineView(view);
  const opening = openingView(view);
  const saving = savingView(view);
  const drawHeader = headerView(view, context);
  const drawFinder = finderView(view);
  const drawGraph = graphView(view);
  const drawNotes = notesView(view, engine);
  const drawEditing = editingView(view);
  const drawPractice = practiceView(view);
  function draw() {
    page.root.classList.toggle("practising", Boolean(study.practice));
    drawHeader();
    drawFinder();
    opening.draw();
    saving.draw();
    drawGraph();
    if (study.practice) {
      bed.drawPractice(study.practice);
    } else {
      bed.drawStep(engine.draw());
      drawEditing();
      drawNotes();
    }
    drawPractice();
    navigation.rewrite(study.linkTo());
  }
  study.listener = { draw, tell: view.tell };
  offerDownloads(view);
  offerSharing(view);
  listenToKeyboard(view, bed);
  followOtherTabs(view);
  for (const key of page.root.querySelectorAll("[data-closes]")) {
    key.addEventListener("click", () => key.closest("dialog")?.close());
  }
  page.onLeave(() => study.history.store());
  navigation.onHashChange(() => study.follow(navigation.here().hash), page.signal);
  study.follow(navigation.here().hash);
  if (games2.problems.errors && !games2.originals.length) opening.showProblems(games2.problems);
  saving.offerOverwritten();
  const parted = games2.all.filter((game) => study.isParted(game)).length;
  if (parted) {
    view.tell(
      `You had changed ${counted(parted, "game")} that this page no longer has as it was. Your version is under Games.`
    );
  }
  return page.unmount;
}

// study/main.ts
var { plain, given } = partsIn(document.body, { plain: "div", given: "script" });
var games = Array.from(plain.querySelectorAll("script"), ({ text }) => JSON.parse(text));
plain.hidden = true;
mountStudy(document.body, { ...browserContext(), ...JSON.parse(given.text), games });
