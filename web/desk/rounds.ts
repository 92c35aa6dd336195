// The desk's view of the rounds: pairing, entering results, and undoing changes.

import type { DeskEvent, DeskMatch } from "../replies";
import { button, element, onClicks, partsIn, refill, say } from "../ui/dom";
import { isBegun, offerSwap } from "./seats";
import type { DeskContext } from "./state";

const MOST_NAMED = 8; // if more boards are unfinished, they are counted and not listed

export function askMatchResult(
  { state, askQuestion }: DeskContext,
  round: number,
  { board, players, result, has_desks_result, has_moves, ways }: DeskMatch,
) {
  const isPlayoff = round > (state.event?.settings.rounds ?? round);
  const bestOf = state.event?.settings.best_of ?? 1;
  const needed = Math.floor(bestOf / 2) + 1;
  const enter = (text: string) =>
    state.order({ action: "result", round, board: board!, players, text });
  const answer = (label: string, text: string) =>
    button(label, () => {
      if (!has_moves) return enter(text);
      askQuestion(
        `${players.join(" – ")} has moves on record, and stands at ${result}. Overrule that? ${label}.`,
        [button("Overrule it", () => enter(text), "primary")],
      );
    });
  const wins = Array.from({ length: bestOf - needed + 1 }, (_, lost) => {
    const score = bestOf > 1 ? ` ${needed}–${lost}` : "";
    return [
      answer(`${players[0]} won${score}`, `${needed}-${lost}`),
      answer(`${players[1]} won${score}`, `${lost}-${needed}`),
    ];
  });
  const now = result ? `Now: ${players.join(" – ")}, ${result}.` : "It has none yet.";
  askQuestion(`Board ${board}: the result of the whole match. ${now}`, [
    ...wins.flat(),
    answer(`${players[0]} did not come`, "-:+"),
    answer(`${players[1]} did not come`, "+:-"),
    ...(isPlayoff ? [] : [answer("Drawn", `${bestOf / 2}-${bestOf / 2}`)]),
    answer("Neither came", "0-0"),
    ...(has_desks_result ? [button("Take back the desk's result", () => enter("*"))] : []),
    ...ways.map(({ key, way, label }) =>
      button(label, () => state.order({ action: "settle", key, way })),
    ),
  ]);
}

function matchLine(desk: DeskContext, round: number, match: DeskMatch) {
  const { board, players, result, status, is_struck } = match;
  const isBye = players.length < 2;
  const key = !isBye && !is_struck && button("Result", () => askMatchResult(desk, round, match));
  if (key) key.ariaLabel = `Result of board ${board}`;
  const number = element("span", { className: "number" }, isBye ? "Bye" : String(board));
  const progress = (!isBye || is_struck) && element("small", {}, result || "not started");
  const names = element("span", { className: "names" }, players.join(" – "), progress);
  return element("div", { className: `line ${is_struck ? "struck" : status}` }, number, names, key);
}

/** Return the reasons why the next round cannot be paired yet, as sentences. */
function obstacles({ rounds, disputes, doubts }: DeskEvent) {
  const waiting = rounds.flatMap(({ title, matches }) => {
    const open = matches.filter(({ status }) => status !== "decided" && status !== "disputed");
    const numbers = open.map(({ board }) => board).join(", ");
    const boards = open.length > MOST_NAMED ? `${open.length} boards` : `boards ${numbers}`;
    return open.length ? `${title} waits for ${open[1] ? boards : `board ${numbers}`}.` : [];
  });
  const isStopped = disputes.length > 0 || doubts.some((doubt) => doubt.stops);
  return isStopped ? ["First settle what is marked in red above.", ...waiting] : waiting;
}

/** Set up the view of the rounds, and return the function that draws it. */
export function roundsView(desk: DeskContext) {
  const { root, state, askQuestion, device } = desk;
  const parts = partsIn(root, {
    "hand-in": "button",
    download: "button",
    winners: "p",
    pair: "button",
    display: "button",
    sheets: "a",
    waiting: "p",
    undo: "button",
    unpair: "button",
    "round-title": "h2",
    rounds: "select",
    matches: "div",
    changes: "div",
    noted: "details",
    notes: "ul",
  });

  parts.rounds.onchange = () => state.showRound(parts.rounds.selectedIndex + 1);
  onClicks(root, {
    pair() {
      const [round, open] = [state.latestRound, state.event?.doubts.length ?? 0];
      const pair = () => {
        state.round = null;
        state.order({ action: "pair", round });
      };
      if (!open) return pair();
      const things = open > 1 ? `${open} things are` : "One thing is";
      askQuestion(`${things} still to settle, and may change the table or the pairing.`, [
        button("Pair all the same", pair),
      ]);
    },
    unpair() {
      const round = state.latestRound;
      askQuestion("Take back the pairing of this round?", [
        button("Unpair it", () => state.order({ action: "unpair", round }), "primary"),
      ]);
    },
    undo() {
      const { seen, last_change } = state.event!;
      askQuestion(`Take this back? ${last_change}`, [
        button("Take it back", () => state.order({ action: "undo", seen }), "primary"),
      ]);
    },
    swap: () => offerSwap(desk),
    display: () => state.show("poster"),
    publish: () => (device ? device.downloadSite() : state.order({ action: "publish" })),
    download: () => device?.downloadEvent(),
  });

  return (event: DeskEvent) => {
    const { rounds, next, winners, notes, last_change } = event;
    const waiting = obstacles(event);
    const round = Math.min(state.round ?? Infinity, rounds.length);
    const { title = "No round is paired yet", matches = [] } = rounds[round - 1] ?? {};
    const titles = rounds.map((one) => one.title);
    say(parts.winners, winners.length > 0 && `The event is won by ${winners.join(" and ")}.`);
    say(parts.pair, next && `Pair ${next.replace(/^(?!Round)/, "the ").toLowerCase()}`);
    parts.pair.disabled = waiting.length > 0;
    say(parts.waiting, waiting.join(" "));
    say(parts.undo, last_change && `Undo: ${last_change}`);
    parts.download.hidden = !device;
    parts.display.hidden = parts.sheets.hidden = parts["hand-in"].hidden = !rounds.length;
    parts["round-title"].textContent = title;
    refill(parts.rounds, titles, () => titles.map((text) => new Option(text)));
    parts.rounds.hidden = rounds.length < 2;
    parts.rounds.selectedIndex = round - 1;
    refill(parts.matches, [round, matches], () =>
      matches.map((match) => matchLine(desk, round, match)),
    );
    parts.changes.hidden = !matches.length || round < rounds.length;
    parts.unpair.hidden = matches.some(isBegun);
    parts.noted.hidden = !notes.length;
    refill(parts.notes, notes, () => notes.map((note) => element("li", {}, note)));
  };
}
