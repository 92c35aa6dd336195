// The study board: its state, and the views that are drawn from it after every change.

import { withTags } from "../core/record";
import { detailsOf } from "../core/record-words";
import { counted } from "../core/words";
import type { GivenGame, StudySetting } from "../replies";
import { partsIn } from "../ui/dom";
import { type Context, mountPage, type Unmount } from "../ui/page";
import { bedView } from "./bed-view";
import { editingView } from "./editing-view";
import { engineView } from "./engine-view";
import { finderView } from "./finder-view";
import { Games, isPuzzle, nameOf } from "./games";
import { graphView } from "./graph-view";
import { listenToKeyboard } from "./keyboard";
import { notesView } from "./notes-view";
import { openingView } from "./opening-view";
import { practiceView } from "./practice-view";
import { offerDownloads, offerSharing, savingView } from "./saving-view";
import { Study } from "./state";
import { UndoHistory } from "./undo";
import { joinFacts, studyView, type StudyView } from "./view";
import markup from "./study.html";

export interface StudyContext extends Context {
  setting: StudySetting;
  games: GivenGame[];
  /** The way back. */
  home: [link: string, label: string] | null;
  /** The link to the game's scoring. */
  board: string | null;
}

function headerView({ page, study }: StudyView, { home, board }: StudyContext) {
  const parts = partsIn(page.root, { home: "a", scoring: "a", title: "h1", details: "p" });
  if (home)
    Object.assign(parts.home, { href: home[0], textContent: `‹ ${home[1]}`, hidden: false });
  if (board) Object.assign(parts.scoring, { href: board, hidden: false });

  return function draw() {
    const { record, games, rules } = study;
    const event = games.all.length > 1 && study.setting.title;
    const ownEvent = (record.tags.Event || isPuzzle(record)) && event;
    const puzzleNumber = isPuzzle(record) && games.inPlayingOrder().indexOf(study.game) + 1;
    parts.title.textContent = ownEvent || nameOf(record);
    parts.details.textContent = joinFacts(
      puzzleNumber !== false && `Puzzle ${puzzleNumber} of ${games.all.length}`,
      ownEvent
        ? detailsOf(withTags(record, { Event: "" }))
        : !isPuzzle(record) && detailsOf(record),
      rules !== "instant-win" && `${rules} rules`,
    );
    page.navigation.setTitle(event || joinFacts(nameOf(record), record.tags.Event));
  };
}

function followOtherTabs({ page, study }: StudyView) {
  const { place } = study.games;
  page.storage.onChange((name) => {
    if (name === `opened ${place}` || name === `saved ${place}`) page.navigation.reload();
    if (name === `changes ${place}`) study.takeOtherTabsChanges();
  }, page.signal);
}

export function mountStudy(parent: Element, context: StudyContext): Unmount {
  const { setting, storage, navigation } = context;
  const given = { games: context.games, problems: setting.problems };
  const games = new Games(given, storage, setting.place ?? navigation.here().pathname);
  const study = new Study(setting, games, new UndoHistory(games, storage.tab));

  const page = mountPage(parent, context, "playing study-page", markup);
  const view = studyView(page, study);
  const bed = bedView(view);
  const engine = engineView(view);
  const opening = openingView(view);
  const saving = savingView(view);
  const drawHeader = headerView(view, context);
  const drawFinder = finderView(view);
  const drawGraph = graphView(view);
  const drawNotes = notesView(view, engine);
  const drawEditing = editingView(view);
  const drawPractice = practiceView(view);

  function draw() {
    page.root.classList.toggle("practising", Boolean(study.practice));
    drawHeader();
    drawFinder();
    opening.draw();
    saving.draw();
    drawGraph();
    if (study.practice) {
      bed.drawPractice(study.practice);
    } else {
      bed.drawStep(engine.draw());
      drawEditing();
      drawNotes();
    }
    drawPractice();
    navigation.rewrite(study.linkTo());
  }

  study.listener = { draw, tell: view.tell };
  offerDownloads(view);
  offerSharing(view);
  listenToKeyboard(view, bed);
  followOtherTabs(view);
  for (const key of page.root.querySelectorAll("[data-closes]")) {
    key.addEventListener("click", () => key.closest("dialog")?.close());
  }
  page.onLeave(() => study.history.store());
  navigation.onHashChange(() => study.follow(navigation.here().hash), page.signal);

  study.follow(navigation.here().hash);
  if (games.problems.errors && !games.originals.length) opening.showProblems(games.problems);
  saving.offerOverwritten();
  const parted = games.all.filter((game) => study.isParted(game)).length;
  if (parted) {
    view.tell(
      `You had changed ${counted(parted, "game")} that this page no longer has as it was. Your version is under Games.`,
    );
  }
  return page.unmount;
}
