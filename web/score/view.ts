// Draws the scoring page from its state and its game.

import { recordedTimes } from "../core/clock";
import { withEnding } from "../core/editing";
import { sceneDuringChoice } from "../core/placing";
import { isOver, labelOf, playersOf, rulesOf, startOf } from "../core/record";
import {
  detailsOf,
  outcomeOf,
  RULE_WORDS,
  titleOf,
  turnWords,
  verdictOf,
} from "../core/record-words";
import { KINDS, type Square, type Turn } from "../core/rules";
import { hasClock } from "../core/two-players";
import { isUnsaved, type KeptGame, unsavedWords } from "../phone/kept-game";
import { Bed } from "../ui/bed";
import { clockView, screenKeeper } from "../ui/clock";
import { correctionPanel } from "../ui/correction";
import { element, partsIn, refill, say } from "../ui/dom";
import { tappableMoves } from "../ui/move-list";
import { drawKindKey, removalChoice } from "../ui/placing";
import { showPlayers } from "../ui/players";
import { enter, playTurn, tapSquare } from "./changes";
import { matchWords, nextLabel } from "./match";
import { lastBed, mayEdit, mayScore, type ScoringMode, modeOf, type ScoringContext } from "./state";
import { showTrouble } from "./trouble";

type Shown = ReturnType<typeof lastBed> & { game: KeptGame; mode: ScoringMode };

function guidance({ game, mode, turns, count }: Shown) {
  const [{ record }, turn] = [game, turns.at(-1)];
  const verdict = isOver(record) ? `${verdictOf(record)} ${matchWords(game)}`.trim() : "";
  if (turn) return `${labelOf(record, count - 1)} ${turn.notation}: ${verdict || turnWords(turn)}`;
  if (verdict) return verdict;
  return mode === "playing"
    ? "Tap the square where each piece is placed. The boops follow by themselves."
    : "No moves yet.";
}

function savingWords({ game, mode }: Shown) {
  if (isUnsaved(game)) return game.held ? "Only on this phone" : unsavedWords(game);
  if (game.trouble) return game.trouble.kind === "closed" ? "No board" : "Not as in the file";
  if (game.draft) return "Edits wait for Save";
  return mode === "watching" || mode === "beside" ? "Watching" : "Saved";
}

