// Finding a game by player, round or result.

import { WINS, withTags, type Tags } from "../core/record";
import { COLORS, opponentOf } from "../core/rules";
import { counted } from "../core/words";
import { controlAt, element, partsIn } from "../ui/dom";
import { aboutOf, isPuzzle, nameOf, recordOf, roundName, type StudyGame } from "./games";
import type { Study } from "./state";
import { joinFacts, type StudyView } from "./view";

/** `result` may also be that the player `won` or `lost`. What is empty fits any game. */
export type Search = { player: string; round: string; result: string };

/** Words from here on, as in Chinese and Japanese, have no spaces between them. */
const FIRST_UNSPACED = "\u2e80";

/** Without case or accents. */
const wordsIn = (text = ""): string[] =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .match(/[\p{L}\p{N}]+/gu) ?? [];

function fitsWord(typed: string, word: string) {
  if (/^\d+$/.test(typed)) return word === typed; // or Bot 1 would find Bot 12
  return typed > FIRST_UNSPACED ? word.includes(typed) : word.startsWith(typed);
}

/** Gives a test of whether a game fits a search. Its names are read once, not for each key. */
export function searchable(tags: Tags) {
  const names = { orange: wordsIn(tags.Orange), gray: wordsIn(tags.Gray) };
  const anyName = [...names.orange, ...names.gray, ...wordsIn(tags.Solver)];
  return ({ player, round, result }: Search) => {
    const typed = wordsIn(player);
    const fits = (name: string[]) =>
      typed.every((part) => name.some((word) => fitsWord(part, word)));
    if (!fits(anyName) || (round && round !== roundName(tags.Round))) return false;
    const own = COLORS.filter((color) => fits(names[color]));
    if (result === "won") return own.some((color) => tags.Result === WINS[color]);
    if (result === "lost") return own.some((color) => tags.Result === WINS[opponentOf(color)]);
    return !result || result === tags.Result;
  };
}

function rowFor(study: Study, game: StudyGame, isSolved: boolean) {
  const record = recordOf(game);
  const facts = joinFacts(
    aboutOf(study.setting.title ? withTags(record, { Event: "" }) : record),
    !isPuzzle(record) && counted(record.moves.length, "move"),
    game.changed && (study.isParted(game) ? "your version" : "changed"),
  );
  const row = element(
    "a",
    { href: study.linkToGame(game) },
    element("strong", {}, nameOf(record)),
    element("b", {}, isPuzzle(record) ? isSolved && "Solved" : record.tags.Result),
    element("small", {}, facts),
  );
  if (game === study.game) row.setAttribute("aria-current", "true");
  return row;
}

export function finderView(view: StudyView) {
  const { page, study } = view;
  const parts = partsIn(page.root, {
    find: "button",
    finder: "dialog",
    filters: "form",
    player: "input",
    round: "select",
    result: "select",
    count: "p",
    found: "div",
  });
  let listed: { row: HTMLElement; fits: (search: Search) => boolean }[] = [];

  function listGames() {
    const [games, solved] = [study.games.inPlayingOrder(), study.games.solvedIds()];
    listed = games.map((game) => ({
      row: rowFor(study, game, solved.includes(game.id)),
      fits: searchable(recordOf(game).tags),
    }));
    const rounds = new Set(
      games.map((game) => roundName(recordOf(game).tags.Round)).filter(Boolean),
    );
    const chosen = parts.round.value;
    parts.round.replaceChildren(
      new Option("Any round", ""),
      ...Array.from(rounds, (name) => new Option(name, name, false, name === chosen)),
    );
  }

  function filterGames() {
    const search = {
      player: parts.player.value,
      round: parts.round.value,
      result: parts.result.value,
    };
    const found = listed.filter(({ fits }) => fits(search));
    parts.found.replaceChildren(...found.map(({ row }) => row));
    parts.count.textContent = `${found.length.toLocaleString("en")} of ${listed.length.toLocaleString("en")} games`;
  }

  function show() {
    listGames();
    filterGames();
    parts.finder.showModal();
    parts.found.querySelector("[aria-current]")?.scrollIntoView({ block: "center" });
  }

  parts.find.onclick = () => {
    page.navigation.remember();
    study.isListing = true;
    view.draw();
  };
  parts.finder.onclose = () => {
    if (!study.isListing || parts.finder.open) return;
    study.isListing = false;
    view.draw();
    page.navigation.forget();
  };
  parts.filters.oninput = filterGames;
  parts.filters.onsubmit = (event) => {
    event.preventDefault();
    parts.found.querySelector("a")?.click();
  };
  parts.found.onclick = (event) => {
    const link = controlAt(event.target);
    if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    study.visit(link.hash);
    scrollTo(0, 0);
  };

  return function draw() {
    parts.find.hidden = study.games.all.length < 2;
    if (!study.isListing) parts.finder.close();
    else if (!parts.finder.open) show();
  };
}
