// Asking the engine for the best lines of the position shown, and for a review of the game.

import { type Hint, hintAt } from "../core/hints";
import { playersOf, turnFor } from "../core/record";
import { recordText } from "../core/record-text";
import { evaluationWords } from "../core/review";
import { lineTo } from "../core/tree";
import type { BestLine, Worth } from "../replies";
import { button, element, partsIn, refill } from "../ui/dom";
import { textOf } from "./games";
import type { StudyView } from "./view";

const FAIR_PLAY = "The engine is off until this game ends, or you abandon it in the menu.";

export function engineView(view: StudyView) {
  const { page, study } = view;
  const parts = partsIn(page.root, {
    "lines-on": "button",
    lines: "div",
    review: "button",
    "review-again": "button",
    now: "section",
  });
  /** A cache of the engine's best lines or error message, by the moves that lead to a position. */
  const answers = new Map<string, BestLine[] | string>();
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

  async function reviewGameAt(place: number): Promise<void> {
    const { games } = study;
    const text = textOf(games.all[place]);
    study.isReviewing = true;
    view.draw();
    view.tell("");
    const reply = await view.request("review", { text });
    study.isReviewing = false;
    const game = games.withText(text, place);
    if (reply && game) study.takeReview(game, reply.record);
    else if (reply && games.all[place]) return reviewGameAt(place); // it was edited meanwhile
    view.draw();
    if (reply) parts.now.scrollIntoView({ block: "nearest" });
  }

  /** Ask the engine for the best lines. Only one request runs, so fast stepping builds no queue. */
  async function askForLines(text: string) {
    isAsking = true;
    const reply = await view.search({}, (why) => answers.set(text, why));
    if (reply) answers.set(text, reply.lines);
    isAsking = false;
    view.draw();
  }

  /** Describe an evaluation as the winning chance of the player who is to move. */
  function chanceWords(evaluation: Worth) {
    const color = study.step.position.turn ?? "orange";
    return evaluationWords(evaluation, study.logOdds, color, playersOf(study.record)[color]);
  }

  function lineWords({ moves: [first, ...rest], eval: evaluation }: BestLine) {
    return `${first} · ${chanceWords(evaluation)} · ${rest.join(" ")}`;
  }

  /** Draw the engine's best lines, and return the first move of each line. */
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
      ...lines.map((line, at) =>
        button(`${at + 1}) ${lineWords(line)}`, () => study.play(turns[at], true)),
      ),
    ]);
    return turns;
  }

  /**
   * Draw the engine's panel. Return highlights on the bed for its best moves, or null if it is off.
   */
  return function draw() {
    isOn &&= study.hasEngine;
    parts["lines-on"].setAttribute("aria-pressed", String(isOn));
    parts.lines.hidden = !isOn;
    const { hasEngine, step, isReviewed, isReviewing } = study;
    parts["review-again"].hidden = !hasEngine || !isReviewed || isReviewing || !!step.move;
    if (!isOn) return null;
    return drawLines()
      .map((turn, at): Hint => ({ ...hintAt("engine", turn), badge: String(at + 1) }))
      .filter(({ square }, at, all) => all.findIndex((other) => other.square === square) === at);
  };
}
