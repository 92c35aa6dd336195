// The rounds: pairing, results, disputes, and changes of seats.

import type { DeskEvent, DeskMatch, Dispute } from "../replies";
import { Bed } from "../ui/bed";
import { button, element, onClicks, partsIn, refill, say } from "../ui/dom";
import type { Organising } from "./state";

type ScoreSheet = Dispute["sheets"][number];

function askMatchResult(
  { state, askQuestion }: Organising,
  round: number,
  { board, players, status }: DeskMatch,
) {
  const bestOf = state.event?.settings.best_of ?? 1;
  const needed = Math.floor(bestOf / 2) + 1;
  const answer = (label: string, text: string) =>
    button(label, () => state.order({ action: "result", round, board: board!, text }));
  const wins = Array.from({ length: bestOf - needed + 1 }, (_, lost) => {
    const score = bestOf > 1 ? ` ${needed}–${lost}` : "";
    return [
      answer(`${players[0]} won${score}`, `${needed}-${lost}`),
      answer(`${players[1]} won${score}`, `${lost}-${needed}`),
    ];
  });
  askQuestion(`Board ${board}: the result of the whole match`, [
    ...wins.flat(),
    answer(`${players[0]} did not come`, "orange forfeits"),
    answer(`${players[1]} did not come`, "gray forfeits"),
    answer("Drawn", `${bestOf / 2}-${bestOf / 2}`),
    answer("Neither came", "0-0"),
    ...(status === "waiting" ? [] : [answer("Take back the desk's result", "*")]),
  ]);
}

function matchLine(desk: Organising, round: number, match: DeskMatch) {
  const { board, players, result, status } = match;
  const isBye = players.length < 2;
  const key = !isBye && button("Result", () => askMatchResult(desk, round, match));
  if (key) key.ariaLabel = `Result of board ${board}`;
  const number = element("span", { className: "number" }, isBye ? "Bye" : String(board));
  const progress = !isBye && element("small", {}, result || "not started");
  const names = element("span", { className: "names" }, players.join(" – "), progress);
  return element("div", { className: `line ${status}` }, number, names, key);
}

/** The moves that not every sheet has are marked. */
function sheetSide({ file, verdict, moves, scene }: ScoreSheet, all: ScoreSheet[]) {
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
    element("strong", {}, verdict),
    element("p", { className: "soft" }, file),
    picture,
    element("p", {}, ...marked),
  );
}

function disputeCard(
  desk: Organising,
  title: string,
  round: number,
  match: DeskMatch,
  { game, sheets }: Dispute,
) {
  const { board, players } = match;
  const rulings = [
    [`${players[0]} won this game`, "1-0"],
    ["It was drawn", "1/2-1/2"],
    [`${players[1]} won this game`, "0-1"],
  ];
  const keys =
    game === null
      ? [button("Settle the match", () => askMatchResult(desk, round, match))]
      : rulings.map(([label, text]) =>
          button(label, () =>
            desk.state.order({ action: "result", round, board: board!, game, text }),
          ),
        );
  return element(
    "div",
    { className: "card" },
    element("strong", {}, `To settle: ${title}, board ${board}, ${players.join(" – ")}`),
    element("div", { className: "sides" }, ...sheets.map((sheet) => sheetSide(sheet, sheets))),
    element("div", { className: "row" }, ...keys),
  );
}

function waitingWords(obstacles: string[]) {
  const more = obstacles.length > 4 ? [`and ${obstacles.length - 3} more.`] : obstacles.slice(3);
  return ["Waiting for:", ...obstacles.slice(0, 3), ...more].join("\n");
}

function offerSwap({ root, state }: Organising) {
  const parts = partsIn(root, {
    seats: "dialog",
    swapping: "form",
    one: "select",
    other: "select",
    unswap: "button",
  });
  const round = state.latestRound;
  const names = state.event?.rounds.at(-1)?.matches.flatMap((match) => match.players) ?? [];
  for (const select of [parts.one, parts.other])
    select.replaceChildren(...names.map((name) => new Option(name, name)));
  parts.other.selectedIndex = 1;
  parts.swapping.onsubmit = (event) => {
    event.preventDefault();
    parts.seats.close();
    state.order({ action: "swap", round, names: [parts.one.value, parts.other.value] });
  };
  parts.unswap.onclick = () => parts.seats.close();
  parts.seats.showModal();
}

/** Gives the function that draws them. */
export function roundsView(desk: Organising) {
  const { root, state, askQuestion } = desk;
  const parts = partsIn(root, {
    winners: "p",
    pair: "button",
    display: "button",
    sheets: "a",
    waiting: "p",
    disputes: "div",
    "round-title": "h2",
    rounds: "select",
    matches: "div",
    changes: "div",
    notes: "ul",
  });

  parts.rounds.onchange = () => state.showRound(parts.rounds.selectedIndex + 1);
  onClicks(root, {
    pair() {
      state.round = null;
      state.order({ action: "pair", round: state.latestRound });
    },
    undo() {
      const round = state.latestRound;
      const undo = button("Undo it", () => state.order({ action: "undo", round }), "primary");
      askQuestion("Take back the pairing of this round?", [undo]);
    },
    swap: () => offerSwap(desk),
    display: () => state.show("poster"),
    publish: () => state.order({ action: "publish" }),
  });

  return ({ rounds, next, obstacles, winners, notes }: DeskEvent) => {
    const round = Math.min(state.round ?? Infinity, rounds.length);
    const { title = "No round is paired yet", matches = [] } = rounds[round - 1] ?? {};
    const titles = rounds.map((one) => one.title);
    say(parts.winners, winners.length > 0 && `The event is won by ${winners.join(" and ")}.`);
    say(parts.pair, next && `Pair ${next.replace(/^(?!Round)/, "the ").toLowerCase()}`);
    parts.pair.disabled = obstacles.length > 0;
    say(parts.waiting, obstacles.length > 0 && waitingWords(obstacles));
    parts.display.hidden = parts.sheets.hidden = !rounds.length;
    parts["round-title"].textContent = title;
    refill(parts.rounds, titles, () => titles.map((text) => new Option(text)));
    parts.rounds.hidden = rounds.length < 2;
    parts.rounds.selectedIndex = round - 1;
    refill(parts.matches, [round, matches], () =>
      matches.map((match) => matchLine(desk, round, match)),
    );
    parts.changes.hidden = !round || round < rounds.length;
    const disputed = rounds.flatMap((one, at) =>
      one.matches.flatMap((match) => match.disputes.map((dispute) => ({ at, match, dispute }))),
    );
    refill(parts.disputes, disputed, () =>
      disputed.map(({ at, match, dispute }) =>
        disputeCard(desk, titles[at], at + 1, match, dispute),
      ),
    );
    refill(parts.notes, notes, () => notes.map((note) => element("li", {}, note)));
  };
}
