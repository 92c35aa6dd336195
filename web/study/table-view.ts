// The controls for two players who share a device: the clock, and a Cat button for each player.

import { recordedTimes } from "../core/clock";
import { withEnding } from "../core/editing";
import { isOver } from "../core/record";
import { COLORS } from "../core/rules";
import { onMainLine } from "../core/tree";
import { hasClock } from "../core/two-players";
import { clockView, screenKeeper } from "../ui/clock";
import { button, partsIn } from "../ui/dom";
import { drawKindKey } from "../ui/placing";
import type { StudyView } from "./view";

export function tableView({ page, study }: StudyView) {
  const seats = partsIn(page.root, { orange: "div", gray: "div" });
  const catKey = () => button("", () => study.toggleCat(), "cat");
  const cats = { orange: catKey(), gray: catKey() };
  const keepAwake = screenKeeper(page);
  const clock = clockView(page, {
    running: () =>
      study.isPlaying ? { record: study.record, name: study.games.place } : undefined,
    end: (ending) => study.change((record) => withEnding(record, ending)),
  });
  study.pressClock = clock.press;

  /** Add the clocks and Cat buttons to the players' rows, which must already be drawn. */
  return function draw() {
    const { record, step, rules, kind, mode, isFaceToFace } = study;
    const isGoingOn = mode === "recording" && !isOver(record);
    page.root.classList.toggle("at-table", isFaceToFace && isGoingOn);
    for (const color of isFaceToFace && isGoingOn ? COLORS : []) {
      const isMover = step.position.turn === color;
      const position = { ...step.position, turn: color };
      drawKindKey(cats[color], "cat", { position, rules, wanted: isMover ? kind : "kitten" });
      cats[color].disabled ||= !isMover;
      seats[color].append(cats[color]);
    }
    if (mode === "correcting") clock.pause();
    const isShown = mode === "looking" || mode === "recording";
    clock.draw(isShown ? recordedTimes(record, onMainLine(step).ply) : undefined);
    keepAwake(isGoingOn && (isFaceToFace || hasClock(record)));
  };
}
