/* Generated from web/ by `npm run build`. Do not edit. */
var core = (() => {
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
    ABANDONED: () => ABANDONED,
    AUTO: () => AUTO,
    AUTO_MARK: () => AUTO_MARK,
    Attempt: () => Attempt,
    BED: () => BED,
    BY_LINK: () => BY_LINK,
    COLORS: () => COLORS,
    Clock: () => Clock,
    Correction: () => Correction,
    Explorer: () => Explorer,
    FACE_TO_FACE: () => FACE_TO_FACE,
    HELPS: () => HELPS,
    KINDS: () => KINDS,
    LEVELS: () => LEVELS,
    MARKS: () => MARKS,
    OVERRULING: () => OVERRULING,
    OWN_EVALUATION: () => OWN_EVALUATION,
    PENS: () => PENS,
    PIECES: () => PIECES,
    RULE_SETS: () => RULE_SETS,
    RULE_WORDS: () => RULE_WORDS,
    SYMMETRIES: () => SYMMETRIES,
    TAG_ORDER: () => TAG_ORDER,
    THEMES: () => THEMES,
    UNNUMBERED: () => UNNUMBERED,
    WINS: () => WINS,
    YOU: () => YOU,
    abandoned: () => abandoned,
    accuracyOf: () => accuracyOf,
    addMove: () => addMove,
    addTried: () => addTried,
    adoptLine: () => adoptLine,
    adoptMark: () => adoptMark,
    apart: () => apart,
    articleOf: () => articleOf,
    asComment: () => asComment,
    asItStands: () => asItStands,
    asksForDiagram: () => asksForDiagram,
    betterMoves: () => betterMoves,
    betterTurns: () => betterTurns,
    bookMoves: () => bookMoves,
    capital: () => capital,
    checkedRecord: () => checkedRecord,
    clockFace: () => clockFace,
    clockText: () => clockText,
    colorNamed: () => colorNamed,
    commandsIn: () => commandsIn,
    commentsAt: () => commentsAt,
    commentsOf: () => commentsOf,
    commonName: () => commonName,
    completions: () => completions,
    computerIn: () => computerIn,
    countOf: () => countOf,
    counted: () => counted,
    deedOf: () => deedOf,
    deleteMove: () => deleteMove,
    detailsOf: () => detailsOf,
    drawingsIn: () => drawingsIn,
    duration: () => duration,
    emptyBed: () => emptyBed,
    endingOf: () => endingOf,
    endingsFor: () => endingsFor,
    endsMainLine: () => endsMainLine,
    engineOf: () => engineOf,
    evaluationWords: () => evaluationWords,
    exchanged: () => exchanged,
    fallAt: () => fallAt,
    firstOf: () => firstOf,
    fitsWord: () => fitsWord,
    followerOf: () => followerOf,
    gameAgainst: () => gameAgainst,
    goesOnFrom: () => goesOnFrom,
    hasClock: () => hasClock,
    hasReviewsMark: () => hasReviewsMark,
    hasSameCourse: () => hasSameCourse,
    hasSameMoves: () => hasSameMoves,
    helpersOf: () => helpersOf,
    hintAt: () => hintAt,
    ideaOf: () => ideaOf,
    isAbandoned: () => isAbandoned,
    isAutomatic: () => isAutomatic,
    isContested: () => isContested,
    isDrawOffered: () => isDrawOffered,
    isEqual: () => isEqual,
    isMistake: () => isMistake,
    isOffMainLine: () => isOffMainLine,
    isOver: () => isOver,
    isPersonal: () => isPersonal,
    isReviewsLine: () => isReviewsLine,
    isSame: () => isSame,
    isSamePlayer: () => isSamePlayer,
    isTurningPoint: () => isTurningPoint,
    keepingBoth: () => keepingBoth,
    keepingTagsTrue: () => keepingTagsTrue,
    keyMoments: () => keyMoments,
    kindOfLine: () => kindOfLine,
    kindToPlace: () => kindToPlace,
    labelOf: () => labelOf,
    lastOf: () => lastOf,
    legalTurns: () => legalTurns,
    lessonFor: () => lessonFor,
    lessonMoment: () => lessonMoment,
    levelNumbered: () => levelNumbered,
    levelsBeside: () => levelsBeside,
    lineText: () => lineText,
    lineTo: () => lineTo,
    linkStanding: () => linkStanding,
    listed: () => listed,
    madeLegal: () => madeLegal,
    mainLineOf: () => mainLineOf,
    merged: () => merged,
    mistakesOf: () => mistakesOf,
    mostObviousMove: () => mostObviousMove,
    moverOf: () => moverOf,
    named: () => named,
    newMove: () => newMove,
    newRecord: () => newRecord,
    nextMoves: () => nextMoves,
    notesOn: () => notesOn,
    numberIn: () => numberIn,
    numberedMove: () => numberedMove,
    onMainLine: () => onMainLine,
    opponentOf: () => opponentOf,
    outcomeOf: () => outcomeOf,
    outdateReview: () => outdateReview,
    outlined: () => outlined,
    partsOf: () => partsOf,
    pastedPosition: () => pastedPosition,
    personalText: () => personalText,
    picturesIn: () => picturesIn,
    placement: () => placement,
    playersOf: () => playersOf,
    positionOf: () => positionOf,
    positionText: () => positionText,
    promoteLine: () => promoteLine,
    readSetup: () => readSetup,
    recordFrom: () => recordFrom,
    recordText: () => recordText,
    recordedTimes: () => recordedTimes,
    refutationOf: () => refutationOf,
    rematchOf: () => rematchOf,
    reworded: () => reworded,
    ringsAndOutlines: () => ringsAndOutlines,
    roundName: () => roundName,
    rulesOf: () => rulesOf,
    saysOutdated: () => saysOutdated,
    sceneDuringChoice: () => sceneDuringChoice,
    searchable: () => searchable,
    seatIn: () => seatIn,
    seatedIn: () => seatedIn,
    seenByOthers: () => seenByOthers,
    sentence: () => sentence,
    setMark: () => setMark,
    setupOf: () => setupOf,
    sharedMoves: () => sharedMoves,
    spelledOut: () => spelledOut,
    spliced: () => spliced,
    startOf: () => startOf,
    startsVariation: () => startsVariation,
    stepAt: () => stepAt,
    stepName: () => stepName,
    stepsInLine: () => stepsInLine,
    stepsOf: () => stepsOf,
    symmetriesOf: () => symmetriesOf,
    tagIn: () => tagIn,
    taskAt: () => taskAt,
    taskOfPuzzle: () => taskOfPuzzle,
    terse: () => terse,
    themeNamed: () => themeNamed,
    themeOf: () => themeOf,
    threatsIn: () => threatsIn,
    timeControlIn: () => timeControlIn,
    timeControlWords: () => timeControlWords,
    timeTaken: () => timeTaken,
    titleOf: () => titleOf,
    today: () => today,
    trialOf: () => trialOf,
    triedStep: () => triedStep,
    turnFor: () => turnFor,
    turnWords: () => turnWords,
    turned: () => turned,
    turningPointIn: () => turningPointIn,
    turnsOf: () => turnsOf,
    turnsOnTap: () => turnsOnTap,
    undone: () => undone,
    unprovenPercent: () => unprovenPercent,
    unusualRules: () => unusualRules,
    variationsOf: () => variationsOf,
    verdictOf: () => verdictOf,
    visible: () => visible,
    wholeMove: () => wholeMove,
    whyImpossible: () => whyImpossible,
    winIn: () => winIn,
    winningChance: () => winningChance,
    withChangesOf: () => withChangesOf,
    withComments: () => withComments,
    withDiagramToggled: () => withDiagramToggled,
    withDrawAgreed: () => withDrawAgreed,
    withDrawOffered: () => withDrawOffered,
    withDrawingToggled: () => withDrawingToggled,
    withEnding: () => withEnding,
    withLastClock: () => withLastClock,
    withMoreComments: () => withMoreComments,
    withMove: () => withMove,
    withPersonalText: () => withPersonalText,
    withPlayersKept: () => withPlayersKept,
    withReview: () => withReview,
    withShortNames: () => withShortNames,
    withTags: () => withTags,
    withoutMove: () => withoutMove,
    withoutPictures: () => withoutPictures,
    withoutReview: () => withoutReview,
    withoutReviewCommands: () => withoutReviewCommands,
    withoutUnsent: () => withoutUnsent,
    wordsIn: () => wordsIn
  });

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
  var picturesIn = (comments) => [DRAWING, DIAGRAM].flatMap((kind) => comments.flatMap((text) => text.match(kind) ?? [])).map((one) => one.trim()).join("");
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
  var listed = (words) => words.length > 1 ? `${words.slice(0, -1).join(", ")} and ${words.at(-1)}` : words.join();
  var sentence = (words) => `${/^.\d/.test(words) ? words : capital(words)}.`;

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
  var spelledOut = (terse2) => ({ ...terse2, ...wholeLine(terse2) });
  function terseLine({ preface, moves }) {
    const terseMove = (move) => JSON.stringify(move) === JSON.stringify(newMove(move.notation)) ? move.notation : { ...move, variations: move.variations.map(terseLine) };
    return { preface, moves: moves.map(terseMove) };
  }
  var terse = (record) => ({ ...record, ...terseLine(record) });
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
  var tagIn = ({ tags }, name) => tags[name] ?? Object.entries(tags).find(([own]) => own.toLowerCase() === name.toLowerCase())?.[1];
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
    const [signed, words, sum] = SIGNED.exec(comment) ?? [];
    return signed === comment && sum === checksum(words);
  }
  function reworded(comment, change) {
    const [, words] = SIGNED.exec(comment) ?? [];
    if (!words) return change(comment);
    const signature = comment.slice(words.length).replace(/[0-9a-f]{6}/, checksum(change(words)));
    return change(words) + signature;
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
  var timeControlWords = ({ seconds, increment }) => duration(seconds) + (increment ? ` + ${increment} s` : "");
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
  var THEMES = Object.entries(themes_default.themes).map(([name, words]) => ({ name, ...words }));
  var themeNamed = (name) => THEMES.find((theme) => theme.name === name);
  var enginesCommands = (comments) => comments.filter(isAutomatic).map(commandsIn);
  var themeOf = ({ comments }) => themeNamed(enginesCommands(comments).find(({ theme }) => theme)?.theme?.[0]);
  function lessonFor({ preface }, color) {
    const own = enginesCommands(preface).find(({ lesson }) => lesson?.[0] === capital(color));
    return themeNamed(own?.lesson?.[1]);
  }
  function accuracyOf({ preface }, color) {
    const own = enginesCommands(preface).find(({ review }) => review?.[0] === capital(color));
    return own && Number(own.review?.[1]);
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
      const words = comments.map(visible).map((one) => one.startsWith(title) ? one.slice(title.length) : one);
      const squares = comments.flatMap((comment) => commandsIn(comment).cause ?? []);
      return words.join("") ? { words: words.join(" "), squares: squares.filter(isSquare) } : void 0;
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
      const words = paragraphsOf(step.move.comments);
      const dash = words.length ? ["—"] : [];
      const notes = [
        ...asksForDiagram(step.move.comments) ? [diagramAt(record, step)] : dash,
        ...words,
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
    const [start, moves, { Event, Orange, Gray }] = [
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
    const isStudy = Event && !Orange && !Gray;
    const blocks = [
      { kind: "heading", text: isStudy ? Event : titleOf(record) },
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
      const { line: [played] = [], mark: badge } = task.mistake ?? {};
      return played ? [{ kind: "mark", square: played.placed[0], badge }] : [];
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
        const { line, mark: badge, harm } = task.mistake;
        const [played, ...rest] = framesOf(task, line);
        const mark = { kind: "mark", square: line[0].placed[0], badge };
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

  // core/checking.ts
  var MOVE = /^C?[a-f][1-6](=[a-f][1-6](-[a-f][1-6])?){0,2}#?$/;
  var TAG_NAME = /^[\p{L}\p{N}_][\p{L}\p{N}_-]{0,99}$/u;
  var CHOICES = {
    Format: ["1"],
    First: ["Orange", "Gray"],
    Rules: RULE_SETS,
    Result: ["*", "1-0", "0-1", "1/2-1/2", "0-0"]
  };
  var LIMITS = { moves: 2e4, depth: 200, firstNumber: 999999, score: 1e9, clock: 36e8 };
  function require2(condition, fault) {
    if (!condition) throw new RangeError(fault);
  }
  var isText = (given) => typeof given === "string" && !new RegExp("\\p{Cs}", "u").test(given);
  var isUpTo = (given, most) => typeof given === "number" && given <= most;
  function checkTags(tags) {
    const known = new Map(TAG_ORDER.map((name) => [name.toLowerCase(), name]));
    const taken = /* @__PURE__ */ new Set(["moves", "grey"]);
    for (const [name, value] of Object.entries(tags)) {
      const key = name.toLowerCase();
      const isName = TAG_NAME.test(name) && (known.get(key) ?? name) === name && !taken.has(key);
      require2(isName, "One of its tags has a name that no tag may have.");
      require2(isText(value) && !/[\r\n]/.test(value), `Its tag ${name} is not one line of text.`);
      taken.add(key);
    }
    for (const [name, choices] of Object.entries(CHOICES)) {
      const isSound = name in tags ? choices.includes(tags[name]) : name !== "Result";
      require2(isSound, `Its tag ${name} can be only ${choices.join(" or ")}.`);
    }
  }
  function checkedMove(move, depth) {
    const { notation, mark, comments, clock, eval: worth, variations } = move;
    require2(isText(notation) && MOVE.test(notation), "One of its moves is no move.");
    const isWorth = (one) => one.win_in ? Number.isInteger(one.win_in) && Math.abs(one.win_in) < LIMITS.score : typeof one.score === "number" && Math.abs(one.score) < LIMITS.score;
    const areNotes = (mark === null || Object.keys(MARKS).some((known) => known === mark)) && (clock === null || isUpTo(clock, LIMITS.clock - 1) && clock >= 0) && (worth === null || isWorth(worth)) && comments.every(isText);
    require2(areNotes, `The notes on its move ${notation} cannot be read.`);
    const lines = variations.map((line) => checkedLine(line, depth + 1));
    return { notation, mark, comments, clock, eval: worth, variations: lines };
  }
  function checkedLine({ preface, moves }, depth) {
    require2(depth <= LIMITS.depth && moves.length <= LIMITS.moves, "It is too large.");
    require2(preface.every(isText), "One of its comments is not text.");
    return { preface, moves: moves.map((move) => checkedMove(move, depth)) };
  }
  function startOfTags(record) {
    if (!record.tags.Position) return null;
    const setup = readSetup(record.tags.Position);
    require2(typeof setup !== "string", setup);
    const fault = whyImpossible(setup, rulesOf(record));
    require2(!fault, fault);
    return positionOf(setup);
  }
  function checkedRecord(given) {
    const { tags, first_number } = given;
    checkTags(tags);
    const isNumber = Number.isInteger(first_number) && first_number > 0;
    const mostNumber = tags.Position ? LIMITS.firstNumber : 1;
    require2(isNumber && first_number <= mostNumber, "Its first move has a wrong number.");
    const record = { tags, setup: startOfTags(given), first_number, ...checkedLine(given, 0) };
    const steps = stepsOf(record);
    require2(steps.filter(({ move }) => move).length <= LIMITS.moves, "It is too large.");
    for (const { move, position } of steps) if (move) move.notation = position.notation;
    const settled = withEnding(record, endingOf(record));
    const isWon = turnsOf(record).at(-1)?.winner;
    const fitsTheBed = !isWon || [settled.tags.Result, "*"].includes(tags.Result);
    require2(fitsTheBed, "Its result is not that of the bed.");
    const { Termination, MatchScore } = tags;
    return settled.tags.Result === tags.Result ? withTags(settled, { Termination, MatchScore }) : settled;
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

  // core/engine.ts
  var FLAGS = { "instant-win": 1n, "own-turn": 0n, "instant-graduation": 3n, kittens: 5n };
  var GRAY_MOVES = 8n;
  var HIGHEST_UNPROVEN = 0.999;
  function stateOf({ pieces, pools, turn }, rules, mover = turn) {
    const boards = { orange: 0n, gray: 0n, cat: 0n, kitten: 0n };
    const owned = { orange: pools.orange[1], gray: pools.gray[1] };
    for (const [square, piece] of Object.entries(pieces)) {
      const [color, kind] = partsOf(piece);
      const bit = 1n << BigInt(numberOf(square));
      boards[color] |= bit;
      boards[kind] |= bit;
      if (kind === "cat") owned[color]++;
    }
    const other = opponentOf(mover);
    const flags = FLAGS[rules] | (mover === "gray" ? GRAY_MOVES : 0n);
    const counts = [owned[mover], owned[other]].map(BigInt);
    return [boards[mover], boards[other], boards.cat, ...counts, flags];
  }
  var numberOf = (square) => 8 * (Number(square[1]) - 1) + square.charCodeAt(0) - 97;
  function engineOf(kernel, weights, rules, logOdds) {
    new Uint8Array(kernel.memory.buffer).set(weights);
    const memory = new BigInt64Array(kernel.memory.buffer);
    const constant = (name) => Number(kernel[name].value);
    const read = (name, offset = 0) => Number(memory[constant(name) + offset]);
    const [MOVES, AS_CAT, WIN, WON] = ["MOVES", "AS_CAT", "WIN", "WON"].map(constant);
    function turnFor2(position, move) {
      const after = kernel.after_move(...stateOf(position, rules), BigInt(move)).slice(0, 6);
      const square = BED.find((name) => numberOf(name) === move % AS_CAT);
      const turns = completions(position, rules, square, move & AS_CAT ? "cat" : "kitten");
      return turns.find((turn) => turn.winner || `${stateOf(turn, rules)}` === `${after}`);
    }
    function* ranking(position, depth, count, sure) {
      const state = stateOf(position, rules);
      const wanted = [depth, count, -constant("INFINITY"), sure].map(BigInt);
      kernel.begin_ranking(...state, kernel.NO_MOVE.value);
      for (let isComplete = false; !isComplete; ) {
        memory[constant("LAST_NODE")] = BigInt(read("NODES") + constant("SLICE"));
        isComplete = Boolean(kernel.rank(...state, ...wanted));
        yield Array.from({ length: read("COUNT") }, (_, at) => {
          const value = Math.floor(read("BEST", at) / MOVES);
          return { value, turn: turnFor2(position, read("BEST", at) - value * MOVES) };
        });
      }
    }
    function proofsIn(position, plies) {
      const ofLongWin = plies % 2 ? [1, constant("CHEAPLY_SURE")] : [constant("ALL"), 0];
      const [count, sure] = plies <= constant("SURE") ? [1, plies] : ofLongWin;
      for (let depth = Math.max(Math.min(plies, constant("SURE")), 1); ; depth++) {
        const best = [...ranking(position, depth, count, sure)].pop();
        const worth = Math.abs(best[0].value);
        if (worth >= WIN && (WON - worth <= plies || depth >= plies)) return best;
      }
    }
    function provenLine(turn, plies) {
      let toughest = [];
      for (const reply of turn.winner ? [] : proofsIn(turn, plies - 1)) {
        const most = WON - Math.abs(reply.value);
        const line = most > toughest.length ? provenLine(reply.turn, most) : [];
        if (line.length > toughest.length) toughest = line;
      }
      const isShortAfterAll = toughest.length <= constant("SURE") && constant("SURE") < plies - 1;
      return isShortAfterAll ? provenLine(turn, toughest.length + 1) : [turn, ...toughest];
    }
    function expectedLine(turn, length) {
      if (length <= 1) return [turn];
      const reply = turnFor2(turn, Number(kernel.expected_move(...stateOf(turn, rules))));
      return reply.winner ? [turn] : [turn, ...expectedLine(reply, length - 1)];
    }
    function lineFrom2(turn, value, length) {
      if (Math.abs(value) < WIN) return { turns: expectedLine(turn, length), value };
      const turns = provenLine(turn, WON - Math.abs(value));
      return { turns, value: Math.sign(value) * (WON - turns.length) };
    }
    function worthOf(value, mover) {
      const sign = mover === "orange" ? 1 : -1;
      if (Math.abs(value) >= WIN) {
        const moves = Math.floor((WON - Math.abs(value) + Number(value > 0)) / 2);
        return { score: null, win_in: sign * Math.sign(value) * Math.max(moves, 1) };
      }
      const cats = Math.abs(value * read("SCALE")) / constant("SCALE_UNIT");
      const score = Number(cats.toFixed(2));
      return { score: sign * Math.sign(value) * score + 0, win_in: null };
    }
    function described({ turns, value }, mover) {
      const worth = worthOf(value, mover);
      const exact = winningChance(worth, logOdds) / 100;
      const bounded = worth.win_in ? exact : Math.min(Math.max(exact, 1 - HIGHEST_UNPROVEN), HIGHEST_UNPROVEN);
      const chance = Number(bounded.toFixed(3));
      return { moves: turns.map((one) => one.notation), eval: worth, chance };
    }
    return {
      /**
       * Search for the `count` best lines. Yield about every tenth of a second, so that the caller
       * can keep to a time limit.
       */
      *search(position, depth, count) {
        if (!position.turn) return;
        const withImages = (count - 1) * symmetriesOf(position).length + 1;
        for (const ranked of ranking(position, depth, withImages, constant("SURE"))) {
          const names = ranked.map(({ turn }) => commonName(turn.notation, position));
          const best = ranked.filter((_, at) => names.indexOf(names[at]) === at).slice(0, count);
          const reached = read("DEPTH");
          const length = Math.min(reached, constant("LONGEST_GUESS"));
          let found;
          const lines = () => found ??= best.map(({ turn, value }) => lineFrom2(turn, value, length)).sort((one, other) => other.value - one.value).map((line) => described(line, position.turn));
          yield { depth: reached, nodes: read("NODES"), lines };
          if (found) return;
        }
      },
      /** Return the computer's move at a level. `played` are the moves that led to `position`. */
      choose(position, played, level, seed) {
        Array.from(ranking(position, level.depth, level.ranks, constant("SURE")));
        const earlier = played.slice(-constant("REMEMBERED")).flatMap((one) => stateOf(one, rules));
        memory.set(earlier, constant("EARLIER"));
        const last = played.at(-1);
        const lastSquare = last ? numberOf(last.placed[0]) : constant("NO_MOVE");
        const how = [level.notices, level.misjudges, lastSquare, seed].map(BigInt);
        return turnFor2(position, Number(kernel.choose(...stateOf(position, rules), ...how)));
      }
    };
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

  // core/review-beside.ts
  var isPersons = (comment) => !isAutomatic(comment);
  var saysOwn = (comment) => comment.includes(OWN_EVALUATION);
  function namedAsIn({ tags }, comment) {
    const [color] = commandsIn(comment).review ?? [];
    if (!color) return comment;
    const who = (tags[color] ?? color) === color ? color : `${tags[color]} (${color})`;
    return reworded(comment, (words) => words.replace(/^.*(?=: accuracy \d)/s, () => who));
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
  var hasSameMoves = (one, other) => setupOf(one) === setupOf(other) && mainLineOf(one) === mainLineOf(other);
  function withReview({ record, review }) {
    if (!review || !hasSameMoves(record, review)) return record;
    return {
      ...record,
      preface: [...record.preface, ...review.preface.map((one) => namedAsIn(record, one))],
      moves: record.moves.map((own, at) => {
        const engines = review.moves[at];
        const comments = [...own.comments, ...engines.comments].sort(
          (one, other) => Number(one === OWN_EVALUATION) - Number(other === OWN_EVALUATION)
        );
        return {
          ...own,
          mark: own.mark ?? engines.mark,
          eval: own.eval ?? engines.eval,
          comments,
          variations: [...own.variations, ...engines.variations]
        };
      })
    };
  }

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
  var stateOf2 = ({ Result, DrawOffer }, moves) => [moves, Result, DrawOffer].join(" ").trim();
  var exchanged = (record) => withTags(record, { Exchanged: stateOf2(record.tags, record.moves.length) });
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
    if (stateOf2(tags, moves) !== tags.Exchanged) return "unsent";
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
  return __toCommonJS(stdin_exports);
})();
