// The scoring page: opens the game that the link names, and wires up the buttons.

import { Correction } from "../core/correction";
import { withEnding } from "../core/editing";
import { isEqual } from "../core/merging";
import { newRecord, withTags } from "../core/record";
import { recordText } from "../core/record-text";
import { detailsOf, titleOf } from "../core/record-words";
import type { GameStore } from "../core/store";
import { whyNoScoring, whyNoScoringYet } from "../phone/access";
import { type KeptGame, reconcile } from "../phone/kept-game";
import { type KeptGameEdit, Phone } from "../phone/phone";
import type { GameRecord, MatchSoFar, Saved } from "../replies";
import { askResult } from "../ui/details";
import { controlAt, onClicks, partsIn } from "../ui/dom";
import { fileLink, fileName } from "../ui/files";
import { TAKEN_BACK } from "../ui/losses";
import { type FolderContext, mountPage, type Unmount } from "../ui/page";
import { questionDialog } from "../ui/question";
import { enter, enterMadeFrom, redo, takeOver, undo } from "./changes";
import { commentDialog, detailsDialog, offerRemoval } from "./dialogs";
import { nextInMatch } from "./match";
import { lastBed, type ScoringContext, type ScoringState } from "./state";
import { scoreView } from "./view";
import markup from "./score.html";

