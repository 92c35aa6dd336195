// A round's matches: results, disputes, and changes of seats.

/** @param {number} round @param {DeskMatch} match */
function askMatchResult(round, { board, players, status }) {
  const bestOf = desk.state?.event?.settings.best_of ?? 1;
  const needed = Math.floor(bestOf / 2) + 1;
  /** @param {string} label @param {string} text */
  const answer = (label, text) => button(label, () => order({ action: "result", round, board, text }));
  const wins = Array.from({ length: bestOf - needed + 1 }, (_, lost) => {
    const score = bestOf > 1 ? ` ${needed}–${lost}` : "";
    return [answer(`${players[0]} won${score}`, `${needed}-${lost}`), answer(`${players[1]} won${score}`, `${lost}-${needed}`)];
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

/** @param {number} round @param {DeskMatch} match */
function matchLine(round, match) {
  const { board, players, result, status } = match;
  const isBye = players.length < 2;
  const key = !isBye && button("Result", () => askMatchResult(round, match));
  if (key) key.ariaLabel = `Result of board ${board}`;
  const names = element("span", { className: "names" }, players.join(" – "), !isBye && element("small", {}, result || "not started"));
  return element("div", { className: `line ${status}` }, element("span", { className: "number" }, isBye ? "Bye" : String(board)), names, key);
}

/** The moves that not every sheet has are marked. @param {Dispute["sheets"][number]} sheet @param {Dispute["sheets"]} all */
function sheetSide({ file, verdict, moves, scene }, all) {
  const picture = scene && element("div", { className: "bed small" });
  if (picture) new Bed(picture).show(scene);
  const marked = moves.flatMap((move, index) => {
    const text = index ? move.replace(/^\d+\.\.\. /, "") : move;
    return [all.some((other) => other.moves.length && other.moves[index] !== move) ? element("mark", {}, text) : text, " "];
  });
  const parts = [element("strong", {}, verdict), element("p", { className: "soft" }, file), picture, element("p", {}, ...marked)];
  return element("div", {}, ...parts);
}

/** @param {string} title @param {number} round @param {DeskMatch} match @param {Dispute} dispute */
function disputeCard(title, round, match, { game, sheets }) {
  const { board, players } = match;
  const rulings = [[`${players[0]} won this game`, "1-0"], ["It was drawn", "1/2-1/2"], [`${players[1]} won this game`, "0-1"]];
  const keys =
    game === null
      ? [button("Settle the match", () => askMatchResult(round, match))]
      : rulings.map(([label, text]) => button(label, () => order({ action: "result", round, board, game, text })));
  return element(
    "div",
    { className: "card" },
    element("strong", {}, `To settle: ${title}, board ${board}, ${players.join(" – ")}`),
    element("div", { className: "sides" }, ...sheets.map((sheet) => sheetSide(sheet, sheets))),
    element("div", { className: "row" }, ...keys),
  );
}

byId("pair").onclick = () => {
  desk.round = null;
  order({ action: "pair", round: latestRound() });
};
byId("undo").onclick = () => {
  const round = latestRound();
  askQuestion("Take back the pairing of this round?", [button("Undo it", () => order({ action: "undo", round }), "primary")]);
};
byId("swap").onclick = () => {
  const round = latestRound();
  const names = desk.state?.event?.rounds.at(-1)?.matches.flatMap((match) => match.players) ?? [];
  for (const id of /** @type {const} */ (["one", "other"])) byId(id).replaceChildren(...names.map((name) => new Option(name, name)));
  byId("other").selectedIndex = 1;
  byId("swapping").onsubmit = (event) => {
    event.preventDefault();
    byId("seats").close();
    order({ action: "swap", round, names: [byId("one").value, byId("other").value] });
  };
  byId("seats").showModal();
};
byId("unswap").onclick = () => byId("seats").close();

