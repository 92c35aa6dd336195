// Finding a game by player, round or result.

import { roundName, type GameFilter, searchable } from "../core/finding";
import { withTags } from "../core/record";
import { counted } from "../core/words";
import { controlAt, element, partsIn } from "../ui/dom";
import { aboutOf, isPuzzle, nameOf, recordOf, type StudyGame } from "./games";
import type { Study } from "./state";
import { joinFacts, type StudyView } from "./view";

function changeWords(study: Study, game: StudyGame) {
  if (study.isOrphaned(game)) return "your version";
  return study.isLeftOver(game) ? "changed, of an earlier file" : "changed";
}

function rowFor(study: Study, game: StudyGame, isSolved: boolean) {
  const record = recordOf(game);
  const facts = joinFacts(
    aboutOf(study.setting.title ? withTags(record, { Event: "" }) : record),
    !isPuzzle(record) && counted(record.moves.length, "move"),
    game.changed && changeWords(study, game),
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
  let listed: { row: HTMLElement; fits: (search: GameFilter) => boolean }[] = [];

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
