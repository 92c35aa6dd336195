// Playing the computer: choosing a game, its replies, hints and taking moves back.

import { ideaOf, wholeMove } from "../core/deeds";
import { outlined, ringsAndOutlines } from "../core/hints";
import { LEVELS } from "../core/levels";
import { type Computer, gameAgainst, levelsBeside } from "../core/opponent";
import { isOver, startOf, turnFor, WINS } from "../core/record";
import { turnWords } from "../core/record-words";
import { opponentOf, partsOf, type Position, type Turn } from "../core/rules";
import { stepName } from "../core/tree";
import { capital } from "../core/words";
import type { Color, Rules } from "../replies";
import { button, element, partsIn, refill } from "../ui/dom";
import type { Memory } from "../ui/storage";
import { joinFacts, type StudyView } from "./view";

export const USUAL_GAME = "computer";
const LEAST_THINKING = 700; // milliseconds, so that the user sees their own move finish first
const HINT = { depth: 9, count: 1 };

type Usual = Computer & { rules: Rules };

/** Return the computer's color, level and rules as the user last chose them, or the defaults. */
export const usualGame = (memory: Memory): Usual =>
  memory.recall<Usual>(USUAL_GAME) ?? { color: "gray", level: 1, rules: "instant-win" };

export function playView(view: StudyView) {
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
    from: "select",
  });
  /**
   * The `study.steps` for which the computer's move was requested. That list is replaced whenever
   * the record changes, so a different list means a stale request. `hint` and `failure` work alike.
   */
  let asked: unknown;
  let hint: { steps: unknown; turn?: Turn; isWhole?: boolean } | undefined;
  let failure: { steps: unknown; why: string } | undefined;

  parts.level.append(
    ...LEVELS.map(({ number, name }) => new Option(joinFacts(`${number}`, name), `${number}`)),
  );

  function begin({ rules, ...computer }: Usual, from?: Position) {
    page.storage.remember(USUAL_GAME, { ...computer, rules });
    study.addGame(gameAgainst(computer, rules, from), true);
    view.tell("");
    scrollTo(0, 0);
  }

  function askForGame(from: Position) {
    const usual = { ...usualGame(page.storage), ...study.computer };
    const mayGoOn = Boolean(from.turn && Object.keys(from.pieces).length);
    const isFromHere = () => parts.from.value === "here";
    parts.level.value = String(usual.level);
    parts["own-color"].value = (!study.computer && mayGoOn && from.turn) || opponentOf(usual.color);
    parts.from.value = mayGoOn ? "here" : "start";
    parts.from.parentElement!.hidden = !mayGoOn;
    const fitRules = () => {
      parts["play-rules"].disabled = isFromHere();
      parts["play-rules"].value = isFromHere() || study.computer ? study.rules : usual.rules;
    };
    parts.from.onchange = fitRules;
    fitRules();
    parts["challenge-form"].onsubmit = () => {
      const color = opponentOf(parts["own-color"].value as Color);
      const rules = parts["play-rules"].value as Rules;
      begin({ color, level: +parts.level.value, rules }, isFromHere() ? from : undefined);
    };
    parts.challenge.showModal();
  }

  async function reply({ level }: Computer) {
    const { steps } = study;
    asked = steps;
    const [found] = await Promise.all([
      view.computerMove(level, (why) => (failure = { steps, why })),
      page.pause(LEAST_THINKING),
    ]);
    if (steps !== study.steps) return;
    if (found && study.computer) {
      study.play(turnFor(study.step.position, study.rules, found.move)!);
    } else if (found) asked = undefined;
    else view.draw();
  }

  document.addEventListener("visibilitychange", () => study.isPlaying && view.draw(), {
    signal: page.signal,
  });
  parts.play.onclick = () => askForGame(study.shown.position);
  parts.leave.onclick = () => study.stopPlaying();
  parts["take-back"].onclick = () => study.takeBack();
  parts.resign.onclick = () =>
    view.askQuestion("Give up this game?", [button("Resign", () => study.resign(), "primary")]);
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

  /** Return the hint for the current position: first the idea, and on a second request the move. */
  function hinted() {
    const { steps, step, rules } = study;
    const turn = hint?.steps === steps && hint.turn;
    if (!turn) return null;
    const { idea, squares } = ideaOf(step.position, turn, rules);
    return hint?.isWhole
      ? {
          words: wholeMove(step.position, turn, rules),
          lit: ringsAndOutlines("better", [turn], squares),
          isWhole: true,
        }
      : { words: idea, lit: outlined("engine", squares) };
  }

  function tryAgain() {
    asked = failure = undefined;
    view.draw();
  }

  function headline({ color }: Computer) {
    const { record, step } = study;
    if (!isOver(record)) return step.position.turn === color ? "Thinking…" : "Your move";
    if (record.tags.Result === WINS[color]) return "The computer wins";
    return record.tags.Result === WINS[opponentOf(color)] ? "You win!" : "Drawn";
  }

  /** Return the buttons for what to do next, such as playing again or trying another level. */
  function offers(computer: Computer, hasBegun: boolean) {
    const { record, rules } = study;
    const start = startOf(record);
    if (failure?.steps === study.steps) return [button("Try again", tryAgain, "primary")];
    if (!isOver(record))
      return hasBegun ? [] : [button("Change level, color or rules", () => askForGame(start))];
    const { easier, harder } = levelsBeside(computer.level);
    const play = (words: string, level: number) =>
      button(words, () => begin({ ...computer, level, rules }, start));
    if (record.tags.Result === WINS[opponentOf(computer.color)] && harder)
      return [play(`Play level ${harder}`, harder)];
    const again = play("Play again", computer.level);
    const hasLost = record.tags.Result === WINS[computer.color];
    return hasLost && easier ? [again, play(`Try level ${easier}`, easier)] : [again];
  }

  /**
   * Draw the game against the computer, and ask for its move if due. Return the hint's highlights
   * for the bed.
   */
  return function draw(computer: Computer) {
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
      help?.words,
    ];
    parts.heading.replaceChildren(element("strong", {}, headline(computer)));
    parts.said.replaceChildren(...said.flatMap((text) => (text ? element("p", {}, text) : [])));
    refill(parts.onwards, [record.tags, hasBegun, said[0]], () => offers(computer, hasBegun));
    parts.hint.disabled = !isOwnTurn || Boolean(help?.isWhole);
    parts.hint.textContent = help ? "Show move" : "Hint";
    parts["take-back"].disabled = !hasBegun && record.tags.Termination !== "resignation";
    parts.resign.disabled = isOver(record);
    // Another tab may show the same game, and only one must answer.
    if (!isOver(record) && !isOwnTurn && asked !== steps && !document.hidden) reply(computer);
    return help?.lit ?? [];
  };
}
