// The scoring page's card for a game that differs from its file, or whose file is gone or broken.

import { keepingBoth, setupOf, sharedMoves, withChangesOf } from "../core/merging";
import { firstOf, labelOf, newMove, rulesOf, startOf, turnsOf, withTags } from "../core/record";
import { lineText } from "../core/record-text";
import { detailsOf, titleOf, verdictOf } from "../core/record-words";
import { capital } from "../core/words";
import { baseOf, heldWords, isUnsaved, type KeptGame, type Trouble } from "../phone/kept-game";
import type { KeptGameEdit } from "../phone/phone";
import type { GameRecord } from "../replies";
import { pictureOfBed } from "../ui/bed";
import { button, element, refill } from "../ui/dom";
import { lossKeys, TAKEN_BACK } from "../ui/losses";
import { randomId } from "../ui/storage";
import { enter, removeGame } from "./changes";
import { mayScore, type ScoringContext } from "./state";

const TROUBLES = {
  parted: "The file differs from this phone's game.",
  taken: "Another phone has taken over, with other moves.",
  overwritten: "The file lacks some of this phone's game.",
  missing: "This game is no longer in the folder.",
  closed: "This game's board is no longer in the round.",
  broken: "This game's file has an error, so nothing is saved.",
};

const allComments = (record: GameRecord) =>
  [record.preface, ...record.moves.map((move) => move.comments)].flat();

function withOwnChosen(base: GameRecord, own: GameRecord, file: GameRecord) {
  const chosen = keepingBoth(base, own, file, "the file");
  // Restore this phone's comments that the file lacks, since nobody removed them on purpose.
  return withChangesOf({ ...chosen, preface: [], moves: [] }, chosen, {
    ...own,
    tags: chosen.tags,
  });
}

function settle(game: KeptGame, keepsOwn: boolean) {
  const { trouble, record: own } = game;
  if (!trouble || !("saved" in trouble)) return;
  const { saved } = trouble;
  const record = keepsOwn
    ? withOwnChosen(baseOf(game), own, saved.record)
    : keepingBoth(baseOf(game), saved.record, own, "a phone");
  game.isScorer = keepsOwn || game.scorer !== "other";
  game.base = saved;
  game.id = saved.link.id ?? game.id;
  game.trouble = undefined;
  game.known = "";
  game.claim = game.isScorer ? "take" : "leave";
  enter(game, withTags(record, { GameId: saved.record.tags.GameId }));
  game.answers++;
}

function saveAsNew(game: KeptGame, folder: string) {
  // Use a new id, so that the broken record stays in its file for the organiser to mend.
  if (game.trouble?.kind !== "missing") game.id = randomId();
  game.base = null;
  game.folder = folder;
  game.claim = "take";
  game.trouble = game.sent = undefined;
  game.answers++;
}

function sideOf(heading: string, record: GameRecord, other: GameRecord, choose: HTMLElement) {
  const shared = sharedMoves(record, other);
  const moves = record.moves.slice(shared).map(({ notation }) => newMove(notation));
  const picture = pictureOfBed(turnsOf(record).at(-1) ?? startOf(record), "bed small");
  const about = (one: GameRecord) => {
    const setup =
      setupOf(record) !== setupOf(other) && `${rulesOf(one)}, ${capital(firstOf(one))} first`;
    return [titleOf(one), detailsOf(one), setup].filter(Boolean).join(" · ");
  };
  const ownComments = allComments(record).filter((text) => !allComments(other).includes(text));
  return element(
    "div",
    {},
    element("strong", {}, heading),
    about(record) !== about(other) && element("p", {}, about(record)),
    picture,
    element(
      "p",
      {},
      lineText(record, { preface: [], moves }, shared) || "No further moves.",
      ` ${verdictOf(record)}`,
    ),
    ...ownComments.map((text) => element("p", { className: "note" }, text)),
    choose,
  );
}

