/* Generated from web/ by `npm run build`. Do not edit. */
var pages = (() => {
  var __defProp = Object.defineProperty;
  var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
  var __getOwnPropNames = Object.getOwnPropertyNames;
  var __hasOwnProp = Object.prototype.hasOwnProperty;
  var __export = (target, all) => {
    for (var name in all)
      __defProp(target, name, { get: all[name], enumerable: true });
  };
  var __copyProps = (to, from, except, desc) => {
    if (from && typeof from === "object" || typeof from === "function") {
      for (let key of __getOwnPropNames(from))
        if (!__hasOwnProp.call(to, key) && key !== except)
          __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
    }
    return to;
  };
  var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

  // <stdin>
  var stdin_exports = {};
  __export(stdin_exports, {
    browserContext: () => browserContext,
    folderContext: () => folderContext,
    mountScore: () => mountScore,
    mountStudy: () => mountStudy
  });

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
  var randomId = () => Array.from(
    crypto.getRandomValues(new Uint8Array(8)),
    (byte) => byte.toString(16).padStart(2, "0")
  ).join("");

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
    desk: { method: "GET", path: "/api/desk" },
    order: { method: "POST", path: "/api/desk" },
    read: { method: "POST", path: "/api/study/read", isSlow: true },
    write: { method: "POST", path: "/api/study/write", isSlow: true, as: "blob" },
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
  function withoutMove(record, index) {
    const { notation, comments, variations } = record.moves[index];
    const remarks = [...comments, ...variations.map((line) => lineText(record, line, index))];
    const told = remarks.map(
      (text) => /^On \d/.test(text) ? text : `On ${labelOf(record, index)} ${notation}: ${text}`
    );
    return withMoreComments(spliced(record, index, 1, []), index, told);
  }
  var withMove = (record, notation) => withEnding(spliced(record, record.moves.length, 0, [newMove(notation)]), null);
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
  function madeLegal(draft2, ending) {
    const turns = turnsOf(draft2);
    const setAside = (line, index) => `No longer fits: ${lineText(draft2, line, index)}`;
    const moves = turns.map(({ notation }, index) => {
      const move = draft2.moves[index];
      const variations = move.variations.filter(
        (line) => fitsAsWritten(draft2, line, turns[index - 1] ?? startOf(draft2))
      );
      const unfit = move.variations.filter((line) => !variations.includes(line)).map((line) => setAside(line, index));
      return { ...move, notation, variations, comments: [...move.comments, ...unfit] };
    });
    const rest = draft2.moves.slice(moves.length);
    const remarks = rest.length ? [setAside({ preface: [], moves: rest }, moves.length)] : [];
    return withEnding(withMoreComments({ ...draft2, moves }, moves.length, remarks), ending);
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

  // core/merging.ts
  var OF_THE_LINE = [
    "Rules",
    "First",
    "Position",
    "Result",
    "Termination",
    "MatchScore",
    "FinalPosition"
  ];
  var isEqual = (one, other) => JSON.stringify(one) === JSON.stringify(other);
  var essenceOf = ({ tags, preface, moves }) => [
    Object.entries(tags).sort(),
    preface,
    moves
  ];
  var isSame = (one, other) => isEqual(essenceOf(one), essenceOf(other));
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
  function joinedList(base, one, other) {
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
      const comments = joinedList(before.comments, move.comments, theirs.comments);
      const fitting = setupOf(lead) === setupOf(other) ? theirs.variations : before.variations;
      const variations = joinedList(before.variations, move.variations, fitting);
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
      (name) => !OF_THE_LINE.includes(name) && lead.tags[name] === base.tags[name]
    );
    const preface = joinedList(base.preface, lead.preface, other.preface);
    return withTags(
      { ...lead, preface, moves },
      Object.fromEntries(left.map((name) => [name, other.tags[name]]))
    );
  }
  function withTagsSettled(record, base, mine, theirs) {
    const clashing = Object.keys(theirs.tags).filter(
      (name) => ![...OF_THE_LINE, "GameId"].includes(name) && new Set([base, mine, theirs].map(({ tags }) => tags[name])).size > 2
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
    const text = lineText(other, { preface: [], moves }, shared);
    return text || ending ? withMoreComments(record, shared, [`Not chosen, from ${whose}: ${(text + ending).trim()}`]) : record;
  }

  // phone/access.ts
  async function whyNoScoring(page) {
    const answer = await page.insist("access", {});
    if (!answer.ok) return answer.error;
    if (answer.reply.may_write) return null;
    return page.service.role() ? "This phone's link for scorers is out of date. To score, scan the organiser's new QR code." : "You are watching. To score, scan the organiser's QR code or open the link for scorers.";
  }

  // phone/kept-game.ts
  function isUnsaved({ record, base, sent, isRemoving }) {
    return Boolean(isRemoving) || !base || !isSame(record, base.record) || !isSame(record, sent?.record ?? record);
  }
  var needsSending = (game) => !game.trouble && Boolean(game.sent || game.claim || isUnsaved(game));
  function unsavedWords(game) {
    const count = game.record.moves.length - (game.base ? sharedMoves(game.record, game.base.record) : 0);
    return isUnsaved(game) ? `${count ? counted(count, "move") : "Changes"} not saved yet` : "";
  }
  var baseOf = ({ base, record }) => base?.record ?? withTags(newRecord(record.tags), { Termination: "" });
  var allComments = (record) => [record.preface, ...record.moves.map((move) => move.comments)].flat();
  function isOverwritten({ record, entered = [], replaced = {} }, file, base) {
    const lacksMoves = sharedMoves(file, base) < base.moves.length || isOver(base) && !isOver(file);
    const [before, now] = [allComments(base), allComments(file)];
    const lacksComment = now.length < before.length && entered.some((text) => before.includes(text) && !now.includes(text));
    const hasOldTag = Object.entries(replaced).some(
      ([name, old]) => (file.tags[name] ?? "") === old && (base.tags[name] ?? "") !== old
    );
    return lacksMoves && !hasSameCourse(file, record) || lacksComment || hasOldTag;
  }
  function reconcile(game, view, isInDoubt = game.trouble?.kind === "parted") {
    const { saved, scorer } = view;
    const base = baseOf(game);
    game.known = view.known;
    game.scorer = scorer;
    game.lost = view.lost?.record;
    game.match = view.match ?? void 0;
    game.trouble = void 0;
    game.answers++;
    if (!saved) {
      game.trouble = view.error ? { kind: "broken", error: view.error } : { kind: "missing" };
      return;
    }
    const isOthers = scorer === "other";
    if (game.isScorer && !isOthers && !view.by_scorer && isOverwritten(game, saved.record, base)) {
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
    game.id = saved.link.id ?? view.lost?.record.tags.GameId ?? game.id;
    if (isOthers && game.claim !== "take") {
      game.isScorer = false;
      game.claim = isSame(record, saved.record) ? void 0 : "leave";
    }
    if (!scorer && game.isScorer && !isOver(record)) game.claim ??= "keep";
  }
  function takeReceipt(game, sent, receipt) {
    const { saved, outcome } = receipt;
    game.sent = void 0;
    if (outcome === "refused" || !saved) {
      game.isRemoving = false;
      if (sent.claim !== "keep") game.claim ??= sent.claim;
      const mayBeOurs = saved && goesOnFrom(saved.record, sent.record) && !goesOnFrom(game.record, sent.record);
      return reconcile(game, receipt, Boolean(mayBeOurs));
    }
    game.record = isSame(game.record, sent.record) ? saved.record : withTags(game.record, { GameId: game.id });
    game.base = saved;
    game.insteadOf = void 0;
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
    /** The latest first. */
    games() {
      return this.#page.storage.names().filter((name) => name.startsWith(STORED_AS)).flatMap((name) => this.game(name.slice(STORED_AS.length)) ?? []).sort((one, other) => other.touched - one.touched);
    }
    linkTo(game) {
      return this.#page.navigation.linkTo("score", { ...game.base?.link, sheet: game.key });
    }
    /** Gives its key. */
    add(record, base) {
      const settled = this.games().filter(
        (game) => !isUnsaved(game) && !game.sent && !game.draft && !game.remark
      );
      for (const { key: key2 } of settled.slice(MOST_GAMES)) this.#forget(key2);
      const [key, id] = [randomId(), base?.link.id ?? record.tags.GameId ?? randomId()];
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
    /** For what the scorer does. */
    edit(key, change) {
      this.change(key, (game) => {
        change(game);
        if (game.trouble) game.known = "";
      });
      this.#wake();
    }
    async keepSending() {
      for (; ; ) {
        const woken = new Promise((resume) => this.#wake = resume);
        let isMoving = false;
        for (const { key } of this.games().filter(needsSending).reverse()) {
          if (await this.#send(key)) isMoving = true;
        }
        await Promise.race([woken, this.#page.pause(isMoving ? 20 * Math.random() : 1e3)]);
      }
    }
    /** Follows others' changes to a game. */
    async refresh(key) {
      const before = this.game(key);
      if (!before?.base || before.sent) return;
      const request = { at: before.base.address, phone: this.id, known: before.known ?? "" };
      const answer = await this.#page.ask("game", request);
      const view = answer?.ok && answer.reply;
      if (!view) return;
      this.change(key, (now) => {
        if (!now.sent && now.answers === before.answers) reconcile(now, view);
      });
      this.#wake();
    }
    /** The same submission is sent until it is answered, and only then the next. */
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
      if (!game?.sent || game.trouble) return false;
      const { sent, id, base, insteadOf } = game;
      const answer = await this.#page.ask("submit", {
        ...sent,
        id,
        address: base?.address,
        instead_of: insteadOf,
        phone: this.id,
        ticket: this.#ticket
      });
      if (!answer) return false;
      if (answer.ok) this.#ticket = answer.reply.ticket;
      if (answer.ok && answer.reply.outcome === "saved" && sent.remove) this.#forget(key);
      const isStillKept = this.change(key, (now) => {
        if (now.sent?.request === sent.request) takeAnswer(now, sent, answer);
      });
      if (!isStillKept) this.#onChange();
      return answer.ok;
    }
    #store(game) {
      this.#page.storage.remember(STORED_AS + game.key, { ...game, touched: Date.now() });
    }
    #forget(key) {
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
  function onClicks(root, handlers) {
    for (const [id, handler] of Object.entries(handlers)) {
      partsIn(root, { [id]: "button" })[id].onclick = () => void handler();
    }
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
    for (const select2 of root.querySelectorAll("select[data-rule-sets]")) {
      select2.append(...RULE_SETS.map((rules) => new Option(rules)));
    }
    parent.append(root);
    const page = new Page(root, context);
    page.onLeave(dropStrayTaps(root, context.storage.tab));
    page.signal.addEventListener("abort", () => root.remove());
    return page;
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

  // score/state.ts
  var newState = () => ({
    key: "",
    noScoring: null,
    selected: null,
    placing: null,
    kind: "kitten",
    choice: null,
    message: ""
  });
  var shownRecord = (game) => game.draft?.record ?? game.record;
  var mayScore = (state, game) => !state.noScoring || game.isScorer;
  function modeOf(state, game) {
    const isBeside = game.scorer === "other" && !game.isScorer && !game.draft && !game.trouble;
    if (!mayScore(state, game) || isBeside || game.isRemoving) {
      if (state.selected !== null) return "looking";
      return isBeside && mayScore(state, game) ? "beside" : "watching";
    }
    if (state.choice) return "choosing";
    if (state.placing) return "placing";
    if (game.draft) return "drafting";
    if (state.selected !== null) return "selected";
    return isOver(game.record) ? "over" : "playing";
  }
  function shownBed({ selected, placing }, game) {
    const record = shownRecord(game);
    const turns = turnsOf(record);
    const count = Math.min(selected === null ? Infinity : selected + Number(!placing), turns.length);
    const after = (moves) => moves > 0 ? turns[moves - 1] : startOf(record);
    return { turns, count, position: after(count), before: after(count - 1) };
  }
  function fitToGame(state, game) {
    const { length } = shownRecord(game).moves;
    if (state.selected !== null) {
      state.selected = length || game.draft ? Math.max(Math.min(state.selected, length - 1), 0) : null;
    }
    if (state.selected === null) state.placing = null;
    if (state.choice && !isEqual(state.choice.from, shownBed(state, game).position))
      state.choice = null;
  }

  // score/changes.ts
  var WHY_NO_MOVE = {
    over: "The game is over. Undo reopens it.",
    beside: "Another phone is scoring this game. Take over to score it here.",
    selected: "Tap Change or Insert first, or Done to go on with the game.",
    drafting: "Tap Change or Insert first, or Save to go on with the game.",
    looking: "Tap Done to follow the game again."
  };
  function enter(game, record) {
    game.record = record;
    game.redo = [];
  }
  function tapSquare(state, game, square) {
    const mode = modeOf(state, game);
    if (!["playing", "placing", "choosing"].includes(mode)) {
      state.message = WHY_NO_MOVE[mode] ?? "";
      return;
    }
    const { position } = shownBed(state, game);
    const rules = rulesOf(shownRecord(game));
    const { turns, refusal } = turnsOnTap(position, rules, state.choice?.turns, square, state.kind);
    if (turns.length === 1) playTurn(state, game, turns[0]);
    else if (turns.length) state.choice = { turns, from: position };
    else state.message = refusal;
  }
  function playTurn(state, game, { notation }) {
    const { selected, placing } = state;
    state.choice = null;
    stopPlacing(state);
    if (selected === null) return enter(game, withMove(game.record, notation));
    const record = shownRecord(game);
    const old = placing === "change" ? record.moves[selected] : null;
    draft(
      state,
      game,
      spliced(record, selected, old ? 1 : 0, [{ ...old ?? newMove(""), notation }])
    );
  }
  function undo(state, game) {
    const { record } = game;
    if (!record.moves.length && !isOver(record)) return;
    game.record = undone(record);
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
  function select(state, index) {
    state.selected = index;
    state.placing = null;
    state.choice = null;
  }
  function startPlacing(state, game, placing) {
    const replaced = placing === "change" ? shownRecord(game).moves[state.selected ?? 0] : null;
    state.placing = placing;
    state.kind = replaced?.notation.startsWith("C") ? "cat" : "kitten";
  }
  function stopPlacing(state) {
    state.placing = null;
    state.kind = "kitten";
  }
  function deleteSelected(state, game) {
    draft(state, game, withoutMove(shownRecord(game), state.selected ?? 0));
  }
  function draft(state, game, record) {
    state.selected ??= 0;
    game.draft = { from: game.draft?.from ?? game.record, record, selected: state.selected };
  }
  function endDraft(state, game) {
    game.draft = void 0;
    state.selected = null;
  }
  function saveDraft(state, game) {
    if (!game.draft) return;
    const { from, record } = game.draft;
    const legal = madeLegal(record, endingOf(from));
    const joined = merged(from, legal, game.record);
    if (!joined && game.base) game.trouble = { kind: "parted", saved: game.base };
    enter(game, joined ?? withChangesOf(from, legal, game.record));
    endDraft(state, game);
  }
  function changeTags(state, game, tags) {
    const changed = withTags(game.record, tags);
    const replaced = Object.keys(tags).map((name) => [name, game.record.tags[name] ?? ""]);
    game.replaced = { ...game.replaced, ...Object.fromEntries(replaced) };
    if (setupOf(changed) === setupOf(game.record)) {
      game.record = changed;
      return;
    }
    draft(state, game, changed);
    if (turnsOf(changed).length === changed.moves.length) saveDraft(state, game);
  }
  var moveAfter = (record, count) => count ? `${labelOf(record, count - 1)} ${record.moves[count - 1]?.notation}` : "";
  var isStillThere = (record, { count, move }) => moveAfter(record, count) === move;
  function beginRemark(state, game) {
    const { count } = shownBed(state, game);
    game.remark ??= { count, move: moveAfter(game.record, count), text: "" };
    return game.remark;
  }
  function saveRemark(game, text) {
    const { record, remark } = game;
    game.remark = void 0;
    if (!remark || !text) return;
    game.entered = [...game.entered ?? [], text];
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
  var OF_THE_MATCH = [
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
    const kept = OF_THE_MATCH.flatMap(
      (name) => record.tags[name] ? [[name, record.tags[name]]] : []
    );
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
    return !match ? "Next game" : standingOf(record, match).isDecided ? "Back to the hall" : `Start game ${nextTags(record).Game}`;
  }
  function nextInMatch({ id, record }, match) {
    const { games, isDecided } = standingOf(record, match);
    if (isDecided) return null;
    const tags = nextTags(record);
    return {
      record: newRecord({ ...tags, GameId: `${id.split("-")[0]}-${tags.Game}` }),
      match: { ...match, others: games, is_pairing: false }
    };
  }

  // score/dialogs.ts
  var ASKED_TAGS = ["Orange", "Gray", "Round", "Board", "Game", "First", "Rules"];
  var USUAL_SETUP = { First: "Orange", Rules: "instant-win" };
  var typed = (text) => text.replace(new RegExp("\\p{Surrogate}", "gu"), "").trim();
  function today() {
    const now = /* @__PURE__ */ new Date();
    return new Date(now.getTime() - now.getTimezoneOffset() * 6e4).toISOString().slice(0, 10);
  }
  function endingsFor(record) {
    const players = playersOf(record);
    const isWon = Boolean(turnsOf(record).at(-1)?.winner);
    const offer = (label, Result, Termination) => [
      label,
      { Result, Termination }
    ];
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
      ...isWon ? forEach("wins by a ruling", true, "adjudication") : [],
      isWon ? offer("Draw by a ruling", "1/2-1/2", "adjudication") : offer("Draw by agreement", "1/2-1/2", "agreement"),
      offer("Both forfeited", "0-0", "forfeit")
    ];
    if (endingOf(record)) offers.push([isWon ? "As won on the bed" : "Not finished", null]);
    return offers;
  }
  function askResult(askQuestion, offers, onChosen) {
    const answers = offers.map(([label, ending]) => button(label, () => onChosen(ending)));
    askQuestion("How did the game end?", answers);
  }
  function offerResult({ askQuestion, act }, { record, match }) {
    const offers = endingsFor(record).filter(
      ([, ending]) => !match || ending?.Termination !== "adjudication"
    );
    askResult(
      askQuestion,
      offers,
      (ending) => act((game) => enter(game, withEnding(game.record, ending)))
    );
  }
  function offerRemoval({ askQuestion, act }, { record }) {
    const question = `Remove ${titleOf(record)}, with ${counted(record.moves.length, "move")}? The hall can bring it back.`;
    askQuestion(question, [button("Remove it", () => act(removeGame), "primary")]);
  }
  function confirmDraft({ state, phone, askQuestion, act }) {
    const save = () => act((game) => saveDraft(state, game));
    const record = phone.game(state.key)?.draft?.record;
    const unfit = record ? record.moves.length - turnsOf(record).length : 0;
    if (!unfit) return save();
    askQuestion(`The last ${unfit > 1 ? `${unfit} moves no longer fit` : "move no longer fits"}.`, [
      button(`Save, and keep ${counted(unfit, "move")} in a comment`, save, "primary")
    ]);
  }
  function detailsDialog({ page, state, phone, askQuestion, act, start }) {
    const parts = partsIn(page.root, {
      about: "dialog",
      "about-title": "strong",
      tags: "form",
      names: "datalist",
      twin: "div",
      leave: "button",
      "result-only": "button",
      go: "button"
    });
    const field = (name) => fieldOf(parts.tags, name);
    const usualName = `usual ${phone.folder}`;
    function open(title, tags, isNew) {
      const isInEvent = !isNew && Boolean(phone.game(state.key)?.match);
      for (const name of ASKED_TAGS) {
        field(name).value = tags[name] ?? "";
        field(name).disabled = isInEvent && name !== "First";
      }
      field("Orange").required = field("Gray").required = isNew;
      parts["about-title"].textContent = title;
      parts.go.textContent = isNew ? "Start game" : "Save details";
      parts["result-only"].hidden = !isNew;
      parts.twin.hidden = true;
      parts.about.showModal();
      if (tags.Orange) parts.go.focus();
      suggestNames();
      const before = ASKED_TAGS.map((name) => field(name).value);
      return () => {
        const changed = ASKED_TAGS.filter((name, at) => field(name).value !== before[at]);
        return Object.fromEntries(changed.map((name) => [name, typed(field(name).value)]));
      };
    }
    async function suggestNames() {
      const answer = await page.ask("names", {});
      if (answer?.ok)
        parts.names.replaceChildren(
          ...answer.reply.names.map((value) => element("option", { value }))
        );
    }
    async function unlessStartedBefore(record, goAhead) {
      parts.go.disabled = true;
      const answer = page.service.isUp() ? await page.ask("twins", record.tags) : null;
      parts.go.disabled = false;
      const twin = answer?.ok && answer.reply.games[0];
      if (!parts.about.open) return;
      if (!twin) return goAhead();
      const progress = twin.result === "*" ? `is being played, with ${counted(twin.plies, "move")}` : `has ended ${twin.result}`;
      const href = page.navigation.linkTo("score", twin.link);
      const link = element("a", { className: "button", href }, "Open that game");
      parts.twin.replaceChildren(
        `${twin.title} (${twin.details}) ${progress}. For another game of their match, give it its number.`,
        element("div", { className: "row" }, link, button("Add it anyway", goAhead))
      );
      parts.twin.hidden = false;
      parts.twin.scrollIntoView({ block: "center" });
    }
    function offerGame(title, given, onStart = () => {
    }) {
      const tags = { ...USUAL_SETUP, ...given, Date: today() };
      const changes = open(title, tags, true);
      const begin = (record) => {
        onStart();
        page.storage.remember(usualName, { Board: record.tags.Board, Rules: record.tags.Rules });
        start(record);
        parts.about.close();
      };
      const checked = (goAhead) => {
        const record = withTags(newRecord({ ...tags, ...changes() }), {});
        const isTwice = record.tags.Orange?.toLowerCase() === record.tags.Gray?.toLowerCase();
        field("Gray").setCustomValidity(isTwice ? "Name two different players." : "");
        if (parts.tags.reportValidity()) unlessStartedBefore(record, () => goAhead(record));
      };
      parts.tags.onsubmit = (event) => {
        event.preventDefault();
        checked(begin);
      };
      parts["result-only"].onclick = () => checked(
        (record) => askResult(askQuestion, endingsFor(record), (ending) => begin(withEnding(record, ending)))
      );
    }
    parts.tags.oninput = () => {
      field("Gray").setCustomValidity("");
      parts.twin.hidden = true;
    };
    parts.leave.onclick = () => parts.about.close();
    parts.about.onclose = () => {
      if (!state.key) page.navigation.replace(page.navigation.linkTo("hall"));
    };
    return {
      offerNewGame() {
        offerGame("New game", page.storage.recall(usualName) ?? {});
      },
      offerNextGame({ key, record }) {
        const Game = record.tags.Game ?? "1";
        const numberThisOne = () => phone.edit(key, (game) => game.record = withTags(game.record, { Game }));
        offerGame("Next game of the match", nextTags(record), numberThisOne);
      },
      edit({ record }) {
        const changes = open("The game's details", { ...USUAL_SETUP, ...record.tags }, false);
        parts.tags.onsubmit = (event) => {
          event.preventDefault();
          parts.about.close();
          act((game) => changeTags(state, game, changes()));
        };
      }
    };
  }
  function commentDialog({ page, state, phone, act }) {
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
      const remark = beginRemark(state, game);
      const written = isStillThere(game.record, remark) ? commentsAt(game.record, remark.count) : [];
      parts["remark-title"].textContent = `Comment on ${remark.move || "the game"}`;
      parts.text.value = remark.text;
      parts.comments.replaceChildren(...written.map((text) => commentRow(remark, text)));
      parts.remark.showModal();
      parts.text.focus();
    };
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

  // score/trouble.ts
  var TROUBLES = {
    parted: "The file differs from this phone's game.",
    taken: "Another phone has taken over, with other moves.",
    overwritten: "A save from elsewhere took away what was confirmed.",
    missing: "This game is no longer in the folder.",
    broken: "This game's file has an error, so nothing is saved."
  };
  function troubleOf(state, game) {
    if (game.trouble) return game.trouble;
    if (game.lost && game.base && mayScore(state, game))
      return { kind: "overwritten", saved: game.base };
  }
  var ownLine = (game) => game.trouble ? game.record : game.lost ?? game.record;
  function withOwnChosen(base, own, file, replaced = {}) {
    const chosen = keepingBoth(base, own, file, "the file");
    const whole = withChangesOf({ ...chosen, preface: [], moves: [] }, chosen, {
      ...own,
      tags: chosen.tags
    });
    return withTags(
      whole,
      Object.fromEntries(Object.keys(replaced).map((name) => [name, own.tags[name]]))
    );
  }
  function settle(state, game, keepsOwn) {
    const trouble = troubleOf(state, game);
    if (!trouble || !("saved" in trouble)) return;
    const { saved } = trouble;
    const isOwn = Boolean(game.trouble);
    const own = ownLine(game);
    const base = isOwn ? baseOf(game) : own;
    const record = keepsOwn ? withOwnChosen(base, own, saved.record, game.replaced) : keepingBoth(base, saved.record, own, "a phone");
    const scores = isOwn && (keepsOwn || game.scorer !== "other");
    game.base = saved;
    game.id = saved.link.id ?? game.id;
    game.trouble = game.lost = void 0;
    game.known = "";
    game.claim = scores ? "take" : "leave";
    if (isOwn) game.isScorer = scores;
    enter(game, withTags(record, { GameId: saved.record.tags.GameId }));
    game.answers++;
  }
  function saveAsNew(game, folder) {
    if (game.trouble?.kind !== "missing") game.id = randomId();
    game.insteadOf = game.base?.address;
    game.base = null;
    game.folder = folder;
    game.claim = "take";
    game.trouble = game.sent = void 0;
    game.answers++;
  }
  function sideOf(heading3, record, other, choose) {
    const shared = sharedMoves(record, other);
    const moves = record.moves.slice(shared).map(({ notation }) => newMove(notation));
    const picture = element("div", { className: "bed small" });
    new Bed(picture).show(turnsOf(record).at(-1) ?? startOf(record));
    const about = (one) => {
      const setup = setupOf(record) !== setupOf(other) && `${rulesOf(one)}, ${capital(firstOf(one))} first`;
      return [titleOf(one), detailsOf(one), setup].filter(Boolean).join(" · ");
    };
    const ownComments = allComments(record).filter((text) => !allComments(other).includes(text));
    return element(
      "div",
      {},
      element("strong", {}, heading3),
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
      const [own, file] = [ownLine(game), trouble.saved.record];
      const shared = sharedMoves(own, file);
      const agreed = shared ? `They agree up to ${labelOf(own, shared - 1)} ${own.moves[shared - 1].notation}. ` : "";
      const [heading3, label] = game.trouble ? ["On this phone", "Use this phone's"] : ["As confirmed", "Put it back"];
      const useOwn = wayOut(label, (now) => settle(state, now, true));
      const useFile = wayOut("Use the file's", (now) => settle(state, now, false));
      const sides = [sideOf(heading3, own, file, useOwn), sideOf("In the file", file, own, useFile)];
      return [
        element(
          "p",
          {},
          `${agreed}Which is the game on the table? The other line is kept in the record.`
        ),
        element("div", { className: "sides" }, ...sides)
      ];
    }
    const isBroken = trouble.kind === "broken";
    const advice = isBroken ? "Ask the organiser to mend it, and it goes on by itself." : "It may have been removed on purpose.";
    const ways = [
      wayOut(isBroken ? "Save in a new file" : "Put it back", (now) => saveAsNew(now, phone.folder)),
      !isBroken && button("Leave it out", () => act(removeGame))
    ];
    return [
      isBroken && element("p", { className: "soft" }, trouble.error),
      element("p", {}, `${advice} This page still has the game as it is shown.`),
      mayScore(state, game) && element("div", { className: "row" }, ...ways)
    ];
  }
  function showTrouble(scoring, game, card) {
    const [trouble, maySettle] = [troubleOf(scoring.state, game), mayScore(scoring.state, game)];
    card.hidden = !trouble;
    refill(
      card,
      trouble ? [trouble, ownLine(game), maySettle] : null,
      () => trouble ? troubleCard(scoring, game, trouble) : []
    );
    return trouble && TROUBLES[trouble.kind] + (maySettle ? " Tap here to settle it." : "");
  }

  // score/view.ts
  var WATCHING = ["watching", "beside", "looking"];
  function guidance(state, { game, record, mode, turns, count }) {
    const [unfit, turn] = [record.moves[turns.length], turns[count - 1]];
    if (mode === "choosing") return "";
    if (mode === "placing")
      return `Tap the square of the ${state.placing === "insert" ? "missing" : "right"} move.`;
    if (mode === "drafting" && !unfit)
      return "All moves fit. Check the bed, make any other change, and Save.";
    if (mode === "drafting")
      return `${labelOf(record, turns.length)} ${unfit.notation} does not fit now. Put it right, or an earlier move.`;
    const verdict = state.selected === null && isOver(record) ? `${verdictOf(record)} ${matchWords(game)}`.trim() : "";
    if (turn) return `${labelOf(record, count - 1)} ${turn.notation}: ${verdict || turnWords(turn)}`;
    if (verdict) return verdict;
    return mode === "playing" ? "Tap the square where each piece is placed. The boops follow by themselves." : "No moves yet.";
  }
  function heading2({ selected, placing }, { record, position }) {
    if (selected !== null) {
      const doing = placing ? capital(placing) : "Move";
      const move = placing === "insert" ? "" : record.moves[selected]?.notation ?? "";
      return ["", `${doing} ${labelOf(record, selected)} ${move}`];
    }
    if (!isOver(record) && position.turn) return [playersOf(record)[position.turn], " to move"];
    return ["", `Game over: ${record.tags.Result}`];
  }
  function savingWords({ game, mode }) {
    if (isUnsaved(game)) return unsavedWords(game);
    if (game.trouble) return "Not as in the file";
    if (game.draft) return "Edits wait for Save";
    return WATCHING.includes(mode) ? "Watching" : "Saved";
  }
  function scoreView(scoring) {
    const { page, state, act } = scoring;
    const { root, service, storage, navigation } = page;
    const parts = partsIn(root, {
      status: "h1",
      saving: "p",
      seats: "section",
      bed: "div",
      keys: "div",
      message: "p",
      unstored: "p",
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
      change: "button",
      insert: "button",
      delete: "button",
      earlier: "button",
      later: "button",
      undo: "button",
      redo: "button",
      finish: "button",
      next: "button",
      remove: "button"
    });
    const bed = new Bed(parts.bed, (square) => act((game) => tapSquare(state, game, square)));
    const choice = new RemovalChoice(root);
    let drawn = { scene: "", count: NaN };
    function drawHeading(shown) {
      const { game, record } = shown;
      const [name, words] = heading2(state, shown);
      refill(parts.status, [name, words], () => [name && element("span", {}, name), words]);
      say(parts.saving, savingWords(shown) + (service.isUp() ? "" : " · offline"));
      parts.saving.classList.toggle(
        "waiting",
        !service.isUp() || Boolean(game.trouble || game.refusal)
      );
      navigation.setTitle(titleOf(record));
    }
    function drawBed({ game, record, mode, position, before, count }) {
      const { scene, marked } = bedWhile(position, state.choice?.turns);
      if (bed.quarterTurns !== game.turns) bed.turn(game.turns);
      const now = { scene: JSON.stringify([scene, marked]), count: state.choice ? NaN : count };
      if (now.scene !== drawn.scene)
        bed.show(scene, { marked, from: now.count === drawn.count + 1 ? before : null });
      drawn = now;
      showPlayers(root, record, position, mode !== "placing" && isOver(game.record));
    }
    function drawKeys({ game, record: { moves }, mode, position, turns }) {
      const [selected, mover] = [state.selected ?? 0, position.turn];
      for (const key of parts.keys.querySelectorAll("button"))
        key.hidden = !key.dataset.in?.split(" ").includes(mode);
      parts.keys.dataset.mode = mode;
      KINDS.forEach((kind, index) => {
        refill(keys[kind], [mover], () => [mover && pieceIcon(`${mover}-${kind}`), capital(kind)]);
        keys[kind].disabled = !mover || !position.pools[mover][index];
        keys[kind].setAttribute("aria-pressed", String(kind === kindToPlace(position, state.kind)));
      });
      const hasNoBed = selected > turns.length || Boolean(turns[selected - 1]?.winner);
      keys.change.disabled = hasNoBed || !moves.length;
      keys.insert.disabled = hasNoBed;
      keys.delete.disabled = !moves.length;
      keys.earlier.disabled = selected <= 0;
      keys.later.disabled = selected >= moves.length - 1;
      keys.undo.disabled = !moves.length && !isOver(game.record);
      keys.redo.disabled = !game.redo.length;
      keys.finish.textContent = mode === "over" ? "Result" : "Finish";
      keys.next.textContent = nextLabel(game);
      keys.remove.hidden = !["playing", "over"].includes(mode) || Boolean(game.match?.is_pairing);
      choice.show(
        mode === "choosing" ? state.choice?.turns : void 0,
        (turn) => act((now) => turn ? playTurn(state, now, turn) : state.choice = null)
      );
    }
    function drawMessages(shown) {
      const { game, mode } = shown;
      const trouble = showTrouble(scoring, game, parts.trouble);
      const removal = game.isRemoving && !service.isUp() && "The game will be removed when the connection is back.";
      const refusal = isUnsaved(game) && game.refusal && `Not saved. ${game.refusal}`;
      say(parts.message, state.message || trouble || refusal || removal);
      const why = mode === "beside" ? "Another phone is scoring." : mode === "watching" && state.noScoring;
      say(parts.last, [guidance(state, shown), why].filter(Boolean).join("\n"));
      parts.unstored.hidden = storage.isAllStored() || !mayScore(state, game);
    }
    function moveKeys({ record, turns }) {
      return moveList(record, (move, index, isMain) => {
        if (!isMain) return element("span", {}, move.notation + (move.mark ?? ""));
        const notation = turns[index]?.notation ?? move.notation;
        const key = button(
          notation + (move.mark ?? ""),
          () => showMove(index),
          index < turns.length ? "" : "unfit"
        );
        key.setAttribute("aria-label", `${labelOf(record, index)} ${notation}`);
        if (index === state.selected) key.setAttribute("aria-current", "step");
        return key;
      });
    }
    function drawMoves(shown) {
      const { game, record } = shown;
      const details = [detailsOf(record), `${rulesOf(record)} rules`].filter(Boolean).join(" · ");
      const advice = record.moves.length && mayScore(state, game) ? "Tap a move to put it right." : "";
      say(parts.details, `${details}. ${matchWords(game)} ${advice}`);
      refill(
        parts.score,
        [record.preface, record.moves, setupOf(record), state.selected],
        () => moveKeys(shown)
      );
      parts.replay.hidden = !game.base;
      parts.replay.href = navigation.linkTo("replay", game.base?.link);
    }
    function showMove(index) {
      act(() => select(state, index));
      scrollTo(0, 0);
    }
    parts.message.onclick = () => {
      if (!parts.trouble.hidden) parts.trouble.scrollIntoView({ block: "end" });
    };
    return {
      showMove,
      draw(game) {
        const shown = {
          ...shownBed(state, game),
          game,
          record: shownRecord(game),
          mode: modeOf(state, game)
        };
        parts.seats.hidden = parts.rest.hidden = false;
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
  var score_default = `<main id="main">
  <header>
    <a class="button" id="hall" data-page="hall">‹ Hall</a>
    <div>
      <h1 id="status" aria-live="polite">Opening the game…</h1>
      <p class="soft" id="saving"></p>
    </div>
  </header>
  <section class="seats" id="seats" aria-label="Position" hidden>
    <div class="player" id="gray"></div>
    <div class="bed" id="bed"></div>
    <div class="player" id="orange"></div>
  </section>
  <section id="scoring" aria-label="Scoring">
    <div class="keys" id="keys" hidden>
      <button id="kitten" data-in="playing placing"></button>
      <button id="cat" data-in="playing placing"></button>
      <button id="next" class="primary two" data-in="over">Next game</button>
      <button id="undo" data-in="playing over" data-repeats>Undo</button>
      <button id="redo" data-in="playing over" data-repeats>Redo</button>
      <button id="take" class="primary four" data-in="beside">Take over scoring</button>
      <button id="change" data-in="selected drafting">Change</button>
      <button id="insert" class="two" data-in="selected drafting">Insert before</button>
      <button id="delete" data-in="selected drafting">Delete</button>
      <button id="unplace" class="two" data-in="placing">Back</button>
      <button
        id="earlier"
        data-in="selected drafting looking"
        data-repeats
        aria-label="Previous move"
      >
        ‹
      </button>
      <button id="later" data-in="selected drafting looking" data-repeats aria-label="Next move">
        ›
      </button>
      <button id="comment" data-in="playing over selected">Comment</button>
      <button id="done" class="primary" data-in="selected looking">Done</button>
      <button id="discard" data-in="drafting">Discard</button>
      <button id="save" class="primary" data-in="drafting">Save</button>
      <button id="finish" data-in="playing over">Finish</button>
      <button id="turn" data-in="playing over watching beside looking" data-repeats>
        Turn bed
      </button>
      <button id="edit" data-in="playing over">Details</button>
    </div>
    <div id="choice" hidden></div>
    <p class="notice" id="message" role="alert" hidden></p>
    <p class="caution" id="unstored" hidden>
      This browser stores nothing. Do not close the page until it says Saved.
    </p>
    <p id="last" aria-live="polite"></p>
    <div class="card" id="trouble" hidden></div>
    <div id="rest" hidden>
      <div class="card">
        <p class="soft" id="details"></p>
        <div class="moves" id="score"></div>
      </div>
      <div class="row">
        <a class="button" id="replay">Replay</a>
        <a class="button" id="download" href="#">Download</a>
        <button id="remove">Remove game</button>
      </div>
    </div>
  </section>
</main>
<dialog id="about" aria-label="The game's details">
  <form id="tags">
    <strong class="wide" id="about-title"></strong>
    <label class="half"
      >Orange player <input name="Orange" required maxlength="100" autocomplete="off" list="names"
    /></label>
    <label class="half"
      >Gray player <input name="Gray" required maxlength="100" autocomplete="off" list="names"
    /></label>
    <datalist id="names"></datalist>
    <label class="third">Round <input name="Round" maxlength="20" autocomplete="off" /></label>
    <label class="third"
      >Board <input name="Board" maxlength="20" inputmode="numeric" autocomplete="off"
    /></label>
    <label class="third"
      >Game no. <input name="Game" maxlength="20" inputmode="numeric" autocomplete="off"
    /></label>
    <label class="third"
      >First to move
      <select name="First">
        <option>Orange</option>
        <option>Gray</option>
      </select></label
    >
    <label class="most"
      >Rule set
      <select name="Rules" data-rule-sets></select
    ></label>
    <ul class="wide soft">
      <li>
        <b>instant-win</b>: three cats in a row win at once, whoever booped them there. The usual
        game.
      </li>
      <li><b>own-turn</b>: they win only at the end of their owner's move.</li>
      <li>
        <b>instant-graduation</b>: as instant-win, and any line graduates at once, on either's move.
      </li>
      <li><b>kittens</b>: no cats, and three kittens in a row win.</li>
    </ul>
    <div class="wide caution" id="twin" role="alert" hidden></div>
    <div class="wide row">
      <button type="button" id="leave">Cancel</button>
      <button type="button" id="result-only">Result only</button>
      <button class="primary" id="go">Start game</button>
    </div>
  </form>
</dialog>
<dialog id="remark" aria-label="Comment">
  <form id="remark-form">
    <div id="comments"></div>
    <label
      ><span id="remark-title"></span>
      <input id="text" name="text" maxlength="2000" autocomplete="off"
    /></label>
    <div class="row">
      <button type="button" id="unsay">Cancel</button><button class="primary">Save comment</button>
    </div>
  </form>
</dialog>
`;

  // score/score.ts
  function mountScore(parent, context) {
    const page = mountPage(parent, context, "playing score-page", score_default);
    const { navigation, service } = page;
    const state = newState();
    const phone = new Phone(page, context.folder.id, draw);
    const scoring = {
      page,
      state,
      phone,
      askQuestion: questionDialog(page.root),
      act,
      start
    };
    const view = scoreView(scoring);
    const details = detailsDialog(scoring);
    const openComment = commentDialog(scoring);
    const links = partsIn(page.root, { hall: "a", download: "a" });
    function draw() {
      if (!state.key) return view.drawNoGame();
      const game = phone.game(state.key);
      if (!game) return navigation.replace(navigation.linkTo("hall", "removed"));
      fitToGame(state, game);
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
      select(state, phone.game(key)?.draft?.selected ?? null);
      draw();
    }
    function start(record, match) {
      const turns = phone.game(state.key)?.turns ?? 0;
      const started = phone.games().find((game) => game.id === record.tags.GameId && !game.trouble);
      const key = started?.key ?? phone.add(record, null);
      phone.change(key, (game) => {
        game.turns = turns;
        game.match ??= match;
      });
      open(key);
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
        const saved = found?.saved ?? found?.lost;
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
      take: () => act(takeOver),
      earlier: () => view.showMove((state.selected ?? 0) - 1),
      later: () => view.showMove((state.selected ?? 0) + 1),
      change: () => act((game) => startPlacing(state, game, "change")),
      insert: () => act((game) => startPlacing(state, game, "insert")),
      unplace: () => act(() => stopPlacing(state)),
      delete: () => act((game) => deleteSelected(state, game)),
      done: () => act((game) => endDraft(state, game)),
      discard: () => act((game) => endDraft(state, game)),
      save: () => confirmDraft(scoring),
      comment: () => act(openComment),
      edit: () => act(details.edit),
      finish: () => act((game) => offerResult(scoring, game)),
      remove: () => act((game) => offerRemoval(scoring, game)),
      next: goOn
    };
    onClicks(page.root, keys);
    links.download.onclick = () => {
      const record = phone.game(state.key)?.record;
      if (!record) return;
      const name = `${titleOf(record)} ${detailsOf(record)}`;
      Object.assign(links.download, fileLink(recordText(record), name, "boop"));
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
  function isCopyOf({ id, base, record }, saved) {
    const nameOf2 = (one) => titleOf(one) + detailsOf(one);
    const isAlike = [record, base?.record].some((own) => own && nameOf2(own) === nameOf2(saved.record));
    const isThere = isEqual([base?.link.file, base?.link.game], [saved.link.file, saved.link.game]);
    return id === saved.link.id ? isAlike || isThere : isThere && base?.revision === saved.revision;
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
  var USUAL_SETUP2 = { First: "Orange", Rules: "instant-win" };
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
    const valueOf = (name) => record?.tags[name] ?? USUAL_SETUP2[name];
    for (const field of fields) {
      field.value = valueOf(field.name) ?? "";
      field.disabled = field.name in USUAL_SETUP2 && Boolean(record?.moves.length || record?.setup);
    }
    parts.ending.replaceChildren(
      new Option(record && isOver(record) ? verdictOf(record) : "As it is", ""),
      ...Object.keys(ENDINGS).map((words) => new Option(words))
    );
    parts["ending-field"].hidden = !record || Boolean(lastOf(study.steps[0]).position.winner);
    parts["tag-title"].textContent = record ? "Details" : "New game";
    parts["tag-done"].textContent = record ? "Done" : "Start game";
    parts["tag-form"].onsubmit = () => {
      const typed2 = fields.filter(({ name, value }) => value !== valueOf(name));
      const tags = Object.fromEntries(typed2.map(({ name, value }) => [name, value.trim()]));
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
    constructor(given, memory, place) {
      this.place = place;
      this.#memory = memory;
      const opened = memory.recall(`opened ${place}`) ?? given;
      this.problems = opened.problems;
      this.take(opened, this.storedChanges());
    }
    take({ games, problems }, changes) {
      this.problems = problems;
      this.originals = games.map((one) => ({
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
      const { games } = study;
      const text = textOf(games.all[place]);
      isReviewing = true;
      view.draw();
      view.tell("Reviewing takes about ten seconds.");
      const reply = await view.request("review", { text });
      isReviewing = false;
      const game = games.withText(text, place);
      if (reply && game) study.takeReview(game, reply.record);
      else if (reply && games.all[place]) return reviewGameAt(place);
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
      const [games, solved] = [study.games.inPlayingOrder(), study.games.solvedIds()];
      listed = games.map((game) => ({
        row: rowFor(study, game, solved.includes(game.id)),
        fits: searchable(recordOf(game).tags)
      }));
      const rounds = new Set(
        games.map((game) => roundName(recordOf(game).tags.Round)).filter(Boolean)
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
    function openGiven(given) {
      const text = given?.getData("text/plain");
      if (given?.files.length) openFiles([...given.files]);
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
      const { games } = study;
      const next = games.puzzleAfter(study.game);
      if (next) return study.follow(study.linkToGame(next));
      stop();
      const puzzles = games.all.filter((game) => isPuzzle(recordOf(game)));
      const solvedIds = games.solvedIds();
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
  var FORMATS = { boop: "Text (.boop)", json: "JSON", xlsx: "Workbook (.xlsx)", csv: "CSV" };
  function savingView({ page, study, tell, askQuestion, request }) {
    const parts = partsIn(page.root, { save: "button", keeping: "p" });
    const { games, setting } = study;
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
      const overwritten = games.overwritten();
      if (!overwritten.length) return;
      const names = overwritten.map(({ record }) => nameOf(record)).join("; ");
      askQuestion(
        `Since you saved here, something else has changed or removed this in the file: ${names}.`,
        [
          button("Bring back what I saved", () => study.bringBack(overwritten)),
          button("The file is right", () => games.forgetOverwritten())
        ]
      );
    }
    function warnOfLoss(event) {
      if (!page.storage.isAllStored() && games.changes().length) event.preventDefault();
    }
    addEventListener("beforeunload", warnOfLoss, { signal: page.signal });
    parts.save.hidden = !setting.saves;
    parts.save.onclick = () => {
      const cautions = games.all.flatMap(cautionFor);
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
        ...games.all.filter(isRewritten).map((game) => `The moves that were played in ${nameOf(recordOf(game))} are changed.`),
        `${counted(count, "game")} changed, and kept ${where}.`,
        setting.saves ? "Save writes to the file." : "Download to have a file."
      ].join(" ");
    }
    function draw() {
      const count = games.changes().length;
      parts.save.disabled = !count || study.isSaving;
      parts.save.textContent = count ? "Save" : "Saved";
      say(parts.keeping, keepingWords(count));
    }
    return { draw, offerOverwritten };
  }
  function offerDownloads({ page, study, tell, askQuestion, request }) {
    const parts = partsIn(page.root, { download: "button", "save-as": "button" });
    const { games, setting } = study;
    async function download(to) {
      const content = to === "boop" ? games.text() : await request("write", { text: games.text(), to });
      if (!content) return;
      const title = games.all.length > 1 ? setting.title : nameOf(study.record);
      element("a", fileLink(content, setting.name ?? title ?? "", to)).click();
      const leftOut = games.problems.errors ? " Games with errors are not among them." : "";
      tell(`Downloading ${counted(games.all.length, "game")}.${leftOut}`);
    }
    parts.download.onclick = () => download("boop");
    parts["save-as"].hidden = !setting.place;
    parts["save-as"].onclick = () => {
      const answers = Object.entries(FORMATS).map(([to, label]) => button(label, () => download(to)));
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
    constructor(setting, games, history2) {
      this.setting = setting;
      this.games = games;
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
      const { games } = this;
      if (!this.#beginChange()) return;
      games.restore([...games.changes(), ...overwritten]);
      games.storeChanges();
      games.forgetOverwritten();
      const first = games.all.find(({ changed }) => changed === overwritten[0].record);
      this.follow(this.linkToGame(first ?? this.game));
    }
    /** Gives each change with why it was refused, if it was; or null if there was no saving. */
    async save(send2) {
      const { games } = this;
      const [unsaved, before, link] = [games.changes(), games.all, this.linkTo()];
      if (this.isSaving || !unsaved.length) return null;
      const sent = unsaved.map(({ at, id, file, record }) => {
        const { original } = before[at];
        return { file, id: original ? id : "", number: original?.number, text: recordText(record) };
      });
      this.isSaving = true;
      this.listener.draw();
      const reply = await send2({ place: games.place, games: sent });
      this.isSaving = false;
      if (!reply) {
        this.listener.draw();
        return null;
      }
      games.take(
        reply,
        unsaved.filter((_, at) => reply.refusals[at])
      );
      games.storeChanges();
      const successorOf = (old) => games.withText(textOf(old), before.indexOf(old));
      const saved = [];
      for (const change of unsaved.filter((_, at) => !reply.refusals[at])) {
        const now = successorOf(before[change.at]);
        this.history.afterSave(change.at, before[change.at], now);
        if (now) saved.push({ ...change, file: now.file, savedAs: now.id });
      }
      games.rememberSaved(saved);
      const [refused, same] = [games.all.find(({ changed }) => changed), successorOf(this.game)];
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
    constructor(games, tab) {
      this.#games = games;
      this.#tab = tab;
      const stored = tab.recall(`undo ${games.place}`);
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
      const { record, games, rules } = study;
      const event = games.all.length > 1 && study.setting.title;
      const ownEvent = (record.tags.Event || isPuzzle(record)) && event;
      const puzzleNumber = isPuzzle(record) && games.inPlayingOrder().indexOf(study.game) + 1;
      parts.title.textContent = ownEvent || nameOf(record);
      parts.details.textContent = joinFacts(
        puzzleNumber !== false && `Puzzle ${puzzleNumber} of ${games.all.length}`,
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
    const given = { games: context.games, problems: setting.problems };
    const games = new Games(given, storage, setting.place ?? navigation.here().pathname);
    const study = new Study(setting, games, new UndoHistory(games, storage.tab));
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
    if (games.problems.errors && !games.originals.length) opening.showProblems(games.problems);
    saving.offerOverwritten();
    const parted = games.all.filter((game) => study.isParted(game)).length;
    if (parted) {
      view.tell(
        `You had changed ${counted(parted, "game")} that this page no longer has as it was. Your version is under Games.`
      );
    }
    return page.unmount;
  }
  return __toCommonJS(stdin_exports);
})();