export function mountScore(parent: Element, context: FolderContext): Unmount {
  const page = mountPage(parent, context, "playing score-page", markup);
  const { navigation, service } = page;
  const noScoring = whyNoScoringYet(page);
  const state: ScoringState = { key: "", noScoring, kind: "kitten", choice: null, message: "" };
  const phone = new Phone(page, context.folder.id, draw);
  const store: GameStore = {
    load: () => phone.game(state.key)?.record ?? newRecord({}),
    save: (record, from) => act((game) => enterMadeFrom(game, record, from)),
  };
  const correction = new Correction(store, {
    recall: () => phone.game(state.key)?.draft,
    remember: (draft) => act((game) => (game.draft = draft)),
  });
  const askQuestion = questionDialog(page.root);
  const scoring: ScoringContext = { page, state, phone, correction, askQuestion, act, start };
  const openComment = commentDialog(scoring);
  const view = scoreView(scoring, () => act(openComment));
  const details = detailsDialog(scoring);
  const links = partsIn(page.root, { hall: "a", download: "a" });

  function draw() {
    if (!state.key) return view.drawNoGame();
    const game = phone.game(state.key);
    if (!game) return navigation.replace(navigation.linkTo("hall", "removed"));
    if (!isEqual(state.choice?.from, lastBed(game).position)) state.choice = null;
    view.draw(game);
    navigation.rewrite(phone.linkTo(game) + navigation.here().hash);
  }

  function act(change: KeptGameEdit) {
    state.message = "";
    phone.edit(state.key, change);
  }

  function open(key: string) {
    state.key = key;
    state.kind = "kitten";
    correction.select(null);
    draw();
  }

  function start(record: GameRecord, match?: MatchSoFar) {
    const turns = phone.game(state.key)?.turns ?? 0;
    const isIt = (game: KeptGame) =>
      game.id === record.tags.GameId && (game.match || titleOf(game.record) === titleOf(record));
    const started = phone.games().find((game) => isIt(game) && !game.trouble);
    const key = started?.key ?? phone.add(record, null);
    phone.change(key, (game) => {
      game.turns = turns;
      game.match ??= match;
    });
    open(key);
  }

  function offerResult({ record, match }: KeptGame) {
    askResult(askQuestion, { record, isInEvent: Boolean(match) }, (ending) =>
      act((game) => enter(game, withEnding(game.record, ending))),
    );
  }

  /**
   * Go on to the match's next game, or to the hall. Outside an event, open the form for the next
   * game instead.
   */
  function goOn() {
    const game = phone.game(state.key);
    if (!game?.match) return act(details.offerNextGame);
    const next = nextInMatch(game, game.match);
    if (next) start(next.record, next.match);
    else links.hall.click();
  }

  async function openFromServer(link: URLSearchParams) {
    for (; ; await page.pause(2000)) {
      const answer = await page.insist("game", { ...Object.fromEntries(link), phone: phone.id });
      const found = answer.ok ? answer.reply : null;
      const saved = found?.saved;
      if (found && saved) {
        const copy = phone
          .games()
          .find((game) => game.folder === phone.folder && isCopyOf(game, saved));
        const key = copy?.key ?? phone.add(saved.record, saved);
        phone.change(key, (game) => {
          if (!game.sent && !game.answers) reconcile(game, found);
        });
        return open(key);
      }
      if (found?.error)
        view.showDeadEnd(
          "This game has an error",
          `${found.error} It opens here once the organiser has mended the file.`,
        );
      else if (found?.loss)
        view.showDeadEnd("This game is gone", `${TAKEN_BACK} The hall says more.`);
      else
        view.showDeadEnd(
          "No such game",
          "This game is not in the folder, or no longer. If a scorer removed it, the hall can bring it back.",
        );
    }
  }

  async function askAccess() {
    state.noScoring = await whyNoScoring(page);
    draw();
  }

  /**
   * Open the game that the link names, or start a new one. A game that the phone has stored opens
   * without waiting for the server.
   */
  async function openLink(link: URLSearchParams) {
    const kept = phone.game(link.get("sheet") ?? "");
    const access = askAccess();
    if (kept) {
      open(kept.key);
      if (kept.remark?.text) act(openComment);
      return;
    }
    await access;
    if (!link.has("new") && !link.has("start")) return openFromServer(link);
    if (state.noScoring) return view.showDeadEnd("Only scorers start games", state.noScoring);
    if (link.has("start"))
      return start(withTags(newRecord(JSON.parse(link.get("start") ?? "")), {}));
    view.showHeading("New game");
    details.offerNewGame();
  }

  async function keepInStep() {
    for (; ; await page.pause(1000)) await phone.refresh(state.key);
  }

  const keys: Record<string, () => void> = {
    kitten: () => act(() => (state.kind = "kitten")),
    cat: () => act(() => (state.kind = "cat")),
    undo: () => act((game) => undo(state, game)),
    redo: () => act((game) => redo(state, game)),
    turn: () => act((game) => (game.turns = (game.turns + 1) % 4)),
    ask: () => act((game) => (game.held = { why: game.closed ?? "" })),
    take: () => act(takeOver),
    comment: () => act(openComment),
    edit: () => act(details.edit),
    finish: () => act(offerResult),
    remove: () => act((game) => offerRemoval(scoring, game)),
    next: goOn,
  };
  onClicks(page.root, keys);

  links.download.onclick = () => {
    const record = phone.game(state.key)?.record;
    if (!record) return;
    const name = `${titleOf(record)} ${detailsOf(record)}`;
    Object.assign(links.download, fileLink(recordText(record), fileName(name, "boop")));
  };
  // Block links while offline: no other page would load, and this one could not be reloaded.
  page.root.addEventListener("click", (event) => {
    const link = controlAt(event.target);
    if (
      !(link instanceof HTMLAnchorElement) ||
      link.download ||
      (service.isUp() && navigator.onLine)
    )
      return;
    event.preventDefault();
    act(
      () =>
        (state.message =
          "That needs the server, and there is no connection. You can go on scoring here."),
    );
  });
  service.onUpOrDown(draw, page.signal);

  phone.keepSending();
  openLink(navigation.here().searchParams).then(keepInStep);
  return page.unmount;
}

/**
 * Return whether a phone's game is a copy of a saved game, going by its `GameId` or else its exact
 * text. A game in another file, such as a backup, is a different game.
 */
function isCopyOf({ id, base }: KeptGame, { link, revision }: Saved) {
  if (base && base.link.file !== link.file) return false;
  return link.id ? id === link.id : base?.link.game === link.game && base.revision === revision;
}
