// The desk's list of things to settle: disputes, and doubts that may make the standings wrong.

import type { DeskEvent, Dispute, DeskProblem, Ruling } from "../replies";
import { button, type Child, element, partsIn, refill } from "../ui/dom";
import { sidesOf } from "../ui/sides";
import { askMatchResult } from "./rounds";
import { offerSeat, seatedPlayers } from "./seats";
import type { DeskContext } from "./state";

function card(stops: boolean, title: string, lines: Child[], sides: Child, keys: Child[]) {
  return element(
    "div",
    { className: stops ? "card stops" : "card" },
    element("h3", {}, title),
    ...lines,
    sides,
    element("div", { className: "row" }, ...keys),
  );
}

function disputeCard(desk: DeskContext, dispute: Dispute) {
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
  const sides = sidesOf(
    sheets,
    sheets.map(({ ruling }) => ruling && key(ruling)),
  );
  const whole = button("Settle the whole match", () => askMatchResult(desk, round, match));
  return card(true, title, [element("p", {}, why)], sides, [...other_rulings.map(key), whole]);
}

function doubtCard(
  desk: DeskContext,
  { title, place, details, stops, versions, level, ways }: DeskProblem,
) {
  const { state, askQuestion } = desk;
  const keys = ways.map(({ key, way, label, question }) => {
    const settle = () => state.order({ action: "settle", key, way });
    return button(label, () => askQuestion(question, [button("Yes", settle, "primary")]));
  });
  const isSound = versions.every(({ fault }) => !fault);
  const sides = sidesOf(versions, isSound ? keys.splice(0, versions.length) : []);
  const choose = () => {
    const seated = seatedPlayers(state);
    const those = (areIn: boolean) => level.filter((name) => seated.includes(name) === areIn);
    offerSeat(desk, those(false), those(true));
  };
  const choice = level.length > 0 && button("Choose who plays", choose);
  const lines = details.map((line) => element("p", {}, line));
  if (place) lines.unshift(element("p", { className: "soft" }, place));
  return card(stops, title, lines, sides, [choice, ...keys]);
}

/** Set up the list of things to settle, and return the function that draws it. */
export function settlingView(desk: DeskContext) {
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
