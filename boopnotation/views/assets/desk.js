// Drawing the desk, and the pairings for a screen or a printer.

/** @param {DeskEvent} event */
function drawEvent(event) {
  const { rounds, obstacles, winners } = event;
  const round = Math.min(desk.round ?? Infinity, rounds.length);
  const { title = "No round is paired yet", matches = [] } = rounds[round - 1] ?? {};
  say(byId("winners"), winners.length > 0 && `The event is won by ${winners.join(" and ")}.`);
  say(byId("pair"), event.next && `Pair ${event.next.replace(/^(?!Round)/, "the ").toLowerCase()}`);
  byId("pair").disabled = obstacles.length > 0;
  const more = obstacles.length > 4 ? [`and ${obstacles.length - 3} more.`] : obstacles.slice(3);
  say(byId("waiting"), obstacles.length > 0 && ["Waiting for:", ...obstacles.slice(0, 3), ...more].join("\n"));
  byId("display").hidden = byId("sheets").hidden = !rounds.length;
  byId("round-title").textContent = title;
  const titles = rounds.map((one) => one.title);
  refill(byId("rounds"), titles, () => titles.map((text) => new Option(text)));
  Object.assign(byId("rounds"), { hidden: rounds.length < 2, selectedIndex: round - 1 });
  refill(byId("matches"), [round, matches], () => matches.map((match) => matchLine(round, match)));
  byId("changes").hidden = !round || round < rounds.length;
  const disputed = rounds.flatMap((one, at) => one.matches.flatMap((match) => (match.disputes.length ? [{ at, match }] : [])));
  refill(byId("disputes"), disputed, () =>
    disputed.flatMap(({ at, match }) => match.disputes.map((dispute) => disputeCard(titles[at], at + 1, match, dispute))),
  );
  refill(byId("notes"), event.notes, () => event.notes.map((note) => element("li", {}, note)));
  refill(byId("players"), event.players, () => event.players.map(playerLine));
}

/** @param {DeskEvent} event @param {Desk["links"]} links */
function drawPoster({ rounds }, links) {
  const { title = "", matches = [] } = rounds.at(-1) ?? {};
  /** @param {"th" | "td"} tag @param {string[]} cells */
  const row = (tag, cells) => element("tr", {}, ...cells.map((cell) => element(tag, {}, cell)));
  byId("poster-title").textContent = `${title}. Orange starts.`;
  refill(byId("poster"), matches, () => [
    row("th", ["Board", "Orange", "Gray", ""]),
    ...matches.map(({ board, players, result }) => row("td", players[1] ? [String(board), ...players, result] : ["Bye", players[0], "", ""])),
  ]);
  const [link, picture] = links[byId("whose").value];
  if (byId("code").getAttribute("src") !== picture) byId("code").src = picture;
  byId("caption").textContent = byId("whose").value === "scorers" ? "Scan, and tap your board to score it." : `Follow the games at ${link}`;
}

desk.onChange = () => {
  if (!desk.state) return;
  const { event, error, links } = desk.state;
  byId("setup").hidden = Boolean(error) || (Boolean(event) && desk.view !== "settings");
  byId("event").hidden = !event || desk.view !== "desk";
  byId("screen").hidden = !event || desk.view !== "screen";
  byId("entrants").hidden = Boolean(event);
  byId("unset").hidden = !event;
  byId("setup-title").textContent = event ? "Settings" : "Start an event";
  byId("create").textContent = event ? "Save settings" : "Start the event";
  if (!event) return;
  byId("name").textContent = event.settings.name;
  byId("about").textContent = event.about;
  drawEvent(event);
  drawPoster(event, links);
};

byId("rounds").onchange = () => {
  desk.round = byId("rounds").selectedIndex + 1 < latestRound() ? byId("rounds").selectedIndex + 1 : null;
  desk.onChange();
};
byId("whose").onchange = desk.onChange;
byId("display").onclick = () => showView("screen");
byId("back").onclick = () => showView("desk");
byId("print").onclick = () => print();
byId("publish").onclick = () => order({ action: "publish" });

async function keepDrawn() {
  for (; ; await pause(1000)) if (!desk.isBusy) await refreshDesk();
}
keepDrawn();
