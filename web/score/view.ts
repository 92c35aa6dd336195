// Drawing the scoring page from its state and its game.

import { setupOf } from "../core/merging";
import { isOver, labelOf, playersOf, rulesOf } from "../core/record";
import { detailsOf, titleOf, turnWords, verdictOf } from "../core/record-words";
import { KINDS } from "../core/rules";
import { capital } from "../core/words";
import { isUnsaved, type KeptGame, unsavedWords } from "../phone/kept-game";
import type { GameRecord } from "../replies";
import { Bed, pieceIcon } from "../ui/bed";
import { button, element, partsIn, refill, say } from "../ui/dom";
import { moveList } from "../ui/move-list";
import { bedWhile, kindToPlace, RemovalChoice } from "../ui/placing";
import { showPlayers } from "../ui/players";
import { changeOfResult, playTurn, select, tapSquare } from "./changes";
import { matchWords, nextLabel } from "./match";
import {
  mayScore,
  type Mode,
  modeOf,
  type Scoring,
  shownBed,
  shownRecord,
  type State,
} from "./state";
import { showTrouble } from "./trouble";

type Shown = ReturnType<typeof shownBed> & { game: KeptGame; record: GameRecord; mode: Mode };

const WATCHING: readonly Mode[] = ["watching", "beside", "looking"];

function guidance(state: State, { game, record, mode, turns, count }: Shown) {
  const [unfit, turn] = [record.moves[turns.length], turns[count - 1]];
  if (mode === "choosing") return "";
  if (mode === "placing")
    return `Tap the square of the ${state.placing === "insert" ? "missing" : "right"} move.`;
  if (mode === "drafting" && !unfit)
    return `All moves fit. ${changeOfResult(game) || "Check the bed, make any other change, and Save."}`;
  if (mode === "drafting")
    return `${labelOf(record, turns.length)} ${unfit.notation} does not fit now. Put it right, or an earlier move.`;
  const verdict =
    state.selected === null && isOver(record)
      ? `${verdictOf(record)} ${matchWords(game)}`.trim()
      : "";
  if (turn) return `${labelOf(record, count - 1)} ${turn.notation}: ${verdict || turnWords(turn)}`;
  if (verdict) return verdict;
  return mode === "playing"
    ? "Tap the square where each piece is placed. The boops follow by themselves."
    : "No moves yet.";
}

/** A name is apart from the words after it, so that only a long name is cut short. */
function heading(
  { selected, placing }: State,
  { record, position }: Shown,
): [name: string, words: string] {
  if (selected !== null) {
    const doing = placing ? capital(placing) : "Move";
    const move = placing === "insert" ? "" : (record.moves[selected]?.notation ?? "");
    return ["", `${doing} ${labelOf(record, selected)} ${move}`];
  }
  if (!isOver(record) && position.turn) return [playersOf(record)[position.turn], " to move"];
  return ["", `Game over: ${record.tags.Result}`];
}

function savingWords({ game, mode }: Shown, isStored: boolean) {
  if (!isStored) return "Not stored";
  if (isUnsaved(game)) return game.held ? "Only on this phone" : unsavedWords(game);
  if (game.trouble) return game.trouble.kind === "closed" ? "No board" : "Not as in the file";
  if (game.draft) return "Edits wait for Save";
  return WATCHING.includes(mode) ? "Watching" : "Saved";
}

