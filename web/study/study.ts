// The study board: its state, and the views that are drawn from it after every change.

import { isOver, withTags } from "../core/record";
import { detailsOf } from "../core/record-words";
import { saysOutdated } from "../core/review";
import { capital, counted } from "../core/words";
import { endsMainLine } from "../core/tree";
import type { GivenGame, StudySetting } from "../replies";
import { controlAt, partsIn, say } from "../ui/dom";
import { type Context, mountPage, type Unmount } from "../ui/page";
import { bedView } from "./bed-view";
import { editingView } from "./editing-view";
import { engineView } from "./engine-view";
import { explorerView } from "./explorer-view";
import { offerDownloads, offerSharing } from "./exporting-view";
import { finderView } from "./finder-view";
import { Games, isPuzzle, nameOf } from "./games";
import { graphView, hasEvaluations } from "./graph-view";
import type { Host } from "./host";
import { listenToKeyboard } from "./keyboard";
import { notesView } from "./notes-view";
import { openingView } from "./opening-view";
import { playView } from "./play-view";
import { practiceView } from "./practice-view";
import { savingView } from "./saving-view";
import { setupView } from "./setup-view";
import { Study } from "./state";
import { UndoHistory } from "./undo";
import { joinFacts, studyView, type StudyView } from "./view";
import markup from "./study.html";

export interface StudyContext extends Context {
  setting: StudySetting;
  games: GivenGame[];
  /** The club's name, on a published site. */
  club?: string;
  /** The way back. */
  home: [link: string, label: string] | null;
  /** The link to the game's scoring. */
  board: string | null;
  host?: Host;
}

/** The keys that an address may press, as in `#do=review`. */
const FIRST_STEPS = ["open", "review", "share", "explore"];

function headerView({ page, study }: StudyView, { club, home, board }: StudyContext) {
  const parts = partsIn(page.root, {
    club: "p",
    home: "a",
    scoring: "a",
    title: "h1",
    details: "p",
  });
  say(parts.club, club);
  if (home) Object.assign(parts.home, { href: home[0], textContent: home[1], hidden: false });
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
    const title = event || joinFacts(nameOf(record), record.tags.Event);
    page.navigation.setTitle(club ? `${title} · ${club}` : title);
  };
}

/** At both ends of a game, the one choice of the menu that is likeliest to be wanted is on the card. */
function menuView({ page, study }: StudyView) {
  const parts = partsIn(page.root, {
    more: "button",
    menu: "dialog",
    next: "button",
    guide: "button",
    retry: "button",
    review: "button",
    resume: "button",
    open: "button",
  });
  parts.more.onclick = () => parts.menu.showModal();
  parts.menu.addEventListener(
    "click",
    ({ target, clientX, clientY }) => {
      const { left, right, top, bottom } = parts.menu.getBoundingClientRect();
      const isInside = clientX > left && clientX < right && clientY > top && clientY < bottom;
      if (controlAt(target) || (target === parts.menu && !isInside)) parts.menu.close();
    },
    true, // before a choice opens a dialog of its own
  );

  function likeliest() {
    const { record, game, step } = study;
    if (!parts.resume.hidden && endsMainLine(step)) return parts.resume;
    if (step.move && !(endsMainLine(step) && isOver(record))) return null;
    if (isPuzzle(record)) return parts.retry;
    if (!game.original && !game.changed) return parts.open;
    const isReviewed = hasEvaluations(record) && !record.preface.some(saysOutdated);
    return isReviewed || parts.review.hidden ? parts.guide : parts.review;
  }

  return function draw() {
    const choice = likeliest();
    parts.next.hidden = !choice || choice.hidden;
    if (!choice) return;
    Object.assign(parts.next, { textContent: choice.textContent, disabled: choice.disabled });
    parts.next.dataset.icon = choice.dataset.icon;
    parts.next.onclick = () => choice.click();
  };
}

function followOtherTabs({ page, study }: StudyView) {
  const { place } = study.games;
  study.host?.own?.onChange(() => study.takeOtherTabsChanges(), page.signal);
  page.storage.onChange((name) => {
    if (name === `opened ${place}` || name === `saved ${place}`) page.navigation.reload();
    if (name === `changes ${place}`) study.takeOtherTabsChanges();
  }, page.signal);
}

export function mountStudy(parent: Element, context: StudyContext): Unmount {
  const { setting, storage, navigation, host } = context;
  const given = { games: context.games, files: setting.files, problems: setting.problems };
  const games = new Games(given, storage, setting.place ?? navigation.here().pathname, host?.own);
  const study = new Study(setting, games, new UndoHistory(games, storage.tab), host);
  const { hash } = navigation.here();

  const page = mountPage(parent, context, "playing study-page", markup);
  const view = studyView(page, study);
  const bed = bedView(view);
  const drawEngine = engineView(view);
  const opening = openingView(view, setupView(view));
  const saving = savingView(view);
  const drawHeader = headerView(view, context);
  const drawFinder = finderView(view);
  const drawGraph = graphView(view);
  const drawNotes = notesView(view);
  const drawMenu = menuView(view);
  const drawEditing = editingView(view);
  const drawPractice = practiceView(view);
  const drawExplorer = explorerView(view);
  const drawPlay = playView(view);

  function draw() {
    page.root.classList.toggle("practising", Boolean(study.practice));
    page.root.classList.toggle("challenging", study.isPlaying);
    drawHeader();
    drawFinder();
    opening.draw();
    saving.draw();
    drawGraph();
    const hints = drawPlay();
    if (hints) {
      bed.drawStep(hints);
    } else if (study.practice) {
      bed.drawPractice(study.practice);
    } else {
      bed.drawStep(drawEngine());
      drawEditing();
      drawExplorer();
      drawNotes();
    }
    drawPractice();
    drawMenu();
    navigation.rewrite(study.address);
  }

  study.listener = { draw, tell: view.tell, remember: navigation.remember };
  offerDownloads(view);
  offerSharing(view);
  listenToKeyboard(view, bed);
  followOtherTabs(view);
  for (const key of page.root.querySelectorAll("[data-closes]")) {
    key.addEventListener("click", () => key.closest("dialog")?.close());
  }
  page.onLeave(() => study.history.store());
  navigation.onHashChange(() => {
    for (const dialog of page.root.querySelectorAll("dialog"))
      if (dialog.id !== "finder") dialog.close();
    study.follow(navigation.here().hash);
  }, page.signal);

  study.follow(hash);
  const first = FIRST_STEPS.find((id) => id === new URLSearchParams(hash.slice(1)).get("do"));
  if (first) partsIn(page.root, { [first]: "button" })[first].click();
  if (host?.isLinked && !study.isBusy && study.step.position.turn)
    view.tell(
      `${capital(study.step.position.turn)} to move. Tap a square to try a move, or play the computer from here in the menu.`,
    );
  if (host?.given) opening.open(host.given);
  if (games.problems.errors && !games.originals.length) opening.showProblems();
  saving.offerOverwritten();
  const parted = games.all.filter((game) => study.isParted(game)).length;
  if (parted) {
    view.tell(
      `You had changed ${counted(parted, "game")} that this page no longer has as it was. Your version is under Games.`,
    );
  }
  return page.unmount;
}
