// The study board: its state, and the views that are drawn from it after every change.

import { isSame } from "../core/merging";
import { isOver, withTags } from "../core/record";
import { detailsOf, unusualRules } from "../core/record-words";
import { seatIn } from "../core/two-players";
import { capital, counted } from "../core/words";
import type { GivenGame, StudySetting } from "../replies";
import { partsIn, say } from "../ui/dom";
import { type Context, mountPage, type Unmount } from "../ui/page";
import { bedView } from "./bed-view";
import { detailsView } from "./details-view";
import { drawingView } from "./drawing-view";
import { editingView } from "./editing-view";
import { engineView } from "./engine-view";
import { explorerView } from "./explorer-view";
import { offerDownloads, offerSharing } from "./exporting-view";
import { faultsView } from "./faults-view";
import { finderView } from "./finder-view";
import { Games, isPuzzle, nameOf, recordOf } from "./games";
import { graphView } from "./graph-view";
import type { Host } from "./host";
import { listenToKeyboard } from "./keyboard";
import { linkView } from "./link-view";
import { menuView } from "./menu-view";
import { notesView } from "./notes-view";
import { offerOpening } from "./opening-view";
import { playView } from "./play-view";
import { practiceView } from "./practice-view";
import { offerPrinting } from "./printing-view";
import { recordingView } from "./recording-view";
import { savingView } from "./saving-view";
import { setupView } from "./setup-view";
import { Study } from "./state";
import { tableView } from "./table-view";
import { joinFacts, studyView, type StudyView } from "./view";
import markup from "./study.html";

interface StudyContext extends Context {
  setting: StudySetting;
  games: GivenGame[];
  /** The club's name, on a published site. */
  club?: string;
  /** The header's link back to the page that the user came from. */
  home: [link: string, label: string] | null;
  /** The link to the page on which this game is scored. */
  board: string | null;
  host?: Host;
}

const SHORTEST_WIN = 5; // single moves, the fewest that can win a game
/** The ids of the buttons that a URL may press when the page opens, as in `#do=review`. */
const ADDRESS_BUTTONS = ["open", "set-up", "review", "share", "explore"];

function headerView({ page, study }: StudyView, { club, home, board }: StudyContext) {
  const parts = partsIn(page.root, {
    club: "p",
    home: "a",
    scoring: "a",
    title: "h1",
    details: "span",
    saving: "span",
  });
  say(parts.club, club);
  if (home) Object.assign(parts.home, { href: home[0], textContent: home[1], hidden: false });
  if (board) Object.assign(parts.scoring, { href: board, hidden: false });

  return function draw() {
    const { record, games, host } = study;
    const event = games.all.length > 1 && study.setting.title;
    const ownEvent = (record.tags.Event || isPuzzle(record)) && event;
    const puzzleNumber = isPuzzle(record) && games.inPlayingOrder().indexOf(study.game) + 1;
    parts.title.textContent = ownEvent || (study.isBlank ? "An empty bed" : nameOf(record));
    say(parts.saving, study.correction.draft ? "Not saved yet" : host?.own?.saving());
    parts.details.textContent = joinFacts(
      puzzleNumber !== false && `Puzzle ${puzzleNumber} of ${games.all.length}`,
      ownEvent
        ? detailsOf(withTags(record, { Event: "" }))
        : !isPuzzle(record) && detailsOf(record),
      unusualRules(record),
    );
    const title = event || joinFacts(nameOf(record), record.tags.Event);
    page.navigation.setTitle(club ? `${title} · ${club}` : title);
  };
}

function followOtherTabs({ page, study }: StudyView, drawHeader: () => void) {
  const [{ place }, own] = [study.games, study.host?.own];
  own?.onChange(() => {
    if (isSame(own.load(), recordOf(study.game))) drawHeader();
    else study.takeOtherTabsChanges();
  }, page.signal);
  page.storage.onChange((name) => {
    if (name === `opened ${place}` || name === `saved ${place}`) page.navigation.reload();
    if (name === `changes ${place}`) study.takeOtherTabsChanges();
  }, page.signal);
}