export function scoreView(scoring: Scoring) {
  const { page, state, device, act } = scoring;
  const { root, service, storage, navigation } = page;
  const parts = partsIn(root, {
    status: "h1",
    saving: "p",
    seats: "section",
    bed: "div",
    keys: "div",
    message: "p",
    unstored: "p",
    organised: "p",
    last: "p",
    trouble: "div",
    rest: "div",
    details: "p",
    score: "div",
    replay: "a",
    share: "a",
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
    ask: "button",
    remove: "button",
  });
  const bed = new Bed(parts.bed, (square) => act((game) => tapSquare(state, game, square)));
  const choice = new RemovalChoice(root);
  let drawn = { scene: "", count: NaN };

  function drawHeading(shown: Shown) {
    const { game, record } = shown;
    const [name, words] = heading(state, shown);
    refill(parts.status, [name, words], () => [name && element("span", {}, name), words]);
    const isStored = device?.isStored() ?? true;
    say(parts.saving, savingWords(shown, isStored) + (service.isUp() ? "" : " · offline"));
    parts.saving.classList.toggle(
      "waiting",
      !isStored || !service.isUp() || Boolean(game.trouble || game.refusal || game.held),
    );
    navigation.setTitle(titleOf(record));
  }

  function drawBed({ game, record, mode, position, before, count }: Shown) {
    const { scene, marked } = bedWhile(position, state.choice?.turns);
    if (bed.quarterTurns !== game.turns) bed.turn(game.turns);
    const now = { scene: JSON.stringify([scene, marked]), count: state.choice ? NaN : count };
    if (now.scene !== drawn.scene)
      bed.show(scene, { marked, from: now.count === drawn.count + 1 ? before : null });
    drawn = now;
    showPlayers(root, record, position, mode !== "placing" && isOver(game.record));
  }

  function drawKeys({ game, record: { moves }, mode, position, turns }: Shown) {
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
    keys.next.textContent = device ? "Review this game" : nextLabel(game);
    keys.next.hidden ||= !isOver(game.record);
    keys.ask.hidden ||= !game.base || Boolean(game.trouble || game.record.tags.MatchScore);
    keys.remove.hidden =
      !["playing", "over"].includes(mode) || Boolean(game.match?.is_pairing || game.held);
    choice.show(mode === "choosing" ? state.choice?.turns : undefined, (turn) =>
      act((now) => (turn ? playTurn(state, now, turn) : (state.choice = null))),
    );
  }

  function drawMessages(shown: Shown) {
    const { game, mode } = shown;
    const trouble = showTrouble(scoring, game, parts.trouble);
    const removal =
      game.isRemoving && !service.isUp() && "The game will be removed when the connection is back.";
    const refusal = isUnsaved(game) && game.refusal && `Not saved. ${game.refusal}`;
    say(parts.message, state.message || trouble || refusal || removal);
    say(parts.organised, game.change && `From the organiser: ${game.change}`);
    const whyNot: Partial<Record<Mode, string | null>> = {
      beside: "Another phone is scoring.",
      closed: `${game.closed} Only the desk can change this game now.`,
      watching: state.noScoring,
    };
    const why = whyNot[mode];
    say(parts.last, [guidance(state, shown), why].filter(Boolean).join("\n"));
    parts.unstored.hidden = Boolean(device) || storage.isAllStored() || !mayScore(state, game);
  }

  function moveKeys({ record, turns }: Shown) {
    return moveList(record, (move, index, isMain) => {
      if (!isMain) return element("span", {}, move.notation + (move.mark ?? ""));
      const notation = turns[index]?.notation ?? move.notation;
      const key = button(
        notation + (move.mark ?? ""),
        () => showMove(index),
        index < turns.length ? "" : "unfit",
      );
      key.setAttribute("aria-label", `${labelOf(record, index)} ${notation}`);
      if (index === state.selected) key.setAttribute("aria-current", "step");
      return key;
    });
  }

  function drawMoves(shown: Shown) {
    const { game, record } = shown;
    const details = [detailsOf(record), `${rulesOf(record)} rules`].filter(Boolean).join(" · ");
    const advice =
      record.moves.length && mayScore(state, game) && shown.mode !== "closed"
        ? "Tap a move to put it right."
        : "";
    say(parts.details, `${details}. ${matchWords(game)} ${advice}`);
    refill(parts.score, [record.preface, record.moves, setupOf(record), state.selected], () =>
      moveKeys(shown),
    );
    parts.replay.hidden = !game.base;
    parts.replay.href = navigation.linkTo("replay", game.base?.link);
    parts.share.hidden = !device || !game.base;
    parts.share.setAttribute(
      "href",
      `${navigation.linkTo("replay", game.base?.link)}#ply=${game.record.moves.length}&do=share`,
    );
  }

  function showMove(index: number) {
    act(() => select(state, index));
    scrollTo(0, 0);
  }

  parts.message.onclick = () => {
    if (!parts.trouble.hidden) parts.trouble.scrollIntoView({ block: "end" });
  };

  return {
    showMove,
    draw(game: KeptGame) {
      const shown = {
        ...shownBed(state, game),
        game,
        record: shownRecord(game),
        mode: modeOf(state, game),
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
