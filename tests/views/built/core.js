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
    PIECES: () => PIECES,
    RULE_SETS: () => RULE_SETS,
    RULE_WORDS: () => RULE_WORDS,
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
    asComment: () => asComment,
    asItStands: () => asItStands,
    bedWhile: () => bedWhile,
    betterMoves: () => betterMoves,
    betterTurns: () => betterTurns,
    capital: () => capital,
    checkedRecord: () => checkedRecord,
    clockFace: () => clockFace,
    clockText: () => clockText,
    colorNamed: () => colorNamed,
    commandsIn: () => commandsIn,
    commentsAt: () => commentsAt,
    completions: () => completions,
    computerIn: () => computerIn,
    countOf: () => countOf,
    counted: () => counted,
    deedOf: () => deedOf,
    deleteMove: () => deleteMove,
    detailsOf: () => detailsOf,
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
    placement: () => placement,
    plainestMove: () => plainestMove,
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
    withDrawAgreed: () => withDrawAgreed,
    withDrawOffered: () => withDrawOffered,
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
    withoutReview: () => withoutReview,
    withoutUnsent: () => withoutUnsent,
    wordsIn: () => wordsIn
  });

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

  // core/deeds.ts
  var KINDS2 = ["win", "row", "stop", "threat", "off", "boop"];
  function blowOf(before, turn) {
    if (turn.winner) return turn.winner === before.turn ? turn.winning : [];
    const [row = []] = turn.groups;
    if (row.length < 3) return [];
    const { pieces } = placement(before, ...turn.placed);
    return row.some((square) => pieces[square] === `${before.turn}-kitten`) ? row : [];
  }
  var helpersOf = (before, turn) => blowOf(before, turn).filter((square) => square !== turn.placed[0]).map((square) => turn.boops.find(([, target]) => target === square)?.[0] ?? square);
  function threatsIn(position, rules) {
    const passed = { ...position, turn: position.turn && opponentOf(position.turn) };
    const blows = blowsIn(passed, rules);
    return { blows, squares: blows.slice(0, 1).flatMap((blow) => helpersOf(passed, blow)) };
  }
  function blowsIn(position, rules) {
    const blows = legalTurns(position, rules).filter((turn) => blowOf(position, turn).length);
    return blows.some(({ winner }) => winner) ? blows.filter(({ winner }) => winner) : blows;
  }
  var aimOf = ({ winner }) => winner ? "to win" : "three in a row";
  function deedOf(before, turn, rules) {
    const other = opponentOf(partsOf(turn.placed[1])[0]);
    if (blowOf(before, turn).length) {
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
    const [[feared], [left]] = [danger.blows, blowsIn(turn, rules)];
    const isCarriedOut = !feared?.winner && turn.removed.some((one) => danger.squares.includes(one));
    if (feared && !isCarriedOut && (!left || feared.winner && !left.winner)) {
      const idea2 = `${capital(other)} threatens ${aimOf(feared)}. Stop that.`;
      return { kind: "stop", words: "stops the threat", idea: idea2, squares: danger.squares };
    }
    const made = threatsIn(turn, rules);
    const [had] = blowsIn(before, rules);
    if (made.blows.length && (!had || made.blows[0].winner && !had.winner)) {
      const aim = aimOf(made.blows[0]);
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
  function plainestMove(position, rules) {
    const deeds = legalTurns(position, rules).map((turn) => ({
      turn,
      kind: deedOf(position, turn, rules)?.kind
    }));
    return KINDS2.flatMap((kind) => deeds.filter((one) => one.kind === kind))[0]?.turn;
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
      const { blows, squares } = isThreat ? threatsIn(turn, rules) : { blows: [], squares: turn.removed };
      return {
        position: turn,
        before,
        hints: ringsAndOutlines(kindOf(turn), blows.slice(0, 1), squares)
      };
    });
  }
  var Attempt = class {
    task;
    /** It may begin with seeing what the mistake allowed. */
    stage = "trying";
    help = "";
    /** How much of the move that is asked for has been told. */
    hinted = "nothing";
    /** The verdict on the last move that was tried. */
    said = "";
    /** A wrong move, until the reply to it is known. */
    unanswered;
    /** The frames that are played on the bed, of which the last stays. */
    film = [];
    frameNumber = 0;
    /** How many moves of the line have been played. */
    #played = 0;
    constructor(task, beginsWithHarm = false) {
      this.task = task;
      if (beginsWithHarm && task.mistake?.harm) this.stage = "seeing";
      this.replay();
    }
    /** Where a move is asked for. */
    get position() {
      return this.task.line[this.#played - 1] ?? this.task.position;
    }
    get answer() {
      return this.task.line[this.#played];
    }
    /** Of the solver, in a task that is played out. */
    get movesLeft() {
      return (this.task.line.length - this.#played + 1) / 2;
    }
    get outcome() {
      if (this.stage === "solved") return this.help ? "helped" : "found";
      return this.help ? "missed" : void 0;
    }
    /** Whether the answer is out, by solving or by asking. */
    get isAnswered() {
      return this.stage === "solved" || this.hinted === "move" && !this.task.isPlayedOut;
    }
    get frame() {
      return this.film[this.frameNumber] ?? { position: this.position, hints: this.#hints() };
    }
    #hints() {
      const { position, answer, task } = this;
      if (this.hinted === "move") return this.answerFrame.hints;
      if (this.hinted === "idea")
        return outlined("engine", ideaOf(position, answer, task.rules).squares);
      const { line: [played] = [], mark: badge } = task.mistake ?? {};
      return played ? [{ kind: "mark", square: played.placed[0], badge }] : [];
    }
    /** The position with the answer and its cause lit. */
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
    #show(film) {
      this.film = film;
      this.frameNumber = 0;
    }
    /** Plays what the card is about: the mistake and its refutation, or the answer's line. */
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
    /** Returns the kind of piece that a tap places: on the ring of a shown answer, the one in it. */
    kindOn(square, wanted) {
      const [shownOn, piece] = this.answer.placed;
      return this.hinted === "move" && square === shownOn ? partsOf(piece)[1] : wanted;
    }
    /** Gives the idea first, and the next time the whole move. */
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
        this.#show([this.film[0], { position: rest[1], before: turn, hints: [] }]);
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
      const twins = answers.filter(({ placed }) => placed[0] === turn.placed[0]);
      if (twins.some(({ placed }) => placed[1] === turn.placed[1]))
        return "The right square, but take back something else.";
      if (twins.length) return `The right square, but it takes a ${partsOf(twins[0].placed[1])[1]}.`;
      if (turn.notation === this.task.mistake?.line[0].notation) return "That was the mistake.";
      const { kind } = deedOf(this.position, this.answer, this.task.rules) ?? {};
      if (kind === "win") return "That misses a win.";
      if (kind === "row" && !turn.removed.length) return "That misses a row.";
      return this.task.isPlayedOut ? `That does not win in ${this.movesLeft}.` : "Not quite.";
    }
    /** Answers a wrong move with what it allows: the engine's reply, or else the plainest. */
    refute(turn, enginesReply) {
      const { task, position } = this;
      if (this.unanswered !== turn) return;
      this.unanswered = void 0;
      const other = capital(opponentOf(position.turn));
      const reply = enginesReply?.turn ?? plainestMove(turn, task.rules);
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
  var vouchedIn = (comment) => SIGNED.exec(comment)?.[3];
  var hasReviewsMark = ({ comments, mark }) => comments.some((comment) => comment.includes(AUTO_MARK) && (vouchedIn(comment) ?? mark) === mark);
  function isReviewsLine({ preface, moves }) {
    const hasNotes = (move) => move.mark || move.variations.length || move.comments.some(isPersonal);
    if (!preface.some(isAutomatic) || preface.some(isPersonal) || moves.some(hasNotes)) return false;
    const sum = checksum(moves.map(({ notation }) => notation).join(""));
    return preface.every((comment) => (vouchedIn(comment) ?? sum) === sum);
  }
  var personsComments = (comments) => comments.filter((comment) => !(SIGNED.test(comment) && isAutomatic(comment))).map(visible).filter(Boolean);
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
    const named2 = [move, ...reviews].flatMap(({ comments }) => comments.filter(isAutomatic)).flatMap((comment) => commandsIn(comment).better ?? []);
    const reviewed = [...reviews.map(({ notation }) => notation), ...named2];
    const personal = lines.map(({ moves }) => moves[0]).filter(({ mark }) => mark ? mark.startsWith("!") : !reviewed.length);
    return [.../* @__PURE__ */ new Set([...reviewed, ...personal.map(({ notation }) => notation)])];
  }
  var personalText = (comments) => comments.filter(isPersonal).map(visible).join("\n\n");
  function withPersonalText(comments, text) {
    const hidden = comments.filter(isPersonal).flatMap((comment) => comment.match(COMMAND) ?? []).filter((command) => !visible(command) && !/^\[%(auto|sum)/.test(command));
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
  function require2(isSo, fault) {
    if (!isSo) throw new RangeError(fault);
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

  // core/clock.ts
  var SKEW = 2e3;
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
    /** Brings the clock up to now, and returns what its faces show. */
    read(record) {
      const { used, readAt, jump } = this.#advanced(record);
      const [times, mover] = [timesAfter(record), moverOf(record)];
      times[mover] = Math.max(times[mover] - used / 1e3, 0);
      const flagged = times[mover] || isOver(record) ? void 0 : mover;
      return { times, mover, flagged, jump, isRunning: readAt !== null };
    }
    /** Ends the move in hand and starts the opponent's time. Returns the seconds for the move's record. */
    press(record) {
      const { times, mover } = this.read(record);
      const { increment } = timeControlIn(record.tags.TimeControl);
      this.#keeper.remember({ moves: record.moves.length + 1, used: 0, readAt: this.#now().date });
      return Math.round(10 * (times[mover] + increment)) / 10;
    }
    pause(record) {
      this.#keeper.remember({ ...this.#advanced(record), readAt: null });
    }
    /** Starts it, after a jump of the date with the time of that jump `counted` or not. */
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
        const most = !last || last.isHidden || now.isHidden ? LONGEST_SLEEP : SKEW;
        state = passed < -SKEW || unexplained < -SKEW || unexplained > most ? { ...kept, readAt: null, jump: passed } : { moves, used: kept.used + Math.max(passed, 0), readAt: now.date };
      }
      if (isOver(record) && state.readAt !== null) state = { ...state, readAt: null };
      const hasOnlyTicked = state.moves === kept.moves && state.readAt !== null && state.used - kept.used < STORED_EVERY;
      if (state !== kept && !hasOnlyTicked)
        this.#keeper.remember(isOver(record) && !state.used ? null : state);
      return state;
    }
  };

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
    const apart2 = one.moves.findIndex(
      (move, index) => move.notation !== other.moves[index]?.notation
    );
    return apart2 < 0 ? one.moves.length : apart2;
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
  function bedWhile(position, choice) {
    const scene = choice ? placement(position, ...choice[0].placed) : position;
    return { scene, marked: choice?.flatMap((turn) => turn.removed) ?? scene.winning };
  }

  // core/correction.ts
  var Correction = class {
    /** What the next tap on the bed does to the selected move. */
    placing = null;
    kind = "kitten";
    /** Why the last tap did nothing. */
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
    /** The index of the selected move. The game may have lost moves since it was tapped. */
    get selected() {
      const wanted = this.#selected ?? this.draft?.selected ?? 0;
      return Math.max(Math.min(wanted, this.record.moves.length - 1), 0);
    }
    /** The bed after the selected move, or before it while another is placed. */
    get bed() {
      const { record, selected, placing } = this;
      const turns = turnsOf(record);
      const count = Math.min(selected + Number(!placing), turns.length);
      const position = turns[count - 1] ?? startOf(record);
      return { turns, count, position };
    }
    /** The removals still to choose among, unless the game has changed under them. */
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
    /** Saves new details. Under other rules, or with the other player first, moves may need work first. */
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
    /** Says what saving the draft does to the result, if anything. */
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
    /** Closes the correction, and drops its draft. */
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
  var SUREST = 0.999;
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
    function toTheEnd(turn, plies) {
      let toughest = [];
      for (const reply of turn.winner ? [] : proofsIn(turn, plies - 1)) {
        const most = WON - Math.abs(reply.value);
        const line = most > toughest.length ? toTheEnd(reply.turn, most) : [];
        if (line.length > toughest.length) toughest = line;
      }
      const isShortAfterAll = toughest.length <= constant("SURE") && constant("SURE") < plies - 1;
      return isShortAfterAll ? toTheEnd(turn, toughest.length + 1) : [turn, ...toughest];
    }
    function expectedLine(turn, length) {
      if (length <= 1) return [turn];
      const reply = turnFor2(turn, Number(kernel.expected_move(...stateOf(turn, rules))));
      return reply.winner ? [turn] : [turn, ...expectedLine(reply, length - 1)];
    }
    function lineFrom(turn, value, length) {
      if (Math.abs(value) < WIN) return { turns: expectedLine(turn, length), value };
      const turns = toTheEnd(turn, WON - Math.abs(value));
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
      const bounded = worth.win_in ? exact : Math.min(Math.max(exact, 1 - SUREST), SUREST);
      const chance = Number(bounded.toFixed(3));
      return { moves: turns.map((one) => one.notation), eval: worth, chance };
    }
    return {
      /** Each step takes about a tenth of a second, so that whoever runs it can keep to a time. */
      *search(position, depth, count) {
        if (!position.turn) return;
        for (const best of ranking(position, depth, count, constant("SURE"))) {
          const reached = read("DEPTH");
          const length = Math.min(reached, constant("LONGEST_GUESS"));
          let found;
          const lines = () => found ??= best.map(({ turn, value }) => lineFrom(turn, value, length)).sort((one, other) => other.value - one.value).map((line) => described(line, position.turn));
          yield { depth: reached, nodes: read("NODES"), lines };
          if (found) return;
        }
      },
      /** Returns the move that a level makes in a position, which the `played` moves led to. */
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
  var SYMMETRIES = [0, 1, 2, 3, 4, 5, 6, 7].map((way) => (square) => {
    const axes = [square.charCodeAt(0) - 97, Number(square[1]) - 1];
    const [file, rank] = (way & 4 ? axes.reverse() : axes).map(
      (at, axis) => way & 1 << axis ? 5 - at : at
    );
    return "abcdef"[file] + (rank + 1);
  });
  function keyOf({ pieces, pools, turn }, rules, from = (square) => square) {
    const mover = turn ?? "orange";
    const letters = BED.map((square) => {
      const piece = pieces[from(square)];
      return piece ? "kKcC"[Number(piece.startsWith(mover)) + 2 * Number(piece.endsWith("cat"))] : ".";
    });
    return [...letters, pools[mover][1], pools[opponentOf(mover)][1], rules === "kittens"].join("");
  }
  var turned = (notation, symmetry) => notation.replace(/[a-f][1-6]/g, symmetry).replace(/(\w\d)-(\w\d)/g, (_, ...ends) => ends.slice(0, 2).sort().join("-"));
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
    /** Each game's first visit, with its move named as this bed stands. Of mirrored moves, one names all. */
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
