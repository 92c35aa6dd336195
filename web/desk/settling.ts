// The list of things to settle: disputes, and whatever else may leave the table wrong.

import type { DeskEvent, Dispute, Doubt, Ruling, ShownRecord } from "../replies";
import { Bed } from "../ui/bed";
import { button, type Child, element, partsIn, refill } from "../ui/dom";
import { askMatchResult } from "./rounds";
import { offerSeat, seatedIn } from "./seats";
import type { Organising } from "./state";

/** The moves that not every record has are marked. */
function side(record: ShownRecord, all: ShownRecord[], key: Child, heading = "") {
  const { place, verdict, fault, moves, scene } = record;
  const picture = scene && element("div", { className: "bed small" });
  if (picture) new Bed(picture).show(scene);
  const marked = moves.flatMap((move, index) => {
    const text = index ? move.replace(/^\d+\.\.\. /, "") : move;
    const differs = all.some((other) => other.moves.length && other.moves[index] !== move);
    return [differs ? element("mark", {}, text) : text, " "];
  });
  return element(
    "div",
    {},
    element("strong", {}, heading + verdict),
    element("p", { className: "soft" }, place),
    picture,
    element("p", {}, fault, ...marked),
    key,
  );
}

function card(stops: boolean, title: string, lines: Child[], sides: Child[], keys: Child[]) {
  return element(
    "div",
    { className: stops ? "card stops" : "card" },
    element("h3", {}, title),
    ...lines,
    sides.length > 0 && element("div", { className: "sides" }, ...sides),
    element("div", { className: "row" }, ...keys),
  );
}

function disputeCard(desk: Organising, dispute: Dispute) {
  const { state, askQuestion } = desk;
  const { title, why, round, board, game, sheets, other_rulings } = dispute;
  const match = state.event!.rounds[round - 1].matches.find((one) => one.board === board)!;
  const order = { action: "result", round, board, players: match.players, game } as const;
  const key = ({ words, text }: Ruling) =>
    button(words, () =>
      askQuestion(`${title}. Is this your ruling? ${words}.`, [
        button("Rule so", () => state.order({ ...order, text }), "primary"),
      ]),
    );
  const sides = sheets.map((sheet) => side(sheet, sheets, sheet.ruling && key(sheet.ruling)));
  const whole = button("Settle the whole match", () => askMatchResult(desk, round, match));
  return card(true, title, [element("p", {}, why)], sides, [...other_rulings.map(key), whole]);
}

function doubtCard(
  desk: Organising,
  { title, place, details, stops, versions, level, ways }: Doubt,
) {
  const { state, askQuestion } = desk;
  const keys = new Map(
    ways.map(({ key, way, label, question }) => {
      const settle = () => state.order({ action: "settle", key, way });
      return [way, button(label, () => askQuestion(question, [button("Yes", settle, "primary")]))];
    }),
  );
  const sides = versions.map((version, at) =>
    at
      ? side(version, versions, keys.get("use-copy"), "The copy: ")
      : side(version, versions, keys.get("set-aside"), "The original: "),
  );
  const choose = () => {
    const seated = seatedIn(state);
    const those = (areIn: boolean) => level.filter((name) => seated.includes(name) === areIn);
    offerSeat(desk, those(false), those(true));
  };
  const others = [...keys.values()].filter((one) => !one.parentNode);
  const choice = level.length > 0 && button("Choose who plays", choose);
  const lines = details.map((line) => element("p", {}, line));
  if (place) lines.unshift(element("p", { className: "soft" }, place));
  return card(stops, title, lines, sides, [choice, ...others]);
}

/** Gives the function that draws it. */
export function settlingView(desk: Organising) {
  const parts = partsIn(desk.root, {
    settling: "section",
    "settling-title": "h2",
    "to-settle": "div",
  });
  return ({ disputes, doubts }: DeskEvent) => {
    const count = disputes.length + doubts.length;
    parts.settling.hidden = !count;
    parts["settling-title"].textContent = `To settle: ${count}`;
    refill(parts["to-settle"], [disputes, doubts], () => [
      ...disputes.map((dispute) => disputeCard(desk, dispute)),
      ...doubts.map((doubt) => doubtCard(desk, doubt)),
    ]);
  };
}
