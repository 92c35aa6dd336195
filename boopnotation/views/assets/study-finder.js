// The order of the games, and finding one by player, round or result.

/** `3`, `R3` and `Round 3` are one. A final has no number, and comes last. @param {string | undefined} text */
const numberIn = (text) => (text ? Number(text.match(/^(?:round|rnd|rd|r|game|g)?\W*(\d+(?:\.\d+)?)/i)?.[1] ?? 1e9) : 0);

/** By event, then by day where all have one, by round, board and game, and then as they are written. */
function inPlayingOrder() {
  const tags = games.map((game) => recordOf(game).tags);
  /** @param {string} name */
  const byFirstUse = (name) => new Map([...new Set(tags.map((own) => own[name]))].map((value, at) => [value, at]));
  const [events, rounds] = [byFirstUse("Event"), byFirstUse("Round")];
  const isDated = tags.every(({ Date }) => /^\d{4}-\d\d-\d\d$/.test(Date ?? ""));
  const keys = tags.map(({ Event, Date, Round, Board, Game }, at) => [
    events.get(Event) ?? 0,
    isDated ? Number(Date?.replaceAll("-", "")) : 0,
    numberIn(Round),
    numberIn(Round) < 1e9 ? 0 : (rounds.get(Round) ?? 0),
    numberIn(Board),
    Board ? numberIn(Game) : 0,
    at,
  ]);
  keys.sort((one, other) => one.map((value, at) => value - other[at]).find(Boolean) ?? 0);
  return keys.map((key) => games[key[6]]);
}

/** Without case or accents. @param {string} text */
const wordsIn = (text) => text.normalize("NFKD").toLowerCase().replace(/\p{M}/gu, "").match(/[\p{L}\p{N}]+/gu) ?? [];

/** @param {string | undefined} round */
const roundName = (round) => (!round || numberIn(round) === 1e9 ? (round ?? "") : `Round ${numberIn(round)}`);

/** @type {{ row: HTMLElement, names: string[][], tags: Tags }[]} */
let listed = [];

function listGames() {
  const solved = solvedPuzzles();
  listed = inPlayingOrder().map((game) => {
    const record = recordOf(game);
    const { tags } = record;
    const about = SETTING.title ? aboutOf(withTags(record, { Event: "" })) : aboutOf(record);
    const facts = [about, !isPuzzle(record) && counted(record.moves.length, "move"), game.changed && (isParted(game) ? "your version" : "changed")];
    const result = isPuzzle(record) ? (solved.includes(game.id) ? "Solved" : "") : tags.Result;
    const row = element("a", { href: gameLink(game) }, element("strong", {}, nameOf(record)), element("b", {}, result), element("small", {}, facts.filter(Boolean).join(" · ")));
    if (game === view.game) row.setAttribute("aria-current", "true");
    return { row, names: [tags.Orange, tags.Gray, tags.Solver].map((name) => wordsIn(name ?? "")), tags };
  });
  const [menu, chosen] = [byId("round"), byId("round").value];
  const rounds = [...new Set(listed.map(({ tags }) => roundName(tags.Round)))].filter(Boolean);
  menu.replaceChildren(new Option("Any round", ""), ...rounds.map((name) => new Option(name, name, false, name === chosen)));
  filterGames();
}

function filterGames() {
  const [typed, round, result] = [wordsIn(byId("player").value), byId("round").value, byId("result").value];
  /** A number is whole, or Bot 1 would find Bot 12. @param {string[]} name */
  const fits = (name) => typed.every((part) => name.some((word) => (/^\d+$/.test(part) ? word === part : word.startsWith(part) || (part > "\u2e80" && word.includes(part)))));
  const found = listed.filter(({ names, tags }) => {
    const own = COLORS.filter((_, at) => fits(names[at]));
    /** @type {Record<string, (string | undefined)[]>} */
    const results = { won: own.map((color) => WINS[color]), lost: own.map((color) => WINS[opponentOf(color)]) };
    return fits(names.flat()) && (!round || round === roundName(tags.Round)) && (!result || (results[result] ?? [result]).includes(tags.Result));
  });
  byId("found").replaceChildren(...found.map(({ row }) => row));
  byId("count").textContent = `${found.length.toLocaleString("en")} of ${games.length.toLocaleString("en")} games`;
}

byId("find").onclick = () => {
  listGames();
  byId("finder").showModal();
  byId("found").querySelector("[aria-current]")?.scrollIntoView({ block: "center" });
};
byId("filters").oninput = filterGames;
byId("filters").onsubmit = (event) => {
  event.preventDefault();
  byId("found").querySelector("a")?.click();
};
byId("found").onclick = (event) => {
  const link = controlAt(event.target);
  if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  byId("finder").close();
  follow(link.hash);
};

/** @param {number} steps */
function turnToGame(steps) {
  const all = inPlayingOrder();
  const game = all[all.indexOf(view.game) + steps];
  if (game) follow(gameLink(game));
}

