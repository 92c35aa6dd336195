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

// core/rules.ts
var RULE_SETS = [
  "instant-win",
  "kittens",
  "own-turn",
  "instant-graduation"
];
var BED = [..."abcdef"].flatMap((file) => [..."123456"].map((rank) => file + rank));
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

// core/words.ts
var capital = (word) => word[0].toUpperCase() + word.slice(1);
var counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

// core/record.ts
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
var rulesOf = (record) => record.tags.Rules ?? "instant-win";
var firstOf = (record) => record.tags.First === "Gray" ? "gray" : "orange";
var isOver = (record) => record.tags.Result !== "*";
var YOU = "You";
function playersOf({ tags }) {
  const nameOf = (own, other) => tags[own] ?? (tags.Computer === other ? YOU : own);
  return { orange: nameOf("Orange", "Gray"), gray: nameOf("Gray", "Orange") };
}
function seatedIn({ tags, moves }) {
  const present = COLORS.filter(
    (color) => !/^[-([\s]*(bye|n\/a|none|nobody|no.?show)?[-)\]\s]*$/i.test(tags[capital(color)] ?? "")
  );
  const isAlone = present.length === 1 && tags.Orange && tags.Gray && !moves.length;
  return isAlone || tags.Termination === "bye" ? [present[0] ?? "orange"] : COLORS;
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
function titleOf(record) {
  const names = seatedIn(record).map((color) => playersOf(record)[color]);
  return names[1] ? names.join(" – ") : `${names[0]} (bye)`;
}

// phone/access.ts
var MAY_SCORE = "may score";
async function whyNoScoring(page) {
  const answer = await page.insist("access", {});
  page.storage.remember(MAY_SCORE, answer.ok && answer.reply.may_write);
  if (!answer.ok) return answer.error;
  if (answer.reply.may_write) return null;
  return page.service.role() ? "This phone's link for scorers is out of date. To score, scan the organiser's new QR code." : "You are watching. To score, scan the organiser's QR code or open the link for scorers.";
}

// core/record-text.ts
var TAG_ORDER = "Format Event Site Date Round Board Game Orange Gray First Rules Position TimeControl Annotator Result Termination FinalPosition".split(
  " "
);

// core/editing.ts
var commentsAt = (record, count) => count ? record.moves[count - 1].comments : record.preface;
function withComments(record, count, comments) {
  if (!count) return { ...record, preface: comments };
  return {
    ...record,
    moves: record.moves.map((move, at) => at === count - 1 ? { ...move, comments } : move)
  };
}
var withMoreComments = (record, count, comments) => withComments(record, count, [...commentsAt(record, count), ...comments]);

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

// ui/dom.ts
function partsIn(root, wanted) {
  const parts = Object.entries(wanted).map(([id, tag]) => {
    const part = root.querySelector(`${tag}#${id}`);
    if (!part) throw new Error(`The page has no ${tag}#${id}.`);
    return [id, part];
  });
  return Object.fromEntries(parts);
}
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

// ui/live.ts
var OFFLINE = "No connection to the server. Trying again…";
function sayWhenOffline({ service, signal }, line) {
  const show = () => say(line, !service.isUp() && OFFLINE);
  service.onUpOrDown(show, signal);
  show();
}
async function watchHall(page, onChange) {
  for (let known = { revision: "", results: "" }; ; await page.pause(1e3)) {
    const answer = await page.ask("hall", known);
    if (!answer?.ok || !answer.reply) continue;
    try {
      await onChange(answer.reply);
      known = { revision: answer.reply.revision, results: answer.reply.results };
    } catch (error) {
      console.warn(error);
    }
  }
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
  async function settle(action, losses) {
    const keys = losses.slice(0, MOST_KEYS).map(({ key }) => key);
    const answer = await page.ask("settle", { action, keys });
    if (!answer?.ok) askQuestion(answer?.error ?? "There is no connection. Try again.", []);
  }
  const accept = (label, question, losses) => button(
    label,
    () => askQuestion(question, [button("Leave it so", () => settle("accept", losses), "primary")])
  );
  return {
    forOne(loss) {
      if (loss.is_desks) return element("p", {}, "The organiser settles this at the desk.");
      const keys = [
        button("Put it back", () => settle("put-back", [loss]), "primary"),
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
      button("Put all back", () => settle("put-back", losses)),
      accept(
        `Accept all ${losses.length}`,
        `Were all ${losses.length} changed or taken away on purpose?`,
        losses
      )
    )
  };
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

// core/clock.ts
var LONGEST_SLEEP = 15 * 6e4;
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

// hall/cards.ts
function aboutGame(game) {
  const scene = game.scene;
  const progress = game.plies ? `${game.label} ${scene?.notation}` : "Not started";
  const ending = game.result === "*" ? game.verdict : `${game.result} ${game.verdict}`;
  return [
    element("strong", {}, game.title),
    element("p", { className: "soft" }, game.details),
    element("p", {}, scene && game.result === "*" ? progress : ending),
    ...scene && game.clocks ? [element("p", {}, game.clocks.map(clockFace).join(" – "))] : []
  ];
}
function gameCard(navigation, hasBed) {
  const picture = hasBed && element("div", { className: "bed small" });
  const bed = picture ? new Bed(picture) : null;
  const text = element("div");
  const link = element("a", { className: hasBed ? "card" : "" }, picture, text);
  const correct = button("Correct", () => navigation.go(navigation.linkTo("score", shown?.link)));
  const root = hasBed ? link : element("div", { className: "card with-key" }, link, correct);
  let shown;
  return (game) => {
    correct.textContent = game.is_closed ? "Open" : "Correct";
    if (shown?.revision === game.revision && shown.verdict === game.verdict) return root;
    link.href = navigation.linkTo(hasBed ? "score" : "replay", game.link);
    if (game.scene)
      bed?.show(game.scene, { from: shown?.plies === game.plies - 1 ? shown.scene : null });
    text.replaceChildren(...aboutGame(game));
    shown = game;
    return root;
  };
}
function gameCards(navigation) {
  const cards = {};
  return (game) => {
    const name = [game.file, game.game, game.title, !game.scene].join();
    cards[name] ??= gameCard(navigation, Boolean(game.scene));
    return cards[name](game);
  };
}
function removedCard(navigation, game, bringBack) {
  const about = element("a", { href: navigation.linkTo("replay", game.link) }, ...aboutGame(game));
  const key = !game.is_closed && button("Bring back", bringBack);
  return element("div", { className: "card with-key" }, about, key);
}
function boardCard(navigation, { board, players, result, link }) {
  const className = "card with-key";
  const parts = [
    element("span", { className: "number" }, String(board)),
    element("strong", { className: "names" }, players.join(" – ")),
    element("span", {}, result || "to play")
  ];
  if (!link) return element("div", { className }, ...parts);
  return element("a", { className, href: navigation.linkTo("score", link) }, ...parts);
}
var lossCard = ({ title, details, what }, keys) => element(
  "div",
  { className: "card loss" },
  element("strong", {}, title),
  element("p", { className: "soft" }, details),
  element("p", {}, `${TAKEN_BACK} ${what}`),
  keys
);
function noticeWithLink(kind, text, label, href) {
  const link = element("a", { className: "button", href }, label);
  return element("p", { className: `${kind} with-key` }, element("span", {}, text), link);
}
function showCards(list, cards, whenEmpty) {
  const { children } = list;
  if (!cards.length) list.replaceChildren(element("p", { className: "soft" }, whenEmpty));
  else if (cards.length !== children.length || cards.some((card, at) => card !== children[at])) {
    list.replaceChildren(...cards);
  }
}

// hall/hall.html
var hall_default = '<header>\n  <span class="logo"></span>\n  <div>\n    <h1 id="name"></h1>\n    <p class="soft">Games of boop., live</p>\n  </div>\n  <a class="button tab" data-page="standings" data-icon="standings">Standings</a>\n  <a class="button tab" id="desk" data-page="desk" data-icon="desk" hidden>Desk</a>\n  <button class="primary" id="new" data-icon="new" hidden>New game</button>\n</header>\n<p class="notice" id="offline" role="alert" hidden></p>\n<main id="main">\n  <p class="soft" id="access" hidden></p>\n  <div id="unsaved"></div>\n  <div id="lost"></div>\n  <div id="problems"></div>\n  <section id="round" hidden>\n    <h2 id="round-title"></h2>\n    <div class="boards" id="seating"></div>\n  </section>\n  <h2>Being played</h2>\n  <div class="boards" id="playing"></div>\n  <p><a class="button" data-page="study" data-icon="review">Study board</a></p>\n  <h2>Finished</h2>\n  <div class="boards" id="finished"></div>\n  <details id="bin" hidden>\n    <summary>Removed games</summary>\n    <div class="boards" id="removed"></div>\n  </details>\n</main>\n';

// hall/hall.ts
var MOST_LOSSES = 20;
function mountHall(parent, context) {
  const page = mountPage(parent, context, "hall-page", hall_default);
  const { navigation, service } = page;
  const parts = partsIn(page.root, {
    name: "h1",
    desk: "a",
    new: "button",
    offline: "p",
    main: "main",
    access: "p",
    unsaved: "div",
    lost: "div",
    problems: "div",
    round: "section",
    "round-title": "h2",
    seating: "div",
    playing: "div",
    finished: "div",
    bin: "details",
    removed: "div"
  });
  const phone = new Phone(page, context.folder.id, showUnsaved);
  const cardOf = gameCards(navigation);
  const keys = lossKeys(page, questionDialog(page.root));
  function showUnsaved() {
    const waiting = phone.games().filter((game) => isUnsaved(game) || game.draft);
    const lines = waiting.map((game) => ({
      text: `${titleOf(game.record)}, on this phone: ${heldWords(game) || `${unsavedWords(game) || "edits wait for Save"}.`}`,
      href: phone.linkTo(game)
    }));
    refill(
      parts.unsaved,
      lines,
      () => lines.map(({ text, href }) => noticeWithLink("caution", text, "Open", href))
    );
  }
  function showRound(round) {
    const { name, title, winners, boards, byes } = round;
    parts.name.textContent = name;
    parts["round-title"].textContent = winners.length ? `Won by ${winners.join(" and ")}` : title ?? "The first round is not paired yet";
    refill(parts.seating, round, () => [
      ...boards.map((board) => boardCard(navigation, board)),
      byes.length > 0 && element("p", { className: "soft" }, `Bye: ${byes.join(", ")}`)
    ]);
  }
  function showHall({ playing, finished, problems, lost, event }) {
    parts.round.hidden = !event;
    page.root.classList.toggle("event", Boolean(event));
    if (event) showRound(event);
    const started = playing.filter((game) => game.plies || !event);
    showCards(parts.playing, started.map(cardOf), "No game is being played.");
    if (finished) showCards(parts.finished, finished.map(cardOf), "No game has finished yet.");
    refill(
      parts.problems,
      problems,
      () => problems.map((text) => element("p", { className: "notice" }, text))
    );
    refill(parts.lost, lost, () => lossCards(lost));
  }
  function lossCards(losses) {
    const [own, more] = [losses.filter((loss) => !loss.is_desks), losses.length - MOST_LOSSES];
    return [
      own.length > 1 && keys.forAll(own),
      ...losses.slice(0, MOST_LOSSES).map((loss) => lossCard(loss, keys.forOne(loss))),
      more > 0 && element("p", { className: "notice" }, `There are ${more} more like these.`)
    ];
  }
  function showRemoved(answer) {
    if (!answer.ok) return showCards(parts.removed, [], answer.error);
    const cards = answer.reply.games.map(
      (game) => removedCard(navigation, game, () => bringBack(game))
    );
    showCards(parts.removed, cards, "No game has been removed.");
  }
  async function bringBack({ revision }) {
    const answer = await page.insist("bringBack", { revision });
    showRemoved(answer.ok ? answer : await page.insist("removed", {}));
  }
  function showAccess(noScoring) {
    say(parts.access, noScoring);
    parts.new.hidden = parts.bin.hidden = Boolean(noScoring);
    parts.desk.hidden = Boolean(noScoring) || service.role() === "scorer";
    parts.main.classList.toggle("scorer", !noScoring);
    parts.bin.open = navigation.here().searchParams.has("removed");
  }
  parts.new.onclick = async () => {
    if (!service.isUp()) await page.insist("access", {});
    navigation.go(navigation.linkTo("score", "new"));
  };
  parts.bin.ontoggle = async () => {
    if (parts.bin.open) showRemoved(await page.insist("removed", {}));
  };
  parts.name.textContent = context.folder.name;
  showUnsaved();
  sayWhenOffline(page, parts.offline);
  watchHall(page, showHall);
  phone.keepSending();
  whyNoScoring(page).then(showAccess);
  return page.unmount;
}

// hall/main.ts
mountHall(document.body, folderContext());