export function scoreView(scoring: ScoringContext, comment: () => void) {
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
    replay: "a",
  });
  const keys = partsIn(root, {
    kitten: "button",
    cat: "button",
    undo: "button",
    redo: "button",
    finish: "button",
    next: "button",
    ask: "button",
    remove: "button",
  });
  const draw = () => act(() => {});
  const bed = new Bed(parts.bed, tap);
  const drawCorrection = correctionPanel(parts.correction, {
    correction,
    askQuestion,
    draw,
    comment,
  });
  const drawChoice = removalChoice(parts.choice, parts.keys, (turn) =>
    act((game) => (turn ? play(game, turn) : (state.choice = null))),
  );
  const keepAwake = screenKeeper(page);
  const clock = clockView(page, {
    running() {
      const game = phone.game(state.key);
      return game && mayEdit(modeOf(state, game))
        ? { record: game.record, name: game.id }
        : undefined;
    },
    end: (ending) => act((game) => enter(game, withEnding(game.record, ending))),
  });
  let drawn = { scene: "", count: NaN };

  function play(game: KeptGame, turn: Turn | undefined) {
    if (turn) playTurn(state, game, turn, clock.press());
  }

  function tap(square: Square) {
    const game = phone.game(state.key);
    if (!correction.isOpen) return act((now) => play(now, tapSquare(state, now, square)));
    if (game && mayEdit(modeOf(state, game))) correction.tap(square);
    else correction.refusal = "Tap Done to follow the game again.";
    draw();
  }

  /**
   * Return the page's heading in two parts, so that a long name can be cut short and the words
   * after it stay visible.
   */
  function heading({ game: { record }, position }: Shown): [name: string, words: string] {
    if (correction.isOpen) {
      const { record: shown, selected } = correction;
      return ["", `Move ${labelOf(shown, selected)} ${shown.moves[selected]?.notation ?? ""}`];
    }
    if (isOver(record) || !position.turn) return [outcomeOf(record), ""];
    return [playersOf(record)[position.turn], " to move"];
  }

  function drawHeading(shown: Shown) {
    const { game } = shown;
    const [name, words] = heading(shown);
    refill(parts.status, [name, words], () => [name && element("span", {}, name), words]);
    say(parts.saving, savingWords(shown) + (service.isUp() ? "" : " · offline"));
    parts.saving.classList.toggle(
      "behind",
      !service.isUp() || Boolean(game.trouble || game.refusal || game.held),
    );
    navigation.setTitle(titleOf(game.record));
  }

  function drawBed(shown: Shown) {
    const { isOpen, record } = correction;
    const { turns, count, position } = isOpen ? correction.bed : shown;
    const choice = isOpen ? correction.choice : state.choice?.turns;
    const { scene, marked } = sceneDuringChoice(position, choice);
    if (bed.quarterTurns !== shown.game.turns) bed.turn(shown.game.turns);
    const now = { scene: JSON.stringify([scene, marked]), count: choice ? NaN : count };
    const from = now.count === drawn.count + 1 ? (turns[count - 2] ?? startOf(record)) : null;
    if (now.scene !== drawn.scene) bed.show(scene, { marked, from });
    drawn = now;
    showPlayers(root, record, position, !correction.placing && isOver(record));
    clock.draw(recordedTimes(record));
    keepAwake(shown.mode === "playing" && hasClock(record));
  }

  function drawKeys({ game, mode, position }: Shown) {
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

  function drawMessages(shown: Shown) {
    const { game, mode } = shown;
    const trouble = showTrouble(scoring, game, parts.trouble);
    const removal =
      game.isRemoving && !service.isUp() && "The game will be removed when the connection is back.";
    const refusal = isUnsaved(game) && game.refusal && `Not saved. ${game.refusal}`;
    say(parts.message, state.message || trouble || refusal || removal);
    say(parts.organised, game.change && `From the organiser: ${game.change}`);
    const whyNot: Partial<Record<ScoringMode, string | null>> = {
      beside: "Another phone is scoring.",
      closed: `${game.closed} Only the desk can change this game now.`,
      watching: state.noScoring,
    };
    const why = whyNot[mode];
    const isQuiet = correction.isOpen || state.choice;
    say(parts.last, !isQuiet && [guidance(shown), why].filter(Boolean).join("\n"));
    parts.unstored.hidden = storage.isAllStored() || !mayScore(state, game);
  }

  function drawMoves({ game, mode }: Shown) {
    const { record } = game;
    const details = [detailsOf(record), RULE_WORDS[rulesOf(record)].name].filter(Boolean);
    const advice =
      record.moves.length && mayScore(state, game) && mode !== "closed"
        ? "Tap a move to put it right."
        : "";
    say(parts.details, `${details.join(" · ")}. ${matchWords(game)} ${advice}`);
    refill(parts.score, record, () => tappableMoves(record, null, showMove));
    parts.replay.hidden = !game.base;
    parts.replay.href = navigation.linkTo("replay", game.base?.link);
  }

  function showMove(index: number) {
    correction.select(index);
    draw();
    scrollTo(0, 0);
  }

  parts.message.onclick = () => {
    if (!parts.trouble.hidden) parts.trouble.scrollIntoView({ block: "end" });
  };

  return {
    draw(game: KeptGame) {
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
    showHeading(words: string) {
      parts.status.textContent = words;
    },
    showDeadEnd(words: string, text: string) {
      const link = element(
        "a",
        { className: "button primary", href: navigation.linkTo("hall") },
        "See all games",
      );
      parts.status.textContent = words;
      parts.trouble.replaceChildren(element("p", {}, text), link);
      parts.trouble.hidden = false;
    },
  };
}