export function mountStudy(parent: Element, context: StudyContext): Unmount {
  const { setting, storage, navigation, host } = context;
  const given = { games: context.games, files: setting.files, problems: setting.problems };
  const games = new Games(given, storage, setting.place ?? navigation.here().pathname, host?.own);
  const study = new Study(setting, games, storage, host);
  const { hash } = navigation.here();

  const page = mountPage(parent, context, "playing study-page", markup);
  const view = studyView(page, study);
  const bed = bedView(view);
  const drawEngine = engineView(view);
  const faults = faultsView(view);
  const open = offerOpening(view, setupView(view), faults.showProblems);
  const details = detailsView(view);
  const drawRecording = recordingView(view, details.askDetails);
  const saving = savingView(view);
  const drawDownloads = offerDownloads(view);
  const drawHeader = headerView(view, context);
  const drawFinder = finderView(view);
  const drawGraph = graphView(view);
  const drawNotes = notesView(view);
  const drawMenu = menuView(view);
  const drawEditing = editingView(view);
  const drawPractice = practiceView(view);
  const drawExplorer = explorerView(view);
  const drawPlay = playView(view);
  const drawPens = drawingView(view);
  const drawTable = tableView(view);
  const drawLink = linkView(view);

  function draw() {
    const { mode, practice, computer, correction } = study;
    page.root.dataset.mode = mode;
    drawHeader();
    drawFinder();
    faults.draw();
    saving.draw();
    drawDownloads();
    details.draw();
    drawGraph();
    drawMenu();
    if (practice) {
      bed.drawPractice(practice);
      drawPractice(practice);
    } else if (mode === "correcting") {
      bed.drawCorrection(correction);
    } else if (computer) {
      bed.drawStep(drawPlay(computer));
    } else {
      bed.drawStep(mode === "looking" ? drawEngine() : []);
      drawEditing();
      drawExplorer();
      drawNotes();
      const seat = mode === "recording" ? seatIn(study.record.tags) : undefined;
      if (mode === "recording" && !seat) drawRecording();
      drawLink(seat);
    }
    drawTable();
    drawPens();
    // A game by link takes days, and is open for one move at a time.
    const mayEndSoon = study.isPlaying && (!seatIn(study.record.tags) || isOver(study.record));
    if (mayEndSoon && study.record.moves.length >= SHORTEST_WIN) host?.coach.prepare();
    navigation.rewrite(study.address);
  }

  study.listener = { draw, tell: view.tell, remember: navigation.remember };
  offerSharing(view);
  offerPrinting(view);
  listenToKeyboard(view, bed);
  followOtherTabs(view, drawHeader);
  page.onLeave(() => study.history.store());
  navigation.onHashChange(() => {
    for (const dialog of page.root.querySelectorAll("dialog"))
      if (dialog.id !== "finder") dialog.close();
    study.follow(navigation.here().hash);
  }, page.signal);

  study.follow(hash);
  const first = ADDRESS_BUTTONS.find((id) => id === new URLSearchParams(hash.slice(1)).get("do"));
  if (first) partsIn(page.root, { [first]: "button" })[first].click();
  const { turn } = study.step.position;
  if (host?.greeting && !study.isBusy && (turn || host.own))
    view.tell(host.own ? host.greeting : `${capital(turn!)} to move. ${host.greeting}`);
  if (host?.given) open(host.given);
  else if (!first && games.problems.errors && !games.originals.length) faults.showProblems();
  saving.offerOverwritten();
  const orphaned = games.all.filter((game) => study.isOrphaned(game)).length;
  if (orphaned) {
    view.tell(
      `You had changed ${counted(orphaned, "game")} that this page no longer has as it was. Your version is under Games.`,
    );
  }
  return page.unmount;
}