function troubleCard({ state, phone, act }: ScoringContext, game: KeptGame, trouble: Trouble) {
  const wayOut = (label: string, change: KeptGameEdit) =>
    button(label, () => {
      act(change);
      scrollTo(0, 0);
    });
  if ("saved" in trouble) {
    const [own, file] = [game.record, trouble.saved.record];
    const shared = sharedMoves(own, file);
    const agreed = shared
      ? `They agree up to ${labelOf(own, shared - 1)} ${own.moves[shared - 1].notation}. `
      : "";
    const useOwn = wayOut(game.closed ? "Ask the desk for this one" : "Use this phone's", (now) =>
      settle(now, true),
    );
    const useFile = wayOut("Use the file's", (now) => settle(now, false));
    const sides = [
      sideOf("On this phone", own, file, useOwn),
      sideOf("In the file", file, own, useFile),
    ];
    return [
      element(
        "p",
        {},
        `${agreed}Which is the game on the table? The other line is kept in the record.`,
      ),
      element("div", { className: "sides" }, ...sides),
    ];
  }
  if (trouble.kind === "closed")
    return [element("p", {}, "Find the players' board in the hall, or ask the organiser.")];
  const isBroken = trouble.kind === "broken";
  const advice = isBroken
    ? "Ask the organiser to mend it, and it goes on by itself."
    : "It may have been removed on purpose.";
  const ways = [
    // In an event the broken record stays on its board, so a second one would be refused.
    !(isBroken && game.match) &&
      wayOut(isBroken ? "Save in a new file" : "Put it back", (now) =>
        saveAsNew(now, phone.folder),
      ),
    !isBroken && button("Leave it out", () => act(removeGame)),
  ];
  return [
    isBroken && element("p", { className: "soft" }, trouble.error),
    element("p", {}, `${advice} This page still has the game as it is shown.`),
    mayScore(state, game) && element("div", { className: "row" }, ...ways),
  ];
}

function heldCard({ page, phone, act, askQuestion }: ScoringContext, game: KeptGame) {
  const dropChanges = () => {
    act((now) => {
      now.held = now.draft = undefined;
      now.known = "";
      if (now.base) enter(now, now.base.record);
    });
    if (game.base) return;
    phone.forget(game.key);
    page.navigation.replace(page.navigation.linkTo("hall"));
  };
  if (!isUnsaved(game)) {
    const advice = "Make the change here, and then send it to the desk.";
    return [element("p", {}, advice), button("Cancel", dropChanges)];
  }
  const send = () => act((now) => (now.held = undefined));
  const drop = () =>
    askQuestion("Drop this phone's changes to the game? A request stays with the desk.", [
      button("Drop them", dropChanges, "primary"),
    ]);
  const words = heldWords(game);
  return [
    element("p", {}, words || "The desk has not seen this yet.", " This phone keeps your version."),
    element(
      "div",
      { className: "row" },
      button(words ? "Send again" : "Send to the desk", send, words ? "" : "primary"),
      button("Drop my changes", drop),
    ),
  ];
}

/**
 * Fill the card that explains why a game is not saved, and return a one-line summary. Content that
 * an outside save removed is shown first, since it may be the cause.
 */
export function showTrouble(scoring: ScoringContext, game: KeptGame, card: HTMLElement) {
  const { loss, trouble, record } = game;
  const maySettle = mayScore(scoring.state, game);
  if (game.held) {
    card.hidden = false;
    refill(card, [heldWords(game), isUnsaved(game)], () => heldCard(scoring, game));
    const next = isUnsaved(game)
      ? "Tap here to send your change to the desk."
      : "Make your change.";
    return `${game.held.why} ${heldWords(game) || next}`;
  }
  // A loss that only the desk can settle must not stop the scorer from entering moves.
  const own = loss && !(loss.is_desks && trouble && "saved" in trouble) ? undefined : trouble;
  card.hidden = !(loss || trouble);
  refill(card, [loss, own && [own, record], maySettle], () => [
    loss && element("p", {}, loss.what),
    loss && maySettle && lossKeys(scoring.page, scoring.askQuestion).forOne(loss),
    ...(own ? troubleCard(scoring, game, own) : []),
  ]);
  const words = loss ? TAKEN_BACK : trouble && TROUBLES[trouble.kind];
  const hasKeys = maySettle && (own ? own.kind !== "closed" : !loss?.is_desks);
  return words && words + (hasKeys ? " Tap here to settle it." : "");
}
